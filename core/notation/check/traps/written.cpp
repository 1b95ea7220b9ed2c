// Words that are used as in speech: `best(d20, d20)`, `lowest(d20, d20)`, `d6 = 5 or 6`, `2d6 or d12`, and
// `d6 given d6 > 2`.
#include <algorithm>
#include <array>
#include <set>

#include "messages/en/traps.hpp"
#include "notation/check/traps/spelling.hpp"
#include "notation/check/traps/traps.hpp"
#include "support/scoped.hpp"

namespace pipwise::detail::notation::traps {
namespace {

bool joins_claims(const Node& node) { return node.as<Chain>() && plan::is_logic(node.as<Chain>()->links[0].operation); }

/// An operand of `and` or `or`, with the word before it.
struct Claim {
  Operator operation;
  const Node* node;
};

void add_claims(const Node& node, Operator operation, std::vector<Claim>& claims) {
  if (!joins_claims(node)) return claims.push_back({operation, &node});
  add_claims(*node.as<Chain>()->first, operation, claims);
  for (const Chain::Link& link : node.as<Chain>()->links) add_claims(*link.operand, link.operation, claims);
}

/// The comparison or `is` that a claim makes or denies, or null.
const Node* test_in(const Node& claim) {
  if (claim.as<Not>()) return test_in(*claim.as<Not>()->operand);
  return claim.as<Comparison>() || claim.as<Membership>() ? &claim : nullptr;
}

const Node& subject_of(const Node& test) {
  return test.as<Comparison>() ? *test.as<Comparison>()->left : *test.as<Membership>()->left;
}

/// The dice that a roll is made of, and how many they are; 0 if that is not written.
std::pair<const Dice*, Outcome> dice_in(const Node& roll) {
  if (roll.as<Modified>()) return dice_in(*roll.as<Modified>()->base);
  const auto* dice = roll.as<Dice>();
  if (!dice || dice->kind >= DieKind::deck) return {};
  return {dice, dice->count ? dice->count->literal().value_or(0) : 1};
}

Outcome sides_in(const Node& roll) {
  const Dice* dice = dice_in(roll).first;
  return dice && dice->sides ? dice->sides->literal().value_or(0) : 0;
}

class Written {
 public:
  explicit Written(Whole whole) : whole_(std::move(whole)), names_(whole_.outer_names) {}

  void check() {
    if (whole_.definition) {
      for (std::size_t slot = 0; slot < names_; ++slot)
        check_hidden(whole_, whole_.definition->parameters[slot].name, slot, whole_.parts);
    } else {
      for (const Sweep& sweep : whole_.statement->sweeps) check_ranges(whole_, sweep.values);
    }
    for (const Node* part : whole_.parts) visit(*part);
    if (whole_.condition) check_condition(whole_.parts, whole_.outer_names);
  }

 private:
  void check_form(const Node& node) {
    if (const auto* let = node.as<Let>()) check_hidden(whole_, node, let->slot > 0 ? values_[let->slot - 1] : nullptr);
    if (const auto* over = node.as<Over>()) {
      check_hidden(whole_, over->name, over->slot, {over->body.get()});
      check_ranges(whole_, over->ranges);
    }
    if (const auto* dice = node.as<Dice>()) check_ranges(whole_, dice->faces);
    if ((node.as<Group>() || node.as<Bracket>()) && node.span.start < node.span.end &&
        key_of(whole_.text({node.span.start, node.span.start + 1})) == "{") {
      std::vector<const Node*> members;
      each_child(node, [&](const Node& member) { members.push_back(&member); });
      check_dashes(whole_, members);
    }
    if (const auto* call = node.as<Call>()) {
      if (call->function->name == "best") check_options(node, call->arguments);
      if (takes_extreme(*call) && is_a_rival(*call->arguments[0], *call->arguments[1])) refuse_as_amount(whole_, node);
      if (call->tests.size() == 1 && !call->is_modifier) check_listed(*call->arguments[0], call->tests[0]);
    }
    if (const auto* test = node.as<Comparison>()) check_listed(*test->left, test->test);
    if (const auto* test = node.as<Membership>()) check_listed(*test->left, test->tests[0]);
    if (joins_claims(node)) check_claims(node);
    if (const auto* inner = node.as<Conditioned>())
      check_condition({inner->formula.get(), inner->condition.get()}, names_);
  }

