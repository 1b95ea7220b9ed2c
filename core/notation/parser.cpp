#include "notation/parser.hpp"

#include <array>

#include "distribution/numbers.hpp"
#include "notation/syntax_errors.hpp"

namespace pipwise::detail::notation {
namespace {

enum class Level { sum, product };

struct OperatorSymbol {
  std::string_view text;
  Level level;
  Operator operation;
};

constexpr std::array<OperatorSymbol, 4> operators{{
    {"+", Level::sum, Operator::add},
    {"-", Level::sum, Operator::subtract},
    {"*", Level::product, Operator::multiply},
    {"/", Level::product, Operator::divide},
}};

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

class Parser {
 public:
  Parser(const Document& document, const Line& line) : scanner_(document, line) {}

  Statement statement() {
    Statement statement;
    const std::size_t start = scanner_.position();
    do {
      statement.sides.push_back(formula());
      limits::sides.check(real(statement.sides.size()), statement.sides.back()->span);
    } while (scanner_.accept("vs.") || scanner_.accept("vs") || scanner_.accept("versus"));
    if (!scanner_.at_end()) unexpected_text(scanner_);
    statement.span = scanner_.since(start);
    return statement;
  }

 private:
  template <class Form>
  NodePtr node(std::size_t start, Form form) const {
    return std::make_unique<const Node>(Node{scanner_.since(start), std::move(form)});
  }

  std::optional<Relation> relation() {
    for (const auto& [text, relation] : relations) {
      if (scanner_.accept(text)) return relation;
    }
    return {};
  }

  NodePtr formula() {
    const std::size_t start = scanner_.position();
    NodePtr left = chain(Level::sum);
    const std::optional<Relation> first = relation();
    if (!first) return left;
    NodePtr right = chain(Level::sum);
    const Scanner after = scanner_;
    if (relation()) chained_comparison(after);
    return node(start, Comparison{std::move(left), *first, std::move(right)});
  }

  std::optional<Operator> operator_at(Level level) {
    for (const OperatorSymbol& symbol : operators) {
      if (symbol.level == level && scanner_.accept(symbol.text)) return symbol.operation;
    }
    return {};
  }

  NodePtr chain(Level level) {
    const auto operand = [&] { return level == Level::sum ? chain(Level::product) : signed_term(); };
    const std::size_t start = scanner_.position();
    Chain chain{operand(), {}};
    while (const auto operation = operator_at(level)) chain.links.push_back({*operation, operand()});
    return chain.links.empty() ? std::move(chain.first) : node(start, std::move(chain));
  }

  NodePtr signed_term() {
    const std::size_t start = scanner_.position();
    bool negative = false;
    for (; scanner_.sees("+") || scanner_.sees("-"); scanner_.skip(1)) negative = negative != scanner_.sees("-");
    limits::nesting.check(real(depth_++), scanner_.next());
    NodePtr operand = term();
    --depth_;
    while (scanner_.sees("[") && !scanner_.sees("[[")) label();
    return negative ? node(start, Negation{std::move(operand)}) : std::move(operand);
  }

  void label() {
    const std::size_t length = scanner_.rest().find(']');
    if (length == std::u16string_view::npos) {
      const Span opener = scanner_.next();
      scanner_.skip(scanner_.rest().size());
      expected_closer(scanner_, opener, "]");
    }
    const std::u16string_view inside = scanner_.rest().substr(1, length - 1);
    if (inside.find_first_not_of(u"0123456789,.+- \n") == std::u16string_view::npos) {
      label_of_numbers(scanner_, scanner_.source().span(scanner_.position(), scanner_.position() + length + 1), inside);
    }
    scanner_.skip(length + 1);
  }

  bool sees_die() const {
    return (scanner_.sees("d") || scanner_.sees("w")) && (!is_letter(scanner_.peek(1)) || scanner_.peek(1) == 'f');
  }

  NodePtr term() {
    const std::size_t start = scanner_.position();
    if (sees_die()) return dice(start, nullptr);
    if (NodePtr count = number()) return sees_die() ? dice(start, std::move(count)) : std::move(count);
    if (scanner_.sees("(")) return bracket("(", ")");
    if (scanner_.sees("[[")) return bracket("[[", "]]");
    if (scanner_.sees("[")) return dice_by_sides();
    expected_term(scanner_);
  }

  NodePtr number() {
    const std::size_t start = scanner_.position();
    const std::optional<Outcome> value = scanner_.accept_number();
    return value ? node(start, Number{*value}) : nullptr;
  }

  Span open(std::string_view opener) {
    const std::size_t start = scanner_.position();
    scanner_.skip(opener.size());
    return scanner_.since(start);
  }

  void close(Span opener, std::string_view closer) {
    if (!scanner_.accept(closer)) expected_closer(scanner_, opener, closer);
  }

  NodePtr bracket(std::string_view opener, std::string_view closer) {
    const std::size_t start = scanner_.position();
    const Span opened = open(opener);
    NodePtr inner = formula();
    close(opened, closer);
    return node(start, Bracket{std::move(inner)});
  }

  NodePtr dice_by_sides() {
    const std::size_t start = scanner_.position();
    const Span opened = open("[");
    DiceBySides list;
    do {
      const std::size_t die_start = scanner_.position();
      NodePtr sides = number();
      if (!sides) expected_size(scanner_, opened);
      list.dice.push_back(node(die_start, Dice{nullptr, DieKind::numbered, std::move(sides), {}}));
    } while (scanner_.accept(",") || !scanner_.accept("]"));
    return node(start, std::move(list));
  }

  NodePtr dice(std::size_t start, NodePtr count) {
    scanner_.skip(1);
    Dice dice{std::move(count), DieKind::numbered, number(), {}};
    if (dice.sides) return node(start, std::move(dice));
    if (scanner_.accept("%")) {
      dice.kind = DieKind::percentile;
    } else if (scanner_.accept("f")) {
      dice.kind = DieKind::fate;
    } else if (scanner_.sees("{")) {
      dice.kind = DieKind::custom;
      dice.faces = faces();
    } else {
      expected_sides(scanner_, start);
    }
    return node(start, std::move(dice));
  }

  std::vector<FaceRange> faces() {
    const Span opened = open("{");
    std::vector<FaceRange> ranges;
    if (scanner_.accept("}")) return ranges;
    do {
      FaceRange& range = ranges.emplace_back();
      range.first = chain(Level::sum);
      if (scanner_.accept("...") || scanner_.accept("..")) range.last = chain(Level::sum);
      if (range.last && scanner_.accept_word("step")) range.step = chain(Level::sum);
      if (scanner_.accept(":")) range.repeats = chain(Level::sum);
    } while (scanner_.accept(","));
    close(opened, "}");
    return ranges;
  }

  Scanner scanner_;
  std::size_t depth_ = 0;
};

}  // namespace

Statement parse(const Document& document, const Line& line) {
  Statement statement = Parser(document, line).statement();
  statement.label = line.label;
  return statement;
}

}  // namespace pipwise::detail::notation
