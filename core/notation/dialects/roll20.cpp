// Roll20:
//
//     term        [atom] "d" sides { rolling | afterward } | "{" formula { "," formula } "}" { afterward } | atom
//     rolling     ( "!" | "!!" | "!p" | "r" | "ro" ) [test]
//     afterward   ( "k" | "kh" | "kl" | "d" | "dl" | "dh" ) [amount] | test [ "f" test ] | "mt" [amount] [test] |
//     display test        [ "=" | ">" | "<" ] amount, where ">" and "<" include the number
#include "notation/dialects/reader.hpp"

namespace pipwise::detail::notation::dialects {
namespace {

/// The modifiers by the phase in which they act, whatever their order as written.
struct Phases {
  std::string rerolls;
  std::string explosions;
  std::string keeps;
  std::optional<FaceTest> target;
  std::optional<FaceTest> failure;
  /// The least size of the sets that are counted, if they are.
  std::string set_size;
};

bool read_phase(Reader& reader, Phases& phases, bool has_dice) {
  const std::size_t start = reader.position();
  if (!phases.target && (reader.sees(">") || reader.sees("<") || reader.sees("="))) {
    reader.skip(0);
    phases.target = reader.test();
    return true;
  }
  const std::string_view key = reader.accept_touching("!! !p ! ro r kh kl k dh dl d cs cf f mt m sa sd s");
  if (key.empty()) return false;
  if (key[0] == 'k' || key[0] == 'd') {
    phases.keeps += fill("$0$1", {key == "k" ? "kh" : key == "d" ? "dl" : key, reader.amount_or("1")});
    return true;
  }
  if (key[0] == 's') return true;
  const std::string size = key[0] == 'm' ? reader.amount_or("2") : "";
  const std::optional<FaceTest> test = reader.test();
  if (key[0] == '!') phases.explosions += fill("$0$1", {key, test ? test->touching() : ""});
  if (key[0] == 'r') phases.rerolls += fill(key == "r" ? "rr$0" : "ro$0", {test ? test->touching() : "1"});
  if (key == "f" && (!phases.target || !test || phases.failure)) reader.refuse(start);
  if (key == "f") phases.failure = test;
  if (key == "mt") {
    phases.set_size = size;
    if (test) phases.target = test;
  }
  if (!has_dice && (key[0] == '!' || key[0] == 'r')) reader.refuse(start);
  return true;
}

Phases read_phases(Reader& reader, bool has_dice) {
  Phases phases;
  do {
    reader.skip_labels();
  } while (read_phase(reader, phases, has_dice));
  return phases;
}

Piece after_phases(DicePool pool, const Phases& phases) {
  pool.text += fill("$0$1$2", {phases.rerolls, phases.explosions, phases.keeps});
  if (!phases.set_size.empty()) {
    if (phases.target) pool.text = fill("only($0)", {phases.target->of(pool.text)});
    return {fill("count(unique(matched($0, $1)))", {pool.text, phases.set_size}), rolled};
  }
  if (!phases.target) return pool.total();
  pool.modify("cs", phases.target->touching());
  if (phases.failure) pool.modify("f", phases.failure->touching());
  return {pool.text, phases.failure ? rolled | negative : rolled};
}

/// Keeping sees the dice inside, and a target is tried on each die after the arithmetic around it.
Piece lone_group(Reader& reader) {
  DicePool pool;
  Piece around = reader.around_dice("}", pool);
  Phases phases = read_phases(reader, false);
  if (around.text == "$0" || !phases.set_size.empty()) {
    const Piece whole = after_phases(pool, phases);
    return {whole.text, (whole.qualities | around.qualities) & (rolled | negative)};
  }
  pool.text += phases.keeps;
  if (!phases.target) return {fill(around.text, {pool.text}), around.qualities, around.level};
  const std::string die = reader.spare_name('x');
  around.text = fill(around.text, {die});
  const auto passes = [&](const FaceTest& test) {
    return joined(around, fill(" $0 ", {test.relation}), {test.amount}, Level::comparison);
  };
  Piece score = passes(*phases.target);
  if (phases.failure) score = joined(score, " - ", passes(*phases.failure), Level::sum);
  return {fill("each($0 in $1: $2)", {die, pool.text, score.text}), score.qualities & (rolled | negative)};
}

Piece roll20_term(Reader& reader) {
  const std::size_t start = reader.position();
  if (reader.accept("{")) {
    if (reader.is_lone_before(u"kdm<=>")) return lone_group(reader);
    return reader.totals(start, reader.list("}"), [](Reader& same, DicePool group) {
      return after_phases(std::move(group), read_phases(same, false));
    });
  }
  std::optional<Piece> count = reader.atom();
  if ((count && !reader.touching()) || !reader.accept("d")) return reader.required(std::move(count));
  DicePool pool = reader.dice(start, count);
  return after_phases(std::move(pool), read_phases(reader, true));
}

}  // namespace

const Grammar roll20{"Roll20", tabletop_commands, "** * / % + -", "floor ceil round abs", plain_roll, roll20_term};

}  // namespace pipwise::detail::notation::dialects
