/// What a walk follows: the pools of some questions as one circuit, through which the dice of each face flow.
///
/// *Sources* give dice. *Stages* take dice in and give dice out. *Folds* take dice in and give the answers. Each stage
/// and fold remembers a few integers, its notes. A partial roll is one key: the dice that each source has left, and
/// then all the notes.
///
/// Take the sum of `only(4d6 >= 3)kh2`: a source of d6s, an `only`, a `keep` and a sum. Its key is
///
///     dice left | dice to skip, dice to take | sum
///
/// and starts as 4 | 0, 2 | 0. If one die shows 6, it flows through both stages and leaves 3 | 0, 1 | 6.
#pragma once

#include <limits>

#include "pool/questions.hpp"
#include "support/callback.hpp"

namespace pipwise::detail {

class Circuit {
 public:
  using State = std::span<Outcome>;

  /// Like dice, or one hand of cards.
  struct Source {
    std::size_t node;
    /// For cards, the copies of each in the deck.
    Table faces;
    /// The most dice that it starts with.
    Outcome most = 0;
  };

  /// A stage or a giver of dice. Only `dice` and `draw` have sources: one for each kind of die, or one hand.
  struct Node {
    /// See `Stage`. Of `dice`, an input is a node that has as many dice; of a `draw`, the inputs are the earlier hands.
    Stage stage;
    std::vector<std::size_t> inputs = {};
    /// A bound on the dice that a `keep` takes in, and on those that any node gives out.
    double most_in = 0;
    double most_out = 0;
    /// For `dice`: the plain pool, and each way that it can turn out, as a chance and the dice of each source.
    std::optional<Pool> pool = {};
    std::vector<std::pair<Weight, std::vector<Outcome>>> cases = {};
    std::size_t first_source = 0;
    std::size_t sources = 0;
    std::size_t first_note = 0;
    bool has_later_hands = false;
    /// Where the number of dice that it gives is needed before it is known, the walk starts once for each guess, and
    /// drops the rolls that prove it wrong. Each roll bears out just one guess, so a guess has no chance of its own.
    /// The note at `guess_note` counts the dice still to come.
    bool is_guessed = false;
    std::size_t guess_note = 0;
    /// Whether the present face passes the test.
    bool passes = false;
  };

  /// Picks one case of a `Choice` that is not plain.
  using Chooser = Callback<const Pool&(const Pool::Choice&)>;

  // circuit.cpp

  Circuit(std::span<const Question> questions, const Chooser& choose, AnswerBook& book, Budget& budget);

  std::span<const Source> sources() const { return sources_; }
  const Node& node_of(std::size_t source) const { return nodes_[sources_[source].node]; }
  std::size_t key_size() const { return key_size_; }
  /// Whether the last note is a sum, which is added to and never read.
  bool ends_in_sum() const { return asked_.back().fold == Fold::sum; }
  /// The faces are gone through by this, ascending.
  Outcome order_of(Outcome face) const { return (rank_ ? rank_(face) : face) * (descends_ ? -1 : 1); }
  /// Whether two neighbouring faces can share one stop, as 6 and 5 can for `count(p >= 5)`.
  bool are_alike(Outcome face, Outcome other) const;
  /// Calls `visit` with each partial roll that has placed no die yet, and its chance.
  void each_start(const Callback<void(Key, const Weight&)>& visit) const;

  // flow.cpp

  /// Call this first, with each face of the route in order. It finds the last face that can change each answer.
  void foresee(Outcome face);
  /// Whether a partial roll that passes this face by keeps its key, and has as many branches as at any before it.
  bool is_steady_at(Outcome face) const;
  /// Whether every answer is the sum of the faces that some keeps leave.
  bool only_adds_faces() const;
  /// Makes `face` the one that the calls below are about. `run` is how many faces follow it with no gap.
  void turn_to(Outcome face, Outcome run);
  /// How many more dice of a source's node can change an answer, or `no_bound`. For the highest three of 10d6 it is two
  /// after a single 6.
  Outcome room(Key state, std::size_t source);
  /// The cards of this face that the earlier hands took.
  Outcome taken(Key state, std::size_t source) const;
  /// So many dice of a source show the face, and if it `closes`, no more do. False if that proves a guess wrong.
  bool flow(State state, std::size_t source, Outcome count, bool closes);
  Outcome dice_left(Key state) const;
  /// The number in the book of the answers in a state that has no dice left, with `sum` added to its last note.
  Outcome answers(Key state, Outcome sum);

  static constexpr Outcome no_bound = largest_outcome;

 private:
  struct Asked {
    Fold fold;
    Score score;
    std::size_t node;
    /// Its notes: the answer so far; unless it is a sum, the dice at this face; for a run, the run that ends here.
    std::size_t first_note = 0;
    /// Of the present face.
    Outcome worth = 0;
    /// The order of the last face that can change it.
    Outcome last_order = std::numeric_limits<Outcome>::min();
  };
  struct Start;

  std::size_t add(Node node);
  std::size_t node_for(const Pool& pool, const Chooser& choose);
  std::size_t node_for(const Pool::Staged& staged, const Chooser& choose);
  std::optional<std::size_t> node_for(const Pool::Replaced& replaced, const Chooser& choose);
  std::size_t node_for_plain(const Pool& pool);
  std::size_t node_for_cards(std::span<const Term> cards, std::uint64_t drawn, std::vector<std::size_t> hands);
  /// Marks the nodes whose sizes must be guessed in one direction, and gives their number.
  std::size_t mark_guesses(bool descends);
  void choose_direction();
  void list_cases(std::size_t at);
  void lay_out_notes();
  void start_from(std::size_t at, Start& start, const Weight& chance) const;
  Outcome output_of(const Node& node, Outcome* notes, bool closes) const;
  void close(const Asked& asked, State state) const;

  AnswerBook& book_;
  Budget& budget_;
  /// Each comes after its inputs.
  std::vector<Node> nodes_;
  std::vector<Asked> asked_;
  std::vector<Source> sources_;
  /// The pools with a `rolled` stage, and their nodes.
  std::vector<std::pair<const Pool::Staged*, std::size_t>> shared_;
  Score rank_;
  bool descends_ = true;
  std::size_t key_size_ = 0;
  Outcome face_ = 0;
  Outcome order_ = 0;
  Outcome run_ = 0;
  /// By node: the dice that it gives, or its room.
  std::vector<Outcome> counts_;
  std::vector<Outcome> answers_;
};

/// The chance of each combination of a circuit's answers, by its number in the circuit's book; see pass.cpp.
Table pass_through(Circuit& circuit, Budget& budget);

}  // namespace pipwise::detail
