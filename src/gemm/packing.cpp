#include "gemm/packing.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "base/half.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {

namespace {

/// Each run of a row is followed by those of the tile's other 15.
template <std::size_t run>
void spread_row(std::span<const std::byte> row, std::byte* target) {
  const std::byte* const from = row.data();
  const std::size_t whole = row.size() / run * run;
  for (std::size_t k = 0; k < whole; k += run) std::memcpy(target + 16 * k, from + k, run);
  if (whole < row.size()) std::memcpy(target + 16 * whole, from + whole, row.size() - whole);
}

}  // namespace

PackedMatrix append_matrices(std::vector<std::byte>& packed, Path path,
                             const std::vector<std::span<const std::byte>>& matrices,
                             std::size_t depth) {
  const std::size_t run = path_traits(path).dot_depth;
  const std::size_t offset = round_up(packed.size(), 256);
  std::size_t columns = 0;
  for (const auto& matrix : matrices) {
    columns = pad16(columns);
    packed.resize(offset + pad16(columns + matrix.size() / depth) * pad16(depth));
    for (std::size_t at = 0; at < matrix.size(); at += depth, ++columns) {
      std::byte* target = &packed[offset + columns / 16 * 16 * pad16(depth) + columns % 16 * run];
      const auto row = matrix.subspan(at, depth);
      run == 4 ? spread_row<4>(row, target) : spread_row<16>(row, target);
    }
  }
  return {{}, columns, depth, offset};
}

PackedMatrix pack_matrices(const CompileContext& context,
                           const std::vector<std::span<const std::byte>>& matrices,
                           std::size_t depth) {
  std::vector<std::byte> packed;
  PackedMatrix matrix = append_matrices(packed, context.path(), matrices, depth);
  matrix.data = upload(context, packed);
  return matrix;
}

PackedMatrix pack_as_halves(const CompileContext& context, const RealMatrix& weights) {
  const std::size_t padded = round_up(weights.width, 8);
  const auto* values = reinterpret_cast<const float*>(weights.bytes.data());
  std::vector<std::uint16_t> halves(weights.rows() * padded);
  for (std::size_t first = 0; first < halves.size(); first += padded) {
    for (std::size_t k = 0; k < weights.width; ++k)
      halves[first + k / 8 * 8 + k % 4 * 2 + k / 4 % 2] = to_half(*values++);
  }
  PackedMatrix matrix = pack_matrices(context, {std::as_bytes(std::span(halves))}, 2 * padded);
  matrix.depth = 2 * weights.width;
  return matrix;
}

std::vector<std::int32_t> fold_bias(Path path, std::span<const std::int8_t> weights,
                                    std::size_t depth, std::span<const std::int32_t> bias,
                                    int input_zero_point, int weight_zero_point) {
  const std::size_t rows = weights.size() / depth;
  const std::int64_t offset = input_zero_point + path_traits(path).activation_offset;
  const std::int64_t both = static_cast<std::int64_t>(depth) * input_zero_point * weight_zero_point;
  std::vector<std::int32_t> folded(pad16(rows));
  for (std::size_t r = 0; r < rows; ++r) {
    const auto row = weights.subspan(r * depth, depth);
    // This may wrap; the kernel's int32 sum then wraps back.
    folded[r] = static_cast<std::int32_t>((bias.empty() ? 0 : bias[r]) + both -
                                          offset * std::accumulate(row.begin(), row.end(), 0));
  }
  return folded;
}

std::vector<std::int32_t> multiplier_params(const std::vector<Multiplier>& columns) {
  const std::size_t padded = pad16(columns.size());
  std::vector<std::int32_t> values(2 * padded);
  for (std::size_t c = 0; c < columns.size(); ++c) {
    values[c] = columns[c].m;
    values[padded + c] = columns[c].k;
  }
  return values;
}

}  // namespace qlstm::detail
