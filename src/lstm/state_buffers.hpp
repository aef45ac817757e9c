#pragma once

#include "lstm/packed_cell.hpp"

namespace qlstm::detail {

/// The output state and cell state on the device, with each row padded to 16 values.
class StateBuffers {
 public:
  /// Starts at real zero.
  StateBuffers(const PackedCell& cell, std::size_t batch);

  const Buffer& output_state() const { return parts_[0].buffer; }
  const Buffer& cell_state() const { return parts_[1].buffer; }

  void reset(std::size_t first_row, std::size_t rows) const;
  StateSnapshot download() const;
  void upload(const StateSnapshot& snapshot) const;
  /// Queues copies from or to buffers whose rows are not padded.
  void copy_from(BufferView output_state, BufferView cell_state) const;
  void copy_to(BufferView output_state, BufferView cell_state) const;

 private:
  struct Part {
    Part(const CompileContext& context, TensorInfo described);
    TensorInfo info;
    std::size_t row_bytes;
    std::size_t padded_row_bytes;
    Buffer buffer;
  };

  void copy_rows(const Part& part, BufferView dense, bool inward) const;

  CompileContext context_;
  std::array<Part, 2> parts_;
};

}  // namespace qlstm::detail
