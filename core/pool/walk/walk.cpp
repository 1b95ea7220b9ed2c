// The way into a walk: one circuit and one pass for each way that the pools can be put together. pass.cpp explains it.
#include "distribution/mixer.hpp"
#include "messages/en/limits.hpp"
#include "pool/measures.hpp"
#include "pool/walk/circuit.hpp"

namespace pipwise::detail {
namespace {

/// Every multiset of faces is an answer of its own, so too many of them can be refused before starting.
void check_listing(const Question& question, Budget& budget) {
  if (question.fold != Fold::roll) return;
  const auto* rolled = question.pool.as(Stage::Kind::rolled);
  const Pool& pool = rolled ? rolled->inputs[0] : question.pool;
  const auto check = [](std::uint64_t faces, std::uint64_t dice) {
    limits::pool.check(count_multisets(faces, dice, real(limits::pool.most + 1)));
  };
  if (const auto* repeat = pool.as<Pool::Repeat>(); repeat && repeat->each.as<Die>())
    check(repeat->each.as<Die>()->shown.size(), static_cast<std::uint64_t>(repeat->counts.max()));
  if (const auto* hand = pool.as(Stage::Kind::draw)) {
    // There are at least as many hands as ways to pick different faces for the cards in it, or for those that it
    // leaves.
    const std::uint64_t faces = faces_of(hand->inputs[0], budget).size();
    const std::uint64_t left = static_cast<std::uint64_t>(most_dice(hand->inputs[0])) - hand->stage.number;
    const std::uint64_t picked = std::min({hand->stage.number, left, faces / 2});
    check(faces - picked + 1, picked);
  }
}

/// One walk for each way to pick the cases of the choices that have stages. They count up like the digits of a number.
Table over_choices(std::span<const Question> questions, AnswerBook& book, Budget& budget) {
  std::vector<std::pair<std::size_t, std::size_t>> digits;
  std::vector<std::pair<Weight, Table>> tables;
  Weight unit = 1;
  do {
    std::size_t next = 0;
    Fraction chance{1, 1};
    const auto choose = [&](const Pool::Choice& choice) -> const Pool& {
      if (next == digits.size()) digits.emplace_back(0, choice.cases.size());
      const auto& [own, pool] = choice.cases[digits[next++].first];
      Weight all = 0;
      for (const auto& each : choice.cases) all += each.first;
      budget.spend(10 * row_overhead * real(choice.cases.size()));
      chance = {chance.numerator * own, chance.denominator * all};
      return pool;
    };
    Circuit circuit(questions, choose, book, budget);
    Table table = pass_through(circuit, budget);
    if (digits.empty()) return table;
    const Weight growth = chance.denominator / greatest_common_divisor(unit, chance.denominator);
    unit *= growth;
    for (std::size_t at = 0; growth != 1 && at < tables.size(); ++at) tables[at].first *= growth;
    tables.emplace_back(chance.numerator * unit / chance.denominator, table);
    while (!digits.empty() && ++digits.back().first == digits.back().second) digits.pop_back();
  } while (!digits.empty());
  Mixer mixer(budget);
  for (const auto& [chance, table] : tables) mixer.add(chance, table);
  return mixer.finish();
}

}  // namespace

Table walk(std::span<const Question> questions, AnswerBook& book, Budget& budget) {
  for (const Question& question : questions) check_listing(question, budget);
  try {
    return over_choices(questions, book, budget);
  } catch (Failure& failure) {
    if (failure.limit != limits::work.name || failure.message.is(too_much_work)) throw;
    failure.message = say(too_much_work, {failure.message});
    failure.hint = limits::pool.hint;
    throw;
  }
}

}  // namespace pipwise::detail
