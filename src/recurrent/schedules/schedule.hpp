#pragma once

// What a Schedule is to the host. Each is one file of this folder, which defines offer_NAME(), and
// one word of the list in meson.build.

#include <functional>

#include "qlstm/qlstm_cell.hpp"
#include "recurrent/recurrence.hpp"

namespace qlstm::detail {

struct RecurrentProblem {
  CellShape cell;
  std::size_t batch = 1;
  bool single_step = false;  ///< Every call has one step.
  CooperativeOptions forced{};

  /// The same words for problems that the same variant would suit.
  std::string describe() const;
};

/// Who forms the input product.
enum class InputUse {
  terms,        ///< A GEMM ahead of the schedule.
  single_step,  ///< The schedule in a chunk of one step, and otherwise a GEMM.
  itself,
  itself_or_rescue,  ///< The same, but a rescue needs room for the terms of a step.
};

struct ScheduleOffer {
  std::string refusal{};
  Cost cost{};          ///< The cycles are those of a step, for the whole batch.
  KernelSpec kernel{};  ///< The one with the time loop.
  std::function<std::unique_ptr<Recurrence>(const RecurrentWorkspace&)> build{};
  InputUse input = InputUse::terms;
  std::size_t most_steps = 256;  ///< The steps of one launch.
  std::optional<GemmTile>
      tile{};  ///< The tile of the input GEMM, if the schedule needs a certain one.
  std::vector<KernelSpec> companions{};  ///< The others of its own that it launches.
  std::string layout{};                  ///< In words, if the schedule has several.
  std::vector<ProductShape> products{};  ///< The GEMMs that it launches for each step.
  Schedule id{};

  std::string name() const;
};

/// The offer of every schedule, in the order of the enumeration.
std::vector<ScheduleOffer> schedule_offers(const RecurrentProblem& problem, const Target& target);
/// Those that fit and are worth timing: each schedule, and the next best layouts. Cheapest first.
std::vector<ScheduleOffer> schedule_variants(const RecurrentProblem& problem, const Target& target);
/// All that an offer launches in a call of this many steps, with the input product's kernels.
std::vector<KernelSpec> schedule_kernels(const ScheduleOffer& offer,
                                         const RecurrentProblem& problem, std::size_t steps,
                                         const Target& target, const Tuning& tuning);
/// Those that fit.
std::vector<Schedule> possible_schedules(const CellShape& cell, const Target& target);
std::span<const char* const> schedule_names();

inline constexpr const char* integer_only = "it takes only the integer LSTM";
inline constexpr const char* int8_only = "it takes only 8-bit weights";

/// A Recurrence that is one launch of a kernel. `launch` gets the kernel, the workspace and the
/// chunk.
template <typename Launch>
auto one_launch(const KernelSpec& spec, Launch launch) {
  struct Single final : Recurrence {
    Single(Kernel built, Launch how) : kernel(std::move(built)), launch(std::move(how)) {}
    void advance(RecurrentWorkspace& workspace, const Chunk& chunk) override {
      launch(kernel, workspace, chunk);
    }
    Kernel kernel;
    Launch launch;
  };
  return [=](const RecurrentWorkspace& workspace) {
    return std::make_unique<Single>(Kernel(workspace.cell.context, spec), launch);
  };
}

/// The group of a kernel that is built on recurrent/update.cl, one with recurrent/time_loop.cl, and
/// the local memory that they need.
inline std::size_t portable_group(const Target& target) {
  return target.nvidia() ? 512 : target.plain_group();
}
KernelSpec portable_kernel(const CellShape& cell, const Target& target, const char* file,
                           const char* name);
std::size_t portable_local_bytes(const CellShape& cell, std::size_t group);

/// The fastest form of the activation table that fits beside `other_bytes` of local memory.
struct TableChoice {
  TableChoice(const CellShape& cell, const Target& target, std::size_t other_bytes);
  int form = GLOBAL_TABLE;
  std::size_t local_bytes;  ///< In all.
  /// What the form costs, as a factor on the cycles of the gate arithmetic.
  double slowdown = 1;
};

}  // namespace qlstm::detail
