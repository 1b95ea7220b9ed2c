// BCDice's common commands. All after the first blank is a comment.
//
//     roll        ["s"] [ ( "x" | "rep" | "repeat" ) NUMBER " " ] ["s"] command
//     command     sum [test] | "c" sum | "d66" [ "n" | "a" | "s" | "d" ]
//                 | pool { "+" pool } [ "[" [relation] sum "]" ] [ ( "+" | "-" ) sum ] [test] [ "@" [relation] sum ]
//     term        [atom] "d" [sides] [ ( "kh" | "kl" | "dh" | "dl" ) [amount] | "max" | "min" ] | atom
//     pool        atom ( "b" | "r" | "u" ) amount
#include "notation/dialects/reader.hpp"

namespace pipwise::detail::notation::dialects {
namespace {

std::string_view accept_relation(Reader& reader) {
  const std::string_view sign = reader.accept_touching("<= >= =< => <> != == < > =");
  return sign == "=<" ? "<=" : sign == "=>" ? ">=" : sign == "!=" ? "<>" : sign == "==" ? "=" : sign;
}

/// Arithmetic without dice.
Piece constant(Reader& reader) {
  const std::size_t start = reader.position();
  Piece value = reader.formula();
  if (value.is(rolled)) reader.refuse(start);
  return value;
}

Piece bcdice_term(Reader& reader) {
  const std::size_t start = reader.position();
  std::optional<Piece> count = reader.atom();
  if (!reader.accept("d")) return reader.required(std::move(count));
  DicePool pool = reader.dice(start, count, count ? "6" : "");
  const std::string_view key = reader.accept_any("kh kl dh dl max min");
  if (key.starts_with('m')) pool.modify(key == "max" ? "kh" : "kl", "1");
  if (key.size() == 2) pool.modify(key, reader.amount_or("1"));
  return pool.total();
}

/// `kind` is the letter between the count and the sides.
std::string pools_of(Reader& reader, std::string_view kind) {
  std::string pools;
  for (bool more = true; more;) {
    const Piece count = reader.required(reader.amount());
    reader.expect(kind);
    pools += fill(pools.empty() ? "$0d$1" : " + $0d$1", {count.amount(), reader.amount_or("")});
    more = reader.sees("+") && reader.rest().find(static_cast<char16_t>(kind[0])) != std::u16string_view::npos;
    if (more) reader.skip(1);
  }
  return pools.find(" + ") == std::string::npos ? pools : fill("{$0}", {pools});
}

Piece pool_command(Reader& reader, std::string_view kind) {
  const std::size_t start = reader.position();
  std::string pool = pools_of(reader, kind);
  FaceTest trigger;
  const auto read_trigger = [&] {
    trigger = {kind == "r" ? accept_relation(reader) : ">=", constant(reader).amount()};
  };
  if (kind != "b" && reader.accept("[")) {
    read_trigger();
    reader.expect("]");
  }
  const Piece bonus = kind == "u" && (reader.sees("+") || reader.sees("-")) ? constant(reader) : Piece{};
  const std::string_view relation = accept_relation(reader);
  const Piece target = relation.empty() ? Piece{} : constant(reader);
  if (kind != "b" && trigger.amount.empty() && reader.accept("@")) read_trigger();
  if (kind == "u" ? Piece{trigger.amount}.number() < 2 && !trigger.amount.starts_with('(') : relation.empty())
    reader.refuse(start);
  if (trigger.relation.empty()) trigger.relation = relation;
  if (trigger.amount.empty()) trigger.amount = target.amount();
  if (kind != "b") pool += fill(kind == "r" ? "!$0" : "!!$0", {trigger.touching()});
  if (!relation.empty()) {
    const FaceTest test{relation, joined(target, " - ", bonus, Level::sum).amount()};
    return {fill("$0cs$1", {pool, test.touching()}), rolled};
  }
  const Piece dice{reader.bind('p', pool)};
  const Piece best{fill("highest($0)", {dice.text})};
  return {fill("(best: $0, total: $1)",
               {joined(best, " + ", bonus, Level::sum).text, joined(dice, " + ", bonus, Level::sum).text})};
}

Piece command(Reader& reader) {
  const std::string text = to_utf8(reader.rest());
  if (text.starts_with("d66") && text.size() < 5 && text.find_first_not_of("nasd", 3) == std::string::npos) {
    reader.skip(text.size());
    if (text.size() == 3 || text[3] == 'n') return {"d66", rolled};
    const auto form = text[3] == 'd' ? "10*highest($0) + lowest($0)"sv : "10*lowest($0) + highest($0)"sv;
    return {fill(form, {reader.bind('p', "2d6")}), rolled, Level::sum};
  }
  if (!is_letter(reader.peek(1)) && reader.accept("c")) return constant(reader);
  if (text.find('d') == std::string::npos) {
    // The letter after a divisor is followed by no number.
    for (std::size_t at = text.find_first_of("bru"); at < text.size(); at = text.find_first_of("bru", at + 1)) {
      if (is_digit(static_cast<char16_t>(text[at + 1])) || text[at + 1] == '(')
        return pool_command(reader, text[at] == 'b' ? "b" : text[at] == 'r' ? "r" : "u");
    }
  }
  const Piece sum = reader.formula();
  const std::string_view relation = accept_relation(reader);
  return relation.empty() ? sum : joined(sum, fill(" $0 ", {relation}), constant(reader), Level::comparison);
}

Piece bcdice_roll(Reader& reader, std::string_view /*command*/) {
  reader.accept("s");
  const std::size_t start = reader.position();
  if (!reader.accept_any("x repeat rep").empty()) {
    if (!reader.accept_number() || reader.touching()) reader.refuse(start);
    reader.note_repeat(start);
    reader.accept("s");
  }
  const Scanner whole = reader;
  const std::size_t length = std::min(reader.rest().find(' '), reader.rest().size());
  reader.stop_after(length);
  Piece total = command(reader);
  if (!reader.at_end()) reader.refuse();
  reader.go_back(whole);
  reader.skip(length);
  reader.rest_is_comment();
  return total;
}

}  // namespace

const Grammar bcdice{"BCDice", "", "* / + -", "", bcdice_roll, bcdice_term};

}  // namespace pipwise::detail::notation::dialects
