// Builds a circuit, and finds the partial rolls that a walk starts from.
#include "pool/walk/circuit.hpp"

#include <algorithm>

#include "distribution/tally.hpp"
#include "pool/measures.hpp"
#include "pool/split.hpp"

namespace pipwise::detail {
namespace {

using Kind = Stage::Kind;

bool is_certain(const Term& term) { return term.die.total() == 1; }

std::uint64_t whole_dice(double dice) { return static_cast<std::uint64_t>(std::min(dice, real(largest_outcome))); }

/// How many notes a node has, apart from that of a guess. flow.cpp says what they hold.
std::size_t notes_of(const Circuit::Node& node) {
  const Kind kind = node.stage.kind;
  if (kind == Kind::keep || kind == Kind::pairs) return 2;
  return node.has_later_hands || kind == Kind::unique || kind == Kind::matched || kind == Kind::without ||
                 kind == Kind::among
             ? 1
             : 0;
}

/// Sets the notes of a keep whose input has `before` dice, and gives its own number; either is -1 if it is not known.
///
/// An input of unknown size counts as endless, which is right since its rules then count from the near end. A window
/// that reaches the far end takes -1, all the rest, so that no count tells partial rolls apart.
Outcome start_keep(const Circuit::Node& node, Outcome before, bool descends, Outcome* notes) {
  const auto dice = static_cast<std::uint64_t>(before < 0 ? 2 * Circuit::no_bound : before);
  const Window kept = window_after(node.stage.rules, dice);
  const Window window = descends ? kept : kept.mirrored(dice);
  notes[0] = kept.size() == 0 ? 0 : static_cast<Outcome>(window.first);
  notes[1] = kept.size() > 0 && window.last == dice ? -1 : static_cast<Outcome>(kept.size());
  return before < 0 ? -1 : static_cast<Outcome>(kept.size());
}

}  // namespace

struct Circuit::Start {
  std::vector<Outcome> key;
  /// By node; negative where it is not known.
  std::vector<Outcome> sizes;
  const Callback<void(Key, const Weight&)>& visit;
};

Circuit::Circuit(std::span<const Question> questions, const Chooser& choose, AnswerBook& book, Budget& budget)
    : book_(book), budget_(budget) {
  for (const auto& [pool, fold, score] : questions) asked_.push_back({fold, score, node_for(pool, choose)});
  choose_direction();
  // The sources are numbered anew in the order of their nodes, which puts each hand after those drawn before it.
  std::vector<Source> hands = std::exchange(sources_, {});
  for (std::size_t at = 0; at < nodes_.size(); ++at) {
    nodes_[at].first_source = sources_.size();
    if (nodes_[at].stage.kind == Kind::dice) list_cases(at);
    if (nodes_[at].stage.kind == Kind::draw) sources_.push_back(*std::ranges::find(hands, at, &Source::node));
    nodes_[at].sources = sources_.size() - nodes_[at].first_source;
  }
  lay_out_notes();
  counts_.resize(nodes_.size());
}

/// Gives the node's place. Unless it comes with a `most_out`, it gets that of its first input, or for a join the sum
/// of them all, or for a keep what its rules leave of that.
std::size_t Circuit::add(Node node) {
  budget_.spend(pool_part_cost);
  for (const std::size_t input : node.inputs) {
    if (node.stage.kind == Kind::join ||
        (node.most_out == 0 && node.stage.kind != Kind::draw && input == node.inputs[0]))
      node.most_out += nodes_[input].most_out;
  }
  if (node.stage.kind == Kind::keep) {
    node.most_in = node.most_out;
    node.most_out = real(window_after(node.stage.rules, whole_dice(node.most_in)).size());
  }
  nodes_.push_back(std::move(node));
  return nodes_.size() - 1;
}

std::size_t Circuit::node_for(const Pool& pool, const Chooser& choose) {
  if (pool.is_plain()) return node_for_plain(pool);
  if (const auto* choice = pool.as<Pool::Choice>()) return node_for(choose(*choice), choose);
  if (const auto* staged = pool.as<Pool::Staged>()) return node_for(*staged, choose);
  if (const auto* replaced = pool.as<Pool::Replaced>()) {
    const std::optional<std::size_t> node = node_for(*replaced, choose);
    return node ? *node : node_for_plain(rolled_out(pool, budget_));
  }
  Node join{{Kind::join}};
  for (const Pool& part : pool.as<Pool::Join>()->parts) join.inputs.push_back(node_for(part, choose));
  return add(std::move(join));
}

std::size_t Circuit::node_for(const Pool::Staged& staged, const Chooser& choose) {
  const auto& [stage, inputs] = staged;
  if (stage.kind == Kind::rolled) {
    for (const auto& [pool, node] : shared_) {
      if (pool == &staged) return node;
    }
    const std::size_t node = node_for(inputs[0], choose);
    return shared_.emplace_back(&staged, node).second;
  }
  std::vector<std::size_t> nodes(inputs.size());
  // Where a tie counts as a loss, a pairing has less to remember if the second pool's dice come first; see `pair_off`.
  const bool second_first = stage.kind == Kind::pairs && stage.test(0) == stage.test(-1);
  for (std::size_t turn = stage.kind == Kind::draw ? 1 : 0; turn < inputs.size(); ++turn) {
    const std::size_t at = second_first ? 1 - turn : turn;
    nodes[at] = node_for(inputs[at], choose);
  }
  if (stage.kind == Kind::draw)
    return node_for_cards(fixed_dice(inputs[0]).value(), stage.number, {nodes.begin() + 1, nodes.end()});
  if (stage.rank) rank_ = stage.rank;
  return add({stage, std::move(nodes)});
}

/// Where all the dice that change give way to one kind of die, those are one more source. Else nothing. So
/// `reroll(4d6, 1)` is the join of the four dice less their lowest, and of as many new d6s as have left.
std::optional<std::size_t> Circuit::node_for(const Pool::Replaced& replaced, const Chooser& choose) {
  if (replaced.leaving.as<Pool::Staged>()->stage.rank) return {};
  const Die* fresh = nullptr;
  std::vector<Outcome> changing;
  for (std::size_t at = 0; at < replaced.faces.size(); ++at) {
    const Die* die = replaced.successors[at].as<Die>();
    if (die && die->shown.size() == 1 && die->shown.min() == replaced.faces[at]) continue;
    if (!die || (fresh && fresh->shown != die->shown)) return {};
    fresh = die;
    changing.push_back(replaced.faces[at]);
  }
  const std::size_t all = node_for(replaced.all, choose);
  if (!fresh) return all;
  std::size_t moved = node_for(replaced.leaving, choose);
  if (changing.size() < replaced.faces.size())
    moved = add(
        {{Kind::only, 0, [changing](Outcome face) { return std::ranges::binary_search(changing, face); }}, {moved}});
  const std::size_t staying = add({{Kind::less}, {all, moved}});
  const std::size_t joined = add({{Kind::join}, {staying, add({{Kind::dice}, {moved}, 0, 0, Pool(*fresh)})}});
  nodes_[joined].most_out = nodes_[all].most_out;
  return joined;
}

/// The dice whose faces are known go together, as a deck that is drawn whole.
std::size_t Circuit::node_for_plain(const Pool& pool) {
  const std::optional<std::vector<Term>> fixed = fixed_dice(pool);
  if (!fixed) return add({{Kind::dice}, {}, 0, most_dice(pool), pool});
  budget_.spend(pool_part_cost / 10 * real(fixed->size()));
  std::vector<Term> known;
  std::vector<Pool> rolled;
  for (const Term& term : *fixed) {
    if (is_certain(term)) known.push_back(term);
    if (!is_certain(term)) rolled.push_back(Pool(Die::of(term.die)).repeated(term.count));
  }
  Node join{{Kind::join}};
  if (!known.empty()) join.inputs.push_back(node_for_cards(known, size_of(known), {}));
  if (!rolled.empty())
    join.inputs.push_back(add({{Kind::dice}, {}, 0, real(size_of(*fixed) - size_of(known)), Pool::join(rolled)}));
  return join.inputs.size() == 1 ? join.inputs[0] : add(std::move(join));
}

std::size_t Circuit::node_for_cards(std::span<const Term> cards, std::uint64_t drawn, std::vector<std::size_t> hands) {
  Tally copies(3, budget_);
  for (const auto& [card, count] : cards) detail::add(copies[card.min()], to_limbs(count));
  for (const std::size_t hand : hands) nodes_[hand].has_later_hands = true;
  sources_.push_back({nodes_.size(), copies.finish(), static_cast<Outcome>(drawn)});
  return add({{Kind::draw, drawn}, std::move(hands), 0, real(drawn)});
}

// A node's size is needed by the new dice that replace it, and by a keep that counts from the middle or from the end
// that the walk reaches last. Going down, `lowest(only(4d10 <= 7))` must know how many dice pass, to skip all but one;
// going up, it takes the first. A node `is_sized` if the start of the walk settles how many dice it gives.
std::size_t Circuit::mark_guesses(bool descends) {
  std::vector<bool> is_sized;
  std::size_t guesses = 0;
  for (Node& node : nodes_) node.is_guessed = false;
  for (const Node& node : nodes_) {
    const Kind kind = node.stage.kind;
    const auto counts_from_the_far_end = [&](const Keep& rule) { return rule.middle || rule.highest != descends; };
    const bool needs_size = kind == Kind::dice || std::ranges::any_of(node.stage.rules, counts_from_the_far_end);
    if (needs_size && !node.inputs.empty() && !is_sized[node.inputs[0]]) {
      nodes_[node.inputs[0]].is_guessed = is_sized[node.inputs[0]] = true;
      ++guesses;
    }
    const bool follows = kind == Kind::keep || kind == Kind::join || kind == Kind::less;
    const auto has_size = [&](std::size_t input) -> bool { return is_sized[input]; };
    is_sized.push_back(kind == Kind::dice || kind == Kind::draw ||
                       (follows && std::ranges::all_of(node.inputs, has_size)));
  }
  return guesses;
}

/// Pairs go from the highest. Else the direction with fewer guesses wins, then the one that can stop sooner. From the
/// top, dice of several sizes soon become alike.
void Circuit::choose_direction() {
  std::uint64_t from_top = 0;
  std::uint64_t from_bottom = 0;
  bool has_pairs = false;
  for (const Node& node : nodes_) {
    has_pairs |= node.stage.kind == Kind::pairs;
    const Window window = window_after(node.stage.rules, whole_dice(node.most_in));
    if (window.size() == 0) continue;
    from_top = std::max(from_top, window.last);
    from_bottom = std::max(from_bottom, whole_dice(node.most_in) - window.first);
  }
  const std::size_t rising = mark_guesses(false);
  const std::size_t falling = mark_guesses(true);
  descends_ = has_pairs || (falling == rising ? from_top <= from_bottom : falling < rising);
  if (!descends_) mark_guesses(false);
}

/// Gives a `dice` node its sources and its cases. `{(d2)d6 + d8}` has a source of d6s and one of d8s, and two cases:
/// one die of each, or two and one.
void Circuit::list_cases(std::size_t at) {
  Node& node = nodes_[at];
  const auto add_case = [&](FixedPool fixed, const Weight& chance) {
    std::vector<Outcome> counts;
    for (const auto& [die, count] : fixed) {
      const auto first = sources_.begin() + static_cast<std::ptrdiff_t>(node.first_source);
      const auto place =
          static_cast<std::size_t>(std::ranges::find(first, sources_.end(), die, &Source::faces) - first);
      if (node.first_source + place == sources_.size()) sources_.push_back({at, die});
      counts.resize(std::max(counts.size(), place + 1));
      counts[place] += static_cast<Outcome>(count);
      Outcome& most = sources_[node.first_source + place].most;
      most = node.inputs.empty() ? std::max(most, counts[place]) : static_cast<Outcome>(whole_dice(node.most_out));
    }
    node.cases.emplace_back(chance, std::move(counts));
  };
  if (const auto fixed = fixed_dice(node.pool.value())) return add_case(*fixed, 1);
  // If only its highest few dice are looked at, or its lowest, far fewer cases differ.
  std::optional<Keep> focus;
  bool has_focus = std::ranges::count(asked_, at, &Asked::node) == 0;
  for (const Node& user : nodes_) {
    if (std::ranges::count(user.inputs, at) == 0) continue;
    const std::optional<Keep> own = focus_of(user.stage.rules);
    has_focus = has_focus && own && !rank_ && (!focus || focus->highest == own->highest);
    if (has_focus && (!focus || focus->count < own->count)) focus = own;
  }
  each_fixed_pool(node.pool.value(), has_focus ? focus : std::nullopt, add_case, budget_);
  if (node.cases.size() == 1) node.cases[0].first = 1;
}

void Circuit::lay_out_notes() {
  key_size_ = sources_.size();
  for (Node& node : nodes_) {
    node.first_note = key_size_;
    node.guess_note = key_size_ + notes_of(node);
    key_size_ = node.guess_note + (node.is_guessed ? 1 : 0);
  }
  for (Asked& asked : asked_) {
    asked.first_note = key_size_;
    key_size_ += asked.fold == Fold::sum ? 1 : asked.fold == Fold::longest_run ? 3 : 2;
  }
}

bool Circuit::are_alike(Outcome face, Outcome other) const {
  const auto in_node = [&](const Node& node) {
    const Kind kind = node.stage.kind;
    if (kind == Kind::only) return node.stage.test(face) == node.stage.test(other);
    return kind != Kind::unique && kind != Kind::matched && kind != Kind::without && kind != Kind::among &&
           kind != Kind::pairs;
  };
  const auto in_fold = [&](const Asked& asked) { return asked.score && asked.score(face) == asked.score(other); };
  return std::ranges::all_of(asked_, in_fold) && std::ranges::all_of(nodes_, in_node);
}

void Circuit::each_start(const Callback<void(Key, const Weight&)>& visit) const {
  Start start{std::vector<Outcome>(key_size_), std::vector<Outcome>(nodes_.size()), visit};
  start_from(0, start, 1);
}

/// Fills in the key from node `at` on, and visits it for each choice of cases and guesses. A guess that would give a
/// node too many dice, or fewer than none, is dropped. Recurses only where a node can start in several ways.
void Circuit::start_from(std::size_t at, Start& start, const Weight& chance) const {
  for (; at < nodes_.size(); ++at) {
    const Node& node = nodes_[at];
    const Kind kind = node.stage.kind;
    Outcome& size = start.sizes[at];
    size = kind == Kind::join ? 0 : -1;
    if (node.is_guessed) limits::pool.check(node.most_out);
    const auto is_unknown = [&](std::size_t input) { return start.sizes[input] < 0; };
    if (kind == Kind::dice && node.inputs.empty()) {
      for (const auto& [own_chance, counts] : node.cases) {
        size = 0;
        for (std::size_t source = 0; source < node.sources; ++source)
          size += start.key[node.first_source + source] = source < counts.size() ? counts[source] : 0;
        start_from(at + 1, start, chance * own_chance);
      }
      return;
    }
    if (node.sources > 0) {
      size = kind == Kind::draw ? sources_[node.first_source].most : start.sizes[node.inputs[0]];
      start.key[node.first_source] = size;
      if (size > sources_[node.first_source].most) return;
    } else if (kind == Kind::keep) {
      size = start_keep(node, start.sizes[node.inputs[0]], descends_, &start.key[node.first_note]);
    } else if (std::ranges::any_of(node.inputs, is_unknown)) {
      size = -1;
    } else if (kind == Kind::less) {
      size = start.sizes[node.inputs[0]] - start.sizes[node.inputs[1]];
      if (size < 0) return;
    } else if (kind == Kind::join) {
      for (const std::size_t input : node.inputs) size = checked(size + start.sizes[input]);
    }
    if (!node.is_guessed) continue;
    for (size = 0; real(size) <= node.most_out; ++size) {
      start.key[node.guess_note] = size;
      start_from(at + 1, start, chance);
    }
    return;
  }
  start.visit(start.key, chance);
}

}  // namespace pipwise::detail
