#include "plan/flat/machine.hpp"

#include "messages/en/values.hpp"

namespace pipwise::detail::plan::flat {
namespace {

[[gnu::always_inline]] inline bool stands(unsigned orders, Outcome left, Outcome right) {
  return (orders >> ((left >= right ? 1 : 0) + (left > right ? 1 : 0)) & 1) != 0;
}

/// See `operate_whole`. A short division takes a fraction of the time of a long one.
[[gnu::always_inline]] inline Outcome operated(Operator operation, Outcome left, Outcome right) {
  if (!divides(operation) || (left | right) >> 32 != 0 || right == 0) return operate_whole(operation, left, right);
  const Outcome quotient = static_cast<std::uint32_t>(left) / static_cast<std::uint32_t>(right);
  return operation == Operator::remainder ? left - quotient * right : quotient;
}

/// The place of the first test that the value passes, or -1.
Outcome band_of(const Match& match, Outcome value, const Outcome* numbers) {
  const auto holds_for = [&](Relation relation, std::size_t at) {
    return holds(relation, sign_of(value - numbers[at]));
  };
  std::size_t number = 0;
  for (const Test& test : match.tests) {
    if (test.empty() || passes(test, number, holds_for)) return &test - match.tests.data();
  }
  return -1;
}

}  // namespace

void Registers::copy(Register to, const Registers& from, Register source) {
  words[to] = from.words[source];
  // In WebAssembly, the library's copy takes longer to start than this does for a few dice.
  hands[to].resize(from.hands[source].size());
  Rows::Like* next = hands[to].data();
  for (const auto& [kind, face, count] : from.hands[source]) *next++ = {kind, face, count};
}

// The key is most often the one that it was the last time.
[[gnu::always_inline]] inline Outcome Machine::answer_of(Lookup& lookup, Registers& own) {
  bool is_same = lookup.last_answer != no_number;
  Outcome* last = lookup.last_key.data();
  for (const Register part : lookup.key) is_same &= std::exchange(*last++, own.words[part]) == own.words[part];
  return is_same ? lookup.last_answer : work_out(lookup, own);
}

[[gnu::always_inline]] inline void Machine::put_answer(Outcome cell, const Lookup& lookup, Outcome* to) const {
  *to = cell;
  if (lookup.width == 0) return;
  for (const Outcome member : workspace_.rows.cells_of(cell, lookup.width)) *to++ = member;
}

void Machine::perform(const Op& op, Registers& own) {
  Outcome* const word = own.words.data();
  const Step& step = *op.step;
  switch (op.code) {
    case Code::match: {
      spend(op_cost * real(step.parts.size()));
      const Match& match = *step.as<Match>();
      const Outcome band = band_of(match, word[op.a], word + op.b);
      if (band < 0 && match.gives_place) {
        const std::string value = workspace_.arithmetic.text_of(word[op.a], step[Match::value].type);
        fail(ErrorKind::value, say(no_band, {value}), {}, no_band_hint);
      }
      word[op.to] = match.gives_place ? band : Outcome{band >= 0};
      return;
    }
    case Code::total:
    case Code::dice:
    case Code::blanks:
      return roll_dice(op, own);
    case Code::clear:
      own.emptied(op.to);
      return;
    case Code::append:
      check_size(real(own.hands[op.to].size() + own.hands[op.a].size()));
      make_room(real(own.hands[op.a].size()));
      for (const Rows::Like& dice : own.hands[op.a]) own.hands[op.to].push_back(dice);
      return;
    case Code::change:
      return change(op, own);
    case Code::meet:
      // A `Draw` leaves out the cards that are gone.
      return meet(step.as<Meet>() ? *step.as<Meet>() : Meet(), own.hands[op.a], own.hands[op.b], own.emptied(op.to));
    case Code::ask:
      word[op.to] = ask(op, own);
      return;
    case Code::draw:
      return draw(op, own);
    default:
      return perform_seldom(op, own);
  }
}

// One function, so that its place in the code and its registers stay in those of the processor.
// NOLINTNEXTLINE(readability-function-size)
bool Machine::run(Registers& first) {
  const std::size_t depth = depth_;
  Registers* own = &first;
  Op* ops = own->routine->ops.data();
  Op* op = ops;
  Outcome* word = own->words.data();
  unsigned unpaid = 0;
  const auto in_range = [&](Outcome number) __attribute__((always_inline)) {
    return number >= -largest_outcome && number <= largest_outcome ? number
                                                                   : operate_slowly(*op, word[op->a], word[op->b]);
  };
  try {
    for (Op* next = ops;; ++unpaid) {
      op = next++;
      switch (op->code) {
        case Code::copy:
          if (!own->hands[op->to].empty() || !own->hands[op->a].empty()) {
            unpaid += 4 + static_cast<unsigned>(own->hands[op->a].size() / 4);
            own->copy(op->to, *own, op->a);
          }
          [[fallthrough]];
        case Code::move:
          word[op->to] = word[op->a];
          break;
        case Code::add:
          word[op->to] = in_range(word[op->a] + word[op->b]);
          break;
        case Code::subtract:
          word[op->to] = in_range(word[op->a] - word[op->b]);
          break;
        case Code::least:
          word[op->to] = std::min(word[op->a], word[op->b]);
          break;
        case Code::most:
          word[op->to] = std::max(word[op->a], word[op->b]);
          break;
        case Code::operate:
          ++unpaid;
          word[op->to] = in_range(operated(static_cast<Operator>(op->detail), word[op->a], word[op->b]));
          break;
        case Code::compare:
          word[op->to] = stands(op->detail, word[op->a], word[op->b]) ? 1 : 0;
          break;
        case Code::jump_if:
          if (stands(op->detail, word[op->a], word[op->b])) next = ops + op->target;
          break;
        case Code::loop:
          if (unpaid > 1000) spend(op_cost * std::exchange(unpaid, 0));
          [[fallthrough]];
        case Code::jump:
          next = ops + op->target;
          break;
        case Code::look_up: {
          Lookup& lookup = *own->routine->lookups[op->a];
          put_answer(answer_of(lookup, *own), lookup, word + op->to);
          break;
        }
        case Code::roll:
        case Code::wait: {
          Lookup& lookup = *own->routine->lookups[op->a];
          const Outcome kind = answer_of(lookup, *own);
          if (kind <= 0) break;
          unpaid += 3;
          ++lookup.uses;
          if (op->code == Code::roll) put_answer(random_.roll(kind_at(kind).odds), lookup, word + op->to);
          if (op->code == Code::wait) word[op->to] = checked(word[op->to] + wait(kind, *op->step));
          next = ops + op->target;
          break;
        }
        case Code::chance:
          if (word[op->a] < 0 || word[op->a] > word[op->b] || word[op->b] == 0) break;
          word[op->to] = random_.below(word[op->b]) < word[op->a] ? 1 : 0;
          next = ops + op->target;
          break;
        case Code::deck:
          if (word[op->a] != word[op->b]) perform_seldom(*op, *own);
          break;
        case Code::each:
          start_each(*op, *own);
          word[op->b] = 0;
          if (own->hands[op->to].empty()) next = ops + op->target;
          if (!own->hands[op->to].empty()) word[op->b + 1] = own->hands[op->to][0].face;
          break;
        case Code::map:
          for (Rows::Like& dice : own->hands[op->to]) {
            word[op->a] = dice.face;
            dice.face = in_range(operated(static_cast<Operator>(op->detail), dice.face, word[op->b]));
          }
          break;
        case Code::put: {
          Hand& hand = own->hands[op->to];
          const auto at = static_cast<std::size_t>(word[op->b]++);
          hand[at].face = word[op->a];
          if (at + 1 == hand.size()) break;
          word[op->b + 1] = hand[at + 1].face;
          if (unpaid > 1000) spend(op_cost * std::exchange(unpaid, 0));
          next = ops + op->target;
          break;
        }
        case Code::settle:
          if (own == &first && nesting_ == 0) type_ = std::max(type_, static_cast<Type>(op->detail));
          break;
        case Code::call: {
          spend(op_cost * (std::exchange(unpaid, 0) + 8));
          own = &call(*op, *own);
          next = ops = own->routine->ops.data();
          word = own->words.data();
          break;
        }
        case Code::end:
        case Code::reject:
          if (own == &first) {
            spend(op_cost * (unpaid + 4));
            return op->code == Code::end;
          }
          --depth_;
          own->caller->copy(own->call->to, *own, 0);
          next = own->call + 1;
          own = own->caller;
          ops = own->routine->ops.data();
          word = own->words.data();
          break;
        default:
          perform(*op, *own);
      }
    }
  } catch (Failure& failure) {
    depth_ = depth;
    if (!failure.span) failure.span = op->step->span;
    throw;
  }
}

Registers& Machine::call(Op& op, Registers& caller) {
  const std::size_t arguments = op.step->parts.size();
  if (op.target == 0) op.target = routine_for(*op.step->as<Call>(), arguments) + 1;
  Registers& own = enter(*routines_[op.target - 1]);
  for (Register at = 0; at < arguments; ++at) {
    spend(op_cost + real(caller.hands[op.b + at].size()));
    own.copy(own.routine->arguments + at, caller, op.b + at);
  }
  own.caller = &caller;
  own.call = &op;
  return own;
}

}  // namespace pipwise::detail::plan::flat
