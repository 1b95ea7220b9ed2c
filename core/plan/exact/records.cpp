#include "plan/exact/records.hpp"

#include <algorithm>
#include <array>

#include "messages/en/values.hpp"

namespace pipwise::detail::plan {
namespace {

bool is_nothing(const Records::Field& field) { return field.value == 0; }

}  // namespace

void check_addable(Outcome field) {
  if (holds_names(field)) fail(ErrorKind::value, named_field, {}, named_field_hint);
}

Outcome Records::number_of(std::span<const Field> fields) {
  Outcome number = 0;
  for (const auto& [name, value] : fields)
    number = static_cast<Outcome>(links_.index_of(std::array{number, name, value})) + 1;
  return number;
}

std::vector<Records::Field> Records::fields_of(Outcome record) const {
  std::vector<Field> fields;
  for (Key link; record != 0; record = link[0]) {
    link = links_[static_cast<std::size_t>(record - 1)];
    fields.insert(fields.begin(), {link[1], link[2]});
  }
  return fields;
}

Outcome Records::field(Outcome record, Outcome name) const {
  for (Key link; record != 0; record = link[0]) {
    link = links_[static_cast<std::size_t>(record - 1)];
    if (link[1] == name) return link[2];
  }
  return 0;
}

Outcome Records::plain(Outcome record) {
  std::vector<Field> fields = fields_of(record);
  std::erase_if(fields, is_nothing);
  return number_of(fields);
}

Outcome Records::sum(Outcome left, Outcome right, Outcome factor) {
  std::vector<Field> fields = fields_of(left);
  for (const auto& [name, value] : fields_of(right)) {
    auto field = std::ranges::lower_bound(fields, name, {}, &Field::name);
    if (field == fields.end() || field->name != name) field = fields.insert(field, {name, {}});
    field->value = checked(field->value + checked_product(factor, value));
  }
  for (const Field& field : fields) check_addable(field.name);
  std::erase_if(fields, is_nothing);
  return number_of(fields);
}

std::vector<Outcome> Records::names_in(std::span<const Outcome> records) const {
  std::vector<Outcome> names;
  for (Outcome record : records) {
    for (Key link; record != 0; record = link[0]) {
      link = links_[static_cast<std::size_t>(record - 1)];
      const auto place = std::ranges::lower_bound(names, link[1]);
      if (place == names.end() || *place != link[1]) names.insert(place, link[1]);
    }
  }
  return names;
}

}  // namespace pipwise::detail::plan