  void visit(const Node& node) {
    check_form(node);
    const auto* let = node.as<Let>();
    const auto* over = node.as<Over>();
    const auto* lookup = node.as<Lookup>();
    each_child(node, [&](const Node& child) {
      const Scoped names(names_, names_);
      if (let && &child == let->body.get())
        declare(let->slot, let->role == Let::Role::start ? nullptr : let->value.get());
      if (over && &child == over->body.get()) declare(over->slot, nullptr);
      if (lookup && &child != lookup->subject.get()) declare(lookup->slot, nullptr);
      visit(child);
    });
  }

  void declare(std::size_t slot, const Node* value) {
    values_[slot] = value;
    names_ = slot + 1;
  }

  /// What a name or a definition stands for, as far as a few steps show. A reader may set an input to something else.
  const Node& meaning(const Node& node) {
    const Definition* used = node.as<Use>() ? node.as<Use>()->definition : nullptr;
    const Node* next = node.as<Name>() ? values_[node.as<Name>()->slot] : nullptr;
    if (used && used->parameters.empty() && !used->is_input) next = used->body.get();
    return next && steps_-- > 0 ? meaning(*next) : node;
  }

  /// A name that holds 0 or 1 may be a yes or no.
  bool is_an_outcome(const Node& written) {
    steps_ = most_steps;
    const Node& node = meaning(written);
    if (&node != &written && node.literal()) return node.literal() > 1;
    return signed_literal(node) || node.as<Quoted>() || (node.as<Record>() && node.as<Record>()->is_symbol);
  }

  /// Whether it is made of numbered dice and positive numbers, and is no yes or no like `d2 - 1`.
  bool is_a_total(const Node& written) {
    const Node& node = meaning(written);
    if (steps_-- <= 0) return false;
    if (const auto* dice = node.as<Dice>())
      return dice->kind <= DieKind::percentile && (!dice->count || dice->count->literal() > 0);
    if (const auto* modified = node.as<Modified>()) return is_a_total(*modified->base);
    if (const auto* bracket = node.as<Bracket>()) return is_a_total(*bracket->inner);
    const auto* chain = node.as<Chain>();
    if (!chain) return node.literal() > 0;
    return is_a_total(*chain->first) && std::ranges::all_of(chain->links, [&](const Chain::Link& link) {
             if (link.operation == Operator::subtract)
               return link.operand->literal() && sides_in(meaning(*chain->first)) > 2;
             return (link.operation == Operator::add || link.operation == Operator::multiply) &&
                    is_a_total(*link.operand);
           });
  }

  bool is_plain_roll(const Node& node) {
    steps_ = most_steps;
    return meaning(node).has_dice && is_a_total(node);
  }

  void check_options(const Node& node, const std::vector<NodePtr>& options) {
    std::set<std::string> seen;
    std::vector<Edit> once;
    for (std::size_t at = 0; at < options.size(); ++at) {
      steps_ = most_steps;
      if (options[at]->has_dice && !seen.insert(whole_.words(meaning(*options[at]))).second)
        once.push_back({{options[at - 1]->span.end, options[at]->span.end}, ""});
    }
    if (once.empty()) return;
    const Edit rolled{{node.span.start, options[0]->span.start}, "max("};
    if (once.size() + 1 == options.size())
      once = {{node.span, fill(&node == whole_.parts[0] ? "$0" : "($0)", {whole_.text(options[0]->span)})}};
    whole_.refuse(same_options, node.span, same_options_hint, {rolled, whole_.joined(once)});
  }

  /// Whether the second argument of `highest` looks like something to compare the first with.
  bool is_a_rival(const Node& first, const Node& second) {
    steps_ = most_steps;
    const Node& pool = meaning(first);
    const Node& amount = meaning(second);
    const auto [dice, count] = dice_in(pool);
    const bool is_one = pool.as<Dice>() ? count == 1 : pool.as<Chain>() && &pool == &first;
    if (is_one && (amount.has_dice || (dice && amount.literal() > 1))) return true;
    // On average it would take more dice than there are.
    if (count > 0 && real(dice_in(amount).second) * real(sides_in(amount) + 1) > 2 * real(count)) return true;
    return second.has_dice || (amount.has_dice && whole_.words(pool) == whole_.words(amount));
  }

