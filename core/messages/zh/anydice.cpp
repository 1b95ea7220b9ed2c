#include "messages/en/anydice.hpp"

namespace pipwise::detail {

CHINESE(die_as_condition, "if 的条件必须是数字，而这里是骰子。");
CHINESE(die_as_condition_hint,
        "请把它放进函数，函数会把每种结果当作数字接收：function: test ROLL:n { if ROLL > 3 { result: 1 } result: 0 } "
        "output [test d6]");
CHINESE(too_deep_to_test, "这个条件是空骰子，因为其中的调用超过了{0}层。");
CHINESE(too_deep_to_test_hint, "内置函数也计入层数。请用一个记录深度的参数提前结束递归。");
CHINESE(sequence_as_condition, "if 的条件必须是数字，而这里是序列。");
CHINESE(sequence_as_condition_hint, "请把它与数字比较，或用 # 取它的长度。");
CHINESE(not_a_sequence, "loop 只能遍历序列，而这里不是序列。");
CHINESE(not_a_sequence_hint, "请把它放进花括号，例如 {1..6}。");
CHINESE(die_as_number, "这里必须是数字，而它是骰子。");
CHINESE(die_as_number_hint, "请把骰子传给参数类型为 n 的函数。");

CHINESE(die_as_position, "@ 前的位置必须是数字或序列，不能是骰子。");
CHINESE(die_as_position_hint, "请把骰子传给参数类型为 n 的函数。");

CHINESE(unknown_setting, "没有名为“{0}”的设置。");
CHINESE(settings_hint, "可用的设置有 \"position order\"、\"explode depth\" 和 \"maximum function depth\"。");
CHINESE(bad_setting, "“{0}”不能设为这个值。");
CHINESE(order_hint, "请设为 \"highest first\" 或 \"lowest first\"。");
CHINESE(depth_hint, "请设为不小于 1 的数。");
CHINESE(too_deep,
        "超过{0}层的函数调用返回了空骰子，因此它们本应带来的结果被略去。可用 set \"maximum function depth\" 加深。");
CHINESE(explode_cut, "[explode] 在深度{0}处停止，最后一次按掷出的点数计算。可用 set \"explode depth\" 加深。");

CHINESE(open_comment, "这段注释没有闭合。");
CHINESE(open_comment_hint, "注释以反斜杠开始和结束：\\ 像这样 \\。");
CHINESE(open_string, "这个引号没有闭合。");
CHINESE(open_string_hint, "请用另一个 \" 结束这段文字。");

CHINESE(missing_hint, "请补上它，或检查前面的内容。");
CHINESE(statement_hint, "语句应以 output、if、loop、set、function、result 或“名称:”开头。注释写在两个反斜杠之间。");
CHINESE(small_letters, "“{0}”必须小写。");
CHINESE(capitals, "“{0}”不是变量名。");
CHINESE(capitals_hint, "变量名只能用大写字母和下划线，函数调用要写在 [ ] 中。");
CHINESE(unused_value, "这个值没有被使用。");
CHINESE(unused_value_hint, "请在前面写上 {0}，或用运算符把它与前面的内容连接。");
CHINESE(value_missing, "这里应为数字、骰子、序列或变量。");
CHINESE(value_hint, "例如 3d6、{1..6} 或 [highest 3 of 4d6]。");
CHINESE(type_missing, "这里应为参数的类型。");
CHINESE(type_hint, "数字写 n，序列写 s，骰子写 d。");
CHINESE(not_in_function, "“{0}”不能写在函数内部。");
CHINESE(not_in_function_hint, "请检查函数的 } 是否写在它之前。函数用 result: 返回结果。");
CHINESE(never_reached, "这条语句永远不会执行，因为前面的 result 已经结束了函数。");
CHINESE(never_reached_hint, "请删掉它，或检查是否缺少 }。");
CHINESE(only_in_function, "“result”只能写在函数内部。");
CHINESE(function_name_hint, "函数名由小写单词（d 除外）和大写的参数组成，后面接 {。");
CHINESE(legacy, "不支持 AnyDice 的“legacy”写法。");
CHINESE(legacy_hint, "请改用现行的语言，例如 output 3d6。");
CHINESE(stray_capital_hint, "只有变量用大写。骰子的 d 和函数名中的单词都要小写。");
CHINESE(no_variable, "变量 {0} 在这里还没有值。");
CHINESE(no_variable_hint, "请先给它赋值，例如 {0}: 3。");
CHINESE(no_function, "没有名为 [{0}] 的函数。");
CHINESE(no_function_hint, "请在这一行之前定义它，单词和参数个数都要一致。");
CHINESE(comparison_habit, "比较请用 =、!=、<= 或 >=。");
CHINESE(logic_habit, "“且”写作 &，“或”写作 |。");
CHINESE(comment_habit, "注释要写在两个反斜杠之间。");
CHINESE(percent_habit, "百分骰请写 d100；没有取余运算符。");
CHINESE(decimal_habit, "只能使用整数：*1.5 请写成 *3/2。");
CHINESE(range_habit, "范围要写在花括号中，例如 {1..3}。");
CHINESE(list_habit, "列表要写在花括号中，例如 d{1,2,3}。");
CHINESE(keep_habit, "请写成 [highest 3 of 4d6]。");

}  // namespace pipwise::detail
