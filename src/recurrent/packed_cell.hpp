#pragma once

#include "gemm/gemm_kernel.hpp"
#include "recurrent/cell_shape.hpp"

namespace qlstm::detail {

/// Row-major, for each direction and gate in the kernels' order.
struct CellMatrices {
  std::vector<std::span<const std::byte>> input;
  std::vector<std::span<const std::byte>> recurrent;
  std::vector<std::span<const std::byte>> projection;
};

/// A cell's weights and constants on the device. kernels/recurrent/interface.cl has the layouts.
struct PackedCell {
  struct Direction {
    CellLayout layout;
    OutputStage to_terms;  ///< Of the input GEMM.
  };

  /// `k` is the kernels' Cell.
  template <typename Constants>
  void add_direction(const Constants& k, OutputStage to_terms) {
    directions.push_back({k.layout, std::move(to_terms)});
    std::ranges::copy(std::as_bytes(std::span(&k, 1)), std::back_inserter(constants));
  }
  /// Uploads everything, once the directions are there.
  void finish(const CellMatrices& matrices, std::span<const std::byte> all_vectors);

  /// One of the vectors, by its position in a layout.
  BufferView vector_at(int position) const {
    return {vectors.get(), static_cast<std::size_t>(position) * sizeof(cl_int)};
  }
  /// The kernels' AND_CELL.
  RawArgument fixed_argument() const {
    return {shape.directions == 1 ? std::span(constants) : std::span<const std::byte>()};
  }

  CompileContext context;
  CellShape shape;
  TensorInfo input;
  TensorInfo output_state;
  TensorInfo cell_state;
  Quantization output;

  std::vector<Direction> directions{};
  std::vector<std::byte> constants{};  ///< Of each direction.
  Buffer device_constants{};
  PackedMatrix input_weights{};
  PackedMatrix recurrent_weights{};
  PackedMatrix projection_weights{};
  Buffer vectors{};
  Buffer activations{};
};

}  // namespace qlstm::detail
