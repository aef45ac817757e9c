#pragma once

#include "qlstm/recurrent_cell.hpp"
#include "qlstm/session.hpp"

namespace qlstm::python {

/// Layers on top of each other, as a program with the inputs and outputs of PyTorch's LSTM or GRU:
/// "input", the optional "h0", "c0" and "lengths"; "output", "h_n" and "c_n".
exec::Program stack_of(const CompileContext& context, std::vector<RecurrentParams> layers,
                       Layout layout, bool quantize);

}  // namespace qlstm::python
