#include "device/target.hpp"

#include <array>

#include "device/backend.hpp"
#include "qlstm/error.hpp"

namespace qlstm::detail {

namespace {

/// The instruction sets of x86 differ only in their int8 products.
constexpr PathTraits x86(Path base, PathTraits own) {
  own.builtin_base = base;
  own.lanes = 16;
  own.dot_depth = 4;
  own.native = own.spin_waits = true;
  own.for_floats = Path::cpu_avx2;
  own.for_vectors = Path::cpu_generic;
  return own;
}

/// Only the built-in device has them.
constexpr PathTraits arm(PathTraits own) {
  own.lanes = 16;
  own.dot_depth = 4;
  own.float_strip = StripShape{4, 1};
  own.int8_rate = 64;
  own.probed = true;
  return own;
}

}  // namespace

std::span<const PathTraits> all_path_traits() {
  // In the order of Path. A CPU tile's sums and weights fill most of the vector registers.
  static constexpr std::array traits{
      PathTraits{.name = "portable"},
      PathTraits{.name = "integer_dot", .isa = "isa/integer_dot.cl", .probed = true},
      PathTraits{.name = "cpu_generic", .lanes = 16, .dot_depth = 4, .strip = {4, 1}},
      // Floats are multiplied faster than a cache delivers them for one row.
      x86(Path::cpu_avx2, {.name = "cpu_avx2",
                           .isa = "isa/avx2.cl",
                           .strip = {1, 4},
                           .float_strip = StripShape{2, 2},
                           .readied_planes = 2}),
      x86(Path::cpu_avx512, {.name = "cpu_vnni",
                             .isa = "isa/avx512_vnni.cl",
                             .strip = {4, 4},
                             .activation_offset = 128,
                             .int8_rate = 64,
                             .probed = true}),
      PathTraits{.name = "nvidia", .isa = "isa/nvidia.cl"},
      x86(Path::cpu_avx2, {.name = "cpu_avx_vnni",
                           .isa = "isa/avx_vnni.cl",
                           .strip = {2, 2},
                           .activation_offset = 128,
                           .int8_rate = 64,
                           .probed = true}),
      x86(Path::cpu_avx512, {.name = "cpu_avx512",
                             .isa = "isa/avx512.cl",
                             .strip = {4, 4},
                             .readied_planes = 2,
                             .probed = true}),
      PathTraits{.name = "arm_dot", .isa = "isa/arm_dot.cl", .probed = true},
      PathTraits{
          .name = "qcom_dot", .isa = "isa/qcom_dot.cl", .activation_offset = 128, .probed = true},
      x86(Path::cpu_avx512, {.name = "cpu_amx",
                             .isa = "isa/amx.cl",
                             .strip = {4, 4},
                             .activation_offset = 128,
                             .int8_rate = 64,
                             .matrix = {16, 5},
                             .probed = true}),
      arm({.name = "cpu_neon_dot", .strip = {6, 1}}),
      arm({.name = "cpu_neon_i8mm", .strip = {4, 1}, .matrix = {8, 5}})};
  return traits;
}

const PathTraits& path_traits(Path path) {
  const auto index = static_cast<std::size_t>(path);
  if (index >= all_path_traits().size())
    throw InvalidArgument("path", "a value of Path", "number " + std::to_string(index));
  return all_path_traits()[index];
}

const Target& target_of(const CompileContext& context) { return backend_of(context).target; }

std::string lack_of_local_memory(const Target& target, std::size_t bytes) {
  if (bytes <= target.local_bytes) return {};
  return "it needs " + std::to_string(bytes) + " bytes of local memory, and has " +
         std::to_string(target.local_bytes);
}

}  // namespace qlstm::detail
