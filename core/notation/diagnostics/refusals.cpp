#include "notation/diagnostics/refusals.hpp"

#include <algorithm>

#include "messages/en/syntax.hpp"

namespace pipwise::detail::notation {
namespace {

/// Ways to make a pool of a total: without its brackets, in braces, or with each of its dice as a formula.
std::vector<Edit> ways_to_pool(const Source& source, const Node& total) {
  const Node& inner = total.as<Bracket>() ? *total.as<Bracket>()->inner : total;
  const std::string text = source.text(inner.span);
  if (inner.is_pool()) return {{total.span, text}};
  const auto* chain = inner.as<Chain>();
  if (!chain) return {};
  std::vector<Edit> fixes{{total.span, "{" + text + "}"}};
  const auto* dice = chain->first->as<Dice>();
  const auto has_dice = [](const Chain::Link& link) { return link.operand->has_dice; };
  if (dice && dice->count && std::ranges::none_of(chain->links, has_dice)) {
    const Span each{dice->count->span.end, inner.span.end};
    fixes.push_back({total.span, source.text(dice->count->span) + "d(" + source.text(each) + ")"});
  }
  return fixes;
}

[[noreturn]] void refuse(const Text& message, Span span, Phrase hint, std::vector<Edit> fixes) {
  const ErrorKind kind = fixes.empty() ? ErrorKind::syntax : ErrorKind::ambiguous;
  fail(kind, message, span, hint, std::move(fixes));
}

}  // namespace

std::string unused_name(std::string name, std::span<const std::string> names) {
  while (std::ranges::count(names, name) > 0) name += name[0];
  return name;
}

void times_or_explosion(const Scanner& scanner, Span term, bool has_dice) {
  Scanner after = scanner;
  after.skip(1);
  const bool before_number = is_digit(after.peek()) || after.sees("(");
  const bool before_sign = !scanner.touching() && after.sees("-");
  if (has_dice && !before_number && !before_sign && !after.sees_die()) return;
  const Span letter = scanner.source().span(scanner.position(), scanner.position() + 1);
  // Beside a roll that keeps some dice, such as an ability score, a number says how often to roll it.
  const std::string roll = has_dice ? scanner.source().text(term) : to_utf8(after.rest());
  const bool keeps = roll.find('k') != std::string::npos || roll.find('d') != roll.rfind('d');
  std::vector<Edit> fixes;
  if (!keeps || roll.find_first_of("+-(") != std::string::npos) fixes.push_back({letter, "*"});
  if (has_dice && before_number && !keeps) fixes.push_back({{term.end, after.next().start}, "!"});
  refuse(times_or_explode, letter, times_or_explode_hint, std::move(fixes));
}

void unequal_or_explosion(const Scanner& scanner) {
  Scanner after = scanner;
  after.skip(2);
  const Span sign = scanner.source().span(scanner.position(), scanner.position() + 2);
  const Span sign_and_gap{sign.start, after.next().start};
  refuse(unequal_or_explode, sign, unequal_or_explode_hint,
         {{sign_and_gap, " != "}, {sign_and_gap, "!"}, {sign_and_gap, "! = "}});
}

void modifier_needs_dice(const Source& source, const Node& total, Span modifier, std::optional<std::size_t> pool_end,
                         bool counts_failures) {
  std::vector<Edit> fixes = ways_to_pool(source, total);
  if (pool_end) {
    const std::size_t gap = source.text({total.span.end, modifier.start}).find_first_not_of(' ') == std::string::npos
                                ? total.span.end
                                : modifier.start;
    const std::string moved = source.text({gap, modifier.end}) + source.text({*pool_end, gap});
    if (counts_failures) fixes.push_back({{*pool_end, *pool_end}, "cs"});
    if (!counts_failures && !total.as<Bracket>()) fixes.push_back({{*pool_end, modifier.end}, moved});
  }
  refuse(say(only_a_total, {source.excerpt(modifier), source.excerpt(total.span)}), modifier, placement_hint,
         std::move(fixes));
}

void function_needs_dice(const Source& source, Span span, const Call& call, const Node& total, const Node* value) {
  std::vector<Edit> fixes = ways_to_pool(source, total);
  if (value && value->as<Chain>()) fixes.push_back({value->span, "{" + source.text(value->span) + "}"});
  if (call.function->name == "count")
    fixes.push_back({span, "(" + source.text({total.span.start, span.end - 1}) + ")"});
  const std::string name = source.text({span.start, span.start + call.function->name.size()});
  refuse(say(only_a_total, {name, source.excerpt(total.span)}), total.span, function_hint, std::move(fixes));
}

void check_extreme_of_one(const Source& source, Span span, const Call& call) {
  if (call.function->name == "highest" || call.function->name == "lowest") {
    fail(ErrorKind::syntax, one_pool, span, one_pool_hint,
         {{{span.start, call.arguments[0]->span.start}, call.function->name == "highest" ? "max(" : "min("}});
  }
  if (call.function->name != "max" && call.function->name != "min") return;
  const std::string name = call.function->name == "max" ? "highest" : "lowest";
  const std::string text = source.text(call.arguments[0]->span);
  const std::string pool = call.arguments[0]->is_pool() ? text : "{" + text + "}";
  refuse(one_total, span, one_total_hint, {{span, name + "(" + pool + ")"}, {span, "(" + text + ")"}});
}

void check_advantage(const Source& source, const Node& base, Span term, const Modifier& advantage) {
  const auto* dice = base.as<Dice>();
  const bool is_total = base.as<Bracket>() || base.as<Use>() || base.as<Name>();
  if (is_total ? base.may_roll() : dice && (!dice->count || dice->count->literal() == 1)) return;
  if (!base.has_dice) modifier_needs_dice(source, base, advantage.span, {}, false);
  advantage_on_several(source, term, advantage);
}

void advantage_on_several(const Source& source, Span term, const Modifier& advantage) {
  refuse(advantage_on_many, advantage.span, advantage_hint,
         {{term, "(" + source.text(term) + ")"}, {{term.end, advantage.span.end}, advantage.highest ? "kh1" : "kl1"}});
}

Failure drops_every_die(const Source& source, std::size_t start, const Modifier& drop) {
  const Span before{start, drop.span.start};
  const Edit add{{before.end, before.end}, " + "};
  return {ErrorKind::ambiguous, drops_all, drop.span, drops_all_hint, {add, {before, "(" + source.text(before) + ")"}}};
}

void failures_alone(Span key) { refuse(f_without_cs, key, failures_hint, {{key, "cf"}}); }

void successes_then_failures(const Scanner& scanner, Span successes_key) {
  Scanner after = scanner;
  after.skip(std::min(after.rest().size(), after.rest().find_first_not_of(u"<>=0123456789", 2)));
  const Span key = scanner.source().span(scanner.position(), scanner.position() + 2);
  refuse(cs_then_cf, key, failures_hint, {{key, "f"}, {{successes_key.start, after.here().end}, ""}});
}

void chained_comparison(const Source& source, const Node& left, const Test& first, const Test& second,
                        std::span<const std::string> names, bool starts_line) {
  const std::string name = unused_name("r", names);
  const Span whole{left.span.start, second.value->span.end};
  const std::string both = "let " + name + " = " + source.text(first.value->span) + " in " + source.text(left.span) +
                           " " + source.text(first.relation_span) + " " + name + " and " + name + " " +
                           source.text({second.relation_span.start, whole.end});
  refuse(no_chains, second.relation_span, no_chains_hint, {{whole, starts_line ? both : "(" + both + ")"}});
}

}  // namespace pipwise::detail::notation
