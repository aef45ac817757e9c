#pragma once

#include "base/quantization.hpp"
#include "device/kernel.hpp"

namespace qlstm::detail {

#include "cells/layout.h"

inline KernelSpec legacy_kernel(const Target& target) {
  return flat_kernel(target, "recurrent/legacy.cl", "legacy_lstm");
}

/// What the schedules know of a cell.
struct CellShape {
  std::size_t inputs = 0;
  std::size_t units = 0;
  std::size_t outputs = 0;
  std::size_t gates = 0;
  bool peephole = false;
  bool layer_norm = false;
  bool projection = false;  ///< A second product in each step. A GRU's is that of its candidate.
  bool fine_table = false;  ///< The cell state's tanh lies outside the main activation table.
  std::size_t directions = 1;
  Form form = integer_form;
  bool gru = false;
  bool any_curve = false;     ///< Other activations than sigmoid and tanh, or a clip on the gates.
  bool zero_points = false;   ///< Some zero point of its 8-bit weights is not 0.
  bool clips_memory = false;  ///< A float cell clips its cell state.
  bool nonfinite_weights = false;  ///< Its recurrent product with a state of zero may be NaN.

  bool operator==(const CellShape&) const = default;

  bool integer() const { return form.integer_results; }
  std::size_t operand_bytes() const { return form.operand_bytes; }
  std::size_t term_bytes() const { return form.term_bytes; }
  std::size_t hidden_bytes() const { return form.value_bytes; }

  std::size_t all_outputs() const { return directions * outputs; }
  /// The gate sums of one batch row, with padding.
  std::size_t sums() const { return gates * pad16(units); }
  /// The weights of one direction that every step reads, and all of them.
  std::size_t step_weight_bytes() const {
    return operand_bytes() * outputs * (sums() + (projection ? units : 0));
  }
  std::size_t weight_bytes() const {
    return step_weight_bytes() + operand_bytes() * inputs * sums();
  }
  /// A step is one product, then arithmetic on each unit alone.
  bool simple() const { return !layer_norm && !projection; }
  /// What follows the second product needs the gates again.
  bool resumes() const { return gru && projection; }

  /// Only the integer cell has so many constants that they are better left in an argument.
  bool fixable() const { return directions == 1 && integer(); }

  /// Without the positions of the vectors.
  CellLayout layout() const {
    return {.inputs = to_int(inputs),
            .units = to_int(units),
            .outputs = to_int(outputs),
            .gates = to_int(gates),
            .has_projection = projection ? 1 : 0,
            .rare = (peephole ? HAS_PEEPHOLE : 0) | (any_curve ? HAS_OTHER_CURVES : 0) |
                    (nonfinite_weights ? HAS_NONFINITE_WEIGHTS : 0)};
  }

  /// A schedule's kernel with this cell plugged in. A `tuned` one takes fixed_argument() last.
  KernelSpec plug_into(KernelSpec schedule, bool tuned) const {
    schedule.files.insert(schedule.files.begin(), integer() ? "cells/integer_lstm.cl"
                                                  : gru     ? "cells/real_gru.cl"
                                                            : "cells/real_lstm.cl");
    schedule.form = form;
    // Portable kernels read the projection's presence at run time, unless they encode for it.
    schedule.defines =
        schedule.defines + Defines{{"GATES", gates},
                                   {"PEEPHOLE", peephole},
                                   {"LAYER_NORM", layer_norm},
                                   {"PROJECTION", projection && (tuned || form.quantizes_rows)},
                                   {"RESUMES", resumes()},
                                   {"ANY_CURVE", any_curve},
                                   {"ROW_PARAMS", zero_points},
                                   {"ONE_DIRECTION", tuned && fixable()}};
    return schedule;
  }

  /// The same on a CPU, where a kernel that has all rare features serves every float cell of its
  /// structure. Only the usual LSTM and GRU in the usual schedule have kernels of their own.
  KernelSpec plug_into_cpu(KernelSpec schedule, bool is_usual_schedule) const {
    const bool is_usual =
        is_usual_schedule && !peephole && !any_curve && !zero_points && (gru || gates == 4);
    if (integer() || is_usual) return plug_into(std::move(schedule), false);
    CellShape general = *this;
    general.peephole = !gru;
    general.any_curve = true;
    general.zero_points = form.quantizes_rows;
    if (!gru) general.projection = !is_usual_schedule;
    return general.plug_into(std::move(schedule), false);
  }
};

}  // namespace qlstm::detail
