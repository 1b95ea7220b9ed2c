/// The grammar of a line, from the loosest rule to the tightest:
///
///     line        statement | definition
///     statement   [ "for" sweep { "," sweep } [ "until" [relation] sum ] ":" ] formula { "vs" formula } [given]
///     given       "given" formula
///     sweep       NAME "in" ( range | "{" range { "," range } "}" )
///     formula     both { "or" both }
///     both        opposite { "and" opposite }
///     opposite    "not" opposite | lookup [ relation lookup | "is" ["not"] members ]
///     lookup      sum { "as" table }
///     sum         product { ("+" | "-") product }
///     product     signed { ("*" | "/" | "//" | "%") signed }
///     signed      { "+" | "-" } term [ "^" signed ]
///     term        "let" NAME "=" formula { "," NAME "=" formula } "in" formula
///                 | "if" formula "then" formula "else" formula
///                 | rounds
///                 | ( [count] ("d" | "w") sides | "deck" faces | count ( use | bracket ) | symbol | percent | atom )
///                   { modifier | field | "[" LABEL "]" }
///     count       NUMBER | bracket
///     percent     ( count | use | call ) ( "%" | "in" signed )
///     use         ["fresh"] NAME [ "(" formula { "," formula } ")" ]
///     atom        NUMBER | use | QUOTED | bracket | record | call
///                 | "[" NUMBER { [","] NUMBER } "]" | "{" formula { "," formula } "}" | "{" range { "," range } "}"
///     bracket     "(" formula [given] ")" | "[[" formula "]]"
///     sides       NUMBER | bracket | "%" | "f" | faces
///     range       sum [ ".." sum [ "step" sum ] ]
///
/// The other rules stand at the top of the files that parse them.
#pragma once

#include "notation/syntax/amounts.hpp"
#include "notation/syntax/definitions.hpp"
#include "notation/syntax/scanner.hpp"
#include "pipwise/outline.hpp"
#include "support/callback.hpp"
#include "support/scoped.hpp"

namespace pipwise::detail::notation {

/// The name and parameters, if the line is a definition.
std::optional<Definition> head_of(const Document& document, const Line& line);

struct Survey {
  /// Absent if the line is empty or has a mistake.
  std::optional<Statement> statement;
  std::vector<Token> tokens;
};

/// By their starts, and a number after the token that holds it.
void sort_tokens(std::vector<Token>& tokens);

struct ModifierKey;

class Parser {
 public:
  Parser(const Document& document, const Line& line, const Definitions& definitions)
      : scanner_(document, line), line_(line), definitions_(definitions) {}

  /// Both throw a `Failure` that has a span.
  Statement statement();
  /// Completes what `head_of` gave. `wanted` is a value for an input, or null.
  void define(Definition& definition, const std::string* wanted);
  /// Either, for an editor: it keeps the tokens, and goes on after a mistake.
  Survey survey(std::optional<Definition> head);
  /// After a mistake, those at its place.
  std::vector<std::string> names_in_scope() const;

 private:
  enum class Level { either, both, sum, product };

  struct Declared {
    std::string name;
    bool is_pool;
    bool is_fresh = false;
    /// Of a `let`.
    const Node* value = nullptr;
    Span span = {};
    bool is_counter = false;
    bool is_looked_up = false;
    /// The name in `each`.
    bool is_face = false;
    /// See `Name::value`.
    const Node* first_value = value;
  };

  using Operand = Callback<NodePtr()>;

  /// Counts one level of nesting for as long as it lives.
  [[nodiscard]] Scoped<std::size_t> deeper() {
    limits::nesting.check(real(depth_), scanner_.next());
    return {depth_, depth_ + 1};
  }

  // survey.cpp
  void mark(TokenKind kind, Span span);
  /// The text from `start` to the end of the last token is one of this kind.
  void mark(TokenKind kind, std::size_t start) { mark(kind, scanner_.since(start)); }
  void take(TokenKind kind, std::size_t length);
  bool accept_word(std::string_view word, TokenKind kind = TokenKind::word);
  /// Moves past one word, number or character that begins no term.
  void pass_over();

  // parse_formula.cpp
  NodePtr node(std::size_t start, Node::Form form) const;
  Span open(std::string_view opener);
  void close(Span opener, std::string_view closer);
  void expect_word(std::string_view word, std::string_view example);
  bool accept_versus();
  void sweeps(Statement& statement);
  Until until();
  /// With the names of the `let`s that open `first` in scope.
  NodePtr formula_within(const Node& first);
  std::string new_name();
  NodePtr formula() { return chain(Level::either); }
  NodePtr chain(Level level);
  std::optional<Operator> operator_at(Level level);
  NodePtr opposite();
  NodePtr compared(std::size_t start, NodePtr left);
  std::optional<Test> relation();
  NodePtr signed_term();
  /// `NAME = formula`, after which the name is in scope.
  Let named_value(std::string_view example);
  /// The formula with the `given` that follows it, if one does.
  NodePtr perhaps_given(std::size_t start, NodePtr formula);
  NodePtr let(std::size_t start);
  NodePtr condition(std::size_t start);
  Range range() { return range_from(chain(Level::sum)); }
  Range range_from(NodePtr first);
  std::vector<Range> range_or_ranges();

