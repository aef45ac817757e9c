#pragma once

#include "gemm/gemm_kernel.hpp"
#include "qlstm/lstm_params.hpp"

namespace qlstm::detail {

/// A cell's weights and constants on the device. kernels/recurrent/interface.cl has the layouts.
struct PackedCell {
  PackedCell(CompileContext owner, const QLstmParams& params);

  /// One of the vectors, by its position in `constants`.
  BufferView vector_at(int position) const {
    return {vectors.get(), static_cast<std::size_t>(position) * sizeof(cl_int)};
  }

  CompileContext context;
  TensorInfo input;
  TensorInfo output_state;
  TensorInfo cell_state;
  Quantization output;
  LstmConstants constants;
  CellShape shape;

  PackedMatrix input_weights;
  PackedMatrix recurrent_weights;
  PackedMatrix projection_weights;
  Buffer input_multipliers;
  Buffer vectors;
  Buffer device_constants;
  Buffer activations;
};

}  // namespace qlstm::detail
