#include "chain/graph.hpp"

#include <algorithm>
#include <bit>

#include "messages/en/values.hpp"

namespace pipwise::detail::chain {
namespace {

constexpr double node_cost = 160;
constexpr double target_cost = 5;
/// With room for its vector to double, and for what solving adds.
constexpr double bytes_of_node = 2 * sizeof(Node) + 28;

}  // namespace

Graph::Graph(Moves& moves, const Table& start, Budget& budget)
    : moves(moves), rules(moves.rules), budget(budget), start(start) {
  for (const Shape& shape : rules.stages) pages_.push_back({KeyIndex(shape.kept + 1)});
  const std::size_t last = pages_.size() - 1;
  const Shape& shape = rules.stages[last];
  budget.spend(2 * node_cost * real(start.size()));
  for (const Outcome row : start.outcomes()) {
    const Outcome* const cells = rules.first(row);
    const Edge edge{0, place_of(moves.made(last).index_of({cells + shape.kept, shape.made})), 0};
    starts.push_back({0, moves.number_of_gain(cells[shape.kept + shape.made])});
    find_targets(last, cells, &edge, 1, &starts.back().node);
  }
}

Cells Graph::cells_of(Place node) const {
  const Node& own = nodes[node];
  const std::size_t before = (own.stage == 0 ? pages_.size() : own.stage) - 1;
  return {pages_[before].keys[own.page].subspan(1), moves.made(before)[own.made]};
}

Weight Graph::total_of(const Node& node) const {
  Limbs total(moves.weight(node.move.first).size());
  for (Place edge = 0; edge < node.move.size; ++edge) add(total, moves.weight(node.move.first + edge));
  return to_weight(total);
}

void Graph::find_targets(std::size_t stage, const Outcome* kept, const Edge* edge, Place count, Place* target) {
  KeyIndex& keys = pages_[stage].keys;
  std::vector<Page>& pages = pages_[stage].pages;
  const auto next = static_cast<std::uint16_t>(stage + 1 == pages_.size() ? 0 : stage + 1);
  key_.resize(rules.stages[stage].kept + 1);
  for (std::size_t at = 1; at < key_.size(); ++at) key_[at] = kept[at - 1];
  for (const Edge* const end = edge + count; edge != end;) {
    const Place lowest = edge->made / page_size * page_size;
    key_[0] = lowest;
    const Place number = place_of(keys.index_of(key_));
    if (number == pages.size()) pages.emplace_back();
    Page& page = pages[number];
    if (page.size <= edge->made - lowest) {
      const Page old = page;
      page = {place_of(slots_.size()), std::bit_ceil(std::min(place_of(moves.made(stage).size()), page_size))};
      slots_.resize(page.first + page.size);
      for (Place at = 0; at < old.size; ++at) slots_[page.first + at] = slots_[old.first + at];
      bytes_ += 2 * real(4 * page.size + 24 + 8 * key_.size());
    }
    Place* const slots = slots_.data() + page.first;
    for (const Place size = page.size; edge != end && edge->made - lowest < size; ++edge) {
      Place& slot = slots[edge->made - lowest];
      if (slot == 0) {
        nodes.push_back({number, edge->made, next});
        slot = place_of(nodes.size());
      }
      *target++ = slot - 1;
    }
  }
}

Place* Graph::room_for(Place count) {
  if (room_ < count) {
    room_ = count + std::min<std::size_t>(static_cast<std::size_t>(edges) + 64, 1 << 18);
    targets_.emplace_back(new Place[room_]);
    bytes_ += real(room_ * sizeof(Place));
  }
  room_ -= count;
  return targets_.back().get() + room_;
}

void Graph::expand(Place node) {
  const std::size_t stage = nodes[node].stage;
  const Shape& shape = rules.stages[stage];
  const Outcome* const cells = rules.enter(stage, cells_of(node));
  const Move move = moves.move_for(stage, {cells + shape.kept, shape.key});
  budget.spend(node_cost + target_cost * move.size);
  Place* const targets = room_for(move.size);
  find_targets(stage, cells, moves.edges() + move.first, move.size, targets);
  Node& own = nodes[node];
  own.kind = Node::Kind::moves;
  own.move = move;
  own.targets = targets;
  edges += move.size;
  if (stage == 0) ++states_;
  if (!limits::states.allows(real(nodes.size()))) refuse_size(states_limit);
  if (bytes_ + moves.bytes + bytes_of_node * real(nodes.size()) > limits::bytes_of_states) refuse_size(states_memory);
}

// Play may get to a number out of range so seldom that it does not count, so that is not yet a failure.
void Graph::follow(Place node, bool moves_on) {
  using enum Node::Kind;
  try {
    Node& own = nodes[node];
    if (own.kind == found) own.kind = own.stage == 0 && rules.stops(cells_of(node)) ? stops : going;
    if (own.kind == going && moves_on) expand(node);
  } catch (const Failure& failure) {
    if (failure.limit != limits::outcome.name) throw;
    nodes[node].kind = blocked;
    if (!blockage) blockage = failure;
  }
}

bool Graph::explore(double enough) {
  bool is_whole = true;
  for (Place node = explored_; node < nodes.size(); ++node) {
    follow(node, nodes[node].stage > 0 || size() < enough);
    is_whole = is_whole && nodes[node].kind != Node::Kind::going;
    if (is_whole) explored_ = node + 1;
  }
  return is_whole;
}

Accuracy Graph::accuracy(double stages) const { return start.accuracy() + moves.accuracy.scaled(stages, 0); }

void Graph::refuse_trap(Place node) const {
  const Text state = rules.describe(cells_of(node));
  Failure failure{ErrorKind::value, state.empty() ? Text(never_ends) : say(trapped, {state}), {}, trapped_hint};
  // The way out may be a roll that was not followed far enough.
  failure.may_be_shallow = moves.accuracy.unfinished > 0;
  throw Failure(failure);
}

void Graph::refuse_size(Phrase message) const {
  Place last = place_of(nodes.size()) - 1;
  while (nodes[last].stage > 0) --last;
  Failure failure = limits::states.failure();
  const Text state = rules.describe(cells_of(last));
  failure.message = say(message, {with_thousands(std::min<std::uint64_t>(nodes.size(), limits::states.most))});
  if (rules.is_forever) failure.hint = states_without_end_hint;
  if (!state.empty()) failure.message = say(gone_as_far, {failure.message, state});
  throw Failure(failure);
}

}  // namespace pipwise::detail::chain
