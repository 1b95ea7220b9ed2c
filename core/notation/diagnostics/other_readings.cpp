#include "notation/diagnostics/other_readings.hpp"

#include <algorithm>

#include "messages/en/notices.hpp"
#include "notation/diagnostics/refusals.hpp"

namespace pipwise::detail::notation {
namespace {

bool is_strict(const Test& test) { return test.relation == Relation::less || test.relation == Relation::greater; }

/// How many dice a pool has after its keeps, as far as the text says; what it does not say is taken to be many.
std::uint64_t dice_left(const Node& pool) {
  static constexpr Outcome many = 1 << 20;
  const auto number = [](const NodePtr& node, Outcome unknown) {
    return static_cast<std::uint64_t>(node ? std::min(node->literal().value_or(unknown), many) : 1);
  };
  if (const auto* dice = pool.as<Dice>()) return number(dice->count, many);
  std::uint64_t left = 0;
  if (const auto* group = pool.as<Group>()) {
    for (const NodePtr& member : group->members) left += group->of_totals ? 1 : dice_left(*member);
  } else if (const auto* modified = pool.as<Modified>()) {
    left = dice_left(*modified->base);
    for (const Modifier& modifier : modified->modifiers) {
      const Keep rule{modifier.keeps, modifier.highest, number(modifier.amount, modifier.keeps ? many : 0)};
      if (modifier.change == Change::keep) left = window_after({&rule, 1}, left).size();
    }
  }
  return left;
}

class Finder {
 public:
  /// `line` is the text that holds the side.
  Finder(const Node& side, std::span<const Sweep> sweeps, Span line, const Mentioned& mentioned, const Program& program,
         std::span<const Parameter> parameters = {})
      : side_(side), sweeps_(sweeps), line_(line), program_(program), source_(program.source()) {
    for (const Sweep& sweep : sweeps) names_.push_back(sweep.name);
    for (const Parameter& parameter : parameters) names_.push_back(parameter.key);
    for (const Definition* definition : mentioned.definitions) names_.push_back(definition->key);
    visit(side);
  }

  /// With those that `find` offers.
  std::vector<Remark> remarks(const Callback<void(const Offer&)>& find) && {
    find([this](const Text& message, const std::optional<Edit>& edit) { offer(message, edit); });
    return std::move(remarks_);
  }

 private:
  std::string text(Span span) const { return source_.text(span); }

  void offer(const Text& message, const std::optional<Edit>& edit) {
    if (tried_++ >= most_notices) return;
    // Where the other reading makes no sense, nobody can have meant it.
    const bool is_in_line = edit && edit->span.start >= line_.start && edit->span.end <= line_.end;
    if (is_in_line && !parses(source_.edited(*edit, line_), &program_.definitions())) return;
    remarks_.push_back({NoticeCode::other_reading, message, edit});
  }

  void offer(Phrase phrase, Span quoted, const Edit& edit, const Text& detail = {}) {
    offer(say(phrase, {source_.excerpt(quoted), detail}), edit);
  }

  void visit(const Node& node) {
    if (const auto* dice = node.as<Dice>()) check(node, *dice);
    if (const auto* modified = node.as<Modified>()) check(node, *modified);
    if (const auto* call = node.as<Call>()) check(node, *call);
    if (const auto* comparison = node.as<Comparison>()) check(node, *comparison);
    if (const auto* let = node.as<Let>()) names_.push_back(text(let->name));
    each_child(node, [&](const Node& child) { visit(child); });
  }

  void check(const Node& node, const Dice& dice) {
    if (dice.kind == DieKind::two_digits) offer(two_digits, node.span, {node.span, "1" + text(node.span)});
    if (dice.kind != DieKind::formula || dice.is_copies) return;
    const Node& inner = *dice.sides->as<Bracket>()->inner;
    if (!inner.as<Dice>() || inner.as<Dice>()->kind != DieKind::numbered) return;
    const std::string name = unused_name("n", names_);
    const Span before{side_.span.start, inner.span.start};
    offer(formula_as_die, node.span,
          {{before.start, inner.span.end}, "let " + name + " = " + text(inner.span) + " in " + text(before) + name});
  }

  /// The greatest value of a number as written or defined, or of a `for` name with a range as written; else zero.
  Outcome greatest(const Node& node) const {
    if (const auto* bracket = node.as<Bracket>()) return greatest(*bracket->inner);
    if (const auto* use = node.as<Use>())
      return use->definition->body ? use->definition->body->literal().value_or(0) : 0;
    const auto* name = node.as<Name>();
    if (!name || name->slot >= sweeps_.size()) return node.literal().value_or(0);
    const Range& range = sweeps_[name->slot].values.back();
    return (range.last ? range.last : range.first)->literal().value_or(0);
  }

