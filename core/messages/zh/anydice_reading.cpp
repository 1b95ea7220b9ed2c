#include "messages/en/anydice_reading.hpp"

namespace pipwise::detail::phrases {

CHINESE(absolute, "{0}的绝对值");
CHINESE(contains, "{0}中是否有{1}");
CHINESE(occurrences, "{1}中出现{0}的次数");
CHINESE(exploding_total, "{0}（掷出最大值时爆骰）");
CHINESE(highest_of, "{1}中最高的{0}个");
CHINESE(lowest_of, "{1}中最低的{0}个");
CHINESE(middle_of, "{1}中居中的{0}个");
CHINESE(higher_of_two, "{0}和{1}中的较大者");
CHINESE(lower_of_two, "{0}和{1}中的较小者");
CHINESE(maximum_of, "{0}可能的最大值");
CHINESE(reversed, "倒序排列的{0}");
CHINESE(sorted, "排序后的{0}");

CHINESE(bracketed, "（{0}）");
CHINESE(own_function, "{0}的结果");
CHINESE(single_die, "1 个{0}面骰");
CHINESE(sided_dice, "{0}个{1}面骰");
CHINESE(single_roll, "掷 1 次{0}");
CHINESE(chain_or, "{0}或{1}");
CHINESE(chain_and, "{0}且{1}");
CHINESE(chain_equal, "{0}等于{1}");
CHINESE(chain_unequal, "{0}不等于{1}");
CHINESE(chain_less, "{0}小于{1}");
CHINESE(chain_at_most, "{0}小于或等于{1}");
CHINESE(chain_greater, "{0}大于{1}");
CHINESE(chain_at_least, "{0}大于或等于{1}");
CHINESE(chain_plus, "{0}，加{1}");
CHINESE(chain_minus, "{0}，减{1}");
CHINESE(chain_times, "{0}，乘以{1}");
CHINESE(chain_divided, "{0}，除以{1}并向零取整");
CHINESE(chain_power, "{0}的{1}次方");
CHINESE(chain_position, "{1}的第{0}位");
CHINESE(chain_rolls, "掷{0}次{1}");
CHINESE(negative, "{0}的相反数");
CHINESE(negated, "非{0}");
CHINESE(length_of, "{0}的长度");

}  // namespace pipwise::detail::phrases
