#include "notation/check/type.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace pipwise::detail::notation {
namespace {

Kind either_kind(Kind one, Kind other) {
  const auto [low, high] = std::minmax(one, other);
  if (low == high || low == Kind::unknown || (low == Kind::zero && high == Kind::record)) return high;
  return high <= Kind::percent ? std::max(high, Kind::number) : Kind::mixed;
}

Kind later_kind(Kind start, Kind next) {
  return start == Kind::zero && next != Kind::unknown ? next : either_kind(start, next);
}

Type merged(Type one, const Type& other, Kind (*merge)(Kind, Kind)) {
  one.kind = merge(one.kind, other.kind);
  for (const auto& [key, kind] : other.fields) {
    one.fields[key] = merge(one.fields[key], kind);
    if (one.fields[key] == Kind::mixed) one.kind = Kind::mixed;
  }
  return one;
}

}  // namespace

Kind Type::field(const std::string& key) const {
  const auto found = fields.find(key);
  return found != fields.end() ? found->second : std::min(kind, Kind::zero);
}

Type either(Type one, const Type& other) {
  // A field that one of them lacks is 0 there.
  std::vector<std::string> counted;
  for (const Type* type : {&std::as_const(one), &other}) {
    for (const auto& [key, kind] : type->fields) {
      if (kind == Kind::boolean && (type == &other ? one : other).field(key) == Kind::zero) counted.push_back(key);
    }
  }
  one = merged(std::move(one), other, either_kind);
  for (const std::string& key : counted) one.fields[key] = Kind::number;
  return one;
}

Type followed_by(Type start, const Type& next) { return merged(std::move(start), next, later_kind); }

Type as_face(Type type, Shape shape) {
  type.shape = shape;
  if (type.kind == Kind::boolean || stays_exact(type.kind)) type.kind = Kind::number;
  for (auto& [key, kind] : type.fields) kind = kind == Kind::boolean ? Kind::number : kind;
  return type;
}

plan::Type planned(Kind kind) {
  using enum plan::Type;
  constexpr std::array types{number,   number,   boolean, number, fraction, fraction,
                             fraction, fraction, named,   record, record};
  return types[static_cast<std::size_t>(kind)];
}

}  // namespace pipwise::detail::notation
