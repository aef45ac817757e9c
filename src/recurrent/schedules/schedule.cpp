#include "recurrent/schedules/schedule.hpp"

#include <algorithm>
#include <bit>

#include "schedule_list.hpp"

namespace qlstm::detail {

#define DECLARE(name) ScheduleOffer offer_##name(const RecurrentProblem&, const Target&);
QLSTM_SCHEDULES(DECLARE)
#undef DECLARE

std::vector<ScheduleOffer> schedule_offers(const RecurrentProblem& problem, const Target& target) {
  std::vector<ScheduleOffer> offers;
#define OFFER(name) offers.emplace_back(offer_##name(problem, target)).id = Schedule::name;
  QLSTM_SCHEDULES(OFFER)
#undef OFFER
  return offers;
}

std::vector<ScheduleOffer> schedule_variants(const RecurrentProblem& problem,
                                             const Target& target) {
  const auto add_new = [](std::vector<ScheduleOffer>& to, const std::vector<ScheduleOffer>& offers,
                          std::size_t most) {
    for (const ScheduleOffer& offer : offers) {
      if (to.size() < most && offer.refusal.empty() &&
          std::ranges::count(to, offer.name(), &ScheduleOffer::name) == 0)
        to.push_back(offer);
    }
    std::ranges::stable_sort(to, {}, &ScheduleOffer::cost);
  };
  // How floats are added follows from a group's units on NVIDIA, so those stay the planner's.
  const std::size_t all = problem.cell.units;
  const Shape group_units = !problem.cell.form.int8_products && target.nvidia()
                                ? Shape{0}
                                : Shape{8, 16, 24, 32, 64, 128, 256, ceil_div(all, 2), all};
  std::vector<ScheduleOffer> layouts;
  RecurrentProblem forced = problem;
  for (const std::size_t units : group_units) {
    for (const std::size_t rows : {1, 2, 4, 8, 16, 32, 48, 64, 128, 192, 256}) {
      forced.forced = {units, rows, problem.forced.poll_limit};
      if (rows < 2 * problem.batch) add_new(layouts, schedule_offers(forced, target), SIZE_MAX);
    }
  }
  std::vector<ScheduleOffer> variants;
  add_new(variants, schedule_offers(problem, target), SIZE_MAX);
  add_new(variants, layouts, variants.size() + 6);
  return variants;
}

std::vector<KernelSpec> schedule_kernels(const ScheduleOffer& offer,
                                         const RecurrentProblem& problem, std::size_t steps,
                                         const Target& target, const Tuning& tuning) {
  std::vector<KernelSpec> kernels;
  const auto add_product = [&](const ProductShape& shape, std::size_t rows,
                               std::optional<GemmTile> tile) {
    std::ranges::move(
        product_kernels(shape, rank_tiles(shape, rows, target, tuning, tile)[0], target),
        std::back_inserter(kernels));
  };
  if (offer.input == InputUse::terms || (offer.input == InputUse::single_step && steps > 1))
    add_product(CellProducts(problem.cell, target).input, steps * problem.batch, offer.tile);
  for (const ProductShape& shape : offer.products) add_product(shape, problem.batch, {});
  kernels.push_back(offer.kernel);
  std::ranges::copy(offer.companions, std::back_inserter(kernels));
  return kernels;
}

std::string ScheduleOffer::name() const {
  return to_string(id) + (layout.empty() ? "" : " (" + layout + ")");
}

std::string RecurrentProblem::describe() const {
  std::string text = cell.form.name + std::string(cell.gru ? " GRU of " : " LSTM of ") +
                     std::to_string(cell.inputs) + " inputs, " + std::to_string(cell.units) +
                     " units";
  if (cell.projection) text += ", a projection to " + std::to_string(cell.outputs);
  if (cell.gates == 3 && !cell.gru) text += ", three gates";
  if (cell.peephole) text += ", peepholes";
  if (cell.layer_norm) text += ", layer norm";
  if (cell.directions > 1) text += ", two directions";
  return text + (single_step ? "; single steps" : "; sequences") + " of up to " +
         std::to_string(std::bit_ceil(batch)) + " rows";
}

std::span<const char* const> schedule_names() {
#define NAME(name) #name,
  static constexpr std::array names{QLSTM_SCHEDULES(NAME)};
#undef NAME
  return names;
}

std::vector<Schedule> possible_schedules(const CellShape& cell, const Target& target) {
  std::vector<Schedule> schedules;
  for (const ScheduleOffer& offer : schedule_offers({cell}, target)) {
    if (offer.refusal.empty()) schedules.push_back(offer.id);
  }
  return schedules;
}

KernelSpec portable_kernel(const CellShape& cell, const Target& target, const char* file,
                           const char* name) {
  // On a GPU a group has one row, and every work-item a matrix row of its own.
  StripShape tile{1, 1};
  if (target.wide_lanes())
    tile = cell.form.int8_products ? target.strip(cell.form)
                                   : target.traits().float_strip.value_or(target.traits().strip);
  const KernelSpec spec = with_strip({{file}, name, portable_group(target)}, tile);
  return target.wide_lanes() ? cell.plug_into_cpu(spec, false) : cell.plug_into(spec, false);
}

std::size_t portable_local_bytes(const CellShape& cell, std::size_t group) {
  return 16 * (cell.layer_norm || cell.form.quantizes_rows ? group + 8 : 1);
}

TableChoice::TableChoice(const CellShape& cell, const Target& target, std::size_t other_bytes)
    : local_bytes(other_bytes + 128) {  // Arrays that are targets of copies start on a line.
  if (!cell.integer()) return;
  const auto fits = [&](std::size_t entries) {
    return !cell.fine_table && local_bytes + 2 * entries <= target.local_bytes;
  };
  if (fits(MAIN_TABLE_SIZE)) {
    form = WHOLE_TABLE;
    local_bytes += 2 * std::size_t{MAIN_TABLE_SIZE};
  } else if (fits(PACKED_TABLE_SIZE)) {
    form = PACKED_TABLE;
    local_bytes += 2 * std::size_t{PACKED_TABLE_SIZE};
    slowdown = 1.15;
  } else {
    slowdown = 1.5;
  }
}

}  // namespace qlstm::detail
