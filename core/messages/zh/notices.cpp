#include "messages/en/notices.hpp"

namespace pipwise::detail {

CHINESE(total_not_count, "“{0}”比较的是总点数。Roll20 则会统计达到该点数的骰子个数。");
CHINESE(strict, "“{0}”不包括{1}本身。Roll20 则会包括它。");
CHINESE(until_clear, "“{0}”会一直重掷到不再符合条件为止。Foundry 则只重掷一次。");
CHINESE(extras_join, "在“{0}”中，追加的骰子作为独立的骰子加入骰池。玩家通常想要的是把它们累加到原来的骰子上。");
CHINESE(keeps_first, "“{0}”先取舍再爆骰。Roll20 则会先爆骰。");
CHINESE(explodes_on_test, "“{0}”指定的是哪些点数会爆骰。若在“{1}”后加空格，则表示比较总点数。");
CHINESE(counts_one, "“{0}”把这个骰子计为 1 或 0。Roll20 则只会给结果标色。");
CHINESE(two_digits, "“{0}”是把两个 d6 分别作为十位和个位。66 面骰请写 1d66。");
CHINESE(formula_as_die, "“{0}”把括号里的掷骰当作骰子本身。Roll20 和 Foundry 则会用它的结果作为面数。");

CHINESE(added_twice, "“{0}”只掷一次，再加一次只是把同一个结果算了两遍。{1}");
CHINESE(gives_sides, "“{0}”只掷一次，其结果被用作骰子的面数。{1}");
CHINESE(as_definition, "若写成定义，则每次使用都会重新掷。");
CHINESE(written_again, "若把算式再写一遍，则会重新掷。");
CHINESE(as_fresh, "若标记为 fresh，则每次使用都会重新掷。");
CHINESE(another_roll, "given 之后的骰子是另一次掷骰。要检验同一次掷骰，请用 let 给它命名。");

CHINESE(cutoff_notice, "每个骰子最多追加{0}次爆骰，最后一次按掷出的点数计算。{1}");
CHINESE(cutoff_likely, "很可能会达到这个上限。");
CHINESE(cutoff_one_in, "达到这个上限的概率不超过 1/{0}。");
CHINESE(close_notice, "每个概率的误差都在 10^{0} 以内。");
CHINESE(close_numbers, "每个数值和概率的误差都在 10^{0} 以内。");
CHINESE(ask_for_mean, "只求平均值则无需列表：请写 mean({0})。");
CHINESE(close_but_for_mean, "每个概率的误差都在 10^{0} 以内。极罕见的结果可能大到足以改变平均值，所以不给出平均值。");
CHINESE(close_but_for_choice, "选择依据的是近似的平均值，未必是最优的。");
CHINESE(whole_is_yes, "“{0}”是 {1}，而不为 0 的整数一律算“是”。加上 % 才是概率。");
CHINESE(rolled_not_share, "“{0}”只判定一次，计为 1 或 0。放进 exact(…) 才是比例。");

}  // namespace pipwise::detail
