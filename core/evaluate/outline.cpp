#include "pipwise/outline.hpp"

#include <algorithm>

#include "anydice/syntax/lexer.hpp"
#include "evaluate/runs.hpp"
#include "notation/syntax/parser.hpp"
#include "notation/syntax/plain_sums.hpp"
#include "notation/syntax/program.hpp"

namespace pipwise {
namespace {

using namespace detail;

/// An editor asks again at each keystroke, and a longer formula would have tens of thousands of tokens.
constexpr std::size_t longest_with_tokens = 10'000;

/// The keys of many lines may each hold most of the text. Past this many bytes, such lines get none.
constexpr std::size_t most_key_bytes = 16 * limits::megabyte;

bool touches(Span focus, Span span) { return focus.start <= span.end && span.start <= focus.end; }

/// Nothing for a program whose comment or string is never closed.
std::vector<Token> numbers_of_program(const Source& source, Span focus) {
  std::vector<Token> numbers;
  try {
    for (const anydice::Token& token : anydice::tokenize(source)) {
      if (token.kind == anydice::TokenKind::number && touches(focus, token.span))
        numbers.push_back({TokenKind::number, token.span, token.text});
    }
  } catch (const Failure&) {
    return {};
  }
  return numbers;
}

/// An empty formula stands after the blanks that follow a name, and before any comment.
Span formula_of(const notation::Document& document, const notation::Line& line) {
  const Source& source = document.source();
  if (line.start < line.end) return source.span(line.start, line.end);
  const std::size_t after_name = document.code().find_last_not_of(' ', line.start - 1) + 1;
  const std::size_t place = std::min(source.folded().find_first_not_of(' ', after_name), source.folded().size());
  const std::size_t offset = source.span(place - 1, place).end;
  return {offset, offset};
}

/// Adds the line's tokens, and gives its sums.
std::vector<PlainSum> read_line(const notation::Program& program, std::size_t at, std::vector<Token>& tokens) {
  const notation::Line& line = program.lines()[at];
  const notation::Document& document = program.document();
  if (line.label) tokens.push_back({TokenKind::label, *line.label});
  if (line.end - line.start > longest_with_tokens) return {};
  const notation::Survey survey = notation::Parser(document, line, program.definitions())
                                      .survey(program.definition_at(at) ? head_of(document, line) : std::nullopt);
  for (Token token : survey.tokens) {
    if (token.kind == TokenKind::number) token.digits = to_utf8(Source(document.source().text(token.span)).folded());
    tokens.push_back(std::move(token));
  }
  // The tree leaves out notes, as in `2d6[fire]`.
  const bool has_note = std::ranges::count(survey.tokens, TokenKind::label, &Token::kind) > 0;
  return survey.statement && !has_note ? notation::plain_sums(*survey.statement) : std::vector<PlainSum>();
}

/// The key is the text of the line and of the definitions that it reaches, in their order.
void set_key(OutlineLine& outlined, const notation::Program& program, std::size_t line) {
  const Source& source = program.source();
  const notation::Statement statement = program.statement_at(line);
  const std::vector<const notation::Definition*> reached = program.definitions().reached_from(statement.mentioned);
  if (std::ranges::any_of(reached, &notation::Definition::is_broken)) return;
  for (const notation::Definition* definition : reached) outlined.uses.push_back(definition->line);
  std::vector<std::size_t> lines = outlined.uses;
  lines.insert(std::ranges::lower_bound(lines, line), line);
  for (const std::size_t each : lines)
    outlined.key += (outlined.key.empty() ? "" : "\n") + source.text(program.lines()[each].whole);
  // The line is right only as long as another makes these symbols.
  if (!statement.mentioned.fields.empty()) outlined.key += "\n#.";
  // A notice may offer a new name, which must not be one of these.
  for (const notation::Definition* hidden : statement.mentioned.hidden) outlined.key += "\n#" + hidden->key;
}

std::vector<OutlineDefinition> definitions_of(const notation::Program& program) {
  const Source& source = program.source();
  std::vector<OutlineDefinition> outlined;
  for (const notation::Definition& definition : program.definitions().all) {
    if (program.definitions().find(definition.key) != &definition) continue;
    outlined.push_back({source.text(definition.name), {}, definition.line, definition.control, definition.setting});
    for (const notation::Parameter& parameter : definition.parameters)
      outlined.back().parameters.push_back(source.text(parameter.name));
  }
  return outlined;
}

Outline outline_of_notation(const Source& source, std::optional<Span> focus) {
  const notation::Program program(source);
  const notation::Document& document = program.document();
  Outline parts{Language::notation, {}, {}, definitions_of(program)};
  std::size_t key_bytes = 0;
  for (std::size_t at = 0; at < program.lines().size(); ++at) {
    const notation::Line& line = program.lines()[at];
    if (focus && !touches(*focus, line.whole)) continue;
    parts.lines.push_back({line.whole, formula_of(document, line), {}, {}});
    OutlineLine& outlined = parts.lines.back();
    try {
      if (program.definitions().all.empty() && program.definitions().words.fields.empty()) {
        if (!program.names_a_die(at)) outlined.key = source.text(line.whole);
      } else if (!program.definition_at(at) && key_bytes < most_key_bytes) {
        set_key(outlined, program, at);
      }
    } catch (const Failure&) {
      outlined.key.clear();
    }
    key_bytes += outlined.key.size();
    if (!focus) continue;
    outlined.sums = read_line(program, at, parts.tokens);
    // So that the line's comments are in focus too.
    focus = Span{std::min(focus->start, line.whole.start), std::max(focus->end, line.whole.end)};
  }
  for (const Span comment : document.comments()) {
    if (focus && touches(*focus, comment)) parts.tokens.push_back({TokenKind::comment, comment});
  }
  notation::sort_tokens(parts.tokens);
  return parts;
}

}  // namespace

Outline outline(std::string_view text, std::optional<Span> focus, const Options& options) {
  const Source source = Source::within_reach(text);
  if (!limits::source.allows(real(source.size()))) return {options.language.value_or(Language::notation), {}, {}};
  if (options.dialect != Dialect::pipwise) return outline_of_dialect(source, focus, options);
  const Language language = options.language ? *options.language : recognise(source);
  if (language == Language::notation) return outline_of_notation(source, focus);
  return {language, {}, focus ? numbers_of_program(source, *focus) : std::vector<Token>()};
}

std::vector<FunctionHelp> functions(Locale locale) {
  std::vector<FunctionHelp> all;
  for (const notation::Builtin& function : notation::builtins())
    all.push_back({std::string(function.name), Text(function.help).in(locale), std::string(function.example)});
  return all;
}

}  // namespace pipwise
