#include "base/constant.hpp"

#include <algorithm>

#include "base/task.hpp"

namespace qlstm::detail {
namespace {

ConstantPtr common_element(const TensorInfo& info, std::span<const std::byte> bytes) {
  const std::size_t size = element_size(info.type);
  if (bytes.empty() || !info.channel_scales.empty() ||
      !std::ranges::equal(bytes.subspan(size), bytes.first(bytes.size() - size))) {
    return {};
  }
  auto one = std::make_shared<Tensor>(
      Tensor{{info.type, {}, info.quantization}, {bytes.data(), bytes.data() + size}});
  return std::make_shared<Constant>(
      Constant{one->info, Key::of(one->info, one->data), [=] { return one; }});
}

}  // namespace

void Key::mix(std::span<const std::byte> bytes) {
  mix(bytes.empty() ? 0
                    : std::hash<std::string_view>()(
                          {reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
}

void Key::add(const TensorInfo& info) {
  add(of(info.type, info.shape, info.quantization, info.channel_scales, info.channel_axis,
         info.channel_zero_points));
}

Tensor Constant::copy() const {
  TensorPtr own = values();
  if (own.use_count() > 1) return *own;
  return std::move(const_cast<Tensor&>(*own));
}

ConstantPtr make_constant(Tensor values) {
  auto kept = std::make_shared<Tensor>(std::move(values));
  return std::make_shared<Constant>(Constant{kept->info, Key::of(kept->info, kept->data),
                                             [=] { return kept; },
                                             common_element(kept->info, kept->data)});
}

ConstantPtr borrow_constant(const TensorInfo& info, std::span<const std::byte> bytes,
                            const std::function<std::vector<std::byte>()>& copy) {
  if (info.elements() <= small_constant) return make_constant({info, {bytes.begin(), bytes.end()}});
  const auto values = [=] { return std::make_shared<Tensor>(Tensor{info, copy()}); };
  const auto address = reinterpret_cast<std::uintptr_t>(bytes.data());
  return std::make_shared<Constant>(
      Constant{info, Key::of(info, address), values, common_element(info, bytes)});
}

ConstantPtr lazy_constant(const TensorInfo& info, Key key, const std::function<Tensor()>& make,
                          std::size_t depth) {
  const auto values = [=] { return std::make_shared<Tensor>(Tensor{info, make().data}); };
  return std::make_shared<Constant>(Constant{info, Key::of(key, info), values, {}, depth});
}

bool is_zero(const Constant& constant) {
  return constant.element &&
         element_at(*constant.element->values(), 0) == constant.info.quantization.zero_point;
}

}  // namespace qlstm::detail
