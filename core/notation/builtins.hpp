/// The built-in functions. Each is one row of the table in builtins.cpp, which the parser, the checker, lowering, the
/// reading and the editor all go by.
#pragma once

#include <span>
#include <string_view>

#include "plan/step.hpp"

namespace pipwise::detail::notation {

/// What an argument must be. Those from `each_number` on come after a name, as in `each(x in 3d6: …)`.
enum class Takes {
  nothing,
  number,
  /// A number in which a division is not rounded down.
  exact_number,
  /// A number or a yes/no, whose mean is compared.
  option,
  /// A chance or a yes/no, which is asked anew many times.
  trial,
  /// A number or a yes/no that is not rolled, but asked about.
  roll,
  /// So many dice.
  amount,
  /// Anything that a die can show.
  face,
  dice,
  /// Dice that show numbers, and so have an order.
  ranked_dice,
  /// A total counts as one die.
  dice_or_total,
  deck,
  each_number,
  each_die,
  some_dice,
};

/// Whether a test follows the first argument, as in `count(p >= 5)`. One that is `against` has the second as its
/// number.
enum class Tested { never, perhaps, always, against };

struct Signature {
  Takes first;
  Takes second = Takes::nothing;
  Tested tested = Tested::never;
  /// The second argument, where it may be left out.
  std::optional<Outcome> usual = {};
  /// Whether more like the second may follow.
  bool has_more = false;

  Takes at(std::size_t place) const { return place == 0 ? first : second; }
  bool takes_dice() const { return first >= Takes::dice || second >= Takes::dice; }
  /// The word after its name, or none if it gives no name.
  std::string_view binder() const { return first == Takes::some_dice ? "of" : first >= Takes::each_number ? "in" : ""; }
  bool allows(std::size_t arguments) const;
};

enum class Gives {
  whole_number,
  /// A whole number that it rolls.
  roll,
  /// A fraction if an argument is one.
  number,
  /// A plain number that tells of a roll.
  figure,
  option,
  /// Some of the dice that it is given. Of a deck, those are a deck.
  some_dice,
  /// Dice that it rolls or draws.
  new_dice,
};

/// A call whose parts are lowered.
struct Lowered {
  Span span;
  plan::Parts arguments = {};
  /// Its tests, and their numbers.
  plan::Ask tests = {};
  plan::Parts numbers = {};
  bool denies = false;
  plan::Relation relation = {};
  /// The name that it gives.
  plan::NameId name = 0;
  plan::Label label = {};
};

struct Builtin {
  using Lower = plan::StepPtr (*)(const Lowered&);

  /// There is no default for any of these, so a row that lacks one does not compile.
  constexpr Builtin(std::string_view name, Signature takes, Gives gives, Lower lower, Phrase reading, Phrase help,
                    std::string_view example)
      : name(name), takes(takes), gives(gives), lower(lower), reading(reading), help(help), example(example) {}

  std::string_view name;
  Signature takes;
  Gives gives;
  Lower lower;
  /// Of a function of numbers alone, `{0}` lists them. Else `{0}` and `{1}` are the arguments, `{2}` is the test or the
  /// name, and `{3}` is 1 where the last thing that may be left out is.
  Phrase reading;
  Phrase help;
  std::string_view example;
};

std::span<const Builtin> builtins();

/// Null if there is none. Of several, the one with that `binder`, or else the first.
const Builtin* builtin_called(std::u16string_view name, std::string_view binder = {});

}  // namespace pipwise::detail::notation
