#include "messages/en/estimates.hpp"

namespace pipwise::detail {

CHINESE(estimate_notice, "这是模拟掷骰{0}次得到的估算值。每个 ± 范围约有 95% 的把握包含真实值。");
CHINESE(estimate_but_for, "{0}{1|平均值|平均值和标准差}是计算得出的，并非估算。");
CHINESE(cutoff_in_estimate, "每个骰子最多追加{0}次爆骰。");
CHINESE(too_many_rolls, "模拟掷骰{0}次所需的计算量超过了预算。");
CHINESE(too_many_rolls_hint, "请减少骰子的数量或模拟次数。");
CHINESE(roll_too_long, "这里掷一次的计算量就已过大，可能永远不会结束。");
CHINESE(roll_too_long_hint, "请确认每个 until 的条件都能达到，每个 given 的条件都能满足。");
CHINESE(choice_too_large, "即使是模拟估算，best 也需要每个选项的精确均值，而这里的计算量太大。");
CHINESE(choice_too_large_hint, "请用 if 写出选择的规则，如 if r >= 4 then r else d6。");
CHINESE(too_rare_to_roll, "条件过于罕见，无法模拟：{1}次掷骰中，满足条件的有{0}次。");
CHINESE(too_rare_to_roll_hint, "请放宽条件，或改写成总能满足条件的掷骰。");
CHINESE(no_estimate_either, "{0}{1}");
CHINESE(no_estimate_of_program, "AnyDice 程序无法用模拟来估算。");

}  // namespace pipwise::detail
