/// What the dialects share: a line's arithmetic, brackets, labels and placeholders. Each adds its dice.
///
///     formula     operand { OPERATOR operand }, by the levels of the operators that the dialect has
///     operand     { "+" | "-" } TERM
///     atom        NUMBER | PLACEHOLDER | "(" formula ")" | "[[" formula "]]" | FUNCTION "(" formula { "," formula }
///     ")"
///
/// The translation is written as the line is read. Whatever is rolled once and used twice gets a `let` at its front.
#pragma once

#include "notation/dialects/piece.hpp"
#include "notation/dialects/translate.hpp"
#include "notation/syntax/scanner.hpp"

namespace pipwise::detail::notation::dialects {

using namespace std::string_view_literals;

/// A relation of the notation and a number.
struct FaceTest {
  std::string_view relation;
  std::string amount;

  /// As it follows a modifier.
  std::string touching() const;
  /// As a question about a die or a pool.
  std::string of(std::string_view subject) const;
  FaceTest opposite() const;
};

/// Dice that modifiers may still change.
struct DicePool {
  std::string text;
  /// One more of its dice, such as `d6`, and that die's top face. Empty for a group of totals.
  std::string die = {};
  std::string top = {};
  unsigned qualities = rolled | pooled;
  /// Whether dice were rerolled, added or picked by their faces. The notation would give an explosion's dice the
  /// earlier rerolls and join neighbours of one kind, which tools that go pass by pass do not.
  bool has_history = false;

  void modify(std::string_view key, std::string_view amount) { text.append(key).append(amount); }
  Piece total() const { return {text, qualities}; }
};

class Reader : public Scanner {
 public:
  /// `code` is what the scanner reads.
  Reader(const Scanner& scanner, std::u16string& code, const Options& options, Translation& whole,
         TranslatedLine& line);

  /// Fills in the line, or throws a `Failure` that has a span.
  void read();

  // reader.cpp
  bool is(Dialect other) const { return options.dialect == other; }
  Text tool() const { return {name_of(options.dialect)}; }
  void go_back(const Scanner& earlier) { Scanner::operator=(earlier); }
  /// The first of the blank-separated words that stands next, taken; else nothing.
  std::string_view accept_any(std::string_view words);
  /// The same, if no blank comes first.
  std::string_view accept_touching(std::string_view words) { return touching() ? accept_any(words) : ""; }
  void expect(std::string_view closer);
  /// `first` is its first operand, if that has been read.
  Piece formula(Level least = Level::choice, const std::optional<Piece>& first = {});
  /// Nothing if none stands here.
  std::optional<Piece> atom();
  Piece required(std::optional<Piece> piece) const;
  /// A whole number, placeholder or bracket that touches what is before it, rolled once.
  std::optional<Piece> amount();
  /// The same as a modifier's number.
  std::string amount_or(std::string_view otherwise);
  /// A relation and a number, or a number alone, touching what is before it.
  std::optional<FaceTest> test();
  /// The formulas up to the closer, whose opener has been taken.
  std::vector<Piece> list(std::string_view closer);
  void skip_labels();
  /// Turns a word that is still to come into blanks.
  void lift_out(std::size_t start, std::size_t length);
  /// From here on, a capital is not its small letter.
  void tell_capitals();
  /// Passes over what follows the roll, where the tool does.
  void rest_is_comment();
  /// Takes the rest as a comment, and says so if it is surely or seemingly meant as a part of the roll.
  void pass_over(bool is_surely_meant);
  /// Says that SealDice would not roll the text since `start`, and gives its spelling there unless that is empty.
  void note_other_bots(std::size_t start, const std::string& spelling = {});
  /// Says that the text since `start`, which asks for the roll several times, changes no odds.
  void note_repeat(std::size_t start);
  /// The next word, or the text since `start`, is no part of this dialect or has no translation.
  [[noreturn]] void refuse(std::optional<std::size_t> start = {}) const;

  // names.cpp
  /// A name that hides no other.
  std::string spare_name(char letter);
  /// A name for one roll of this.
  std::string bind(char letter, std::string_view value);
  /// A value that may be written twice.
  Piece once(const Piece& value);
  std::optional<Piece> placeholder();
  /// The input that the text since `start` stands for.
  Piece input(std::size_t start, const std::string& label, std::string value, std::string choices = {},
              unsigned qualities = 0);

  // pools.cpp
  /// The sides after a `d`, which has been taken. With none, `usual` stands for them unless it is empty.
  DicePool dice(std::size_t start, const std::optional<Piece>& count, std::string_view usual = {});
  /// Each total is one member. `modify` reads what follows.
  Piece totals(std::size_t start, const std::vector<Piece>& members, Piece (*modify)(Reader&, DicePool));
  /// Adds that many dice. `count` calls the pool `$0`.
  void add_dice(DicePool& pool, std::string_view count, std::string_view modifier = {});
  /// One pass in which the dice that pass add dice, which get no earlier modifier.
  void explode(DicePool& pool, const std::vector<FaceTest>& tests, bool only_once);
  void reroll(DicePool& pool, const std::vector<FaceTest>& tests, bool only_once);
  /// Whether the bracket that was just opened has no comma of its own, and one of the letters right after it.
  bool is_lone_before(std::u16string_view letters) const;
  /// The formula up to the closer with `$0` for its dice, which go into `pool`. All else in it is rolled once.
  Piece around_dice(std::string_view closer, DicePool& pool);

  const Options& options;
  TranslatedLine& line;
  /// The keep that Avrae's `adv` or `dis` gives to the next dice.
  std::string_view advantage;
  /// How to have the tool read the comment, where only the dialect can know.
  std::optional<Edit> respelling;

 private:
  /// The dice that `around_dice` has met.
  struct Opened {
    std::size_t depth = 0;
    std::string pools;
    std::size_t count = 0;
    bool is_plain_sum = true;
  };

  Piece operand();
  Piece taken_out(const Piece& term, std::size_t start);
  Piece call(std::string_view function);
  Piece operation(std::string_view sign, Level level, const Piece& left, const Piece& right, std::size_t start);
  Piece quotient(const Piece& left, const Piece& right);
  Piece query(std::size_t start);
  bool read_setting();
  void mark(TokenKind kind, std::size_t start) { line.tokens.push_back({kind, since(start)}); }

  std::u16string& letters_;
  Translation& whole_;
  std::string bindings_;
  std::size_t names_ = 0;
  std::size_t depth_ = 0;
  bool has_placeholders_;
  Opened* opened_ = nullptr;
};

/// `a is {…}`, or a plain comparison for one test.
std::string any_of(std::string_view subject, const std::vector<FaceTest>& tests);

struct Grammar {
  const char* name;
  /// These three are blank-separated, with the longer of two that start alike first.
  std::string_view commands;
  std::string_view operators;
  std::string_view functions;
  /// The roll after the command, which may be empty, and all that follows it.
  Piece (*roll)(Reader& reader, std::string_view command);
  Piece (*term)(Reader& reader);
};

extern const Grammar roll20;
extern const Grammar foundry;
extern const Grammar avrae;
extern const Grammar seal;
extern const Grammar bcdice;

const Grammar& grammar_of(Dialect dialect);

/// A formula and its comment.
Piece plain_roll(Reader& reader, std::string_view command);

inline constexpr std::string_view tabletop_commands = "/gmroll /roll /gmr /gr /br /sr /pr /r";

}  // namespace pipwise::detail::notation::dialects
