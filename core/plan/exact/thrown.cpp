#include "plan/exact/thrown.hpp"

#include <algorithm>
#include <array>

#include "messages/en/values.hpp"
#include "plan/exact/questions.hpp"
#include "plan/flat/machine.hpp"
#include "pool/measures.hpp"

namespace pipwise::detail::plan {
namespace {

/// Each order is tried, and six dice have 720.
constexpr std::size_t most_in_any_order = 6;

struct OtherFaces {};

using Throw = Callback<std::vector<Outcome>(const Pool&)>;

class Thrower final : public flat::Observer {
 public:
  explicit Thrower(const Throw& faces_for) : faces_for_(faces_for) {}
  std::vector<Outcome> thrown(const Pool& pool) override { return faces_for_(pool); }

 private:
  const Throw& faces_for_;
};

bool uses_as_pool(const Step& step, NameId name) {
  const auto in_part = [&](const StepPtr& part) { return uses_as_pool(*part, name); };
  return step.uses(name) && (step.as<Name>() ? step.is_pool : std::ranges::any_of(step.parts, in_part));
}

/// The cell of a step as it was written, with some faces for each handful of dice or cards. Nothing if something else
/// is rolled too.
std::optional<Outcome> cell_with(const Throw& faces_for, const Step& step, Frame& frame) {
  constexpr flat::Style style{.is_observed = true, .is_thrown = true};
  Thrower thrower(faces_for);
  flat::Machine machine(style, 0, frame.workspace, &thrower);
  flat::Routine routine = flat::compile(step, step.names, step.type, {}, style, frame.workspace);
  flat::Registers own;
  own.load(routine);
  for (flat::Register argument = routine.arguments; const NameId name : step.names) {
    const bool is_pool = uses_as_pool(step, name);
    own.words[argument] = name < frame.names.size() ? frame.names[name] : is_pool ? -1 : 0;
    if (is_pool) machine.recall(argument, own);
    ++argument;
  }
  machine.run(own);
  return machine.has_picked() ? std::nullopt : std::optional(machine.number(0, own));
}

bool can_show(const Pool& pool, std::span<const Outcome> faces, Frame& frame) {
  if (const auto dice = fixed_dice(pool); dice && dice->size() == 1)
    return std::ranges::all_of(faces, [&](Outcome face) { return dice->front().die.contains(face); });
  Questions questions(frame);
  questions.add_roll(pool);
  return roll_with({faces.begin(), faces.end()}, questions.answers().sum.table(frame.budget), frame.workspace.rows)
      .has_value();
}

Text so_many_dice(double count) {
  constexpr std::array words{some_dice, one_die, two_dice, three_dice, four_dice, five_dice, six_dice};
  if (count < real(words.size())) return words[static_cast<std::size_t>(count)];
  return say(many_dice, {static_cast<Outcome>(count)});
}

}  // namespace

std::vector<Outcome> faces_in(Outcome roll, const Rows& rows) {
  std::vector<Outcome> faces;
  for (const Rows::Like& dice : rows.dice_of(roll)) {
    limits::page.check(real(faces.size()) + real(dice.count));
    faces.insert(faces.begin(), static_cast<std::size_t>(dice.count), dice.face);
  }
  return faces;
}

std::optional<Outcome> roll_with(std::vector<Outcome> faces, const Table& rolls, const Rows& rows) {
  std::ranges::sort(faces);
  std::ranges::reverse(faces);
  const auto found = std::ranges::find(rolls.outcomes(), faces, [&](Outcome roll) { return faces_in(roll, rows); });
  return found == rolls.outcomes().end() ? std::nullopt : std::optional(*found);
}

std::optional<Outcome> cell_for_faces(const Step& step, std::span<const Outcome> faces, Frame& frame) {
  // Explosions leave their number of dice open, and take as few as they can.
  const auto take = [&](const Pool& pool) {
    const double most = std::min(most_dice(pool), real(faces.size()));
    for (auto count = static_cast<std::size_t>(std::min(fewest_dice(pool), most + 1)); real(count) <= most; ++count) {
      if (!can_show(pool, faces.first(count), frame)) continue;
      const auto own = std::exchange(faces, faces.subspan(count));
      return std::vector(own.data(), own.data() + count);
    }
    throw OtherFaces();
  };
  try {
    const std::optional<Outcome> cell = cell_with(take, step, frame);
    return faces.empty() ? cell : std::nullopt;
  } catch (const OtherFaces&) {
    return {};
  }
}

std::optional<Outcome> cell_in_any_order(const Step& step, std::vector<Outcome> faces, Frame& frame) {
  if (faces.size() > most_in_any_order) return {};
  std::ranges::sort(faces);
  std::optional<Outcome> agreed;
  do {
    const std::optional<Outcome> cell = cell_for_faces(step, faces, frame);
    if (cell && agreed && cell != agreed) return {};
    if (cell) agreed = cell;
  } while (std::next_permutation(faces.begin(), faces.end()));
  return agreed;
}

Text dice_to_throw(const Step& step, bool wants_one, Frame& frame) {
  struct Like {
    Outcome lowest;
    Outcome highest;
    /// Zero where it varies.
    double count;
  };
  std::vector<Like> groups;
  flat::Random random(0);
  const auto note = [&](const Pool& pool) {
    std::vector<Outcome> faces = detail::faces_of(pool, frame.budget);
    if (faces.empty()) return faces;
    const Like dice{faces.front(), faces.back(), fewest_dice(pool) == most_dice(pool) ? most_dice(pool) : 0};
    const bool is_alike =
        !groups.empty() && groups.back().lowest == dice.lowest && groups.back().highest == dice.highest;
    if (!is_alike) groups.push_back(dice);
    if (is_alike) groups.back().count = groups.back().count * dice.count == 0 ? 0 : groups.back().count + dice.count;
    // Any faces serve to go on with.
    limits::sample.check(fewest_dice(pool));
    std::vector<Outcome> some(static_cast<std::size_t>(fewest_dice(pool)));
    for (Outcome& face : some) face = faces[static_cast<std::size_t>(random.below(std::ssize(faces)))];
    return some;
  };
  cell_with(note, step, frame);
  if (!wants_one && groups.size() == 1 && groups[0].count == 1) return {};
  std::vector<Text> texts;
  for (const auto& [lowest, highest, count] : groups)
    texts.push_back(say(dice_between, {so_many_dice(count), lowest, highest}));
  return join(texts, and_then);
}

}  // namespace pipwise::detail::plan
