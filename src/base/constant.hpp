#pragma once

#include <algorithm>
#include <cstring>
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
      if constexpr (sizeof part <= 8) {
        std::uint64_t word = 0;
        std::memcpy(&word, &part, sizeof part);
        mix(word);
      } else {
        mix(std::as_bytes(std::span(&part, 1)));
      }
    }
  }
  void add(const TensorInfo& info);

  auto operator<=>(const Key&) const = default;

 private:
  void mix(std::span<const std::byte> bytes);
  /// Each bit of the word and of the key so far reaches every bit of the result.
  void mix(std::uint64_t word) {
    const auto scrambled = [](std::uint64_t x) {
      x = (x ^ x >> 32) * 0x9e3779b97f4a7c15;
      x = (x ^ x >> 29) * 0xd1342543de82ef95;
      return x ^ x >> 32;
    };
    value_ = scrambled(scrambled(value_ + 1) + word);
  }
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
/// Bytes that stay where they are, for as long as `copy` lives. That returns them.
ConstantPtr borrow_constant(const TensorInfo& info, std::span<const std::byte> bytes,
                            const std::function<std::vector<std::byte>()>& copy);
/// What `make` returns, with the description `info`. It is called whenever the values are needed.
ConstantPtr lazy_constant(const TensorInfo& info, Key key, const std::function<Tensor()>& make,
                          std::size_t depth = 1);

bool is_zero(const Constant& constant);

/// Up to this many elements, a constant is computed at once.
inline constexpr std::size_t small_constant = 256;

}  // namespace qlstm::detail
