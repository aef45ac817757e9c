#include "recurrent/stack/layout.hpp"

#include "recurrent/packed_cell.hpp"

namespace qlstm::detail {
namespace {

/// The slices follow from the cell alone, so that a row's bits do not depend on the layout.
StackPacking packing_for(const StackProblem& problem, const Target& target, bool terms) {
  const std::size_t per_block = 64 / problem.form().operand_bytes;
  const std::size_t units = problem.units();
  std::size_t inputs = 0;
  for (const CellShape& layer : std::span(problem.layers).subspan(terms ? 1 : 0))
    inputs = std::max(inputs, layer.inputs);
  const std::size_t blocks = ceil_div(std::max(units, problem.layers[0].inputs / 4), per_block);
  const std::size_t limit = problem.form().narrows_rows() ? 16 : 8;
  const std::size_t slices =
      target.nvidia() ? std::min<std::size_t>(ceil_div(blocks, limit), 8) : 1;
  return {round_up(units, 8) / TILE_UNITS, slices, ceil_div(inputs, per_block * slices),
          problem.is_at_rest ? 0 : ceil_div(units, per_block * slices), terms ? 1U : 0U};
}

/// Those of a work-item, in a group that has its compute unit to itself.
std::size_t registers_of(std::size_t warps) {
  return std::min<std::size_t>(512 / ceil_div(warps, 4) / 8 * 8, 255);
}

/// One layout on NVIDIA, whose costs are an H100's.
class WavefrontFit {
 public:
  WavefrontFit(const StackProblem& problem, const Target& target, const StackLayout& layout)
      : problem_(problem),
        target_(target),
        layout_(layout),
        packing_(layout.packing),
        threads_(32 * layout.warps),
        row_tiles_(ceil_div(layout.rows, 8)),
        cells_(row_tiles_ * ceil_div(layout.warp_tiles, 8 / std::min<std::size_t>(layout.rows, 8))),
        own_cells_(ceil_div(cells_, packing_.slices)),
        mail_bytes_(round_up(problem.units(), 8) * problem.form().operand_bytes) {}

  std::optional<StackLayout> fit() {
    if (!share_card() || !place_weights()) return {};
    estimate();
    return layout_;
  }

 private:
  bool share_card() {
    const std::size_t team = problem_.parts() * layout_.groups;
    const std::size_t wanted = ceil_div(problem_.head_outputs, layout_.warps);
    // The door has its room in any case, so that the low-latency mode changes no layout.
    const std::size_t spare =
        (problem_.steps == 1 ? 1 : 0) + std::min(wanted, ceil_div(target_.compute_units, 32));
    if (team + spare > target_.compute_units) return false;
    const std::size_t row_groups = ceil_div(problem_.batch, layout_.rows);
    rounds_ = ceil_div(row_groups, (target_.compute_units - spare) / team);
    layout_.teams = ceil_div(row_groups, rounds_);
    layout_.head_groups = std::min(
        wanted, target_.compute_units - layout_.teams * team - (problem_.steps == 1 ? 1 : 0));
    return !problem_.may_stay || rounds_ == 1;
  }

