#pragma once

// These headers need only what every OpenCL version has. Unless the program has chosen a version,
// all of the API stays available to it, and to the C++ bindings if it includes those afterwards.
#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 300
#ifndef CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#endif
#endif
#include <CL/cl.h>

#include <cstddef>
#include <span>
#include <utility>

#include "qlstm/export.hpp"

namespace qlstm {

/// One reference to an OpenCL object, or none. Copies share the object.
template <typename T, cl_int (*Retain)(T), cl_int (*Release)(T)>
class Handle {
 public:
  Handle() = default;
  /// Takes over the caller's reference.
  explicit Handle(T object) : object_(object) {}
  Handle(const Handle& other) : object_(other.object_) {
    if (object_) Retain(object_);
  }
  Handle(Handle&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
  Handle& operator=(Handle other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Handle() {
    if (object_) Release(object_);
  }

  /// Adds a reference; the caller keeps its own.
  static Handle share(T object) {
    if (object) Retain(object);
    return Handle(object);
  }

  T get() const { return object_; }
  /// For the OpenCL calls that take a list.
  const T* address() const { return &object_; }
  explicit operator bool() const { return object_ != nullptr; }

 private:
  T object_ = nullptr;
};

// As clRetainMemObject and its like, but they need no OpenCL library to link. They also take the
// built-in device's buffers and events, which mean nothing to a driver.
QLSTM_API cl_int retain_handle(cl_mem memory);
QLSTM_API cl_int release_handle(cl_mem memory);
QLSTM_API cl_int retain_handle(cl_program program);
QLSTM_API cl_int release_handle(cl_program program);
QLSTM_API cl_int retain_handle(cl_event event);
QLSTM_API cl_int release_handle(cl_event event);

using Buffer = Handle<cl_mem, retain_handle, release_handle>;
using Program = Handle<cl_program, retain_handle, release_handle>;

/// The completion of queued work.
class QLSTM_API Event : public Handle<cl_event, retain_handle, release_handle> {
 public:
  using Handle::Handle;
  /// Blocks until the work is done; throws DeviceError if it failed.
  void wait() const;
};

/// Events that must complete before queued work starts.
using WaitList = std::span<const cl_event>;

/// A place in a buffer that the caller owns. The offset is in bytes.
struct BufferView {
  cl_mem memory = nullptr;
  std::size_t offset = 0;
};

}  // namespace qlstm
