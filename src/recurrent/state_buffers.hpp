#pragma once

#include "base/sizes.hpp"
#include "qlstm/context.hpp"
#include "qlstm/lstm_params.hpp"

namespace qlstm::detail {

/// The output state and cell state in one buffer. A second direction's rows follow the first's.
class StateBuffers {
 public:
  enum PartIndex : std::size_t { output_part, cell_part };

  /// Starts at real zero. The descriptions' first axes do not matter. A cell state without width
  /// is the output state itself. Each row is padded to a multiple of `row_multiple` values.
  StateBuffers(const CompileContext& context, const std::vector<TensorInfo>& output_states,
               const TensorInfo& cell_state, std::size_t batch, std::size_t row_multiple);

  /// Where the cell state starts, after an output state of this size.
  static std::size_t cell_offset(std::size_t output_bytes) { return round_up(output_bytes, 256); }

  const Buffer& buffer() const { return buffer_; }
  BufferView output_state() const { return {buffer_.get()}; }
  BufferView cell_state() const { return {buffer_.get(), parts_.back().offset}; }

  void reset() const;
  void reset_part(std::size_t part) const;
  /// In every direction.
  void reset(std::span<const std::size_t> rows) const;
  StateSnapshot download() const;
  void upload(const StateSnapshot& snapshot) const;
  /// Queues a copy from or to a buffer whose rows are not padded.
  void copy_from(std::size_t part, BufferView dense) const { copy_rows(parts_[part], dense, true); }
  void copy_to(std::size_t part, BufferView dense) const { copy_rows(parts_[part], dense, false); }

 private:
  struct Part {
    TensorInfo info;
    std::vector<int> zero_points;  ///< The zero point of each direction.
    std::size_t row_bytes;
    std::size_t padded_row_bytes;
    std::size_t offset;
  };

  TensorInfo cell_info() const;
  void clear(const Part& part, std::size_t first_row, std::size_t rows) const;
  void copy_rows(const Part& part, BufferView dense, bool inward) const;

  CompileContext context_;
  std::size_t batch_;
  std::vector<Part> parts_;
  Buffer buffer_;
};

}  // namespace qlstm::detail
