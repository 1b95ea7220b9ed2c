#include "messages/en/rules.hpp"

namespace pipwise::detail {

CHINESE(already_defined, "“{0}”已在第{1}行定义过。");
CHINESE(already_defined_hint, "若要比较，请用 ==；否则请给这个定义换一个名称。");
CHINESE(swept_twice, "这个 for 可能是在所有地方设定“{0}”，也可能只在本行用到它的地方设定。");
CHINESE(swept_twice_hint, "要在所有地方设定，请只通过定义来使用它；否则请给这个范围换一个名称。");
CHINESE(parameter_twice, "有两个参数都叫“{0}”。");
CHINESE(parameter_twice_hint, "请给每个参数取不同的名称。");
CHINESE(let_alone_hint, "请接着写 in 和算式。若要供其他行使用，请去掉 let：这样每次使用都会重新掷。");
CHINESE(name_with_blanks, "名称中不能有空格。");
CHINESE(write_as, "写法示例：{0}。");
CHINESE(needs_arguments, "“{0}”的括号中需要依次给出：{1}。");
CHINESE(takes_nothing, "“{0}”不需要参数。");
CHINESE(takes_nothing_hint, "请只写名称。要掷多次，请把次数写在前面：3 {0}");
CHINESE(used_as_dice, "“{0}”只是一个总数，却被当作骰子使用。");
CHINESE(used_as_dice_hint,
        "经过加值、if、let 或 given 之后只剩总数，请在此之前对骰子提问。要重掷一个参数，请把它标记为 fresh。");
CHINESE(tests_itself, "在它自己的条件中，“{0}”会是这个定义的另一次掷骰。");
CHINESE(tests_itself_hint, "请用 let 给掷骰命名，再检验这个名称。");
CHINESE(bare_word, "“{0}”既不是已知的名称，也没有加引号。");
CHINESE(bare_word_hint, "请给每个命名的结果加上引号：\"{0}\"");
CHINESE(one_roll, "“{0}”已是一个确定的数，这里可能指它的倍数，也可能指重新掷多次。");
CHINESE(one_roll_hint, "乘法请用 *。要重新掷骰，请使用定义或 fresh 参数。");
CHINESE(name_or_modifier, "“{0}”可能是你的定义，也可能是修饰符。");
CHINESE(name_or_modifier_hint, "请给这个定义换一个名称。");
CHINESE(nothing_joins, "“{0}”与前一项之间缺少运算符。");
CHINESE(nothing_joins_hint, "相加请用 +。若前一项表示掷的次数，请给它加上括号。");
CHINESE(as_printed, "这里的“{0}”会被当作算式，而不是范围。");
CHINESE(as_printed_hint, "范围请用两个点表示：{0}");
CHINESE(backward, "这个范围的起点大于终点。");
CHINESE(backward_hint, "请把较小的数写在前面。");
CHINESE(after_else, "else 之后的区间永远不会用到。");
CHINESE(after_else_hint, "请把 else 写在表的最后。");
CHINESE(two_rests, "剩余的概率只能留给一个面。");
CHINESE(two_rests_hint, "若要平分，请把这些面写在同一个 else 之后，如 else: d{a, b}。");
CHINESE(after_table, "表之后不能直接继续计算。");
CHINESE(after_table_hint, "请给掷骰及其表加上括号。");
CHINESE(input_form, "输入项应是一个数及其范围，或一组可选的算式。");
CHINESE(no_numbers, "这个范围内没有任何数。");
CHINESE(no_numbers_hint, "请把较小的数写在前面，且间隔要大于零。");
CHINESE(choice_twice, "有两个选项都叫 {0}。");
CHINESE(choice_twice_hint, "请给每个选项取不同的名称。");
CHINESE(not_a_number, "“{0}”需要一个数，而不是“{1}”。");
CHINESE(not_a_number_hint, "请用数字书写，例如 15 或 -2.5。");
CHINESE(write_a_chance, "请写一个概率，如 1/381、0.26%、0.0026 或 1 in 381。");
CHINESE(chance_input, "“{0}”是 0 到 100% 之间的概率，不能是{1}。");
CHINESE(plain_input, "这段文本把“{0}”当作普通的数，因此它不能是{1}。");
CHINESE(plain_input_hint, "请像文本中那样只写数字。若它表示百分之几，请去掉 % 号。");
CHINESE(out_of_range, "“{0}”不能是 {1}。");
CHINESE(out_of_range_hint, "请选择{0}之内的数，或修改这个范围。");
CHINESE(no_such_choice, "“{0}”没有“{1}”这个选项。");
CHINESE(choose_among, "请选择{0}。");
CHINESE(no_such_input, "这段文本中没有名为“{0}”的输入项。");
CHINESE(no_such_input_hint, "只有形如 input {0} = 3 in 1..10 的行才能从外部设置。");
CHINESE(not_a_deck, "“{0}”既不是牌堆，也不是牌堆的名称。");
CHINESE(not_a_deck_hint, "请先写张数，再写牌堆，例如 draw(7, deck{地:24, 其他:36})。");
CHINESE(undrawn_deck, "牌堆本身没有点数，要先抽牌。");
CHINESE(undrawn_deck_hint, "请用 draw(…) 抽牌，或用 count(…) 数剩余的牌。");

}  // namespace pipwise::detail
