#pragma once

#include "conv/description.hpp"
#include "conv/workspace.hpp"

namespace qlstm::detail {

/// A method with its kernels compiled and its weights packed.
struct PreparedMethod {
  Areas areas;
  std::function<void(BufferView input, BufferView output, const AreaBuffers& areas)> queue;
};

PreparedMethod prepare_direct(const CompileContext& context, const Convolution& conv);
PreparedMethod prepare_int8_gemm(const SharedMemory& memory, const Convolution& conv,
                                 bool pointwise);
PreparedMethod prepare_float_im2col(const SharedMemory& memory, const Convolution& conv);
PreparedMethod prepare_float_pointwise(const SharedMemory& memory, const Convolution& conv);
PreparedMethod prepare_winograd(const SharedMemory& memory, const Convolution& conv);

/// The multipliers of `count` filters from `first` on, for the output stage of an int8 layer.
Buffer upload_filter_multipliers(const CompileContext& context, const Convolution& conv,
                                 std::size_t first, std::size_t count);

}  // namespace qlstm::detail