  // parse_faces.cpp
  std::vector<Range> faces(DieKind kind);
  Range face(bool may_be_rest);
  /// Whether a new line begins here with a word and a colon, as a face or a field does.
  bool sees_next_entry() const;
  /// Whether the dice before this point count a symbol.
  bool sees_counted_symbol() const;

  // parse_terms.cpp
  NodePtr term();
  NodePtr atom();
  NodePtr number();
  NodePtr whole_number();
  NodePtr quoted();
  std::string quoted_text();
  /// `amount` as a percentage, if it is one.
  NodePtr perhaps_percent(std::size_t start, NodePtr amount);
  /// What a number or a bracket counts, if anything.
  NodePtr perhaps_counting(std::size_t start, NodePtr count);
  bool sees_bracketed_formula() const;
  NodePtr bracket();
  NodePtr dice(std::size_t start, NodePtr count);
  NodePtr dice_by_sides();
  NodePtr braces();
  std::vector<NodePtr> arguments();
  NodePtr deck();

  // parse_calls.cpp
  /// Null unless a call of one begins here.
  const Builtin* function_ahead() const;
  NodePtr call();
  NodePtr over(std::size_t start, const Builtin& function);

  // parse_symbols.cpp
  bool sees_symbol(bool follows_count = false) const;
  /// The next word, which is added to a list if those are being learnt.
  Word field_word(std::vector<std::string> Words::* learnt);
  NodePtr symbol(std::size_t start, NodePtr count);
  bool sees_record() const;
  NodePtr record();
  bool sees_field() const;
  NodePtr field(std::size_t start, NodePtr base);

  // parse_rounds.cpp
  bool sees_rounds() const;
  /// As `named_value`, if a change such as `hp -= d6` stands here.
  std::optional<Let> changed_value();
  NodePtr assignments(std::size_t start, Let::Role role, const Operand& rest);
  NodePtr rounds(std::size_t start);
  /// From `repeat` on. The state begins at slot `first`.
  NodePtr repeated(std::size_t start, std::size_t first);

  // parse_names.cpp
  /// Null if it is not in scope.
  const Declared* declared(std::u16string_view word) const;
  bool is_name(std::u16string_view word) const;
  /// The definition that the next word names, unless a name in scope hides it.
  const Definition* definition_ahead() const;
  /// Both are false where a name hides the word.
  bool sees_joining_keyword(const Scanner& scanner) const;
  bool accept_keyword(std::string_view word);
  /// Whether a signed term could begin there.
  bool sees_operand(const Scanner& scanner) const;
  /// `fresh` before a name.
  bool sees_fresh() const;
  NodePtr name();
  NodePtr use(const Definition& definition);

  // parse_bands.cpp
  NodePtr lookup();
  std::vector<Lookup::Band> table();
  std::vector<Test> members(const Operand& operand);
  std::vector<Test> bands();
  Test band(const Operand& operand);
  bool accept_dots();

  // parse_definitions.cpp
  void parameters(const Definition& definition);
  void input(Definition& definition, const std::string* wanted);
  void choice_input(Definition& definition, std::optional<std::string> chosen);

  // parse_inputs.cpp
  /// With its text in ASCII.
  struct Typed : Amount {
    std::string text;
  };
  bool sees_one_in(const Amount& above, bool may_have_range) const;
  Typed input_amount(bool may_have_range);
  std::string spelling_at(Span span) const;
  Typed wanted_amount(const Definition& definition, const std::string& wanted) const;
  static void set_control(Definition& definition, const Typed& value, std::span<const Typed> bounds);
  void number_input(Definition& definition, const std::string* wanted);

  // parse_modifiers.cpp
  NodePtr with_modifiers(std::size_t start, NodePtr base);
  void labels();
  Span take_key(std::string_view key);
  const ModifierKey* modifier_key(const Node& base, bool is_total) const;
  Modifier modifier(const ModifierKey& key, std::size_t term_start);
  void keep_in_words(Modifier& modifier);
  [[noreturn]] void stray_modifier(const ModifierKey& key, const Node& total, std::size_t term_start);
  NodePtr counted(std::size_t start, NodePtr pool, const ModifierKey& key);
  NodePtr amount(bool may_be_negative);
  std::optional<Test> test();
  std::vector<Test> required_tests(Span key);
  /// Whether the next word alone would be a modifier of a bracket.
  bool sees_whole_modifier() const;
  bool sees_modifier() const;

  Scanner scanner_;
  const Line& line_;
  const Definitions& definitions_;
  std::size_t depth_ = 0;
  std::vector<Declared> scope_;
  Mentioned mentioned_;
  bool is_among_faces_ = false;
  /// How many brackets and conditions are open, and how many were at the start of the `let` value in progress.
  std::size_t enclosed_ = 0;
  std::optional<std::size_t> let_value_;
  /// The last name that was given a new value, and where that value, or its last `else` branch, starts.
  Span changed_name_;
  std::optional<std::size_t> changed_at_;
  /// Where the last pool before this point ends, which is where a stray modifier may belong.
  std::optional<std::size_t> last_pool_end_;
  /// Kept only during a survey.
  std::optional<std::vector<Token>> tokens_;
};

}  // namespace pipwise::detail::notation
