// Avrae:
//
//     term        ( [NUMBER] "d" ( NUMBER | "%" ) | "(" formula { "," formula } [","] ")" ) { operation } | atom
//     operation   ( "k" | "p" | "rr" | "ro" | "ra" | "e" ) selector | ( "mi" | "ma" ) NUMBER
//     selector    [ "h" | "l" | ">" | "<" ] NUMBER
//
// Neighbours with the same operator are one, which acts on every die that any of them selects. A blank
// before an operator starts the comment, and so does a capital.
#include "notation/dialects/reader.hpp"

namespace pipwise::detail::notation::dialects {
namespace {

struct Selection {
  std::vector<FaceTest> faces;
  /// How many of each end, or nothing.
  std::string highest;
  std::string lowest;

  bool has_ends() const { return !highest.empty() || !lowest.empty(); }

  /// The pool without these dice.
  std::string others_in(std::string pool) const {
    if (!highest.empty()) pool += fill("dh$0", {highest});
    if (!lowest.empty()) pool += fill("dl$0", {lowest});
    for (const FaceTest& test : faces) pool = fill("only($0)", {test.opposite().of(pool)});
    return pool;
  }
};

void select(Reader& reader, Selection& selection) {
  const std::string_view kind = reader.accept_any("h l > <");
  reader.skip(0);
  const std::string number = reader.amount_or("");
  if (kind != "h" && kind != "l") return selection.faces.push_back({kind.empty() ? "=" : kind, number});
  std::string& end = kind == "h" ? selection.highest : selection.lowest;
  if (end.empty() || Piece{end}.number() < Piece{number}.number()) end = number;
}

void operate(Reader& reader, DicePool& pool, std::string_view key, const Selection& chosen) {
  const bool by_faces = !chosen.has_ends();
  const bool one_end = chosen.faces.empty() && (chosen.highest.empty() || chosen.lowest.empty());
  if (key == "e") return reader.explode(pool, chosen.faces, false);
  if (key != "ra" && key[0] == 'r' && by_faces) return reader.reroll(pool, chosen.faces, key == "ro");
  if (key == "k" && one_end) return pool.modify(chosen.lowest.empty() ? "kh" : "kl", chosen.highest + chosen.lowest);
  if (key == "ra") {
    const std::string found = by_faces ? fill("count($0)", {any_of("$0", chosen.faces)})
                                       : fill("count($0) - count($1)", {"$0", chosen.others_in("{$0}")});
    return reader.add_dice(pool, fill("$0 > 0", {found}));
  }
  pool.has_history = pool.has_history || key != "p" || !chosen.faces.empty();
  if (key == "p") {
    pool.text = chosen.others_in(pool.text);
  } else if (key == "k" && by_faces) {
    pool.text = fill("only($0)", {any_of(pool.text, chosen.faces)});
  } else if (key == "ro" && one_end && chosen.highest.empty()) {
    pool.text = fill("reroll($0, $1)", {pool.text, chosen.lowest});
  } else {
    const std::string name = reader.bind('p', pool.text);
    const std::string others = chosen.others_in(fill("{$0}", {name}));
    pool.text = fill(key == "k" ? "without($0, $1)" : "{$1 + (count($0) - count($1))$2}", {name, others, pool.die});
  }
}

Piece after_operations(Reader& reader, DicePool pool) {
  const std::string_view keys = pool.die.empty() ? "k p" : "rr ro ra mi ma k p e";
  for (;;) {
    const std::size_t start = reader.position();
    const std::string_view key = reader.accept_touching(keys);
    if (key.empty()) return pool.total();
    if (key[0] == 'm') {
      pool.modify(key == "mi" ? "min" : "max", reader.amount_or(""));
      continue;
    }
    Selection chosen;
    do {
      select(reader, chosen);
      limits::terms.check(real(chosen.faces.size()), reader.since(start));
    } while (!reader.accept_touching(key).empty());
    if ((key == "rr" || key == "e") && chosen.has_ends()) reader.refuse(start);
    operate(reader, pool, key, chosen);
    limits::source.check(real(pool.text.size()), reader.line.formula);
  }
}

Piece avrae_term(Reader& reader) {
  const std::size_t start = reader.position();
  if (reader.accept("(")) {
    const bool is_lone = reader.is_lone_before(u"kp");
    const std::vector<Piece> members = reader.list(")");
    if (!is_lone || !members[0].is(pooled)) return reader.totals(start, members, after_operations);
    return after_operations(reader, {members[0].text, "", "", members[0].qualities});
  }
  std::optional<Piece> count = reader.atom();
  if ((count && !reader.touching()) || !reader.accept("d")) return reader.required(std::move(count));
  DicePool pool = reader.dice(start, count);
  const std::string_view advantage = std::exchange(reader.advantage, {});
  if (!advantage.empty()) pool.text = fill("2d20$0", {advantage});
  return after_operations(reader, std::move(pool));
}

/// Where the word `adv` or `dis` stands, if it does.
std::size_t find_advantage(std::u16string_view text) {
  const std::u16string padded = u' ' + std::u16string(text) + u' ';
  return std::min(padded.find(u" adv "), padded.find(u" dis "));
}

/// The bot lifts `adv` or `dis` out of the line, and gives it to a leading `1d20`.
void read_advantage(Reader& reader) {
  const std::size_t start = reader.position();
  const std::u16string small(reader.rest());
  reader.tell_capitals();
  const std::size_t place = find_advantage(reader.rest());
  Scanner first = reader;
  if (place == 0) first.skip(3);
  while (first.accept("(") || first.accept("-") || first.accept("+")) continue;
  if (!(first.accept("1d20") || first.accept("d20")) || (first.touching() && is_digit(first.peek()))) return;
  if (place != std::u16string::npos) {
    reader.advantage = small[place] == 'a' ? "kh1" : "kl1";
    reader.lift_out(start + place, 3);
  } else if (const std::size_t at = find_advantage(small); at != std::u16string::npos) {
    // It has a capital. The small word is offered beside the die that it acts on.
    const Source& source = reader.source();
    std::string between = source.text(source.span(first.position(), start + at));
    between.erase(between.find_last_not_of(' ') + 1);
    reader.respelling = {{first.here().end, source.span(start + at, start + at + 3).end},
                         fill(between.empty() ? " $0" : " $0 $1", {to_utf8(small.substr(at, 3)), between})};
  }
}

Piece avrae_roll(Reader& reader, std::string_view command) {
  if (command == "!rr" || command == "!multiroll") {
    const std::size_t start = reader.position();
    if (!reader.accept_number()) reader.refuse();
    reader.note_repeat(start);
  }
  read_advantage(reader);
  return plain_roll(reader, command);
}

}  // namespace

const Grammar avrae{"Avrae", "!multiroll !roll !rr !r", "// * / % + - == != <= >= < >", "", avrae_roll, avrae_term};

}  // namespace pipwise::detail::notation::dialects
