// A named deck changes with each draw, but the names of a plan never do. So each hand that later steps depend on gets a
// name, and those steps are told which hands are gone. That leaves ordinary bindings, which the other rewrites can move
// and merge. Where what is gone depends on a branch, a round or a call, that hands on the rest of the deck with its
// value. So the first of these becomes the second:
//
//     let s = deck{1..5} in draw(1, s) + draw(1, s)
//     let s = deck{1..5}, h = draw(1, s) in h + draw(1, s after h)
//
// "After h" is one more part of the `Draw`. The last hand needs no name, since nothing depends on it.
#include <algorithm>

#include "messages/en/values.hpp"
#include "plan/rewrite/rewriter.hpp"

namespace pipwise::detail::plan {
namespace {

StepPtr dealt(const StepPtr& step, Name deck, std::size_t& names, Budget& budget, std::optional<Type> handed_on);

/// Goes through a step from left to right, with one deck.
class Dealer {
 public:
  /// `cards` is a name that holds the deck as it is now.
  Dealer(NameId deck, StepPtr cards, std::size_t& names, Budget& budget)
      : deck_(deck), names_(names), budget_(budget), cards_(std::move(cards)) {}

  /// The step with its bindings around it. With a type to hand its value on as, it is a bundle of that and the rest of
  /// the deck.
  StepPtr closed(const StepPtr& step, std::optional<Type> handed_on = {}) const {
    Dealer inner = *this;
    inner.pending_.clear();
    const StepPtr value = inner.visit(step, handed_on.has_value());
    if (handed_on && inner.is_last_bundle(*value, *handed_on)) {
      const StepPtr bundle = inner.pending_.back().value;
      inner.pending_.pop_back();
      return inner.bound_around(bundle);
    }
    return inner.bound_around(handed_on ? make(Bundle{{*handed_on}}, {value, inner.left()}, step->span) : value);
  }

 private:
  struct Pending {
    Bind bind;
    StepPtr value;
    Span span;
  };

  bool is_deck(const Step& step) const { return step.as<Name>() && step.as<Name>()->is_deck && step.uses(deck_); }

  bool draws(const Step& step) const {
    budget_.spend(row_overhead);
    const bool takes_deck = (step.as<Draw>() || step.as<Call>()) &&
                            std::ranges::any_of(step.parts, [&](const StepPtr& part) { return is_deck(*part); });
    return step.uses(deck_) &&
           (takes_deck || std::ranges::any_of(step.parts, [&](const StepPtr& part) { return draws(*part); }));
  }

  StepPtr new_name(Type type, bool is_pool, Span span) { return make(Name{names_++, type, is_pool}, {}, span); }

  /// The cards that are left, as a pool: what the deck's name means in `count(s = 6)`.
  StepPtr left() const {
    StepPtr rest = cards_;
    for (const StepPtr& hand : hands_) rest = make(Meet{}, {rest, hand}, rest->span);
    return rest;
  }

  StepPtr bound_around(StepPtr body) {
    for (; !pending_.empty(); pending_.pop_back()) {
      auto& [bind, value, span] = pending_.back();
      bind.is_placed |= body->is_pool;
      body = bound(std::move(bind), value, body, span);
    }
    return body;
  }

  /// From now on the deck is what a new name holds.
  NameId renew_deck() {
    cards_ = name_for(names_++, *cards_);
    hands_.clear();
    return cards_->names[0];
  }

  /// Takes apart a bundle of what the step gives and the rest of the deck.
  StepPtr unbundled(const StepPtr& bundle, const Step& step) {
    const StepPtr value = name_for(names_++, step);
    pending_.push_back({{{value->names[0], renew_deck()}}, bundle, bundle->span});
    return value;
  }

  /// Whether the value and the deck as it is now are just what was last taken apart, as after a call that ends a
  /// branch.
  bool is_last_bundle(const Step& value, Type type) const {
    return value.as<Name>() && value.type == type && !value.is_pool && !pending_.empty() && hands_.empty() &&
           pending_.back().bind.names == Names{value.names[0], cards_->names[0]};
  }

  /// `is_needed` says whether the deck is used after the step.
  StepPtr visit(const StepPtr& step, bool is_needed) {
    if (!step->uses(deck_)) return step;
    budget_.spend(pool_part_cost);
    if (step->as<Name>()) return seen_as(*left(), step->outer);
    if (!draws(*step)) return with_parts_visited(*step, step->parts.size(), false);
    if (step->as<Bind>()) return binding(*step, is_needed);
    if (step->as<Draw>() && is_deck((*step)[Draw::deck])) return hand(*step, is_needed, {});
    if (step->as<Call>()) return call(*step, is_needed);
    if (step->as<If>() || step->as<Pick>() || step->as<Best>()) return branches(*step, is_needed);
    if (step->as<Chain>() && step->as<Chain>()->is_logic()) return visit(as_branch(*step), is_needed);
    if (step->as<Figure>() || (step->as<Retry>() && !is_needed)) return with_parts(*step, {closed(step->parts[0])});
    if (const Step& dice = step->before_total(); dice.as<Dice>() && draws(*dice.parts.back()))
      return copies(dice, !step->is_pool);
    if (step->as<Retry>() || (step->as<Each>() && draws((*step)[Each::body])) ||
        (step->as<Tries>() && draws((*step)[Tries::trial])))
      fail(ErrorKind::value, cannot_draw_here, step->outer, cannot_draw_here_hint);
    const StepPtr changed = with_parts_visited(*step, step->parts.size(), is_needed);
    return step->as<AsDie>() ? as_card(changed) : changed;
  }

