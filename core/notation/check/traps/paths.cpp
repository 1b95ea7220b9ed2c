// Each use of a definition is a new roll, and an argument is rolled once. This finds where a text reads as if it were
// the other way round. It goes through each instance once, after those that it uses, and keeps the mentions that the
// present path has passed. Two of one subject clash if they are asked different things, as in
// `roll >= 5 and roll <= 15`, or if both test one chance.
#include <algorithm>

#include "messages/en/chances.hpp"
#include "messages/en/traps.hpp"
#include "notation/check/traps/mentions.hpp"
#include "notation/check/traps/traps.hpp"
#include "support/scoped.hpp"

namespace pipwise::detail::notation::traps {
namespace {

/// A definition that mentions more is a rule of its own, and too long to be written out in a fix.
constexpr std::size_t most_handed_on = 16;
constexpr double visit_cost = 100;

/// What is done with a formula.
struct Place {
  /// See `Mention`.
  std::size_t question = 0;
  bool looks_inside = false;
  bool is_drawn = false;
  bool is_tested = false;
  /// It is all that there is to its stretch, and so needs no brackets.
  bool is_alone = false;
  /// See `Stretch`.
  const Node* count = nullptr;
};

class Paths {
 public:
  Paths(const Instance& instance, Whole whole, Budget& budget)
      : instance_(instance), whole_(std::move(whole)), budget_(budget) {}

  Summary summary() && {
    Open all{{whole_.parts}};
    outermost_ = open_ = &all;
    for (; part_ < whole_.parts.size(); ++part_) visit(*whole_.parts[part_], {.is_alone = whole_.parts.size() == 1});
    close(all);
    std::erase_if(all.mentions, [](const Mention& each) {
      return each.kind == Mention::Kind::chance || each.origin->mentions.any();
    });
    if (all.mentions.size() <= most_handed_on) summary_.mentions = std::move(all.mentions);
    return std::move(summary_);
  }

 private:
  struct Open : Stretch {
    /// On the present path.
    std::vector<Mention> passed = {};
    /// The later of each pair.
    std::vector<Mention> clashes = {};
    /// The same where either is inside another definition. They wait until there are no others.
    std::map<Subject, Mention> far_clashes = {};
  };

  void visit(const Node& node, Place place) {
    budget_.spend(visit_cost);
    place.is_tested = place.is_tested || instance_[node].is_tried;
    const Place within{place.question, place.looks_inside, place.is_drawn};
    const Place handed_on{place.question, place.looks_inside, place.is_drawn, place.is_tested};
    if (const auto* bracket = node.as<Bracket>()) {
      place.is_alone = true;
      return visit(*bracket->inner, place);
    }
    if (node.as<Use>()) return visit_use(node, place);
    if (node.as<Name>()) return visit_name(node, place);
    if (node.as<Call>()) return visit_call(node, within);
    if (const auto* from = node.as<From>()) return visit_rounds(*from, within);
    if (const auto* whole = node.as<Conditioned>()) return visit_conditioned(*whole);
    if (const auto* choice = node.as<If>()) {
      visit(*choice->condition, within);
      return visit_branches({choice->yes.get(), choice->no.get()}, handed_on);
    }
    if (node.as<Lookup>()) return visit_table(node, within, handed_on);
    visit_parts(node, within);
  }

  void visit_table(const Node& node, const Place& within, const Place& handed_on) {
    const Lookup& lookup = *node.as<Lookup>();
    const Kind kind = instance_[*lookup.subject].kind;
    check_bands(whole_, lookup, kind != Kind::unknown && !is_fractional(kind));
    std::vector<const Node*> values;
    const Place question = asked(node, within, false);
    each_child(node, [&](const Node& child) {
      &child == lookup.bands[values.size()].value.get() ? values.push_back(&child) : visit(child, question);
    });
    visit_branches(values, handed_on);
  }

