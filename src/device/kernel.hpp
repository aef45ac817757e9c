#pragma once

#include <array>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "device/target.hpp"

namespace qlstm::detail {

using KernelHandle = Handle<cl_kernel, clRetainKernel, clReleaseKernel>;

/// One build option. Only numbers can be given, so no user's text reaches a kernel's source.
struct Define {
  template <typename Number>
  Define(const char* macro, Number number) : name(macro), value(static_cast<long long>(number)) {}
  const char* name;
  long long value;
};
using Defines = std::vector<Define>;

inline Defines operator+(Defines first, const Defines& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// A file of kernels/, embedded at build time.
std::string_view embedded_file(std::string_view name);

/// How to build a kernel. GROUP is defined as its work-group size.
struct KernelSpec {
  std::vector<std::string_view> files;
  const char* name = nullptr;
  std::size_t group = 1;
  Defines defines{};
  std::size_t nvidia_registers = 0;  ///< A limit that lets several groups share a compute unit.
  /// It works with any size of group, and gets a smaller one if the device asks for that.
  bool any_group = false;
  Form form = integer_form;
  /// How much of a path it needs. Paths that differ only beyond that share its program.
  enum Needs { plain_opencl, vectors, products } needs = vectors;

  /// The path to compile it for, in a context of that one.
  Path compiled_for(Path path) const;
  /// The form's header, the instruction set and the files, with their #include lines expanded, each
  /// at most once. That ignores #if, so what a condition leaves out must not be needed later.
  std::string source(Path path) const;
  /// The macros, as build options.
  std::string macros(Path path) const;
};

/// A kernel that is the same on every path, with one value in each of its independent work-items.
KernelSpec flat_kernel(const Target& target, std::string_view file, const char* name,
                       const Defines& defines = {});

/// For a kernel that multiplies through kernels/gemm/strip.cl or the like.
KernelSpec with_strip(KernelSpec spec, StripShape shape);

/// Work-groups in two dimensions. A group's size in the second is 1.
struct Grid {
  Grid(std::size_t groups, std::size_t depth = 1) : across(groups), layers(depth) {}
  std::size_t across;
  std::size_t layers;
};

/// A struct that a kernel takes by value. If it is empty, the kernel lacks that parameter.
struct RawArgument {
  std::span<const std::byte> bytes;
};

/// A kernel of embedded files. Launching sets its arguments, so it serves one thread at a time.
class Kernel {
 public:
  /// For the context's path. Throws DeviceError if the device cannot run it in groups of that size.
  Kernel(const CompileContext& context, const KernelSpec& spec);

  /// A BufferView fills two parameters, base and offset; a tuple fills those of its members.
  template <typename... Arguments>
  void launch(Grid grid, const Arguments&... arguments) const {
    cl_uint index = 0;
    (set(index, arguments), ...);
    const std::size_t rank = grid.layers > 1 ? 2 : 1;
    const std::array global{grid.across * group_, grid.layers};
    const std::array local{group_, std::size_t{1}};
    context_.launch(handle_.get(), std::span(global).first(rank), std::span(local).first(rank));
  }

  /// Launches at least `items` work-items.
  template <typename... Arguments>
  void launch_over(std::size_t items, const Arguments&... arguments) const {
    launch(cover(items), arguments...);
  }

  /// Enough groups for `items` work-items.
  std::size_t cover(std::size_t items) const { return ceil_div(items, group_); }

 private:
  void set_bytes(cl_uint& index, std::size_t size, const void* value) const;

  template <typename T>
  void set(cl_uint& index, const T& value) const {
    // A size_t would not match a kernel's int.
    static_assert(std::is_trivial_v<T> && !std::is_same_v<T, std::size_t> && sizeof(T) >= 4);
    set_bytes(index, sizeof value, &value);
  }
  template <typename... Members>
  void set(cl_uint& index, const std::tuple<Members...>& values) const {
    std::apply([&](const auto&... members) { (set(index, members), ...); }, values);
  }
  void set(cl_uint& index, cl_mem memory) const { set_bytes(index, sizeof(cl_mem), &memory); }
  void set(cl_uint& index, const Buffer& buffer) const { set(index, buffer.get()); }
  void set(cl_uint& index, const BufferView& view) const {
    const cl_ulong offset = view.offset;
    set(index, view.memory);
    set_bytes(index, sizeof offset, &offset);
  }
  void set(cl_uint& index, RawArgument raw) const {
    if (!raw.bytes.empty()) set_bytes(index, raw.bytes.size(), raw.bytes.data());
  }

  CompileContext context_;
  KernelHandle handle_;
  std::size_t group_;
};

/// The table of kernels/common/activation.cl, which all of a context's operators share.
Buffer activation_table(const CompileContext& context);

}  // namespace qlstm::detail