  bool place_weights() {
    const auto passes = [&](std::size_t bytes) {
      return ceil_div(layout_.rows * ceil_div(bytes, 16), threads_);
    };
    const std::size_t input_passes =
        std::max(packing_.terms != 0 ? 0 : passes(4 * problem_.layers[0].inputs),
                 problem_.layers.size() > 1 ? passes(mail_bytes_) : 0);
    if (layout_.is_pipelined && input_passes > 4) return false;
    layout_.at_once = std::clamp<std::size_t>(
        std::max(input_passes, layout_.groups > 1 ? passes(mail_bytes_) : 0), 1, 8);

    const auto stride = [&](std::size_t blocks) { return 64 * (packing_.slices * blocks | 1); };
    const std::size_t bytes = (layout_.is_pipelined ? 2 : 1) * layout_.rows *
                                  (stride(packing_.input_blocks) + stride(packing_.state_blocks)) +
                              (packing_.slices > 1 ? 16 * threads_ * cells_ : 0) + KiB;
    const std::size_t sums = row_tiles_ * layout_.warp_tiles;
    const std::size_t chains = sums == 1 ? 4 : sums <= 3 ? 2 : 1;
    const CellShape& cell = problem_.layers[0];
    const std::size_t taken = 68 + (problem_.form().narrows_rows() ? 0 : 12) +
                              4 * sums * (2 + chains) + 4 * chains * row_tiles_ +
                              4 * (layout_.at_once + (layout_.is_pipelined ? input_passes : 0)) +
                              own_cells_ * (8 + 8 * packing_.terms + (cell.peephole ? 3 : 0)) +
                              (cell.form.int8_products ? 4 * layout_.warp_tiles : 0) +
                              (cell.any_curve ? 24 : 0);
    const std::size_t registers = registers_of(layout_.warps);
    const std::size_t blocks = packing_.input_blocks + packing_.state_blocks;
    if (taken > registers || bytes > target_.local_bytes || layout_.warp_tiles * blocks > 320)
      return false;

    // The product that others wait for gets the registers.
    std::size_t held = (registers - taken) / (8 * layout_.warp_tiles);
    std::size_t near = (target_.local_bytes - bytes) / (layout_.warps * layout_.warp_tiles * KiB);
    if (held + near < blocks) held -= std::min(held, ceil_div(4, layout_.warp_tiles));
    const auto place = [&](BlockHomes& homes, std::size_t count) {
      held -= homes.held = std::min(held, count);
      near -= homes.near = std::min(near, count - homes.held);
    };
    if (problem_.steps == 1) place(layout_.input, packing_.input_blocks);
    place(layout_.state, packing_.state_blocks);
    if (problem_.steps != 1) place(layout_.input, packing_.input_blocks);
    return true;
  }

  /// The bytes that a group gets in a cycle, while all others read too.
  double bandwidth(double all_bytes) const {
    const double groups = real(layout_.teams * problem_.parts() * layout_.groups);
    return std::min(40.0, (all_bytes > 32e6 ? 1400 : 2600) / groups);
  }

  double product_cycles(std::size_t blocks, BlockHomes homes) const {
    if (blocks == 0) return 0;
    const double tiles = real(layout_.warps * layout_.warp_tiles);
    const double on_cores =
        real(ceil_div(layout_.warps, 4) * layout_.warp_tiles * blocks * row_tiles_) *
        (problem_.form().narrows_rows() ? 16 : 56);
    const double from_local = real(layout_.warps * blocks) * std::max(real(layout_.rows) / 2, 2.0) +
                              8 * tiles * real(homes.near);
    const double far_bytes = tiles * real((blocks - homes.held - homes.near) * KiB);
    return 80 + std::max(on_cores, from_local) + (far_bytes > 0 ? 600 : 0) +
           far_bytes / bandwidth(far_bytes * real(problem_.parts() * layout_.groups));
  }

