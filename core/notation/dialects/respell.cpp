// Finds how to write what a tool passed over so that it reads it, by trying the usual causes on its translator.
#include <algorithm>

#include "notation/dialects/reader.hpp"

namespace pipwise::detail::notation::dialects {
namespace {

constexpr int most_words = 6;
/// Each try translates the line again.
constexpr std::size_t longest_respelled = 200;

TranslatedLine translated_alone(const std::string& text, const Options& options) {
  Translation translation = translate(Source(text), options);
  return translation.lines.empty() ? TranslatedLine{} : std::move(translation.lines[0]);
}

/// The comment's first word in small letters, then also joined to the roll, then with no blank after it either.
std::vector<std::string> spellings(const std::string& text, Span comment) {
  const Source source(text);
  const std::string roll = source.text({0, comment.start});
  const std::string rest = source.text(comment);
  const std::size_t length = std::min(rest.find(' '), rest.size());
  std::string word = rest.substr(0, length);
  for (char& letter : word) letter = static_cast<char>(to_lower(static_cast<unsigned char>(letter)));
  std::vector<std::string> texts{roll + word + rest.substr(length)};
  // Joined to the roll, a number or a die would make another roll of it.
  if (is_digit(static_cast<char16_t>(word[word[0] == 'd' ? 1 : 0]))) return texts;
  const std::string joined = roll.substr(0, roll.find_last_not_of(' ') + 1) + word;
  texts.push_back(joined + rest.substr(length));
  texts.push_back(joined + rest.substr(std::min(rest.find_first_not_of(' ', length), rest.size())));
  return texts;
}

}  // namespace

std::optional<Edit> respelled(const Source& source, const TranslatedLine& line, const Options& options) {
  const std::string typed = source.text(line.whole);
  if (typed.size() > longest_respelled) return {};
  std::string text = typed;
  TranslatedLine reading = translated_alone(text, options);
  for (int words = 0; words < most_words && reading.passed_over; ++words) {
    for (std::string& other : spellings(text, *std::exchange(reading.passed_over, {}))) {
      TranslatedLine theirs = translated_alone(other, options);
      if (theirs.notation.empty() || theirs.notation == reading.notation || theirs.follows_other_bots) continue;
      text = std::move(other);
      reading = std::move(theirs);
      break;
    }
  }
  return text == typed ? std::nullopt : std::optional(Edit{line.whole, text});
}

}  // namespace pipwise::detail::notation::dialects
