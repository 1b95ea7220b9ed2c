#include <array>

#include "messages/en/common.hpp"
#include "messages/en/rules.hpp"
#include "messages/en/syntax.hpp"
#include "notation/diagnostics/refusals.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "notation/diagnostics/slips.hpp"
#include "notation/diagnostics/syntax_errors.hpp"
#include "notation/syntax/parser.hpp"
#include "notation/syntax/words.hpp"

namespace pipwise::detail::notation {
namespace {

/// Longest first, as they are matched in order.
constexpr std::array<std::pair<std::string_view, Relation>, 8> relations{{
    {"==", Relation::equal},
    {"<>", Relation::unequal},
    {"!=", Relation::unequal},
    {"<=", Relation::at_most},
    {">=", Relation::at_least},
    {"=", Relation::equal},
    {"<", Relation::less},
    {">", Relation::greater},
}};

constexpr std::string_view let_example = "let r = d20 in r + r";
constexpr std::string_view if_example = "if d20 >= 11 then 2d6 else 0";
constexpr std::string_view for_example = "for n in 1..10: (n)d6";
constexpr std::string_view until_example = "for n in 1..20 until 90%: (n)d6 >= 20";

}  // namespace

NodePtr Parser::node(std::size_t start, Node::Form form) const {
  return std::make_unique<Node>(scanner_.since(start), std::move(form));
}

Span Parser::open(std::string_view opener) {
  const std::size_t start = scanner_.position();
  scanner_.skip(opener.size());
  ++enclosed_;
  return scanner_.since(start);
}

void Parser::close(Span opener, std::string_view closer) {
  if (!scanner_.accept(closer)) expected_closer(scanner_, opener, closer);
  --enclosed_;
}

void Parser::expect_word(std::string_view word, std::string_view example) {
  const bool found = is_letter(static_cast<char16_t>(word[0])) ? accept_word(word) : scanner_.accept(word);
  if (!found) expected_word(scanner_, word, example);
}

bool Parser::accept_versus() {
  const std::size_t start = scanner_.position();
  if (is_name(scanner_.identifier())) return false;
  const bool found = scanner_.accept("vs.") || scanner_.accept("vs") || scanner_.accept("versus");
  if (found) mark(TokenKind::word, start);
  return found;
}

Statement Parser::statement() {
  Statement statement;
  statement.label = line_.label;
  if (scanner_.sees_sweep()) sweeps(statement);
  last_pool_end_.reset();
  statement.sides.push_back(formula());
  while (accept_versus()) {
    last_pool_end_.reset();
    statement.sides.push_back(formula_within(*statement.sides[0]));
    limits::sides.check(real(statement.sides.size()), statement.sides.back()->span);
  }
  if (accept_keyword("given")) statement.given = formula_within(*statement.sides[0]);
  if (!scanner_.at_end()) unexpected_text(scanner_);
  statement.span = scanner_.since(line_.start);
  statement.mentioned = std::move(mentioned_);
  return statement;
}

NodePtr Parser::formula_within(const Node& first) {
  const std::vector<const Let*> lets = opening_lets(first);
  const Scoped nested(depth_, depth_ + lets.size());
  for (const Let* let : lets) {
    const bool is_pool = let->role == Let::Role::start ? let->value->may_be_pool() : let->value->is_pool();
    scope_.push_back({let->key, is_pool, false, nullptr, let->name, let->role == Let::Role::counter});
    scope_.back().first_value = let->value.get();
  }
  NodePtr inner = formula();
  scope_.resize(scope_.size() - lets.size());
  return inner;
}

NodePtr Parser::perhaps_given(std::size_t start, NodePtr formula) {
  if (!accept_keyword("given")) return formula;
  NodePtr condition = formula_within(*formula);
  return node(start, Conditioned{std::move(formula), std::move(condition)});
}

Until Parser::until() {
  const std::optional<Test> test = relation();
  Until until{test ? test->relation : Relation::at_least, chain(Level::sum)};
  if (until.target->literal() > 1) expected_word(scanner_, "%", until_example);
  return until;
}

void Parser::sweeps(Statement& statement) {
  std::vector<Sweep>& sweeps = statement.sweeps;
  accept_word("for");
  do {
    const std::size_t start = scanner_.position();
    Sweep& sweep = sweeps.emplace_back();
    sweep.name = new_name();
    if (std::ranges::count(scope_, sweep.name, &Declared::name) > 0)
      repeated_name(scanner_.source(), scanner_.since(start));
    expect_word("in", for_example);
    sweep.values = range_or_ranges();
    sweep.span = scanner_.since(start);
    limits::nesting.check(real(++depth_), sweep.span);
    scope_.push_back({sweep.name, false});
  } while (scanner_.accept(","));
  if (accept_keyword("until")) statement.until = until();
  expect_word(":", for_example);
}

std::string Parser::new_name() {
  const std::u16string_view word = scanner_.identifier();
  std::string name = to_utf8(word);
  if (word.empty() || is_a_die(name)) expected_name(scanner_);
  take(TokenKind::name, word.size());
  return name;
}

std::optional<Operator> Parser::operator_at(Level level) {
  struct Symbol {
    std::string_view text;
    Level level;
    Operator operation;
  };
  static constexpr std::array<Symbol, 8> symbols{{
      {"or", Level::either, Operator::either},
      {"and", Level::both, Operator::both},
      {"+", Level::sum, Operator::add},
      {"-", Level::sum, Operator::subtract},
      {"*", Level::product, Operator::multiply},
      {"//", Level::product, Operator::floor_divide},
      {"/", Level::product, Operator::divide},
      {"%", Level::product, Operator::remainder},
  }};
  for (const Symbol& symbol : symbols) {
    if (symbol.level != level) continue;
    const bool is_word = is_letter(static_cast<char16_t>(symbol.text[0]));
    if (is_word ? accept_keyword(symbol.text) : scanner_.accept(symbol.text)) return symbol.operation;
  }
  return {};
}

NodePtr Parser::chain(Level level) {
  const auto operand = [&] {
    if (level == Level::either) return chain(Level::both);
    if (level == Level::both) return opposite();
    return level == Level::sum ? chain(Level::product) : signed_term();
  };
  const std::size_t start = scanner_.position();
  Chain chain{operand(), {}};
  while (const auto operation = operator_at(level)) chain.links.push_back({*operation, operand()});
  const Chain::Link* last = chain.links.empty() ? nullptr : &chain.links.back();
  if (last && last->operation == Operator::divide && last->operand->literal() && chain.first->literal())
    check_comma_in_divisor(scanner_);
  return chain.links.empty() ? std::move(chain.first) : node(start, std::move(chain));
}

std::optional<Test> Parser::relation() {
  const std::size_t start = scanner_.position();
  if (scanner_.sees("=>") || scanner_.sees("=<")) suggest(scanner_, 2, scanner_.sees("=>") ? ">=" : "<=");
  for (const auto& [text, relation] : relations) {
    if (scanner_.accept(text)) return Test{relation, scanner_.since(start), nullptr};
  }
  return {};
}

NodePtr Parser::opposite() {
  const std::size_t start = scanner_.position();
  if (accept_keyword("not")) {
    const Scoped nested = deeper();
    return node(start, Not{opposite()});
  }
  return compared(start, lookup());
}

NodePtr Parser::compared(std::size_t start, NodePtr left) {
  if (accept_keyword("is")) {
    const bool is_denied = accept_keyword("not");
    std::vector<Test> tests = members([this] { return chain(Level::sum); });
    if (left->as<Name>() && scope_[left->as<Name>()->slot].is_face) tests = die_by_die(std::move(tests));
    NodePtr membership = node(start, Membership{std::move(left), std::move(tests)});
    return is_denied ? node(start, Not{std::move(membership)}) : std::move(membership);
  }
  std::optional<Test> first = relation();
  if (!first) return left;
  first->value = lookup();
  if (std::optional<Test> second = relation()) {
    second->value = lookup();
    chained_comparison(scanner_.source(), *left, *first, *second, names_in_scope(), start == line_.start);
  }
  return node(start, Comparison{std::move(left), *std::move(first)});
}

NodePtr Parser::signed_term() {
  const std::size_t start = scanner_.position();
  bool negative = false;
  for (; scanner_.sees("+") || scanner_.sees("-"); scanner_.skip(1)) negative = negative != scanner_.sees("-");
  const Scoped nested = deeper();
  const std::size_t term_start = scanner_.position();
  NodePtr operand = term();
  if (scanner_.accept("^")) {
    Chain power{std::move(operand), {}};
    power.links.push_back({Operator::power, signed_term()});
    operand = node(term_start, std::move(power));
  }
  return negative ? node(start, Negation{std::move(operand)}) : std::move(operand);
}

Let Parser::named_value(std::string_view example) {
  const std::size_t name_start = scanner_.position();
  std::string name = new_name();
  Let let{scope_.size(), scanner_.since(name_start), name, nullptr, nullptr};
  if (const Definition* hidden = definitions_.find(name)) mentioned_.hidden.push_back(hidden);
  // In `repeat hp - 2d6` the name is where the new value starts from, and `hp = - 2d6` would be another rule.
  const bool changes_itself = std::ranges::count(scope_, name, &Declared::name) > 0;
  if (changes_itself && std::u16string_view(u"+-*/").find(scanner_.peek()) != std::u16string_view::npos) {
    fail(ErrorKind::syntax, say(word_missing, {std::string("=")}), scanner_.next(), say(as_in, {std::string(example)}),
         {{scanner_.here(), " = " + scanner_.source().text(let.name)}});
  }
  expect_word("=", example);
  changed_name_ = let.name;
  if (changes_itself) changed_at_ = scanner_.position();
  let.value = formula();
  scope_.push_back({std::move(name), let.value->is_pool(), false, let.value.get(), let.name});
  return let;
}

NodePtr Parser::let(std::size_t start) {
  const Scoped nested = deeper();
  Let let = [&] {
    const Scoped in_value(let_value_, std::optional(enclosed_));
    return named_value(let_example);
  }();
  check_chance_in_let(scanner_, *let.value);
  if (scanner_.accept(",")) {
    let.body = this->let(scanner_.position());
  } else {
    if (scanner_.at_end() && start == line_.start && !line_.label) {
      fail(ErrorKind::syntax, say(word_missing, {std::string("in")}), scanner_.next(), let_alone_hint,
           {{{scanner_.since(start).start, let.name.start}, ""}});
    }
    expect_word("in", let_example);
    let.body = formula();
  }
  scope_.pop_back();
  return node(start, std::move(let));
}

NodePtr Parser::condition(std::size_t start) {
  const bool is_change = changed_at_ == start;
  const Span name = changed_name_;
  ++enclosed_;
  If choice{formula(), nullptr, nullptr};
  expect_word("then", if_example);
  choice.yes = formula();
  if (!accept_word("else")) expected_word(scanner_, "else", if_example, is_change ? scanner_.source().text(name) : "");
  changed_name_ = name;
  if (is_change) changed_at_ = scanner_.position();
  --enclosed_;
  choice.no = formula();
  return node(start, std::move(choice));
}

Range Parser::range_from(NodePtr first) {
  Range range{std::move(first), nullptr, nullptr, nullptr};
  if (accept_dots()) range.last = chain(Level::sum);
  if (range.last && accept_word("step")) range.step = chain(Level::sum);
  return range;
}

std::vector<Range> Parser::range_or_ranges() {
  const Scoped outside_faces(is_among_faces_, false);
  const std::optional<Span> opened = scanner_.sees("{") ? std::optional(open("{")) : std::nullopt;
  if (!opened) check_band_as_printed(scanner_);
  if (const std::size_t end = scanner_.rest().find(']');
      scanner_.sees("[") && scanner_.rest().find(',') < end && end < scanner_.rest().size())
    suggest(scanner_, end + 1, "{" + to_utf8(scanner_.rest().substr(1, end - 1)) + "}");
  std::vector<Range> list;
  do {
    list.push_back(range());
  } while (opened && scanner_.accept(","));
  if (opened) close(*opened, "}");
  return list;
}

}  // namespace pipwise::detail::notation
