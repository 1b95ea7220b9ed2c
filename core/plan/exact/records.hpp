#pragma once

#include <vector>

#include "weights/key_index.hpp"
#include "weights/numbers.hpp"

namespace pipwise::detail::plan {

/// Gives a number to each record. The record with no fields is 0, just as a blank face is.
class Records {
 public:
  struct Field {
    /// See `Arithmetic::field`.
    Outcome name;
    Outcome value;
  };

  /// The names are ascending.
  Outcome number_of(std::span<const Field> fields);
  std::vector<Field> fields_of(Outcome record) const;
  /// The number 0 if the record lacks it.
  Outcome field(Outcome record, Outcome name) const;
  /// The one record that stands for all that are equal to this: it has no field that is 0.
  Outcome plain(Outcome record);
  /// `left + factor × right`, field by field. Refuses named outcomes.
  Outcome sum(Outcome left, Outcome right, Outcome factor);
  /// The names of the fields that some records have, ascending.
  std::vector<Outcome> names_in(std::span<const Outcome> records) const;

  std::size_t size() const { return links_.size(); }

 private:
  /// A record is a shorter one, and the name and value of one more field.
  KeyIndex links_{3};
};

inline bool holds_names(Outcome field) { return field % 2 == 1; }

/// Refuses a field that holds named outcomes.
void check_addable(Outcome field);

}  // namespace pipwise::detail::plan
