#include "recurrent/packed_cell.hpp"

namespace qlstm::detail {

void PackedCell::finish(const CellMatrices& matrices, std::span<const std::byte> all_vectors) {
  const auto pack = [&](const std::vector<std::span<const std::byte>>& parts, std::size_t depth) {
    PackedMatrix packed = pack_matrices(context, parts, depth);
    packed.columns = pad16(packed.columns);
    return packed;
  };
  input_weights = pack(matrices.input, shape.inputs);
  recurrent_weights = pack(matrices.recurrent, shape.outputs);
  if (shape.projection) projection_weights = pack(matrices.projection, shape.units);
  vectors = context.allocate(all_vectors.size(), all_vectors.data());
  device_constants = context.allocate(constants.size(), constants.data());
}

}  // namespace qlstm::detail
