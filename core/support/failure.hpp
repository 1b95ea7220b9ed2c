#pragma once

#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "pipwise/vocabulary.hpp"
#include "support/text.hpp"

namespace pipwise::detail {

/// A `DiceError` on its way up: not yet in one locale, and perhaps not yet placed in the source.
class Failure : public std::exception {
 public:
  Failure(ErrorKind kind, Text message, std::optional<Span> span = {}, Text hint = {}, std::vector<Edit> fixes = {});
  Failure(const Failure& other);
  Failure& operator=(const Failure& other) = default;
  ~Failure() override;

  ErrorKind kind;
  Text message;
  std::optional<Span> span;
  Text hint;
  /// Each one, on its own, gives an alternative source.
  std::vector<Edit> fixes;
  /// The tools whose command the line is.
  std::vector<Dialect> dialects;
  std::string limit;
  /// Where the budget ran out, what the call would have spent by the end of the refused piece of work.
  double work_needed = 0;
  /// Whether it may come only from outcomes that were left out, so that a lower tolerance could mend it.
  bool may_be_shallow = false;
};

/// Overloads, since each of the many callers would have to make and destroy the default arguments.
[[noreturn]] void fail(ErrorKind kind, Text message, std::optional<Span> span = {});
[[noreturn]] void fail(ErrorKind kind, Text message, std::optional<Span> span, Text hint);
[[noreturn]] void fail(ErrorKind kind, Text message, std::optional<Span> span, Text hint, std::vector<Edit> fixes);

/// Runs `work`, and blames `span` for any failure that nothing inside it has been blamed for.
template <class Work>
decltype(auto) blame(Span span, const Work& work) {
  try {
    return work();
  } catch (Failure& failure) {
    if (!failure.span) failure.span = span;
    throw;
  }
}

}  // namespace pipwise::detail
