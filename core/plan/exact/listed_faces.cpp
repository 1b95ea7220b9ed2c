// A die or a deck whose faces are listed, each with a weight, a chance or a number of copies.
#include <algorithm>

#include "messages/en/values.hpp"
#include "plan/exact/steps.hpp"
#include "weights/spelling.hpp"

namespace pipwise::detail::plan {
namespace {

/// One entry of the list.
struct Listed {
  /// First, last, step and weight.
  std::span<const StepPtr> parts;
  Dice::Share share;
  /// Of each of its faces.
  Fraction weight = {};

  const Step& face() const { return *parts[0]; }
  /// Only a face that is given a share may be a roll, since `d{d4, d6}` has ten equal faces in other tools.
  bool rolls() const { return share != Dice::Share::unwritten && parts[0] == parts[1] && face().rolls; }
};

/// Exact if that is short. Otherwise it is rounded away from 100%, so that it never reads as that.
Text sum_in_words(const Fraction& sum) {
  constexpr int million = 1'000'000;
  if (sum.denominator <= million) {
    const bool is_decimal = Weight(million) * million % sum.denominator == 0;
    return spelt_as(sum, is_decimal ? Spelling::percent : Spelling::quotient);
  }
  const Weight millionths = sum.numerator * million / sum.denominator + (sum.numerator > sum.denominator ? 1 : 0);
  return say(about_so_much, {spelt_as(reduced(millionths, million), Spelling::percent)});
}

class FaceList {
 public:
  FaceList(const Dice& dice, const Step& step, Frame& frame) : step_(step), frame_(frame) {
    for (std::span parts = step[Dice::die]; !parts.empty(); parts = parts.subspan(4)) {
      Listed& entry = entries_.emplace_back(parts.first(4), Dice::Share::unwritten);
      if (!dice.shares.empty()) entry.share = dice.shares[entries_.size() - 1];
      entry.weight = entry.share == Dice::Share::written ? weight_of(*parts[3]) : Fraction{copies_of(*parts[3]), 1};
    }
    if (dice.has_chances || are_all_below_one()) share_out();
  }

  Table table() {
    const Weight unit = common_denominator();
    Mixer mixer(frame_.budget);
    for (const Listed& entry : entries_) {
      const Weight weight = in_units(entry, unit);
      const Limbs limbs = to_limbs(weight);
      const auto add_face = [&](Outcome face) {
        frame_.budget.spend(limbs.empty() ? 0 : real(limbs.size() - 1));
        mixer.add(limbs, face);
      };
      if (!entry.rolls()) accuracy_ += each_face(entry, add_face);
      if (entry.rolls() && weight > 0) mixer.add(weight, rolled_faces(entry.face()));
    }
    return mixer.finish().plus(accuracy_);
  }

 private:
  /// These two give cells if the faces may be fractions.
  Accuracy each_face(const Listed& entry, const Callback<void(Outcome)>& visit) {
    if (step_.type != Type::fraction) return each_in(entry.parts, limits::rows, visit, frame_);
    const auto visit_cell = [&](Outcome face, Type type = Type::number) {
      visit(frame_.arithmetic.cell_for(face, type));
    };
    if (entry.parts[0] != entry.parts[1]) return each_in(entry.parts, limits::rows, visit_cell, frame_);
    Accuracy accuracy;
    const Value face = frame_.arithmetic.number(fixed_fraction(entry.face(), accuracy, frame_));
    visit_cell(face.sum.min(), face.type);
    return accuracy;
  }

  Table rolled_faces(const Step& face) {
    if (step_.type != Type::fraction) return faces_of(face, frame_);
    return frame_.arithmetic.held_as(value_of(face, frame_), Type::fraction).sum.table(frame_.budget);
  }

  Outcome copies_of(const Step& step) {
    const Sum copies = fixed(step, frame_, 0);
    accuracy_ += copies.accuracy();
    return copies.min();
  }

