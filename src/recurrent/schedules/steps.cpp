#include "recurrent/schedules/schedule.hpp"

namespace qlstm::detail {
namespace {

class Steps final : public Recurrence {
 public:
  Steps(const RecurrentWorkspace& work, KernelSpec spec) : update_(work.cell.context, spec) {
    const PackedCell& cell = work.cell;
    const std::size_t directions = cell.shape.directions;
    for (std::size_t d = 0; d < directions; ++d) {
      recurrent_.emplace_back(cell.context, cell.recurrent_weights.part(d, directions),
                              OutputStage(), work.batch);
      if (!cell.shape.projection) continue;
      projection_.emplace_back(cell.context, cell.projection_weights.part(d, directions),
                               OutputStage(), work.batch);
    }
    spec.name = "step_project";
    if (cell.shape.projection) project_.emplace(cell.context, spec);
  }

  void advance(RecurrentWorkspace& work, const Chunk& chunk) override {
    const auto multiply = [&](const std::vector<GemmKernel>& gemms, const Buffer& values,
                              std::size_t stride, int CellLayout::*start) {
      for (std::size_t d = 0; d < gemms.size(); ++d) {
        gemms[d].launch({{values.get(), d * work.batch * stride}, work.batch, to_int(stride)},
                        work.cell.vector_at(work.cell.directions[d].layout.*start),
                        {work.products.get(), d * work.batch * work.products_stride * 4},
                        work.products_stride);
      }
    };
    const std::tuple arguments(work.arguments(chunk), work.scratch_arguments());
    for (int step = 0; step < to_int(chunk.steps); ++step) {
      multiply(recurrent_, work.state.output_state(), pad16(work.cell.shape.outputs),
               &CellLayout::recurrent_start);
      update_.launch(work.grid(work.batch), arguments, step);
      if (!project_) continue;
      multiply(projection_, work.staged, work.staged_stride, &CellLayout::projection_start);
      project_->launch(work.grid(work.batch), arguments, step);
    }
  }

  std::vector<std::string> notes() const override { return recurrent_[0].notes(); }

 private:
  std::vector<GemmKernel> recurrent_;
  std::vector<GemmKernel> projection_;
  Kernel update_;
  std::optional<Kernel> project_;
};

}  // namespace

ScheduleOffer offer_steps(const RecurrentProblem& problem, const Target& target) {
  // Launching every step pays once the step is long against a launch, and the rows alone would
  // leave much of the device idle. GPU work-groups also read the weights again for every row.
  double cost = 8192;
  if (target.wide_lanes()) cost = 4 * problem.batch <= target.compute_units ? 32768 : last_resort;
  if (target.nvidia()) cost = last_resort / 4;
  const KernelSpec spec =
      portable_kernel(problem.cell, target, "recurrent/steps.cl", "step_update");
  return {lack_of_local_memory(target, portable_local_bytes(problem.cell, target)), cost, spec,
          [=](const RecurrentWorkspace& work) { return std::make_unique<Steps>(work, spec); }};
}

}  // namespace qlstm::detail
