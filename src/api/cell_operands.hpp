#pragma once

// A cell's parameters from tensors by name, as qlstm_cell_create describes them. A name that is
// unknown throws InvalidArgument.

#include "qlstm/recurrent_cell.hpp"
#include "qlstm/session.hpp"

namespace qlstm::detail {

RecurrentParams recurrent_params(CellKind kind, const exec::NamedTensors& operands);
/// One for each direction.
std::vector<QLstmParams> integer_params(const exec::NamedTensors& operands);

}  // namespace qlstm::detail