  Fraction weight_of(const Step& step) {
    const Value value = fixed_value(step, frame_);
    accuracy_ += value.accuracy();
    Fraction weight = frame_.arithmetic.nearly(value.sum.min(), value.type, accuracy_);
    if (weight.numerator < 0) fail(ErrorKind::value, say(too_small, {0}), step.outer, too_small_hint);
    return weight;
  }

  bool are_all_below_one() const {
    bool has_fraction = false;
    for (const Listed& entry : entries_) {
      if (entry.share != Dice::Share::written) continue;
      if (entry.weight.numerator >= entry.weight.denominator) return false;
      has_fraction = has_fraction || entry.weight.numerator > 0;
    }
    return has_fraction;
  }

  Weight common_denominator() {
    Weight unit = 1;
    for (const Listed& entry : entries_) {
      const Weight& below = entry.weight.denominator;
      if (below == 1) continue;
      // This pays for each later division by it too.
      frame_.budget.spend(60 * real(width_of(unit)) * real(width_of(below) + 1));
      unit *= below / greatest_common_divisor(unit, below);
      Weights::check_size(1, real(width_of(unit)));
    }
    return unit;
  }

  static Weight in_units(const Listed& entry, const Weight& unit) {
    return entry.weight.numerator * (unit / entry.weight.denominator);
  }

  Outcome faces_in(const Listed& entry) {
    Outcome faces = entry.rolls() ? 1 : 0;
    if (!entry.rolls()) each_face(entry, [&](Outcome /*face*/) { ++faces; });
    return faces;
  }

  /// The weights are chances, so they make 1, or leave the rest to `else`.
  void share_out() {
    check_unwritten();
    const Weight unit = common_denominator();
    Weight taken = 0;
    for (const Listed& entry : entries_) {
      if (entry.share == Dice::Share::written) taken += in_units(entry, unit) * faces_in(entry);
    }
    frame_.budget.spend(20 * real(width_of(unit)) * real(width_of(unit)));
    const auto rest = std::ranges::find(entries_, Dice::Share::rest, &Listed::share);
    if (taken > unit || (taken < unit && rest == entries_.end())) refuse_sum(reduced(taken, unit));
    if (rest != entries_.end()) rest->weight = reduced(unit - taken, unit * faces_in(*rest));
  }

  [[noreturn]] void refuse_sum(const Fraction& sum) const {
    const Text message = say(chances_add_up, {sum_in_words(sum)});
    if (sum.numerator > sum.denominator) fail(ErrorKind::value, message, step_.span, chances_over_hint);
    const std::size_t end = entries_.back().parts[3]->outer.end;
    fail(ErrorKind::value, message, step_.span, chances_under_hint,
         {{{end, end}, step_.type == Type::named ? R"(, else: "nothing")" : ", else: 0"}});
  }

  /// Faces with no chance may be meant to take the rest, or to have a weight of 1 as on other dice.
  void check_unwritten() const {
    const auto is_bare = [](const Listed& entry) { return entry.share == Dice::Share::unwritten; };
    const auto first = std::ranges::find_if(entries_, is_bare);
    if (first == entries_.end()) return;
    const auto after = std::find_if_not(first, entries_.end(), is_bare);
    const Span span{first->face().outer.start,
                    std::max((after - 1)->parts[1]->outer.end, (after - 1)->parts[2]->outer.end)};
    const std::string text = frame_.workspace.source.text(span);
    std::vector<Edit> fixes;
    if (std::ranges::count(entries_, Dice::Share::rest, &Listed::share) == 0 &&
        std::none_of(after, entries_.end(), is_bare))
      fixes.push_back({span, fill(after - first == 1 ? "else: $0" : "else: d{$0}", {text})});
    if (!step_.as<Dice>()->has_chances) fixes.push_back({span, text + ": 1"});
    fail(ErrorKind::ambiguous, say(no_share, {frame_.workspace.source.excerpt(span)}), span, no_share_hint, fixes);
  }

  const Step& step_;
  Frame& frame_;
  std::vector<Listed> entries_;
  Accuracy accuracy_;
};

}  // namespace

Table listed_faces(const Dice& dice, const Step& step, Frame& frame) { return FaceList(dice, step, frame).table(); }

}  // namespace pipwise::detail::plan
