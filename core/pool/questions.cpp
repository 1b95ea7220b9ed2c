#include "pool/questions.hpp"

#include <algorithm>

#include "distribution/combine.hpp"
#include "distribution/mixer.hpp"
#include "distribution/rounding.hpp"
#include "pool/measures.hpp"
#include "pool/split.hpp"

namespace pipwise::detail {
namespace {

/// `drop_few` takes one sum for each face, whatever the number of dice. The other way takes one for each fixed pool.
constexpr std::uint64_t most_dropped = 4;
constexpr double least_spread_of_sizes = 30;

Outcome worth_of(Outcome face, const Score& score) { return score ? score(face) : face; }

bool suits_drop_few(const Pool& pool, std::span<const Keep> rules) {
  return rules.size() == 1 && !rules[0].keeps && rules[0].count > 0 && rules[0].count <= most_dropped &&
         most_dice(pool) - fewest_dice(pool) >= least_spread_of_sizes;
}

/// Mixes the closed formulas over the fixed pools that a plain pool can be.
Table sum_of_kept(const Pool& pool, const std::vector<Keep>& rules, const Score& score, Budget& budget) {
  if (!score && suits_drop_few(pool, rules)) return drop_few(pool, rules[0], budget);
  // A pool that is already fixed keeps its natural total, and needs no mixing.
  Mixer mixer(budget);
  std::optional<std::pair<Weight, Table>> waiting;
  bool several = false;
  // Dice that are endless themselves have long tails.
  const double error = pool.accuracy().unfinished > 0 && fixed_dice(pool) ? budget.tolerance : 0;
  const auto visit = [&](FixedPool fixed, const Weight& chance) {
    several = waiting.has_value();
    if (several) mixer.add(waiting->first, waiting->second);
    waiting.emplace(chance, answer(fixed, {Fold::sum, {window_after(rules, size_of(fixed))}, score, error}, budget));
  };
  each_fixed_pool(pool, focus_of(rules), visit, budget);
  if (!several) return waiting->second;
  mixer.add(waiting->first, waiting->second);
  return mixer.finish();
}

/// Adds up `of_part` of each die, and of each part that cannot be taken apart.
Sum total(const Pool& pool, const Callback<Sum(const Pool&)>& of_part, Budget& budget) {
  budget.spend(pool_part_cost);
  if (const auto* repeat = pool.as<Pool::Repeat>()) {
    const Sum each = total(repeat->each, of_part, budget);
    if (repeat->counts.size() > 1) return Sum(sum_random_count(each, repeat->counts, budget));
    return each.repeated(static_cast<std::uint64_t>(repeat->counts.min()));
  }
  if (const auto* join = pool.as<Pool::Join>(); join && std::ranges::count(join->parts, true, &Pool::is_shared) < 2) {
    Sum sum;
    for (const Pool& part : join->parts) sum += total(part, of_part, budget);
    return sum;
  }
  if (!pool.as<Pool::Choice>()) return of_part(pool);
  const auto& cases = pool.as<Pool::Choice>()->cases;
  // Each sum is mixed in only once the next is known. Those that lie apart, as the lengths of an explosion do, add
  // their rows, so too many are refused before the work.
  Mixer mixer(budget);
  Sum waiting;
  double rows = 0;
  for (std::size_t at = 0; at <= cases.size(); ++at) {
    Sum next = at < cases.size() ? total(cases[at].second, of_part, budget) : Sum();
    if (at < cases.size() && !next.is_rounded(budget))
      limits::rows.check(rows = next.fewest_rows() + (next.min() > waiting.max() ? rows : 0));
    if (at > 0) mixer.add(cases[at - 1].first, waiting.table(budget));
    waiting = std::move(next);
  }
  return Sum(mixer.finish());
}

/// A sum of only some dice is a sum of all, in which the others are worth nothing.
Question without_filters(const Question& question) {
  const auto* only = question.fold == Fold::sum ? question.pool.as(Stage::Kind::only) : nullptr;
  if (!only) return question;
  const auto score = [test = only->stage.test, score = question.score](Outcome face) {
    return test(face) ? worth_of(face, score) : 0;
  };
  return without_filters({only->inputs[0], Fold::sum, score});
}

bool sums_replaced(const Question& question) {
  return question.fold == Fold::sum && question.pool.as<Pool::Replaced>();
}

Sum by_faces(const Question& question, Budget& budget) {
  AnswerBook book(1);
  const std::span questions(&question, 1);
  const Table numbers =
      sums_replaced(question) ? ask_replaced(questions, 0, book, budget) : walk(questions, book, budget);
  return Sum(map_outcomes(numbers, [&](Outcome number) { return book[number][0]; }, budget));
}

Sum sum_of_part(const Pool& part, const Score& score, Budget& budget) {
  if (const auto* die = part.as<Die>()) return Sum(score ? map_outcomes(die->shown, score, budget) : die->shown);
  if (part.as(Stage::Kind::only)) return answer(without_filters({part, Fold::sum, score}), budget);
  // With one question, and one way to it, a roll is shared with nothing.
  if (const auto* rolled = part.as(Stage::Kind::rolled)) return answer({rolled->inputs[0], Fold::sum, score}, budget);
  if (const auto* kept = part.as(Stage::Kind::keep); kept && !kept->stage.rank) {
    const Pool& all = kept->inputs[0];
    if (all.is_plain()) return Sum(sum_of_kept(all, kept->stage.rules, score, budget));
    if (const auto* rolled = all.as(Stage::Kind::rolled))
      return sum_of_part(rolled->inputs[0].kept(kept->stage.rules), score, budget);
  }
  return by_faces({part, Fold::sum, score}, budget);
}

}  // namespace

Sum answer(const Question& question, Budget& budget) {
  // The parts of a pool do not know whether it is close.
  const Scoped longest(budget.longest_exact, longest_for(question.pool.accuracy(), budget));
  const auto of_part = [&](const Pool& part) { return sum_of_part(part, question.score, budget); };
  const Sum sum = question.fold == Fold::sum ? total(question.pool, of_part, budget) : by_faces(question, budget);
  return sum.with(question.pool.accuracy() + errors_of(sum.accuracy()));
}

Sum sum_over_dice(const Pool& pool, const Callback<Sum(const Die&)>& worth, Budget& budget) {
  return total(pool, [&](const Pool& part) { return worth(*part.as<Die>()); }, budget).plus(pool.accuracy());
}

// Each answer is one digit of a number, in a base that its range cannot overflow.
std::optional<Table> packed_sums(const Pool& pool, std::span<const Score> scores, AnswerBook& book, Budget& budget) {
  std::vector<Outcome> lows;
  std::vector<Outcome> units{1};
  for (const Score& score : scores) {
    const double below = most_worth(pool, [&](Outcome face) { return -worth_of(face, score); });
    const double next = real(units.back()) * (below + most_worth(pool, score) + 1);
    if (next > real(largest_outcome / 2)) return {};
    lows.push_back(-static_cast<Outcome>(below));
    units.push_back(static_cast<Outcome>(next));
  }
  Outcome lowest = 0;
  for (std::size_t at = 0; at < scores.size(); ++at) lowest += lows[at] * units[at];
  const auto packed = [&](Outcome face) {
    Outcome number = 0;
    for (std::size_t at = 0; at < scores.size(); ++at)
      number = checked(number + checked_product(worth_of(face, scores[at]), units[at]));
    return number;
  };
  std::vector<Outcome> digits(scores.size());
  const auto unpacked = [&](Outcome number) {
    for (std::size_t at = 0; at < digits.size(); ++at)
      digits[at] = (number - lowest) % units[at + 1] / units[at] + lows[at];
    return book.number_of(digits);
  };
  return map_outcomes(answer({pool, Fold::sum, packed}, budget).table(budget), unpacked, budget);
}

Table ask(std::span<const Question> questions, AnswerBook& book, Budget& budget) {
  Accuracy accuracy;
  for (std::size_t at = 0; at < questions.size(); ++at) {
    const Pool& pool = questions[at].pool;
    if (at == 0 || !pool.is_shared() || !pool.is_same(questions[at - 1].pool)) accuracy += pool.accuracy();
  }
  const auto replaced = std::ranges::find_if(questions, sums_replaced);
  const auto finished = [&](const Table& table) { return table.with(accuracy + errors_of(table.accuracy())); };
  if (replaced != questions.end())
    return finished(ask_replaced(questions, static_cast<std::size_t>(replaced - questions.begin()), book, budget));
  std::vector<Question> simpler;
  std::vector<Score> scores;
  for (const Question& question : questions) {
    const Question& added = simpler.emplace_back(without_filters(question));
    const bool is_one_roll = questions.size() == 1 || added.pool.as(Stage::Kind::rolled);
    if (added.fold == Fold::sum && is_one_roll && added.pool.is_same(simpler[0].pool)) scores.push_back(added.score);
  }
  const bool are_sums = !scores.empty() && scores.size() == questions.size();
  const std::optional<Table> sums = are_sums ? packed_sums(simpler[0].pool, scores, book, budget) : std::nullopt;
  return finished(sums ? *sums : walk(simpler, book, budget));
}

}  // namespace pipwise::detail
