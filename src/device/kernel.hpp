#pragma once

#include <array>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "qlstm/context.hpp"

namespace qlstm::detail {

constexpr std::size_t ceil_div(std::size_t n, std::size_t step) { return (n + step - 1) / step; }
constexpr std::size_t round_up(std::size_t n, std::size_t step) { return ceil_div(n, step) * step; }
constexpr std::size_t pad16(std::size_t n) { return round_up(n, 16); }

/// A size that validation has shown to fit a kernel's int.
constexpr int to_int(std::size_t n) { return static_cast<int>(n); }

/// One build option. Only numbers can be given, so no user's text reaches a kernel's source.
struct Define {
  template <typename Number>
  Define(const char* macro, Number number) : name(macro), value(static_cast<long long>(number)) {}
  const char* name;
  long long value;
};
using Defines = std::vector<Define>;

/// A file of kernels/, embedded at build time.
std::string_view embedded_file(std::string_view name);

/// The file with its #include lines expanded, each at most once.
std::string program_source(std::string_view file);

/// A kernel of an embedded file, built for the context's path. GROUP is defined as its work-group
/// size. Launching sets its arguments, so it serves one thread at a time.
class Kernel {
 public:
  Kernel(const CompileContext& context, std::string_view file, const char* name, std::size_t group,
         const Defines& defines = {}, std::size_t nvidia_register_limit = 0);

  /// A kernel that is the same on every path, with one value in each of its independent work-items.
  static Kernel flat(const CompileContext& context, std::string_view file, const char* name,
                     const Defines& defines = {});

  /// A BufferView fills two parameters, base and offset; a tuple fills those of its members.
  template <typename... Arguments>
  void launch(std::size_t groups, const Arguments&... arguments) const {
    cl_uint index = 0;
    (set(index, arguments), ...);
    context_.launch(handle_.get(), std::array{groups * group_}, std::array{group_});
  }

  /// Launches at least `items` work-items.
  template <typename... Arguments>
  void launch_over(std::size_t items, const Arguments&... arguments) const {
    launch(cover(items), arguments...);
  }

  /// Enough groups for `items` work-items.
  std::size_t cover(std::size_t items) const { return ceil_div(items, group_); }

 private:
  Kernel(const std::string& options, const CompileContext& context, std::string_view file,
         const char* name, std::size_t group);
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

  CompileContext context_;
  Handle<cl_kernel, clRetainKernel, clReleaseKernel> handle_;
  std::size_t group_;
};

}  // namespace qlstm::detail
