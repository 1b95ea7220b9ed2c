// Ranges that do not hold what they seem to: `d{1-6}`, and the 20 of `{10..: d8, 20: 2d8}`.
#include <algorithm>

#include "messages/en/traps.hpp"
#include "notation/check/traps/spelling.hpp"

namespace pipwise::detail::notation::traps {
namespace {

/// Whole numbers, as runs from a first to a last that do not touch. For fractions they are doubled, so that each odd
/// one stands for all that lies between two.
class Runs {
 public:
  Runs() = default;
  /// Those that pass the tests whose numbers are written.
  Runs(const std::vector<Test>& tests, Outcome scale) : is_all_(!tests.empty()) {
    constexpr Outcome far = Outcome{1} << 60;
    for (const Test& test : tests) {
      const std::optional<Outcome> value = signed_literal(*test.value);
      const std::optional<Outcome> last = test.last ? signed_literal(*test.last) : far;
      is_all_ = is_all_ && value && last;
      if (!value || !last) continue;
      const Outcome at = *value * scale;
      if (holds(test.relation, -1)) add(-far * scale, at - 1);
      if (holds(test.relation, 0)) add(at, at);
      if (holds(test.relation, 1) && *value < *last) add(at + 1, *last * scale);
    }
  }

  void add(const Runs& more) {
    for (const auto& [first, last] : more.runs_) add(first, last);
  }

  /// Whether all that passes the other's tests is among these.
  bool covers(const Runs& other) const {
    return other.is_all_ && std::ranges::all_of(other.runs_, [&](const auto& run) {
             const auto next = runs_.upper_bound(run.first);
             return next != runs_.begin() && std::prev(next)->second >= run.second;
           });
  }

  bool meets(const Runs& other) const {
    return std::ranges::any_of(other.runs_, [&](const auto& run) {
      const auto next = runs_.upper_bound(run.second);
      return next != runs_.begin() && std::prev(next)->second >= run.first;
    });
  }

 private:
  void add(Outcome first, Outcome last) {
    for (auto next = runs_.upper_bound(last + 1); next != runs_.begin() && std::prev(next)->second >= first - 1;) {
      first = std::min(first, std::prev(next)->first);
      last = std::max(last, std::prev(next)->second);
      runs_.erase(std::prev(next));
    }
    runs_[first] = last;
  }

  std::map<Outcome, Outcome> runs_;
  bool is_all_ = false;
};

/// Only so many are moved, since each looks through all before it.
constexpr std::size_t most_moved = 100;

}  // namespace

std::optional<Outcome> signed_literal(const Node& node) {
  if (!node.as<Negation>()) return node.literal();
  const std::optional<Outcome> value = node.as<Negation>()->operand->literal();
  return value ? std::optional(-*value) : std::nullopt;
}

void check_bands(const Whole& whole, const Lookup& lookup, bool is_whole) {
  std::vector<Span> spans;
  std::vector<Runs> bands;
  std::vector<std::size_t> order;
  std::vector<Edit> removals;
  Runs earlier;
  Span first_dead;
  for (const auto& [tests, value] : lookup.bands) {
    if (tests.empty()) break;
    const std::size_t at = spans.size();
    spans.push_back({tests[0].relation_span.start, value->span.end});
    const Runs& band = bands.emplace_back(tests, is_whole ? 1 : 2);
    auto place = order.end();
    if (at > 0 && earlier.covers(band)) {
      if (removals.empty()) first_dead = spans[at];
      removals.push_back({{spans[at - 1].end, spans[at].end}, ""});
      const auto is_wider = [&](std::size_t other) { return band.meets(bands[other]) && !band.covers(bands[other]); };
      if (removals.size() <= most_moved) place = std::ranges::find_if(order, is_wider);
    }
    order.insert(place, at);
    earlier.add(band);
  }
  if (removals.empty()) return;
  std::vector<Edit> moves;
  for (const std::size_t band : order) moves.push_back({spans[moves.size()], whole.text(spans[band])});
  whole.refuse(dead_band, first_dead, dead_band_hint, {whole.joined(moves), whole.joined(removals)});
}

void check_ranges(const Whole& whole, const std::vector<Range>& ranges) {
  std::vector<const Node*> members;
  for (const Range& range : ranges) {
    if (!range.last) members.push_back(range.first.get());
  }
  check_dashes(whole, members);
}

void check_dashes(const Whole& whole, const std::vector<const Node*>& members) {
  std::vector<Edit> dotted;
  std::vector<Edit> subtracted;
  for (const Node* member : members) {
    const auto* chain = member->as<Chain>();
    if (!chain || chain->links.size() > 1 || chain->links[0].operation != Operator::subtract) continue;
    const Node& end = *chain->links[0].operand;
    const std::optional<Outcome> first = signed_literal(*chain->first);
    if (!first || !end.literal() || *first >= *end.literal()) continue;
    dotted.push_back({{chain->first->span.end, end.span.start}, ".."});
    subtracted.push_back({member->span, std::to_string(*first - *end.literal())});
  }
  if (!dotted.empty())
    whole.refuse(dash_as_range, subtracted[0].span, dash_as_range_hint,
                 {whole.joined(dotted), whole.joined(subtracted)});
}

}  // namespace pipwise::detail::notation::traps
