#include "messages/en/dialects.hpp"

namespace pipwise::detail {

CHINESE(in_translation, "{0}（转换结果为 {1}。）");

CHINESE(not_translated, "无法从 {1} 的写法转换“{0}”。");
CHINESE(cut_short, "这里缺少数字或骰子。");
CHINESE(dialect_hint, "请核对 {0} 的写法，或改用 Pipwise 的掷骰公式。");
CHINESE(braces_hint, "比较之前，请给掷骰式加上花括号。");
CHINESE(own_notation_hint, "请改用 Pipwise 的掷骰公式来写。");
CHINESE(cut_to_zero, "{0} 会保留小数，最后把总数向零取整。");
CHINESE(read_as_comment, "{0} 把“{1}”当作备注，它不影响概率。");
CHINESE(shown_once, "“{0}”表示重复掷骰。每次的概率都相同，因此只显示一次。");
CHINESE(other_bots, "这里按 OneDice 或 Dice! 的方式读取“{0}”，SealDice 的读法不同。");
CHINESE(number_lost, "两个修饰符的字母连在一起，因此 Foundry 会忽略这里的“{0}”。");
CHINESE(counts_nothing, "“{0}”后面没有数字时，Foundry 不会计入任何骰子。");

CHINESE(success_levels,
        R"({1: "大成功", ..$0: "极难成功", ..$1: "困难成功", ..$2: "成功", ..$3: "失败", else: "大失败"})");

}  // namespace pipwise::detail
