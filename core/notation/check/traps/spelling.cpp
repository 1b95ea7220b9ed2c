#include "notation/check/traps/spelling.hpp"

#include <algorithm>

namespace pipwise::detail::notation::traps {

Whole::Whole(const Statement& statement, const Program& program)
    : program(program),
      source(program.source()),
      span(statement.span),
      statement(&statement),
      condition(statement.given.get()),
      outer_names(statement.sweeps.size()) {
  for (const NodePtr& side : statement.sides) parts.push_back(side.get());
  if (condition) parts.push_back(condition);
}

Whole::Whole(const Definition& definition, const Program& program)
    : program(program),
      source(program.source()),
      span(definition.span),
      definition(&definition),
      parts{definition.body.get()},
      outer_names(definition.parameters.size()) {
  if (const auto* conditioned = definition.body->as<Conditioned>()) {
    condition = conditioned->condition.get();
    parts = {conditioned->formula.get(), condition};
  }
}

std::string Whole::words(const Node& node) const {
  std::string key;
  char second_last = ' ';
  for (const char letter : key_of(text(node.span))) {
    if (letter == ' ' || letter == '\n') continue;
    if (letter == 'd' && key.ends_with('1') && !is_digit(static_cast<char16_t>(second_last))) key.pop_back();
    second_last = key.empty() ? ' ' : key.back();
    key += letter;
  }
  return key;
}

Edit Whole::joined(const std::vector<Edit>& edits) const { return traps::joined(source, edits); }

void Whole::write_out(const Node& use, std::vector<Edit> inner, std::vector<Edit>& edits, bool is_counted) {
  const Definition& used = *use.as<Use>()->definition;
  const Node& body = *used.body;
  Span rest = use.span;
  for (std::size_t slot = 0; slot < used.parameters.size(); ++slot) {
    const Node& argument = *use.as<Use>()->arguments[slot];
    const bool is_named = !argument.literal() && !used.parameters[slot].is_fresh;
    const std::string value = is_named ? new_name(text(used.parameters[slot].name))
                                       : fill(argument.literal() ? "$0" : "($0)", {text(argument.span)});
    descend(body, [&](const Node& node) {
      if (node.as<Name>() && node.as<Name>()->slot == slot) inner.push_back({node.span, value});
      return true;
    });
    if (!is_named) continue;
    edits.push_back({{rest.start, argument.span.start}, fill(rest == use.span ? "(let $0 = " : ", $0 = ", {value})});
    rest.start = argument.span.end;
  }
  inner.push_back(after(body.span, ""));
  const char* term = body.is_pool() && !is_counted ? "$0" : "($0)";
  edits.push_back({rest, fill(rest == use.span ? term : " in $0)", {source.edited(joined(inner), body.span)})});
}

std::string Whole::new_name(const std::string& like) {
  if (taken_.empty()) taken_ = " " + key_of(text(span)) + " ";
  const auto is_taken = [&](const std::string& key) {
    const auto is_in_word = [&](std::size_t at) { return taken_[at] >= 'a' && taken_[at] <= 'z'; };
    for (std::size_t at = 0; (at = taken_.find(key, at + 1)) != std::string::npos;) {
      if (!is_in_word(at - 1) && !is_in_word(at + key.size())) return true;
    }
    return program.definitions().find(key) != nullptr;
  };
  std::string name = like;
  for (int number = 1; is_taken(key_of(name)); ++number) name = like + "_" + std::to_string(number);
  taken_ += key_of(name) + " ";
  return name;
}

void Whole::refuse(Phrase message, Span marked, Phrase hint, std::vector<Edit> fixes) const {
  const std::string quoted = source.excerpt(marked);
  fail(ErrorKind::ambiguous, say(message, {quoted}), marked, say(hint, {quoted}), std::move(fixes));
}

Edit before(Span span, std::string text) { return {{span.start, span.start}, std::move(text)}; }
Edit after(Span span, std::string text) { return {{span.end, span.end}, std::move(text)}; }

Edit joined(const Source& source, const std::vector<Edit>& edits) {
  std::map<std::pair<std::size_t, std::size_t>, std::string> in_order;
  for (const Edit& edit : edits) in_order[{edit.span.start, edit.span.end}] += edit.replacement;
  const std::size_t start = in_order.begin()->first.first;
  Edit all{{start, start}, ""};
  for (const auto& [span, text] : in_order) {
    if (span.first < all.span.end) continue;
    all.replacement += source.text({all.span.end, span.first}) + text;
    all.span.end = span.second;
  }
  return all;
}

void descend(const Node& node, const Callback<bool(const Node&)>& visit) {
  if (visit(node)) each_child(node, [&](const Node& child) { descend(child, visit); });
}

}  // namespace pipwise::detail::notation::traps