  /// The most that one member of a pool shows, if they are all numbered dice; else zero.
  Outcome top_face(const Node& pool) const {
    if (const auto* modified = pool.as<Modified>()) return top_face(*modified->base);
    if (const auto* dice = pool.as<Dice>()) {
      return dice->kind == DieKind::percentile ? 100 : dice->kind == DieKind::numbered ? greatest(*dice->sides) : 0;
    }
    Outcome top = 0;
    if (pool.as<Group>()) each_child(pool, [&](const Node& member) { top = std::max(top, top_face(member)); });
    return top;
  }

  void check(const Node& node, const Comparison& comparison) {
    const Test& test = comparison.test;
    const Outcome target = greatest(*test.value);
    if (test.relation == Relation::unequal || target < 1 || target > top_face(*comparison.left) ||
        dice_left(*comparison.left) < 2)
      return;
    const Span gap{comparison.left->span.end, test.value->span.start};
    offer(total_not_count, node.span, {gap, "cs" + text(test.relation_span) + (is_strict(test) ? "=" : "")});
  }

  void check(const Node& node, const Call& call) {
    const Node& pool = *call.arguments[0];
    if (!call.is_modifier || !call.failures.empty()) return;
    const auto* modified = pool.as<Modified>();
    const bool explodes = modified && std::ranges::count(modified->modifiers, Change::explode, &Modifier::change) > 0;
    if (dice_left(pool) == 1 && top_face(pool) > 0 && !explodes)
      offer(counts_one, node.span, {{pool.span.end, node.span.end}, ""});
  }

  void check(const Node& node, const Modified& modified) {
    const Modifier* keep = nullptr;
    const Modifier* adds_dice = nullptr;
    for (const Modifier& modifier : modified.modifiers) {
      check_tests(modifier, &modifier == &modified.modifiers.back());
      if (modifier.change == Change::reroll) check_reroll(modifier);
      if (modifier.change == Change::keep) {
        if (adds_dice) offer(extras_join, node.span, {adds_dice->keys[0], adds_dice->penetrates ? "!!p" : "!!"});
        adds_dice = nullptr;
        if (!keep) keep = &modifier;
      }
      if (modifier.change != Change::explode) continue;
      if (keep)
        offer(keeps_first, node.span,
              {{keep->span.start, modifier.span.end},
               text(modifier.span) + text({keep->span.start, modifier.span.start})});
      if (!modifier.compounds && !modifier.once) adds_dice = &modifier;
    }
  }

  void check_tests(const Modifier& modifier, bool is_last) {
    for (const Test& test : modifier.tests) {
      const Span sign = test.relation_span;
      if (is_strict(test))
        offer(strict, {sign.start, test.value->span.end}, {sign, text(sign) + "="}, text(test.value->span));
      if (modifier.change != Change::explode || !is_last || sign.start == sign.end) continue;
      offer(explodes_on_test, modifier.span, {{sign.start, test.value->span.start}, " " + text(sign) + " "},
            text(modifier.keys[0]));
    }
  }

  void check_reroll(const Modifier& reroll) {
    if (std::ranges::any_of(reroll.keys, [](Span key) { return key.end - key.start > 1; })) return;
    std::string once;
    for (std::size_t at = 0; at < reroll.keys.size(); ++at) {
      const std::size_t end = at + 1 < reroll.keys.size() ? reroll.keys[at + 1].start : reroll.span.end;
      once += "ro" + text({reroll.keys[at].end, end});
    }
    offer(until_clear, reroll.span, {reroll.span, once});
  }

  const Node& side_;
  std::span<const Sweep> sweeps_;
  Span line_;
  const Program& program_;
  const Source& source_;
  std::vector<std::string> names_;
  std::vector<Remark> remarks_;
  std::size_t tried_ = 0;
};

}  // namespace

std::vector<Remark> other_readings(const Statement& statement, std::size_t side, const Program& program) {
  const Node& node = *statement.sides[side];
  return Finder(node, statement.sweeps, statement.span, statement.mentioned, program).remarks([&](const Offer& offer) {
    rule_readings(node, side == 0 ? statement.given.get() : nullptr, statement.span, program, offer);
  });
}

std::vector<Remark> other_readings(const Definition& definition, const Program& program) {
  Finder finder(*definition.body, {}, definition.span, definition.mentioned, program, definition.parameters);
  return std::move(finder).remarks(
      [&](const Offer& offer) { rule_readings(*definition.body, nullptr, definition.span, program, offer); });
}

}  // namespace pipwise::detail::notation
