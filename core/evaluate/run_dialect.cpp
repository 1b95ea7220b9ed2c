#include <algorithm>

#include "evaluate/runs.hpp"
#include "messages/en/dialects.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "notation/dialects/translate.hpp"
#include "notation/statement.hpp"
#include "notation/syntax/parser.hpp"

namespace pipwise::detail {
namespace {

using notation::dialects::Placeholder;
using notation::dialects::TranslatedLine;
using notation::dialects::Translation;

/// Throws the mistake in its definition, or in the value that is wanted for it.
Input control_of(const Placeholder& placeholder, const notation::InputValues& wanted = {}) {
  const Source source(placeholder.definition());
  const notation::Program program(source, wanted);
  const notation::Definition& definition = program.definitions().all.front();
  if (std::optional<Failure> mistake = definition.mistake) {
    mistake->span = placeholder.span;
    mistake->fixes.clear();
    throw *std::move(mistake);
  }
  Input control = *definition.control;
  control.span = placeholder.span;
  control.spelling.reset();
  return control;
}

/// Writes the wanted values into the translation, so that it stands alone. An input answers to its label too.
std::vector<Input> set_inputs(Translation& translation, const Options& options) {
  std::vector<Input> inputs;
  for (const Placeholder& placeholder : translation.placeholders) inputs.push_back(control_of(placeholder));
  for (const auto& [name, value] : options.inputs) {
    const std::string key = notation::key_of(notation::dialects::input_name(name));
    std::size_t at = 0;
    while (at < inputs.size() && notation::key_of(inputs[at].name) != key) ++at;
    if (at == inputs.size()) throw notation::unknown_input(name, inputs);
    Placeholder& placeholder = translation.placeholders[at];
    inputs[at] = control_of(placeholder, {{placeholder.name, value}});
    placeholder.value = fill(placeholder.choices.empty() ? "$0" : "\"$0\"", {value});
  }
  return inputs;
}

void run_translated(const TranslatedLine& line, const std::string& text, Report& report) {
  const Source source(text);
  limits::source.check(real(source.size()));
  const notation::Program program(source);
  const notation::Checked checked(program.statement_at(program.lines().size() - 1), program, report.budget());
  const OutputSink sink = [&](Output output) {
    Description& description = output.rolls[0].description;
    description.span = line.formula;
    description.label = line.label ? report.source().text(*line.label) : "";
    description.translation = text;
    // The dialect has settled which reading is meant.
    std::erase_if(description.remarks, [](const Remark& each) { return each.code == NoticeCode::other_reading; });
    for (Remark remark : line.remarks) {
      if (remark.message.is(read_as_comment) && !remark.alternative)
        remark.alternative = notation::dialects::respelled(report.source(), line, report.options());
      description.remarks.push_back(std::move(remark));
    }
    report.add(output);
  };
  report.answer([&](const notation::Rolling* rolling) {
    plan::Workspace workspace(source, report.options().explode_depth, report.budget());
    run(checked, program.definitions().reached_from(checked.statement.mentioned), workspace, sink, rolling);
  });
}

}  // namespace

void run_dialect(Report& report) {
  const Options& options = report.options();
  Translation translation = notation::dialects::translate(report.source(), options);
  report.list(set_inputs(translation, options));
  for (std::size_t at = 0; at < translation.lines.size() && !report.is_full(); ++at) {
    const TranslatedLine& line = translation.lines[at];
    if (options.lines && !std::ranges::binary_search(*options.lines, at)) continue;
    if (line.mistake) report.add(*line.mistake);
    if (line.notation.empty()) continue;
    report.begin(line.whole);
    report.keep_a_reserve();
    try {
      within_memory([&] { run_translated(line, translation.definitions_for(line) + line.notation, report); });
    } catch (Failure& failure) {
      const Source shown(line.notation);
      if (failure.kind != ErrorKind::limit)
        failure.message = say(in_translation, {failure.message, shown.excerpt({0, shown.size()})});
      if (failure.kind == ErrorKind::ambiguous) failure.kind = ErrorKind::syntax;
      failure.span = line.formula;
      failure.fixes.clear();
      report.add(failure);
    }
  }
}

Outline outline_of_dialect(const Source& source, std::optional<Span> focus, const Options& options) {
  const Translation translation = notation::dialects::translate(source, options);
  Outline parts;
  for (const TranslatedLine& line : translation.lines) {
    if (focus && (focus->start > line.whole.end || line.whole.start > focus->end)) continue;
    parts.lines.push_back({line.whole, line.formula, line.placeholders.empty() ? source.text(line.whole) : "", {}});
    for (Token token : focus ? line.tokens : std::vector<Token>()) {
      if (token.kind == TokenKind::number) token.digits = to_utf8(Source(source.text(token.span)).folded());
      if (token.span.start < token.span.end) parts.tokens.push_back(std::move(token));
    }
  }
  notation::sort_tokens(parts.tokens);
  for (const Placeholder& placeholder : translation.placeholders) {
    parts.definitions.push_back({placeholder.name, {}, translation.lines.size(), {}, placeholder.setting});
    try {
      parts.definitions.back().control = control_of(placeholder);
    } catch (const Failure&) {
      parts.definitions.pop_back();
    }
  }
  return parts;
}

std::string in_notation(const Source& source, const Options& options) {
  std::string text;
  for (const TranslatedLine& line : notation::dialects::translate(source, options).lines) {
    if (line.mistake) throw Failure(*line.mistake);
    text += line.notation + '\n';
  }
  return text;
}

}  // namespace pipwise::detail
