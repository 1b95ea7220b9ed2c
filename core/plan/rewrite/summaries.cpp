// Names that meet in several formulas, as in `a + b + c >= 30 and max(a, b, c) >= 15`, cannot be kept apart. But of `b`
// and `c` the body needs only their sum and the higher, and there are far fewer such pairs than rolls. So two bindings
// become one, of a tuple of what the body makes of them; the next name then meets that tuple in the same way.
#include <algorithm>

#include "plan/rewrite/rewriter.hpp"

namespace pipwise::detail::plan {
namespace {

/// Whether it is quick and almost never fails, so that it may be computed where it would not have been reached.
bool is_simple(const Step& step) {
  if (step.as<Constant>() || step.as<Quoted>() || step.as<Name>()) return !step.is_pool;
  // Branches that are a line's answer may differ in type, and no name could hold them.
  const auto is_alike = [&](const StepPtr& branch) { return step.type < Type::named || branch->type == step.type; };
  const bool branches = (step.as<If>() || step.as<Pick>()) && std::ranges::all_of(step[Pick::branches], is_alike);
  const bool computes = branches || step.as<Apply>() || step.as<Compare>() || step.as<Match>() || step.as<Chain>();
  return computes && !describe(step).can_fail &&
         std::ranges::all_of(step.parts, [](const StepPtr& part) { return is_simple(*part); });
}

/// Takes out of a body its simple formulas of some names alone, and leaves new names in their places.
class Summaries {
 public:
  /// The names are ascending.
  Summaries(Names names, Rewriter& rewriter) : summed_up_(std::move(names)), rewriter_(rewriter) {}

  StepPtr taken_from(const StepPtr& step) {
    if (step->as<Name>() || std::ranges::find_first_of(step->names, summed_up_) == step->names.end()) return step;
    if (is_summary(*step)) return name_for(name_of(step), *step);
    const StepPtr together = step->as<Chain>() ? with_summaries_joined(*step) : nullptr;
    Parts parts;
    for (const StepPtr& part : (together ? together : step)->parts) parts.push_back(taken_from(part));
    return rewriter_.rebuilt(together ? *together : *step, std::move(parts));
  }

  const Parts& formulas() const { return formulas_; }
  const Names& names() const { return names_; }

 private:
  bool is_summary(const Step& step) const {
    return !step.names.empty() && !step.rolls && std::ranges::includes(summed_up_, step.names) && is_simple(step);
  }

  /// The chain with the operands that are summaries as one operand, or null.
  StepPtr with_summaries_joined(const Step& chain) {
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < chain.parts.size(); ++at) {
      if (is_summary(*chain.parts[at])) places.push_back(at);
    }
    return places.size() > 1 && can_gather(chain, places, rewriter_) ? grouped(chain, places, rewriter_) : nullptr;
  }

  NameId name_of(const StepPtr& formula) {
    const auto [known, is_new] = by_shape_.try_emplace(rewriter_.shapes.of(*formula), names_.size());
    if (is_new) {
      formulas_.push_back(formula);
      names_.push_back(rewriter_.new_name());
    }
    return names_[known->second];
  }

  Names summed_up_;
  Rewriter& rewriter_;
  Parts formulas_;
  Names names_;
  std::map<Outcome, std::size_t> by_shape_;
};

bool binds_rows(const Step& step) {
  const auto* bind = step.as<Bind>();
  return bind && bind->is_placed && !bind->is_additive && !bind->names.empty();
}

/// The step if it is a binding. Else, where one of its terms is a binding that would be computed for every combination
/// of several other names, that binding around it; else null.
StepPtr as_binding(const StepPtr& step, Rewriter& rewriter) {
  if (binds_rows(*step)) return step;
  if (!step->as<Compare>() && !(step->as<Chain>() && !step->as<Chain>()->is_logic())) return nullptr;
  Parts parts = step->parts;
  const auto is_dear = [](const StepPtr& part) { return binds_rows(*part) && part->names.size() >= 3; };
  const auto term = std::ranges::find_if(parts, is_dear);
  if (term == parts.end()) return nullptr;
  const StepPtr bind = std::exchange(*term, (*term)->part(Bind::body));
  if (std::ranges::any_of(bind->as<Bind>()->names, [&](NameId name) { return step->uses(name); })) return nullptr;
  return rewriter.with(*bind, Bind::body, rewriter.rebuilt(*step, std::move(parts)));
}

}  // namespace

StepPtr summarised(const StepPtr& outer, Rewriter& rewriter) {
  const StepPtr second = binds_rows(*outer) ? as_binding(outer->part(Bind::body), rewriter) : nullptr;
  if (!second) return outer;
  const Step& inner = *second;
  const StepPtr& body = inner.part(Bind::body);
  Names both = outer->as<Bind>()->names;
  both.insert(both.end(), inner.as<Bind>()->names.begin(), inner.as<Bind>()->names.end());
  std::ranges::sort(both);
  // With no other name to multiply the rows, going through them once is all that it takes.
  if (std::ranges::includes(both, body->names) || body->as<Tuple>()) return outer;
  Summaries summaries(both, rewriter);
  const StepPtr rest = summaries.taken_from(body);
  Names kept;
  std::ranges::copy_if(both, std::back_inserter(kept), [&](NameId name) { return rest->uses(name); });
  if (summaries.names().empty() || kept.size() == both.size()) return outer;
  const StepPtr tuple = make(Tuple{kept}, summaries.formulas(), outer->span);
  const StepPtr rows = rewriter.with(*outer, Bind::body, rewriter.with(inner, Bind::body, tuple));
  kept.insert(kept.end(), summaries.names().begin(), summaries.names().end());
  return seen_as(*bound({kept}, rows, rest, outer->span), outer->outer);
}

}  // namespace pipwise::detail::plan
