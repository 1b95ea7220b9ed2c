#include "messages/en/functions.hpp"

namespace pipwise::detail::phrases {

CHINESE(highest_read, "{3|{0}中的最高者|{0}中最高的{1}个之和}");
CHINESE(highest_help, "最高几颗之和");
CHINESE(lowest_read, "{3|{0}中的最低者|{0}中最低的{1}个之和}");
CHINESE(lowest_help, "最低几颗之和");
CHINESE(nth_read, "{0}中第{1}高的骰子");
CHINESE(nth_help, "第 k 高的骰子");
CHINESE(count_read, "{3|{0}的个数|{0}中掷出{2}的个数}");
CHINESE(count_help, "符合条件的颗数");
CHINESE(matches_read, "{0}中点数相同的骰子的最多个数");
CHINESE(matches_help, "最多几颗相同");
CHINESE(straight_read, "{0}中最长顺子的长度");
CHINESE(straight_help, "最长的顺子");
CHINESE(only_read, "{0}中掷出{2}的骰子");
CHINESE(only_help, "符合条件的骰子");
CHINESE(unique_read, "{0}中每种点数各一个");
CHINESE(unique_help, "每种点数留一颗");
CHINESE(matched_read, "{0}中同点数至少有{1}个的骰子");
CHINESE(matched_help, "成组的骰子");
CHINESE(middle_read, "{0}中居中的{1}个之和");
CHINESE(middle_help, "居中几颗之和");
CHINESE(without_read, "{0}被{1}抵消同点数的骰子后剩下的部分");
CHINESE(without_help, "点数相同则抵消");
CHINESE(pairs_read, "从高到低两两配对后，{0}的骰子{2}{1}的骰子的对数");
CHINESE(pairs_help, "两个骰池逐对比较");
CHINESE(each_read, "对{0}中的每个骰子{2}，取{1}");
CHINESE(each_help, "对每颗骰子套用公式");
CHINESE(reroll_read, "{0}（{3|重掷{2}|从掷出{2}的骰子中最多重掷{1}个}，仅一次）");
CHINESE(reroll_help, "部分骰子重掷一次");
CHINESE(draw_read, "从{1}中抽出的{0}张牌");
CHINESE(draw_help, "从牌库中抽牌");
CHINESE(tries_read, "直到{3|首次成功|第{1}次成功}所需的尝试次数（每次尝试的成功条件：{0}）");
CHINESE(tries_help, "直到成功的尝试次数");
CHINESE(mean_read, "{0}的平均值");
CHINESE(mean_help, "一次掷骰的平均值");
CHINESE(min_read, "{0}中的最小值");
CHINESE(min_help, "最小值");
CHINESE(max_read, "{0}中的最大值");
CHINESE(max_help, "最大值");
CHINESE(abs_read, "{0}的绝对值");
CHINESE(abs_help, "绝对值");
CHINESE(floor_read, "{0}向下取整");
CHINESE(floor_help, "向下取整");
CHINESE(ceil_read, "{0}向上取整");
CHINESE(ceil_help, "向上取整");
CHINESE(round_read, "{0}四舍五入");
CHINESE(round_help, "四舍五入");
CHINESE(exact_read, "{0}的精确值");
CHINESE(exact_help, "保留分数");
CHINESE(best_read, "{0}中平均值最高的一项");
CHINESE(best_help, "选择更好的一项");
CHINESE(best_number_read, "{1}，其中{2}在{0}中取使平均值最高者");
CHINESE(best_number_help, "选择最佳的数");
CHINESE(best_dice_read, "掷{0}，保留能使{1}的平均值最高的骰子，记为{2}");
CHINESE(best_dice_help, "选择保留哪些骰子");

}  // namespace pipwise::detail::phrases
