#pragma once

// The GEMM that the operators share. kernels/gemm/interface.cl has the layouts.

#include "gemm/packing.hpp"
#include "gemm/tiles/tile.hpp"

namespace qlstm::detail {

#include "gemm/windows.h"

/// What happens to the sums after the bias.
struct OutputStage {
  std::size_t element_bytes = 4;
  Buffer column_terms{};
  int zero_point = 0;
  CodeRange range{};
  bool row_terms = false;
  Buffer lookup{};
  int form = INTEGER_FORM;
  bool any_activation = false;
  std::size_t directions = 1;

  Defines options(Path path) const;
};

/// Strides are in bytes.
struct InputRows {
  BufferView first;
  std::size_t count = 0;
  cl_long outer_stride = 0;
  std::size_t inner_rows = 1;
  cl_long inner_stride = 0;
  cl_long second_offset = 0;  ///< From `first` to a second direction's.
  cl_long second_stride = 0;  ///< Its outer stride.

  auto arguments() const {
    return std::tuple(first, to_int(count), to_int(inner_rows), outer_stride, inner_stride,
                      second_offset, second_stride);
  }
};

/// For rows that lie in images, of which InputRows has only the start and the count.
struct WindowRows {
  Windows size;
  Buffer chunks;
};

class GemmKernel {
 public:
  /// With the best tile for about `rows` rows that the device builds and launches, or the forced.
  GemmKernel(const CompileContext& context, PackedMatrix weights, OutputStage stage,
             std::size_t rows, std::optional<GemmTile> forced = {},
             std::optional<WindowRows> windows = {});

  GemmTile tile() const { return tile_.id; }
  /// A line for each better tile that failed.
  const std::vector<std::string>& notes() const { return notes_; }

  /// `output_stride` is in elements.
  void launch(const InputRows& input, BufferView bias, BufferView output, std::size_t output_stride,
              BufferView row_terms = {}) const;

 private:
  void build(const CompileContext& context, const TileOffer& offer);
  std::string describe(std::size_t rows) const;
  double time(const CompileContext& context, std::size_t rows) const;

  PackedMatrix weights_;
  OutputStage stage_;
  std::optional<WindowRows> windows_;
  TileOffer tile_;
  std::optional<Kernel> kernel_;
  std::vector<std::string> notes_;
};

}  // namespace qlstm::detail
