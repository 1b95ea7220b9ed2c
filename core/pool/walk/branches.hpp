/// The weights of a walk: in how many ways the dice that a partial roll has left of one source can fall at one face.
#pragma once

#include "pool/walk/outlook.hpp"
#include "pool/walk/partial_rolls.hpp"

namespace pipwise::detail {

struct Branches {
  /// The fewest that show the face: all of them if it is their last.
  Outcome fewest = 0;
  /// The rolls in which `fewest`, `fewest + 1`, … show it, as long as the node's later dice still matter.
  std::vector<Limbs> going_on;
  /// The rolls of all the node's dice in which `room` or more show it, so that the others do not matter.
  Limbs finishing;
  Outcome room = 0;
  /// Units of work to multiply one weight by all of these.
  double cost = 0;
  /// The part of that which goes to `finishing`, and shrinks from face to face.
  double finishing_cost = 0;
};

/// The branches of every group of partial rolls at one stop. Groups with the same dice left and room share them.
struct Forks {
  std::vector<Branches> known;
  /// By group, its place in `known`.
  std::vector<std::size_t> places;
};

/// Keeps count of the faces that each source has still to show, as a walk goes by.
///
/// Where the rolls are too many to count, a weight is a chance instead, with `places` limbs after its point. A branch
/// then has the chance that so many of the dice left show this face, if none shows an earlier one. All are rounded up,
/// so no outcome is lost.
class Brancher {
 public:
  Brancher(Circuit& circuit, Budget& budget);

  /// The limbs that hold any weight of the walk.
  std::size_t width() const { return width_; }
  /// Zero if weights are exact.
  std::size_t places() const { return places_; }
  /// Call this with the partial rolls that a stop leaves, whose weights have twice the places.
  void round(PartialRolls& rolls);
  /// Before the first stop: the weight of a start. One with fewer dice than another counts as if it rolled the rest and
  /// ignored them, so that all have one total.
  Limbs weight_of_start(Key key, Weight chance);
  /// Call this for each stop in order. Pays for following the branches, and tells the outlook what that costs.
  Forks forks_at(const Stop& stop, const PartialRolls& rolls, Outlook& outlook);

 private:
  Branches cards_at(const Stop& stop, Outcome left, Outcome copies, Outcome room);
  Branches dice_at(const Stop& stop, Key key, Outcome room);
  Branches chances_at(const Stop& stop, Outcome left, Outcome room);
  void add_branch(Branches& branches, ConstRow rolls);
  void pay_for_branches(Outcome count);

  Circuit& circuit_;
  Budget& budget_;
  /// For each source, the weight of the faces not yet visited.
  std::vector<Weight> unvisited_;
  /// The sum of the chances of the starts, but for guesses.
  Weight chances_ = 1;
  /// What the branches of one partial roll may be off by.
  double error_ = 0;
  std::size_t places_ = 0;
  std::size_t width_ = 0;
  double branch_bytes_ = 0;
};

}  // namespace pipwise::detail
