// Foundry VTT. Each modifier is one pass over the dice, in the order written:
//
//     term        ( [atom] "d" sides | "{" formula { "," formula } "}" ) { modifier } | atom
//     modifier    ( "r" | "rr" | "x" | "xo" ) [ [cap] test ] | ( "k" | "kh" | "kl" | "d" | "dl" | "dh" ) [amount]
//                 | ( "min" | "max" | "c" ) amount | ( "cs" | "cf" | "df" | "sf" | "ms" ) [test] | "even" | "odd"
//
// A die has a face, which tests and keeps see, and a worth, which is added up. Where the letters of modifiers
// touch, Foundry applies each without its number.
#include "messages/en/dialects.hpp"
#include "notation/dialects/reader.hpp"

namespace pipwise::detail::notation::dialects {
namespace {

class Passes {
 public:
  Passes(Reader& reader, DicePool pool) : reader_(reader), pool_(std::move(pool)) {}

  Piece read() {
    for (;;) {
      start_ = reader_.position();
      const std::string_view key = reader_.accept_touching(
          pool_.die.empty() ? "kh kl k dh dl d cs cf" : "even odd min max kh kl k dh dl df d cs cf c sf ms rr r xo x");
      if (key.empty()) return total();
      if (!take_number_of(key)) continue;
      if (key == "ms") return margin();
      const bool counts = key[0] == 'c' || key == "even" || key == "odd";
      // Only a count treats the dice that were added after a change of worth like the others.
      if (!settled_.empty() && !counts) reader_.refuse(start_);
      if (key[0] == 'r' || key[0] == 'x') {
        roll_more(key);
      } else if (counts || key[0] == 'm' || key.ends_with('f')) {
        change_worth(key);
      } else {
        const std::string count = reader_.amount_or("1");
        pool_.modify(key == "k" ? "kh" : key == "d" ? "dl" : key, count == "0" ? "1" : count);
        is_untouched_ = false;
      }
    }
  }

 private:
  /// Empty unless it is known from the text.
  std::string top_face() const { return Piece{pool_.top}.number() ? pool_.top : ""; }

  /// The number with which the modifier does what it does with none. Empty if there is no such number.
  std::string usual_number(std::string_view key) const {
    return key[0] == 'x' ? top_face() : key[0] == 'r' || key[0] == 'k' || (key[0] == 'd' && key != "df") ? "1" : "";
  }

  void note(const Text& message, std::optional<Edit> spelling) {
    reader_.line.skips_a_rule = true;
    reader_.line.remarks.push_back({NoticeCode::other_reading, message, std::move(spelling)});
  }

  /// Passes over the number of a modifier whose letters touch the one before. False if it is then left with no effect.
  bool take_number_of(std::string_view key) {
    const Source& source = reader_.source();
    const bool touches = start_ == bare_end_;
    if (!touches) run_ = {reader_.since(start_), ""};
    const std::size_t number_start = reader_.position();
    const std::string usual = usual_number(key);
    if (!reader_.touching() || u"0123456789<=>(@?"sv.find(reader_.peek()) == std::u16string_view::npos) {
      bare_end_ = number_start;
      if (run_ && !usual.empty()) run_->replacement += fill("$0$1", {key, usual});
      if (usual.empty()) run_.reset();
      const std::string meant = key == "cs" ? top_face() : "1";
      if (key == "cs" || key == "cf") {
        note(say(counts_nothing, {std::string(key)}),
             meant.empty() || touches ? std::nullopt : std::optional(Edit{reader_.here(), meant}));
      }
      return true;
    }
    if (!touches) return true;
    if (run_) run_->span.end = reader_.since(start_).start;
    while (reader_.test()) continue;
    const bool needs_number = key == "min" || key == "max" || key == "c";
    const Span lost = reader_.since(needs_number ? start_ : number_start);
    if (source.text(lost) != usual) note(say(number_lost, {source.excerpt(lost)}), run_);
    return !needs_number;
  }

  std::string worth_of(const std::string& dice) {
    if (worth_ == "$0" || !native_.empty()) return dice + native_;
    const std::string die = reader_.spare_name('x');
    return fill("each($0 in $1: $2)", {die, dice, fill(worth_, {die})});
  }

  Piece total() {
    if (!settled_.empty()) return {settled_, pool_.qualities & ~unsigned{pooled}, Level::sum};
    return {worth_of(pool_.text), pool_.qualities};
  }

  Piece margin() {
    const std::optional<FaceTest> mark = reader_.test();
    if (!mark) reader_.refuse(start_);
    const Piece number{mark->amount};
    return mark->relation[0] == '<' ? joined(number, " - ", total(), Level::sum)
                                    : joined(total(), " - ", number, Level::sum);
  }

  void change_worth(std::string_view key) {
    const bool is_first = worth_ == "$0";
    native_.clear();
    settled_.clear();
    if (key[0] == 'm') {
      const std::string bound = reader_.amount_or("");
      worth_ = fill(key == "min" ? "if $0 < $1 then $1 else $2" : "if $0 > $1 then $1 else $2", {"$0", bound, worth_});
      if (is_first) native_ = fill("$0$1", {key, bound});
    } else if (key == "df" || key == "sf") {
      const std::optional<FaceTest> failure = reader_.test();
      failing_ = fill(failing_ == "0" ? "$1" : "$0 or $1", {failing_, failure ? failure->of("$0") : missed_});
      worth_ = fill("if $0 then -$1 else $2", {failing_, key == "df" ? "1" : "$0", worth_});
      pool_.qualities |= negative;
    } else {
      count(key);
    }
    limits::source.check(real(worth_.size()), reader_.line.formula);
  }

