/// Questions about a whole `Pool`, whose size need not be fixed.
#pragma once

#include "pool/pool.hpp"
#include "support/callback.hpp"

namespace pipwise::detail {

struct Question {
  Pool pool;
  Fold fold = Fold::sum;
  /// Only for a sum.
  Score score = {};
};

/// The answer to a question other than `Fold::roll`.
Sum answer(const Question& question, Budget& budget);

/// The chance of each combination of answers, by its number in `book`. The questions are about the same roll only as
/// far as their pools share a `rolled` stage.
Table ask(std::span<const Question> questions, AnswerBook& book, Budget& budget);

/// `ask` for sums over one pool, by the fast sums; nothing if the answers together do not fit one number.
std::optional<Table> packed_sums(const Pool& pool, std::span<const Score> scores, AnswerBook& book, Budget& budget);

/// The sum of what each die is worth, in a plain pool. Like dice are asked about once.
Sum sum_over_dice(const Pool& pool, const Callback<Sum(const Die&)>& worth, Budget& budget);

/// The same pool as a choice among its sorted rolls, so that it is plain.
Pool rolled_out(const Pool& pool, Budget& budget);

// The methods behind these.

/// Any questions, by going through the faces.
Table walk(std::span<const Question> questions, AnswerBook& book, Budget& budget);

/// Where the question at a place is a sum over a `Replaced` pool.
Table ask_replaced(std::span<const Question> questions, std::size_t place, AnswerBook& book, Budget& budget);

/// The sum of a plain pool without its few highest or lowest dice.
Table drop_few(const Pool& pool, const Keep& rule, Budget& budget);

}  // namespace pipwise::detail
