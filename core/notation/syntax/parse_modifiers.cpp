// The modifiers that may follow a term:
//
//     modifier    ("kh" | "kl" | "k" | "dh" | "dl" | "ph" | "pl") [amount] | "d" amount
//                 | ("keep" | "drop") ["the"] ( end [amount] | amount [end] )
//                 | "adv" | "dis" | ("ro" | "rr" | "r") test | ("min" | "mi" | "max" | "ma") amount
//                 | ("!" | "!!" | "!p" | "!!p" | "x" | "xo" | "e") [test]
//                 | "cs" test [ ("f" | "df") test ] | "cf" test
//     test        [relation] amount | "is" members, but an explosion takes only the first
//     amount      NUMBER | bracket
//
// A bare "d" and an explosion's test count only where they touch what comes before.
#include "notation/diagnostics/refusals.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "notation/diagnostics/syntax_errors.hpp"
#include "notation/syntax/parser.hpp"
#include "notation/syntax/words.hpp"

namespace pipwise::detail::notation {

enum Trait : unsigned {
  plain = 0,
  drops = 1,
  lowest = 2,
  in_words = 4,
  once = 8,
  compounds = 16,
  penetrates = 32,
  counts = 64,
  /// A longer name, which is worth suggesting for a slip.
  suggested = 128,
};

struct ModifierKey {
  std::string_view text;
  Change change;
  unsigned traits;