  void count(std::string_view key) {
    const bool is_parity = key[0] != 'c';
    const std::optional<FaceTest> passing = is_parity ? FaceTest{"=", key == "odd" ? "1" : "0"} : reader_.test();
    const std::string_view face = is_parity ? "$0 % 2" : "$0";
    const std::string others = passing ? passing->opposite().of(face) : "1";
    worth_ = passing ? passing->of(face) : "0";
    if (passing && !is_parity) native_ = fill("cs$0", {passing->touching()});
    std::string& narrowed = key == "cf" ? missed_ : failing_;
    if (narrowed != "0") narrowed = fill("($0) and $1", {narrowed, others});
    (key == "cf" ? failing_ : missed_) = key == "cf" ? worth_ : others;
  }

  void roll_more(std::string_view key) {
    const bool rerolls = key[0] == 'r';
    const bool only_once = key == "r" || key == "xo";
    std::optional<FaceTest> faces = reader_.test();
    std::optional<Outcome> cap;
    if (faces && reader_.touching() && (reader_.sees("=") || reader_.sees("<") || reader_.sees(">"))) {
      cap = Piece{faces->touching()}.number();
      if (!cap || worth_ != "$0") reader_.refuse(start_);
      faces = reader_.test();
    }
    if (!faces) faces = {"=", rerolls ? "1" : pool_.top};
    if (cap) {
      capped(*faces, *cap, rerolls, only_once);
    } else if (worth_ != "$0") {
      add_at_face_value(*faces, rerolls, only_once);
    } else if (rerolls) {
      reader_.reroll(pool_, {*faces}, only_once);
    } else {
      reader_.explode(pool_, {*faces}, only_once);
    }
    is_untouched_ = false;
  }

  /// The new dice are worth their faces, whatever the others have come to be worth.
  void add_at_face_value(const FaceTest& faces, bool rerolls, bool only_once) {
    const std::string name = reader_.bind('p', pool_.text);
    const std::string old = rerolls ? fill("only($0)", {faces.opposite().of(name)}) : fill("{$0}", {name});
    const std::string again = only_once ? "" : fill(rerolls ? "rr$0" : "!$0", {faces.touching()});
    const std::string added = fill("(count($0))$1$2", {faces.of(name), pool_.die, again});
    settled_ = fill("$0 + $1", {worth_of(old), added});
    pool_.text = fill("{$0 + $1}", {old, added});
    pool_.has_history = true;
  }

  /// The cap is on the whole term, so it goes a die at a time.
  void capped(const FaceTest& faces, Outcome cap, bool rerolls, bool only_once) {
    limits::nesting.check(real(static_cast<std::size_t>(cap)), reader_.since(start_));
    const std::string passing = fill("count($0)", {faces.of("$0")});
    for (Outcome step = 1; step <= (only_once ? 1 : cap); ++step) {
      const std::string number = std::to_string(only_once ? cap : rerolls ? 1 : step);
      if (rerolls) pool_.text = fill("reroll($0, $1)", {faces.of(pool_.text), number});
      if (!rerolls) reader_.add_dice(pool_, fill(only_once ? "min($0, $1)" : "$0 >= $1", {passing, number}));
    }
    pool_.has_history = true;
    if (!rerolls || faces.relation == "=") return;
    // Foundry takes the first dice that pass, and the notation the lowest. Those left are any that pass, all alike.
    if (!is_untouched_) reader_.refuse(start_);
    const std::string name = reader_.bind('p', pool_.text);
    const FaceTest others = faces.opposite();
    pool_.text =
        fill("{only($0) + ($1)$2rr$3}", {others.of(name), fill(passing, {name}), pool_.die, others.touching()});
  }

  Reader& reader_;
  DicePool pool_;
  std::size_t start_ = 0;
  /// Where the last modifier with no number ended.
  std::size_t bare_end_ = 0;
  /// What gives each modifier in the latest run of letters its usual number, if each has one.
  std::optional<Edit> run_;
  /// These three are formulas of the face `$0`: its worth, whether it is marked a failure, and whether it missed `cs`.
  std::string worth_ = "$0";
  std::string failing_ = "0";
  std::string missed_ = "0";
  /// The modifier of the notation that gives that worth, if one does.
  std::string native_;
  /// The total, once the dice have more than one rule for their worth.
  std::string settled_;
  bool is_untouched_ = true;
};

Piece after_passes(Reader& reader, DicePool pool) { return Passes(reader, std::move(pool)).read(); }

Piece foundry_term(Reader& reader) {
  const std::size_t start = reader.position();
  if (reader.accept("{")) return reader.totals(start, reader.list("}"), after_passes);
  std::optional<Piece> count = reader.atom();
  if ((count && !reader.touching()) || !reader.accept("d")) return reader.required(std::move(count));
  if (!count || !count->is(negative) || count->is(fraction)) return after_passes(reader, reader.dice(start, count));
  const std::string number = reader.once(*count).text;
  const Piece total = after_passes(reader, reader.dice(start, Piece{fill("abs($0)", {number})}));
  return joined({fill("if $0 < 0 then -1 else 1", {number}), negative, Level::choice}, "*", total, Level::product);
}

}  // namespace

const Grammar foundry{"Foundry",  tabletop_commands, "** * / % + -", "floor ceil round trunc abs min max pow",
                      plain_roll, foundry_term};

}  // namespace pipwise::detail::notation::dialects
