#pragma once

#include <optional>

#include "qlstm/tensor.hpp"

namespace qlstm::detail {

/// Numbers of axes, blocks, nodes or the like.
using Indices = std::vector<std::size_t>;

/// Where a tensor's elements lie in a numbered block of memory. Positions are in elements.
struct StridedView {
  static StridedView dense(std::size_t block, DataType type, const Shape& shape);

  std::size_t rank() const { return shape.size(); }
  std::size_t elements() const { return element_count(shape); }
  bool is_dense() const;
  /// The axes, from the longest stride to the shortest.
  Indices memory_order() const;

  // Other views of the same memory.

  StridedView slice(std::size_t axis, std::size_t first, std::size_t count,
                    std::ptrdiff_t step = 1) const;
  /// Axis i of the result is axis order[i].
  StridedView transposed(const Indices& order) const;
  /// Repeats the axes of size 1, and adds leading ones, to reach a shape.
  StridedView spread(const Shape& target) const;
  /// With a new axis ahead of `axis`.
  StridedView with_axis(std::size_t axis, std::size_t size, std::ptrdiff_t stride = 0) const;
  /// Index 0 of an axis, which is dropped.
  StridedView without_axis(std::size_t axis) const;
  /// Nothing if the strides do not allow it.
  std::optional<StridedView> reshaped(const Shape& target) const;

  bool operator==(const StridedView&) const = default;

  std::size_t block = 0;
  DataType type = DataType::F32;
  Shape shape{};
  std::vector<std::ptrdiff_t> strides{};
  std::ptrdiff_t start = 0;
};

/// False only if no byte is in both.
bool may_overlap(const StridedView& first, const StridedView& second);

constexpr std::ptrdiff_t signed_size(std::size_t size) { return static_cast<std::ptrdiff_t>(size); }

/// Iterators take signed distances.
template <typename List>
auto iterator_at(List& list, std::size_t index) {
  return list.begin() + signed_size(index);
}

}  // namespace qlstm::detail
