#pragma once

#include <array>

#include "qlstm/context.hpp"
#include "qlstm/lstm_params.hpp"

namespace qlstm::detail {

/// The output state and cell state on the device.
class StateBuffers {
 public:
  /// Starts at real zero. Each row is padded to a multiple of `row_multiple` values.
  StateBuffers(const CompileContext& context, TensorInfo output_state, TensorInfo cell_state,
               std::size_t row_multiple);

  const Buffer& output_state() const { return parts_[0].buffer; }
  const Buffer& cell_state() const { return parts_[1].buffer; }

  void reset() const { clear(0, parts_[0].info.shape[0]); }
  void reset(std::span<const std::size_t> rows) const;
  StateSnapshot download() const;
  void upload(const StateSnapshot& snapshot) const;
  /// Queues copies from or to buffers whose rows are not padded.
  void copy_from(BufferView output_state, BufferView cell_state) const;
  void copy_to(BufferView output_state, BufferView cell_state) const;

 private:
  struct Part {
    Part(const CompileContext& context, TensorInfo described, std::size_t row_multiple);
    TensorInfo info;
    std::size_t row_bytes;
    std::size_t padded_row_bytes;
    Buffer buffer;
  };

  void clear(std::size_t first_row, std::size_t rows) const;
  void copy_rows(const Part& part, BufferView dense, bool inward) const;

  CompileContext context_;
  std::array<Part, 2> parts_;
};

}  // namespace qlstm::detail
