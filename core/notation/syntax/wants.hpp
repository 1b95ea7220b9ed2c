/// What the place of a formula asks of it. check/uses.cpp and check/needs.cpp note these in the tree.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace pipwise::detail::notation {

/// What is wanted of a formula, or of a name by any of its uses.
enum class Wanted {
  total,
  /// Whatever is wanted of the definition that it stands in.
  as_result,
  dice,
};

/// What a number is for, which says how exact its arithmetic is. Each asks for more than those before it.
enum class Need : std::uint8_t {
  /// It is only shown.
  answer,
  total,
  /// A total too, but a written quotient is exact.
  factor,
  /// The bracket of `10d(…)`, which may also hold a chance.
  sides,
  /// What a name inside a chance holds: exact, but for quotients of whole numbers.
  part,
  /// Written inside a chance.
  inside,
  chance,
};

/// Of the value of a name that has this need.
inline Need behind_name(Need need) { return need == Need::inside ? Need::part : need; }
inline std::size_t index_of(Need need) { return static_cast<std::size_t>(need); }

/// One for each need of the definition or line that it stands in.
template <class Each>
using ByNeed = std::array<Each, static_cast<std::size_t>(Need::chance) + 1>;
using Needs = ByNeed<Need>;

/// What the uses of a name ask of it.
struct Demand {
  Need need = Need::answer;
  bool is_tested = false;
  bool in_total = false;
  /// In a chance, a weight, a number of tries or `exact( )`.
  bool as_number = false;
  /// In the arithmetic of a total.
  bool is_operand = false;

  bool operator==(const Demand&) const = default;
};
using Demands = ByNeed<Demand>;

/// `floor`, `ceil` and `round` keep the fractions that are written in them, but not in the pools or rounds there.
/// `exact` and a percentage also take the chances that names bring for numbers.
enum class Keeps : std::uint8_t { nothing, fractions, everything };

}  // namespace pipwise::detail::notation