  void estimate() {
    const double rows = real(layout_.rows), layers = real(problem_.layers.size());
    const double state = product_cycles(packing_.state_blocks, layout_.state);
    const double input = product_cycles(packing_.input_blocks, layout_.input);
    const double gates = 250 + (packing_.slices > 1 ? 100 : 0) +
                         real(ceil_div(layout_.warps, 4) * (60 + 15 * cells_ + 80 * own_cells_));
    const double mail = rows * real(mail_bytes_) / bandwidth(0);
    const double fetch = std::max(
        packing_.terms != 0 ? 0 : rows * real(4 * problem_.layers[0].inputs) / bandwidth(0),
        layers > 1 ? mail : 0);
    const double exchange = layout_.groups > 1 ? 900 + 2 * real(layout_.groups) + mail : 0;
    const double shadow = layout_.groups > 1 ? std::min(input + fetch, 400.0) : 0;
    // Without a pipeline, each request for the input takes a round trip.
    const double requests = real(ceil_div(layout_.rows * ceil_div(problem_.layers[0].inputs, 4),
                                          layout_.at_once * threads_));
    const double step = state + gates + exchange + input + fetch +
                        (layout_.is_pipelined ? -shadow
                         : input > 0          ? 600 * requests
                                              : 0);
    const double steps = real(problem_.steps != 0 ? problem_.steps : usual_steps);
    const std::size_t kept =
        layout_.input.held + layout_.input.near + layout_.state.held + layout_.state.near;
    const double loading = real(layout_.warps * layout_.warp_tiles * kept * KiB) /
                           bandwidth(real(problem_.parts() * packing_.part_bytes()));
    // As measured: all estimates are too low, but those of an 8-bit layer's schedules less so.
    const bool rivals_int8 =
        layers == 1 && problem_.steps != 1 && problem_.layers[0].form.int8_products;
    layout_.step_cycles = real(rounds_) * step * (rivals_int8 ? 1.55 : 1);
    layout_.cycles =
        launch_cycles + loading + layout_.step_cycles * steps +
        (layers - 1) * (layout_.is_pipelined ? 2 * step + 900 : input + gates + mail + 900);
    // A single step's data mostly comes from the host and goes back, which few warps move slowly.
    if (problem_.steps == 1) layout_.cycles += 4000 / real(layout_.warps);
    if (packing_.terms != 0)
      layout_.cycles +=
          input_product_cycles(problem_.input_product(target_),
                               static_cast<std::size_t>(steps) * problem_.batch, target_);
  }

