/// What either language hands over for each result: the rolls, and the words that go with them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "distribution/contest.hpp"
#include "pipwise/results.hpp"
#include "support/failure.hpp"

namespace pipwise::detail {

/// A `Notice` that is not yet in one locale.
struct Remark {
  NoticeCode code;
  Text message;
  std::optional<Edit> alternative;
  /// See `Notice`.
  const char* option = "";
};

/// What is known of a roll without its table.
struct ProvenMoments {
  Fraction mean;
  double mean_error;
  std::optional<double> variance = {};
};

/// See `Common` for the meaning of the fields.
struct Description {
  /// Empty if the formula serves as the label.
  std::string label;
  Span span;
  Text reading;
  std::vector<Remark> remarks = {};
  std::vector<SweptValue> sweep = {};
  std::optional<Fraction> given = {};
  std::optional<bool> reached = {};
  std::optional<Goal> until = {};
  std::string translation = {};
  /// Only of an estimate. Those of a contest are of its margin.
  std::optional<ErrorBounds> estimate = {};
};

/// What is known of the outcomes that a roll has left out.
struct Beyond {
  /// What they add to the distance between its ends; see `spread_of`.
  double distance = 0;
  bool below = false;
  bool above = false;
};

struct Roll {
  Description description;
  Sum sum;
  OutcomeType type = OutcomeType::number;
  /// Where the type is `named`, outcome `i` is called `names[i]`.
  std::vector<std::string> names = {};
  /// A roll with no outcomes, which no `Sum` can be. Its sum has only its accuracy.
  bool is_empty = false;
  /// Whether its text means the same with nothing around it.
  bool stands_alone = true;
  /// A joint table has no names, but the marginal of each field, whose label is its name.
  std::vector<Roll> fields = {};
  /// Of such a marginal, its outcome in each row.
  std::vector<Outcome> values = {};
  /// See `Distribution` for these.
  bool counts_rounds = false;
  bool counts_tries = false;
  bool is_long_run = false;
  std::optional<std::vector<Rolled>> knows = {};
  Scale scale = {};
  Beyond beyond = {};
  /// Of an estimate. They take the place of those of its rolls.
  std::optional<ProvenMoments> proven = {};
};

/// One roll, or the sides of a contest.
struct Output {
  /// Used only for a contest.
  Description description;
  std::vector<Roll> rolls;
  /// If absent, they are worked out from the rolls, which are then independent.
  std::optional<Standings> standings = {};
};

/// Of any of its chances, before a condition.
double error_of(const Output& output);

/// Of a contest. They are kept in it.
const Standings& standings_of(Output& output, Budget& budget);

/// A published row has an outcome and three chances.
inline constexpr double bytes_beside_count = 4 * sizeof(double);

/// A lower bound on the memory that the output takes once it is published. It computes no table.
double least_bytes_of(const Output& output);

using OutputSink = std::function<void(const Output&)>;

}  // namespace pipwise::detail