  StepPtr with_parts_visited(const Step& step, std::size_t end, bool is_needed) {
    Parts parts = step.parts;
    const auto uses_deck = [&](const StepPtr& part) { return part->uses(deck_); };
    for (std::size_t at = 0; at < end; ++at) {
      const bool is_used_later = std::ranges::any_of(std::span(step.parts).subspan(at + 1), uses_deck);
      StepPtr& part = parts[at] = visit(parts[at], is_needed || is_used_later);
      // The bindings of later parts go before the whole step, and must not overtake what this does with another deck.
      if (!part->has_named_deck || part->as<Name>() || step.use_of(at) != Use::once) continue;
      const auto does_draw = [&](const StepPtr& later) { return draws(*later); };
      if (std::ranges::none_of(std::span(step.parts).subspan(at + 1), does_draw)) continue;
      pending_.push_back({{{names_}, false}, part, part->span});
      part = name_for(names_++, *part);
    }
    return with_parts(step, std::move(parts));
  }

  /// The same die, but one that cannot be rolled again.
  StepPtr as_card(const StepPtr& die) {
    const StepPtr face = new_name(die->type, false, die->span);
    return make(Each{face->names[0]}, {die, face}, die->span);
  }

  StepPtr binding(const Step& step, bool is_needed) {
    Bind bind = *step.as<Bind>();
    const StepPtr& value = step.part(Bind::value);
    const bool is_needed_after = is_needed || step[Bind::body].uses(deck_);
    if (value->as<Draw>() && is_deck((*value)[Draw::deck]) && is_needed_after) {
      hand(*value, true, Pending{bind, nullptr, step.span});
    } else if (value->as<Rounds>() && draws(*value)) {
      const StepPtr longer = rounds(*value);
      bind.names.insert(bind.names.end() - 1, renew_deck());
      pending_.push_back({bind, longer, step.span});
    } else {
      StepPtr changed = visit(value, is_needed_after);
      pending_.push_back({bind, std::move(changed), step.span});
    }
    return visit(step.part(Bind::body), is_needed);
  }

  /// `named` is the binding that the hand has already.
  StepPtr hand(const Step& draw, bool is_needed, std::optional<Pending> named) {
    Parts parts{visit(draw.part(Draw::count), true)};
    parts.push_back(cards_);
    parts.insert(parts.end(), hands_.begin(), hands_.end());
    StepPtr cards = with_parts(draw, std::move(parts));
    if (!is_needed) return cards;
    Pending& own = pending_.emplace_back(named ? *named : Pending{{{names_++}, false}, nullptr, draw.span});
    own.value = std::move(cards);
    return hands_.emplace_back(name_for(own.bind.names[0], draw));
  }

  /// Only one branch is taken, so its hands cannot be named outside it. If the deck is needed later, each branch gives
  /// a bundle of its value and the cards that it leaves.
  StepPtr branches(const Step& step, bool is_needed) {
    const auto* best = step.as<Best>();
    const std::size_t first = !best ? 1 : best->among == Best::Among::formulas ? 0 : step.parts.size() - 1;
    Parts parts = with_parts_visited(step, first, is_needed)->parts;
    const std::optional<Type> handed_on = is_needed ? std::optional(step.type) : std::nullopt;
    for (StepPtr& branch : std::span(parts).subspan(first)) branch = closed(branch, handed_on);
    if (!is_needed) return with_parts(step, std::move(parts));
    Form form = step.form;
    if (best) std::get<Best>(form).bundled.push_back(step.type);
    return unbundled(std::make_shared<const Step>(std::move(form), std::move(parts), step.span, step.outer), step);
  }

  /// `a and b` is `if a then b else no`.
  static StepPtr as_branch(const Step& logic) {
    const auto opposite = [&](const StepPtr& step) { return make(Apply{Unary::opposite}, {step}, logic.span); };
    Chain shorter = *logic.as<Chain>();
    const bool needs_all = shorter.operators[0] == Operator::both;
    shorter.operators.pop_back();
    const StepPtr rest = shorter.operators.empty()
                             ? opposite(opposite(logic.parts.back()))
                             : make(shorter, {logic.parts.begin() + 1, logic.parts.end()}, logic.span);
    const StepPtr settled = opposite(make(Constant{needs_all ? 1 : 0}, {}, logic.span));
    return make(If{}, {logic.part(Chain::first), needs_all ? rest : settled, needs_all ? settled : rest}, logic.span);
  }

