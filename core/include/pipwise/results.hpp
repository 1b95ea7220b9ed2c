#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "pipwise/numbers.hpp"
#include "pipwise/vocabulary.hpp"

namespace pipwise {

namespace detail {
struct Counts;
}

enum class NoticeCode { other_reading, cutoff, depth, rounded, estimate };

struct Notice {
  NoticeCode code = NoticeCode::other_reading;
  std::string message;
  /// A whole source text that says the other thing.
  std::optional<std::string> alternative;
  /// The change that turns the source into that text.
  std::optional<Edit> edit = {};
  /// The option that moves this cut-off, if one does: "explodeDepth".
  std::string option = {};
};

/// What stops a sweep: a chance that stands in the relation, such as `>=`, to the target.
struct Goal {
  std::string relation;
  Fraction target;
};

/// The value of one name of a `for`.
struct SweptValue {
  std::string name;
  Fraction exact;
  /// In the spelling of the `for`: `3`, `2.5%`, `1/8` or `1 in 50`.
  std::string text;
};

enum class AccuracyKind { exact, close, estimate };

/// The ends of a table beyond which there may be outcomes that it does not list.
enum class OpenEnds { none, above, below, both };

/// The figures of an estimate that are exact or close, as they do not come from its rolls.
enum class Proven { none, mean, mean_and_deviation };

/// How far a result's exact fractions are from the truth: proven bounds, or an estimate's 95% margins. Infinity where
/// none is known. A cut-off that an exact result tells of in a notice is part of its rule, and no error.
struct ErrorBounds {
  AccuracyKind kind = AccuracyKind::exact;
  /// Of any chance.
  double error = 0;
  /// Of the mean; for a contest, of the mean of its margin.
  double mean_error = 0;
  OpenEnds open = OpenEnds::none;
  /// Of an estimate, whose counts are of these rolls.
  std::uint64_t rolls = 0;
  Proven proven = Proven::none;
};

/// What every result says about itself. All text is UTF-8.
struct Common {
  /// The given name, else the formula.
  std::string label;
  /// The roll as it was typed, and where it stands in the source.
  std::string formula;
  Span span;
  /// The roll in plain words.
  std::string reading;
  std::vector<Notice> notices;
  /// Whether that is the kind of its `accuracy`.
  bool exact = true;
  /// The values of this result's `for` names.
  std::vector<std::pair<std::string, double>> sweep;
  /// The chance of the line's condition, if it has one.
  std::optional<Fraction> given = {};
  /// On every result of a sweep with `until`: whether this is the one that stops it, and what would.
  std::optional<bool> reached = {};
  std::optional<Goal> until = {};
  /// Of a roll in a dialect: notation that gives the same answer. Empty otherwise.
  std::string translation = {};
  ErrorBounds accuracy = {};
  /// The same as `sweep`, exactly and as text.
  std::vector<SweptValue> swept = {};
};

/// A definition that a reader can change.
struct Input {
  struct Range {
    double min = 0;
    double max = 0;
    /// 0 where any number between the ends will do.
    double step = 1;
  };

  /// The numbers of an input that takes `2%`, `1/50` and `1 in 50` too, as they were written or given.
  struct Spelling {
    std::string value;
    /// Its ends and its step, as far as it has them.
    std::vector<std::string> range;
    /// Whether the text would mean something else if a number were written into it in another spelling.
    bool is_fixed = false;
  };

  std::string name;
  /// The name, if it has no label.
  std::string label;
  /// The whole definition.
  Span span;
  /// A number, or the words of a choice.
  std::variant<double, std::string> value;
  std::optional<Range> range = {};
  std::vector<std::string> choices = {};
  std::optional<Spelling> spelling = {};
  /// Whether it takes only numbers from 0 to 1, and is written as a chance.
  bool is_chance = false;
};

/// What the outcomes of a table stand for. Where `denominator` is 1, each stands for itself.
struct Scale {
  /// The least that serves them all.
  Weight denominator = 1;
  /// Where they are long, they are listed here in ascending order, and the outcomes are their places. Otherwise each
  /// outcome is its own numerator.
  std::vector<Weight> numerators = {};
  /// How far each may be from the truth, where they come from numbers that are only close.
  double error = 0;

