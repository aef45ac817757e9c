#pragma once

// The arguments of a sequence call: what the cells and the reference have in common.

#include <array>
#include <functional>

#include "qlstm/qlstm_cell.hpp"

namespace qlstm::detail {

struct CallShape {
  std::size_t batch;
  std::size_t inputs;
  std::size_t outputs;
  std::size_t element_bytes = 1;
};

/// `info` with another first axis.
TensorInfo with_batch(TensorInfo info, std::size_t batch);

/// `widest` is the most values that any array has for one row and step.
void check_batch(std::size_t batch, std::size_t widest);
void check_snapshot(const StateSnapshot& snapshot, const TensorInfo& output_state,
                    const TensorInfo& cell_state);
void check_call(const CompileContext& context, const CallShape& shape, const SequenceBuffers& call);

/// The steps in a host input of `values` values. Checks the row lengths against them.
std::size_t count_steps(std::size_t values, const CallShape& shape,
                        std::span<const std::int32_t> lengths);

/// The device buffers of blocking calls. Each is replaced when it is too small.
class HostStaging {
 public:
  /// Uploads, has `submit` queue `call` on the buffers, and downloads.
  void run(const CompileContext& context, SequenceBuffers call, std::span<const std::byte> input,
           std::span<std::byte> output, std::span<const std::int32_t> lengths,
           const std::function<void(const SequenceBuffers&)>& submit);

 private:
  std::array<std::pair<Buffer, std::size_t>, 3> buffers_;
};

}  // namespace qlstm::detail
