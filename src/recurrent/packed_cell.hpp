#pragma once

#include <algorithm>
#include <bit>

#include "gemm/product.hpp"
#include "recurrent/cell_shape.hpp"

namespace qlstm::detail {

/// One of a cell's matrices on the host, for each direction and gate in the kernels' order.
struct MatrixParts {
  /// Adds row-major weights, and the values that their sums start from, padded to 16.
  void add(std::vector<std::byte> rows, std::span<const std::int32_t> first_sums);

  std::vector<std::vector<std::byte>> weights;
  std::vector<std::int32_t> starts;
};

struct CellParts {
  /// Adds int32s or floats, padded to 16, and returns where they start.
  template <typename T>
  int add_vector(const std::vector<T>& values) {
    const int start = to_int(vectors.size());
    for (const T value : values) vectors.push_back(std::bit_cast<std::int32_t>(value));
    vectors.resize(pad16(vectors.size()));
    return start;
  }
  /// `k` is the kernels' Cell, for the next direction.
  template <typename Constants>
  void add_constants(const Constants& k) {
    std::ranges::copy(std::as_bytes(std::span(&k, 1)), std::back_inserter(constants));
  }

  MatrixParts input;
  MatrixParts recurrent;
  MatrixParts projection;
  std::vector<std::int32_t> input_column_params;  ///< The column parameters of the input GEMM.
  std::vector<std::int32_t> vectors;
  std::vector<std::byte> constants;
};

/// The matrix products of a cell, as GEMMs.
struct CellProducts {
  CellProducts(const CellShape& cell, const Target& target);
  ProductShape input;
  ProductShape recurrent;  ///< It gives plain sums, as does the next.
  ProductShape projection;
};

/// A cell's weights and constants on the device. kernels/recurrent/interface.cl has the layouts.
struct PackedCell {
  void upload(CellParts parts);

  /// The kernels' AND_CELL.
  RawArgument fixed_argument() const {
    return {shape.fixable() ? std::span(constants) : std::span<const std::byte>()};
  }

  CompileContext context;
  CellShape shape;
  TensorInfo input;                       ///< Its first axis is the usual batch size.
  std::vector<TensorInfo> output_states;  ///< The state of each direction.
  TensorInfo cell_state;                  ///< A GRU's has a width of 0.
  Quantization output{};

  std::vector<std::byte> constants{};
  Buffer device_constants{};
  PackedProduct to_terms{};
  PackedProduct recurrent{};
  PackedProduct projection{};
  Buffer packed{};  ///< The vectors, then the three matrices.
  Buffer activations{};
};

}  // namespace qlstm::detail
