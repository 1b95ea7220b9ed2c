// Names that meet in several formulas, as in `a + b + c >= 30 and max(a, b, c) >= 15`, cannot be kept apart. But of `b`
// and `c` the body needs only their sum and the higher, and there are far fewer such pairs than rolls. So two bindings
// become one, of a tuple of what the body makes of them; the next name then meets that tuple in the same way.
//
// Running totals are summed up from the first on instead, so that each hands on only itself and what the body makes of
// those so far:
//
//     let a = d6, b = a + d6, c = b + d6 in a < 4 and b < 7 and c < 9
//     let (s, t) = (let (r, u) = (let a = d6 in (a < 4, a)), b = u + d6 in (r and b < 7, b)) …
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
  /// The names are ascending. A formula may also use those that are `known` before them.
  Summaries(Names names, Rewriter& rewriter, Names known = {})
      : summed_up_(std::move(names)), known_(std::move(known)), rewriter_(rewriter) {}

  StepPtr taken_from(const StepPtr& step) {
    if (step->as<Name>() || !uses_any(*step, summed_up_)) return step;
    if (is_summary(*step)) return name_for(name_of(step), *step);
    if (const StepPtr shorter = with_rungs_joined(*step)) return taken_from(shorter);
    const StepPtr together = step->as<Chain>() ? with_summaries_joined(*step) : nullptr;
    Parts parts;
    for (const StepPtr& part : (together ? together : step)->parts) parts.push_back(taken_from(part));
    return rewriter_.rebuilt(together ? *together : *step, std::move(parts));
  }

  const Parts& formulas() const { return formulas_; }
  const Names& names() const { return names_; }

 private:
  bool is_settled(const Step& step) const {
    const auto is_given = [&](NameId name) {
      return std::ranges::binary_search(summed_up_, name) || std::ranges::binary_search(known_, name);
    };
    return !step.rolls && std::ranges::all_of(step.names, is_given) && is_simple(step);
  }
  bool is_summary(const Step& step) const { return uses_any(step, summed_up_) && is_settled(step); }
  bool is_rung(const Step& step) const {
    return step.as<If>() && is_summary(step[If::condition]) && is_settled(step[If::yes]);
  }

  /// `if a then x else if b then y else REST` as `if a or b then (if a then x else y) else REST`, or null. A number
  /// that is not taken is 0 there, so that it keeps no rows apart.
  StepPtr with_rungs_joined(const Step& first) {
    if (!is_rung(first) || !is_rung(first[If::no])) return nullptr;
    const Step& second = first[If::no];
    StepPtr taken = second.part(If::yes);
    if (taken->type != first[If::yes].type) return nullptr;
    if (taken->type == Type::number) taken = rewriter_.with(second, If::no, make(Constant{0}, {}, second.span));
    const Parts conditions{first.part(If::condition), second.part(If::condition)};
    return rewriter_.rebuilt(first, {make(Chain{{Operator::either}}, conditions, first.span),
                                     rewriter_.with(first, If::no, taken), second.part(If::no)});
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
  Names known_;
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

bool is_let(const Step& step) { return step.as<Bind>() && !step.as<Bind>()->is_placed; }

/// For how many totals the values of a formula count. Sums and extremes often agree, and products seldom do.
std::ptrdiff_t width_of(const Step& formula) {
  const auto multiplies = [](const Step& step) {
    return step.as<Chain>() && !step.names.empty() &&
           std::ranges::count(step.as<Chain>()->operators, Operator::multiply) > 0;
  };
  return formula.type == Type::boolean || formula.type == Type::named ? 0 : has_step(formula, multiplies) ? 3 : 1;
}

/// The `let` of a pool as one of its total, if its body needs no more; else null.
StepPtr as_total(const Step& let, Rewriter& rewriter) {
  const NameId name = let.as<Bind>()->names[0];
  const StepPtr total = make(Ask{}, {let.part(Bind::value)}, let[Bind::value].span);
  bool needs_dice = false;
  const StepPtr body = rewriter.replaced(let.part(Bind::body), name, [&](const StepPtr& step) {
    needs_dice |= step->as<Name>() != nullptr;
    return step->as<Ask>() && step->before_total().as<Name>() ? name_for(name, *step) : nullptr;
  });
  return needs_dice ? nullptr : rewriter.rebuilt(let, {total, body});
}

}  // namespace

bool adds_to_last(const Step& sum, const Names& names) {
  const auto uses_names = [&](const StepPtr& part) { return uses_any(*part, names); };
  if (!sum.as<Chain>() || !sum.as<Chain>()->is_sum() || sum.type != Type::number) return false;
  if (std::ranges::count_if(sum.parts, uses_names) != 1) return false;
  const auto at = static_cast<std::size_t>(std::ranges::find_if(sum.parts, uses_names) - sum.parts.begin());
  return sum.parts[at]->as<Name>() && sum.parts[at]->uses(names.back()) && sum.as<Chain>()->before(at) == Operator::add;
}

StepPtr with_totals_carried(StepPtr let, Rewriter& rewriter) {
  constexpr std::size_t most_carried = 3;
  const Step& second = (*let)[Bind::body];
  // Totals that start from another name are better left inside it, where its values share their work.
  if (!is_let(second) || !second[Bind::value].uses(let->as<Bind>()->names[0]) || let->is_endless ||
      rewriter.has_large_numbers || !std::ranges::includes(second[Bind::value].names, (*let)[Bind::value].names))
    return nullptr;
  if ((*let)[Bind::value].is_pool) let = as_total(*let, rewriter);
  Names totals;
  Parts values;
  StepPtr body = let;
  for (; body && is_let(*body) && (totals.empty() || adds_to_last((*body)[Bind::value], totals));
       body = body->part(Bind::body)) {
    totals.push_back(body->as<Bind>()->names[0]);
    values.push_back(body->part(Bind::value));
  }
  const auto read = std::ranges::count_if(totals, [&](NameId name) { return body->uses(name); });
  if (read < 3) return nullptr;
  StepPtr rows;
  Names carried;
  for (std::size_t at = 0; at < totals.size(); ++at) {
    Names names = carried;
    names.push_back(totals[at]);
    std::ranges::sort(names);
    Summaries summaries(names, rewriter, let->names);
    body = summaries.taken_from(body);
    std::erase_if(names, [&](NameId name) { return !body->uses(name); });
    const Tuple kept{names};
    Parts formulas = summaries.formulas();
    names.insert(names.end(), summaries.names().begin(), summaries.names().end());
    if (names.size() > most_carried || std::ssize(names) >= read) return nullptr;
    if (at + 1 < totals.size()) {
      std::ptrdiff_t width = std::ssize(kept.names);
      for (const StepPtr& formula : formulas) width += width_of(*formula);
      if (2 * width >= read) return nullptr;
      // The next sum gets its own copy of the total, as the last cell.
      formulas.push_back(make(Name{totals[at], values[at]->type}, {}, let->span));
      const NameId copy = names.emplace_back(rewriter.new_name());
      values[at + 1] = rewriter.replaced(values[at + 1], totals[at], [&](const StepPtr& step) {
        return step->as<Name>() ? name_for(copy, *step) : nullptr;
      });
    }
    const StepPtr next = bound({{totals[at]}}, values[at], make(kept, formulas, let->span), let->span);
    rows = rows ? bound({carried}, rows, next, let->span) : next;
    carried = std::move(names);
  }
  return bound({carried}, rows, body, let->span);
}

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
