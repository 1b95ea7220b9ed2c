// Pools that are made of named pools. Left as they are, they would need every sorted roll of those.
#include <algorithm>

#include "plan/rewrite/rewriter.hpp"

namespace pipwise::detail::plan {
namespace {

bool is_name(const Step& step, NameId name) { return step.as<Name>() && step.as<Name>()->id == name; }

/// Whether the pool only picks among or joins the dice of names, as `p kh2` and `{p + q}` do.
bool is_alias(const Step& pool) {
  if (pool.is_deck) return false;
  if (pool.as<Join>() || pool.as<Meet>())
    return std::ranges::all_of(pool.parts, [](const StepPtr& part) { return is_alias(*part); });
  if (pool.change<Sift>()) return is_alias(pool[Modify::pool]);
  return pool.as<Name>() || (&before_keeps(pool) != &pool && is_alias(before_keeps(pool)));
}

/// The alias with an empty pool for each name. It stays where the `let` was, so that a mistake in its numbers, such as
/// keeping a negative number of dice, is found even if no use is reached.
StepPtr emptied(const Step& alias) {
  if (alias.as<Name>()) return make(Join{}, {}, alias.span);
  Parts parts = alias.parts;
  for (StepPtr& part : parts) part = part->is_pool ? emptied(*part) : part;
  return with_parts(alias, std::move(parts));
}

/// The pools of a join, and of the joins in it.
void list_members(const StepPtr& pool, Parts& members) {
  if (!pool->as<Join>()) return members.push_back(pool);
  for (const StepPtr& part : pool->parts) list_members(part, members);
}

Parts members_of(const StepPtr& join) {
  Parts members;
  list_members(join, members);
  return members;
}

bool rolls_numbers(const Step& step) { return std::ranges::any_of(step[Ask::numbers], &Step::rolls); }

/// A sum or a count of a join is that of its members, added up.
StepPtr asked_of_each(const Step& ask, Rewriter& rewriter) {
  Parts terms;
  for (const StepPtr& member : members_of(ask.part(Ask::pool))) terms.push_back(rewriter.with(ask, Ask::pool, member));
  if (terms.size() == 1) return terms[0];
  Chain sum{std::vector(terms.size() - 1, Operator::add)};
  return seen_as(*make(std::move(sum), std::move(terms), ask.span), ask.outer);
}

/// The highest few of a join are among the highest few of its members, so `{p + q}kh2` is `{p kh2 + q}kh2`, which needs
/// only two dice of `p`. Null where that does not apply.
StepPtr kept_of_each(const Step& keep, NameId pool, Rewriter& rewriter) {
  KeepDice rule = *keep.change<KeepDice>();
  // A place that is not in the pool is no mistake, as a negative number of dice would be.
  if (rule.is_place && !keep[Modify::amount].as<Constant>()) return nullptr;
  rule.is_place = false;
  Parts members = members_of(keep.part(Modify::pool));
  if (std::ranges::none_of(members, [&](const StepPtr& member) { return is_name(*member, pool); })) return nullptr;
  for (StepPtr& member : members) {
    if (is_name(*member, pool)) member = make(Modify{rule}, {member, keep.part(Modify::amount)}, keep.span);
  }
  return rewriter.with(keep, Modify::pool, rewriter.rebuilt(keep[Modify::pool], std::move(members)));
}

bool rolls_again(const Step& step, NameId pool) {
  if (!step.uses(pool)) return false;
  if ((step.change<RollAgain>() || step.change<RerollSome>()) && step[Modify::pool].uses(pool)) return true;
  return std::ranges::any_of(step.parts, [&](const StepPtr& part) { return rolls_again(*part, pool); });
}

/// Whether the pools are written alike but for their numbers of dice.
bool are_alike(const Parts& pools, Rewriter& rewriter) {
  const auto kind_of = [&](const StepPtr& pool) {
    return rewriter.shapes.of(pool->as<Dice>() ? *rewriter.with(*pool, Dice::count, make(Constant{1}, {}, pool->span))
                                               : *pool);
  };
  return std::ranges::all_of(pools, [&](const StepPtr& pool) { return kind_of(pool) == kind_of(pools[0]); });
}

}  // namespace

StepPtr without_alias(const Binding& binding, const StepPtr& body, Rewriter& rewriter) {
  const Step& alias = *binding.value;
  if (!alias.is_pool || alias.rolls || alias.size > largest_copied_value || !is_alias(alias)) return nullptr;
  for (const NameId name : alias.names) rewriter.uses[name] += rewriter.uses[binding.name] - 1;
  const StepPtr direct = rewriter.replaced(body, binding.name, [&](const StepPtr& step) {
    return step->as<Name>() ? seen_as(alias, step->outer) : nullptr;
  });
  return bound({}, emptied(alias), direct, binding.span);
}

void name_the_join(Binding& binding, StepPtr& body, Rewriter& rewriter) {
  const NameId joined = rewriter.new_name();
  StepPtr join;
  std::size_t joins = 0;
  const StepPtr renamed = rewriter.replaced(body, binding.name, [&](const StepPtr& step) -> StepPtr {
    const auto is_other_name = [&](const StepPtr& part) { return part->as<Name>() && body->uses(part->names[0]); };
    if (!step->as<Join>() || step->parts.size() != step->names.size()) return nullptr;
    if (!std::ranges::all_of(step->parts, is_other_name) || (join && join->names != step->names)) return nullptr;
    join = step;
    ++joins;
    return name_for(joined, *step);
  });
  if (!join || renamed->uses(binding.name)) return;
  if (!std::ranges::all_of(join->names, [&](NameId name) { return rewriter.uses[name] == joins; })) return;
  Parts members = join->parts;
  for (StepPtr& member : members) member = is_name(*member, binding.name) ? binding.value : member;
  for (const NameId name : join->names) rewriter.uses[name] = 1;
  binding = {joined, rewriter.rebuilt(*join, std::move(members)), binding.span};
  body = renamed;
}

StepPtr with_members_bound(const Binding& binding, const StepPtr& body, Rewriter& rewriter) {
  if (!binding.value->as<Join>() || !binding.asked.empty() || !rolls_again(*body, binding.name)) return nullptr;
  const Parts members = members_of(binding.value);
  if (are_alike(members, rewriter) || body->height + members.size() >= greatest_rewritten_height) return nullptr;
  Parts names;
  for (const StepPtr& member : members)
    names.push_back(make(Name{rewriter.new_name(), member->type, true}, {}, member->span));
  StepPtr inner = rewriter.replaced(body, binding.name, [&](const StepPtr& step) {
    return step->as<Name>() ? make(Join{}, names, step->outer) : nullptr;
  });
  for (std::size_t at = members.size(); at-- > 0;) inner = bound({names[at]->names}, members[at], inner, binding.span);
  return inner;
}

StepPtr with_joins_split(NameId pool, const StepPtr& body, Rewriter& rewriter) {
  return rewriter.replaced(body, pool, [&](const StepPtr& step) -> StepPtr {
    if (step->has_subject) return step;
    const auto* keep = step->change<KeepDice>();
    const bool sums = step->as<Ask>() && step->as<Ask>()->fold == Fold::sum;
    if (!(sums || (keep && keep->keeps && !keep->middle)) || rolls_numbers(*step)) return nullptr;
    if (!(*step)[Ask::pool].as<Join>() || !(*step)[Ask::pool].uses(pool)) return nullptr;
    return sums ? with_joins_split(pool, asked_of_each(*step, rewriter), rewriter)
                : kept_of_each(*step, pool, rewriter);
  });
}

}  // namespace pipwise::detail::plan
