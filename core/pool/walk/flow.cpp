// What each stage and fold does with the dice of one face. They may arrive in several lots, one for each source, so a
// stage passes on at once what it can, and holds the rest in a note until the face closes.
#include <algorithm>

#include "pool/walk/circuit.hpp"

namespace pipwise::detail {
namespace {

/// Takes up to `wanted` from `held`, and gives how many.
Outcome take(Outcome& held, Outcome wanted) {
  const Outcome taken = std::min(held, wanted);
  held -= taken;
  return taken;
}

/// The notes count the dice that wait for a partner: those of higher faces, and those of this one. They are positive
/// for the first pool and negative for the second. `side` is the sign of the dice that arrive.
/// Gives how many of the new pairs pass the test.
///
/// In `pairs(3d6 > 2d6)`, a 6 of the first pool waits as +1. A 4 of the second then takes it, and that pair passes.
Outcome pair_off(Outcome* notes, Outcome side, Outcome dice, const FaceTest& test) {
  Outcome passing = 0;
  for (const Outcome order : {-side, Outcome{0}}) {
    Outcome& waiting = notes[order == 0 ? 1 : 0];
    const Outcome paired = take(dice, std::max<Outcome>(-side * waiting, 0));
    waiting += side * paired;
    if (paired > 0 && test(order)) passing += paired;
  }
  // If the test treats a tie like a win for this side, its dice can wait among the higher ones, so more keys are equal.
  if (dice > 0) notes[test(0) == test(side) && notes[1] == 0 ? 0 : 1] += side * dice;
  return passing;
}

}  // namespace

void Circuit::foresee(Outcome face) {
  for (Asked& asked : asked_) {
    if (!asked.score || asked.score(face) != 0) asked.last_order = order_of(face);
  }
}

bool Circuit::is_steady_at(Outcome face) const {
  budget_.spend(real(asked_.size() * asked_.size() + nodes_.size()));
  // Between the stops of one face, its test or score tells which partial rolls there are.
  const bool has_one_source = sources_.size() == 1;
  const auto in_node = [&](const Node& node) { return has_one_source || node.stage.kind != Stage::Kind::only; };
  const auto in_fold = [&](const Asked& asked) {
    const auto wants_dice = [&](const Asked& any) {
      return (any.node == asked.node || any.node == sources_[0].node) && order_of(face) <= any.last_order;
    };
    return asked.fold != Fold::longest_run && (has_one_source || !asked.score) &&
           std::ranges::any_of(asked_, wants_dice);
  };
  return std::ranges::all_of(asked_, in_fold) && std::ranges::all_of(nodes_, in_node);
}

bool Circuit::only_adds_faces() const {
  const auto in_node = [](const Node& node) {
    return node.sources > 0 || node.stage.kind == Stage::Kind::keep || node.stage.kind == Stage::Kind::join;
  };
  const auto in_fold = [](const Asked& asked) { return asked.fold == Fold::sum && !asked.score; };
  return std::ranges::all_of(asked_, in_fold) && std::ranges::all_of(nodes_, in_node);
}

void Circuit::turn_to(Outcome face, Outcome run) {
  face_ = face;
  order_ = order_of(face);
  run_ = run;
  for (Node& node : nodes_) node.passes = node.stage.kind == Stage::Kind::only && node.stage.test(face);
  for (Asked& asked : asked_) asked.worth = asked.score ? asked.score(face) : face;
}

Outcome Circuit::room(Key state, std::size_t source) {
  std::ranges::fill(counts_, 0);
  for (const Asked& asked : asked_) {
    if (order_ <= asked.last_order) counts_[asked.node] = no_bound;
  }
  // From the answers back to the source, each node wants as many dice as its users do, and a keep no more than it has
  // still to pass and take.
  for (std::size_t at = nodes_.size(); at-- > sources_[source].node + 1;) {
    const Node& node = nodes_[at];
    Outcome wanted = node.is_guessed ? no_bound : counts_[at];
    if (wanted == 0 || node.sources > 0) continue;
    if (node.stage.kind == Stage::Kind::keep) {
      const Outcome to_take = state[node.first_note + 1];
      wanted = std::min(state[node.first_note] + (to_take < 0 ? wanted : std::min(to_take, wanted)), no_bound);
    } else if (node.stage.kind != Stage::Kind::join) {
      wanted = no_bound;
    }
    for (const std::size_t input : node.inputs) counts_[input] = std::max(counts_[input], wanted);
  }
  return counts_[sources_[source].node];
}

Outcome Circuit::taken(Key state, std::size_t source) const {
  Outcome cards = 0;
  for (const std::size_t hand : node_of(source).inputs) cards += state[nodes_[hand].first_note];
  return cards;
}

/// The dice that a stage gives for one lot, from those that its inputs gave in `counts_`. Its notes are:
///
///     keep      the dice still to skip, then those still to take, or -1 for all the rest
///     unique    1 if a die has shown this face
///     matched   the dice that have shown this face
///     without   those of the first input, less those of the second
///     among     twice those of the first input, and 1 more if the second has any
///     pairs     see `pair_off`
Outcome Circuit::output_of(const Node& node, Outcome* notes, bool closes) const {
  const auto input = [&](std::size_t at) { return counts_[node.inputs[at]]; };
  Outcome dice = node.inputs.empty() ? 0 : input(0);
  switch (node.stage.kind) {
    case Stage::Kind::keep:
      dice -= take(notes[0], dice);
      return notes[1] < 0 ? dice : take(notes[1], dice);
    case Stage::Kind::only:
      return node.passes ? dice : 0;
    case Stage::Kind::unique:
      notes[0] |= dice > 0 ? 1 : 0;
      return closes ? std::exchange(notes[0], 0) : 0;
    case Stage::Kind::matched:
      notes[0] += dice;
      dice = closes ? std::exchange(notes[0], 0) : 0;
      return dice >= static_cast<Outcome>(node.stage.number) ? dice : 0;
    case Stage::Kind::among:
      notes[0] = (notes[0] | (input(1) > 0 ? 1 : 0)) + 2 * dice;
      dice = closes ? std::exchange(notes[0], 0) : 0;
      return dice % 2 == static_cast<Outcome>(node.stage.number) ? dice / 2 : 0;
    case Stage::Kind::without:
      notes[0] += dice - input(1);
      return closes ? std::max<Outcome>(std::exchange(notes[0], 0), 0) : 0;
    case Stage::Kind::less:
      return dice - input(1);
    case Stage::Kind::pairs:
      dice = pair_off(notes, 1, dice, node.stage.test);
      dice += pair_off(notes, -1, input(1), node.stage.test);
      if (closes) notes[0] += std::exchange(notes[1], 0);
      return dice;
    default:
      for (std::size_t at = 1; at < node.inputs.size(); ++at) dice += input(at);
      return dice;
  }
}

Outcome Circuit::dice_left(Key state) const {
  Outcome dice = 0;
  for (const Outcome left : state.first(sources_.size())) dice += left;
  return dice;
}

/// Ends the face for a fold other than a sum: the dice that showed it go into the answer so far.
void Circuit::close(const Asked& asked, State state) const {
  Outcome* notes = state.data() + asked.first_note;
  const Outcome showing = std::exchange(notes[1], 0);
  if (asked.fold == Fold::largest_set) notes[0] = std::max(notes[0], showing);
  if (asked.fold == Fold::roll && showing > 0) notes[0] = book_.extend(notes[0], face_, showing);
  if (asked.fold != Fold::longest_run) return;
  notes[2] = showing > 0 ? notes[2] + 1 : 0;
  notes[0] = std::max(notes[0], notes[2]);
  // Forgetting a run that can no longer become the longest lets more partial rolls merge.
  if (run_ == 0 || notes[2] + std::min(dice_left(state), run_) <= notes[0]) notes[2] = 0;
}

// The caller has already taken the dice from their source. A hand with later hands notes its cards of this face, which
// those can no longer draw.
bool Circuit::flow(State state, std::size_t source, Outcome count, bool closes) {
  for (std::size_t at = 0; at < nodes_.size(); ++at) {
    const Node& node = nodes_[at];
    Outcome* notes = state.data() + node.first_note;
    const Outcome dice = node.sources == 0 ? output_of(node, notes, closes) : at == sources_[source].node ? count : 0;
    counts_[at] = dice;
    if (node.has_later_hands) notes[0] = closes ? 0 : notes[0] + dice;
    if (!node.is_guessed) continue;
    const Outcome to_come = state[node.guess_note] -= dice;
    if (to_come < 0 || (closes && to_come > 0 && dice_left(state) == 0)) return false;
  }
  for (const Asked& asked : asked_) {
    Outcome* notes = state.data() + asked.first_note;
    const Outcome dice = counts_[asked.node];
    if (asked.fold == Fold::sum) {
      if (dice != 0) notes[0] = checked(notes[0] + checked_product(dice, asked.worth));
      continue;
    }
    notes[1] = asked.fold == Fold::longest_run ? std::min<Outcome>(notes[1] + dice, 1) : notes[1] + dice;
    if (closes) close(asked, state);
  }
  return true;
}

Outcome Circuit::answers(Key state, Outcome sum) {
  answers_.clear();
  for (const Asked& asked : asked_) answers_.push_back(state[asked.first_note]);
  if (sum != 0) answers_.back() += sum;
  return book_.number_of(answers_);
}

}  // namespace pipwise::detail
