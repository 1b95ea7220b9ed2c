#include "plan/exact/thrown.hpp"

#include <algorithm>
#include <array>

#include "messages/en/values.hpp"
#include "plan/exact/questions.hpp"
#include "plan/exact/sample.hpp"
#include "pool/measures.hpp"

namespace pipwise::detail::plan {
namespace {

/// Each order is tried, and six dice have 720.
constexpr std::size_t most_in_any_order = 6;

struct OtherFaces {};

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
      return joined(count, [&](std::size_t at) { return showing(own[at], 1); });
    }
    throw OtherFaces();
  };
  try {
    Picker picker(0);
    const Outcome cell = sample_with(take, step, picker, frame);
    return faces.empty() && !picker.has_picked() ? std::optional(cell) : std::nullopt;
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
  const auto note = [&](const Pool& pool) {
    const std::vector<Outcome> faces = detail::faces_of(pool, frame.budget);
    if (faces.empty()) return pool;
    const Like dice{faces.front(), faces.back(), fewest_dice(pool) == most_dice(pool) ? most_dice(pool) : 0};
    const bool is_alike =
        !groups.empty() && groups.back().lowest == dice.lowest && groups.back().highest == dice.highest;
    if (!is_alike) groups.push_back(dice);
    if (is_alike) groups.back().count = groups.back().count * dice.count == 0 ? 0 : groups.back().count + dice.count;
    return pool;
  };
  Picker picker(0);
  sample_with(note, step, picker, frame);
  if (!wants_one && groups.size() == 1 && groups[0].count == 1) return {};
  std::vector<Text> texts;
  for (const auto& [lowest, highest, count] : groups)
    texts.push_back(say(dice_between, {so_many_dice(count), lowest, highest}));
  return join(texts, and_then);
}

}  // namespace pipwise::detail::plan
