#pragma once

#include "plan/exact/steps.hpp"

namespace pipwise::detail::plan {

/// A reading, with the numbers of its fields.
struct FieldReader {
  FieldReader(const Reading& reading, Arithmetic& arithmetic);
  Outcome operator()(Outcome record) const;

  const Records& records;
  std::vector<std::pair<Outcome, Outcome>> terms;
};

/// Things to find out about pools, all in one walk. Each gives one cell.
class Questions {
 public:
  explicit Questions(Frame& frame) : frame_(frame) {}

  void add_number(Question question);
  void add_total(const Pool& pool, Type type);
  void add_roll(const Pool& pool);
  /// An `Ask` with the numbers of its tests.
  void add(const Step& step, const Pool& pool, Numbers numbers);
  /// The same for a step whose numbers roll nothing. A mistake is held as its answer.
  void add(const Step& ask);

  /// A tuple, unless there is just one cell.
  Value answers() const;

 private:
  struct Wanted {
    Type type = Type::number;
    /// The fields of a record that is added up, or the faces of a roll that are counted. Each takes one question.
    std::optional<std::vector<Outcome>> fields = {};
    /// Of a roll: the faces, and the kind of each.
    std::vector<Outcome> faces = {};
    std::vector<Outcome> kinds = {};
    std::optional<Outcome> mistake = {};
  };

  /// Moves past the answers that it takes.
  Outcome cell_for(const Wanted& wanted, const Outcome*& answers, const AnswerBook& book) const;

  Frame& frame_;
  std::vector<Question> questions_;
  std::vector<Wanted> wanted_;
};

}  // namespace pipwise::detail::plan
