#pragma once

// The kernels that kernels/builtin/compile.py has compiled.

#include "device/kernel_spec.hpp"

namespace qlstm::detail::builtin {

/// Runs the groups from `first` to `end` of a grid, counted row by row. `words` are those of its
/// Arguments, with addresses in place of buffers.
using KernelEntry = void(const std::uint64_t* words, std::size_t first, std::size_t end,
                         std::size_t across, std::size_t layers);

struct CompiledKernel {
  Path path;
  const char* name;
  const char* program_key;
  KernelEntry* entry;
};

std::span<const CompiledKernel> compiled_kernels();

/// For a context on that path. Null if the table lacks it.
inline KernelEntry* find_kernel(const KernelSpec& spec, Path path) {
  if (spec.needs != KernelSpec::products || !spec.form.int8_products)
    path = path_traits(path).builtin_base;
  const std::string key = spec.program_key();
  for (const CompiledKernel& own : compiled_kernels()) {
    if (own.path == path && own.program_key == key && std::string_view(own.name) == spec.name)
      return own.entry;
  }
  return nullptr;
}

#ifdef __aarch64__
inline constexpr std::size_t usual_register_bytes = 16;
#else
inline constexpr std::size_t usual_register_bytes = 32;
#endif

/// What the planner knows of the device.
inline Target target_for(Path path, std::size_t threads) {
  return {.path = path,
          .kind = DeviceKind::cpu,
          .compute_units = threads,
          .max_group_size = 64,
          .local_bytes = 32 * KiB,
          .register_bytes =
              path_traits(path).builtin_base == Path::cpu_avx512 ? 64 : usual_register_bytes,
          .builtin = true};
}

}  // namespace qlstm::detail::builtin
