#pragma once

#include <algorithm>
#include <functional>
#include <memory>

#include "base/checker.hpp"

namespace qlstm::detail {

/// Stands for contents: equal keys mean equal weights, which are then packed once.
class Key {
 public:
  template <typename... Parts>
  static Key of(const Parts&... parts) {
    Key key;
    (key.add(parts), ...);
    return key;
  }

  /// For types without padding.
  template <typename Part>
  void add(const Part& part) {
    if constexpr (std::ranges::contiguous_range<Part>) {
      mix(std::as_bytes(std::span(part)));
    } else {
      static_assert(std::is_trivially_copyable_v<Part>);
      mix(std::as_bytes(std::span(&part, 1)));
    }
  }
  void add(const TensorInfo& info);

  auto operator<=>(const Key&) const = default;

 private:
  void mix(std::span<const std::byte> bytes);
  std::uint64_t value_ = 0;
};

struct Constant;
using ConstantPtr = std::shared_ptr<const Constant>;
using TensorPtr = std::shared_ptr<const Tensor>;

/// Values that are known before a model runs. Large ones are computed only when they are packed,
/// so that planning for another shape touches no weights.
struct Constant {
  /// Values of the caller's own. Those that were computed for this call are not copied again.
  Tensor copy() const;

  TensorInfo info;
  Key key;
  std::function<TensorPtr()> values;  ///< It points to no object that was created const.
  ConstantPtr element{};              ///< A scalar, if all values are known to equal it.
  std::size_t depth = 0;              ///< How many computations `values` runs.
};

ConstantPtr make_constant(Tensor values);
/// Bytes of a file that `owner` keeps alive.
ConstantPtr borrow_constant(const TensorInfo& info, std::span<const std::byte> bytes,
                            const std::shared_ptr<const void>& owner);
/// What `make` returns, with the description `info`. It is called whenever the values are needed.
ConstantPtr lazy_constant(const TensorInfo& info, Key key, const std::function<Tensor()>& make,
                          std::size_t depth = 1);

bool is_zero(const Constant& constant);

/// Up to this many elements, a constant is computed at once.
inline constexpr std::size_t small_constant = 256;

}  // namespace qlstm::detail
