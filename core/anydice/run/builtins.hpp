#pragma once

#include <span>
#include <string_view>

#include "anydice/run/dice.hpp"

namespace pipwise::detail::anydice {

/// A function of AnyDice's library. Its arguments are converted, and its results mixed, as for any function.
struct Builtin {
  std::string_view signature;
  std::array<ParameterType, 4> types;
  Value (*run)(std::span<const Value> arguments, const Settings& settings, DiceMaker& maker);
  /// In plain words, with the first argument as `{0}` and the others as `{1}`.
  Phrase reading;
  /// For a function that makes a number of one or two plain arguments: that number. Only a `sequence_or_pool` has other
  /// than one member.
  Outcome (*on_members)(std::span<const Outcome> first, std::span<const Outcome> second) = nullptr;
  bool takes_hidden_rolls = false;
  bool sorts = false;
};

std::span<const Builtin> builtins();

}  // namespace pipwise::detail::anydice
