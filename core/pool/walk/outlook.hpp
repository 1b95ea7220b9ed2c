#pragma once

#include "pool/walk/route.hpp"

namespace pipwise::detail {

/// Tells from the first stops of a walk how much work the others will be at least, so that one that is too large is
/// refused at once.
///
/// Some dice may always show none of a face, so until a source ends or merges, no partial roll drops out, and a stop is
/// at least about as heavy as the one before. In a steady circuit that is sure. Where its sums only grow, each face
/// also adds as many partial rolls as the last did.
class Outlook {
 public:
  /// The circuit has foreseen the route.
  Outlook(const Circuit& circuit, std::span<const Stop> route);

  /// The work after the present stop, if that takes at least so much.
  double after(double work) const;
  /// The same for all of its work, where the earlier stops are of help too. Goes on to the next stop.
  double pass(double work, std::size_t groups);

 private:
  struct Ahead {
    /// The stops that follow before any source ends or merges.
    double stops = 0;
    /// Of those, the ones of the same source that are sure to be as heavy.
    double sure = 0;
  };

  /// The last stop of one source, and the least that its others will take.
  struct Trend {
    double work = 0;
    std::size_t groups = 0;
    double to_come = 0;
  };

  std::span<const Stop> route_;
  std::vector<Ahead> ahead_;
  std::vector<Trend> trends_;
  bool grows_;
  std::size_t at_ = 0;
};

}  // namespace pipwise::detail
