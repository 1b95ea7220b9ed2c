/// The 95% margins of figures that come from rolls.
#pragma once

namespace pipwise::detail {

/// Of a chance that showed in this share of the rolls: the longer arm of Wilson's interval. It is never zero.
double chance_margin(double share, double rolls);

/// Of a mean. `surprise` is how far from it an outcome may lie that is too rare to have been rolled.
double mean_margin(double deviation, double surprise, double rolls);

}  // namespace pipwise::detail