  /// If the deck is needed later, calls a twin of the callee that also gives the cards that it leaves. A callee's first
  /// names are its arguments, so the deck's place among those is its name there.
  StepPtr call(const Step& step, bool is_needed) {
    const auto is_it = [&](const StepPtr& part) { return is_deck(*part); };
    const auto at = static_cast<std::size_t>(std::ranges::find_if(step.parts, is_it) - step.parts.begin());
    StepPtr changed = with_parts_visited(step, step.parts.size(), false);
    if (!is_needed) return changed;
    Callee* plain = step.as<Call>()->callee;
    plain->with_deck.resize(step.parts.size());
    const auto write = [plain, deck = Name{at, cards_->type, true}, type = step.type, &budget = budget_] {
      Written written = plain->write();
      written.step = dealt(written.step, deck, written.names, budget, type);
      return written;
    };
    if (!plain->with_deck[at]) plain->with_deck[at] = std::make_unique<Callee>(Callee{write});
    return unbundled(make(Call{plain->with_deck[at].get(), Type::tuple}, changed->parts, step.span), step);
  }

  /// The same rounds with the deck as one more name of their state.
  StepPtr rounds(const Step& step) {
    if (draws(step[Rounds::stop]))
      fail(ErrorKind::value, cannot_draw_here, step[Rounds::stop].outer, cannot_draw_here_hint);
    Rounds longer = *step.as<Rounds>();
    const StepPtr start = extended(step.part(Rounds::start));
    Dealer inner(deck_, new_name(cards_->type, true, step.span), names_, budget_);
    longer.state.push_back(inner.cards_->names[0]);
    const StepPtr stop = inner.closed(step.part(Rounds::stop));
    const StepPtr next = inner.extended(step.part(Rounds::next));
    return make(std::move(longer), {start, stop, inner.bound_around(next)}, step.span);
  }

  /// A bundle inside some bindings, with the rest of the deck as one more part.
  StepPtr extended(const StepPtr& state) {
    StepPtr bundle = visit(state, true);
    for (; bundle->as<Bind>(); bundle = bundle->part(Bind::body))
      pending_.push_back({*bundle->as<Bind>(), bundle->part(Bind::value), bundle->span});
    Parts parts = bundle->parts;
    parts.push_back(left());
    return with_parts(*bundle, std::move(parts));
  }

  /// Copies of a formula that draws are rounds that count down, and gather the dice or their total.
  StepPtr copies(const Step& dice, bool is_total) {
    const Span span = dice.span;
    const auto number = [&](Outcome written) { return make(Constant{written}, {}, span); };
    const StepPtr count = new_name(Type::number, false, span);
    const StepPtr so_far = new_name(dice.type, !is_total, span);
    const StepPtr more = is_total ? make(Chain{{Operator::add}}, {so_far, dice.parts.back()}, span)
                                  : make(Join{}, {so_far, make(AsDie{true}, {dice.parts.back()}, span)}, span);
    // Asking for that many dice with one face refuses a negative number.
    const StepPtr how_many = make(Dice{Dice::Faces::run}, {dice.part(Dice::count), number(1), number(1)}, span);
    const Bundle state{{Type::number, dice.type}};
    const Parts parts{make(state, {make(Ask{}, {how_many}, span), is_total ? number(0) : make(Join{}, {}, span)}, span),
                      make(Compare{Relation::equal}, {count, number(0)}, span),
                      make(state, {make(Chain{{Operator::subtract}}, {count, number(1)}, span), more}, span)};
    const StepPtr loop = make(Rounds{{count->names[0], so_far->names[0]}, names_++, false}, parts, span);
    const StepPtr all = new_name(dice.type, !is_total, dice.outer);
    // The rounds give their state and then their number. Only `all` is read; the other two just need names.
    const NameId count_left = names_++;
    const NameId rounds = names_++;
    return binding(*bound({{count_left, all->names[0], rounds}}, loop, all, span), true);
  }

  NameId deck_;
  std::size_t& names_;
  Budget& budget_;
  /// The deck is these cards, less these hands.
  StepPtr cards_;
  Parts hands_;
  /// Bindings that will stand around the nearest branch, from the outermost.
  std::vector<Pending> pending_;
};

StepPtr dealt(const StepPtr& step, Name deck, std::size_t& names, Budget& budget, std::optional<Type> handed_on) {
  if (step->uses(deck.id) || handed_on)
    return Dealer(deck.id, make(deck, {}, step->span), names, budget).closed(step, handed_on);
  if (!step->has_named_deck) return step;
  budget.spend(pool_part_cost);
  Parts parts;
  for (const StepPtr& part : step->parts) parts.push_back(dealt(part, deck, names, budget, {}));
  return with_parts(*step, std::move(parts));
}

}  // namespace

void deal_decks(Written& written, Budget& budget) {
  while (written.step->has_named_deck) {
    const Step* name = written.step.get();
    while (!name->as<Name>()) name = std::ranges::find_if(name->parts, &Step::has_named_deck)->get();
    written.step = dealt(written.step, {name->names[0], name->type, true}, written.names, budget, {});
    if (written.step->height > greatest_rewritten_height) limits::nesting.refuse();
  }
}

}  // namespace pipwise::detail::plan
