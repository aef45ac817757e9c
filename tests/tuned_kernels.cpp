// Writes the kernels that the planner would build for each of a few devices into the folder that is
// its argument, for tuned_kernels_test.py. Needs no device.

#include <fstream>
#include <iostream>
#include <regex>

#include "device/dot_probe.hpp"
#include "device/opencl/probe.hpp"
#include "harness/targets.hpp"
#include "ops/chain_kernel.hpp"
#include "ops/layer_norm.hpp"
#include "recurrent/schedules/teams.hpp"
#include "recurrent/stack/layout.hpp"

namespace {

using namespace qlstm;
using namespace qlstm::detail;

void write_kernel(const std::filesystem::path& stem, const KernelSpec& spec,
                  Path path = Path::nvidia) {
  create_directories(stem.parent_path());
  std::ofstream(stem.string() + ".cl")
      << std::regex_replace(spec.macros(path), std::regex(" -D(\\w+)=(\\w+)"), "#define $1 $2\n")
      << spec.source(path);
}

KernelSpec with_stage(TileOffer offer, const OutputStage& stage) {
  return stage.plug_into(std::move(offer.kernel), Path::nvidia);
}

void write_schedule(const std::filesystem::path& stem, Schedule schedule,
                    const RecurrentProblem& problem, const Target& target) {
  const ScheduleOffer offer = schedule_offers(problem, target)[static_cast<std::size_t>(schedule)];
  if (!offer.refusal.empty()) throw Error(stem.string() + ": " + offer.refusal);
  write_kernel(stem, offer.kernel);
  for (const KernelSpec& other : offer.companions) {
    if (other.files != offer.kernel.files && other.name != std::string("rescue"))
      write_kernel(stem.string() + "_companion", other);
  }
}

void write_hopper(const std::filesystem::path& folder) {
  write_kernel(folder / "warpgroup_probe", warpgroup_probe_kernel());
  write_kernel(folder / "warpgroup_gemm",
               with_stage(tile_offers({4096, 4096, 4096},
                                      test::h100)[static_cast<std::size_t>(GemmTile::wide)],
                          {2}));
  CellShape cell{200, 250, 250, 4};
  write_schedule(folder / "streamed", Schedule::streamed, {cell, 1024}, test::h100);
  cell.form = dynamic_form;
  write_schedule(folder / "dynamic_streamed", Schedule::streamed, {cell, 1024}, test::h100);
}

void write_x86(const std::filesystem::path& folder, Path path) {
  Target target = test::server_cpu;
  target.path = path;
  write_kernel(folder / "probe", dot_probe_kernel(target.traits()), path);
  KernelSpec gemm =
      tile_offers({1000, 1000, 640}, target)[static_cast<std::size_t>(GemmTile::strip)].kernel;
  write_kernel(folder / "gemm", OutputStage{1}.plug_into(gemm, path), path);
  CellShape cell{128, 128, 128, 4};
  write_kernel(folder / "rows",
               portable_kernel(cell, target, "recurrent/rows.cl", "recurrent_rows"), path);
  for (const Form& form : {integer_form, dynamic_form}) {
    cell.form = form;
    write_kernel(
        folder / (form.integer_results ? "integer_cooperative" : "cooperative"),
        schedule_offers({cell}, target)[static_cast<std::size_t>(Schedule::cooperative)].kernel,
        path);
  }
}

/// A sum that warps share, on all groups, and a copy on one.
void write_chain(const std::filesystem::path& stem, const Target& target) {
  const StridedView rows = StridedView::dense(0, DataType::F32, {500, 100});
  const StridedView sums = StridedView::dense(1, DataType::F32, {500});
  const auto level = [&](const Task& task) {
    return TaskLevel{pack_task(task, target, [](std::size_t block) { return TaskAddress{block}; })};
  };
  const Task sum{.kind = FOLD_TASK,
                 .output = sums,
                 .operands = {rows},
                 .fold = code_of(Function::add),
                 .parts = 32};
  const std::array stages{ChainStage{true, 4, {level(sum)}},
                          ChainStage{false, 4, {level({MAP_TASK, sums, {sums}})}}};
  write_kernel(stem, compiled_chain_spec(target, stages, buffers_for(0)));
}

void write_wavefronts(const std::filesystem::path& folder, const Target& target) {
  const auto write = [&](const char* name, const StackProblem& problem, StackMode mode) {
    write_kernel(folder / name,
                 stack_kernel(problem, stack_layouts(problem, target).at(0), target, mode));
  };
  CellShape lstm{100, 100, 100, 4, true}, gru{300, 60, 60, 3};
  lstm.form = float_form;
  gru.form = dynamic_form, gru.gru = true, gru.directions = 2;
  write("wavefront", {{lstm, lstm}}, StackMode::sequence);
  write("dynamic_wavefront", {.layers = {gru}, .batch = 20}, StackMode::sequence);
  write("mirroring_wavefront", {.layers = {lstm}, .steps = 1}, StackMode::sequence);
  write("staying_wavefront",
        {.layers = {lstm, lstm}, .is_half = true, .steps = 1, .head_outputs = 3, .may_stay = true},
        StackMode::stays);
}

/// For a card with 48 KiB of local memory.
void write_nvidia(const std::filesystem::path& folder) {
  const Target target = test::small_rtx;
  write_kernel(folder / "probe", probe_kernel(48 * KiB));
  write_kernel(folder / "tasks", task_kernel_spec(target));
  write_chain(folder / "chain", target);
  write_kernel(folder / "interpreted_chain", interpreted_chain_spec(target, {true, true}));
  write_wavefronts(folder, target);
  write_kernel(folder / "layer_norm", layer_norm_in_registers(target, 4096).value());
  for (TileOffer& offer : tile_offers({1000, 1000, 640}, target)) {
    write_kernel(folder / ("gemm_" + to_string(offer.id)), with_stage(offer, {2}));
  }
  write_kernel(folder / "gemm_windows",
               with_stage(tile_offers({1000, 64, 640, integer_form, 1, true}, target)[3],
                          {.element_bytes = 1, .range = {-128, 127}}));
  write_kernel(folder / "quantize_rows", row_quantizer(target, 2000, true).kernel);

  for (const auto& [name, form] : {std::pair{"dynamic_gemm", dynamic_form},
                                   {"float_gemm", float_form},
                                   {"half_gemm", half_form}}) {
    write_kernel(folder / name, with_stage(tile_offers({1, 1, 640, form}, target)[2],
                                           {.form = form, .directions = 2}));
  }

  // Between them these use every schedule, every feature and both forms of the table.
  using enum Schedule;
  const CellShape small{128, 128, 128, 4};
  const CellShape every_feature{100, 300, 150, 3, true, true, true};
  const auto as = [](Form form, CellShape cell) {
    cell.form = form;
    cell.directions = 2;
    cell.zero_points = form.quantizes_rows;
    return cell;
  };
  const std::vector<std::tuple<const char*, Schedule, RecurrentProblem>> cases{
      {"rows", rows, {every_feature}},
      {"steps", steps, {every_feature}},
      {"frames", frames, {small}},
      {"dynamic_frames", frames, {as(dynamic_form, every_feature)}},
      {"resident", resident, {{160, 160, 160, 4, true}}},
      {"fused", fused, {small, 1024}},
      {"dynamic_fused", fused, {as(dynamic_form, small), 64}},
      {"cooperative_overflow", cooperative, {{64, 1200, 1200, 4}}},
      {"cooperative", cooperative, {{512, 512, 512, 4}, 64}},
      {"cooperative_features", cooperative, {every_feature, 16}},
      {"dynamic_rows", rows, {as(dynamic_form, every_feature)}},
      {"dynamic_resident", resident, {as(dynamic_form, small)}},
      {"dynamic_cooperative", cooperative, {as(dynamic_form, every_feature), 16}},
      {"float_cooperative", cooperative, {as(float_form, every_feature), 16}},
      {"batched", batched, {{384, 384, 384, 4}, 1024}},
      {"batched_features", batched, {every_feature, 256}}};
  for (const auto& [name, schedule, problem] : cases)
    write_schedule(folder / name, schedule, problem, target);
  write_kernel(folder / "rescue", rescue_kernel(every_feature, target, true));
}

}  // namespace

int main(int argc, char** argv) try {
  const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
  write_nvidia(folder / "nvidia");
  write_hopper(folder / "hopper");
  for (const Path path : {Path::cpu_amx, Path::cpu_vnni, Path::cpu_avx_vnni, Path::cpu_avx512})
    write_x86(folder / to_string(path), path);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
