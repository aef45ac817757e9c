#pragma once

// The built-in device's buffers and events travel in OpenCL's handle types, which the public
// interface has. Their lowest bit is set, which that of a driver's pointer never is.

#include <atomic>
#include <cstdint>
#include <memory>

#include "qlstm/opencl.hpp"

namespace qlstm::detail::builtin {

// NOLINTBEGIN(performance-no-int-to-ptr)

/// The device's only event.
inline cl_event complete_event() { return reinterpret_cast<cl_event>(1); }

class Memory {
 public:
  /// `owner` is null for the caller's bytes.
  static Buffer make(std::span<std::byte> bytes, std::shared_ptr<void> owner) {
    return Buffer(reinterpret_cast<cl_mem>(
        reinterpret_cast<std::uintptr_t>(new Memory(bytes, std::move(owner))) | 1));
  }

  /// Null for a null handle, and for a driver's.
  static Memory* behind(cl_mem handle) {
    const auto bits = reinterpret_cast<std::uintptr_t>(handle);
    return (bits & 1) != 0 ? reinterpret_cast<Memory*>(bits - 1) : nullptr;
  }

  std::span<std::byte> bytes() const { return bytes_; }
  void retain() { ++references_; }
  void release() {
    if (--references_ == 0) delete this;
  }

 private:
  Memory(std::span<std::byte> bytes, std::shared_ptr<void> owner)
      : bytes_(bytes), owner_(std::move(owner)) {}

  std::span<std::byte> bytes_;
  std::shared_ptr<void> owner_;
  std::atomic<std::size_t> references_ = 1;
};

// NOLINTEND(performance-no-int-to-ptr)

}  // namespace qlstm::detail::builtin
