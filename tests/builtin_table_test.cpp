// The built-in device's closed table of kernels, against all that the planner can ask for.

#include <set>

#include "conv/methods.hpp"
#include "device/builtin/table.hpp"
#include "device/dot_probe.hpp"
#include "harness/testing.hpp"
#include "ops/common.hpp"
#include "ops/task_kernel.hpp"
#include "recurrent/schedules/schedule.hpp"

namespace qlstm::test {
namespace {

using namespace detail;
using Specs = std::vector<KernelSpec>;

void append(Specs& all, const Specs& more) { all.insert(all.end(), more.begin(), more.end()); }

/// Every combination of features that validation lets through.
std::vector<CellShape> every_cell(std::size_t units) {
  std::vector<CellShape> cells;
  for (const Form& form : {integer_form, dynamic_form, float_form}) {
    for (unsigned bits = 0; bits < 256; ++bits) {
      const auto has = [&](int bit) { return (bits >> bit & 1) != 0; };
      const CellShape cell{.inputs = 24,
                           .units = units,
                           .outputs = units,
                           .gates = has(0) ? 3U : 4U,
                           .peephole = has(1),
                           .layer_norm = has(2),
                           .projection = has(3),
                           .directions = has(4) ? 2U : 1U,
                           .form = form,
                           .gru = has(5),
                           .any_curve = has(6),
                           .zero_points = has(7)};
      if (cell.gru && (cell.gates != 3 || cell.peephole || cell.layer_norm)) continue;
      if (cell.integer() && (cell.gru || cell.any_curve)) continue;
      if (!cell.zero_points || form.quantizes_rows) cells.push_back(cell);
    }
  }
  return cells;
}

Specs of_cells(const Target& target) {
  Specs all{legacy_kernel(target)};
  for (const auto& [units, batch] :
       {std::pair<std::size_t, std::size_t>{7, 1}, {2048, 3}, {96, 300}}) {
    for (const CellShape& cell : every_cell(units)) {
      for (const std::size_t steps : {1, 50}) {
        const RecurrentProblem problem{cell, batch, steps == 1};
        for (const ScheduleOffer& offer : schedule_offers(problem, target)) {
          if (offer.refusal.empty())
            append(all, schedule_kernels(offer, problem, steps, target, {}));
        }
      }
    }
  }
  return all;
}

Specs of_product(const ProductShape& shape, const Target& target) {
  Specs all;
  for (const std::size_t rows : {1, 5000}) {
    for (const TileOffer& tile : rank_tiles(shape, rows, target, {}))
      append(all, product_kernels(shape, tile, target));
  }
  return all;
}

constexpr std::array activations{Activation::none, Activation::relu6, Activation::tanh};

Specs of_dense_layers(const Target& target) {
  Specs all;
  for (const int zero_point : {0, 3}) {
    const TensorInfo weights{QASYMM8_SIGNED, {8, 8}, {1, zero_point}};
    for (const Activation activation : activations) {
      for (const TensorInfo& own : {weights, {F32, {8, 8}}})
        append(all, of_product({8, 8, real_stage(target, own, activation)}, target));
    }
    for (const DataType output : {QASYMM8_SIGNED, QSYMM16, S32}) {
      GemmParams params{.weights = {weights}, .output = {output, {}, {1}}};
      append(all, of_product({8, 8, integer_stage(params)}, target));
      if (output == QASYMM8_SIGNED) params.lookup.emplace();
      append(all, of_product({8, 8, integer_stage(params)}, target));
    }
  }
  return all;
}

Specs of_convolution(const Convolution2dParams& params, const Target& target) {
  Specs all;
  const Convolution conv(params);
  for (std::size_t route = 0; route < convolution_route_names.size(); ++route) {
    const auto offer =
        offer_convolution(static_cast<ConvolutionRoute>(route), conv, target, {64 * MiB});
    if (!offer.refusal.empty()) continue;
    append(all, offer.kernels);
    if (offer.product) append(all, of_product(*offer.product, target));
  }
  return all;
}

Specs of_convolutions(const Target& target) {
  Specs all;
  const std::array<std::tuple<DataType, DataType, int>, 4> forms{
      {{F32, F32, 0}, {F32, QSYMM8, 0}, {F32, QASYMM8_SIGNED, 3}, {QASYMM8_SIGNED, QSYMM8, 0}}};
  for (const auto& [values, weights, zero_point] : forms) {
    for (const ImageLayout layout : {ImageLayout::nhwc, ImageLayout::nchw}) {
      for (const std::size_t window : {1, 3}) {
        const bool nhwc = layout == ImageLayout::nhwc;
        Convolution2dParams params;
        params.layout = layout;
        params.input = {values, {1, 9, 9, 9}, {1}};
        params.weights.info = {weights,
                               nhwc ? Shape{9, window, window, 9} : Shape{9, 9, window, window},
                               {weights == F32 ? 0.0F : 1.0F, zero_point}};
        const std::size_t side = 10 - window;
        params.output = {values, nhwc ? Shape{1, side, side, 9} : Shape{1, 9, side, side}, {1}};
        append(all, of_convolution(params, target));
      }
    }
  }
  return all;
}

Specs of_small_operators(const Target& target) {
  return {dot_probe_kernel(target.traits()),
          task_kernel_spec(target),
          task_kernel_spec(target, {.on_codes = true}),
          kernel_of(QuantizeParams{{F32}, {}, QASYMM8_SIGNED}, target),
          kernel_of(QuantizeParams{{QASYMM8_SIGNED}, {}, F32}, target),
          kernel_of(QuantizeParams{{QASYMM8}, {}, QASYMM8_SIGNED}, target),
          kernel_of(UnaryParams{}, target),
          kernel_of(BinaryParams{}, target),
          kernel_of(MeanParams{}, target),
          kernel_of(SoftmaxParams{}, target),
          kernel_of(PoolingParams{}, target)};
}

TEST(BuiltinTable, HasAllThatThePlannerAsksForAndNothingElse) {
  std::set<Path> built;
  for (const builtin::CompiledKernel& kernel : builtin::compiled_kernels())
    built.insert(kernel.path);
  ASSERT_FALSE(built.empty());
  std::set<builtin::KernelEntry*> asked;
  std::set<std::string> missing;
  for (const Path path : built) {
    const Target target = builtin::target_for(path, 4);
    for (const auto& kind : {of_cells, of_dense_layers, of_convolutions, of_small_operators}) {
      std::set<std::string> seen;
      for (const KernelSpec& spec : kind(target)) {
        const std::string name = to_string(path) + ' ' + spec.name + ' ' + spec.program_key();
        if (!seen.insert(name).second) continue;
        builtin::KernelEntry* const entry = builtin::find_kernel(spec, path);
        entry != nullptr ? void(asked.insert(entry)) : void(missing.insert(name));
      }
    }
  }
  EXPECT_EQ(missing, std::set<std::string>());

  // Their operators have no options, and are tested on every path.
  const std::set<std::string> unplanned{"gate_activation", "gate_arithmetic", "layer_norm",
                                        "look_up_floats"};
  for (const builtin::CompiledKernel& kernel : builtin::compiled_kernels()) {
    EXPECT_TRUE(asked.contains(kernel.entry) || unplanned.contains(kernel.name))
        << kernel.name << " of " << kernel.program_key;
  }
}

}  // namespace
}  // namespace qlstm::test
