// Which words are names. A name from `let`, `for` or a parameter hides a definition, and either hides a word of the
// language.
#include "messages/en/syntax.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "notation/syntax/parser.hpp"
#include "notation/syntax/words.hpp"

namespace pipwise::detail::notation {

std::vector<std::string> Parser::names_in_scope() const {
  std::vector<std::string> names;
  for (const Declared& each : scope_) {
    if (!each.name.empty()) names.push_back(each.name);
  }
  for (const Definitions* some = &definitions_; some; some = some->outer) {
    for (const auto& [key, definition] : some->by_key) names.push_back(key);
    names.insert(names.end(), some->words.symbols.begin(), some->words.symbols.end());
  }
  return names;
}

const Parser::Declared* Parser::declared(std::u16string_view word) const {
  if (word.empty() || scope_.empty()) return nullptr;
  const auto found = std::ranges::find(scope_.rbegin(), scope_.rend(), to_utf8(word), &Declared::name);
  return found == scope_.rend() ? nullptr : &*found;
}

bool Parser::is_name(std::u16string_view word) const { return declared(word) || definitions_.find(to_utf8(word)); }

const Definition* Parser::definition_ahead() const {
  const std::u16string_view word = scanner_.identifier();
  if (word.empty() || declared(word)) return nullptr;
  const Definition* definition = definitions_.find(to_utf8(word));
  // `d(n)` is a die even where `d` is defined.
  const bool is_die = scanner_.sees_die() && std::u16string_view(u"({%").find(scanner_.peek(1)) != std::u16string::npos;
  return definition && is_die && definition->parameters.empty() ? nullptr : definition;
}

bool Parser::sees_joining_keyword(const Scanner& scanner) const {
  return sees_joining_word(scanner) && !is_name(scanner.identifier());
}

bool Parser::accept_keyword(std::string_view word) {
  return scanner_.sees_word(word) && !is_name(scanner_.identifier()) && accept_word(word);
}

bool Parser::sees_operand(const Scanner& scanner) const {
  if (is_letter(scanner.peek())) return !sees_joining_keyword(scanner);
  Scanner after = scanner;
  if (after.accept("[")) return is_digit(after.peek()) || after.sees("[");
  return is_digit(scanner.peek(scanner.sees(".") ? 1 : 0)) ||
         std::u16string_view(u"+-({\"").find(scanner.peek()) != std::u16string::npos;
}

bool Parser::sees_fresh() const {
  Scanner ahead = scanner_;
  return ahead.accept_word("fresh") && !ahead.touching() && !is_name(u"fresh") && is_name(ahead.identifier());
}

NodePtr Parser::name() {
  const std::size_t start = scanner_.position();
  if (sees_fresh()) {
    accept_word("fresh");
    const Definition* definition =
        declared(scanner_.identifier()) ? nullptr : definitions_.find(to_utf8(scanner_.identifier()));
    NodePtr named = definition ? use(*definition) : name();
    named->says_fresh = true;
    named->span = scanner_.since(start);
    return named;
  }
  const std::u16string_view word = scanner_.identifier();
  if (const Declared* known = declared(word)) {
    if (word == u"d" && scanner_.peek(1) == '{') {
      const Span span = scanner_.next_name();
      fail(ErrorKind::syntax, name_hides_die, span, name_hides_die_hint, {{{span.start, span.start}, "1"}});
    }
    take(known->is_counter || known->is_looked_up ? TokenKind::word : TokenKind::name, word.size());
    return node(start, Name{static_cast<std::size_t>(known - scope_.data()), known->is_pool, known->is_fresh, false,
                            known->is_looked_up, known->first_value});
  }
  const Definition* definition = definition_ahead();
  if (definition) return use(*definition);
  return sees_symbol() ? symbol(start, nullptr) : nullptr;
}

NodePtr Parser::use(const Definition& definition) {
  const std::size_t start = scanner_.position();
  take(TokenKind::name, scanner_.identifier().size());
  std::vector<const Definition*>& used = mentioned_.definitions;
  if (std::ranges::count(used, &definition) == 0) used.push_back(&definition);
  Use use{&definition, definition.reaches_dice || definitions_.are_unsettled, {}};
  Scanner after = scanner_;
  if (after.accept("(") && after.accept(")")) {
    scanner_ = after;
  } else if (scanner_.sees("(") && (scanner_.touching() || !definition.parameters.empty())) {
    use.arguments = arguments();
  }
  if (use.arguments.size() != definition.parameters.size())
    other_number_of_arguments(scanner_.source(), scanner_.since(start), definition, use.arguments);
  return node(start, std::move(use));
}

}  // namespace pipwise::detail::notation
