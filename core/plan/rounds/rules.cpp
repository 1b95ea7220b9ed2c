#include "plan/rounds/rules.hpp"

#include "distribution/combine.hpp"
#include "messages/en/values.hpp"
#include "plan/bounds/extent.hpp"
#include "weights/fractions.hpp"

namespace pipwise::detail::plan {

RoundRules::RoundRules(const Step& rounds, Purpose purpose, std::size_t measured, Frame& frame)
    : round(rounds, purpose, measured, frame),
      step_(rounds),
      purpose_(purpose),
      measured_(measured),
      tolerance_(frame.budget.tolerance),
      frame_(frame),
      stages_(stages_of(round, rounds, frame)),
      machine_({}, 0, frame.workspace, nullptr) {
  is_forever = rounds.as<Rounds>()->is_forever;
  if (const auto& words = rounds.as<Rounds>()->words.content; round.tally.value_or(words.size()) < words.size())
    tally_word = words[round.tally.value_or(0)].first;
  if (round.tally_type == Type::fraction) no_gain = frame.arithmetic.cell_for(0, Type::number);
  Names handed;
  for (const Round::Column& column : round.columns) handed.push_back(column.name);
  stop_ = compiled(round.stop, handed, rounds.names, 0);
  for (const RoundStage& stage : stages_) {
    stages.push_back({stage.kept.size(), stage.made.size(), stage.key.size(), stage.roll.value->names.size()});
    befores_.push_back(compiled(stage.before, handed, rounds.names, stage.kept.size() + stage.key.size() + 1));
    afters_.push_back(compiled(stage.after, stage.roll.names, stage.key, stage.made.size() + 1));
    afters_.back()->registers.words[stage.made.size()] = no_gain;
    handed = stage.kept;
    handed.insert(handed.end(), stage.made.begin(), stage.made.end());
  }
  moves.emplace(*this, frame.budget);
}

std::unique_ptr<RoundRules::Code> RoundRules::compiled(const StepPtr& step, Names names, const Names& more,
                                                       std::size_t width) {
  names.insert(names.end(), more.begin(), more.end());
  std::unique_ptr<Code> code(
      new Code{flat::compile(*step, names, step->type, width > 0 ? std::optional(width) : std::nullopt,
                             {.has_hands = false}, frame_.workspace),
               {}});
  code->registers.load(code->routine);
  return code;
}

// A last round may go by the names from outside.
bool RoundRules::are_for(const Step& rounds, Purpose purpose, std::size_t measured) const {
  Shapes& shapes = frame_.workspace.shapes;
  return rounds.span.start == step_.span.start && shapes.of(rounds) == shapes.of(step_) && purpose == purpose_ &&
         measured == measured_ && frame_.budget.tolerance == tolerance_ &&
         !(rounds[Rounds::stop].uses(rounds.binds.back()) && uses_any(rounds[Rounds::stop], rounds.names));
}

Table RoundRules::begin() {
  const auto take_names = [&](Code& code, std::size_t first) {
    for (const NameId name : step_.names) code.arguments()[first++] = frame_.names[name];
  };
  take_names(*stop_, round.columns.size());
  for (std::size_t at = 0; at < stages.size(); ++at)
    take_names(*befores_[at], at == 0 ? round.columns.size() : stages[at - 1].kept + stages[at - 1].made);
  const Table start = value_of(step_[Rounds::start], frame_).sum.table(frame_.budget);
  states_ = real(start.size());
  return start;
}

Table RoundRules::sure(const Step& test) {
  const auto [yes, no, accuracy] = truth_of(test, frame_);
  if (yes > 0 && no > 0) fail(ErrorKind::value, stop_rolls, test.outer, stop_rolls_hint);
  return Table::constant(yes > 0 ? 1 : 0).with(accuracy);
}

const Outcome* RoundRules::first(Outcome row) {
  const Rounds& rounds = *step_.as<Rounds>();
  frame_.set(rounds.state, row);
  frame_.set(rounds.counter, 0);
  cells_.clear();
  for (const Round::Column& column : round.columns) {
    if (column.place > rounds.state.size()) {
      const Table answer = sure(*round.test);
      moves->accuracy = worst(moves->accuracy, answer.accuracy());
      frame_.set(column.name, answer.min());
    }
    cells_.push_back(frame_.names[column.name]);
  }
  cells_.push_back(round.tally ? frame_.names[step_.binds[*round.tally]] : 0);
  return cells_.data();
}

const Outcome* RoundRules::run(Code& code, const chain::Cells& cells) {
  Outcome* argument = code.arguments();
  for (const Outcome cell : cells.kept) *argument++ = cell;
  for (const Outcome cell : cells.made) *argument++ = cell;
  machine_.run(code.registers);
  return code.registers.words.data();
}

bool RoundRules::stops(const chain::Cells& state) { return *run(*stop_, state) != 0; }

const Outcome* RoundRules::enter(std::size_t stage, const chain::Cells& cells) { return run(*befores_[stage], cells); }

// Rounds within a round are solved for many states, so only small ones are worth being exact.
Table RoundRules::roll(std::size_t stage) {
  const Step& value = *stages_[stage].roll.value;
  const Outcome* key = befores_[stage]->registers.words.data() + stages[stage].kept;
  for (const NameId name : value.names) frame_.set(name, *key++);
  Budget& budget = frame_.budget;
  const double share = !has_step(value, may_go_on) ? 1 : ++states_ < 30 ? 16 : 512;
  const Scoped allowance(budget.exact_rounds_work, budget.exact_rounds_work / share);
  return blame(step_[Rounds::next].span, [&] {
    if (stages_[stage].roll.is_test) return sure(value);
    const Value ways = ways_of(value, frame_);
    Table table = ways.sum.table(budget);
    // A single answer is no tuple.
    if (value.type != Type::tuple || ways.type == Type::tuple) return table;
    return map_outcomes(table, [&](Outcome cell) { return frame_.workspace.rows.number_of({&cell, 1}); }, budget);
  });
}

const Outcome* RoundRules::land(std::size_t stage, Outcome rolled) {
  const Assignment& roll = stages_[stage].roll;
  const Key key(befores_[stage]->registers.words.data() + stages[stage].kept, stages[stage].key);
  if (roll.value->type != Type::tuple) return run(*afters_[stage], {{&rolled, 1}, key});
  return run(*afters_[stage], {frame_.workspace.rows.cells_of(rolled, roll.names.size()), key});
}

Fraction RoundRules::amount_of(Outcome gain) { return frame_.arithmetic.exactly(gain, round.tally_type); }

void RoundRules::spread(const chain::Cells& state) {
  tuple_.assign(step_.binds.size() + 1, 0);
  const Round::Column* column = round.columns.data();
  for (const Key cells : {state.kept, state.made}) {
    for (const Outcome cell : cells) tuple_[column++->place] = cell;
  }
  tuple_.pop_back();
}

Outcome RoundRules::ending(const chain::Cells& state) {
  spread(state);
  for (std::size_t place = 0; place < tuple_.size(); ++place) tuple_[place] = round.is_given[place] ? tuple_[place] : 0;
  return frame_.workspace.rows.number_of(tuple_);
}

Outcome RoundRules::counted(Outcome ending, Outcome numerator, Outcome denominator) {
  Arithmetic& arithmetic = frame_.arithmetic;
  const Key cells = frame_.workspace.rows.cells_of(ending, step_.binds.size());
  tuple_.assign(cells.begin(), cells.end());
  tuple_[round.tally.value_or(tuple_.size() - 1)] =
      round.tally_type == Type::fraction
          ? arithmetic.held_as(arithmetic.number(reduced(numerator, denominator)), Type::fraction).sum.min()
          : numerator;
  return frame_.workspace.rows.number_of(tuple_);
}

Text RoundRules::describe(const chain::Cells& state) {
  spread(state);
  std::vector<Text> values;
  std::size_t place = 0;
  for (const auto& [word, name] : step_.as<Rounds>()->words.content) {
    const auto column = std::ranges::find(round.columns, place++, &Round::Column::place);
    if (column != round.columns.end() && column->is_always_held)
      values.emplace_back(word + " = " + text_of(tuple_[column->place], name.type, name.is_pool, frame_.workspace));
  }
  return values.empty() ? Text() : list(values);
}

bool RoundRules::may_stop(const chain::Cells& state) {
  spread(state);
  Extent known;
  known.cells.resize(tuple_.size() - 1);
  const auto& words = step_.as<Rounds>()->words.content;
  for (const Round::Column& column : round.columns) {
    const bool is_number =
        column.place < words.size() && !words[column.place].second.is_pool && is_whole(words[column.place].second.type);
    if (is_number && column.is_always_held) known.cells[column.place] = {just(real(tuple_[column.place]))};
  }
  return may_end(step_, known, frame_);
}

}  // namespace pipwise::detail::plan
