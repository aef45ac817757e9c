#include "recurrent/packed_cell.hpp"

#include "device/queue.hpp"

namespace qlstm::detail {

void MatrixParts::add(std::span<const std::byte> rows, std::span<const std::int32_t> first_sums) {
  weights.emplace_back(rows.begin(), rows.end());
  starts.insert(starts.end(), first_sums.begin(), first_sums.end());
}

CellProducts::CellProducts(const CellShape& cell, const Target& target) {
  OutputStage terms = cell.integer()
                          ? OutputStage{.element_bytes = 2, .range = code_range(DataType::QSYMM16)}
                          : real_stage(target, cell.form);
  terms.row_params = cell.zero_points;
  OutputStage sums = cell.form.int8_products ? OutputStage() : terms;
  terms.directions = sums.directions = cell.directions;
  input = {cell.sums(), cell.inputs * cell.operand_bytes(), terms};
  recurrent = {cell.sums(), cell.outputs * cell.operand_bytes(), sums};
  projection = {pad16(cell.outputs), cell.units * cell.operand_bytes(), sums};
}

void PackedCell::upload(const CellParts& parts) {
  const auto vectors = std::as_bytes(std::span(parts.vectors));
  std::vector<std::byte> bytes(vectors.begin(), vectors.end());
  const auto pack = [&](const MatrixParts& matrix, const ProductShape& product) {
    PackedMatrix weights = append_matrices(
        bytes, context.path(), {matrix.weights.begin(), matrix.weights.end()}, product.depth);
    weights.columns = product.columns;
    return PackedProduct{weights, detail::upload(context, matrix.starts), product.stage};
  };
  const CellProducts products(shape, target_of(context));
  to_terms = pack(parts.input, products.input);
  if (!parts.input_column_params.empty())
    to_terms.column_params = detail::upload(context, parts.input_column_params);
  recurrent = pack(parts.recurrent, products.recurrent);
  if (shape.projection) projection = pack(parts.projection, products.projection);
  packed = detail::upload(context, bytes);
  to_terms.weights.data = recurrent.weights.data = projection.weights.data = packed;
  constants = parts.constants;
  device_constants = detail::upload(context, constants);
}

}  // namespace qlstm::detail
