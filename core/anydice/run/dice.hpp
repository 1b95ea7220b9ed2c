#pragma once

#include <map>

#include "anydice/run/cache.hpp"
#include "anydice/syntax/tree.hpp"
#include "distribution/mixer.hpp"
#include "pool/fixed_pool.hpp"
#include "support/callback.hpp"

namespace pipwise::detail::anydice {

/// Makes and converts the dice of one run. Equal requests give the very same die, so that caches recognise it.
class DiceMaker {
 public:
  explicit DiceMaker(Budget& budget) : budget_(budget), cache_(budget) {}

  Budget& budget() { return budget_; }

  /// An empty table gives the empty die.
  Value make(const Table& table);
  /// For a sum whose table is made when it is needed.
  Value make(const Sum& sum);
  /// A pool like this one, that also rests on the die of another.
  Value resting_on(const Value& pool, const Value& other, bool is_one_if_empty = false);
  const Table& table(const Value& die);

  /// What follows `d`: a number of sides, a sequence of faces, or a pool, which is summed.
  Value faces(const Value& value);
  /// One die for any value, with a sequence or a pool summed.
  Value summed(const Value& value);

  /// The same die, unless its weights are long and would grow to `bits` binary digits: then they are rounded.
  Value bounded(const Value& die, double bits);
  /// One die of a pool, bounded for all of its rolls together.
  Value bounded_die(const Value& pool);

  /// What is being cached, so that different requests have different keys.
  enum class Request { operation, faces, summed, bounded, explode, positions, count };

  /// The value for a key, which is computed only if it is not known.
  Value cached(const CacheKey& key, const Callback<Value()>& compute);
  static CacheKey key(Request request) { return std::move(CacheKey() << static_cast<Outcome>(request)); }

  /// The die that is one of several values, each by its chance. Empty dice drop out, and the rest are rescaled.
  class Mixture {
   public:
    explicit Mixture(DiceMaker& maker) : maker_(maker), mixer_(maker.budget_) {}

    void add(ConstRow chance, const Value& value);
    /// `chances` is the accuracy of the dice that the chances come from.
    Value finish(const Accuracy& chances);

   private:
    void flush();

    DiceMaker& maker_;
    Mixer mixer_;
    /// The same die often comes back many times, so its chances are added up before its table is touched.
    std::map<Outcome, std::pair<Value, Weight>> waiting_;
    double waiting_rows_ = 0;
    Accuracy parts_;
    Weight dropped_ = 0;
  };

 private:
  Budget& budget_;
  Cache cache_;
  Outcome last_serial_ = 0;
};

/// The binary digits of a die's total.
inline double bits_of(const Value& die) { return die.is_empty_die() ? 0 : die.die().sum->bits(); }

}  // namespace pipwise::detail::anydice
