// Runs tests/scripts natively. The README there defines the format.
#include <catch2/catch_test_macros.hpp>
#include <filesystem>
#include <fstream>
#include <map>

#include "pipwise/pipwise.hpp"

namespace pipwise::tests {
namespace {

/// The values of each key.
using Answers = std::map<std::string, std::vector<std::string>>;

struct Case {
  std::string source;
  Options options;
  Answers expected;
  bool is_comment = true;
};

const std::map<OutcomeType, std::string> types{
    {OutcomeType::number, "number"}, {OutcomeType::boolean, "boolean"}, {OutcomeType::named, "named"}};
const std::map<NoticeCode, std::string> codes{{NoticeCode::other_reading, "other-reading"},
                                              {NoticeCode::cutoff, "cutoff"},
                                              {NoticeCode::depth, "depth"},
                                              {NoticeCode::rounded, "rounded"}};
const std::map<ErrorKind, std::string> kinds{{ErrorKind::syntax, "syntax"},
                                             {ErrorKind::value, "value"},
                                             {ErrorKind::ambiguous, "ambiguous"},
                                             {ErrorKind::limit, "limit"}};

void append(std::string& text, const std::string& part, char separator = ' ') {
  if (!text.empty()) text += separator;
  text += part;
}

void read_line(const std::string& line, Case& into) {
  into.is_comment = into.is_comment && line.starts_with('#') && !line.starts_with("#>");
  if (!line.starts_with("#>")) return append(into.source, line, '\n');
  const std::size_t gap = line.find(' ', 3);
  const std::string key = line.substr(3, gap - 3);
  const std::string value = gap == std::string::npos ? "" : line.substr(gap + 1);
  if (key == "locale") {
    into.options.locale = value == "zh" ? Locale::zh : Locale::en;
  } else if (key == "explodeDepth") {
    into.options.explode_depth = std::stoull(value);
  } else if (key == "budget") {
    into.options.budget = std::stod(value);
  } else {
    into.expected[key].push_back(value);
  }
}

std::vector<Case> cases_in(const std::filesystem::path& path) {
  std::vector<Case> cases(1);
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (line.empty()) {
      cases.emplace_back();
    } else {
      read_line(line, cases.back());
    }
  }
  std::erase_if(cases, [](const Case& each) { return each.is_comment; });
  return cases;
}

/// As the API's `names` would have it.
std::string spelt(const Distribution& table, Outcome outcome) {
  const auto row = static_cast<std::size_t>(std::ranges::find(table.outcomes(), outcome) - table.outcomes().begin());
  if (table.scale.denominator != 1) {
    const auto [above, below] = table.scale.fraction(outcome);
    return above.str() + (below == 1 ? "" : "/" + below.str());
  }
  if (table.fields.empty()) return table.names.empty() ? std::to_string(outcome) : table.names[row];
  std::string text;
  for (const auto& [name, values, marginal] : table.fields) {
    const std::string quote = marginal.names.empty() ? "" : "\"";
    text.append(", ").append(name).append(": ").append(quote).append(spelt(marginal, values[row])).append(quote);
  }
  return "(" + text.substr(2) + ")";
}

void describe(const Distribution& table, Answers& answers) {
  Weight divisor = 0;
  for (const Outcome outcome : table.outcomes()) divisor = gcd(divisor, table.count(outcome));
  std::string counts;
  for (const Outcome outcome : table.outcomes()) {
    append(counts, spelt(table, outcome));
    append(counts, (table.count(outcome) / divisor).str(), ':');
  }
  std::uint32_t hash = 2166136261;
  for (const char byte : counts) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619;
  answers["counts"].push_back(counts);
  answers["fingerprint"].push_back(std::to_string(hash));
  answers["total"].push_back(table.total().str());
  answers["type"].push_back(types.at(table.type));
}

void describe(const Contest& contest, Answers& answers) {
  const Weight divisor = gcd(gcd(contest.win, contest.tie), contest.loss);
  std::string ends;
  for (const Weight& end : {contest.win, contest.tie, contest.loss}) append(ends, (end / divisor).str());
  answers["contest"].push_back(ends);
}

void describe_common(const Common& result, Answers& answers) {
  answers["label"].push_back(result.label);
  answers["reading"].push_back(result.reading);
  std::string& sweep = answers["sweep"].emplace_back();
  for (const SweptValue& value : result.swept) append(sweep, value.name + "=" + value.text);
  for (const Notice& notice : result.notices) {
    answers["notice"].push_back(codes.at(notice.code));
    answers["message"].push_back(notice.message);
    if (notice.alternative) answers["fix"].push_back(*notice.alternative);
  }
}

/// A span counts UTF-16 units, of which a character of four bytes takes two.
std::string marked(const std::string& source, Span span) {
  std::string text;
  for (std::size_t units = 0; const char letter : source) {
    const auto byte = static_cast<unsigned char>(letter);
    if ((byte & 0xC0) != 0x80) units += byte >= 0xF0 ? 2 : 1;
    if (units > span.start && units <= span.end) text += letter;
  }
  return text;
}

Answers answer(const std::string& source, const Options& options) {
  const Evaluation evaluation = evaluate_all(source, options);
  Answers answers;
  for (const Result& result : evaluation.results) {
    std::visit([&](const auto& each) { describe(each, answers); }, result);
    std::visit([&](const Common& each) { describe_common(each, answers); }, result);
  }
  for (const DiceError& error : evaluation.errors) {
    answers["error"].push_back(kinds.at(error.kind));
    answers["marked"].push_back(marked(source, error.span));
    answers["message"].push_back(error.message);
    for (const std::string& fix : error.alternatives) answers["fix"].push_back(fix);
  }
  return answers;
}

std::vector<std::string> spelled(std::vector<std::string> values) {
  for (std::string& value : values) {
    for (auto at = value.find('\n'); at != std::string::npos; at = value.find('\n', at)) value.replace(at, 1, "\\n");
  }
  if (values.empty()) values.emplace_back("none");
  return values;
}

void check(Case test) {
  CAPTURE(test.source);
  CHECK(!test.expected.empty());
  test.expected.insert({"error", {"none"}});
  if (const auto like = test.expected.extract("like")) {
    for (const std::string& formula : like.mapped()) {
      test.expected["counts"].push_back(answer(formula, test.options).at("counts").at(0));
    }
  }
  Answers found = answer(test.source, test.options);
  for (const auto& [key, values] : test.expected) {
    INFO(key);
    CHECK(spelled(found[key]) == values);
  }
}

}  // namespace

TEST_CASE("the scripts give the answers that they hold") {
  std::size_t checked = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(PIPWISE_SCRIPTS)) {
    if (entry.path().extension() != ".dice") continue;
    INFO(entry.path().string());
    for (const Case& each : cases_in(entry.path())) {
      check(each);
      ++checked;
    }
  }
  CHECK(checked > 0);
}

}  // namespace pipwise::tests
