#include "anydice/syntax/parser.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "anydice/syntax/mistakes.hpp"
#include "messages/en/anydice.hpp"
#include "weights/numbers.hpp"

namespace pipwise::detail::anydice {
namespace {

struct Symbol {
  std::string_view text;
  Operator operation;
  /// Higher binds tighter.
  int level;
};

constexpr int prefix_level = 7;
constexpr std::array<Symbol, 20> symbols{{
    {"|", Operator::either, 0},
    {"&", Operator::both, 0},
    {"=", Operator::equal, 1},
    {"!=", Operator::unequal, 1},
    {"<>", Operator::unequal, 1},
    {"<", Operator::less, 1},
    {"<=", Operator::at_most, 1},
    {">", Operator::greater, 1},
    {">=", Operator::at_least, 1},
    {"+", Operator::add, 2},
    {"-", Operator::subtract, 2},
    {"*", Operator::multiply, 3},
    {"/", Operator::divide, 3},
    {"^", Operator::power, 4},
    {"@", Operator::position, 5},
    {"d", Operator::roll, 6},
    {"d", Operator::roll, prefix_level},
    {"-", Operator::negate, prefix_level},
    {"!", Operator::opposite, prefix_level},
    {"#", Operator::length, prefix_level},
}};

constexpr std::array<std::pair<std::string_view, ParameterType>, 4> type_letters{{{"?", ParameterType::any},
                                                                                  {"n", ParameterType::number},
                                                                                  {"s", ParameterType::sequence},
                                                                                  {"d", ParameterType::die}}};

class Parser {
 public:
  explicit Parser(const Source& source) : source_(source), tokens_(tokenize(source)) {}

  Program program() && {
    while (next().kind != TokenKind::end) program_.statements.push_back(statement());
    return std::move(program_);
  }

 private:
  const Token& next() const { return tokens_[at_]; }
  Cursor cursor() const { return {source_, tokens_, at_}; }
  bool sees(std::string_view text) const { return next().kind != TokenKind::string && next().text == text; }
  Span since(std::size_t start) const { return {tokens_[start].span.start, tokens_[at_ - 1].span.end}; }

  bool accept(std::string_view text) {
    if (!sees(text)) return false;
    ++at_;
    return true;
  }

  void expect(std::string_view text) {
    if (!accept(text)) expected(cursor(), text);
  }

  void close(std::size_t opener, std::string_view closer) {
    if (!accept(closer)) expected_closer(cursor(), tokens_[opener].span, closer);
  }

  void descend() { limits::nesting.check(real(depth_++), next().span); }

  static std::size_t number_of(const std::string& name, std::map<std::string, std::size_t>& numbers,
                               std::vector<std::string>& names) {
    const auto [entry, is_new] = numbers.emplace(name, names.size());
    if (is_new) names.push_back(name);
    return entry->second;
  }

  std::size_t variable() {
    if (next().kind != TokenKind::name) expected_variable(cursor());
    return number_of(tokens_[at_++].text, variables_, program_.variables);
  }

  std::size_t signature(const std::string& spaced) {
    return number_of(spaced.substr(spaced.empty() ? 0 : 1), signatures_, program_.signatures);
  }

  void string(Statement& statement) {
    if (next().kind != TokenKind::string) expected(cursor(), "\"…\"");
    statement.text = next().text;
    statement.text_span = tokens_[at_++].span;
  }

  Block block() {
    const std::size_t opener = at_;
    descend();
    expect("{");
    Block statements;
    while (!sees("}") && next().kind != TokenKind::end) {
      const bool has_ended = !statements.empty() && statements.back().action == Action::result;
      statements.push_back(statement());
      if (has_ended) fail(ErrorKind::syntax, never_reached, statements.back().span, never_reached_hint);
    }
    close(opener, "}");
    --depth_;
    return statements;
  }

  Statement statement() {
    const std::size_t start = at_;
    Statement statement;
    const bool misplaced = in_function_ ? sees("output") || sees("set") || sees("function") : sees("result");
    if (misplaced) misplaced_statement(cursor(), in_function_);
    if (next().kind == TokenKind::name && tokens_[at_ + 1].text == ":") {
      statement.index = variable();
      ++at_;
      statement.values.push_back(expression());
    } else if (accept("if")) {
      choice(statement);
    } else if (accept("loop")) {
      statement.action = Action::loop;
      statement.index = variable();
      expect("over");
      statement.values.push_back(expression());
      statement.blocks.push_back(block());
    } else if (accept("output")) {
      statement.action = Action::output;
      statement.values.push_back(expression());
      if (accept("named")) string(statement);
    } else if (accept("set")) {
      setting(statement);
    } else if (accept("function")) {
      definition(statement);
    } else if (accept("result")) {
      statement.action = Action::result;
      expect(":");
      statement.values.push_back(expression());
    } else {
      expected_statement(cursor(), in_function_);
    }
    statement.span = since(start);
    return statement;
  }

  void choice(Statement& statement) {
    statement.action = Action::choose;
    do {
      statement.values.push_back(expression());
      statement.blocks.push_back(block());
      if (!accept("else")) return;
    } while (accept("if"));
    statement.blocks.push_back(block());
  }

