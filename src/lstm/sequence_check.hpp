#pragma once

// Checks of a call's host arguments, shared by the cells and the reference.

#include "qlstm/lstm_params.hpp"

namespace qlstm::detail {

/// `info` with another first axis.
TensorInfo with_batch(TensorInfo info, std::size_t batch);

void check_snapshot(const StateSnapshot& snapshot, const TensorInfo& output_state,
                    const TensorInfo& cell_state);

/// The steps in an input of `values` values. Checks the row lengths against them.
std::size_t count_steps(std::size_t values, std::size_t batch, std::size_t inputs,
                        std::span<const std::int32_t> lengths);

}  // namespace qlstm::detail