  void visit_parts(const Node& node, const Place& within) {
    const auto* let = node.as<Let>();
    const auto* over = node.as<Over>();
    const auto* dice = node.as<Dice>();
    const auto* modified = node.as<Modified>();
    const bool keeps = modified && modified->modifiers[0].change == Change::keep;
    const bool asks = keeps || over || node.as<Comparison>() || node.as<Membership>() || node.as<FieldOf>();
    const Place inner = asks ? asked(node, within, over || node.as<FieldOf>()) : within;
    if (dice && dice->count && dice->sides) add_counted(node, within);
    each_child(node, [&](const Node& child) {
      // A deck is named to be drawn from.
      if (let && &child == let->value.get() && !is_state(*let))
        return visit(child, {inner.question, inner.looks_inside, true});
      if (dice && &child == dice->sides.get())
        return visit_apart(child, child.as<Bracket>() ? nullptr : dice->count.get());
      const bool is_rolled_again = modified && &child == modified->base.get() && modified->rolls_again() &&
                                   (child.as<Bracket>() || child.as<Use>());
      is_rolled_again || (over && &child == over->body.get()) ? visit_apart(child) : visit(child, inner);
    });
  }

  bool is_state(const Let& let) const {
    const auto is_its = [&](Span name) { return key_of(whole_.text(name)) == let.key; };
    return let.role == Let::Role::start || (open_->from && std::ranges::any_of(open_->from->names, is_its));
  }

  /// `10 p` and `2 loot`.
  void add_counted(const Node& node, const Place& place) {
    const Dice& dice = *node.as<Dice>();
    const Node& each = without_brackets(*dice.sides);
    const bool is_name = each.as<Use>() ? each.as<Use>()->arguments.empty() : each.as<Name>() && !each.unfolds;
    if (!is_name || each.says_fresh || instance_[*dice.sides].luck != Luck::rolls) return;
    Subject subject = subject_at(each);
    subject.count = (std::hash<std::string>()(whole_.words(*dice.count)) + std::hash<Slots>()(node.mentions)) | 1U;
    add({Mention::Kind::roll, subject, &node, &node, place.question, place.looks_inside, part_});
  }

  /// A sum, so that a question is the same whether it is written here or in a definition.
  Place asked(const Node& question, Place place, bool looks_inside) {
    if (!question.unfolds && question.mentions.none()) return place;
    budget_.spend(10 * real(question.span.end - question.span.start));
    place.question += std::hash<std::string>()(whole_.words(question));
    place.looks_inside = place.looks_inside || looks_inside;
    return place;
  }

  void visit_branches(const std::vector<const Node*>& branches, const Place& place) {
    std::vector<Mention>& passed = open_->passed;
    const auto shared = std::ssize(passed);
    std::vector<Mention> any;
    for (const Node* branch : branches) {
      visit(*branch, place);
      any.insert(any.end(), passed.begin() + shared, passed.end());
      passed.erase(passed.begin() + shared, passed.end());
    }
    passed.insert(passed.end(), any.begin(), any.end());
  }

  /// For what is rolled anew, perhaps many times.
  void visit_apart(const Node& node, const Node* count = nullptr) {
    Open inner{{{&without_brackets(node)}, nullptr, count}};
    Open& outer = *open_;
    const Scoped apart(open_, &inner);
    visit(node, {.is_alone = true, .count = count});
    close(inner);
    // A deck is whole in every round, however deep in the round it is drawn from.
    std::ranges::copy_if(inner.mentions, std::back_inserter(outer.mentions),
                         [](const Mention& mention) { return mention.kind == Mention::Kind::deck; });
  }

  void visit_conditioned(const Conditioned& whole) {
    Open inner{{{whole.formula.get(), whole.condition.get()}}};
    const Scoped apart(open_, &inner);
    visit(*whole.formula, {});
    // It is a question of its own, whatever it asks.
    visit(*whole.condition, {.question = 1});
    close(inner);
  }

