#include "recurrent/recurrence.hpp"

#include "recurrent/calls.hpp"

namespace qlstm::detail {

RecurrentWorkspace::RecurrentWorkspace(const PackedCell& packed, std::size_t rows)
    : cell(packed),
      batch(rows),
      products_stride(std::max(cell.shape.sums(), pad16(cell.shape.outputs))),
      staged_stride(pad16(std::max(cell.shape.inputs, cell.shape.units))),
      state(new_state()),
      products(cell.context.allocate(cell.shape.directions * batch * products_stride * 4)),
      staged(cell.context.allocate(cell.shape.directions * batch * staged_stride)) {}

StateBuffers RecurrentWorkspace::new_state() const {
  const std::size_t rows = cell.shape.directions * batch;
  return {cell.context, with_batch(cell.output_state, rows), with_batch(cell.cell_state, rows), 16};
}

void RecurrentWorkspace::reserve_terms(std::size_t steps) {
  const std::size_t bytes = cell.shape.directions * steps * batch * cell.shape.sums() * 2;
  if (bytes <= term_bytes) return;
  terms = cell.context.allocate(bytes);
  term_bytes = bytes;
}

std::size_t RecurrentWorkspace::bytes() const {
  return term_bytes + cell.shape.directions * batch * (4 * products_stride + staged_stride);
}

}  // namespace qlstm::detail
