// Cells and their states in C.

#include <cstring>
#include <variant>

#include "api/c/boundary.hpp"
#include "api/cell_operands.hpp"
#include "exec/call_inputs.hpp"

namespace c = qlstm::c;

struct qlstm_cell {
  std::variant<qlstm::RecurrentCell, qlstm::QLstmCell> cell;
};

struct qlstm_state {
  qlstm::QLstmState state;
};

namespace qlstm::c {
namespace {

Sequence sequence_of(unsigned flags) {
  if ((flags & ~(QLSTM_BATCH_MAJOR | QLSTM_REVERSED)) != 0)
    throw InvalidArgument("flags", "only QLSTM_BATCH_MAJOR and QLSTM_REVERSED",
                          std::to_string(flags));
  return {(flags & QLSTM_BATCH_MAJOR) != 0 ? Layout::batch_major : Layout::time_major,
          (flags & QLSTM_REVERSED) != 0};
}

template <typename T, typename Void>
std::span<T> values_of(Void* data, std::size_t bytes, const char* operand) {
  if (bytes % sizeof(T) != 0 || reinterpret_cast<std::uintptr_t>(data) % alignof(T) != 0)
    throw InvalidArgument(operand, "whole floats, at an address that suits them",
                          std::to_string(bytes) + " bytes");
  return array(static_cast<T*>(data), bytes / sizeof(T), operand);
}

template <typename Ask>
std::size_t size_of(const qlstm_cell* cell, Ask ask) {
  std::size_t size = 0;
  if (cell != nullptr) guarded([&] { size = std::visit(ask, cell->cell); });
  return size;
}

}  // namespace
}  // namespace qlstm::c

qlstm_status qlstm_cell_create(const qlstm_context* context, qlstm_cell_kind kind,
                               const qlstm_tensor* operands, size_t count, qlstm_cell** cell) {
  return c::create(cell, "cell", [&]() -> decltype(qlstm_cell::cell) {
    std::underlying_type_t<qlstm_cell_kind> number = 0;
    std::memcpy(&number, &kind, sizeof number);
    if (number > QLSTM_INTEGER_LSTM)
      throw qlstm::InvalidArgument("kind", "a qlstm_cell_kind", std::to_string(number));
    const qlstm::CompileContext& device = c::at(context, "context").context;
    qlstm::exec::NamedTensors named;
    for (const auto& [name, view] : c::inputs_of(operands, count, "operands"))
      named[name] = qlstm::graph::copy_of(view);
    if (kind != QLSTM_INTEGER_LSTM)
      return qlstm::RecurrentCell(
          device, qlstm::detail::recurrent_params(static_cast<qlstm::CellKind>(kind), named));
    const std::vector<qlstm::QLstmParams> each = qlstm::detail::integer_params(named);
    return each.size() == 1 ? qlstm::QLstmCell(device, each[0])
                            : qlstm::QLstmCell(device, each[0], each[1]);
  });
}

size_t qlstm_cell_inputs(const qlstm_cell* cell) {
  return c::size_of(cell, [](const auto& own) { return own.inputs(); });
}

size_t qlstm_cell_outputs(const qlstm_cell* cell) {
  return c::size_of(cell, [](const auto& own) { return own.outputs(); });
}

void qlstm_cell_free(qlstm_cell* cell) { delete cell; }

qlstm_status qlstm_state_create(const qlstm_cell* cell, size_t batch, size_t max_steps,
                                qlstm_state** state) {
  return c::create(state, "state", [&] {
    return std::visit(
        [&](const auto& own) {
          return own.make_state({batch, max_steps});
        },
        c::at(cell, "cell").cell);
  });
}

qlstm_status qlstm_state_reset(qlstm_state* state, const size_t* rows, size_t count) {
  return c::guarded([&] {
    qlstm::QLstmState& own = c::at(state, "state").state;
    rows != nullptr ? own.reset({rows, count}) : own.reset();
  });
}

qlstm_status qlstm_state_save(const qlstm_state* state, qlstm_tensors** saved) {
  return c::create(saved, "saved", [&] {
    return c::list_of(qlstm::ModelState{c::at(state, "state").state.download()});
  });
}

qlstm_status qlstm_state_restore(qlstm_state* state, const qlstm_tensor* saved, size_t count) {
  return c::guarded([&] {
    if (count != 2) throw qlstm::InvalidArgument("saved", "2 tensors", std::to_string(count));
    c::at(state, "state").state.upload(c::state_of(saved, count)[0]);
  });
}

void qlstm_state_free(qlstm_state* state) { delete state; }

qlstm_status qlstm_cell_run(const qlstm_cell* cell, qlstm_state* state, const void* input,
                            size_t input_bytes, void* output, size_t output_bytes, unsigned flags,
                            const int32_t* lengths) {
  return c::guarded([&] {
    qlstm::QLstmState& own = c::at(state, "state").state;
    std::visit(
        [&]<typename Cell>(const Cell& typed) {
          using Value =
              std::conditional_t<std::is_same_v<Cell, qlstm::QLstmCell>, std::int8_t, float>;
          typed.run(own, c::values_of<const Value>(input, input_bytes, "input"),
                    c::values_of<Value>(output, output_bytes, "output"), c::sequence_of(flags),
                    {lengths, lengths != nullptr ? own.batch() : 0});
        },
        c::at(cell, "cell").cell);
  });
}

qlstm_status qlstm_cell_submit(const qlstm_cell* cell, qlstm_state* state, qlstm_buffer input,
                               qlstm_buffer output, size_t steps, unsigned flags,
                               qlstm_buffer lengths) {
  return c::guarded([&] {
    const qlstm::SequenceBuffers call{c::buffer_of(input), c::buffer_of(output), steps,
                                      c::sequence_of(flags), c::buffer_of(lengths)};
    std::visit([&](const auto& own) { own.submit(c::at(state, "state").state, call); },
               c::at(cell, "cell").cell);
  });
}
