#include "device/target.hpp"

#include <array>

#include "device/context_impl.hpp"

namespace qlstm::detail {

std::span<const PathTraits> all_path_traits() {
  // A CPU tile's sums and weights fill most of the vector registers.
  static constexpr std::array<PathTraits, 11> traits{
      {{"portable", nullptr, 1, 16, {4, 2}, 0},
       {"integer_dot", "INTEGER_DOT", 1, 16, {4, 2}, 0},
       {"cpu_generic", nullptr, 16, 4, {4, 1}, 0},
       {"cpu_avx2", "X86_AVX2", 16, 4, {1, 4}, 0, true},
       {"cpu_vnni", "X86_VNNI", 16, 4, {4, 4}, 128, true},
       {"nvidia", "NVIDIA", 1, 16, {4, 2}, 0},
       {"cpu_avx_vnni", "X86_AVX_VNNI", 16, 4, {2, 2}, 128, true},
       {"cpu_avx512", "X86_AVX512", 16, 4, {4, 4}, 0, true},
       {"arm_dot", "ARM_DOT", 1, 16, {4, 2}, 0},
       {"qcom_dot", "QCOM_DOT", 1, 16, {4, 2}, 128},
       {"cpu_amx", "X86_AMX", 16, 4, {4, 4}, 128, true}}};
  return traits;
}

const PathTraits& path_traits(Path path) {
  const auto index = static_cast<std::size_t>(path);
  if (index >= all_path_traits().size())
    throw InvalidArgument("path", "a value of Path", "number " + std::to_string(index));
  return all_path_traits()[index];
}

const Target& target_of(const CompileContext& context) { return ContextImpl::of(context).target; }

std::string lack_of_local_memory(const Target& target, std::size_t bytes) {
  if (bytes <= target.local_bytes) return {};
  return "it needs " + std::to_string(bytes) + " bytes of local memory, and has " +
         std::to_string(target.local_bytes);
}

}  // namespace qlstm::detail
