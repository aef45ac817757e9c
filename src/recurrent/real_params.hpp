#pragma once

// What follows from RecurrentParams without a device.

#include "qlstm/float_lstm.hpp"
#include "qlstm/recurrent_cell.hpp"
#include "recurrent/cell_shape.hpp"

namespace qlstm::detail {

inline bool is_gru(CellKind kind) {
  return kind == CellKind::gru || kind == CellKind::gru_reset_first;
}
inline std::size_t gate_count(CellKind kind) { return kind == CellKind::lstm ? 4 : 3; }

std::vector<const RecurrentWeights*> directions_of(const RecurrentParams& params);

/// For valid parameters.
CellShape shape_of(const RecurrentParams& params);

/// TFLite's LSTM with its gates stacked. Its operands go together and have the right shapes. Its
/// matrices are all F32, or all int8 with a scale each; then its peepholes may be int8 too.
RecurrentParams stacked_lstm(const LstmWeights& weights, Activation activation);

/// The reverse, for one float direction. Throws Unsupported for a cell that TFLite's LSTM is not.
FloatLstmParams unstacked_lstm(const RecurrentParams& params);

/// Matrices or vectors of one type and one width below each other. Codes keep their quantizations.
Tensor stacked_rows(const std::vector<Tensor>& parts);
/// `count` of a matrix's or vector's rows, from `first` on.
Tensor some_rows(const Tensor& whole, std::size_t first, std::size_t count);

}  // namespace qlstm::detail
