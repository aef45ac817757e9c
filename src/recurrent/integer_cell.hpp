#pragma once

#include "qlstm/lstm_params.hpp"
#include "recurrent/packed_cell.hpp"

namespace qlstm::detail {

/// For one direction.
CellShape shape_of(const QLstmParams& params);

/// The host's side of kernels/cells/integer_lstm.cl, for valid parameters of each direction.
PackedCell pack_integer_cell(const CompileContext& context,
                             const std::vector<const QLstmParams*>& directions);

}  // namespace qlstm::detail
