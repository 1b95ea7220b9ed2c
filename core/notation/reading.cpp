#include "notation/reading.hpp"

#include <array>

namespace pipwise::detail::notation {
namespace {

constexpr Phrase sum_of{"the sum of {0}", "{0}之和"};
constexpr Phrase bracketed{"({0})", "（{0}）"};
constexpr Phrase negative{"minus {0}", "{0}的相反数"};
constexpr Phrase whether{"whether {0} {1} {2}", "{0}是否{1}{2}"};
constexpr Phrase face_range{"{0} to {1}", "{0}至{1}"};
constexpr Phrase face_steps{"{0} in steps of {1}", "{0}（间隔{1}）"};
constexpr Phrase face_repeats{"{0} (×{1})", "{0}（×{1}）"};

/// For one die and for several, by `DieKind`. `{0}` is the count and `{1}` the sides or faces.
constexpr std::array<std::array<Phrase, 2>, 4> dice_phrases{{
    {{{"one {1}-sided die", "1 个{1}面骰"}, {"{0} dice with {1} sides", "{0}个{1}面骰"}}},
    {{{"one percentile die (1 to 100)", "1 个百分骰（1 至 100）"},
      {"{0} percentile dice (1 to 100)", "{0}个百分骰（1 至 100）"}}},
    {{{"one Fate die (−1, 0 or +1)", "1 个命运骰（−1、0 或 +1）"},
      {"{0} Fate dice (−1, 0 or +1)", "{0}个命运骰（−1、0 或 +1）"}}},
    {{{"one die with the faces {1}", "1 个点数为{1}的骰子"}, {"{0} dice with the faces {1}", "{0}个点数为{1}的骰子"}}},
}};

/// By `Operator`.
constexpr std::array<Phrase, 4> operations{{
    {", plus {0}", "，加{0}"},
    {", minus {0}", "，减{0}"},
    {", times {0}", "，乘以{0}"},
    {", divided by {0} and rounded down", "，除以{0}并向下取整"},
}};

/// By `Relation`.
constexpr std::array<Phrase, 6> relations{{
    {"is exactly", "等于"},
    {"is other than", "不等于"},
    {"is less than", "小于"},
    {"is at most", "小于或等于"},
    {"is more than", "大于"},
    {"is at least", "大于或等于"},
}};

class Reader {
 public:
  explicit Reader(const Source& source) : source_(source) {}

  Text read(const Node& node) const {
    return std::visit([&](const auto& form) { return words(form); }, node.form);
  }

 private:
  /// In brackets if it has parts of its own.
  Text operand(const Node& node) const {
    if (const auto* bracket = node.as<Bracket>()) return operand(*bracket->inner);
    return node.as<Chain>() || node.as<Comparison>() ? say(bracketed, {read(node)}) : read(node);
  }

  Text faces(const std::vector<FaceRange>& ranges) const {
    std::vector<Text> items;
    for (const FaceRange& range : ranges) {
      Text item = operand(*range.first);
      if (range.last) item = say(face_range, {item, operand(*range.last)});
      if (range.step) item = say(face_steps, {item, operand(*range.step)});
      items.push_back(range.repeats ? say(face_repeats, {item, operand(*range.repeats)}) : item);
    }
    return list(items);
  }

  static Text words(const Number& number) { return number.value; }
  Text words(const Bracket& bracket) const { return read(*bracket.inner); }

  Text words(const Dice& dice) const {
    const bool one = !dice.count || dice.count->as<Number>()->value == 1;
    const Text text = say(dice_phrases[static_cast<std::size_t>(dice.kind)][one ? 0 : 1],
                          {one ? Text() : operand(*dice.count), dice.sides ? operand(*dice.sides) : faces(dice.faces)});
    return one ? text : say(sum_of, {text});
  }

  Text words(const DiceBySides& by_sides) const {
    std::vector<Text> items;
    for (const NodePtr& die : by_sides.dice) items.push_back(read(*die));
    return items.size() == 1 ? items[0] : say(sum_of, {list(items)});
  }

  Text words(const Negation& negation) const {
    if (const auto* number = negation.operand->as<Number>()) return "−" + std::to_string(number->value);
    return say(negative, {operand(*negation.operand)});
  }

  Text words(const Chain& chain) const {
    Text text = operand(*chain.first);
    for (const auto& link : chain.links) {
      text += say(operations[static_cast<std::size_t>(link.operation)], {operand(*link.operand)});
    }
    return text;
  }

  Text words(const Comparison& comparison) const {
    const Phrase relation = relations[static_cast<std::size_t>(comparison.relation)];
    return say(whether, {operand(*comparison.left), relation, operand(*comparison.right)});
  }

  [[maybe_unused]] const Source& source_;
};

}  // namespace

Text reading_of(const Node& node, const Source& source) { return Reader(source).read(node); }

}  // namespace pipwise::detail::notation