  void visit_rounds(const From& from, const Place& place) {
    Open round{{{from.round.get(), from.until.get()}, &from}};
    {
      const Scoped apart(open_, &round);
      {
        const Scoped repeats(is_repeated_, true);
        visit(*from.round, {});
      }
      visit(*from.until, {});
    }
    close(round);
    visit(*from.give, place);
  }

  void visit_call(const Node& node, const Place& place) {
    const Call& call = *node.as<Call>();
    const Signature& takes = call.function->takes;
    std::vector<const Node*> arguments;
    each_child(node, [&](const Node& child) { arguments.push_back(&child); });
    // Only the option that is chosen gets rolled.
    if (call.function->gives == Gives::option) return visit_branches(arguments, place);
    // Two parameters that were both given dice.
    const auto is_given_dice = [&](const Node* each) { return is_outer(*each) && instance_[*each].is_pool; };
    if (takes_extreme(call) && std::ranges::all_of(arguments, is_given_dice) &&
        instance_[*arguments[1]].luck != Luck::none)
      refuse_as_amount(whole_, node);
    Place inner = asked(node, place, takes.takes_dice());
    for (std::size_t at = 0; at < arguments.size(); ++at) {
      if (takes.at(at) == Takes::trial || takes.at(at) == Takes::roll) {
        if (instance_[*arguments[at]].luck == Luck::rolled) check_rolled(*arguments[at], node);
        visit_apart(*arguments[at]);
        continue;
      }
      const bool hands_on = at == 0 && call.function->gives == Gives::some_dice;
      inner.is_drawn = takes.at(at) == Takes::deck || (hands_on && place.is_drawn);
      visit(*arguments[at], inner);
    }
  }

  bool is_outer(const Node& node) const { return node.as<Name>() && node.as<Name>()->slot < whole_.outer_names; }

  void visit_name(const Node& node, const Place& place) {
    const Name& name = *node.as<Name>();
    if (node.says_fresh && instance_[node].luck == Luck::rolled && !is_fractional(instance_[node].kind))
      refuse_fresh(node);
    const bool is_tested = !name.is_fresh && (is_outer(node) || name.value) && tests_a_chance(node, place);
    if (is_tested && !node.says_fresh) add({Mention::Kind::chance, subject_at(node), &node, &node, 0, false, part_});
    if (!is_outer(node)) return;
    if (place.question != 0) summary_.asked.set(name.slot);
    if (place.is_drawn) summary_.drawn.set(name.slot);
    if (is_repeated_) summary_.repeated.set(name.slot);
    if (is_tested && open_ == outermost_) summary_.tested.set(name.slot);
  }

  bool tests_a_chance(const Node& node, const Place& place) const {
    return instance_[node].is_tried || (place.is_tested && is_fractional(instance_[node].kind));
  }

  [[noreturn]] void refuse_fresh(const Node& node) const {
    const std::size_t slot = node.as<Name>()->slot;
    std::vector<Edit> fixes;
    if (whole_.definition && is_outer(node))
      fixes.push_back(before(whole_.definition->parameters[slot].name, "fresh "));
    fixes.push_back({node.span, whole_.text(node.word)});
    fail(ErrorKind::value, say(fresh_of_rolled, {whole_.source.excerpt(node.word)}), node.span, fresh_of_rolled_hint,
         std::move(fixes));
  }

