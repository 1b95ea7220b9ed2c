// The operations on hands of dice, but for those that roll a die again.
#include <algorithm>
#include <array>
#include <bit>

#include "messages/en/values.hpp"
#include "plan/flat/machine.hpp"

namespace pipwise::detail::plan::flat {
namespace {

/// Gives the register after those of the test's numbers. A test with no clauses has no range.
Register read_test(const Test& test, Register number, const Registers& own, Ranges& ranges) {
  ranges.clear();
  for (const Clause& clause : test) {
    const Outcome last = clause.has_last ? own.words[number + 1] : largest_outcome;
    const auto add = [&](Outcome bound) {
      const bool takes_bound = holds(clause.relation, 0);
      const Outcome first = holds(clause.relation, -1) ? -largest_outcome : bound + (takes_bound ? 0 : 1);
      if (clause.relation == Relation::unequal) {
        ranges.push_back(first);
        ranges.push_back(bound - 1);
      }
      ranges.push_back(clause.relation == Relation::unequal ? bound + 1 : first);
      ranges.push_back(std::min(holds(clause.relation, 1) ? last : bound - (takes_bound ? 0 : 1), last));
    };
    for (const Rows::Like& among : own.hands[number]) add(among.face);
    if (!clause.is_among) add(own.words[number]);
    number += clause.has_last ? 2 : 1;
  }
  return number;
}

/// These two leave the dice of a face apart.
void sort_by_insertion(Hand& hand) {
  for (std::size_t sorted = 1; sorted < hand.size(); ++sorted) {
    const Rows::Like dice = hand[sorted];
    std::size_t at = sorted;
    for (; at > 0 && hand[at - 1].face > dice.face; --at) hand[at] = hand[at - 1];
    hand[at] = dice;
  }
}

void sort_by_bytes(Hand& hand, Outcome least, Outcome most, Hand& spare) {
  spare.resize(hand.size());
  for (int shift = 0; (most - least) >> shift != 0; shift += 8) {
    const auto byte_of = [&](const Rows::Like& dice) {
      return static_cast<std::uint8_t>((dice.face - least) >> shift);
    };
    std::array<std::uint32_t, 256> places{};
    for (const Rows::Like& dice : hand) ++places[byte_of(dice)];
    for (std::uint32_t before = 0; std::uint32_t& place : places) place = std::exchange(before, before + place);
    for (const Rows::Like& dice : hand) spare[places[byte_of(dice)]++] = dice;
    hand.swap(spare);
  }
}

}  // namespace

Outcome dice_in(const Hand& hand) {
  Outcome dice = 0;
  for (const Rows::Like& like : hand) dice = checked(dice + like.count);
  return dice;
}

// A face among unlike dice has no known kind in a table, so that no answer depends on the kind that it gets here.
void Machine::sort(Hand& hand) {
  constexpr std::size_t most_by_insertion = 24;
  Outcome least = largest_outcome;
  Outcome most = no_number;
  Outcome all = 0;
  bool is_sorted = true;
  for (const Rows::Like& dice : hand) {
    all = checked(all + dice.count);
    is_sorted &= dice.face > most;
    least = std::min(least, dice.face);
    most = std::max(most, dice.face);
  }
  const bool is_dense = is_sorted || most - least < std::ssize(slots_);
  spend(real(hand.size()) * (is_sorted ? 2 : is_dense ? die_cost : 4 * die_cost));
  if (is_sorted) return;
  Rows::Like* end = hand.data();
  if (is_dense) {
    // Each face has a slot, and a bit in a word that tells which slots are taken.
    std::uint64_t taken = 0;
    for (const auto& [kind, face, count] : hand) {
      Rows::Like& slot = slots_[static_cast<std::size_t>(face - least)];
      slot = {kind, face, slot.count + count};
      taken |= std::uint64_t{1} << (face - least);
    }
    for (; taken != 0; taken &= taken - 1) {
      Rows::Like& slot = slots_[static_cast<std::size_t>(std::countr_zero(taken))];
      *end++ = slot;
      slot.count = 0;
    }
  } else {
    hand.size() > most_by_insertion ? sort_by_bytes(hand, least, most, spare_) : sort_by_insertion(hand);
    end = hand.data() + 1;
    for (const Rows::Like& dice : std::span(hand).subspan(1)) {
      if (dice.face == end[-1].face) end[-1].count += dice.count;
      if (dice.face != end[-1].face) *end++ = dice;
    }
  }
  hand.resize(static_cast<std::size_t>(end - hand.data()));
}

void Machine::roll_dice(const Op& op, Registers& own) {
  const Outcome kind = own.words[op.b];
  const Outcome count = own.words[op.a];
  if (count < 0) number_of_dice(count, (*op.step)[Dice::count]);
  const Odds& odds = kind_at(kind).odds;
  // A copy stays in the processor.
  Random random = random_;
  if (op.code == Code::total) {
    spend(hand_cost + die_cost * real(count));
    Outcome total = 0;
    for (Outcome left = count; left > 0; --left) total = checked(total + random.roll(odds));
    own.words[op.to] = total;
  } else {
    make_room(real(count));
    for (Rows::Like& die : own.resized(op.to, count)) die = {kind, op.code == Code::dice ? random.roll(odds) : 0, 1};
  }
  random_ = random;
}

// New dice cannot be rolled again, but the blanks of a formula keep their kind.
void Machine::start_each(const Op& op, Registers& own) {
  if (op.to == op.a) return;
  const Hand& from = own.hands[op.a];
  const bool rolls = op.detail != 0;
  const Outcome size = rolls ? dice_in(from) : std::ssize(from);
  make_room(real(size));
  Rows::Like* next = own.resized(op.to, size).data();
  for (const auto& [kind, face, count] : from) {
    for (Outcome left = rolls ? count : 1; left > 0; --left) *next++ = {0, face, rolls ? 1 : count};
  }
}

void Machine::keep(const KeepDice& rule, Outcome number, const Step& step, Hand& from, Hand& to) {
  const Outcome dice = dice_in(from);
  if (rule.if_none_left && number >= dice) throw Failure(*rule.if_none_left->content);
  if (number < 0 && !rule.is_place) number_of_dice(number, step[Modify::amount]);
  const auto count = static_cast<std::uint64_t>(std::max<Outcome>(number, 0));
  const std::array<Keep, 2> rules{{{rule.keeps, rule.highest, count, rule.middle},
                                   {false, rule.highest, rule.is_place && count > 0 ? count - 1 : 0}}};
  const auto all = static_cast<std::uint64_t>(dice);
  const Window window = window_after(rules, all).mirrored(all);
  sort(from);
  Outcome below = 0;
  for (const auto& [kind, face, alike] : from) {
    const Outcome first = std::max(below, static_cast<Outcome>(window.first));
    const Outcome last = std::min(below += alike, static_cast<Outcome>(window.last));
    if (first < last) to.push_back({kind, face, last - first});
  }
}

void Machine::change(const Op& op, Registers& own) {
  const Step& step = *op.step;
  Hand& from = own.hands[op.a];
  Hand& to = own.emptied(op.to);
  const Outcome number = step.parts.size() > 1 ? own.words[op.b] : 0;
  make_room(real(from.size()));
  const auto read = [&](const Test& test, Register first) -> Ranges& {
    read_test(test, first, own, own.passing);
    spend(real(from.size()) * real(own.passing.size()));
    return own.passing;
  };
  if (const auto* rule = step.change<KeepDice>()) return keep(*rule, number, step, from, to);
  if (const auto* again = step.change<RollAgain>())
    return again->explodes ? explode(*again, read(again->test, op.b), from, to)
                           : reroll(*again, read(again->test, op.b), from, to);
  if (const auto* some = step.change<RerollSome>())
    return reroll_some(step, number, read(some->test, op.b + 1), from, to);
  if (const auto* advantage = step.change<Advantage>()) {
    if (step[Modify::pool].as<Each>() || step[Modify::pool].as<Draw>()) check_kind({});
    return keep({.highest = advantage->highest}, 1, step, from, to);
  }
  if (const auto* clamp = step.change<Clamp>()) {
    for (const auto& [kind, face, count] : from)
      to.push_back({kind, clamp->raises ? std::max(face, number) : std::min(face, number), count});
    return;
  }
  const Sift& sift = *step.change<Sift>();
  read(sift.test, op.b);
  if (sift.kind != Stage::Kind::only) sort(from);
  if (sift.kind == Stage::Kind::matched) number_of_dice(number, step[Modify::amount]);
  for (const auto& [kind, face, count] : from) {
    if (sift.kind == Stage::Kind::matched ? count >= number
                                          : sift.test.empty() || is_in(own.passing, face) != sift.denies)
      to.push_back({kind, face, sift.kind == Stage::Kind::unique ? 1 : count});
  }
}

void Machine::meet(const Meet& meet, Hand& first, Hand& second, Hand& to) {
  make_room(real(first.size() + second.size()));
  sort(first);
  sort(second);
  if (!meet.pairs) {
    auto other = second.begin();
    for (const auto& [kind, face, count] : first) {
      while (other != second.end() && other->face < face) ++other;
      const Outcome alike = other != second.end() && other->face == face ? other->count : 0;
      const Outcome left = !meet.among ? count - alike : (alike > 0) == *meet.among ? count : 0;
      if (left > 0) to.push_back({kind, face, left});
    }
    return;
  }
  // From the highest down. The counts are of the dice of each present face that have no partner yet.
  auto one = first.end();
  auto other = second.end();
  for (Outcome ones = 0, others = 0; (ones > 0 || one != first.begin()) && (others > 0 || other != second.begin());) {
    if (ones == 0) ones = (--one)->count;
    if (others == 0) others = (--other)->count;
    const Outcome pairs = std::min(ones, others);
    if (holds(*meet.pairs, sign_of(one->face - other->face))) to.push_back({0, one->face, pairs});
    ones -= pairs;
    others -= pairs;
  }
}

Outcome Machine::total_of(Hand& hand, Type type) {
  if (hand.size() == 1 && hand[0].count == 1) return hand[0].face;
  if (type != Type::number) return total_of_cells(hand, type);
  Outcome total = 0;
  for (const auto& [kind, face, count] : hand)
    total = checked(total + (count == 1 ? face : checked_product(face, count)));
  return total;
}

Outcome Machine::ask(const Op& op, Registers& own) {
  Hand& hand = own.hands[op.a];
  const auto* ask = op.step->as<Ask>();
  spend(hand_cost + die_cost / 2 * real(hand.size()));
  if (!ask || ask->is_total()) return total_of(hand, op.step->type);
  Outcome answer = 0;
  if (ask->fold == Fold::sum) {
    read_test(ask->fails, read_test(ask->passes, op.b, own, own.passing), own, own.failing);
    spend(real(hand.size()) * real(own.passing.size() + own.failing.size()));
    for (const auto& [kind, face, count] : hand) {
      const int worth = (ask->passes.empty() || is_in(own.passing, face) ? 1 : 0) - (is_in(own.failing, face) ? 1 : 0);
      answer = checked(answer + worth * count);
    }
    return answer;
  }
  sort(hand);
  Outcome run = 0;
  Outcome next = no_number;
  for (const auto& [kind, face, count] : hand) {
    run = std::exchange(next, face + 1) == face ? run + 1 : 1;
    answer = std::max(answer, ask->fold == Fold::largest_set ? count : run);
  }
  return answer;
}

// The cards are taken out of the deck itself and then put back, so that a large deck is not copied.
void Machine::draw(const Op& op, Registers& own) {
  const Outcome cards = own.words[op.a];
  Hand& deck = own.hands[op.b];
  Outcome left = op.detail != 0 ? own.words[op.b + 1] : dice_in(deck);
  if (cards < 0) number_of_dice(cards, (*op.step)[Draw::count]);
  if (cards > left) fail(ErrorKind::value, say(runs_out, {cards, left}), {}, runs_out_hint);
  const bool are_single = left == std::ssize(deck);
  make_room(2 * real(cards));
  spend(real(deck.size()) * ((op.detail != 0 ? 0 : 1) + (are_single ? 0 : real(cards))));
  Hand& to = own.resized(op.to, cards);
  for (Rows::Like& card : to) {
    Outcome place = random_.below(left--);
    std::size_t at = are_single ? static_cast<std::size_t>(place) : 0;
    for (; !are_single && place >= deck[at].count; ++at) place -= deck[at].count;
    // For now its kind tells where it came from.
    card = {static_cast<Outcome>(at), deck[at].face, 1};
    are_single ? deck[at].face = deck[static_cast<std::size_t>(left)].face : --deck[at].count;
  }
  for (std::size_t at = to.size(); at-- > 0;) {
    Rows::Like& place = deck[static_cast<std::size_t>(std::exchange(to[at].kind, 0))];
    are_single ? place.face = to[at].face : ++place.count;
  }
}

}  // namespace pipwise::detail::plan::flat
