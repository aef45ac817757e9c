#include "recurrent/packed_cell.hpp"

#include "device/queue.hpp"

namespace qlstm::detail {

void MatrixParts::add(std::vector<std::byte> rows, std::span<const std::int32_t> first_sums) {
  weights.push_back(std::move(rows));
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

void PackedCell::upload(CellParts parts) {
  const CellProducts products(shape, target_of(context));
  std::size_t bytes = 4 * parts.vectors.size();
  const auto place = [&](const MatrixParts& matrix, const ProductShape& product) {
    const PackedMatrix weights{{}, product.columns, product.depth, round_up(bytes, 256)};
    bytes = weights.offset + shape.directions * pad16(product.columns) * pad16(product.depth);
    return PackedProduct{weights, detail::upload(context, matrix.starts), product.stage};
  };
  to_terms = place(parts.input, products.input);
  if (!parts.input_column_params.empty())
    to_terms.column_params = detail::upload(context, parts.input_column_params);
  recurrent = place(parts.recurrent, products.recurrent);
  if (shape.projection) projection = place(parts.projection, products.projection);

  packed = context.allocate(bytes);
  write(context, {packed.get()}, std::as_bytes(std::span(parts.vectors)));
  const auto pack = [&](MatrixParts& matrix, PackedMatrix& to) {
    to.data = packed;
    std::size_t offset = to.offset;
    // One direction at a time, so that the weights are never held twice.
    for (std::vector<std::byte>& rows : matrix.weights) {
      std::vector<std::byte> own;
      append_matrices(own, context.path(), {std::exchange(rows, {})}, to.depth);
      write(context, {packed.get(), offset}, own);
      offset += own.size();
    }
  };
  pack(parts.input, to_terms.weights);
  pack(parts.recurrent, recurrent.weights);
  pack(parts.projection, projection.weights);
  constants = parts.constants;
  device_constants = detail::upload(context, constants);
}

}  // namespace qlstm::detail
