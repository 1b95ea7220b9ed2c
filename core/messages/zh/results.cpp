#include "messages/en/results.hpp"

namespace pipwise::detail {

CHINESE(too_few_sides, "对抗至少需要两方。");
CHINESE(not_comparable, "“{0}”没有可比较的数值，不能参加对抗。");
CHINESE(no_choice, "只有以选择开头的结果才能给出建议，且选择之前的掷骰必须是有名称的数字。");
CHINESE(no_choice_hint, "请写成 let r = d6 in best(r, d6) 这样的形式。");

CHINESE(versus, " vs ");
CHINESE(against, " 对抗 ");
CHINESE(against_in_steps, "\n对抗方：");
CHINESE(contest_in_steps, "{0}\n{1}");
CHINESE(higher_wins, "总点数高者获胜");
CHINESE(highest_wins, "总点数最高者获胜");
CHINESE(margin_label, "差值");
CHINESE(margin_of_two, "第一方的总点数减去第二方的总点数");
CHINESE(margin_of_many, "第一方的总点数减去其余各方中的最高者");
CHINESE(contest_reading, "{0}；{1}");

CHINESE(not_a_sum, "只能为一个骰子求和式列出组合。");
CHINESE(not_a_sum_hint, "请用 + 和 - 连接骰子与数字，例如 2d6+d4+1。");

CHINESE(mixed_cells, "同一个 for 不能既给出命名的结果又给出数字。");
CHINESE(mixed_cells_hint, "请把所有结果都放在引号中，或都不用引号。");
CHINESE(needs_a_step, "这个范围从分数开始，因此需要写出间隔。");
CHINESE(needs_a_step_hint, "请写成 1%..5% step 0.5% 的形式。");
CHINESE(step_of_nothing, "间隔必须大于零。");
CHINESE(in_cell, "{0}（此时{1}。）");
CHINESE(no_target, "“until”需要 0 到 100% 之间的概率，而不是{0}。");
CHINESE(no_chance, "until 需要一个是非问题或一场对抗。");
CHINESE(no_chance_hint, "请把掷骰与一个数比较，例如 (n)d6 >= 20。");

}  // namespace pipwise::detail
