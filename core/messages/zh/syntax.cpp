#include "messages/en/syntax.hpp"

namespace pipwise::detail {

CHINESE(question_mark, "冒号之前的内容会被当作名称，而不是条件。");
CHINESE(question_mark_hint, "条件判断请用 if、then 和 else。");
CHINESE(repeat_prefix, "这里的“#”表示注释，而不是重复掷骰。");
CHINESE(repeat_prefix_hint, "每次重复的概率都相同，可以去掉次数，或把各次结果相加。");

CHINESE(times_or_explode, "“x”可能表示乘法，也可能表示爆骰。");
CHINESE(times_or_explode_hint, "乘法请用 *，爆骰请用 !。");
CHINESE(unequal_or_explode, "“!=”可能表示不等于，也可能表示在该点数上爆骰。");
CHINESE(unequal_or_explode_hint, "比较请在 != 前加空格，爆骰请去掉 =。");
CHINESE(only_a_total, "“{0}”需要作用于骰子，而“{1}”只是一个总数。");
CHINESE(placement_hint, "修饰符要紧跟在骰子后面。要限制总数，请写成 max(1, d4-1)。");
CHINESE(function_hint, "请只给它骰子，例如 4d6 或 {2d6+d8}，加值写在外面。");
CHINESE(one_pool, "这里只接受一个骰池，以及要取的骰子个数。");
CHINESE(one_pool_hint, "要在几次掷骰中取其一，请用 max 或 min。");
CHINESE(one_total, "这里只有一个总数，无从比较。");
CHINESE(one_total_hint, "在骰子中挑选请用 highest 或 lowest，或用逗号分隔两个总数。");
CHINESE(advantage_on_many, "对多个骰子使用优势或劣势，可能指取单个骰子，也可能指在两次总点数中取其一。");
CHINESE(advantage_hint, "掷两次总点数请加括号，保留一个骰子请用 kh1 或 kl1。");
CHINESE(drops_all, "若理解为“去掉”，将不剩任何骰子。");
CHINESE(drops_all_hint, "相加请用 +；以前者的结果作为骰子数量，请给前者加括号。");
CHINESE(f_without_cs, "“f”用于从成功数中扣除失败数，但这里没有统计成功数。");
CHINESE(failures_hint, "扣除失败数请写 cs>=6f1，只统计失败数请写 cf1。");
CHINESE(cs_then_cf, "“cs”之后的“cf”可能表示扣除失败数，也可能像 Roll20 那样只用于标色。");
CHINESE(no_chains, "比较不能连写。");
CHINESE(no_chains_hint, "请用 let 给掷骰命名，再用 and 连接两个比较。");

CHINESE(filled_in, "“{0}”由虚拟桌面填入，这里无法得知它的值。");
CHINESE(filled_in_hint, "请换成具体的数字。");
CHINESE(inline_command, "这里的 [[ ]] 内不能写聊天指令。");
CHINESE(inline_command_hint, "请去掉它，或改按 Foundry 解读。");
CHINESE(roll_template, "这是 Roll20 的模板。");
CHINESE(roll_template_hint, "请只粘贴 [[ 与 ]] 之间的掷骰式。");

CHINESE(roll_missing, "这里缺少数字或骰子。");
CHINESE(roll_expected, "“{0}”处应为数字或骰子。");
CHINESE(roll_example, "请写出掷骰式，例如 2d6+3。");
CHINESE(sides_missing, "这个骰子缺少面数。");
CHINESE(sides_example, "请在 d 后写出面数，例如 2d6、d%、4dF 或 d{1,1,2}。");
CHINESE(notes_hint, "名称请写在冒号前，标注请写在 [ ] 中，注释请写在 # 后。");
CHINESE(signs_hint, "算式的各部分请用 + - * / ^、比较符号、and 或 or 连接。注释请写在 # 后。");
CHINESE(leave_out, "请去掉它。");
CHINESE(odds_as_name, "“{0}”会被当作名称和数字，而不是几率。");
CHINESE(odds_as_name_hint, "概率请写成 1 in 128、1/128 或 0.8%。");
CHINESE(only_a_name, "冒号之前的“{0}”只是结果的名称。");
CHINESE(define_with_equals, "要定义它，请把冒号换成 =。");
CHINESE(comma_in_divisor_hint, "请去掉逗号；若是两个数，请在逗号后加空格。");
CHINESE(unknown_function, "“{0}”不是已知的函数。");
CHINESE(unknown_function_hint, "函数有 min、max、floor、highest 和 count 等。也可以自行定义，例如 {0}(x) = x + 1。");
CHINESE(figures_hint, "只写掷骰式即可：每个结果都会显示平均值、中位数和标准差。");
CHINESE(odds_hint, "只写条件即可，例如 d20 >= 11，结果就是它的概率。");
CHINESE(outcome_or_name_hint, "命名的结果请加上引号：\"{0}\"；否则请另起一行定义这个名称。");
CHINESE(operator_missing, "这一项与前一项之间缺少运算符。");
CHINESE(operator_hint, "相加请用 +，比较胜负请用 vs。");
CHINESE(comma_in_number, "数字中不能有逗号。");
CHINESE(write_instead, "请写成 {0}。");
CHINESE(stray_comma, "这里不能有逗号。");
CHINESE(one_roll_a_line, "每行写一个掷骰式，或用 + 或 vs 连接。");
CHINESE(inner_contest, "对抗不能作为算式的一部分。");
CHINESE(inner_contest_hint, "请把 vs 写在所有括号之外，或改用 > 比较。");
CHINESE(sizes_only, "[ ] 列表中只能写骰子的面数。");
CHINESE(sizes_example, "[2,3,4] 表示 d2+d3+d4。");
CHINESE(as_in, "写法示例：{0}。");
CHINESE(name_missing, "这里应为一个名称。");
CHINESE(name_hint, "名称以字母或汉字开头，且不能是 d6 这样的骰子或 if 这样的关键字。");
CHINESE(name_hides_die, "这里的“d”是一个名称，因此不再表示骰子。");
CHINESE(name_hides_die_hint, "请把骰子写成 1d，或换一个名称。");
CHINESE(name_twice, "这个 for 中“{0}”出现了两次。");
CHINESE(name_twice_hint, "请给每个范围取不同的名称。");
CHINESE(unknown_name, "“{0}”不是已知的名称。");
CHINESE(unknown_name_hint, "请换成数字，或另起一行定义它：{0} = 3");
CHINESE(not_a_modifier, "“{0}”不是已知的修饰符。");
CHINESE(modifier_hint, "修饰符有 kh3、dl1、ro1、! 和 cs>=5 等。备注请写在 [ ] 中或 # 后。");
CHINESE(needs_brackets, "用名称表示骰子的数量或面数时要加括号。");
CHINESE(name_after_term_hint, "用名称作修饰符的数值时要加括号，否则请在它前面加上运算符。");
CHINESE(target_number, "要达到或超过目标值，请用 >= 比较。");
CHINESE(hash_in_name, "# 表示注释，不能用在名称中。");
CHINESE(needs_call, "“{0}”后面要跟括号。");
CHINESE(amount_missing, "“{0}”后面缺少数字。");
CHINESE(test_missing, "“{0}”后面缺少点数条件。");
CHINESE(test_example, "请在后面写出点数或比较条件，例如 {0}1 或 {0}>=5。");
CHINESE(other_arguments, "这个函数的参数不正确。");
CHINESE(quote_open, "这个引号没有闭合。");
CHINESE(numbers_as_label, "“{0}”可能是标注，也可能是掷骰式的一部分。");
CHINESE(numbers_as_label_hint, "标注中需要有文字。若要使用这些数字，请在前面加上 + 或 vs。");

CHINESE(continues_above, "这一行有缩进，因此被当作上面那个定义的延续。");
CHINESE(continues_above_hint, "若要单独成行，请去掉行首的空格。");

CHINESE(lasts_one_round, "“{0}”没有在 from 之后声明，因此只在当回合内有效。");
CHINESE(lasts_one_round_hint, "请在 from 之后给它一个不会使回合结束的初始值，例如 from {0} = 0。");
CHINESE(start_it_hint, "请在 from 之后给它一个初始值，例如 from {0} = 0。");
CHINESE(forever_needs_give, "forever 的回合没有尽头，也就没有回合数，因此需要 give。");
CHINESE(forever_give_hint, "请写明要求什么的长期占比，例如 forever give {0}。");
CHINESE(until_and_forever, "回合不能既在 until 处结束，又按 forever 一直进行。");
CHINESE(until_and_forever_hint, "想问如何结束，请保留 until；想问长期占比，请保留 forever。");
CHINESE(forever_has_no_count, "这些回合会一直进行，因此“rounds”没有最终的值。");
CHINESE(forever_has_no_count_hint,
        "要求每回合的量，请用 =（而非 +=）记下单个回合的增量，只 give 这个名称，再把整个公式放进 mean( "
        ")。要数回合，请把 forever 换成 until。");

CHINESE(unknown_field, "这段文本的骰面和记录中都没有“{0}”。");
CHINESE(nearest_field, "是否想写“{0}”？");
CHINESE(field_example, "点号之后应是符号或字段，例如 3d{剑, 0}.剑。");
CHINESE(repeated_field, "这条记录中“{0}”出现了两次。");
CHINESE(repeated_field_hint, "请给每个字段起不同的名字。");

}  // namespace pipwise::detail
