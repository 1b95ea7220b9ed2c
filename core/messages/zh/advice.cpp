#include "messages/en/advice.hpp"

namespace pipwise::detail {

CHINESE(as_in_tool, "按 {0} 的读法：{1}");
CHINESE(tool_differs, "{0} 对这一行的读法不同。");
CHINESE(tool_command, "“{0}”是 {1} 的指令。");
CHINESE(tool_command_hint, "请按 {0} 的写法读取，或改用 Pipwise 的掷骰公式。");
CHINESE(name_like_condition, "冒号之前的内容被当作名称，而不是条件。");
CHINESE(label_like_rule, "[ ] 中的内容只是标注，不影响概率。");
CHINESE(title_hint, "若这一行是标题或注释，请在前面加上 #。");
CHINESE(colon_hint, "给掷骰命名时，请在名称后加上冒号。");
CHINESE(two_hints, "{0}{1}");

}  // namespace pipwise::detail
