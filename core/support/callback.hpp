#pragma once

#include <functional>
#include <type_traits>
#include <utility>

namespace pipwise::detail {

template <class Signature>
class Callback;

/// A parameter through which a function calls its caller's lambda. Unlike a `std::function` it only refers to the
/// lambda, so there is nothing to allocate or destroy. It cannot be copied, lest it outlive the call.
template <class Result, class... Arguments>
class Callback<Result(Arguments...)> {
 public:
  template <class Work>
    requires std::is_invocable_r_v<Result, const Work&, Arguments...>
  Callback(const Work& work)
      : work_(&work), call_([](const void* held, Arguments... arguments) -> Result {
          return static_cast<Result>(
              std::invoke(*static_cast<const Work*>(held), std::forward<Arguments>(arguments)...));
        }) {}
  Callback(const Callback&) = delete;

  Result operator()(Arguments... arguments) const { return call_(work_, std::forward<Arguments>(arguments)...); }

 private:
  const void* work_;
  Result (*call_)(const void*, Arguments...);
};

}  // namespace pipwise::detail
