#include "pool/pool.hpp"

#include <algorithm>

namespace pipwise::detail {

Window window_after(std::span<const Keep> rules, std::uint64_t dice) {
  Window window{0, dice};
  for (const auto& [keeps, highest, count, middle] : rules) {
    const std::uint64_t named = std::min(count, window.size());
    const std::uint64_t dropped = keeps ? window.size() - named : named;
    const std::uint64_t from_bottom = middle ? dropped / 2 : keeps == highest ? dropped : 0;
    window = {window.first + dropped - from_bottom, window.last - from_bottom};
  }
  return window;
}

Pool::Pool(Form form, const Accuracy& accuracy)
    : Carrier(accuracy), form_(std::make_shared<const Form>(std::move(form))) {}

Pool::Pool(Form form, std::span<const Pool> parts) {
  for (const Pool& part : parts) {
    form.is_plain &= part.is_plain();
    form.is_shared |= part.is_shared();
    accuracy_ += part.accuracy_;
  }
  form_ = std::make_shared<const Form>(std::move(form));
}

Pool::Pool(const Die& die) : Pool(Form{die}, die.shown.accuracy()) {}

Pool::Pool(const Staged& staged) : Pool({staged, false, staged.stage.kind == Stage::Kind::rolled}, staged.inputs) {}

Pool::Pool(const Replaced& replaced) : Pool({replaced, false, replaced.is_shared}, replaced.all.accuracy_) {}

Pool Pool::join(std::vector<Pool> parts) { return parts.size() == 1 ? parts[0] : Pool({Join{parts}}, parts); }

Pool Pool::choice(std::vector<std::pair<Weight, Pool>> cases) {
  std::erase_if(cases, [](const auto& each) { return each.first == 0; });
  if (cases.size() == 1) return cases[0].second;
  std::vector<Pool> pools;
  Blend blend;
  Weight total = 0;
  for (const auto& [chance, each] : cases) {
    pools.push_back(each);
    blend.add(chance, each.accuracy_);
    total += chance;
  }
  return Pool({Choice{std::move(cases)}}, pools).with(blend.over(total));
}

Pool Pool::repeated(const Table& counts) const {
  const Accuracy accuracy = counts.accuracy() + accuracy_ * real(counts.max());
  if (counts.max() == 0) return join({}).with(accuracy);
  return counts.min() == 1 && counts.max() == 1 ? with(accuracy) : Pool({Repeat{*this, counts.with({})}}, accuracy);
}

Pool Pool::through(Stage stage) const { return Pool(Staged{std::move(stage), {*this}}); }

Pool Pool::kept(const std::vector<Keep>& rules) const {
  Staged kept = as(Stage::Kind::keep) ? *as<Staged>() : Staged{{Stage::Kind::keep}, {*this}};
  kept.stage.rules.insert(kept.stage.rules.end(), rules.begin(), rules.end());
  return Pool(kept).with(accuracy_);
}

const Pool::Staged* Pool::as(Stage::Kind kind) const {
  return as<Staged>() && as<Staged>()->stage.kind == kind ? as<Staged>() : nullptr;
}

bool Pool::is_plain() const { return form_->is_plain; }
bool Pool::is_shared() const { return form_->is_shared; }

std::size_t Pool::Replaced::place_of(Outcome face) const {
  const auto found = std::ranges::lower_bound(faces, face);
  return found != faces.end() && *found == face ? static_cast<std::size_t>(found - faces.begin()) : faces.size();
}

Pool showing(Outcome face, std::uint64_t count, const Die& kind) {
  return Pool(Die{Table::constant(face), kind.bare, kind.extra}).repeated(count);
}

}  // namespace pipwise::detail
