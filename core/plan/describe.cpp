// What each kind of step gives, rolls, binds and repeats. There is no general case, so a kind that is missing here does
// not compile.
#include <algorithm>

#include "plan/step.hpp"

namespace pipwise::detail::plan {
namespace {

constexpr PartUses all_once{0, Use::once, Use::once};
constexpr PartUses none_open{0, Use::closed, Use::closed};
constexpr PartUses first_once{1, Use::once, Use::closed};
constexpr PartUses first_decides{1, Use::once, Use::maybe};

enum Trait : unsigned {
  none = 0,
  pool = 1,
  deck = 2,
  rolls = 4,
  explodes = 8,
  notes_faces = 16,
  fails = 32,
  endless = 64
};

unsigned when(bool is_so, unsigned traits) { return is_so ? traits : none; }

Description giving(Type type, PartUses uses, unsigned traits = none, Names binds = {}, Names reads = {}) {
  const auto has = [&](Trait trait) { return (traits & trait) != 0; };
  return {type,       uses,          std::move(binds), std::move(reads), has(pool), has(deck),
          has(rolls), has(explodes), has(endless),     has(notes_faces), has(fails)};
}

Type widest(std::span<const StepPtr> parts) {
  Type type = Type::rejection;
  for (const StepPtr& part : parts) type = std::max(type, part->type);
  return type;
}

/// What a die shows for a value, or a total of such values.
Type face(Type type) { return type <= Type::fraction ? Type::number : type; }

bool is_at_least(const Step& step, Outcome least) {
  const auto* number = step.as<Constant>();
  return number && number->denominator == 1 && number->numerator >= least;
}

struct Describe {
  const Step& step;
  Type all = widest(step.parts);
  /// For a step that wants whole numbers.
  unsigned whole = when(std::ranges::count(step.parts, Type::fraction, &Step::type) > 0, fails);

  /// It gives one of these parts, and so is a pool or a deck if all of them are.
  static Description one_of(std::span<const StepPtr> parts, PartUses uses, Names binds = {}) {
    const unsigned traits =
        when(std::ranges::all_of(parts, &Step::is_pool), pool) | when(std::ranges::all_of(parts, &Step::is_deck), deck);
    return giving(widest(parts), uses, traits, std::move(binds));
  }

