// The faces of a die or a deck:
//
//     faces       "{" [ face { "," face } [","] ] "}"
//     face        range [ ":" sum ] | "else" ":" range
//
// A line break may stand for the comma after a weight. Only a die has an `else`.
#include "messages/en/rules.hpp"
#include "notation/syntax/parser.hpp"

namespace pipwise::detail::notation {

std::vector<Range> Parser::faces(DieKind kind) {
  const Span opened = open("{");
  std::vector<Range> list;
  bool has_rest = false;
  for (bool goes_on = true; goes_on && !scanner_.sees("}");) {
    const Span start = scanner_.next();
    const Range& added = list.emplace_back(face(kind != DieKind::deck));
    if (added.is_rest && std::exchange(has_rest, true)) fail(ErrorKind::syntax, two_rests, start, two_rests_hint);
    goes_on = scanner_.accept(",") || (added.repeats && scanner_.follows_break());
  }
  close(opened, "}");
  return list;
}

Range Parser::face(bool may_be_rest) {
  Scanner ahead = scanner_;
  const bool is_rest =
      may_be_rest && ahead.accept_word("else") && !ahead.sees(",") && !ahead.sees("}") && accept_keyword("else");
  if (is_rest) expect_word(":", R"(d{"gem": 2.5%, else: "nothing"})");
  const Scoped among_faces(is_among_faces_, true);
  Range face = range();
  face.is_rest = is_rest;
  is_among_faces_ = false;
  if (!is_rest && scanner_.accept(":")) face.repeats = chain(Level::sum);
  return face;
}

bool Parser::sees_next_entry() const {
  if (is_among_faces_ || !scanner_.follows_break() || scanner_.identifier().empty()) return false;
  Scanner after = scanner_;
  after.skip(scanner_.identifier().size());
  return after.sees(":");
}

bool Parser::sees_counted_symbol() const {
  return is_among_faces_ && !scanner_.touching() && sees_symbol(true) && !sees_modifier();
}

}  // namespace pipwise::detail::notation
