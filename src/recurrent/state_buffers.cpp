#include "recurrent/state_buffers.hpp"

#include <algorithm>

#include "base/checker.hpp"
#include "device/kernel.hpp"
#include "device/queue.hpp"
#include "recurrent/calls.hpp"

namespace qlstm::detail {

StateBuffers::Part::Part(const CompileContext& context, TensorInfo described,
                         std::size_t row_multiple)
    : info(std::move(described)),
      row_bytes(info.shape[1] * element_size(info.type)),
      padded_row_bytes(round_up(info.shape[1], row_multiple) * element_size(info.type)),
      buffer(context.allocate(info.shape[0] * padded_row_bytes)) {}

StateBuffers::StateBuffers(const CompileContext& context, TensorInfo output_state,
                           TensorInfo cell_state, std::size_t row_multiple)
    : context_(context),
      parts_{Part(context, std::move(output_state), row_multiple),
             Part(context, std::move(cell_state), row_multiple)} {
  reset();
}

void StateBuffers::reset(std::span<const std::size_t> rows) const {
  Checker check;
  for (const std::size_t row : rows)
    check.within("rows", "indices", row, 0, parts_[0].info.shape[0] - 1);
  check.raise();
  for (const std::size_t row : rows) clear(row, 1);
}

void StateBuffers::clear(std::size_t first_row, std::size_t rows) const {
  for (const Part& part : parts_) {
    fill(context_, {part.buffer.get(), first_row * part.padded_row_bytes},
         rows * part.padded_row_bytes, static_cast<std::int8_t>(part.info.quantization.zero_point));
  }
}

StateSnapshot StateBuffers::download() const {
  const auto download_part = [&](const Part& part) {
    std::vector<std::byte> padded(part.info.shape[0] * part.padded_row_bytes);
    read(context_, {part.buffer.get()}, padded);
    Tensor dense = Tensor::zeros(part.info);
    for (std::size_t row = 0; row < part.info.shape[0]; ++row) {
      std::copy_n(&padded[row * part.padded_row_bytes], part.row_bytes,
                  &dense.data[row * part.row_bytes]);
    }
    return dense;
  };
  return {download_part(parts_[0]), download_part(parts_[1])};
}

void StateBuffers::upload(const StateSnapshot& snapshot) const {
  check_snapshot(snapshot, parts_[0].info, parts_[1].info);
  const auto upload_part = [&](const Part& part, const Tensor& dense) {
    std::vector<std::byte> padded(part.info.shape[0] * part.padded_row_bytes);
    for (std::size_t row = 0; row < part.info.shape[0]; ++row) {
      std::copy_n(&dense.data[row * part.row_bytes], part.row_bytes,
                  &padded[row * part.padded_row_bytes]);
    }
    write(context_, {part.buffer.get()}, padded);
  };
  upload_part(parts_[0], snapshot.output_state);
  upload_part(parts_[1], snapshot.cell_state);
}

void StateBuffers::copy_from(BufferView output_state, BufferView cell_state) const {
  copy_rows(parts_[0], output_state, true);
  copy_rows(parts_[1], cell_state, true);
}

void StateBuffers::copy_to(BufferView output_state, BufferView cell_state) const {
  copy_rows(parts_[0], output_state, false);
  copy_rows(parts_[1], cell_state, false);
}

void StateBuffers::copy_rows(const Part& part, BufferView dense, bool inward) const {
  struct Side {
    cl_mem memory;
    std::array<std::size_t, 3> origin;
    std::size_t pitch;
  };
  Side from{dense.memory,
            {dense.offset % part.row_bytes, dense.offset / part.row_bytes, 0},
            part.row_bytes};
  Side to{part.buffer.get(), {}, part.padded_row_bytes};
  if (!inward) std::swap(from, to);
  const std::array<std::size_t, 3> region{part.row_bytes, part.info.shape[0], 1};
  require(clEnqueueCopyBufferRect(context_.queue(), from.memory, to.memory, from.origin.data(),
                                  to.origin.data(), region.data(), from.pitch, 0, to.pitch, 0, 0,
                                  nullptr, nullptr),
          "cannot copy a state");
}

}  // namespace qlstm::detail
