#include "plan/exact/questions.hpp"

#include <algorithm>

#include "messages/en/values.hpp"
#include "pool/measures.hpp"

namespace pipwise::detail::plan {
namespace {

void note_tests(const Ask& ask, const Step& step, const Pool& pool, Numbers numbers, Frame& frame) {
  for (const auto& [test, own] :
       {std::pair(&ask.passes, numbers), std::pair(&ask.fails, numbers.subspan(numbers_in(ask.passes)))}) {
    const auto parts = std::span(step.parts).last(own.size()).first(numbers_in(*test));
    if (parts.empty() || std::ranges::any_of(parts, &Step::rolls)) continue;
    note_faces(parts[0]->outer.start, pool, face_test(*test, own, frame), frame);
  }
}

}  // namespace

void Questions::add_number(Question question) {
  questions_.push_back(std::move(question));
  wanted_.emplace_back();
}

void Questions::add_total(const Pool& pool, Type type) {
  // The total of one die is its face, whatever that stands for.
  if (type == Type::number || (most_dice(pool) <= 1 && fewest_dice(pool) == most_dice(pool))) {
    questions_.push_back({pool});
    return wanted_.push_back({type});
  }
  if (type != Type::record) fail(ErrorKind::value, names_added, {}, names_added_hint);
  const Records& records = frame_.arithmetic.records;
  const std::vector<Outcome> faces = faces_of(pool, frame_.budget);
  const std::vector<Outcome> names = records.names_in(faces);
  frame_.budget.spend(real(faces.size()) * real(names.size() * names.size()) * row_overhead);
  for (const Outcome name : names) check_addable(name);
  const Pool rolled = pool.rolled();
  for (const Outcome name : names)
    questions_.push_back({rolled, Fold::sum, [&records, name](Outcome face) { return records.field(face, name); }});
  wanted_.push_back({type, names});
}

void Questions::add_roll(const Pool& pool) {
  Rows& rows = frame_.workspace.rows;
  // What `each` makes of a named pool has its faces in another order, so they are counted one by one.
  if (pool.as<Pool::Replaced>() && pool.is_shared()) {
    const std::vector<Outcome> faces = faces_of(pool, frame_.budget);
    for (const Outcome face : faces)
      questions_.push_back({pool, Fold::sum, [face](Outcome other) { return other == face ? 1 : 0; }});
    return wanted_.push_back({Type::roll, faces, {}, {rows.kind_of({})}});
  }
  const Die kind = common_kind(pool, {}, frame_.budget);
  bool has_any_kind = false;
  if (kind.bare.empty()) each_die(pool, [&](const Die& die) { has_any_kind |= !die.bare.empty(); }, frame_.budget);
  Wanted wanted{Type::roll};
  // Among unlike dice, a face still tells the kind if only one kind has it.
  if (has_any_kind) wanted.faces = faces_of(pool, frame_.budget);
  for (const Outcome face : wanted.faces) wanted.kinds.push_back(rows.kind_of(common_kind(pool, face, frame_.budget)));
  if (!has_any_kind) wanted.kinds.push_back(rows.kind_of(kind));
  questions_.push_back({pool, Fold::roll});
  wanted_.push_back(std::move(wanted));
}

void Questions::add(const Step& step, const Pool& pool, Numbers numbers) {
  const Ask& ask = *step.as<Ask>();
  if (ask.is_total()) return add_total(pool, step.type);
  if (ask.fold == Fold::roll) return add_roll(pool);
  if (ask.fold != Fold::sum) return add_number({pool, ask.fold});
  const FaceTest passes = face_test(ask.passes, numbers, frame_);
  const FaceTest fails = face_test(ask.fails, numbers.subspan(numbers_in(ask.passes)), frame_);
  const auto worth = [passes, fails](Outcome face) {
    return (!passes || passes(face) ? 1 : 0) - (fails && fails(face) ? 1 : 0);
  };
  add_number({pool, Fold::sum, worth});
}

void Questions::add(const Step& ask) {
  const auto add_it = [&] {
    const Pool pool = pool_of(ask[Ask::pool], frame_);
    each_outcome(ask, [&](Numbers numbers, const Weight&) { add(ask, pool, numbers); }, frame_);
    return 0;
  };
  const Outcome cell = or_mistake([&] { return blame(ask.span, add_it); }, frame_);
  if (is_mistake(cell)) wanted_.push_back({.mistake = cell});
}

Outcome Questions::cell_for(const Wanted& wanted, const Outcome*& answers, const AnswerBook& book) const {
  if (wanted.mistake) return *wanted.mistake;
  const Type type = wanted.type;
  std::vector<Rows::Like> roll;
  if (wanted.fields && type == Type::roll) {
    for (const Outcome face : *wanted.fields) roll.push_back({wanted.kinds[0], face, *answers++});
    return frame_.workspace.rows.number_of(roll);
  }
  if (wanted.fields) {
    std::vector<Records::Field> fields;
    for (const Outcome name : *wanted.fields) {
      if (const Outcome amount = *answers++; amount != 0) fields.push_back({name, amount});
    }
    return frame_.arithmetic.records.number_of(fields);
  }
  if (type != Type::roll) return *answers++;
  for (const auto& [face, count] : book.roll(*answers++)) {
    const auto place = static_cast<std::size_t>(std::ranges::lower_bound(wanted.faces, face) - wanted.faces.begin());
    const Rows::Like dice{wanted.kinds[place], face, static_cast<Outcome>(count)};
    roll.insert(std::ranges::lower_bound(roll, face, {}, &Rows::Like::face), dice);
  }
  return frame_.workspace.rows.number_of(roll);
}

Value Questions::answers() const {
  const Wanted& first = wanted_[0];
  if (wanted_.size() == 1 && !first.fields && first.type != Type::roll && !first.mistake) {
    const Sum sum = answer(questions_[0], frame_.budget);
    return {first.type == Type::number ? sum : Sum(sum.table(frame_.budget)), first.type};
  }
  AnswerBook book(questions_.size());
  const Table rows = questions_.empty() ? Table::constant(book.number_of({})) : ask(questions_, book, frame_.budget);
  if (std::ranges::count(questions_, Fold::roll, &Question::fold) > 0)
    frame_.budget.require(real(rows.size()) * 4 * pool_part_cost);
  const auto fill = [&](Outcome number, std::span<Outcome> row) {
    const Outcome* next = book[number].data();
    for (std::size_t at = 0; at < row.size(); ++at) row[at] = cell_for(wanted_[at], next, book);
  };
  frame_.budget.spend(real(rows.size()) * real(questions_.size()) * KeyIndex::lookup_cost);
  return gathered(rows, wanted_.size(), first.type, fill, frame_);
}

Value total_of(const Pool& dice, Type type, Frame& frame) {
  if (type == Type::number) return {answer({dice}, frame.budget)};
  Questions questions(frame);
  questions.add_total(dice.with({}), type);
  // Blank dice leave no question to ask.
  return questions.answers().plus(dice.accuracy());
}

Value ways_of(const Step& step, Frame& frame) {
  if (!step.is_pool) return frame.arithmetic.held_as(value_of(step, frame), step.type);
  if (const auto* name = step.as<Name>()) return {Sum(cell_of(*name, frame)), Type::roll};
  if (auto cards = ways_of_cards(step, frame)) return *std::move(cards);
  Questions questions(frame);
  questions.add_roll(pool_of(step, frame));
  return questions.answers();
}

Value compute(const Ask& ask, const Step& step, Frame& frame) {
  if (ask.is_total()) return operand_of(step[Ask::pool], frame);
  const Pool dice = pool_of(step[Ask::pool], frame);
  std::vector<std::pair<Weight, Value>> answers;
  const auto answer_with = [&](Numbers numbers, const Weight& chance) {
    if (ask.notes_faces && step[Ask::pool].type == Type::number) note_tests(ask, step, dice, numbers, frame);
    Questions questions(frame);
    questions.add(step, dice, numbers);
    answers.emplace_back(chance, questions.answers());
  };
  const Accuracy tests = each_outcome(step, answer_with, frame);
  if (answers.size() == 1) return std::move(answers[0].second).plus(tests);
  Arithmetic::Mixture mixture(frame.arithmetic);
  for (const auto& [chance, value] : answers) mixture.add(chance, value);
  return mixture.finish(tests);
}

Value answers_about(const Step& step, const std::optional<Pool>& first, Frame& frame) {
  const Names& subjects = step.as<Answers>()->subjects;
  const Scoped outer(frame.subjects, {});
  // A subject is rolled once, however many questions it stands in.
  Accuracy accuracy;
  for (std::size_t at = 0; at < subjects.size(); ++at) {
    const Pool dice = at == 0 && first ? *first : pool_of(*step.parts[at], frame);
    accuracy += dice.accuracy();
    frame.subjects.emplace_back(subjects[at], dice.rolled().with({}));
  }
  Questions questions(frame);
  for (const StepPtr& ask : step[step.as<Answers>()->questions()]) questions.add(*ask);
  return questions.answers().plus(accuracy);
}

Value compute(const Answers& /*answers*/, const Step& step, Frame& frame) { return answers_about(step, {}, frame); }

}  // namespace pipwise::detail::plan