  Description operator()(const Constant& number) const {
    return giving(number.denominator == 1 ? Type::number : Type::fraction, none_open);
  }
  Description operator()(const Quoted& /*form*/) const { return giving(Type::named, none_open); }
  Description operator()(const Name& name) const {
    const unsigned traits = when(name.is_pool, pool) | when(name.is_deck, deck) | when(name.can_fail, fails);
    return giving(name.type, none_open, traits, {}, {name.id});
  }
  Description operator()(const Record& /*form*/) const { return giving(Type::record, all_once, whole); }
  Description operator()(const Fields& fields) const {
    const Type type = fields.readings.size() > 1 ? Type::tuple : type_of(fields.readings[0]);
    return giving(type, all_once, when(step[Fields::record].is_pool, fails));
  }
  Description operator()(const Apply& apply) const {
    if (apply.operation == Unary::opposite) return giving(Type::boolean, all_once);
    return giving(apply.operation <= Unary::abs ? std::max(all, Type::number) : Type::number, all_once);
  }
  Description operator()(const Chain& chain) const {
    if (chain.is_logic()) return giving(Type::boolean, first_decides);
    const bool is_exact = chain.keeps_fractions || chain.is_sum() || picks(chain.operators[0]);
    Type type = is_exact ? std::max(all, Type::number) : face(all);
    unsigned traits = when(all == Type::record, whole);
    for (std::size_t at = 1; at < step.parts.size(); ++at) {
      const bool raises = chain.before(at) == Operator::power;
      if (is_exact && (raises || chain.before(at) == Operator::divide)) type = Type::fraction;
      traits |= when(raises && !is_at_least(*step.parts[at], 0), fails);
      const auto* divisor = step.parts[at]->as<Constant>();
      traits |= when(divides(chain.before(at)) && (!divisor || divisor->numerator == 0), fails);
    }
    return giving(type, all_once, traits);
  }
  Description operator()(const Compare& /*form*/) const { return giving(Type::boolean, all_once); }
  Description operator()(const If& /*form*/) const { return one_of(step[Pick::branches], first_decides); }
  Description operator()(const Pick& /*form*/) const { return one_of(step[Pick::branches], first_decides); }
  Description operator()(const Chance& /*form*/) const {
    const auto* number = step[Chance::number].as<Constant>();
    const bool is_sound = number && number->numerator >= 0 && number->numerator <= number->denominator;
    return giving(Type::boolean, first_once, rolls | when(!is_sound, fails));
  }
  Description operator()(const NoChance& /*form*/) const { return giving(all, all_once, fails); }
  Description operator()(const Match& match) const {
    if (!match.gives_place) return giving(Type::boolean, first_once);
    return giving(Type::number, first_once, when(!match.tests.back().empty(), fails));
  }
  Description operator()(const Verdict& /*form*/) const { return giving(all, all_once); }
  Description operator()(const Retry& /*form*/) const { return giving(all, none_open, fails); }
  Description operator()(const Tries& tries) const {
    return giving(Type::number, none_open, rolls | fails | when(tries.enough == 0, endless));
  }
  Description operator()(const Figure& /*form*/) const { return giving(Type::fraction, none_open, fails); }
  Description operator()(const Call& call) const { return giving(call.type, none_open, rolls | explodes | fails); }
  Description operator()(const Bind& bind) const {
    return one_of({&step.part(Bind::body), 1}, bind.is_additive ? first_once : all_once, bind.names);
  }
  Description operator()(const Tuple& tuple) const { return giving(Type::tuple, none_open, none, {}, tuple.names); }
  Description operator()(const Bundle& /*form*/) const { return giving(Type::tuple, all_once); }
  Description operator()(const Rounds& rounds) const {
    Names binds = rounds.state;
    binds.push_back(rounds.counter);
    return giving(Type::tuple, first_once, rolls | fails, std::move(binds));
  }
  Description operator()(const Best& best) const {
    if (best.among == Best::Among::formulas) return giving(all, none_open);
    return giving(step[Best::option].type, none_open, fails, {best.name});
  }
  Description operator()(const Ask& ask) const {
    const Type type = ask.is_total() ? step[Ask::pool].type : ask.fold == Fold::roll ? Type::roll : Type::number;
    const bool adds_names = type == Type::named || type == Type::record;
    return giving(type, first_once, when(ask.notes_faces, notes_faces) | when(adds_names, fails) | whole);
  }
  Description operator()(const Answers& answers) const {
    return giving(Type::tuple, {answers.subjects.size(), Use::once, Use::closed}, none, answers.subjects);
  }
  Description operator()(const Given& given) const { return giving(Type::tuple, none_open, none, {}, given.names); }
  Description operator()(const Dice& dice) const {
    const auto is_face = [](const StepPtr& part) { return is_at_least(*part, 1); };
    const bool has_faces =
        dice.has_formula() || (dice.faces == Dice::Faces::run && std::ranges::all_of(step[Dice::die], is_face));
    const unsigned traits = has_faces && is_at_least(step[Dice::count], 0) ? whole : fails;
    if (dice.is_total) return giving(Type::fraction, none_open, rolls | fails);
    // The cut-off of a die is counted for the greatest number of dice, which a name would have given one at a time.
    return giving(face(all), std::ranges::any_of(step[Dice::die], &Step::explodes) ? none_open : first_once,
                  pool | (dice.faces == Dice::Faces::deck ? deck : rolls) | traits);
  }
  Description operator()(const AsDie& die) const {
    return giving(face(all), die.may_repeat ? none_open : all_once, pool | whole);
  }
  Description operator()(const Join& /*form*/) const {
    return giving(face(all), all_once, pool | when(std::ranges::any_of(step.parts, &Step::is_deck), deck));
  }
  Description operator()(const Meet& meet) const {
    return giving(meet.pairs ? Type::number : all, all_once, pool | when(step[Meet::first].is_deck, deck));
  }
  Description operator()(const Each& each) const {
    return giving(face(step[Each::body].type), first_once, pool | whole, {each.name});
  }
  Description operator()(const Draw& /*form*/) const {
    return giving(step[Draw::deck].type, all_once, pool | rolls | fails);
  }
  Description operator()(const Subject& subject) const {
    return giving(subject.type, none_open, pool, {}, {subject.id});
  }
  Description operator()(const Modify& modify) const {
    const unsigned traits = std::visit([&](const auto& change) { return traits_of(change); }, modify.change);
    return giving(step[Modify::pool].type, first_once, pool | whole | traits);
  }

  /// Only plain dice are sure to have a kind, by which they are rolled again.
  unsigned rolls_again() const { return rolls | when(!step[Modify::pool].as<Dice>(), fails); }
  unsigned counts_dice() const { return when(!is_at_least(step[Modify::amount], 0), fails); }
  unsigned traits_of(const KeepDice& keep) const { return keep.if_none_left ? fails : counts_dice(); }
  unsigned traits_of(const Clamp& /*change*/) const { return none; }
  unsigned traits_of(const MergeFaces& /*change*/) const { return rolls; }
  unsigned traits_of(const Advantage& /*change*/) const { return rolls_again(); }
  unsigned traits_of(const RerollSome& /*change*/) const { return rolls | fails; }
  unsigned traits_of(const Sift& sift) const {
    return when(step[Modify::pool].is_deck, deck) | (sift.kind == Stage::Kind::matched ? counts_dice() : none);
  }
  unsigned traits_of(const RollAgain& again) const {
    return rolls_again() | (again.explodes ? explodes : when(!again.once, fails)) |
           when(again.explodes && !again.once && again.enough == 0, endless) | when(again.notes_faces, notes_faces);
  }
};

}  // namespace

Description describe(const Step& step) { return std::visit(Describe{step}, step.form); }

}  // namespace pipwise::detail::plan
