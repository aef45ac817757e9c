#include "lstm/sequence_check.hpp"

#include "support/checker.hpp"

namespace qlstm::detail {

TensorInfo with_batch(TensorInfo info, std::size_t batch) {
  info.shape[0] = batch;
  return info;
}

void check_snapshot(const StateSnapshot& snapshot, const TensorInfo& output_state,
                    const TensorInfo& cell_state) {
  Checker check;
  check.values("output_state", snapshot.output_state, output_state);
  check.values("cell_state", snapshot.cell_state, cell_state);
  check.raise();
}

std::size_t count_steps(std::size_t values, std::size_t batch, std::size_t inputs,
                        std::span<const std::int32_t> lengths) {
  if (values % (batch * inputs) != 0) {
    throw InvalidArgument("input", "whole steps of " + to_string(Shape{batch, inputs}) + " values",
                          std::to_string(values) + " values");
  }
  if (!lengths.empty() && lengths.size() != batch) {
    throw InvalidArgument("lengths", "one for each of " + std::to_string(batch) + " rows",
                          std::to_string(lengths.size()));
  }
  const std::size_t steps = values / (batch * inputs);
  for (std::size_t row = 0; row < lengths.size(); ++row) {
    if (lengths[row] < 0 || static_cast<std::size_t>(lengths[row]) > steps) {
      throw InvalidArgument("lengths[" + std::to_string(row) + "]",
                            "0 to " + std::to_string(steps) + " steps",
                            std::to_string(lengths[row]));
    }
  }
  return steps;
}

}  // namespace qlstm::detail
