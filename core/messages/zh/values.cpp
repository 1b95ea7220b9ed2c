#include "messages/en/values.hpp"

namespace pipwise::detail {

CHINESE(trapped, "一旦{0}，这些回合就永远不会结束。");
CHINESE(trapped_hint, "请把这种情形加入 until，或修改 repeat 使它能够继续变化。累计值可能跳过 = 0，但不会跳过 <= 0。");
CHINESE(never_ends, "这些回合永远不会结束。");
CHINESE(endless_for_ever, "回合中有没有上限的掷骰时，无法证明长期占比。");
CHINESE(endless_for_ever_hint, "请给它一个上限，例如写成 min(d6!, 50)。");
CHINESE(grows_for_ever, "“{0}”会一直累加，因此没有长期占比。");
CHINESE(grows_for_ever_hint, "要看单个回合的增量，请把 += 改为 =；或用 min、max、% 限制累计值的范围。");
CHINESE(gone_as_far, "{0}已到达{1}。");

CHINESE(not_given, "建议取决于“{0}”掷出了什么。");
CHINESE(not_asked, "这个选择与名为“{0}”的掷骰无关。");
CHINESE(cannot_be_rolled, "“{0}”不可能掷出这个结果。");
CHINESE(type_a_total, "{0|请输入{1}至{2}之间的数。|请输入总点数（{1}至{2}），或输入{3}。}");
CHINESE(type_a_total_such_as, "请输入总点数，例如{0}。");
CHINESE(type_dice, "请输入{0}，例如{1}。");
CHINESE(dice_between, "{0}的点数（{1}至{2}）");
CHINESE(and_then, "，然后是");
CHINESE(some_dice, "各个骰子");
CHINESE(one_die, "一个骰子");
CHINESE(two_dice, "两个骰子");
CHINESE(three_dice, "三个骰子");
CHINESE(four_dice, "四个骰子");
CHINESE(five_dice, "五个骰子");
CHINESE(six_dice, "六个骰子");
CHINESE(many_dice, "{0}个骰子");
CHINESE(leave_it_out, "请去掉它。");

CHINESE(no_mean, "选项必须是数字或是非判定，才能比较平均值。");
CHINESE(no_mean_hint, "请用 as 给每个结果一个分数，或改问一个是非问题。");
CHINESE(no_figure, "只有数字或是非判定才有平均值。");
CHINESE(one_field_hint, "请用点号选出其中一项，例如 mean(r.花费)。");
CHINESE(mean_unproven, "平均值可能不存在：极罕见的结果可能大到足以改变它。");
CHINESE(mean_unproven_hint, "请用 min 给结果设上限，或去掉 mean( ) 查看各结果的概率。");
CHINESE(figure_too_large_hint, "{0}mean( ) 不会用模拟估算。若要带 ± 的估算，请去掉 mean( )，只写掷骰式。");
CHINESE(figure_needs_table, "求这次掷骰的平均值需要先列出它的分布表。");
CHINESE(last_digits, "这里有一个数只是近似值，而答案取决于它的最后几位。");
CHINESE(last_digits_hint, "请先舍入，如 round(1000 * x)，或改为查看两者之差。");

CHINESE(comes_round, "这个定义可能原封不动地回到它自身，因此没有最后一步。");
CHINESE(comes_round_hint,
        "请用递减的参数让它结束，例如 f(n) = if n = 0 then 0 else d6 + f(n - 1)。可能无限循环的规则应写成 from … "
        "repeat … until。");

CHINESE(no_band, "这张表中没有包含 {0} 的区间。");
CHINESE(no_band_hint, "请为它添加一个区间，或在表的末尾写上 else: 和一个值。");
CHINESE(impossible, "没有任何掷骰结果能满足这个条件。");
CHINESE(too_rare, "这个条件太罕见而无法计算，或者根本无法满足：它的概率低于 10^{0}。");
CHINESE(impossible_hint, "请修改 given 之后的条件，使一部分结果能够满足。");

CHINESE(not_fixed, "这里必须是固定的数，不能是掷骰结果。");
CHINESE(not_fixed_hint, "请写一个整数，或先用 let 掷出它。");
CHINESE(too_small, "这个数不能小于 {0}。");
CHINESE(too_small_hint, "请使用较大的数。");
CHINESE(backward_range, "这个范围的起点大于终点。");
CHINESE(backward_range_hint, "请把较小的数写在前面。");

CHINESE(negative_count, "这里的骰子数量可能为负：最低可到{0}。");
CHINESE(negative_count_hint, "可用 max(0, …) 使它不低于零。");
CHINESE(no_order, "符号和命名的结果没有大小之分。");
CHINESE(no_order_hint, "请用 = 或 is 检验骰面，或用点号统计某一种符号，例如 highest(p.剑)。");
CHINESE(which_first, "符号没有大小之分，无法确定先重掷哪一种。");
CHINESE(which_first_hint, "请按顺序列出，例如 reroll(p is {空白, 专注}, 2)。");

CHINESE(about_so_much, "约{0}");
CHINESE(chances_add_up, "这些概率之和为{0}，而不是 100%。");
CHINESE(chances_over_hint, "用了 else、% 或 in 之后，每个数都是概率，因此 30 要写成 30%。范围中的每个面各有这个概率。");
CHINESE(chances_under_hint, "请用 else: 把剩余的概率留给一个面。若想写不必凑满的权重，请使用不小于 1 的数。");
CHINESE(no_share, "其他面都写了概率，“{0}”却没有。");
CHINESE(no_share_hint, "请给它写上概率，或在它前面加 else:，让它得到剩余的概率。");
CHINESE(no_faces, "骰子至少要有一个面。");
CHINESE(no_faces_hint, "请给它至少一个面，例如 d6 或 d{0,1}。");

CHINESE(names_added, "命名的结果不能相加。");
CHINESE(names_added_hint,
        R"(请统计其中一种，例如 count(3d{"中", "空"} = "中")；或去掉引号，使它们成为可以相加的符号。)");

CHINESE(named_field, "存放命名结果的字段不能相加。");
CHINESE(named_field_hint, R"(请先把它变成数字，例如 (命中数: 结果 = "命中")。)");

CHINESE(stop_rolls, "until 只是检验条件，不能掷骰。");
CHINESE(stop_rolls_hint, "请在 repeat 中掷骰并存入 from 声明的名称，再检验该名称。");

CHINESE(field_of_record, "字段可以存放数字、是非或命名的结果，但不能存放符号。");
CHINESE(has_no_fields, "这不是由符号或字段组成的，因此没有“{0}”。");
CHINESE(has_no_fields_hint, "点号应跟在符号骰或记录之后，例如 3d{剑, 0}.剑。");

CHINESE(name_as_number, "命名的结果不是数字。");
CHINESE(names_and_numbers, "命名的结果不能与数字混用。");
CHINESE(names_hint, "请把所有结果都放在引号中，或都不用引号。");
CHINESE(name_as_number_hint, R"(请先比较，例如 3d(结果 = "命中")，或用 as 给每个名称对应一个数。)");
CHINESE(symbols_and_numbers, "符号和记录不是普通数字，也不能与数字混用。");
CHINESE(symbols_hint, "请用点号统计某一种符号，例如 r.剑。骰面中未定义的词都是符号，0 表示空白面。");
CHINESE(not_whole, "这不是整数。");
CHINESE(not_whole_hint,
        "骰子个数、面数、字段，以及要取舍、重掷或计数的骰子，都必须是整数。请把它放进 floor( )、ceil( ) 或 round( "
        ")，或先放大，再在 exact( ) 里除回去。");
CHINESE(exponent_not_whole, "指数必须是整数，而这个指数可能是{0}。");
CHINESE(exponent_not_whole_hint, "请把它放进 floor( )、ceil( ) 或 round( )。开方没有精确值。");
CHINESE(zero_divisor, "这一项可能为零，而零不能作除数。");
CHINESE(zero_divisor_hint, "请使用不会为零的除数，或先用 if 排除零。");

CHINESE(cannot_draw_here, "这里不能从已命名的牌堆中抽牌。");
CHINESE(cannot_draw_here_hint, "请先用 let 抽牌，或用 from … repeat 逐次抽。");

CHINESE(always_explodes, "这个骰子的每一面都会爆骰，掷骰永远不会结束。");
CHINESE(always_explodes_hint, "请减少会爆骰的点数，或用 xo 只爆一次。");
CHINESE(endless, "所有点数都要重掷，重掷永远不会结束。");
CHINESE(endless_hint, "请减少重掷的点数，或用 ro 只重掷一次。");
CHINESE(unknown_kind, "无法确定再掷的是哪一种骰子：它们是牌、each 的结果，或取自不同种类的骰子。");
CHINESE(unknown_kind_hint, "请先重掷或爆骰，再做其他处理。牌则可以再抽。");
CHINESE(runs_out, "牌可能不够：这里要抽{0}张，但只剩{1}张。");
CHINESE(runs_out_hint, "请少抽一些牌，或最多抽 count(…) 所得的剩余张数。");

}  // namespace pipwise::detail
