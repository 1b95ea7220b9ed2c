#include "plan/exact/records.hpp"

#include <algorithm>
#include <array>

#include "messages/en/values.hpp"
#include "weights/numbers.hpp"

namespace pipwise::detail::plan {
namespace {

bool is_nothing(const Records::Field& field) { return field.cell.type != Type::named && field.cell.outcome == 0; }

}  // namespace

Outcome amount_in(Cell field) {
  if (field.type == Type::named) fail(ErrorKind::value, named_field, {}, named_field_hint);
  return field.outcome;
}

Outcome Records::number_of(std::span<const Field> fields) {
  Outcome number = 0;
  for (const auto& [name, cell] : fields)
    number =
        static_cast<Outcome>(links_.index_of(std::array{number, name, static_cast<Outcome>(cell.type), cell.outcome})) +
        1;
  return number;
}

std::vector<Records::Field> Records::fields_of(Outcome record) const {
  std::vector<Field> fields;
  for (Key link; record != 0; record = link[0]) {
    link = links_[static_cast<std::size_t>(record - 1)];
    fields.insert(fields.begin(), {link[1], {static_cast<Type>(link[2]), link[3]}});
  }
  return fields;
}

Cell Records::field(Outcome record, Outcome name) const {
  for (Key link; record != 0; record = link[0]) {
    link = links_[static_cast<std::size_t>(record - 1)];
    if (link[1] == name) return {static_cast<Type>(link[2]), link[3]};
  }
  return {};
}

Outcome Records::plain(Outcome record) {
  std::vector<Field> fields = fields_of(record);
  std::erase_if(fields, is_nothing);
  for (Field& field : fields) field.cell.type = field.cell.type == Type::named ? Type::named : Type::number;
  return number_of(fields);
}

Outcome Records::sum(Outcome left, Outcome right, Outcome factor) {
  std::vector<Field> fields = fields_of(left);
  for (Field& field : fields) field.cell = {Type::number, amount_in(field.cell)};
  for (const auto& [name, cell] : fields_of(right)) {
    auto field = std::ranges::lower_bound(fields, name, {}, &Field::name);
    if (field == fields.end() || field->name != name) field = fields.insert(field, {name, {}});
    field->cell.outcome = checked(field->cell.outcome + checked_product(factor, amount_in(cell)));
  }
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