  /// `let r = d20 in tries(r >= 15)`, and the same with a figure. The first fix makes each name that was rolled a new
  /// roll.
  void check_rolled(const Node& trial, const Node& call) const {
    std::vector<const Node*> uses;
    descend(trial, [&](const Node& node) {
      if (node.as<Name>() && trial.mentions[node.as<Name>()->slot] && instance_[node].luck == Luck::rolled)
        uses.push_back(&node);
      return true;
    });
    std::vector<Edit> edits;
    Slots seen;
    for (const Node* use : uses) {
      const Name& name = *use->as<Name>();
      if (seen[name.slot]) continue;
      seen.set(name.slot);
      if (whole_.definition && is_outer(*use))
        edits.push_back(before(whole_.definition->parameters[name.slot].name, "fresh "));
      if (!name.value || !name.value->has_dice) continue;
      const std::string roll = whole_.text(name.value->span);
      edits.push_back(uses.size() == 1 && (use == &trial || name.value->is_pool())
                          ? Edit{use->span, roll}
                          : before(trial.span, fill("let $0 = $1 in ", {whole_.text(use->span), roll})));
    }
    if (call.is_figure()) return uses.empty() ? void() : refuse_figure(trial, call, edits);
    const Text message = say(trial_is_rolled, {whole_.source.excerpt(trial.span)});
    if (edits.empty()) fail(ErrorKind::value, message, trial.span, trial_is_rolled_hint);
    fail(ErrorKind::ambiguous, message, trial.span, trial_is_rolled_hint, {whole_.joined(edits)});
  }

  /// It may also be meant of the whole formula, as in `from … give mean(cost)`, or be the number that was rolled.
  [[noreturn]] void refuse_figure(const Node& roll, const Node& call, const std::vector<Edit>& anew) const {
    const Node& all = *whole_.parts[part_];
    const std::string text = whole_.text(roll.span);
    const std::string opener = whole_.text({call.span.start, roll.span.start});
    std::vector<Edit> fixes{{call.span, roll.as<Name>() ? text : "(" + text + ")"}};
    if (&all != &call && &result_of(all) == &call)
      fixes.insert(fixes.begin(), whole_.joined({before(all.span, opener), {call.span, text + ")"}}));
    if (!anew.empty()) fixes.insert(fixes.begin(), whole_.joined(anew));
    whole_.refuse(figure_of_rolled, roll.span, figure_of_rolled_hint, std::move(fixes));
  }

  void visit_use(const Node& node, const Place& place) {
    static const Summary unknown{{}, {}, {}, {}, true, {}};
    const Use& use = *node.as<Use>();
    const Instance* callee = instance_[node].callee;
    // A recursion in progress has none yet.
    const Summary& summary = callee && callee->summary ? *callee->summary : unknown;
    for (std::size_t at = 0; at < use.arguments.size(); ++at) {
      const Node& argument = *use.arguments[at];
      const Parameter& parameter = use.definition->parameters[at];
      const Scoped repeats(is_repeated_, is_repeated_ || summary.repeated[at]);
      if (parameter.is_fresh) {
        visit_apart(argument);
        continue;
      }
      if (summary.repeated[at] && instance_[argument].luck == Luck::rolls) refuse_argument(node, at, place);
      const std::size_t question = summary.asked[at] ? parameter.name.start : 0;
      visit(argument, {place.question + question, place.looks_inside, summary.drawn[at], summary.tested[at], true});
    }
    const bool is_plain = use.arguments.empty();
    summary_.recurs = summary_.recurs || (callee && summary.recurs);
    if (node.says_fresh || (!is_plain && summary.recurs)) return;
    const auto add_own = [&](Mention::Kind kind) {
      if (is_plain) add({kind, subject_at(node), &node, &node, place.question, place.looks_inside, part_});
    };
    if (is_plain && tests_a_chance(node, place)) return add_own(Mention::Kind::chance);
    if (!callee) return;
    if (callee->result.shape == Shape::deck) return place.is_drawn ? add_own(Mention::Kind::deck) : void();
    if (callee->result.luck == Luck::rolls) add_own(Mention::Kind::roll);
    for (const Mention& inner : summary.mentions)
      add({inner.kind, inner.subject, &node, inner.origin, place.question + inner.question, inner.looks_inside, part_});
  }

  /// `fight(d8)`.
  [[noreturn]] void refuse_argument(const Node& node, std::size_t at, const Place& place) {
    const Span parameter = node.as<Use>()->definition->parameters[at].name;
    const Span argument = node.as<Use>()->arguments[at]->span;
    const std::string name = whole_.new_name(whole_.text(parameter));
    std::vector<Edit> once{{argument, name}};
    add_let(once, name + " = " + whole_.text(argument), node, place.count, !place.is_alone);
    whole_.refuse(once_for_all_rounds, argument, once_for_all_rounds_hint,
                  {before(parameter, "fresh "), whole_.joined(once)});
  }

