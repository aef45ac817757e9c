#include "qlstm/device_tensor.hpp"

#include <array>

#include "base/checker.hpp"
#include "device/queue.hpp"

namespace qlstm {
namespace {

TensorInfo sized(TensorInfo info) {
  detail::Checker check;
  check.within("tensor", "a number of elements", info.elements(), 1, max_elements);
  check.raise();
  return info;
}

}  // namespace

DeviceTensor::DeviceTensor(const CompileContext& context, TensorInfo info)
    : context_(context), info_(sized(std::move(info))), buffer_(context.allocate(info_.bytes())) {}

DeviceTensor::DeviceTensor(const CompileContext& context, const Tensor& values)
    : DeviceTensor(context, values.info) {
  upload(values);
}

DeviceTensor::DeviceTensor(const CompileContext& context, TensorInfo info, BufferView place)
    : context_(context), info_(sized(std::move(info))), offset_(place.offset) {
  using detail::Access;
  detail::check_buffers(context,
                        std::array{detail::BufferUse{"tensor", place, info_.bytes(),
                                                     element_size(info_.type), Access::none}});
  buffer_ = Buffer::share(place.memory);
}

void DeviceTensor::upload(const Tensor& values) const {
  detail::held(buffer_ ? this : nullptr, "tensor");
  detail::Checker check;
  check.values("values", values, info_);
  check.raise();
  detail::write(context_, view(), values.data);
}

Tensor DeviceTensor::download() const {
  detail::held(buffer_ ? this : nullptr, "tensor");
  Tensor values = Tensor::zeros(info_);
  detail::read(context_, view(), values.data);
  return values;
}

}  // namespace qlstm
