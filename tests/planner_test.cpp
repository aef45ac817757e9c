// The choices among variants, for devices that need not be there.

#include "device/offers.hpp"
#include "harness/targets.hpp"
#include "harness/testing.hpp"
#include "ops/task_kernel.hpp"
#include "recurrent/schedules/schedule.hpp"

namespace qlstm::test {
namespace {

using namespace detail;

constexpr std::array targets{h100, a100, small_rtx, mali, server_cpu};
constexpr CellShape small_cell{128, 128, 128, 4};
constexpr CellShape medium_cell{512, 512, 512, 4};
constexpr CellShape rnnt_cell{640, 2048, 640, 4, false, true, true};

CellShape in_form(CellShape cell, Form form) {
  cell.form = form;
  return cell;
}

/// On each of `targets`.
std::string schedules_for(const RecurrentProblem& problem) {
  return join(targets, [&](const Target& target) {
    return to_string(
        rank_offers(schedule_offers(problem, target), "schedule", std::optional<Schedule>())[0].id);
  });
}

std::string tiles_for(const GemmProblem& problem) {
  return join(targets, [&](const Target& target) {
    return to_string(
        rank_offers(tile_offers(problem, target), "tile", std::optional<GemmTile>())[0].id);
  });
}

TEST(Planner, ChoosesSchedules) {
  EXPECT_EQ(schedules_for({small_cell}), "resident, resident, resident, resident, cooperative");
  EXPECT_EQ(schedules_for({small_cell, 1, true}), "frames, frames, frames, frames, cooperative");
  EXPECT_EQ(schedules_for({small_cell, 1024}), "fused, fused, fused, resident, cooperative");
  EXPECT_EQ(schedules_for({medium_cell}),
            "cooperative, cooperative, cooperative, frames, cooperative");
  EXPECT_EQ(schedules_for({{1024, 1024, 1024, 4}, 1024}),
            "streamed, cooperative, cooperative, steps, cooperative");
  EXPECT_EQ(schedules_for({{4096, 4096, 4096, 4}, 4}),
            "cooperative, steps, steps, frames, cooperative");
  EXPECT_EQ(schedules_for({rnnt_cell, 1, true}), "frames, frames, steps, steps, cooperative");
  EXPECT_EQ(schedules_for({rnnt_cell}), "cooperative, cooperative, steps, steps, cooperative");
  // With 16 rows each, cores without VNNI do not wait for the weights.
  EXPECT_EQ(schedules_for({rnnt_cell, 256}), "batched, cooperative, steps, steps, rows");
  EXPECT_EQ(schedules_for({in_form(small_cell, dynamic_form)}),
            "resident, resident, resident, resident, cooperative");
  EXPECT_EQ(schedules_for({in_form(medium_cell, float_form), 16}),
            "cooperative, cooperative, steps, steps, cooperative");
}

TEST(Planner, ChoosesTiles) {
  EXPECT_EQ(tiles_for({1, 512, 512}), "row, row, row, row, strip");
  EXPECT_EQ(tiles_for({100, 512, 128}), "small, small, small, small, strip");
  EXPECT_EQ(tiles_for({4096, 4096, 4096}), "wide, square, square, narrow, strip");
}

TEST(Planner, ALayerIsATaskOnNvidiaUntilTensorCoresPay) {
  EXPECT_TRUE(is_small_layer(1024, 384, h100));
  EXPECT_FALSE(is_small_layer(1 << 17, 384, h100));
  EXPECT_FALSE(is_small_layer(1024, 384, mali));
}

TEST(Planner, EveryOfferFitsItsDevice) {
  for (const Target& target : targets) {
    for (const std::size_t units : {1, 100, 128, 300, 1024, 2560, 8192}) {
      for (const Form& form : {integer_form, dynamic_form, float_form}) {
        for (const std::size_t batch : {1, 33, 2048}) {
          auto offers = schedule_offers({in_form({units, units, units, 4}, form), batch}, target);
          std::erase_if(offers, [](const ScheduleOffer& offer) { return !offer.refusal.empty(); });
          EXPECT_FALSE(offers.empty());
          for (const ScheduleOffer& offer : offers) {
            EXPECT_LE(offer.kernel.group, target.max_group_size);
            EXPECT_LE(offer.most_steps, 4096) << "a launch has to end before a watchdog ends it";
          }
        }
      }
    }
  }
}

TEST(Planner, AForcedScheduleThatDoesNotFitSaysWhy) {
  EXPECT_TRUE(refuses(
      [] {
        rank_offers(schedule_offers({rnnt_cell}, small_rtx), "schedule",
                    std::optional(Schedule::resident));
      },
      {"resident does not fit", "steps"}));
}

}  // namespace
}  // namespace qlstm::test
