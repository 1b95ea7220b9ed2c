// SealDice, with what OneDice and Dice! add to it:
//
//     roll        [ NUMBER "#" ] ( formula | check ) [reason] | reason
//     check       [ ( "b" | "p" ) [NUMBER] | BRACKETED ] [DIFFICULTY] [SKILL] [formula], after ".ra" or ".rc"
//     term        [atom] "d" [sides] [ "优势" | "劣势" | keep ] [clamp] { "d" sides [keep] [clamp] }
//                 | [atom] ( "b" | "p" ) [amount] | [atom] "f" | [atom] "a" amount { ( "k" | "q" | "m" ) amount }
//                 | atom "c" amount [ "m" amount ] | ( "[" formula { "," formula } "]" | "(" formula ")" ) [keep] |
//                 atom
#include "messages/en/dialects.hpp"
#include "notation/dialects/reader.hpp"
#include "support/scoped.hpp"

namespace pipwise::detail::notation::dialects {
namespace {

constexpr auto advantage_words = u"优势 優勢"sv;
constexpr auto disadvantage_words = u"劣势 劣勢"sv;
constexpr auto seal_commands =
    ".rav .rcv .drc .sc .en .ri .ds .coc .dnd .rsr .ek "
    ".crah .crch .cra .crc .rah .rch .ra .rc .rh .roll .r .wwh .ww .wh .w .dxh .dx"sv;
/// Opposed, sanity, growth and D&D checks, and what else rolls by rules of its own.
constexpr auto untranslated_commands = seal_commands.substr(0, seal_commands.find(".crah"));

bool is_among(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    if (take_until(words, ' ') == word) return true;
  }
  return false;
}

bool is_small_latin(char16_t letter) { return letter >= 'a' && letter <= 'z'; }

/// One of the blank-separated spellings of a word.
bool accept_chinese(Reader& reader, std::u16string_view spellings) {
  const std::size_t length = std::min(spellings.find(' '), spellings.size());
  if (!reader.rest().starts_with(spellings.substr(0, length)))
    return length < spellings.size() && accept_chinese(reader, spellings.substr(length + 1));
  reader.skip(length);
  return true;
}

[[noreturn]] void refuse_rule(const Reader& reader, Span span) {
  fail(ErrorKind::syntax, say(not_translated, {reader.source().excerpt(span), reader.tool()}), span, own_notation_hint);
}

/// A letter that is a die, and not the start of a word.
std::string_view accept_letter(Reader& reader, std::string_view letters) {
  return is_small_latin(reader.peek(1)) ? "" : reader.accept_any(letters);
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

/// OneDice's `AdBaE`, `AdXbN` and `AdXpN`.
Piece after_sides(Reader& reader, std::size_t start, const Piece& count, const DicePool& pool) {
  const std::size_t letter = reader.position();
  const std::string_view kind = reader.accept_any("a b p");
  if (kind != "a") {
    Piece total = with_extra_tens(reader, kind, count);
    reader.note_other_bots(start, count.text == "1" ? reader.source().text(reader.since(letter)) : "");
    return total;
  }
  const std::string least = reader.amount_or("");
  const bool is_plain = count.number() && Piece{least}.number() && Piece{pool.top}.number();
  reader.note_other_bots(start, is_plain ? fill("$0a0k$1m$2", {count.text, least, pool.top}) : "");
  return {fill("$0cs>=$1", {pool.text, least}), rolled};
}

Piece chained_dice(Reader& reader, std::size_t start, std::optional<Piece> count) {
  for (;;) {
    DicePool pool = reader.dice(start, count, "100");
    if (pool.die == "dF") reader.note_other_bots(start, !count || count->text == "4" ? "f" : "");
    const bool better = !count && accept_chinese(reader, advantage_words);
    if (better || (!count && accept_chinese(reader, disadvantage_words))) {
      pool.text = fill(better ? "2$0kh1" : "2$0kl1", {pool.die});
    } else if (reader.touching() && u"abp"sv.find(reader.peek()) != std::u16string_view::npos &&
               !is_small_latin(reader.peek(1))) {
      return after_sides(reader, start, count.value_or(Piece{"1"}), pool);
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

/// The name of an attribute, which the bot would look up; or of a skill, which may be Latin and ends at its value.
std::string accept_attribute(Reader& reader, bool is_skill) {
  const std::size_t start = reader.position();
  std::size_t length = !is_skill && reader.peek() > '~' ? reader.identifier().size() : 0;
  while (is_skill && is_letter(reader.peek(length))) ++length;
  if (length > 0) reader.skip(length);
  return to_utf8(reader.source().folded().substr(start, length));
}

Piece bracketed_before_keep(Reader& reader, std::size_t start) {
  DicePool pool;
  const Piece around = reader.around_dice(")", pool);
  if (around.is(fraction)) reader.refuse();
  const std::string die = reader.spare_name('x');
  if (around.text != "$0") pool.text = fill("each($0 in $1: $2)", {die, pool.text, fill(around.text, {die})});
  pool.qualities = around.qualities;
  const std::size_t keep = reader.position();
  Piece total = after_keep(reader, pool);
  const bool is_plain = pool.text.find_first_not_of("0123456789d") == std::string::npos;
  if (reader.position() > keep)
    reader.note_other_bots(start, is_plain ? pool.text + reader.source().text(reader.since(keep)) : "");
  return total;
}

Piece seal_term(Reader& reader) {
  const std::size_t start = reader.position();
  if (reader.accept("[")) {
    const std::vector<Piece> members = reader.list("]");
    const bool keeps = reader.touching() && (reader.sees("k") || reader.sees("q") || reader.sees("d"));
    const bool is_seals_own = keeps && (reader.sees("kh") || reader.sees("kl"));
    reader.line.skips_a_rule = !keeps;
    Piece total = keeps ? reader.totals(start, members, after_keep) : members.back();
    if (!is_seals_own) reader.note_other_bots(start);
    return total;
  }
  const Scanner before = reader;
  if (reader.accept("(") && reader.is_lone_before(u"kq")) return bracketed_before_keep(reader, start);
  reader.go_back(before);
  if (const std::string name = accept_attribute(reader, false); !name.empty()) return reader.input(start, name, "0");
  std::optional<Piece> count = reader.atom();
  if (count && !reader.touching()) return *count;
  if (!reader.sees("db") && reader.accept("d")) return chained_dice(reader, start, std::move(count));
  const std::string_view kind = accept_letter(reader, "a b c f p");
  if (kind.empty()) return reader.required(std::move(count));
  if (count && (count->is(fraction) || kind == "b" || kind == "p")) reader.refuse(start);
  if (kind == "f" && count) reader.note_other_bots(start, count->text == "4" ? "f" : "");
  if (kind == "f") return {fill("$0dF", {count ? count->amount() : "4"}), rolled | negative};
  if (kind == "a") return successes(reader, count.value_or(Piece{"1"}), reader.amount_or("10"));
  if (kind == "c") return double_cross(reader, start, count.value_or(Piece{"1"}), reader.amount_or("10"));
  return with_extra_tens(reader, kind, count);
}

/// Leaves out a level that those above it leave no room for, which would make the table ambiguous.
std::string table_of_levels(const std::vector<std::string>& marks, Locale locale) {
  std::string form = Text(success_levels).in(locale);
  std::optional<Outcome> highest;
  for (std::size_t at = 0; at < marks.size(); ++at) {
    const std::optional<Outcome> mark = Piece{marks[at]}.number();
    const std::size_t start = form.find(", ..$" + std::to_string(at));
    if (mark && mark <= highest) form.erase(start, form.find(',', start + 1) - start);
    highest = std::max(highest, mark);
  }
  return fill(form, {marks[0], marks[1], marks[2], marks[3]});
}

/// The rulebook's levels. A harder check lowers the mark for success and for the wider fumble, but not the levels.
/// `share` divides the skill, and is 0 where only a critical will do.
Piece levels_of(Reader& reader, Piece roll, bool is_percentile, Outcome share, const Piece& skill) {
  // 100 always fumbles. Among a d100's results, that only caps the marks.
  const auto mark = [&](Outcome divisor) -> std::string {
    if (share == 0) return "1";
    divisor = std::max(divisor, share);
    const std::optional<Outcome> known = skill.number();
    if (known) return std::to_string(is_percentile ? std::min<Outcome>(*known / divisor, 99) : *known / divisor);
    const Piece part = divisor == 1 ? skill : joined(skill, "/", {std::to_string(divisor)}, Level::product);
    return fill(is_percentile ? "min($0, 99)" : "($0)", {part.text});
  };
  const std::string needed = mark(1);
  const std::optional<Outcome> known = Piece{needed}.number();
  if (!is_percentile && known.value_or(100) < 100) {
    roll.text = fill("max($0, 1)", {roll.text});
  } else if (!is_percentile) {
    roll.text =
        fill("(if $0 = 100 then 100 + abs($1) else max($0, 1))", {reader.once(roll).at(Level::sum), skill.text});
  }
  const std::string last_failure = fill(!known ? "(if $0 < 50 then 95 else 99)" : *known < 50 ? "95" : "99", {needed});
  const std::string table = table_of_levels({mark(5), mark(2), needed, last_failure}, reader.options.locale);
  return {fill("$0 as $1", {roll.text, table}), rolled, Level::comparison};
}

Outcome accept_difficulty(Reader& reader) {
  if (accept_chinese(reader, u"大成功")) return 0;
  if (accept_chinese(reader, u"困难 困難")) return 2;
  if (accept_chinese(reader, u"极难 極難")) return 5;
  accept_chinese(reader, u"常规 常規");
  return 1;
}

Piece check(Reader& reader) {
  const std::size_t first = reader.position();
  // Only a D&D check has these.
  if (accept_chinese(reader, advantage_words) || accept_chinese(reader, disadvantage_words))
    refuse_rule(reader, reader.since(first));
  const bool has_own_roll = reader.sees("(");
  const std::string_view kind = accept_letter(reader, "b p");
  Piece roll{"d100"};
  if (has_own_roll) roll = rounded("floor", reader.formula(Level::sum));
  if (!kind.empty()) roll = with_extra_tens(reader, kind, {});
  // With nothing after it, the bracket was the skill.
  if (has_own_roll && (reader.at_end() || reader.sees("#")))
    return levels_of(reader, {"d100"}, true, 1, reader.once(roll));
  const Outcome share = accept_difficulty(reader);
  const std::size_t start = reader.position();
  const std::string name = reader.sees_die() ? "" : accept_attribute(reader, true);
  const bool is_looked_up = !name.empty() && !is_digit(reader.peek()) && !reader.sees("(");
  Piece skill = is_looked_up ? reader.input(start, name, "50") : reader.formula(Level::sum);
  if (is_looked_up && (reader.sees("+") || reader.sees("-")))
    skill = joined(skill, " + ", reader.formula(Level::sum), Level::sum);
  return levels_of(reader, roll, !has_own_roll, share, reader.once(rounded("floor", skill)));
}

/// Whether dice, arithmetic or a function come before the expression ends. If not, the bot takes it all for a reason.
bool computes(Reader& reader) {
  const Scoped looking_ahead(static_cast<Scanner&>(reader), static_cast<const Scanner&>(reader));
  const auto sees_one_of = [&](std::u16string_view letters) { return letters.find(reader.peek()) != letters.npos; };
  do {
    while (!reader.accept_any("( + -").empty()) continue;
    const std::size_t name = reader.identifier().size();
    const bool is_die =
        (sees_one_of(u"dabcfp") && !is_small_latin(reader.peek(1))) || reader.sees("df") || reader.sees("db");
    if (is_die || sees_one_of(u"[@?") || (is_small_latin(reader.peek()) && reader.peek(name) == '(')) return true;
    const std::size_t length =
        name > 0 ? name : std::min(reader.rest().find_first_not_of(u"0123456789."), reader.rest().size());
    if (length == 0) return false;
    reader.skip(length);
    while (reader.accept(")")) continue;
    if ((reader.touching() && sees_one_of(u"dabcfpx")) || (reader.sees("x") && !is_letter(reader.peek(1)))) return true;
    if (!reader.accept_any("** ^ * / % + -").empty())
      return is_letter(reader.peek()) || sees_one_of(u"0123456789.([@?+-");
  } while (!reader.accept_any("== != <= >= < > && || & | ? :").empty());
  return false;
}

/// The dice of `.ww` or `.dx`, which go after a leading number unless it has dice of its own.
Piece pool_roll(Reader& reader, bool is_double_cross) {
  const std::size_t start = reader.position();
  const auto pool_of = [&](const Piece& count) {
    return is_double_cross ? double_cross(reader, start, count, "10") : successes(reader, count, "10");
  };
  if (!is_double_cross && reader.accept_word("set")) refuse_rule(reader, reader.since(start));
  const std::size_t digits = std::min(reader.rest().find_first_not_of(u"0123456789"), reader.rest().size());
  if (digits > 0 && u"dca."sv.find(reader.peek(digits)) == std::u16string_view::npos)
    return reader.formula(Level::choice, pool_of(*reader.atom()));
  return computes(reader) ? reader.formula() : pool_of({is_double_cross ? "1" : "10"});
}

/// The usual d100, for the reason that the rest gives.
Piece roll_for_reason(Reader& reader) {
  // Such letters belong to another command.
  if (reader.touching() && is_small_latin(reader.peek()))
    refuse_rule(reader, {reader.line.formula.start, reader.next().end});
  if (is_digit(reader.peek()) && reader.rest().find_first_not_of(u"0123456789 ") == std::u16string_view::npos)
    reader.respelling = {reader.next(), "d" + reader.source().text(reader.next())};
  reader.pass_over(false);
  return {"d100", rolled};
}

Piece seal_roll(Reader& reader, std::string_view command) {
  if (is_among(command, untranslated_commands)) refuse_rule(reader, {reader.line.formula.start, reader.here().end});
  const Scanner before = reader;
  if (reader.accept_number() && reader.accept("#")) {
    reader.note_repeat(before.position());
  } else {
    reader.go_back(before);
  }
  Piece total;
  if (command.starts_with(".ra") || command.starts_with(".rc") || command.starts_with(".cr")) {
    total = check(reader);
  } else if (command.starts_with(".w") || command.starts_with(".dx")) {
    total = pool_roll(reader, command[1] == 'd');
  } else if (command.empty() || computes(reader)) {
    total = reader.formula();
  } else {
    return roll_for_reason(reader);
  }
  reader.rest_is_comment();
  return total;
}

}  // namespace

const Grammar seal{"SealDice", seal_commands, "** ^ * x / % + - == != <= >= < > = && || & | ?", "floor ceil round abs",
                   seal_roll,  seal_term};

}  // namespace pipwise::detail::notation::dialects
