#include "recurrent/schedules/schedule.hpp"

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
  const StripShape tile = target.wide_lanes() ? target.traits().strip : StripShape{1, 1};
  return cell.plug_into({{file}, name, portable_group(target), strip_options(tile)}, false);
}

std::size_t portable_local_bytes(const CellShape& cell, const Target& target) {
  return 16 * (cell.layer_norm || cell.form == DYNAMIC_FORM ? portable_group(target) + 8 : 1);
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
