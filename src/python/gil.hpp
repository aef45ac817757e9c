#pragma once

// Library calls without the GIL: safe when the interpreter ends under them, and open to Ctrl-C.

#include <pybind11/pybind11.h>

#include <functional>
#include <memory>
#include <optional>
#include <unordered_set>

namespace qlstm::python {

/// Once, when the module is loaded.
void prepare_threads();

/// Does something that may take the GIL. If the interpreter has ended meanwhile, it would end this
/// thread through destructors that need it, so the thread sleeps instead.
void or_sleep_for_good(const std::function<void()>& action);

void run_without_gil(const std::function<void()>& work);

/// Which calls of one object have been quick. It is used under the GIL.
struct Pace {
  std::unordered_set<std::size_t> quick;  ///< Hashes of their inputs' shapes.
};

/// The same, but a signal's exception ends the wait at once. The work then finishes on a thread of
/// its own, and `keep` stays alive until it has. A call with the `key` of a quick one takes no
/// thread.
void run_interruptibly(std::function<void()> work, std::shared_ptr<void> keep, Pace* pace,
                       std::size_t key);

template <typename Work>
auto without_gil(Work work) {
  if constexpr (std::is_void_v<decltype(work())>) {
    run_without_gil(std::ref(work));
  } else {
    std::optional<decltype(work())> result;
    run_without_gil([&] { result.emplace(work()); });
    return std::move(result.value());
  }
}

/// `work` must own all that it uses. It is destroyed under the GIL, so that may be Python's
/// objects.
template <typename Work>
auto interruptible(Work work, Pace* pace = nullptr, std::size_t key = 0) {
  struct Call {
    Work work;
    std::optional<decltype(work())> result{};
  };
  const auto call = std::make_shared<Call>(Call{std::move(work)});
  run_interruptibly([own = call.get()] { own->result.emplace(own->work()); }, call, pace, key);
  return std::move(call->result.value());
}

}  // namespace qlstm::python
