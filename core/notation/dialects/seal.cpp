// SealDice, with what OneDice and Dice! add to it:
//
//     roll        [ NUMBER "#" ] ( formula | check ) [reason]
//     check       [ ( "b" | "p" ) [NUMBER] ] [ "困难" | "极难" ] [SKILL] [formula], after ".ra" or ".rc"
//     term        [atom] "d" [sides] [ "优势" | "劣势" | keep ] [clamp] { "d" sides [keep] [clamp] }
//                 | [atom] ( "b" | "p" ) [amount] | [atom] "f" | [atom] "a" amount { ( "k" | "q" | "m" ) amount }
//                 | atom "c" amount [ "m" amount ] | ( "[" formula { "," formula } "]" | "(" formula ")" ) [keep] |
//                 atom
#include "messages/en/dialects.hpp"
#include "notation/dialects/reader.hpp"

namespace pipwise::detail::notation::dialects {
namespace {

bool accept_chinese(Reader& reader, std::u16string_view word) {
  if (!reader.rest().starts_with(word)) return false;
  reader.skip(word.size());
  return true;
}

/// A letter that is a die, and not the start of a word.
std::string_view accept_letter(Reader& reader, std::string_view letters) {
  return reader.peek(1) >= 'a' && reader.peek(1) <= 'z' ? "" : reader.accept_any(letters);
}

Piece after_keep(Reader& reader, DicePool pool) {
  const std::string_view key = reader.accept_touching("kh kl k q dh dl");
  if (!key.empty()) pool.modify(key == "k" ? "kh" : key == "q" ? "kl" : key, reader.amount_or("1"));
  return pool.total();
}

/// The units die counts from 1 to 10, which is the same as reading 00 with 0 as 100.
Piece with_extra_tens(Reader& reader, std::string_view kind, const std::optional<Piece>& count) {
  const Piece extra = reader.amount().value_or(Piece{"1"});
  const std::string tens = extra.number() ? std::to_string(*extra.number() + 1) : fill("($0 + 1)", {extra.text});
  const Piece one{fill("10*$0d{0..9}$1 + d10", {tens, kind == "b" ? "kl1" : "kh1"}), rolled, Level::sum};
  return !count || count->text == "1" ? one : Piece{fill("$0d($1)", {count->amount(), one.text}), rolled};
}

Piece successes(Reader& reader, const Piece& count, const std::string& again) {
  std::string sides = "10";
  FaceTest target{">=", "8"};
  for (std::string_view key; !(key = reader.accept_touching("k q m")).empty();) {
    if (key != "m") target.relation = key == "k" ? ">=" : "<=";
    (key == "m" ? sides : target.amount) = reader.amount_or("");
  }
  return {fill(again == "0" ? "$0d$1cs$3" : "$0d$1!>=$2cs$3", {count.amount(), sides, again, target.touching()}),
          rolled};
}

/// The result is that of the die that goes furthest, so each is an exploding die whose critical faces are one top face.
Piece double_cross(Reader& reader, std::size_t start, const Piece& count, const std::string& critical) {
  const std::optional<Outcome> from = Piece{critical}.number();
  const std::optional<Outcome> sides =
      Piece{reader.accept_touching("m").empty() ? "10" : reader.amount_or("")}.number();
  if (!from || !sides || *from < 2) reader.refuse(start);
  if (*from > *sides) return {fill("$0d$1kh1", {count.amount(), std::to_string(*sides)}), rolled};
  const std::string top = std::to_string(std::max<Outcome>(*from, 10));
  const std::string best = fill("$0d{1..$1, $2:$3}!!kh1",
                                {count.amount(), std::to_string(*from - 1), top, std::to_string(*sides - *from + 1)});
  if (top == "10") return {best, rolled};
  return {fill("$0//$1*10 + $0 % $1", {reader.bind('n', best), top}), rolled, Level::sum};
}

Piece chained_dice(Reader& reader, std::size_t start, std::optional<Piece> count) {
  for (;;) {
    DicePool pool = reader.dice(start, count, "100");
    const bool better = !count && accept_chinese(reader, u"优势");
    if (better || (!count && accept_chinese(reader, u"劣势"))) {
      pool.text = fill(better ? "2$0kh1" : "2$0kl1", {pool.die});
    } else if (const std::string_view kind = reader.touching() ? accept_letter(reader, "a b p") : ""; !kind.empty()) {
      if (kind != "a") return with_extra_tens(reader, kind, count);
      return {fill("$0cs>=$1", {pool.text, reader.amount_or("")}), rolled};
    } else {
      pool.text = after_keep(reader, pool).text;
    }
    if (const std::string_view key = reader.accept_touching("min max"); !key.empty())
      pool.modify(key, reader.amount_or(""));
    if (!reader.touching() || accept_letter(reader, "d").empty()) return pool.total();
    count = pool.total();
    limits::terms.check(real(count->text.size()), reader.since(start));
  }
}

/// The name of an attribute or a skill, which the bot would look up.
std::string accept_attribute(Reader& reader, bool may_be_latin) {
  const std::size_t start = reader.position();
  std::size_t length = 0;
  while (is_letter(reader.peek(length)) && (may_be_latin || reader.peek(length) > '~')) ++length;
  if (length > 0) reader.skip(length);
  return to_utf8(reader.source().folded().substr(start, length));
}

Piece bracketed_before_keep(Reader& reader) {
  DicePool pool;
  const Piece around = reader.around_dice(")", pool);
  if (around.is(fraction)) reader.refuse();
  const std::string die = reader.spare_name('x');
  if (around.text != "$0") pool.text = fill("each($0 in $1: $2)", {die, pool.text, fill(around.text, {die})});
  pool.qualities = around.qualities;
  return after_keep(reader, std::move(pool));
}

Piece seal_term(Reader& reader) {
  const std::size_t start = reader.position();
  if (reader.accept("[")) {
    const std::vector<Piece> members = reader.list("]");
    const bool keeps = reader.touching() && (reader.sees("k") || reader.sees("q") || reader.sees("d"));
    reader.line.skips_a_rule = !keeps;
    return keeps ? reader.totals(start, members, after_keep) : members.back();
  }
  const Scanner before = reader;
  if (reader.accept("(") && reader.is_lone_before(u"kq")) return bracketed_before_keep(reader);
  static_cast<Scanner&>(reader) = before;
  if (const std::string name = accept_attribute(reader, false); !name.empty()) return reader.input(start, name, "0");
  std::optional<Piece> count = reader.atom();
  if (count && !reader.touching()) return *count;
  if (!reader.sees("db") && reader.accept("d")) return chained_dice(reader, start, std::move(count));
  const std::string_view kind = accept_letter(reader, "a b c f p");
  if (kind.empty()) return reader.required(std::move(count));
  if (count && (count->is(fraction) || kind == "b" || kind == "p")) reader.refuse(start);
  if (kind == "f") return {fill("$0dF", {count ? count->amount() : "4"}), rolled | negative};
  if (kind == "a") return successes(reader, count.value_or(Piece{"1"}), reader.amount_or("10"));
  if (kind == "c") return double_cross(reader, start, count.value_or(Piece{"1"}), reader.amount_or("10"));
  return with_extra_tens(reader, kind, count);
}

/// The rulebook's levels. A harder check lowers the mark for success and for the wider fumble, but not the levels.
Piece check(Reader& reader) {
  const std::string_view kind = accept_letter(reader, "b p");
  const Piece die = kind.empty() ? Piece{"d100"} : with_extra_tens(reader, kind, {});
  const Outcome share = accept_chinese(reader, u"困难") ? 2 : accept_chinese(reader, u"极难") ? 5 : 1;
  const std::size_t start = reader.position();
  const std::string name = reader.sees_die() ? "" : accept_attribute(reader, true);
  const bool is_looked_up = !name.empty() && !is_digit(reader.peek()) && !reader.sees("(");
  Piece skill = is_looked_up ? reader.input(start, name, "50") : reader.formula(Level::sum);
  if (is_looked_up && (reader.sees("+") || reader.sees("-")))
    skill = joined(skill, " + ", reader.formula(Level::sum), Level::sum);
  skill = reader.once(rounded("floor", skill));
  const auto mark = [&](Outcome divisor) {
    divisor = std::max(divisor, share);
    if (skill.number()) return std::to_string(std::min<Outcome>(*skill.number() / divisor, 99));
    return fill(divisor == 1 ? "min($0, 99)" : "min($0/$1, 99)", {skill.at(Level::product), std::to_string(divisor)});
  };
  const std::string needed = mark(1);
  const std::optional<Outcome> known = Piece{needed}.number();
  const std::string last_failure = fill(!known ? "(if $0 < 50 then 95 else 99)" : *known < 50 ? "95" : "99", {needed});
  const std::string table =
      fill(Text(success_levels).in(reader.options.locale), {mark(5), mark(2), needed, last_failure});
  return {fill("$0 as $1", {die.text, table}), rolled, Level::comparison};
}

Piece seal_roll(Reader& reader, std::string_view command) {
  const Scanner before = reader;
  if (reader.accept_number() && reader.accept("#")) {
    reader.note_repeat(before.position());
  } else {
    static_cast<Scanner&>(reader) = before;
  }
  const std::size_t start = reader.position();
  const bool is_check = command.starts_with(".ra") || command.starts_with(".rc");
  Piece total{"d100"};
  if (is_check) {
    total = check(reader);
  } else if (command.empty() || (!reader.at_end() && reader.peek() <= '~')) {
    total = reader.formula();
  }
  // These commands take a bare number of dice.
  if (command.starts_with(".w") && total.number()) total = successes(reader, total, "10");
  if (command == ".dx" && total.number()) total = double_cross(reader, start, total, "10");
  if (!is_check && (command.starts_with(".w") || command == ".dx") && reader.position() == start) reader.refuse();
  reader.rest_is_comment();
  return total;
}

}  // namespace

const Grammar seal{"SealDice",
                   ".rah .rch .ra .rc .rh .roll .r .ww .w .dx",
                   "** ^ * x / % + - == != <= >= < > = && || & | ?",
                   "floor ceil round abs",
                   seal_roll,
                   seal_term};

}  // namespace pipwise::detail::notation::dialects
