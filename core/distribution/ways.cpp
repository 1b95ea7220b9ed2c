// A depth-first search that places one die at a time, and tries only faces from which the total is still in range.
//
// It remembers how many rows lie under each partial roll that it has searched to the end. When the same partial roll
// turns up again, all of those rows are skipped in one step: that makes a late page cheap, and also prunes the dead
// ends that dice with gaps between their faces have. The stack is explicit because there may be thousands of dice.
#include "distribution/ways.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace pipwise::detail {
namespace {

constexpr double step_cost = 250;

/// About 64 MB of remembered partial rolls. Past that the search is only slower.
constexpr std::size_t most_remembered = 1'000'000;

/// One die's place in the roll. Amounts count from each die's lowest face, so that none is negative.
struct Place {
  const Table* die;
  /// The dice after this one in its group.
  Outcome like_after;
  /// The most that the later groups can add.
  Outcome reach_after;

  Outcome amount(std::size_t face) const { return die->outcome(face) - die->min(); }
};

std::vector<Place> places_of(const Sum& sum) {
  std::vector<Place> places;
  Outcome reach = sum.max() - sum.min();
  for (const auto& [die, count] : sum.terms()) {
    reach -= (die.max() - die.min()) * static_cast<Outcome>(count);
    for (auto left = static_cast<Outcome>(count); left-- > 0;) places.push_back({&die, left, reach});
  }
  return places;
}

class Search {
 public:
  Search(const Sum& sum, const Paging& page, Budget& budget) : places_(places_of(sum)), page_(page), budget_(budget) {}

  void run(Outcome needed, Ways& ways) {
    enter(0, needed);
    while (!stack_.empty() && !ways.more) {
      budget_.spend(step_cost);
      if (stack_.size() > places_.size()) {
        found(ways);
      } else if (!try_next_face()) {
        leave();
      }
    }
  }

 private:
  struct Frame {
    std::size_t lowest_face;
    Outcome needed;
    std::uint64_t passed_before;
    std::size_t next_face;
  };

  /// Starts on the next die, unless all the rows under this partial roll are known to lie before the page.
  void enter(std::size_t lowest_face, Outcome needed) {
    const std::size_t depth = stack_.size();
    if (depth == places_.size()) {
      if (needed == 0) stack_.push_back({0, 0, passed_, 0});
      return;
    }
    const auto known = rows_under_.find({depth, lowest_face, needed});
    if (known != rows_under_.end() && known->second <= page_.offset - std::min(passed_, page_.offset)) {
      passed_ += known->second;
      return;
    }
    const Place& place = places_[depth];
    const Outcome most_after = place.like_after * place.amount(place.die->size() - 1) + place.reach_after;
    const std::size_t first_in_range = place.die->row_from(place.die->min() + needed - most_after);
    stack_.push_back({lowest_face, needed, passed_, std::max(lowest_face, first_in_range)});
  }

  bool try_next_face() {
    Frame& frame = stack_.back();
    const Place& place = places_[stack_.size() - 1];
    if (frame.next_face == place.die->size()) return false;
    const std::size_t face = frame.next_face++;
    // Within a group of a combination the faces ascend, so each later die adds at least as much as this one.
    const bool ascending = !page_.ordered && place.like_after > 0;
    if (place.amount(face) * (ascending ? place.like_after + 1 : 1) > frame.needed) return false;
    enter(ascending ? face : 0, frame.needed - place.amount(face));
    return true;
  }

  void leave() {
    const Frame frame = stack_.back();
    stack_.pop_back();
    const std::uint64_t rows = passed_ - frame.passed_before;
    if ((rows == 0 || passed_ < page_.offset) && rows_under_.size() < most_remembered) {
      rows_under_[{stack_.size(), frame.lowest_face, frame.needed}] = rows;
    }
  }

  void found(Ways& ways) {
    stack_.pop_back();
    if (passed_++ < page_.offset) return;
    ways.more = ways.rows.size() == page_.limit;
    if (ways.more) return;
    limits::page.check(real(ways.rows.size() + 1) * real(places_.size()));
    ways.rows.push_back(current_way());
  }

  /// The count is the product of the faces' weights and, for a combination, of each group's multinomial.
  Way current_way() const {
    Way way;
    Limbs count{1};
    Limb in_group = 0;
    Limb alike = 0;
    for (std::size_t depth = 0; depth < places_.size(); ++depth) {
      const Place& place = places_[depth];
      const std::size_t face = stack_[depth].next_face - 1;
      const Outcome outcome = place.die->outcome(face);
      alike = in_group > 0 && way.faces.back() == outcome ? alike + 1 : 1;
      way.faces.push_back(outcome);
      count.resize(trimmed(count).size() + place.die->width() + 1);
      budget_.spend(real(count.size()) * real(place.die->width() + 2));
      multiply(count, place.die->weight(face));
      if (!page_.ordered) {
        multiply(count, in_group + 1);
        divide_exactly(count, alike);
      }
      in_group = place.like_after > 0 ? in_group + 1 : 0;
    }
    way.count = to_weight(count);
    return way;
  }

  std::vector<Place> places_;
  Paging page_;
  Budget& budget_;
  std::vector<Frame> stack_;
  /// The rows before the current one, skipped or listed.
  std::uint64_t passed_ = 0;
  std::map<std::tuple<std::size_t, std::size_t, Outcome>, std::uint64_t> rows_under_;
};

}  // namespace

Ways list_ways(const Sum& sum, Outcome total, const Paging& page, Budget& budget) {
  sum.check_exact();
  Ways ways;
  ways.bonus = sum.bonus();
  double dice = 0;
  for (const Term& term : sum.terms()) {
    limits::page.check(dice += real(term.count));
    ways.groups.push_back(static_cast<std::size_t>(term.count));
  }
  if (total >= sum.min() && total <= sum.max()) Search(sum, page, budget).run(total - sum.min(), ways);
  return ways;
}

}  // namespace pipwise::detail
