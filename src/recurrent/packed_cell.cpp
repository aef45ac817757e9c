#include "recurrent/packed_cell.hpp"

#include "device/queue.hpp"

namespace qlstm::detail {

void MatrixParts::add(std::span<const std::byte> rows, std::span<const std::int32_t> first_sums) {
  weights.emplace_back(rows.begin(), rows.end());
  starts.insert(starts.end(), first_sums.begin(), first_sums.end());
}

void PackedCell::upload(const CellParts& parts, OutputStage input_stage) {
  const auto vectors = std::as_bytes(std::span(parts.vectors));
  std::vector<std::byte> bytes(vectors.begin(), vectors.end());
  const auto pack = [&](const MatrixParts& matrix, std::size_t width, OutputStage stage) {
    PackedMatrix weights =
        append_matrices(bytes, context.path(), {matrix.weights.begin(), matrix.weights.end()},
                        width * shape.operand_bytes());
    weights.columns = pad16(weights.columns) / shape.directions;
    stage.directions = shape.directions;
    return PackedProduct{weights, detail::upload(context, matrix.starts), stage};
  };
  if (!parts.input_terms.empty())
    input_stage.column_terms = detail::upload(context, parts.input_terms);
  const OutputStage sums = shape.form == FLOAT_FORM ? input_stage : OutputStage();
  to_terms = pack(parts.input, shape.inputs, input_stage);
  recurrent = pack(parts.recurrent, shape.outputs, sums);
  if (shape.projection) projection = pack(parts.projection, shape.units, sums);
  packed = detail::upload(context, bytes);
  to_terms.weights.data = recurrent.weights.data = projection.weights.data = packed;
  constants = parts.constants;
  device_constants = detail::upload(context, constants);
}

}  // namespace qlstm::detail
