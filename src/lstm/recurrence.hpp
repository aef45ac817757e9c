#pragma once

// The launches of each Schedule.

#include <memory>

#include "lstm/packed_cell.hpp"
#include "lstm/state_buffers.hpp"

namespace qlstm::detail {

/// The buffers of one state.
struct LstmWorkspace {
  LstmWorkspace(const PackedCell& cell, std::size_t rows, std::size_t chunk_steps);

  std::size_t batch;
  std::size_t products_stride;
  std::size_t staged_stride;
  StateBuffers state;
  Buffer gate_inputs;
  Buffer products;
  Buffer staged;
};

/// The steps of a call that fit in the workspace together. See kernels/lstm/interface.cl.
struct Chunk {
  std::size_t steps;
  int first_time;
  int time_direction;
  BufferView output;
  cl_long output_step_stride;
  cl_long output_row_stride;
  BufferView lengths;
  /// For Schedule::rows and Schedule::frames: the input of a single step whose terms are not in the
  /// workspace.
  BufferView frame{};
  cl_long frame_row_stride = 0;
};

class Recurrence {
 public:
  virtual ~Recurrence() = default;
  /// Queues a chunk whose input terms are in the workspace.
  virtual void advance(LstmWorkspace& workspace, const Chunk& chunk) = 0;
  virtual std::size_t rescued_launches() const { return 0; }
  /// Device memory beyond the LstmWorkspace.
  virtual std::size_t own_bytes() const { return 0; }
};

/// `cell` must outlive the result.
std::unique_ptr<Recurrence> make_recurrence(Schedule schedule, const PackedCell& cell,
                                            const LstmPlan& plan, const StateOptions& options);

}  // namespace qlstm::detail
