#include "messages/en/limits.hpp"

namespace pipwise::detail {

CHINESE(too_slow, "这些回合的分布表计算量太大：所计的数平均约为 {0}。");
CHINESE(too_many_totals, "这些回合的分布表行数太多：所计的数平均约为 {0}。");
CHINESE(too_many_totals_hint, "只要平均值可在外面写 mean(…)，或改用更大的单位计数。");

CHINESE(used_up, "{0}前面的行已用掉这份预算，其中第{1}行“{2}”用得最多。");
CHINESE(used_up_hint, "请删去或简化第{0}行，或单独计算这一行。");

CHINESE(too_much_work, "这个骰池问题太大。{0}");

CHINESE(use_smaller_dice, "请减少骰子的数量或面数。");
CHINESE(split_the_text, "请分成几部分分别计算。");
CHINESE(source_limit, "文本超过了 {0} 个字符的上限。");
CHINESE(nesting_limit, "嵌套超过了 {0} 层的上限。");
CHINESE(nesting_limit_hint, "请去掉一些括号。");
CHINESE(terms_limit, "这超过了连续 {0} 项的上限。");
CHINESE(outcome_limit, "这里的数值超出了 ±{0} 的上限。");
CHINESE(outcome_limit_hint, "请使用较小的数。");
CHINESE(rows_limit, "这张表会超过 {0} 行的上限。");
CHINESE(weight_bits_limit, "可能的掷法总数会超过 {0} 个二进制位的上限。");
CHINESE(fraction_bits_limit, "这里的精确数值会超过{0}个二进制位的上限。");
CHINESE(fraction_bits_limit_hint, "请用小一些的指数，或减少不同除数的个数。");
CHINESE(closeness_limit, "这里有两个结果过于接近，在{0}位数字的上限内无法区分。");
CHINESE(closeness_limit_hint, "请先舍入，如 exact(round(1000 * x)/1000)，或把它们与一个数比较。");
CHINESE(memory_limit, "这会超过 {0} MB 的内存上限。");
CHINESE(sides_limit, "这场对抗超过了 {0} 方的上限。");
CHINESE(results_limit, "这超过了 {0} 个结果的上限。");
CHINESE(results_limit_hint, "请分成几部分分别计算，或给较长的范围加上步长，例如 1..20000 step 100。");
CHINESE(page_limit, "这一页组合超过了 {0} 个点数的上限。");
CHINESE(page_limit_hint, "请减少每页的行数或骰子的数量。");
CHINESE(sample_limit, "这次掷骰超过了可显示 {0} 个骰子和步骤的上限。");
CHINESE(pool_limit, "这个骰池问题太大：需要区分的掷骰结果超过了 {0} 种的上限。");
CHINESE(pool_limit_hint, "请减少骰子的数量或面数，或减少对同一骰池的提问。");
CHINESE(states_limit, "这些回合超过了 {0} 种状态的上限。");
CHINESE(states_limit_hint,
        "如果有些情形可能永远达不到 until，请加上 or rounds = 1000 之类的条件；否则请改用较小的数，或用 min、max "
        "限制范围。");
CHINESE(fewer_rounds_hint, "回合太多，舍入误差会累积。请减少回合数，或用 forever 求长期占比。");
CHINESE(states_work, "{0}这些回合已有 {1} 种状态，而且还有更多。");
CHINESE(lasts_too_long, "这些回合平均超过 10^300 回合，太长而无法计算。");
CHINESE(states_without_end_hint, "请限制不断增长的值，例如写成 min(n, 100)。");
CHINESE(states_memory, "这些回合在 {0} 种状态之后用尽了内存。");
CHINESE(states_without_end, "长期占比要求状态有限，而这些回合已超过 {0} 种。");
CHINESE(promise_limit, "无法把这些概率算到 10^-{0} 以内。");
CHINESE(explode_depth_limit, "爆骰深度超过了 {0} 的上限。");
CHINESE(explode_depth_limit_hint, "请选择较小的深度。");
CHINESE(sequence_limit, "这个序列超过了 {0} 个成员的上限。");
CHINESE(sequence_limit_hint, "请缩短范围或减少重复次数。");
CHINESE(recursion_limit, "递归超过了引擎同时进行 {0} 个步骤的上限。");
CHINESE(recursion_limit_hint, "请调低 \"maximum function depth\"，或改用循环。");
CHINESE(calls_limit, "递归超过了同时进行 {0} 次调用的上限。");
CHINESE(calls_limit_hint, "请确认它能到达结束的情形，或从较小的数开始。");
CHINESE(definitions_limit, "这超过了 {0} 个定义的上限。");
CHINESE(fields_limit, "这超过了 {0} 个符号和字段的上限。");
CHINESE(plan_limit, "这里用到的定义展开后超过了 {0} 个部分的上限。");
CHINESE(plan_limit_hint, "请用 2 x 代替 x + x，或减少定义的层层嵌套。");
CHINESE(work_limit, "所需计算量超过了 {0} 步的预算。");
CHINESE(work_limit_hint, "请减少骰子的数量或面数，或缩短循环。");

}  // namespace pipwise::detail
