/// The ids of messages, and the two macros that the catalogues are written in. CONTRIBUTING.md says how to add one.
#pragma once

#include <string_view>

namespace pipwise::detail {

/// What each catalogue has for one id. `{0}` to `{9}` stand for arguments. `{0|one die|{0} dice}` gives its first form
/// where argument 0 is 1, and its second otherwise. Any other brace is text.
struct Wordings {
  const char* en;
  const char* zh;
};

/// The id of a sentence, or of a part of one.
struct Phrase {
  const Wordings* wordings;

  bool operator==(const Phrase&) const = default;
};

/// Whether a wording starts with an argument or a choice of forms.
constexpr bool opens_argument(std::string_view wording) {
  return wording.size() > 2 && wording[0] == '{' && wording[1] >= '0' && wording[1] <= '9' &&
         (wording[2] == '}' || wording[2] == '|');
}

/// A bit for each argument that a wording uses.
consteval unsigned arguments_of(std::string_view wording) {
  unsigned used = 0;
  for (; !wording.empty(); wording.remove_prefix(1)) used |= opens_argument(wording) ? 1U << (wording[1] - '0') : 0;
  return used;
}

}  // namespace pipwise::detail

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names to declare.

/// Declares an id, with its English. The core does not link until the id has its Chinese.
#define ENGLISH(id, wording)                     \
  namespace zh {                                 \
  extern const char id[];                        \
  }                                              \
  namespace wordings {                           \
  inline constexpr Wordings id{wording, zh::id}; \
  }                                              \
  inline constexpr Phrase id { &wordings::id }

#define CHINESE(id, wording)     \
  const char zh::id[] = wording; \
  static_assert(arguments_of(wording) == arguments_of(wordings::id.en), "The English has other arguments")

// NOLINTEND(bugprone-macro-parentheses)
