#include "messages/en/traps.hpp"

namespace pipwise::detail {

CHINESE(used_twice, "这里不止一次用到“{0}”。是同一次掷骰，还是每次重新掷？");
CHINESE(tested_twice, "这里不止一次判定概率“{0}”。是同一次判定，还是每次重新判定？");
CHINESE(used_twice_hint, "用 let 给同一次掷骰命名，或用 fresh 表示重新掷。");
CHINESE(whole_every_round, "从“{0}”抽出的牌是不再放回，还是每回合都用完整的牌堆？");
CHINESE(whole_every_round_hint, "不放回请在 from 之后给牌堆命名；要完整的牌堆请用 fresh。");
CHINESE(once_for_all_rounds, "“{0}”是每回合重新掷，还是只掷一次、各回合通用？");
CHINESE(once_for_all_rounds_hint, "请把参数标记为 fresh，或用 let 给同一次掷骰命名。");
CHINESE(fresh_of_rolled, "“{0}”是已经掷出的结果，不能用 fresh 重新掷。");
CHINESE(fresh_of_rolled_hint, "定义和标记为 fresh 的参数才能重新掷。");
CHINESE(name_unseen, "这里用到的定义看不到这个“{0}”，它们看到的仍是原先定义的“{0}”。");
CHINESE(name_unseen_hint, "要让它处处生效，请用 for，或给那些定义加一个参数。");
CHINESE(same_options, "“{0}”是先选择再掷骰，因此重复的选项没有作用。");
CHINESE(same_options_hint, "要全部掷出再取最高，请用 max。");
CHINESE(rival_as_amount, "“{0}”是用来比较的值，还是要取的骰子个数？");
CHINESE(rival_as_amount_hint, "要在两个值中取其一，请用 max 或 min。若是骰子个数，请加括号。");
CHINESE(outcome_as_yes, "“{0}”在这里单独出现，并不会与掷骰结果比较。");
CHINESE(outcome_as_yes_hint, "要检验多个结果，请把它们写在 is 之后的花括号中。");
CHINESE(roll_as_yes, "在 and 或 or 旁，“{0}”不是点数：只要不是 0 就算“是”。");
CHINESE(roll_as_yes_hint, "比较大小请用 vs，取最高请用 max，相加请用 +。");
CHINESE(shared_test_hint, "请给每次掷骰各写一个条件。");
CHINESE(given_again, "given 之后的“{0}”与前面的是同一次掷骰，还是另一次？");
CHINESE(given_again_hint, "请用 let 给要检验的那次掷骰命名。");
CHINESE(dash_as_range, "“{0}”是范围，还是减法？");
CHINESE(dash_as_range_hint, "范围用两个点表示，例如 1..6。");
CHINESE(dead_band, "“{0}”永远用不到，因为它的结果都已被前面的区间占去。");
CHINESE(dead_band_hint, "查表时取第一个符合的区间，请把较窄的写在前面。");
CHINESE(die_as_name, "“{0}”是骰子，因此这一行是在比较它，而不是为其他行定义它。");
CHINESE(die_as_name_hint, "请换一个不是骰子的名字，或用 == 比较。");

}  // namespace pipwise::detail
