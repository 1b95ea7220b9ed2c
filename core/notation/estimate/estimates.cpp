#include "notation/estimate/estimates.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "distribution/combine.hpp"
#include "distribution/margins.hpp"
#include "messages/en/estimates.hpp"

namespace pipwise::detail::notation {
namespace {

/// The numbers of rolls at which an estimate may stop.
constexpr std::array<std::uint64_t, 9> rungs{10, 100, 1000, 40'000, 50'000, 100'000, 200'000, 500'000, 1'000'000};

/// Shares of the usual budget: for the exact way of one cell and of all, for more rolls, and for those where the
/// estimate is rough.
constexpr double exact_cell_share = 0.02;
constexpr double exact_share = 0.1;
constexpr double cheap_share = 0.01;
constexpr double rough_share = 0.35;

/// Of the budget that the rolls have left, for the true means of all cells.
constexpr double proven_share = 0.6;

/// Units of work to find the range of a plan, however many cells there are.
constexpr double least_for_range = 5e5;

/// The rolls that give the last outcome, if that is a 1.
Weight ones_in(const Table& table) { return table.max() == 1 ? table.count(table.size() - 1) : 0; }

/// Each cell has rolls of its own, whatever other cells there are.
std::uint64_t seed_for(std::uint64_t seed, const SweepPoint& place) {
  for (const SweptValue& value : place.values) {
    for (const char letter : value.text + ",")
      seed = std::rotl(seed * 0x9E3779B97F4A7C15, 29) + static_cast<unsigned char>(letter);
  }
  return seed;
}

}  // namespace

double Estimates::cell_allowance() const {
  return rolling_.usual_budget * std::min(exact_cell_share, exact_share / cells_);
}

void Estimates::attempt(double units, const Callback<void()>& work) const {
  try {
    workspace_.budget.within(units, work);
  } catch (const Failure& failure) {
    if (!is_too_large(failure)) throw;
  }
}

void Estimates::look_ahead(std::span<const SweepPoint> places) {
  cells_ = real(places.size());
  attempt(exact_share * rolling_.usual_budget, [&] { outputs_.look_ahead(places); });
}

std::optional<Output> Estimates::exactly(const SweepPoint& place) {
  std::optional<Output> exact;
  Budget& budget = workspace_.budget;
  attempt(cell_allowance(), [&] {
    Output output = outputs_.at(place);
    std::vector<Side> sides;
    for (const Roll& roll : output.rolls) sides.push_back({roll.sum, roll.sum.table(budget), roll.scale});
    if (sides.size() > 1 && !output.standings) output.standings = standings(sides, budget);
    exact = std::move(output);
  });
  return exact;
}

Output Estimates::at(const SweepPoint& place, std::optional<double> target) {
  const std::size_t sides = statement_.sides.size();
  if (sides == 1 && !statement_.given && outputs_.line_.types.result.luck == Luck::none) return outputs_.at(place);
  const std::optional<Output> exact = exactly(place);
  if (exact && rolling_.prefers_exact) return *exact;

  Rolls rolls(outputs_.plan_of(sides > 1 ? sides : 0, {}), place.cell, seed_for(rolling_.seed, place), workspace_);
  rolls.go_to(rolling_.least, rolling_.budget);
  if (!rolls.has_chance()) return outputs_.at(place);
  find_unseen(place.cell);
  std::optional<Estimate> estimate;
  for (const std::uint64_t rung : rungs) {
    if (rung <= rolls.passed() || rung > rolling_.most) continue;
    const double share = rolls.pace() * real(rung) * cells_ / rolling_.usual_budget;
    if (share > rough_share || workspace_.budget.spent() > rolling_.budget / 2) break;
    if (share > cheap_share && estimate.emplace(from(rolls, place, target)).is_fine) break;
    estimate.reset();
    rolls.go_to(rung, rolling_.budget);
  }
  Output output = (estimate ? *std::move(estimate) : from(rolls, place, target)).output;
  // Only the exact way finds the faces that a test is about.
  for (std::size_t side = 0; exact && side < sides; ++side)
    output.rolls[side].description.reading = exact->rolls[side].description.reading;
  // A budget that was raised for more rolls is not for a proof.
  const double for_proof =
      rolling_.prefers_exact ? proven_share : proven_share * rolling_.usual_budget / rolling_.budget;
  for (std::size_t side = 0; rolling_.proves && rolling_.least > 1 && side < sides; ++side) {
    Roll& roll = output.rolls[side];
    roll.proven = outputs_.proven_of(side, place.cell, for_proof / cells_);
    if (!roll.proven || !roll.description.estimate) continue;
    roll.description.estimate->mean_error = roll.proven->mean_error;
    roll.description.estimate->proven = roll.proven->variance ? Proven::mean_and_deviation : Proven::mean;
  }
  return output;
}

void Estimates::find_unseen(const Cell& cell) {
  const std::size_t sides = statement_.sides.size();
  const double units = std::max(cell_allowance(), least_for_range);
  const auto find = [&](std::size_t side, const std::vector<std::size_t>& rivals) {
    plan::Unseen& unseen = unseen_.emplace_back();
    attempt(units, [&] { unseen = unseen_in(outputs_.plan_of(side, rivals), cell, units, workspace_); });
  };
  unseen_.clear();
  std::vector<std::size_t> rivals;
  for (std::size_t side = 0; side < sides; ++side) {
    find(side, {});
    if (side > 0) rivals.push_back(side);
  }
  if (sides > 1) find(0, rivals);
}

Roll Estimates::roll_of(std::size_t side, const plan::Value& value, const Rolls& rolls, const Cell& cell) {
  Outputs::Figure figure{{value, {}}, {}};
  if (statement_.given) figure.given = reduced(rolls.passed(), rolls.tried());
  Roll roll = outputs_.roll_of(side, figure);
  roll.knows = outputs_.known_to_choice(cell);
  roll.stands_alone = false;
  if (workspace_.explode_depth && outputs_.plan_of(side, {}).written->explodes) {
    const Text message = say(cutoff_in_estimate, {static_cast<Outcome>(*workspace_.explode_depth)});
    roll.description.remarks.push_back({NoticeCode::cutoff, message, {}, limits::explode_depth.name});
  }
  if (const Table shown = roll.sum.table(workspace_.budget); shown.total() != rolls.passed()) {
    // Each roll gave a chance, and not yet a yes or a no.
    const Weight yes = (2 * ones_in(shown) * rolls.passed() + shown.total()) / (2 * shown.total());
    roll.sum = Sum(yes_or_no(yes, rolls.passed() - yes));
  }
  return roll;
}

Estimates::Estimate Estimates::from(const Rolls& rolls, const SweepPoint& place, std::optional<double> target) {
  Budget& budget = workspace_.budget;
  const std::size_t sides = statement_.sides.size();
  const plan::Value all = rolls.value();
  const Table table = all.sum.table(budget);
  Output output;
  bool is_fine = true;
  std::vector<plan::Type> types;
  for (std::size_t side = 0; side < sides; ++side) {
    const plan::Type type = types.emplace_back(outputs_.plan_of(side, {}).written->type);
    const auto cell_of_side = [&](Outcome tuple) { return workspace_.rows.cells_of(tuple, sides)[side]; };
    const plan::Value value = sides > 1 ? plan::Value{Sum(map_outcomes(table, cell_of_side, budget)), type} : all;
    Roll& roll = output.rolls.emplace_back(roll_of(side, value, rolls, place.cell));
    is_fine &= set_margins(roll, unseen_[side], budget);
    for (Roll& column : roll.fields) {
      const Outcome name = workspace_.arithmetic.named(key_of(column.description.label)).sum.min();
      is_fine &= set_margins(column, unseen_[side].of_field(name), budget);
    }
  }
  if (sides > 1) {
    const Side& lead = *output.standings.emplace(standings_of(table, types)).margin;
    Roll margin{{}, lead.sum};
    margin.scale = lead.scale;
    set_margins(margin, unseen_.back(), budget);
    output.description.estimate = margin.description.estimate;
  }
  if (target) {
    const Weight yes = sides > 1 ? output.standings->first.win : ones_in(output.rolls[0].sum.table(budget));
    const double chance = share_of(yes, rolls.passed());
    is_fine &= std::abs(chance - *target) > chance_margin(chance, real(rolls.passed()));
  }
  outputs_.describe(output, place);
  return {std::move(output), is_fine};
}

Standings Estimates::standings_of(const Table& rolls, std::span<const plan::Type> types) {
  plan::Arithmetic& arithmetic = workspace_.arithmetic;
  const bool has_fractions = std::ranges::count(types, plan::Type::fraction) > 0;
  const auto lead = [&](std::size_t side, const std::vector<std::size_t>& rivals) {
    // Of all but the margin, only the signs matter.
    const bool is_margin = side == 0 && rivals.size() + 1 == types.size();
    const auto lead_in = [&](Outcome tuple) -> Outcome {
      const Key cells = workspace_.rows.cells_of(tuple, types.size());
      const auto beats = [&](std::size_t one, std::size_t other) {
        return arithmetic.stands(cells[one], types[one], Relation::greater, cells[other], types[other]);
      };
      std::size_t best = rivals[0];
      for (const std::size_t rival : std::span(rivals).subspan(1)) best = beats(rival, best) ? rival : best;
      if (!is_margin) return beats(side, best) ? 1 : beats(best, side) ? -1 : 0;
      if (!has_fractions) return checked(cells[side] - cells[best]);
      const plan::Value gap = arithmetic.apply(Operator::subtract, arithmetic.single(cells[side], types[side]),
                                               arithmetic.single(cells[best], types[best]), true);
      return arithmetic.cell_for(gap.sum.min(), gap.type);
    };
    workspace_.budget.spend(row_overhead * real(rolls.size()) * real(rivals.size()));
    const plan::Type type = is_margin && has_fractions ? plan::Type::fraction : plan::Type::number;
    const auto [sum, scale] = arithmetic.with_scale({Sum(map_outcomes(rolls, lead_in, workspace_.budget)), type});
    return Side{sum, sum.table(workspace_.budget), scale};
  };
  return standings(types.size(), lead, workspace_.budget);
}

}  // namespace pipwise::detail::notation
