#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "device/target.hpp"

namespace qlstm::detail {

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
  /// Source that follows the files. It is made of numbers and the library's own words.
  std::shared_ptr<const std::string> generated{};

  /// The path to compile it for, in a context of that one.
  Path compiled_for(Path path) const;
  /// The form's header, the instruction set and the files, with their #include lines expanded, each
  /// at most once. That ignores #if, so what a condition leaves out must not be needed later.
  std::string source(Path path) const;
  /// The macros, as build options.
  std::string macros(Path path) const;
  /// The form, the files and the sorted macros: all that tells two programs of one path apart.
  std::string program_key() const;
};

/// A kernel that is the same on every path, with one value in each of its independent work-items.
KernelSpec flat_kernel(const Target& target, std::string_view file, const char* name,
                       const Defines& defines = {});

/// For a kernel that multiplies through kernels/gemm/strip.cl or the like.
KernelSpec with_strip(KernelSpec spec, StripShape shape);

}  // namespace qlstm::detail
