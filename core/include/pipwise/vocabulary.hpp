/// Places in a source text, changes to it, and the kinds of mistake in it.
#pragma once

#include <cstddef>
#include <string>

namespace pipwise {

/// Offsets into the source in UTF-16 code units, as editors and JavaScript count them; `end` is exclusive.
struct Span {
  std::size_t start = 0;
  std::size_t end = 0;

  bool operator==(const Span&) const = default;
};

/// A change to the source that a message offers.
struct Edit {
  Span span;
  /// In UTF-8.
  std::string replacement;
  /// The roll that it leads to, in plain words. Empty where that is not known.
  std::string reading = {};

  bool operator==(const Edit&) const = default;
};

/// Whose notation a text is written in.
enum class Dialect { pipwise, roll20, foundry, avrae, seal, bcdice };

/// The language of messages and readings.
enum class Locale { en, zh };

enum class ErrorKind { syntax, value, ambiguous, limit };

}  // namespace pipwise
