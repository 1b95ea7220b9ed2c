#include "anydice/run/value.hpp"

namespace pipwise::detail::anydice {

Value::Value(Sequence sequence) : Value(std::make_shared<const Sequence>(std::move(sequence))) {}

Value Value::with_count(Outcome count) const {
  Value pool = *this;
  pool.number_ = count;
  return pool;
}

Outcome Value::summed() const {
  Outcome sum = 0;
  for (const Outcome member : members()) sum = checked(sum + member);
  return sum;
}

}  // namespace pipwise::detail::anydice
