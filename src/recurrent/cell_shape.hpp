#pragma once

#include "device/kernel.hpp"

namespace qlstm::detail {

#include "cells/layout.h"

/// What the schedules know of a cell.
struct CellShape {
  std::size_t inputs = 0;
  std::size_t units = 0;
  std::size_t outputs = 0;
  std::size_t gates = 0;
  bool peephole = false;
  bool layer_norm = false;
  bool projection = false;
  bool fine_table = false;  ///< The cell state's tanh lies outside the main activation table.
  std::size_t directions = 1;

  /// The gate sums of one batch row, with padding.
  std::size_t sums() const { return gates * pad16(units); }
  /// The weights of one direction that every step reads.
  std::size_t step_weight_bytes() const { return outputs * (sums() + (projection ? units : 0)); }
  /// A step is one product, then arithmetic on each unit alone.
  bool simple() const { return !layer_norm && !projection; }

  /// A schedule's kernel with this cell plugged in. A `tuned` one takes fixed_argument() last.
  KernelSpec plug_into(KernelSpec schedule, bool tuned) const {
    schedule.files.insert(schedule.files.begin(), "cells/integer_lstm.cl");
    schedule.defines = schedule.defines + Defines{{"GATES", gates},
                                                  {"PEEPHOLE", peephole},
                                                  {"LAYER_NORM", layer_norm},
                                                  {"ONE_DIRECTION", tuned && directions == 1}};
    return schedule;
  }
};

}  // namespace qlstm::detail
