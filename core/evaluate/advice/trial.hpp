/// Tries a text that is to be offered, on a budget of its own.
#pragma once

#include "notation/syntax/definitions.hpp"
#include "pipwise/pipwise.hpp"
#include "support/source.hpp"

namespace pipwise::detail::advice {

struct Trial {
  /// The first, as far as a little work can tell.
  std::optional<Failure> mistake;
  /// Of the first roll from the given place on.
  Text reading;
  /// Two means, of that roll and of a scrambling of it, which tell rolls apart. Absent unless asked for and cheap
  /// enough.
  std::optional<std::pair<double, double>> signature;
  /// What rounding down would take from the first of those.
  double mean_fraction = 0;
  bool is_constant = false;
};

/// One call's trials share an allowance, so that a long text full of mistakes is still answered quickly.
class Trials {
 public:
  /// A text may use the definitions of `outer`.
  explicit Trials(const Options& options, const notation::Definitions* outer = nullptr)
      : options_(options), outer_(outer) {}

  const Options& options() const { return options_; }
  /// Whether advice that is only nice to have may still be looked for.
  bool has_time() const { return spent_ < allowance; }
  void spend(double units) { spent_ += units; }

  const notation::Definitions* outer() const { return outer_; }

  /// Of a line that reaches a definition of `outer`, only the syntax is tried.
  Trial of(const std::string& text, Language language, std::size_t place = 0, bool wants_signature = false);
  /// Tries the one line at `place` of a whole text in the notation.
  Trial of_line(const std::string& text, std::size_t place);
  /// In the call's locale, as the start of a sentence.
  std::string worded(const Text& reading) const;

 private:
  static constexpr double allowance = 3e8;

  Trial tried(const std::string& text, Language language, std::size_t place, bool wants_signature, bool is_lone_line);

  const Options& options_;
  const notation::Definitions* outer_;
  double spent_ = 0;
};

}  // namespace pipwise::detail::advice