  Weight numerator(Outcome outcome) const {
    return numerators.empty() ? Weight(outcome) : numerators.at(static_cast<std::size_t>(outcome));
  }
  Fraction fraction(Outcome outcome) const;
  /// No two outcomes of a table have the same.
  double nearest(Outcome outcome) const;
};

/// The mean, variance and deviation are of what the outcomes stand for. The median and the modes are outcomes.
struct Statistics {
  Fraction exact_mean;
  Fraction exact_variance;
  double mean = 0;
  double variance = 0;
  double deviation = 0;
  /// The lowest outcome whose at-most chance reaches one half.
  Outcome median = 0;
  std::vector<Outcome> modes;
};

enum class OutcomeType { number, boolean, named };

struct Field;

/// What was rolled for a name: a number, or the dice of a pool.
struct Rolled {
  std::string name;
  std::vector<Outcome> numbers;
  bool is_pool = false;
  /// In place of `numbers`, a total that need not be whole, as its nearest double.
  std::optional<double> fraction = {};
};

struct Distribution : Common {
  OutcomeType type = OutcomeType::number;
  /// One for each outcome, only where the type is `named` and there are no `fields`.
  std::vector<std::string> names;
  /// One chance for each outcome. 0 never occurs, and 1 only for what is certain.
  std::vector<double> probabilities;
  std::vector<double> at_least;
  std::vector<double> at_most;
  /// Absent only where there are no outcomes.
  std::optional<Statistics> statistics;
  /// Whether `formula` is a sum of dice, which `ways` can list.
  bool has_ways = false;
  /// Private: the table behind the functions below.
  std::shared_ptr<const detail::Counts> counts;
  /// Of a joint table. Its type is `named`, and its outcomes are the numbers of its rows.
  std::vector<Field> fields;
  /// Whether the outcomes are numbers of rounds, and whether those are the tries of `tries`.
  bool counts_rounds = false;
  bool counts_tries = false;
  /// Whether each chance is a share of all rounds in the long run.
  bool is_long_run = false;
  /// Where the formula opens with a choice: the names that the choice knows, each with a roll that it can have.
  std::optional<std::vector<Rolled>> knows = {};
  /// Of a roll that has fractions. Every `Outcome` here goes by it.
  Scale scale = {};

  /// Ascending, each with a chance above zero.
  std::span<const Outcome> outcomes() const;
  /// The number of equally likely rolls: 1296 for 4d6.
  const Weight& total() const;
  /// Zero where the outcome cannot occur.
  Weight count(Outcome outcome) const;
  Weight count_at_least(Outcome outcome) const;
  Weight count_at_most(Outcome outcome) const;
  /// The lowest outcome whose at-most chance reaches `level`, which is from 0 to 1.
  std::optional<Outcome> quantile(const Fraction& level) const;
};

/// One symbol of a joint table, or one field of its records.
struct Field {
  std::string name;
  /// For each row, its outcome in `marginal`.
  std::vector<Outcome> values;
  Distribution marginal;
};

/// One option of a choice.
struct Advice {
  /// As it was typed, or such as `n = 2`.
  std::string choice;
  /// From the highest, where the choice is of dice.
  std::optional<std::vector<Outcome>> kept;
  double mean = 0;
  Fraction exact_mean;
};

/// One roll of a result.
struct Sample {
  /// A roll or a name on the way.
  struct Step {
    Span span;
    /// Empty if it is no name.
    std::string name;
    /// From 1, inside rounds.
    std::optional<std::size_t> round;
    /// The faces of a pool, whose `value` is their total, or their number if they have none.
    std::optional<std::vector<std::string>> dice;
    std::string value;
  };

  std::string label;
  Span span;
  /// A number, a named outcome or a joint row; for a contest, `win`, `tie` or `loss`.
  std::string outcome = {};
  std::vector<Step> steps = {};
};

/// How often one roll beats, equals and loses to another.
struct Duel {
  Weight win;
  Weight tie;
  Weight loss;

  Weight total() const { return win + tie + loss; }
  bool operator==(const Duel&) const = default;
};

/// Two sides of a contest on their own, from the point of view of `first`.
struct Pairing : Duel {
  std::size_t first = 0;
  std::size_t second = 0;
};

/// As a `Duel`, the first side against the best of the others.
struct Contest : Common, Duel {
  std::vector<Distribution> sides;
  /// Absent if every roll is a tie.
  std::optional<Fraction> win_rerolling_ties;
  /// The first side less the best of the others; absent if that table alone would pass a limit.
  std::optional<Distribution> margin;
  /// For each side, the rolls in which it alone is highest.
  std::vector<Weight> outright;
  /// The rolls in which two or more sides share the top.
  Weight shared_top;
  std::vector<Pairing> pairings;
};

using Result = std::variant<Distribution, Contest>;

struct Way {
  /// One face for each die, group by group; a subtracted die's face is negated.
  std::vector<Outcome> faces;
  Weight count;

  bool operator==(const Way&) const = default;
};

struct Ways {
  /// In ascending order of `faces`.
  std::vector<Way> rows;
  bool more = false;
  /// The number of dice in each group of like dice, in the order written.
  std::vector<std::size_t> groups;
  /// The fixed part of the sum.
  Outcome bonus = 0;
};

/// Which rows of `Ways` are wanted.
struct Paging {
  std::uint64_t offset = 0;
  std::uint64_t limit = 100;
  /// List every order of the dice as a row of its own.
  bool ordered = false;
};

/// The same under its first name.
using Page = Paging;

/// A mistake in a source text, or a request that is too large.
class DiceError : public std::exception {
 public:
  ErrorKind kind = ErrorKind::syntax;
  std::string message;
  Span span;
  /// Which limit was passed, or empty.
  std::string limit;
  /// What to try instead, or empty.
  std::string hint;
  /// Whole source texts that would be accepted.
  std::vector<std::string> alternatives;
  /// The changes that turn the source into those texts, one each.
  std::vector<Edit> edits;
  /// The tools whose command the line is, for a caller to offer as `Options::dialect`.
  std::vector<Dialect> dialects;

  const char* what() const noexcept override { return message.c_str(); }
};

}  // namespace pipwise
