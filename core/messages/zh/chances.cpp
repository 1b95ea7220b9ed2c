#include "messages/en/chances.hpp"

namespace pipwise::detail {

CHINESE(never_succeeds, "这永远不会成功，尝试将没有尽头。");
CHINESE(never_succeeds_hint, "请给出大于 0 的概率，如 tries(1/128)。");
CHINESE(not_a_chance, "概率必须在 0 到 100% 之间，这里却是 {0}。");
CHINESE(where_names_are, "{0}此时 {1}。");
CHINESE(not_a_chance_hint, "可用 min(100%, …) 给概率封顶。如果要的是整数，请用 floor(…) 向下取整，或用 * 相乘。");
CHINESE(roll_or_number, "“{0}”既可以是一个比例，也可以是一次计为 1 或 0 的判定。");
CHINESE(roll_or_number_hint, "比例请写成小数或放进 exact(…)；按概率判定请用 if。");
CHINESE(rolled_and_number, "“{0}”既被当作只掷一次的是/否，又被当作数值。");
CHINESE(rolled_and_number_hint, "请给数值和判定各起一个名字。");
CHINESE(rounds_to_zero, "“{0}”小于 1，在这里会被向下取整为 0。");
CHINESE(rounded_in_factor, "“{0}”会先向下取整，再参与相乘。");
CHINESE(tries_or_sum, "“{0}”既可以是要判定的概率，也可以是要累加的数量。");
CHINESE(exact_or_floor, "用 exact(…) 保留分数，用 floor(…) 向下取整，或用 if 按概率判定。");
CHINESE(rolls_or_times, "“{0}”前面的数既可以表示掷这么多次，也可以表示掷一次再相乘。");
CHINESE(rolls_or_times_hint, "分别掷多次请在中间写 d，相乘请写 *。");
CHINESE(among_dice, "“{0}”既可以问骰子中有没有这个点数，也可以是一个概率。");
CHINESE(among_dice_hint, "数点数请用 count( )。概率的两边都是数，例如 1 in 128。");
CHINESE(chance_in_let, "在 let 中，“in”表示值到此结束，所以 1 in 128 这样的概率需要加括号。");
CHINESE(percent_or_remainder, "“{0}”既可以是百分数，也可以是取余数的开头。");
CHINESE(percent_or_remainder_hint, "按概率判定请用 if。取余数请在 % 前加一个空格。");
CHINESE(below_every_face, "“{0}”小于 1，比任何点数都小。");
CHINESE(tries_or_product, "“{0}”既可以是乘积，也可以是数尝试的成功次数。");
CHINESE(tries_or_quotient, "“{0}”既可以是多次尝试，也可以是除以一个概率。");
CHINESE(split_or_quotient, "“{0}”既可以是两边各占的概率，也可以是除法。");
CHINESE(four_spellings, "概率可写作 0.7%、0.007、1/128 或 1 in 128；多次尝试写作 100 (1/128)。");
CHINESE(no_trial, "“{0}”既不是概率，也不是判断。");
CHINESE(no_trial_hint, "请写概率，如 tries(1/128)；或写判断，如 tries(d6 = 6)。");
CHINESE(trial_is_rolled, "“{0}”已经掷过了，每次尝试的结果都会相同。");
CHINESE(trial_is_rolled_hint, "若要每次尝试都重新掷，请把骰子写进 tries( )，或使用 fresh 参数。");
CHINESE(figure_of_rolled, "“{0}”已经掷过了，在这里只是一个数，它的平均值就是它本身。");
CHINESE(figure_of_rolled_hint, "若要问它所有可能结果的平均值，请把骰子写进括号里，或使用 fresh 参数。");
CHINESE(chance_first, "冒号前是结果，冒号后才是它的概率。");
CHINESE(chance_first_hint, "写法如 d{1000: 1/128, else: 0}。");

}  // namespace pipwise::detail
