#pragma once

#include <map>

#include "plan/step.hpp"

namespace pipwise::detail::plan {

/// Gives one number to all the steps that compute the same thing from the same names, wherever they are written.
class Shapes {
 public:
  /// A step may be shown to only one `Shapes`, since it remembers its number.
  Outcome of(const Step& step);
  std::size_t size() const { return numbers_.size(); }

 private:
  std::map<std::pair<std::vector<Outcome>, Form>, Outcome> numbers_;
};

}  // namespace pipwise::detail::plan