  void check_claims(const Node& node) {
    std::vector<Claim> claims;
    add_claims(node, Operator::either, claims);
    for (std::size_t at = 0; at < claims.size(); ++at) {
      if (test_in(*claims[at].node)) check_outcomes(*claims[at].node, std::span(claims).subspan(at + 1));
      const auto* test = claims[at].node->as<Comparison>();
      if (!test || at == 0 || claims[at].operation != Operator::either) continue;
      std::vector<Claim> listed{{Operator::either, test->left.get()}};
      while (listed.size() <= at && is_an_outcome(*claims[at - listed.size()].node))
        listed.insert(listed.begin(), claims[at - listed.size()]);
      check_list(listed, *test->test.value, test->test, {listed[0].node->span.start, claims[at].node->span.end});
    }
    const auto is_roll = [&](const Claim& claim) { return is_plain_roll(*claim.node); };
    const auto first = std::ranges::find_if(claims, is_roll);
    const auto end = std::find_if_not(first, claims.end(), is_roll);
    const auto is_number = [](const Claim& claim) { return claim.node->literal() > 1; };
    const auto is_total = [&](const Claim& claim) { return is_roll(claim) || is_number(claim); };
    if (first == end) return;
    if (end != claims.end() && test_in(*end->node)) refuse_shared_test({first, end}, *end->node);
    if (std::ranges::all_of(claims, is_total)) refuse_totals(node, claims);
  }

  /// `d6 = (5 or 6)`, either way round.
  void check_listed(const Node& left, const Test& test) {
    for (const Node* side : {&left, static_cast<const Node*>(test.value.get())}) {
      std::vector<Claim> listed;
      add_claims(without_brackets(*side), Operator::either, listed);
      check_list(listed, side == &left ? *test.value : left, test, {left.span.start, test.value->span.end});
    }
  }

  /// The same, and `5 or 6 = d6`.
  void check_list(const std::vector<Claim>& listed, const Node& roll, const Test& test, Span all) {
    if (listed.size() < 2 || plan::has_order(test.relation)) return;
    std::string members;
    std::vector<Edit> literally;
    for (const Claim& each : listed) {
      if (!is_an_outcome(*each.node)) return;
      members += (members.empty() ? "" : ", ") + whole_.text(each.node->span);
      if (&each != &listed.back()) literally.push_back({each.node->span, "(" + whole_.text(each.node->span) + ")"});
    }
    const bool denies = test.relation == Relation::unequal ||
                        key_of(whole_.text({all.start, test.value->span.start})).ends_with(" not ");
    const Edit set{all, fill(denies ? "$0 is not {$1}" : "$0 is {$1}", {whole_.text(roll.span), members})};
    whole_.refuse(outcome_as_yes, literally[0].span, outcome_as_yes_hint, {set, whole_.joined(literally)});
  }

  /// `d6 = 5 or 6`, and `d6 != 1 and 2`.
  void check_outcomes(const Node& claim, std::span<const Claim> rest) {
    const Node& test = *test_in(claim);
    const auto* comparison = test.as<Comparison>();
    const Relation relation = comparison ? comparison->test.relation : Relation::equal;
    const bool denies = relation == Relation::unequal || (&claim != &test && claim.span == test.span);
    std::string more;
    std::vector<Edit> literally;
    for (const auto& [operation, node] : rest) {
      if (!is_an_outcome(*node) || (operation == Operator::both && !denies)) break;
      more += ", " + whole_.text(node->span);
      literally.push_back({node->span, "(" + whole_.text(node->span) + ")"});
    }
    if (more.empty()) return;
    const Test& first = comparison ? comparison->test : test.as<Membership>()->tests[0];
    const bool keeps_sign = !comparison || plan::has_order(relation);
    Span members{keeps_sign ? first.relation_span.start : first.value->span.start, test.span.end};
    const Span gap{subject_of(test).span.end, members.start};
    if (key_of(whole_.text(gap)).find('{') != std::string::npos) --members.end;
    const Span all{gap.start, literally.back().span.end};
    const Edit set{all, fill(denies ? " is not {$0$1}" : " is {$0$1}", {whole_.text(members), more})};
    whole_.refuse(outcome_as_yes, literally[0].span, outcome_as_yes_hint, {set, whole_.joined(literally)});
  }

  Edit after_each(std::span<const Claim> rolls, const std::string& text) const {
    std::vector<Edit> edits;
    for (const Claim& roll : rolls) edits.push_back(after(roll.node->span, text));
    return whole_.joined(edits);
  }

  /// `d6 or d8 >= 5`.
  [[noreturn]] void refuse_shared_test(std::span<const Claim> rolls, const Node& claim) const {
    const Span test{subject_of(*test_in(claim)).span.end, claim.span.end};
    const std::string text = whole_.text(test);
    whole_.refuse(roll_as_yes, rolls[0].node->span, shared_test_hint,
                  {after_each(rolls, text[0] == ' ' ? text : " " + text), after_each(rolls, " != 0")});
  }

