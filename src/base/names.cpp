// The names of the public enumerations.

#include <array>

#include "base/checker.hpp"
#include "qlstm/gemm.hpp"
#include "qlstm/qlstm_cell.hpp"

namespace qlstm {
namespace {

using detail::name_in;

constexpr std::array path_names{"portable", "integer_dot", "cpu_generic",
                                "cpu_avx2", "cpu_vnni",    "nvidia"};
constexpr std::array schedule_names{"rows",  "steps",       "frames", "resident",
                                    "fused", "cooperative", "batched"};
constexpr std::array tile_names{"strip", "row", "small", "narrow", "square", "wide", "tall"};
constexpr std::array activation_names{"none",         "relu", "relu6",   "relu_n1_to_1",
                                      "bounded_relu", "tanh", "sigmoid", "leaky_relu"};

std::size_t index_in(std::span<const char* const> names, const char* operand,
                     std::string_view name) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (name == names[i]) return i;
  }
  throw InvalidArgument(operand, "one of " + detail::join(names),
                        "'" + detail::printable(name) + "'");
}

}  // namespace

std::string to_string(Path path) { return name_in(path_names, path); }
std::string to_string(Schedule schedule) { return name_in(schedule_names, schedule); }
std::string to_string(GemmTile tile) { return name_in(tile_names, tile); }
std::string to_string(Activation activation) { return name_in(activation_names, activation); }

Path parse_path(std::string_view name) {
  return static_cast<Path>(index_in(path_names, "path", name));
}

Schedule parse_schedule(std::string_view name) {
  return static_cast<Schedule>(index_in(schedule_names, "schedule", name));
}

}  // namespace qlstm