  void setting(Statement& statement) {
    statement.action = Action::set;
    string(statement);
    expect("to");
    if (next().kind == TokenKind::string) {
      statement.option = tokens_[at_++].text;
    } else {
      statement.values.push_back(expression());
    }
  }

  void definition(Statement& statement) {
    statement.action = Action::define;
    expect(":");
    std::string words;
    while (next().kind == TokenKind::word || next().kind == TokenKind::name) {
      if (next().kind == TokenKind::word) {
        words += " " + tokens_[at_++].text;
        continue;
      }
      words += " ?";
      Parameter& parameter = statement.parameters.emplace_back(Parameter{variable(), ParameterType::any});
      if (!accept(":")) continue;
      const auto type = std::ranges::find_if(type_letters, [&](const auto& letter) { return accept(letter.first); });
      if (type == type_letters.end()) fail(ErrorKind::syntax, type_missing, next().span, type_hint);
      parameter.type = type->second;
    }
    if (!sees("{") && next().kind != TokenKind::end) unexpected(cursor(), function_name_hint);
    statement.index = signature(words);
    in_function_ = true;
    statement.blocks.push_back(block());
    in_function_ = false;
  }

  const Symbol* operator_here(bool is_prefix) const {
    if (next().kind != TokenKind::symbol) return nullptr;
    const auto found = std::ranges::find_if(symbols, [&](const Symbol& symbol) {
      return (symbol.level == prefix_level) == is_prefix && symbol.text == next().text;
    });
    return found == symbols.end() ? nullptr : &*found;
  }

  Expression made_of(Form form, std::size_t start, std::vector<Expression> parts) const {
    return {.form = form, .span = since(start), .parts = std::move(parts)};
  }

  Expression wrapped(Form form, std::size_t start, Expression first) {
    std::vector<Expression> parts;
    parts.push_back(std::move(first));
    parts.push_back(expression());
    return made_of(form, start, std::move(parts));
  }

  /// Precedence climbing. All the operators that this call meets apply left to right, so they form one chain.
  Expression expression(int loosest = 0) {
    const std::size_t start = at_;
    std::vector<Expression> parts;
    parts.push_back(operand());
    for (const Symbol* symbol = operator_here(false); symbol && symbol->level >= loosest;
         symbol = operator_here(false)) {
      ++at_;
      descend();
      parts.push_back(expression(symbol->level + 1));
      --depth_;
      parts.back().joined_by = symbol->operation;
    }
    return parts.size() == 1 ? std::move(parts[0]) : made_of(Form::chain, start, std::move(parts));
  }

  Expression operand() {
    while (accept("+")) {
    }
    const std::size_t start = at_;
    const Symbol* prefix = operator_here(true);
    descend();
    std::vector<Expression> parts;
    at_ += prefix ? 1 : 0;
    parts.push_back(prefix ? operand() : value());
    --depth_;
    if (!prefix) return std::move(parts[0]);
    Expression expression = made_of(Form::prefix, start, std::move(parts));
    expression.operation = prefix->operation;
    return expression;
  }

  Expression value() {
    const std::size_t start = at_;
    if (accept("[")) return call(start);
    if (accept("{")) return sequence(start);
    Expression inner;
    if (accept("(")) {
      inner = expression();
      close(start, ")");
    } else if (next().kind == TokenKind::name) {
      inner.form = Form::variable;
      inner.index = variable();
    } else if (next().kind == TokenKind::number) {
      inner.value = tokens_[at_++].number;
    } else {
      expected_value(cursor());
    }
    inner.span = since(start);
    return inner;
  }

  Expression call(std::size_t start) {
    std::string words;
    std::vector<Expression> arguments;
    while (!sees("]") && !sees("}") && !sees(")") && !sees(":") && next().kind != TokenKind::string &&
           next().kind != TokenKind::end) {
      const bool is_word = next().kind == TokenKind::word;
      words += " " + (is_word ? tokens_[at_++].text : "?");
      if (!is_word) arguments.push_back(expression());
    }
    close(start, "]");
    Expression expression = made_of(Form::call, start, std::move(arguments));
    expression.index = signature(words);
    return expression;
  }

  Expression sequence(std::size_t start) {
    std::vector<Expression> parts;
    while (!sees("}") && (parts.empty() || accept(",")) && !sees("}")) {
      const std::size_t part_start = at_;
      Expression part = expression();
      if (accept("..")) part = wrapped(Form::range, part_start, std::move(part));
      if (accept(":")) part = wrapped(Form::repeat, part_start, std::move(part));
      parts.push_back(std::move(part));
    }
    close(start, "}");
    return made_of(Form::sequence, start, std::move(parts));
  }

  const Source& source_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  bool in_function_ = false;
  Program program_;
  std::map<std::string, std::size_t> variables_;
  std::map<std::string, std::size_t> signatures_;
};

}  // namespace

Program parse(const Source& source) {
  try {
    return Parser(source).program();
  } catch (const Failure& failure) {
    if (failure.kind == ErrorKind::syntax) check_for_unclosed(source);
    throw;
  }
}

}  // namespace pipwise::detail::anydice
