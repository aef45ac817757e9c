#pragma once

// What the functions of qlstm.h have in common: errors, pointers and tensors.

#include "base/checker.hpp"
#include "exec/session_state.hpp"
#include "qlstm/qlstm.h"
#include "qlstm/session.hpp"

struct qlstm_context {
  qlstm::CompileContext context;
};

struct qlstm_tensors {
  /// Ports have no data.
  explicit qlstm_tensors(const std::vector<qlstm::exec::Port>& ports);
  explicit qlstm_tensors(std::vector<std::pair<std::string, qlstm::Tensor>> tensors);
  explicit qlstm_tensors(std::vector<qlstm::graph::Result> results);

  std::vector<qlstm::graph::Result> owned;
  std::vector<qlstm_tensor> items;
};

namespace qlstm::c {

/// Keeps the message of the exception that is being handled, and returns its status.
qlstm_status fail() noexcept;

template <typename Work>
qlstm_status guarded(Work work) noexcept {
  try {
    work();
    return QLSTM_OK;
  } catch (...) {
    return fail();
  }
}

template <typename T>
T& at(T* pointer, const char* operand) {
  if (pointer == nullptr) throw InvalidArgument(operand, "a pointer", "NULL");
  return *pointer;
}

template <typename T>
std::span<T> array(T* pointer, std::size_t count, const char* operand) {
  return {count > 0 ? &at(pointer, operand) : pointer, count};
}

inline std::string string(const char* text, const char* operand) { return &at(text, operand); }

/// Stores a new handle, made of what `make` returns, once it is known that there is a place for it.
template <typename Handle, typename Make>
qlstm_status create(Handle** result, const char* operand, Make make) {
  return guarded([&] {
    Handle*& place = at(result, operand);
    place = new Handle{make()};
  });
}

exec::Inputs inputs_of(const qlstm_tensor* tensors, std::size_t count, const char* operand);
/// Pairs of an output state and a cell state.
ModelState state_of(const qlstm_tensor* tensors, std::size_t count);
qlstm_tensors list_of(ModelState state);

inline BufferView buffer_of(qlstm_buffer buffer) {
  return {static_cast<cl_mem>(buffer.memory), buffer.offset};
}

}  // namespace qlstm::c
