#pragma once

#include <array>
#include <map>

#include "distribution/mixer.hpp"
#include "distribution/scale.hpp"
#include "plan/exact/fraction_cells.hpp"
#include "plan/exact/records.hpp"
#include "plan/operations.hpp"
#include "support/callback.hpp"

namespace pipwise::detail::plan {

inline constexpr Outcome rejected = -largest_outcome;

struct Value {
  Sum sum;
  /// That of its step, or a narrower one: of the branch that was taken, or a number where a fraction is whole.
  Type type = Type::number;
  /// Above 1, the outcomes of a rolled fraction are not cells, but numerators over this. `value_of` never gives such.
  Outcome denominator = 1;

  const Accuracy& accuracy() const { return sum.accuracy(); }
  /// See `Carrier::plus`.
  Value plus(const Accuracy& other) && {
    if (!other.is_perfect()) sum = sum.plus(other);
    return std::move(*this);
  }
};

/// The rolls in which something is not zero, and those in which it is.
struct Truth {
  Weight yes;
  Weight no;
  Accuracy accuracy;
};

/// Operations on the values of independent formulas. Their types have been checked. Failures have no span.
class Arithmetic {
 public:
  explicit Arithmetic(Budget& budget) : budget_(budget), fractions_(budget) {}

  Value decimal(Outcome numerator, Outcome denominator);
  Value number(const Fraction& fraction);
  /// One that is within `error` of the fraction.
  Value number_near(const Fraction& fraction, double error);
  Value named(const std::string& text);
  const std::string& name_of(Outcome named) const { return names_[static_cast<std::size_t>(named)]; }
  /// A number for the name of a field, which also tells whether it holds named outcomes.
  Outcome field(const std::string& name, Type type) {
    return 2 * named(name).sum.min() + (type == Type::named ? 1 : 0);
  }
  /// Of a number.
  Fraction exactly(Outcome outcome, Type type) const;
  /// The same, but for one that is too long to be exact; see `FractionCells::nearly`.
  Fraction nearly(Outcome outcome, Type type, double& error) const;
  /// The same, where it is the relative error that counts, as of a weight.
  Fraction nearly(Outcome outcome, Type type, Accuracy& accuracy) const;
  /// The same, with only its known digits.
  Fraction as_shown(Outcome outcome, Type type) const;
  /// Of a number, as a fraction.
  Outcome cell_for(Outcome outcome, Type type);
  /// The same value with no `denominator`.
  Value in_cells(Value value);
  /// A number as a result shows it.
  std::pair<Sum, Scale> with_scale(const Value& value);
  /// Refuses fractions.
  Table faces(const Value& value);
  /// One outcome as a value, and a value as outcomes of a type that is as wide as its own. Refuses a narrower one.
  Value single(Outcome outcome, Type type) const;
  Value held_as(Value value, Type type);
  /// As a formula would have it.
  std::string text_of(Outcome outcome, Type type) const;
  /// How many fractions have been given a number.
  std::size_t fractions() const { return fractions_.size(); }
  Value apply(Unary operation, const Value& value);
  /// Any operator but those of logic. Unless `keeps_fractions`, a product, a quotient or a power is rounded down.
  Value apply(Operator operation, const Value& left, const Value& right, bool keeps_fractions);
  /// The sum of so many rolls of a number. No count is negative.
  Value copies(const Table& counts, const Value& each);
  Value compare(const Value& left, Relation relation, const Value& right);
  bool stands(Outcome left, Type left_type, Relation relation, Outcome right, Type right_type);
  /// The rows of a value that are not `rejected`, if any, and their share of all.
  std::pair<std::optional<Value>, Fraction> passing(const Value& value);

  /// Refuses fractions.
  static const Sum& whole(const Value& value);
  Truth truth(const Value& value);

  /// A value that is one of several, each by its chance.
  class Mixture {
   public:
    explicit Mixture(Arithmetic& arithmetic)
        : arithmetic_(arithmetic), whole_(arithmetic.budget_), fractions_(arithmetic.budget_) {}

    void add(ConstRow chance, const Value& value);
    void add(const Weight& chance, const Value& value) { add(to_limbs(chance), value); }
    /// `chances` is the accuracy of the roll that the chances come from.
    Value finish(const Accuracy& chances);

   private:
    Arithmetic& arithmetic_;
    Type type_ = Type::rejection;
    Mixer whole_;
    Mixer fractions_;
  };

  Records records;

 private:
  /// Units of work to reduce and number one short fraction.
  static constexpr double fraction_cost = 300;

  Table as_cells(const Value& value);
  /// These two give a plain number if all outcomes are whole.
  Value from_cells(const Table& table);
  Value from_scaled(const Scaled& scaled);
  /// Nothing if it would be too long.
  std::optional<Scaled> scaled(const Value& value);
  /// For two that are to share a denominator, or else to be multiplied. Nothing also if neither is rolled.
  std::optional<std::array<Scaled, 2>> scaled(const Value& left, const Value& right, bool shares);
  /// The operation takes and gives cells.
  Value by_pairs(const Value& left, const Value& right, const Callback<Outcome(Outcome, Outcome)>& operation);
  Value apply_exactly(Operator operation, const Value& left, const Value& right);
  Value apply_to_fraction(Unary operation, const Value& value);
  Value compare_fractions(const Value& left, Relation relation, const Value& right);
  Value rounded_down(const Value& value);
  Value negated(const Value& value);
  Sum negated(const Sum& sum);
  /// One of the two is a record.
  Value apply_to_records(Operator operation, const Value& left, const Value& right);
  Table sum_of_records(const Table& left, const Table& right);
  Sum apply_whole(Operator operation, const Sum& left, const Sum& right);

  Budget& budget_;
  FractionCells fractions_;
  std::map<std::string, Outcome> name_numbers_;
  std::vector<std::string> names_{"0"};
};

/// See `Table::base`; 0 if it is not known.
Value yes_or_no_value(const Truth& truth, const Weight& base = 0);

}  // namespace pipwise::detail::plan
