#include "messages/en/common.hpp"

namespace pipwise::detail {

CHINESE(not_understood, "无法理解这里的“{0}”。");
CHINESE(did_you_mean, "是不是想写 {0}？");
CHINESE(word_missing, "这里缺少“{0}”。");
CHINESE(never_closed, "这个括号没有闭合。");
CHINESE(never_closed_hint, "请用“{0}”闭合。");
CHINESE(never_opened, "这个“{0}”没有对应的左括号。");
CHINESE(never_opened_hint, "请删掉它，或在前面补上左括号。");

CHINESE(comma, "、");
CHINESE(last_choice, "{0}或{1}");
CHINESE(last_item, "{0}和{1}");
CHINESE(new_line, "\n");

}  // namespace pipwise::detail
