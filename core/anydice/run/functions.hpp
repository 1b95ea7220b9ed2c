#pragma once

#include <vector>

#include "anydice/run/builtins.hpp"
#include "anydice/syntax/tree.hpp"

namespace pipwise::detail::anydice {

struct Function {
  /// One of the two is set, if the function is defined.
  const Statement* definition = nullptr;
  const Builtin* builtin = nullptr;
  std::vector<ParameterType> types;
  /// The variables that a call may change, parameters included, and so must put back.
  std::vector<std::size_t> locals;
  /// Whether any call so far was worth caching, so that it pays to look.
  bool is_costly = false;
};

/// The functions of a program as they stand at one point of its run, by the index of their signature.
class Functions {
 public:
  Functions(const Program& program, Budget& budget);

  Function& operator[](std::size_t signature) { return functions_[signature]; }
  const Function& operator[](std::size_t signature) const { return functions_[signature]; }
  /// Replaces any earlier or built-in function with the same signature.
  void define(const Statement& definition);
  /// The signatures of all that can be called.
  std::vector<std::string> known() const;

  /// The caller's variables that a call may read, directly or through other functions, before it assigns them.
  /// Scope is dynamic and assignments end with the call, so these and the arguments decide the result.
  const std::vector<std::size_t>& inputs(std::size_t signature);
  /// Whether one run of a function may read what an earlier run of the same call assigned.
  bool carries_over(const Function& function);

 private:
  void find_inputs();

  const Program& program_;
  Budget& budget_;
  std::vector<Function> functions_;
  /// Empty when a definition has made them stale.
  std::vector<std::vector<std::size_t>> inputs_;
};

}  // namespace pipwise::detail::anydice
