/// Words for the reader, held as ids and arguments, so that no algorithm has to know which language is wanted.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "messages/phrase.hpp"
#include "pipwise/vocabulary.hpp"

namespace pipwise::detail {

class Text {
 public:
  Text() = default;
  Text(Phrase phrase);
  /// The same in every locale: something quoted from the source.
  Text(const std::string& literal);
  Text(std::int64_t number);
  Text(const Text& other);
  Text(Text&& other) noexcept;
  Text& operator=(const Text& other);
  Text& operator=(Text&& other) noexcept;
  ~Text();

  /// Puts it into words.
  std::string in(Locale locale) const;
  /// In bytes of English, so that a layout chosen by length is the same in every locale.
  std::size_t length() const { return in(Locale::en).size(); }
  /// The memory that it holds.
  std::size_t bytes() const { return parts_.size(); }
  bool empty() const { return parts_.empty(); }
  /// Whether it starts with this phrase, whatever the arguments.
  bool is(Phrase phrase) const;
  bool operator==(const Text& other) const = default;
  Text& operator+=(const Text& more);
  /// With a capital first letter, in the locales that have them.
  Text capitalized() const;

  friend Text say(Phrase phrase, std::initializer_list<Text> arguments);

 private:
  /// A tree, laid out flat so that a text is one allocation: see `Head`.
  std::string parts_;
};

Text say(Phrase phrase, std::initializer_list<Text> arguments);

Text join(std::span<const Text> items, Phrase separator);

/// "a, b and c".
Text list(std::span<const Text> items);

/// "a, b or c".
Text choices(std::span<const Text> items);

/// The form with `$0` to `$9` filled in: for formulas, which are the same in every locale.
std::string fill(std::string_view form, std::initializer_list<std::string_view> parts);

/// Takes the text up to the separator off, and the separator too.
std::string_view take_until(std::string_view& text, char separator);

/// "1,000,000".
Text with_thousands(std::uint64_t number);

}  // namespace pipwise::detail
