#include "plan/bounds/unseen.hpp"

#include <algorithm>

namespace pipwise::detail::plan {
namespace {

/// Of the work for a plan, the share in which to try the table of one step, which gives its range exactly.
constexpr double step_share = 0.01;

/// How far apart two outcomes can be. In an endless tail, Hölder's inequality gives the mean of its rarest part: this
/// is for one roll in 10^8.
double width_of_range(const Range& range) { return std::min(range.greatest - range.least, 3 * range.norm(16)); }

bool varies(const Step& step, const Extents& extents) { return step.rolls || !extents.is_known(step); }

/// See `Unseen::jump`. A branch, a product or a call may hide a prize, and can jump across its whole range. Any other
/// step passes on the jumps of its parts. The faces of dice that are only `counted` do not matter.
double jump_of(const Step& step, Extents& extents, bool counted = false) {
  if (!varies(step, extents)) return 0;
  if (step.type == Type::boolean && !step.is_pool) return 1;
  const auto width = [&](const Step& part) { return width_of_range(extents.range(part)); };
  if (const auto* ask = step.as<Ask>()) return jump_of(step[Ask::pool], extents, !ask->is_total());
  if (step.as<Dice>() || step.as<Draw>()) {
    const std::vector<DiceRange> kinds = extents.of(step).kinds;
    Range faces = kinds.empty() ? any_number() : just(0);
    for (const DiceRange& kind : kinds) faces = hull(faces, kind.faces);
    return (1 + jump_of(*step.parts[0], extents)) * (counted ? 1 : width_of_range(faces));
  }
  const bool branches = (step.as<If>() && !step[If::yes].as<Verdict>()) || step.as<Pick>();
  if (branches || step.as<Call>() || step.as<Best>() || step.as<Tries>() || step.as<Figure>()) return width(step);
  if (const auto* chain = step.as<Chain>(); chain && !chain->is_sum() && !picks(chain->operators[0])) {
    // A fixed factor scales a jump as it scales the range.
    const Step* rolled = nullptr;
    for (std::size_t at = 0; at < step.parts.size(); ++at) {
      const Step& part = *step.parts[at];
      if (!varies(part, extents)) continue;
      const bool is_factor = at == 0 ? chain->operators[0] != Operator::power : chain->before(at) == Operator::multiply;
      if (rolled || !is_factor || !extents.is_known(part)) return width(step);
      rolled = &part;
    }
    return width(step) * std::min(1.0, jump_of(*rolled, extents) / width(*rolled));
  }
  const Extents::Scope scope(extents);
  if (step.as<Bind>() || step.as<Answers>()) {
    extents.enter(step);
  } else {
    for (const NameId name : step.binds) extents.hold(name, {});
  }
  double jump = 0;
  // The subjects of questions have their faces counted only where a total is asked for.
  if (const auto* answers = step.as<Answers>())
    counted =
        std::ranges::none_of(step[answers->questions()], [](const StepPtr& ask) { return ask->as<Ask>()->is_total(); });
  for (const StepPtr& part : step.parts) jump += jump_of(*part, extents, counted && part->is_pool);
  return jump;
}

}  // namespace

Unseen Unseen::of_field(Outcome name) const {
  const Range own = extent.cell(static_cast<std::size_t>(name)).value;
  const Range range = within(extent.value, own.least, own.greatest);
  return {{range}, std::min(jump, width_of_range(range))};
}

Unseen unseen_in(const Plan& plan, std::span<const Outcome> swept, double units, Workspace& workspace) {
  Frame frame(swept, workspace);
  Extents extents(frame, false);
  extents.patience = step_share * units;
  Extent extent = extents.of(*plan.rewritten);
  extents.patience /= 10;
  const double jump = std::min(width_of_range(extent.value), jump_of(*plan.rewritten, extents));
  return {std::move(extent), jump};
}

}  // namespace pipwise::detail::plan
