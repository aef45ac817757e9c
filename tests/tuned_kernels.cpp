// Writes the kernels that the planner would build for each of a few devices into the folder that is
// its argument, for tuned_kernels_test.py. Needs no device.

#include <fstream>
#include <iostream>
#include <regex>

#include "device/probe.hpp"
#include "harness/targets.hpp"
#include "ops/layer_norm.hpp"
#include "ops/task_kernel.hpp"
#include "recurrent/schedules/schedule.hpp"

namespace {

using namespace qlstm;
using namespace qlstm::detail;

void write_kernel(const std::filesystem::path& stem, const KernelSpec& spec,
                  Path path = Path::nvidia) {
  create_directories(stem.parent_path());
  std::ofstream(stem.string() + ".cl")
      << std::regex_replace(spec.macros(path), std::regex(" -D(\\w+)=(\\w+)"), "#define $1 $2\n")
      << program_source(spec.files);
}

void write_vnni(const std::filesystem::path& folder, Path path) {
  Target target = test::server_cpu;
  target.path = path;
  write_kernel(folder / "probe", {{"cpu/probe.cl"}, "probe", 1}, path);
  KernelSpec gemm =
      tile_offers({1000, 1000, 640}, target)[static_cast<std::size_t>(GemmTile::strip)].kernel;
  gemm.defines = gemm.defines + OutputStage{1}.options();
  write_kernel(folder / "gemm", gemm, path);
  CellShape cell{128, 128, 128, 4};
  write_kernel(folder / "rows",
               portable_kernel(cell, target, "recurrent/rows.cl", "recurrent_rows"), path);
  cell.form = DYNAMIC_FORM;
  write_kernel(
      folder / "cooperative",
      schedule_offers({cell}, target)[static_cast<std::size_t>(Schedule::cooperative)].kernel,
      path);
}

/// For a card with 48 KiB of local memory.
void write_nvidia(const std::filesystem::path& folder) {
  const Target target = test::small_rtx;
  write_kernel(folder / "probe", probe_kernel(48 * KiB));
  write_kernel(folder / "tasks", task_kernel_spec(target));
  write_kernel(folder / "layer_norm", layer_norm_in_registers(target, 4096).value());
  for (TileOffer& offer : tile_offers({1000, 1000, 640}, target)) {
    offer.kernel.defines = offer.kernel.defines + OutputStage{2}.options();
    write_kernel(folder / ("gemm_" + to_string(offer.id)), offer.kernel);
  }

  for (const int form : {DYNAMIC_FORM, FLOAT_FORM}) {
    KernelSpec small = tile_offers({1, 1, 640, form}, target)[2].kernel;
    small.defines = small.defines + OutputStage{.form = form, .directions = 2}.options();
    write_kernel(folder / ("gemm_of_form_" + std::to_string(form)), small);
  }

  // Between them these use every schedule, every feature and both forms of the table.
  using enum Schedule;
  const CellShape small{128, 128, 128, 4};
  const CellShape every_feature{100, 300, 150, 3, true, true, true};
  const auto as = [](int form, CellShape cell) {
    cell.form = form;
    cell.directions = 2;
    cell.zero_points = form == DYNAMIC_FORM;
    return cell;
  };
  const std::vector<std::tuple<const char*, Schedule, RecurrentProblem>> cases{
      {"rows", rows, {every_feature}},
      {"steps", steps, {every_feature}},
      {"frames", frames, {small}},
      {"resident", resident, {{160, 160, 160, 4, true}}},
      {"fused", fused, {small, 1024}},
      {"cooperative", cooperative, {{512, 512, 512, 4}, 64}},
      {"cooperative_features", cooperative, {every_feature, 16}},
      {"dynamic_rows", rows, {as(DYNAMIC_FORM, every_feature)}},
      {"dynamic_resident", resident, {as(DYNAMIC_FORM, small)}},
      {"dynamic_cooperative", cooperative, {as(DYNAMIC_FORM, every_feature), 16}},
      {"float_cooperative", cooperative, {as(FLOAT_FORM, every_feature), 16}},
      {"batched", batched, {{384, 384, 384, 4}, 1024}},
      {"batched_features", batched, {every_feature, 256}}};
  for (const auto& [name, schedule, problem] : cases) {
    const ScheduleOffer offer =
        schedule_offers(problem, target)[static_cast<std::size_t>(schedule)];
    if (!offer.refusal.empty()) throw Error(name + (": " + offer.refusal));
    write_kernel(folder / name, offer.kernel);
  }
  write_kernel(folder / "rescue",
               portable_kernel(every_feature, target, "recurrent/rescue.cl", "rescue"));
}

}  // namespace

int main(int argc, char** argv) try {
  const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
  write_nvidia(folder / "nvidia");
  for (const Path path : {Path::cpu_vnni, Path::cpu_avx_vnni})
    write_vnni(folder / to_string(path), path);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
