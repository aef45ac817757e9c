#pragma once

// The GEMM that the operators share. kernels/gemm/interface.cl has the layouts.

#include "device/tuning.hpp"
#include "gemm/packing.hpp"
#include "gemm/tiles/tile.hpp"

namespace qlstm::detail {

#include "gemm/windows.h"

/// What happens to the sums after the bias.
struct OutputStage {
  std::size_t element_bytes = 4;
  int zero_point = 0;
  CodeRange range{};
  bool row_params = false;
  bool lookup = false;
  Form form = integer_form;
  bool any_activation = false;
  std::size_t directions = 1;

  /// The kernel with this stage compiled in.
  KernelSpec plug_into(KernelSpec spec, Path path) const;
};

/// A CPU core's time for rows of `depth` bytes. Few rows wait for the weights instead.
inline double product_cycles(std::size_t rows, std::size_t columns, std::size_t depth) {
  return real(columns) * (real(rows + 3) * real(depth) / 128 + real(rows) / 2);
}

/// All that the choice of a product's kernels needs to know of its weights.
struct ProductShape {
  std::size_t columns;
  std::size_t depth;  ///< In bytes.
  OutputStage stage;
  bool windowed = false;  ///< Its rows are a convolution's windows, read from the images.

  /// The same product in a float16 model.
  ProductShape in_half(const Target& target) const;
  /// What a launch needs for this many rows.
  std::size_t scratch_bytes(std::size_t rows) const;
  /// The same words for problems that the same tile would suit.
  std::string describe(std::size_t rows) const;
};

struct PackedProduct {
  ProductShape shape() const { return {weights.columns, weights.depth, stage}; }

  PackedMatrix weights;
  Buffer bias;  ///< What the sums start from.
  OutputStage stage;
  Buffer column_params{};
  Buffer lookup{};
  int weight_zero_point = 0;  ///< Only an integer product has one.
};

/// The tiles that fit about `rows` rows, best first; or the forced one alone.
Tiles rank_tiles(const ProductShape& shape, std::size_t rows, const Target& target,
                 const Tuning& tuning, std::optional<GemmTile> forced = {});

inline constexpr std::size_t row_dequant_bytes = 16;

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
  /// With the first of the tiles that the device builds and launches. While the context is being
  /// tuned, it times them on `rows` rows first.
  GemmKernel(const CompileContext& context, PackedProduct packed, std::size_t rows, Tiles ranked,
             std::optional<WindowRows> windows = {});

  const PackedProduct& packed() const { return packed_; }
  GemmTile tile() const { return tile_.id; }
  /// A line for each better tile that failed.
  const std::vector<std::string>& notes() const { return notes_; }

  /// `output_stride` is in elements.
  void launch(const InputRows& input, BufferView output, std::size_t output_stride,
              BufferView row_params = {}) const;

 private:
  void build(const CompileContext& context, const TileOffer& offer);
  double time(const CompileContext& context, std::size_t rows) const;

  PackedProduct packed_;
  std::optional<WindowRows> windows_;
  TileOffer tile_;
  std::optional<Kernel> kernel_;
  std::vector<std::string> notes_;
};

}  // namespace qlstm::detail