  bool clash(const Mention& earlier, const Mention& later) const {
    // Then it is a matter of the definition that leads to both.
    if (!later.is_direct() && subject_at(*earlier.node) == subject_at(*later.node)) return false;
    const bool is_roll = later.kind == Mention::Kind::roll;
    if (earlier.part == later.part) return !is_roll || earlier.question != later.question;
    if (whole_.parts[later.part] == whole_.condition) return true;
    // The sides of a contest are rivals, unless both take something out of one pool.
    return is_roll && earlier.looks_inside && later.looks_inside && earlier.question != later.question;
  }

  void add(const Mention& mention) {
    open_->mentions.push_back(mention);
    if (mention.kind == Mention::Kind::deck) return;
    budget_.spend(visit_cost + 10 * real(open_->passed.size()));
    bool is_new = true;
    for (const Mention& earlier : open_->passed) {
      if (earlier.subject != mention.subject) continue;
      if (clash(earlier, mention)) {
        if (earlier.is_direct() && mention.is_direct()) return open_->clashes.push_back(mention);
        open_->far_clashes.try_emplace(mention.subject, mention);
      }
      is_new = is_new && (earlier.question != mention.question || earlier.part != mention.part ||
                          subject_at(*earlier.node) != subject_at(*mention.node));
    }
    if (is_new) open_->passed.push_back(mention);
  }

  void close(Open& stretch) {
    std::vector<Mention> found = stretch.clashes;
    if (found.empty()) {
      for (const auto& [subject, mention] : stretch.far_clashes) found.push_back(mention);
    } else {
      std::erase_if(stretch.mentions, [](const Mention& mention) { return !mention.is_direct(); });
    }
    const bool are_decks = found.empty();
    for (const Mention& mention : stretch.mentions) {
      if (are_decks && stretch.from && mention.kind == Mention::Kind::deck) found.push_back(mention);
    }
    if (found.empty()) return;
    std::set<Subject> subjects;
    for (const Mention& mention : found) subjects.insert(mention.subject);
    const Mention& first =
        *std::ranges::min_element(found, {}, [](const Mention& each) { return each.node->span.start; });
    const std::string name = whole_.source.excerpt(first.origin->span);
    const Phrase message = are_decks                           ? whole_every_round
                           : first.kind == Mention::Kind::roll ? used_twice
                                                               : tested_twice;
    fail(ErrorKind::ambiguous, say(message, {name}), first.node->span,
         are_decks ? whole_every_round_hint : used_twice_hint,
         once_or_fresh(whole_, instance_, stretch, subjects, are_decks));
  }

  const Instance& instance_;
  Whole whole_;
  Budget& budget_;
  Summary summary_;
  Open* open_ = nullptr;
  const Open* outermost_ = nullptr;
  std::size_t part_ = 0;
  /// Inside `repeat`, or an argument that is used there.
  bool is_repeated_ = false;
};

}  // namespace

void check_paths(const Instance& root, const Statement* line, const Program& program, Budget& budget) {
  // Each with the next note to look at. A chain of definitions is too long for the browser's own stack.
  std::vector<std::pair<const Instance*, std::size_t>> waiting{{&root, 0}};
  std::set begun{&root};
  while (!waiting.empty()) {
    auto& [instance, next] = waiting.back();
    if (next < instance->notes.size()) {
      const Instance* callee = instance->notes[next++].callee;
      if (callee && !callee->summary && begun.insert(callee).second) waiting.emplace_back(callee, 0);
      continue;
    }
    Whole whole = line && instance == &root ? Whole(*line, program) : Whole(*instance->definition, program);
    instance->summary = std::make_shared<Summary>(Paths(*instance, std::move(whole), budget).summary());
    waiting.pop_back();
  }
}

}  // namespace pipwise::detail::notation::traps