  const StackProblem& problem_;
  const Target& target_;
  StackLayout layout_;
  StackPacking packing_;
  std::size_t threads_;
  std::size_t row_tiles_;
  std::size_t cells_;
  std::size_t own_cells_;
  std::size_t mail_bytes_;  ///< Those of one row.
  std::size_t rounds_ = 1;
};

void add_wavefronts(std::vector<StackLayout>& all, const StackProblem& problem,
                    const Target& target, const StackPacking& packing) {
  for (std::size_t rows = 1; rows <= 32 && rows < 2 * problem.batch; rows *= 2) {
    for (std::size_t warp_tiles = 1; warp_tiles * ceil_div(rows, 8) <= 8; ++warp_tiles) {
      for (std::size_t warps = packing.slices; warps <= 16; warps += packing.slices) {
        const std::size_t tiles = warps / packing.slices * warp_tiles;
        const std::size_t groups = ceil_div(packing.tiles, tiles);
        // Otherwise fewer warps make the same team.
        if (groups * (tiles - warp_tiles) >= packing.tiles) continue;
        for (const bool is_pipelined : {true, false}) {
          if (is_pipelined && problem.steps == 1) continue;
          const StackLayout wanted{packing, rows, groups, 1, warps, warp_tiles, is_pipelined};
          if (const auto layout = WavefrontFit(problem, target, wanted).fit()) {
            all.push_back(*layout);
            break;
          }
        }
      }
    }
  }
}

StackLayout diagonal_layout(const StackProblem& problem, const Target& target) {
  StackLayout layout{packing_for(problem, target, false),
                     std::min<std::size_t>(std::bit_ceil(problem.batch), 4)};
  layout.groups = layout.packing.tiles;
  layout.teams = ceil_div(problem.batch, layout.rows);
  layout.step_cycles =
      std::max(launch_cycles, real(layout.teams * problem.parts() * layout.packing.part_bytes()) *
                                  real(1 + layout.rows) / 32 / real(target.compute_units));
  layout.cycles = layout.step_cycles * real((problem.steps != 0 ? problem.steps : usual_steps) +
                                            problem.layers.size() - 1);
  return layout;
}

}  // namespace

ProductShape StackProblem::input_product(const Target& target) const {
  const ProductShape shape = CellProducts(layers[0], target).input;
  return is_half ? shape.in_half(target) : shape;
}

std::string StackProblem::describe() const {
  return std::to_string(layers.size()) + (layers.size() > 1 ? " layers in " : " layer in ") +
         form().name;
}

std::string StackLayout::describe() const {
  return std::to_string(groups) + " groups x " + std::to_string(rows) + " rows" +
         (packing.terms != 0 ? ", after a GEMM" : "");
}

bool suits_stack(const CellShape& cell, const Target& target) {
  return !cell.integer() && cell.simple() && !target.wide_lanes() && !target.short_loops &&
         target.max_group_size >= 64;
}

bool may_follow(const CellShape& upper, const CellShape& lower) {
  const auto kind = [](const CellShape& cell) {
    return std::tuple(cell.form, cell.gru, cell.gates, cell.peephole, cell.any_curve);
  };
  return kind(upper) == kind(lower) && upper.directions == 1 && lower.directions == 1;
}

double input_product_cycles(const ProductShape& shape, std::size_t rows, const Target& target) {
  const Form& form = shape.stage.form;
  const double outputs = real(shape.stage.directions * rows) * real(shape.columns);
  const double bytes_in_cycle = form.int8_products ? 1500 : form.narrows_rows() ? 1200 : 600;
  return launch_cycles * (form.quantizes_rows ? 2 : 1) +
         outputs * (real(shape.depth) / bytes_in_cycle + 0.4) / real(target.compute_units);
}

std::vector<StackLayout> stack_layouts(const StackProblem& problem, const Target& target) {
  if (!target.nvidia()) return {diagonal_layout(problem, target)};
  std::vector<StackLayout> all;
  for (const bool terms : {false, true}) {
    if (!terms || problem.steps != 1)
      add_wavefronts(all, problem, target, packing_for(problem, target, terms));
  }
  std::ranges::stable_sort(all, {}, &StackLayout::cycles);
  // Runners-up are worth timing only if they differ in more than a little.
  const auto kind = [](const StackLayout& layout) {
    return std::tuple(std::bit_ceil(layout.groups), layout.rows, layout.packing.terms);
  };
  std::vector<StackLayout> best;
  for (const StackLayout& layout : all) {
    if (best.size() < most_stack_layouts && std::ranges::count(best, kind(layout), kind) == 0)
      best.push_back(layout);
  }
  return best;
}

KernelSpec stack_kernel(const StackProblem& problem, const StackLayout& layout,
                        const Target& target, StackMode mode) {
  const StackPacking& packing = layout.packing;
  CellShape cell = problem.layers[0];
  cell.form = problem.form();
  cell.zero_points = false;
  const Defines shared{{"GRU", cell.gru},
                       {"LAYERS", problem.layers.size()},
                       {"DIRECTIONS", cell.directions},
                       {"UNITS", problem.units()},
                       {"ROWS", layout.rows},
                       {"TILES", packing.tiles},
                       {"INPUT_BLOCKS", packing.input_blocks},
                       {"STATE_BLOCKS", packing.state_blocks},
                       {"VECTORS_AT", packing.vectors_at()},
                       {"ROWS_AT", packing.rows_at()},
                       {"FRAGMENTS_AT", packing.fragments_at()},
                       {"PART_BYTES", packing.part_bytes()},
                       {"BUFFERS", layout.buffers}};
  if (!target.nvidia())
    return cell.plug_into({{"stack/diagonal.cl"}, "diagonal", 64, shared}, false);
  return cell.plug_into(
      {{"nvidia/wavefront.cl"},
       "wavefront",
       32 * layout.warps,
       shared + Defines{{"INPUTS", cell.inputs},
                        {"GROUPS", layout.groups},
                        {"SLICES", packing.slices},
                        {"WARP_TILES", layout.warp_tiles},
                        {"INPUT_HELD", layout.input.held},
                        {"INPUT_LOCAL", layout.input.near},
                        {"STATE_HELD", layout.state.held},
                        {"STATE_LOCAL", layout.state.near},
                        {"AT_ONCE", layout.at_once},
                        {"PIPELINED", layout.is_pipelined},
                        {"TERMS", packing.terms},
                        {"HEAD", layout.head_groups > 0},
                        {"MIRRORS", problem.mirrors(target) && mode == StackMode::sequence},
                        {"STAYS", mode != StackMode::sequence},
                        {"CARRIES", mode != StackMode::stays_stateless}},
       registers_of(layout.warps)},
      false);
}

}  // namespace qlstm::detail
