#pragma once

// The launches of each Schedule.

#include <memory>

#include "recurrent/packed_cell.hpp"
#include "recurrent/state_buffers.hpp"

namespace qlstm::detail {

/// The buffers of one state.
struct LstmWorkspace {
  LstmWorkspace(const PackedCell& cell, std::size_t rows, std::size_t term_steps);

  std::size_t batch;
  std::size_t products_stride;
  std::size_t staged_stride;
  StateBuffers state;
  Buffer gate_inputs;
  Buffer products;
  Buffer staged;
};

/// The steps of a call that fit in the workspace together. See kernels/recurrent/interface.cl.
struct Chunk {
  std::size_t steps;
  int first_time;
  int time_direction;
  BufferView output;
  cl_long output_step_stride;
  cl_long output_row_stride;
  BufferView lengths;
  /// The input, if its terms are not in the workspace: for Schedule::fused, and for a single step
  /// of Schedule::rows or Schedule::frames.
  BufferView input{};
  cl_long input_step_stride = 0;
  cl_long input_row_stride = 0;
};

class Recurrence {
 public:
  virtual ~Recurrence() = default;

  virtual void advance(LstmWorkspace& workspace, const Chunk& chunk) = 0;
  virtual std::size_t rescued_launches() const { return 0; }
  /// Device memory beyond the LstmWorkspace.
  virtual std::size_t own_bytes() const { return 0; }
};

/// `cell` must outlive the result.
std::unique_ptr<Recurrence> make_recurrence(Schedule schedule, const PackedCell& cell,
                                            const LstmPlan& plan, const StateOptions& options);

}  // namespace qlstm::detail
