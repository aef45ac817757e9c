#include "base/strided_view.hpp"

#include <algorithm>
#include <numeric>

namespace qlstm::detail {

StridedView StridedView::dense(std::size_t block, DataType type, const Shape& shape) {
  StridedView view{block, type, shape, std::vector<std::ptrdiff_t>(shape.size(), 1)};
  if (view.elements() == 0) return view;
  for (std::size_t axis = shape.size(); axis-- > 1;)
    view.strides[axis - 1] = view.strides[axis] * signed_size(shape[axis]);
  return view;
}

bool StridedView::is_dense() const {
  const std::optional<StridedView> flat = reshaped({elements()});
  return flat && (elements() <= 1 || flat->strides[0] == 1);
}

Shape StridedView::memory_order() const {
  Indices order(rank());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t axis) { return std::abs(strides[axis]); });
  return order;
}

StridedView StridedView::slice(std::size_t axis, std::size_t first, std::size_t count,
                               std::ptrdiff_t step) const {
  StridedView part = *this;
  if (count > 0) part.start += signed_size(first) * strides[axis];
  if (count > 1) part.strides[axis] *= step;
  part.shape[axis] = count;
  return part;
}

StridedView StridedView::transposed(const Indices& order) const {
  StridedView turned = *this;
  for (std::size_t axis = 0; axis < order.size(); ++axis) {
    turned.shape[axis] = shape[order[axis]];
    turned.strides[axis] = strides[order[axis]];
  }
  return turned;
}

StridedView StridedView::spread(const Shape& target) const {
  StridedView wide = *this;
  while (wide.rank() < target.size()) wide = wide.with_axis(0, 1);
  for (std::size_t axis = 0; axis < target.size(); ++axis) {
    if (wide.shape[axis] == 1) wide.strides[axis] = 0;
  }
  wide.shape = target;
  return wide;
}

StridedView StridedView::with_axis(std::size_t axis, std::size_t size,
                                   std::ptrdiff_t stride) const {
  StridedView more = *this;
  more.shape.insert(iterator_at(more.shape, axis), size);
  more.strides.insert(iterator_at(more.strides, axis), stride);
  return more;
}

StridedView StridedView::without_axis(std::size_t axis) const {
  StridedView less = *this;
  less.shape.erase(iterator_at(less.shape, axis));
  less.strides.erase(iterator_at(less.strides, axis));
  return less;
}

std::optional<StridedView> StridedView::reshaped(const Shape& target) const {
  StridedView result = dense(block, type, target);
  result.start = start;
  if (elements() == 0) return result;
  // From the innermost axis on, `left` elements at `stride` wait for axes of the target.
  std::size_t next = rank();
  std::size_t left = 1;
  std::ptrdiff_t stride = 1;
  for (std::size_t axis = target.size(); axis-- > 0;) {
    while (left % target[axis] != 0) {
      if (shape[--next] == 1) continue;
      if (left == 1) stride = strides[next];
      if (strides[next] != stride * signed_size(left)) return {};
      left *= shape[next];
    }
    result.strides[axis] = stride;
    stride *= signed_size(target[axis]);
    left /= target[axis];
  }
  return result;
}

bool may_overlap(const StridedView& first, const StridedView& second) {
  if (first.block != second.block) return false;
  // The bytes from the lowest to the highest, along the axes that do not step by whole periods.
  const auto extent = [](const StridedView& view, std::ptrdiff_t period) {
    const std::ptrdiff_t size = signed_size(element_size(view.type));
    std::pair ends{view.start * size, (view.start + 1) * size};
    for (std::size_t axis = 0; axis < view.rank(); ++axis) {
      const std::ptrdiff_t stride = view.strides[axis] * size;
      if (period == 0 || stride % period != 0)
        (stride < 0 ? ends.first : ends.second) += stride * (signed_size(view.shape[axis]) - 1);
    }
    return ends;
  };
  const auto are_apart = [&](std::ptrdiff_t stride) {
    const std::ptrdiff_t period = std::abs(stride) * signed_size(element_size(first.type));
    const auto [low, high] = extent(first, period);
    const auto [other_low, other_high] = extent(second, period);
    if (period == 0) return high <= other_low || other_high <= low;
    const std::ptrdiff_t ahead = ((other_low - low) % period + period) % period;
    return ahead >= high - low && ahead + other_high - other_low <= period;
  };
  return !are_apart(0) && std::ranges::none_of(first.strides, are_apart);
}

}  // namespace qlstm::detail
