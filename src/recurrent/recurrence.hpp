#pragma once

// What a schedule works on, and the kernels' parameters for it. See kernels/recurrent/interface.cl.

#include <memory>

#include "recurrent/packed_cell.hpp"
#include "recurrent/state_buffers.hpp"

namespace qlstm::detail {

/// The steps of a call that fit in the workspace together. Strides are in elements.
struct Chunk {
  std::size_t steps;
  int first_time;
  int time_direction;
  int mirrored_time;
  BufferView output;
  cl_long output_step_stride;
  cl_long output_row_stride;
  BufferView lengths;
  /// Null if the terms are in the workspace.
  BufferView input{};
  cl_long input_step_stride = 0;
  cl_long input_row_stride = 0;
};

/// The buffers of one state.
struct RecurrentWorkspace {
  RecurrentWorkspace(const PackedCell& packed, std::size_t rows);

  /// Where some members of the kernels' Scratch lie in a row's.
  struct ScratchOffsets {
    std::size_t projection_products;
    std::size_t hidden;
    std::size_t codes;
  };

  ScratchOffsets scratch_offsets() const;
  /// The terms of one step, with what the input GEMM needs to form them.
  std::size_t step_bytes() const;
  /// Makes room for that for this many steps.
  void reserve_terms(std::size_t steps);
  BufferView input_codes() const;
  std::size_t bytes() const;
  StateBuffers new_state() const;

  /// RECURRENT_PARAMETERS
  auto arguments(const Chunk& chunk, int first_direction = 0) const {
    return std::tuple(cell.device_constants.get(), cell.recurrent.weights.data.get(),
                      cell.projection.weights.data.get(), cell.vectors.get(),
                      cell.activations.get(), terms.get(), state.output_state().get(),
                      state.cell_state().get(), chunk.output, chunk.output_step_stride,
                      chunk.output_row_stride, chunk.lengths, to_int(batch), to_int(chunk.steps),
                      chunk.first_time, chunk.time_direction, chunk.mirrored_time, first_direction);
  }
  /// INPUT_PARAMETERS
  auto input_arguments(const Chunk& chunk) const {
    return std::tuple(chunk.input, chunk.input_step_stride, chunk.input_row_stride,
                      cell.to_terms.weights.data.get());
  }
  /// SCRATCH_PARAMETERS
  auto scratch_arguments() const { return std::tuple(scratch.get(), to_int(scratch_stride)); }
  Grid grid(std::size_t groups) const { return {groups, cell.shape.directions}; }

  const PackedCell& cell;
  std::size_t batch;
  std::size_t scratch_stride;
  std::size_t term_steps = 0;
  StateBuffers state;
  Buffer terms;
  Buffer scratch;
};

/// Makes the current state the previous one, and undoes that if queueing throws.
class StateSwap {
 public:
  StateSwap(StateBuffers& current, StateBuffers& previous)
      : current_(current), previous_(previous) {
    std::swap(current_, previous_);
  }
  StateSwap(const StateSwap&) = delete;
  StateSwap& operator=(const StateSwap&) = delete;
  ~StateSwap() {
    if (std::uncaught_exceptions() > exceptions_) std::swap(current_, previous_);
  }

  /// PREVIOUS_PARAMETERS
  auto arguments() const {
    return std::tuple(previous_.output_state().get(), previous_.cell_state().get());
  }

 private:
  StateBuffers& current_;
  StateBuffers& previous_;
  int exceptions_ = std::uncaught_exceptions();
};

/// A schedule with its kernels built.
class Recurrence {
 public:
  virtual ~Recurrence() = default;

  virtual void advance(RecurrentWorkspace& workspace, const Chunk& chunk) = 0;
  /// Starts the count of rescued launches again.
  virtual void forget() {}
  virtual std::size_t rescued_launches() const { return 0; }
  /// Device memory beyond the workspace.
  virtual std::size_t own_bytes() const { return 0; }
  /// A line for each of its own parts that gave way to another.
  virtual std::vector<std::string> notes() const { return {}; }
};

}  // namespace qlstm::detail