  bool has(Trait trait) const { return (traits & trait) != 0; }
};

namespace {

/// Longest first, as they are matched in order.
constexpr std::array<ModifierKey, 34> keys{{
    {"with disadvantage", Change::advantage, lowest},
    {"with advantage", Change::advantage, plain},
    {"disadvantage", Change::advantage, lowest | suggested},
    {"advantage", Change::advantage, suggested},
    {"disadv", Change::advantage, lowest},
    {"keep", Change::keep, in_words | suggested},
    {"drop", Change::keep, in_words | drops | lowest | suggested},
    {"adv", Change::advantage, suggested},
    {"dis", Change::advantage, lowest | suggested},
    {"min", Change::raise, suggested},
    {"max", Change::lower, suggested},
    {"!!p", Change::explode, compounds | penetrates},
    {"kh", Change::keep, suggested},
    {"kl", Change::keep, lowest | suggested},
    {"dl", Change::keep, drops | lowest | suggested},
    {"dh", Change::keep, drops | suggested},
    {"pl", Change::keep, drops | lowest},
    {"ph", Change::keep, drops},
    {"ro", Change::reroll, once | suggested},
    {"rr", Change::reroll, suggested},
    {"cs", Change::keep, counts | suggested},
    {"cf", Change::keep, counts | lowest | suggested},
    {"mi", Change::raise, plain},
    {"ma", Change::lower, plain},
    {"xo", Change::explode, once | suggested},
    {"!!", Change::explode, compounds},
    {"!p", Change::explode, penetrates},
    {"!", Change::explode, plain},
    {"k", Change::keep, plain},
    {"d", Change::keep, drops | lowest},
    {"r", Change::reroll, plain},
    {"x", Change::explode, plain},
    {"e", Change::explode, plain},
    {"f", Change::keep, counts | drops},
}};

/// A key counts only if the letters after it are another key or a word, so that no stray word is read as modifiers.
const ModifierKey* key_at(const Scanner& scanner, int most_joined = 8) {
  for (const ModifierKey& key : keys) {
    if (!scanner.sees(key.text)) continue;
    Scanner after = scanner;
    after.skip(key.text.size());
    if (!after.touching() || !is_letter(after.peek()) || key.text.ends_with("!")) return &key;
    if (key.text.size() == 1 && key.text != "x") continue;
    if (sees_joining_word(after) || (most_joined > 0 && key_at(after, most_joined - 1))) return &key;
  }
  return nullptr;
}

std::vector<std::string> suggestions() {
  std::vector<std::string> words;
  for (const ModifierKey& key : keys) {
    if (key.has(suggested)) words.emplace_back(key.text);
  }
  words.insert(words.end(), joining_words.begin(), joining_words.end());
  return words;
}

/// Neighbouring rerolls of one kind are one reroll on any of their faces, and likewise explosions.
bool joins(const Modifier& last, const Modifier& next) {
  return !last.tests.empty() && !next.tests.empty() && last.change == next.change && last.once == next.once &&
         last.compounds == next.compounds && last.penetrates == next.penetrates;
}

bool sees_amount(const Scanner& scanner) { return is_digit(scanner.peek()) || scanner.sees("("); }

}  // namespace

void Parser::labels() {
  while (scanner_.sees("[") && !scanner_.sees("[[")) {
    const std::size_t length = scanner_.rest().find(']');
    if (length == std::u16string_view::npos) {
      const Span opener = scanner_.next();
      scanner_.skip(scanner_.rest().size());
      expected_closer(scanner_, opener, "]");
    }
    const std::u16string_view inside = scanner_.rest().substr(1, length - 1);
    if (inside.find_first_not_of(u"0123456789,.+- \n") == std::u16string_view::npos) {
      label_of_numbers(scanner_, scanner_.source().span(scanner_.position(), scanner_.position() + length + 1), inside);
    }
    take(TokenKind::label, length + 1);
  }
}

Span Parser::take_key(std::string_view key) {
  const std::size_t start = scanner_.position();
  take(TokenKind::modifier, key.size());
  return scanner_.since(start);
}

const ModifierKey* Parser::modifier_key(const Node& base, bool is_total) const {
  if (sees_joining_keyword(scanner_) || sees_next_entry()) return nullptr;
  const bool can_explode = !is_total && base.has_dice && !(base.unfolds && definitions_.are_unsettled);
  if (scanner_.sees("!=") && !(scanner_.touching() && can_explode)) return nullptr;
  if (!scanner_.touching() && declared(scanner_.identifier())) name_after_term(scanner_);
  const ModifierKey* key = key_at(scanner_);
  if ((!key || is_total) && definition_ahead()) definition_after_term(scanner_, base.span.start);
  if (key && key->text == "d") {
    Scanner after = scanner_;
    after.skip(1);
    return scanner_.touching() && after.touching() && sees_amount(after) ? key : nullptr;
  }
  if (key || !is_letter(scanner_.peek()) || scanner_.sees_die()) return key;
  std::vector<std::string> known = suggestions();
  if (base.literal() || base.as<Bracket>()) std::ranges::move(names_in_scope(), std::back_inserter(known));
  unknown_modifier(scanner_, known);
}

void Parser::stray_modifier(const ModifierKey& key, const Node& total, std::size_t term_start) {
  const std::size_t start = scanner_.position();
  const std::optional<std::size_t> pool_end = last_pool_end_;
  if (key.text == "x") times_or_explosion(scanner_, total.span, false);
  if (key.has(counts)) {
    take_key(key.text);
    test();
  } else {
    modifier(key, term_start);
  }
  modifier_needs_dice(scanner_.source(), total, scanner_.since(start), pool_end, key.text == "f");
}

NodePtr Parser::with_modifiers(std::size_t start, NodePtr base) {
  if (sees_field()) {
    const Scoped nested = deeper();
    return with_modifiers(start, field(start, std::move(base)));
  }
  const bool is_total = !base->is_pool() && !base->as<Bracket>();
  bool has_pool = base->is_pool();
  Span span = base->span;
  std::vector<Modifier> modifiers;
  const auto finished = [&] {
    if (has_pool) last_pool_end_ = span.end;
    return modifiers.empty() ? std::move(base)
                             : std::make_unique<Node>(span, Modified{std::move(base), std::move(modifiers)});
  };
  for (labels(); const ModifierKey* key = modifier_key(*base, is_total); labels()) {
    // A bracket with no dice of its own has nothing to roll again.
    const bool needs_roll = key->change == Change::reroll || key->change == Change::explode;
    if (is_total || (!has_pool && (key->change == Change::keep || (needs_roll && !base->may_roll()))))
      stray_modifier(*key, *base, start);
    if (key->has(counts)) return with_modifiers(start, counted(start, finished(), *key));
    Modifier next = modifier(*key, start);
    if (next.change == Change::advantage) check_advantage(scanner_.source(), *base, span, next);
    has_pool = has_pool || base->may_roll();
    span.end = next.span.end;
    Modifier* last = modifiers.empty() ? nullptr : &modifiers.back();
    if (last && joins(*last, next)) {
      last->span.end = next.span.end;
      last->keys.push_back(next.keys[0]);
      std::ranges::move(next.tests, std::back_inserter(last->tests));
    } else {
      modifiers.push_back(std::move(next));
    }
    limits::nesting.check(real(depth_ + modifiers.size() + modifiers.back().tests.size()) - 1, span);
  }
  return sees_field() ? with_modifiers(start, finished()) : finished();
}

Modifier Parser::modifier(const ModifierKey& key, std::size_t term_start) {
  const std::size_t start = scanner_.position();
  if (key.text == "x") times_or_explosion(scanner_, scanner_.since(term_start), true);
  if (scanner_.sees("!!!")) unexpected_text(scanner_);
  if (key.text == "!" && scanner_.sees("!=")) unequal_or_explosion(scanner_);
  Modifier modifier;
  modifier.change = key.change;
  modifier.keys.push_back(take_key(key.text));
  modifier.keeps = !key.has(drops);
  modifier.highest = !key.has(lowest);
  modifier.is_bare_drop = key.text == "d";
  modifier.once = key.has(once);
  modifier.compounds = key.has(compounds);
  modifier.penetrates = key.has(penetrates);
  if (key.has(in_words)) {
    keep_in_words(modifier);
  } else if (key.change == Change::keep) {
    modifier.amount = amount(false);
  } else if (key.change == Change::reroll) {
    modifier.tests = required_tests(modifier.keys[0]);
  } else if (key.change == Change::explode) {
    std::optional<Test> faces = scanner_.touching() ? test() : std::nullopt;
    if (faces) modifier.tests.push_back(*std::move(faces));
  } else if (key.change != Change::advantage) {
    modifier.amount = amount(true);
    if (!modifier.amount) expected_amount(scanner_.source(), modifier.keys[0], "3");
  }
  modifier.span = scanner_.since(start);
  return modifier;
}

void Parser::keep_in_words(Modifier& modifier) {
  const auto accept = [&](std::string_view word) { return accept_word(word, TokenKind::modifier); };
  const auto accept_end = [&] {
    const bool high = accept("highest") || accept("high") || accept("best");
    const bool low = !high && (accept("lowest") || accept("low") || accept("worst"));
    if (high || low) modifier.highest = high;
    return high || low;
  };
  accept("the");
  const bool end_first = accept_end();
  modifier.amount = amount(false);
  if (!end_first && !accept_end() && !modifier.amount)
    expected_amount(scanner_.source(), modifier.keys[0], " lowest 1");
}

NodePtr Parser::counted(std::size_t start, NodePtr pool, const ModifierKey& key) {
  const Span key_span = take_key(key.text);
  if (key.text == "f") failures_alone(key_span);
  Call call{builtin_called(u"count"), {}, required_tests(key_span), {}, true};
  call.arguments.push_back(std::move(pool));
  if (key.has(lowest)) return node(start, std::move(call));
  if (scanner_.sees_word("cf")) successes_then_failures(scanner_, key_span);
  for (const std::string_view less : {"df", "f"}) {
    if (!call.failures.empty() || !scanner_.sees_word(less)) continue;
    call.failures = required_tests(take_key(less));
  }
  return node(start, std::move(call));
}

NodePtr Parser::amount(bool may_be_negative) {
  const std::size_t start = scanner_.position();
  const bool negative = may_be_negative && scanner_.sees("-") && is_digit(scanner_.peek(1));
  if (negative) scanner_.skip(1);
  NodePtr number = whole_number();
  if (!number) return scanner_.sees("(") ? bracket() : nullptr;
  mark(TokenKind::modifier, start);
  return negative ? node(start, Number{-std::get<Number>(number->form).numerator}) : std::move(number);
}

std::optional<Test> Parser::test() {
  const Scanner before = scanner_;
  const Span nowhere{scanner_.next().start, scanner_.next().start};
  std::optional<Test> test = relation();
  const bool is_bare = !test;
  if (is_bare) test = Test{Relation::equal, nowhere, nullptr};
  test->value = amount(!is_bare);
  if (!test->value && !is_bare) test->value = name();
  if (!test->value) {
    scanner_ = before;
    return {};
  }
  if (!is_bare) mark(TokenKind::modifier, test->relation_span);
  return test;
}

std::vector<Test> Parser::required_tests(Span key) {
  if (accept_keyword("is")) {
    return die_by_die(members([&] {
      NodePtr number = amount(true);
      if (!number) number = name();
      if (!number) expected_test(scanner_.source(), key);
      return number;
    }));
  }
  std::optional<Test> faces = test();
  if (!faces) expected_test(scanner_.source(), key);
  std::vector<Test> tests;
  tests.push_back(*std::move(faces));
  return tests;
}

bool Parser::sees_modifier() const { return key_at(scanner_) != nullptr; }

bool Parser::sees_whole_modifier() const {
  const ModifierKey* key = key_at(scanner_);
  return key && key->text.size() == scanner_.identifier().size() &&
         (key->change == Change::explode || key->change == Change::advantage);
}

}  // namespace pipwise::detail::notation
