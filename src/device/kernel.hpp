#pragma once

#include <array>
#include <cstring>
#include <tuple>
#include <type_traits>

#include "device/backend.hpp"

namespace qlstm::detail {

/// A struct that a kernel takes by value. If it is empty, the kernel lacks that parameter.
struct RawArgument {
  std::span<const std::byte> bytes;
};

/// Buffers that fill `count` parameters.
template <std::size_t Most>
struct SomeBuffers {
  std::array<cl_mem, Most> memory;
  std::size_t count;
};

/// The arguments of a launch. It points to the large ones.
class ArgumentList {
 public:
  std::span<const Argument> all() const { return std::span(arguments_).first(count_); }

  template <typename T>
  void add(const T& value) {
    // A size_t would not match a kernel's int.
    static_assert(std::is_trivial_v<T> && !std::is_same_v<T, std::size_t> && sizeof(T) >= 4);
    add_bytes(&value, sizeof value);
  }
  template <typename... Members>
  void add(const std::tuple<Members...>& values) {
    std::apply([&](const auto&... members) { (add(members), ...); }, values);
  }
  template <std::size_t Most>
  void add(const SomeBuffers<Most>& buffers) {
    for (cl_mem memory : std::span(buffers.memory).first(buffers.count)) add(memory);
  }
  void add(cl_mem memory) { add_bytes(&memory, sizeof(cl_mem), true); }
  void add(const Buffer& buffer) { add(buffer.get()); }
  void add(const BufferView& view) {
    add(view.memory);
    add(static_cast<cl_long>(view.offset));
  }
  void add(RawArgument raw) {
    if (!raw.bytes.empty()) add_bytes(raw.bytes.data(), raw.bytes.size());
  }

 private:
  void add_bytes(const void* value, std::size_t bytes, bool is_memory = false) {
    Argument& own = arguments_.at(count_++) = {bytes, 0, is_memory};
    if (bytes > sizeof own.word) own.word = reinterpret_cast<std::uintptr_t>(value);
    if (bytes <= sizeof own.word) std::memcpy(&own.word, value, bytes);
  }

  std::array<Argument, most_arguments> arguments_;
  std::size_t count_ = 0;
};

/// A kernel of embedded files. On an OpenCL device, launching sets its arguments, so it serves one
/// thread at a time.
class Kernel {
 public:
  /// For the context's path. Throws DeviceError if the device cannot run it in groups of that size.
  Kernel(const CompileContext& context, const KernelSpec& spec);

  /// A BufferView fills two parameters, base and offset; a tuple fills those of its members.
  template <typename... Arguments>
  void launch(Grid grid, const Arguments&... arguments) const {
    ArgumentList list;
    (list.add(arguments), ...);
    launch_with(grid, list);
  }

  /// Enough groups for `items` work-items.
  std::size_t cover(std::size_t items) const { return ceil_div(items, kernel_->group()); }
  /// The same as a grid, for work-items that each read so many values.
  Grid over(std::size_t items, std::size_t values = 1) const {
    return Grid(cover(items)).taking(real(items) * real(4 + values));
  }

 private:
  void launch_with(const Grid& grid, const ArgumentList& list) const;

  CompileContext context_;
  const char* name_;
  std::shared_ptr<const DeviceKernel> kernel_;
};

/// The table of kernels/common/activation.cl, which all of a context's operators share.
Buffer activation_table(const CompileContext& context);

}  // namespace qlstm::detail