  /// `2d6 or d12`.
  [[noreturn]] void refuse_totals(const Node& node, std::span<const Claim> rolls) const {
    const auto listed = [&](const std::string& separator) {
      std::string text;
      for (const Claim& roll : rolls) text += (text.empty() ? "" : separator) + whole_.text(roll.node->span);
      return text;
    };
    std::vector<Edit> fixes;
    const bool is_either = node.as<Chain>()->links[0].operation == Operator::either;
    if (!is_either) fixes.push_back({node.span, listed(" + ")});
    if (whole_.statement && &node == &result_of(*whole_.parts[0])) fixes.push_back({node.span, listed(" vs ")});
    if (is_either) fixes.push_back({node.span, "max(" + listed(", ") + ")"});
    fixes.push_back(after_each(rolls, " != 0"));
    whole_.refuse(roll_as_yes, rolls[0].node->span, roll_as_yes_hint, std::move(fixes));
  }

  /// The rolls that could be named before the formula. The paths deal with definitions that have no parameters.
  static bool is_nameable(const Node& node, std::size_t outer_names) {
    const auto* use = node.as<Use>();
    return node.has_dice && node.is_pool() && !node.as<Name>() && !node.as<FieldOf>() && !node.says_fresh &&
           (!use || !use->arguments.empty()) && (node.mentions >> outer_names).none();
  }

  /// A condition that uses no name of the formula has no bearing on it.
  void check_condition(const std::vector<const Node*>& parts, std::size_t outer_names) {
    const Node& condition = *parts.back();
    if (!condition.has_dice || (condition.mentions >> outer_names).any()) return;
    std::map<std::string, std::deque<const Node*>> rolls;
    for (const Node* part : parts) {
      descend(*part, [&](const Node& node) {
        if (part != &condition && is_nameable(node, outer_names)) rolls[whole_.words(node)].push_back(&node);
        return node.has_dice && !node.as<From>() && !node.as<Over>() && !node.as<Dice>();
      });
    }
    // Each roll of the condition is the next like it in the formula, or else the last.
    std::map<std::string, std::string> names;
    std::vector<Span> named;
    std::vector<Edit> same;
    std::vector<Edit> other;
    descend(condition, [&](const Node& node) {
      const auto like = is_nameable(node, outer_names) ? rolls.find(whole_.words(node)) : rolls.end();
      if (like == rolls.end() || named.size() == most_steps) return true;
      std::string& name = names[like->first];
      if (!like->second.empty()) {
        const Span roll = like->second.front()->span;
        const auto overlaps = [&](Span each) { return each.start < roll.end && roll.start < each.end; };
        if (std::ranges::any_of(named, overlaps)) return false;
        like->second.pop_front();
        name = whole_.new_name("r");
        other.push_back(before(parts[0]->span, fill("let $0 = $1 in ", {name, whole_.text(roll)})));
        same.push_back({named.emplace_back(roll), name});
      }
      other.push_back({node.span, name});
      return false;
    });
    if (same.empty()) return;
    same.insert(same.end(), other.begin(), other.end());
    whole_.refuse(given_again, other[1].span, given_again_hint, {whole_.joined(same), whole_.joined(other)});
  }

  static constexpr int most_steps = 40;

  Whole whole_;
  /// How many are in scope.
  std::size_t names_;
  /// By slot, the value of each name that keeps one.
  std::array<const Node*, Slots().size()> values_{};
  int steps_ = 0;
};

/// A part of a text that is tried on its own cannot quote the definitions of the whole.
bool stands_alone(const Mentioned& mentioned, const Program& program) {
  return !program.definitions().outer || mentioned.definitions.empty();
}

}  // namespace

bool takes_extreme(const Call& call) {
  return (call.function->name == "highest" || call.function->name == "lowest") && call.arguments.size() == 2 &&
         !call.arguments[1]->as<Bracket>();
}

void refuse_as_amount(const Whole& whole, const Node& node) {
  const Call& call = *node.as<Call>();
  const Span amount = call.arguments[1]->span;
  const Edit either{{node.span.start, call.arguments[0]->span.start},
                    call.function->name == "highest" ? "max(" : "min("};
  whole.refuse(rival_as_amount, amount, rival_as_amount_hint, {either, {amount, "(" + whole.text(amount) + ")"}});
}

void check_written(const Statement& statement, const Program& program) {
  if (stands_alone(statement.mentioned, program)) Written({statement, program}).check();
}

void check_written(const Definition& definition, const Program& program) {
  if (stands_alone(definition.mentioned, program)) Written({definition, program}).check();
}

}  // namespace pipwise::detail::notation::traps
