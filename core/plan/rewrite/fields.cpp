// Of a roll of symbols, a rule mostly needs a few differences, such as successes less failures. Following only those
// takes far fewer rows than following every symbol.
//
// In `let r = 3 green + 2 purple in r.success > r.failure`, the body becomes `n > 0`, and `n` is bound to the successes
// less the failures. Rolls that differ only in their other symbols are then one row.
#include <algorithm>

#include "plan/rewrite/rewriter.hpp"

namespace pipwise::detail::plan {
namespace {

/// Takes out of a body the sums of a name's fields, and leaves new names in their places.
class Readings {
 public:
  Readings(NameId record, Rewriter& rewriter) : record_(record), rewriter_(rewriter) {}

  StepPtr taken_from(const StepPtr& body) {
    return rewriter_.replaced(body, record_, [this](const StepPtr& step) -> StepPtr {
      Reading reading;
      if (add_to(reading, *step, 1)) return name_of(reading, step->type, step->outer);
      const auto* compare = step->as<Compare>();
      // Named outcomes may be equal, but have no difference.
      reading.clear();
      if (compare && has_order(compare->relation) && add_to(reading, (*step)[Compare::left], 1) &&
          add_to(reading, (*step)[Compare::right], -1))
        return rewriter_.rebuilt(*step,
                                 {name_of(reading, Type::number, step->span), make(Constant{0}, {}, step->span)});
      const StepPtr together = is_sum(*step) ? with_readings_joined(*step) : nullptr;
      return together ? taken_from(together) : nullptr;
    });
  }

  Fields fields;
  Names names;

 private:
  static bool is_sum(const Step& step) { return step.as<Chain>() && step.as<Chain>()->is_sum(); }

  bool is_record(const Step& step) const { return step.before_total().as<Name>() && step.uses(record_); }

  /// A field of the total, or the total of a field of each die; else null.
  const Fields* field_in(const Step& step) const {
    if (step.as<Fields>()) return is_record(step[Fields::record]) ? step.as<Fields>() : nullptr;
    const Step& each = step.before_total();
    if (!step.as<Ask>() || !each.as<Each>()) return nullptr;
    const Step& body = each[Each::body];
    const bool reads_die = body.as<Fields>() && body[Fields::record].as<Name>() && body.uses(each.as<Each>()->name);
    return reads_die && is_record(each[Each::pool]) ? body.as<Fields>() : nullptr;
  }

  /// False if the step is no sum of fields.
  bool add_to(Reading& reading, const Step& step, Outcome times) const {
    if (const Fields* own = field_in(step)) {
      for (const auto& [field, type, factor] : own->readings[0]) reading.push_back({field, type, factor * times});
      return own->readings.size() == 1;
    }
    const auto* chain = step.as<Chain>();
    for (std::size_t at = 0; is_sum(step) && at < step.parts.size(); ++at) {
      if (!add_to(reading, *step.parts[at], chain->before(at) == Operator::subtract ? -times : times)) return false;
    }
    if (!chain || chain->operators != std::vector{Operator::multiply}) return is_sum(step);
    const std::size_t at = step[Chain::first].as<Constant>() ? 0 : 1;
    const auto* factor = step.parts[at]->as<Constant>();
    constexpr double largest_factor = 1e6;
    return factor && factor->denominator == 1 && std::abs(real(factor->numerator) * real(times)) < largest_factor &&
           add_to(reading, *step.parts[1 - at], times * factor->numerator);
  }

  /// The sum with those of its terms that are sums of fields as one, or null.
  StepPtr with_readings_joined(const Step& sum) {
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < sum.parts.size(); ++at) {
      if (Reading unused; add_to(unused, *sum.parts[at], 1)) places.push_back(at);
    }
    return places.size() > 1 ? grouped(sum, places, rewriter_) : nullptr;
  }

  StepPtr name_of(const Reading& reading, Type type, Span span) {
    const auto at = static_cast<std::size_t>(std::ranges::find(fields.readings, reading) - fields.readings.begin());
    if (at == names.size()) {
      fields.readings.push_back(reading);
      names.push_back(rewriter_.new_name());
    }
    return make(Name{names[at], type}, {}, span);
  }

  NameId record_;
  Rewriter& rewriter_;
};

bool reads_fields(const Step& step, NameId name) {
  const auto reads = [&](const StepPtr& part) { return reads_fields(*part, name); };
  return step.uses(name) && (step.as<Fields>() || step.as<Each>() || std::ranges::any_of(step.parts, reads));
}

}  // namespace

StepPtr with_fields_bound(const Binding& binding, const StepPtr& body, Rewriter& rewriter) {
  if (!binding.asked.empty() || !reads_fields(*body, binding.name)) return nullptr;
  Readings readings(binding.name, rewriter);
  const StepPtr rest = readings.taken_from(body);
  if (rest->uses(binding.name)) return nullptr;
  const StepPtr rows = make(std::move(readings.fields), {binding.value}, binding.value->outer);
  return seen_as(*bound({readings.names}, rows, rest, binding.span), body->outer);
}

}  // namespace pipwise::detail::plan
