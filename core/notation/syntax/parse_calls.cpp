// Calls of the built-in functions:
//
//     call        FUNCTION "(" formula { "," formula } ")"
//                 | "each" "(" NAME "in" formula ":" formula ")"
//                 | "best" "(" NAME ( "in" ( range | "{" range { "," range } "}" ) | "of" formula ) ":" formula ")"
#include "notation/diagnostics/refusals.hpp"
#include "notation/diagnostics/syntax_errors.hpp"
#include "notation/syntax/parser.hpp"

namespace pipwise::detail::notation {
namespace {

/// Moves the test of `p >= 5` or `p is {1, 6}` into the call. False if its first argument has none.
bool take_test(Call& call) {
  NodePtr& first = call.arguments[0];
  if (auto* denied = std::get_if<Not>(&first->form); denied && denied->operand->as<Membership>()) {
    first = NodePtr(std::move(denied->operand));
    call.denies = true;
  }
  if (auto* membership = std::get_if<Membership>(&first->form)) {
    call.tests = die_by_die(std::move(membership->tests));
    first = NodePtr(std::move(membership->left));
  } else if (auto* comparison = std::get_if<Comparison>(&first->form)) {
    call.tests.push_back(std::move(comparison->test));
    first = NodePtr(std::move(comparison->left));
  }
  return !call.tests.empty();
}

/// False if the arguments are not as the function takes them.
bool arrange(Call& call) {
  const Signature& takes = call.function->takes;
  if (!takes.allows(call.arguments.size())) return false;
  if (takes.tested != Tested::against)
    return takes.tested == Tested::never || take_test(call) || takes.tested == Tested::perhaps;
  if (!call.arguments[0]->as<Comparison>()) return false;
  take_test(call);
  call.relation = call.tests[0].relation;
  call.arguments.push_back(std::move(std::exchange(call.tests, {})[0].value));
  return true;
}

}  // namespace

/// A name that takes no arguments cannot be what a call means, so `count = 3` leaves `count(p >= 5)` alone.
const Builtin* Parser::function_ahead() const {
  const std::u16string_view word = scanner_.identifier();
  Scanner ahead = scanner_;
  ahead.skip(word.size());
  if (word.empty() || !ahead.accept("(")) return nullptr;
  if (const Definition* own = definition_ahead(); own && (!own->parameters.empty() || ahead.sees(")"))) return nullptr;
  const bool has_name = !ahead.identifier().empty();
  ahead.skip(ahead.identifier().size());
  return builtin_called(word, !has_name ? "" : ahead.sees_word("in") ? "in" : ahead.sees_word("of") ? "of" : "");
}

NodePtr Parser::call() {
  const std::size_t start = scanner_.position();
  const Builtin* function = function_ahead();
  if (!function) return nullptr;
  take(TokenKind::word, function->name.size());
  if (!function->takes.binder().empty()) return over(start, *function);
  Call call{function, arguments()};
  if (!arrange(call)) {
    check_extreme_of_one(scanner_.source(), scanner_.since(start), call);
    wrong_arguments(scanner_.since(start), function->example);
  }
  return node(start, std::move(call));
}

NodePtr Parser::over(std::size_t start, const Builtin& function) {
  const Span opened = open("(");
  const Scoped nested = deeper();
  const std::size_t name_start = scanner_.position();
  const std::string name = new_name();
  Over over{&function, scope_.size(), scanner_.since(name_start)};
  expect_word(function.takes.binder(), function.example);
  if (function.takes.first == Takes::each_number) {
    over.ranges = range_or_ranges();
  } else {
    over.pool = formula();
  }
  expect_word(":", function.example);
  scope_.push_back({name, function.takes.first == Takes::some_dice});
  scope_.back().is_face = function.takes.first == Takes::each_die;
  over.body = formula();
  scope_.pop_back();
  close(opened, ")");
  return node(start, std::move(over));
}

}  // namespace pipwise::detail::notation
