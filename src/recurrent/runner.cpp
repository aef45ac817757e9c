#include "recurrent/runner.hpp"

#include <algorithm>
#include <bit>

#include "device/offers.hpp"
#include "device/queue.hpp"
#include "device/tuning.hpp"

namespace qlstm::detail {
namespace {

StateOptions with_batch_of(const PackedCell& cell, StateOptions options) {
  if (options.batch == 0) options.batch = cell.input.shape[0];
  return options;
}

RecurrentProblem in_single_steps(RecurrentProblem problem) {
  problem.single_step = true;
  return problem;
}

void prefer_winner(std::vector<ScheduleOffer>& ranked, const RecurrentProblem& problem,
                   const Target& target, const Tuning& tuning) {
  tuning.prefer_winner(ranked, problem.describe(),
                       [&] { return schedule_variants(problem, target); });
}

/// Where a step lies in a caller's buffer, and how to reach the others. Strides are in elements.
struct Walk {
  BufferView start;
  cl_long step_stride;
  cl_long row_stride;
};

Walk walk(BufferView buffer, const SequenceBuffers& call, const CallShape& shape, std::size_t width,
          std::size_t time, bool reversed) {
  const bool time_major = call.sequence.layout == Layout::time_major;
  const std::size_t step_stride = time_major ? shape.batch * width : width;
  return {{buffer.memory, buffer.offset + time * step_stride * shape.element_bytes},
          static_cast<cl_long>(step_stride) * (reversed ? -1 : 1),
          static_cast<cl_long>(time_major ? width : call.steps * width)};
}

}  // namespace

RankedSchedules::RankedSchedules(const CellShape& cell, const StateOptions& options,
                                 const Target& target, const Tuning& tuning)
    : max_steps(target.short_loops ? 1 : options.max_steps),
      forced(options.schedule ||
             options.cooperative.group_units + options.cooperative.team_rows > 0) {
  check_batch(options.batch,
              cell.directions * std::max({cell.sums(), pad16(cell.inputs), pad16(cell.outputs)}));
  problem = {cell, options.batch, max_steps == 1, options.cooperative};
  const auto rank = [&](const RecurrentProblem& own) {
    auto offers = rank_offers(schedule_offers(own, target), "schedule", options.schedule);
    if (!forced) prefer_winner(offers, own, target, tuning);
    return offers;
  };
  sequences = rank(problem);
  if (max_steps != 1 && cell.integer()) single_steps = rank(in_single_steps(problem));
}

Runner::Runner(const std::shared_ptr<const PackedCell>& cell, const StateOptions& options)
    : Runner(cell, [&, &own = held(cell, "cell")] {
        return RankedSchedules(own.shape, with_batch_of(own, options), target_of(own.context),
                               tuning_of(own.context));
      }()) {}

Runner::Runner(const std::shared_ptr<const PackedCell>& cell, RankedSchedules ranked)
    : cell_(cell), workspace_(*cell, ranked.problem.batch) {
  plan_.fallbacks = backend_of(cell->context).notes;
  if (!ranked.forced && tuning_of(cell->context).is_measuring()) tune(ranked);
  sequences_ = single_steps_ = build(ranked.sequences, ranked.max_steps);
  // Only a schedule that saves the GEMM's launch is worth building for single steps.
  if (std::vector<ScheduleOffer>& better = ranked.single_steps; !better.empty()) {
    better.erase(std::ranges::find_if(better,
                                      [&](const ScheduleOffer& offer) {
                                        return offer.id == sequences_->schedule ||
                                               offer.input == InputUse::terms ||
                                               offer.input == InputUse::itself_or_rescue;
                                      }),
                 better.end());
    if (!better.empty()) {
      better.emplace_back();  // Stands for the schedule that is built already.
      single_steps_ = build(better, 1);
    }
  }
  plan_.path = cell->context.path();
  plan_.schedule = sequences_->schedule;
  plan_.chunk_steps = sequences_->chunk_steps;
  plan_.workspace_bytes = workspace_.bytes() + sequences_->recurrence->own_bytes();
}

CallShape Runner::call_shape() const {
  return {batch(), cell_->shape.inputs, cell_->shape.all_outputs(),
          element_size(cell_->input.type)};
}

std::shared_ptr<Runner::BuiltSchedule> Runner::build(const std::vector<ScheduleOffer>& ranked,
                                                     std::size_t max_steps) {
  return build_first(ranked, plan_.fallbacks, [&](const ScheduleOffer& offer, bool others_follow) {
    if (!offer.build) return sequences_;
    // A chunk is long enough to hide the launches and the loading of the weights.
    std::size_t steps = std::min(offer.most_steps, max_steps != 0 ? max_steps : SIZE_MAX);
    if (offer.input == InputUse::itself_or_rescue) workspace_.reserve_terms(1);
    if (offer.input < InputUse::itself) {
      steps = std::clamp<std::size_t>(128 * MiB / workspace_.step_bytes(), 1, steps);
      workspace_.reserve_terms(steps);
    }
    auto built = std::make_shared<BuiltSchedule>(
        BuiltSchedule{offer.id, offer.input, steps, offer.build(workspace_)});
    built->recurrence->reserve(steps);
    std::ranges::copy(built->recurrence->notes(), std::back_inserter(plan_.fallbacks));
    if (offer.input == InputUse::terms || (offer.input == InputUse::single_step && steps > 1))
      add_input_products(*built, offer, max_steps == 0);
    // Without waiting: a driver refuses a launch when it is queued.
    if (others_follow && !cell_->context.device().builtin)
      try_out(*built, 1, [](const auto& call) { call(); });
    return built;
  });
}

void Runner::add_input_products(BuiltSchedule& built, const ScheduleOffer& offer, bool any_length) {
  const CompileContext& context = cell_->context;
  const Target& target = target_of(context);
  const std::size_t fewest = offer.input == InputUse::terms ? 1 : 2;
  // In a short call, the tile of a whole chunk would leave most of a GPU idle.
  const auto next_shorter = [&](std::size_t steps) {
    return any_length && target.gpu() ? std::bit_floor(steps - 1)
                                      : std::min<std::size_t>(steps - 1, 1);
  };
  std::optional<GemmTile> last;
  for (std::size_t steps = built.chunk_steps; steps >= fewest; steps = next_shorter(steps)) {
    Tiles tiles = rank_tiles(cell_->to_terms.shape(), steps * batch(), target, tuning_of(context),
                             offer.tile);
    if (std::exchange(last, tiles[0].id) == tiles[0].id && steps > 1) continue;
    built.to_terms.try_emplace(steps, context, cell_->to_terms, steps * batch(), std::move(tiles));
  }
  std::ranges::copy(built.to_terms.at(built.chunk_steps).gemm().notes(),
                    std::back_inserter(plan_.fallbacks));
}

void Runner::try_out(const BuiltSchedule& built, std::size_t steps,
                     const std::function<void(const std::function<void()>&)>& use) {
  const CallShape shape = call_shape();
  const std::size_t values = steps * shape.batch * shape.element_bytes;
  const std::size_t input_bytes = pad16(values * shape.inputs);
  const Buffer memory = cell_->context.allocate(input_bytes + values * shape.outputs);
  fill(cell_->context, {memory.get()}, input_bytes, 0);
  try {
    use([&] {
      for (std::size_t done = 0; done < steps; done += built.chunk_steps)
        submit(built, {{memory.get()}, {memory.get(), input_bytes}, steps}, done,
               std::min(built.chunk_steps, steps - done));
    });
  } catch (const DeviceError&) {
    state().reset();
    throw;
  }
  state().reset();
  built.recurrence->forget();
}

double Runner::time(const ScheduleOffer& offer, std::size_t max_steps) {
  double microseconds = 0;
  try_out(*build({offer}, max_steps), max_steps == 0 ? 64 : std::min<std::size_t>(max_steps, 64),
          [&](const auto& call) { microseconds = microseconds_per_call(cell_->context, call); });
  return microseconds;
}

void Runner::tune(RankedSchedules& ranked) {
  const Target& target = target_of(cell_->context);
  Tuning& tuning = tuning_of(cell_->context);
  const auto measure = [&](std::vector<ScheduleOffer>& offers, const RecurrentProblem& problem) {
    const std::vector<ScheduleOffer> variants = schedule_variants(problem, target);
    tuning.measure(problem.describe(), names_of(variants), [&](std::size_t variant) {
      return time(variants[variant], problem.single_step ? 1 : ranked.max_steps);
    });
    prefer_winner(offers, problem, target, tuning);
  };
  measure(ranked.sequences, ranked.problem);
  if (!ranked.single_steps.empty()) measure(ranked.single_steps, in_single_steps(ranked.problem));
}

Runner& Runner::of(const PackedCell& cell) {
  if (&cell != cell_.get())
    throw InvalidArgument("state", "a state made by this cell", "one from another cell");
  return *this;
}

void Runner::check_and_submit(const SequenceBuffers& call) {
  check_call(cell_->context, call_shape(), call);
  submit(call);
}

Event Runner::enqueue(const SequenceBuffers& call, WaitList wait_for) {
  check_call(cell_->context, call_shape(), call);
  queue_wait(cell_->context, wait_for);
  submit(call);
  return queue_marker(cell_->context);
}

void Runner::run(std::span<const std::byte> input, std::span<std::byte> output, Sequence sequence,
                 std::span<const std::int32_t> lengths) {
  const CallShape shape = call_shape();
  const std::size_t steps = count_steps(input.size() / shape.element_bytes, shape, lengths);
  const std::size_t room = output.size() / shape.element_bytes;
  if (const Shape needed{steps, batch(), shape.outputs}; room != element_count(needed)) {
    throw InvalidArgument("output", "room for exactly " + to_string(needed) + " values",
                          std::to_string(room));
  }
  staging_.run(cell_->context, {{}, {}, steps, sequence}, input, output, lengths,
               [&](const SequenceBuffers& call) { submit(call); });
}

void Runner::submit(const SequenceBuffers& call) {
  for (std::size_t done = 0; done < call.steps; done += plan_.chunk_steps) {
    const std::size_t steps = std::min(plan_.chunk_steps, call.steps - done);
    submit(steps == 1 ? *single_steps_ : *sequences_, call, done, steps);
  }
}

void Runner::submit(const BuiltSchedule& built, const SequenceBuffers& call, std::size_t done,
                    std::size_t steps) {
  const CallShape shape = call_shape();
  const bool reversed = call.sequence.reversed;
  const auto time = [&](bool backward) { return backward ? call.steps - 1 - done : done; };
  const auto input = [&](bool backward) {
    return walk(call.input, call, shape, shape.inputs, time(backward), backward);
  };
  const Walk output = walk(call.output, call, shape, shape.outputs, time(reversed), reversed);
  Chunk chunk{steps,        to_int(time(reversed)), reversed ? -1 : 1, to_int(time(!reversed)),
              output.start, output.step_stride,     output.row_stride, call.lengths};
  if (built.input >= InputUse::itself || (built.input == InputUse::single_step && steps == 1)) {
    const Walk own = input(reversed);
    chunk.input = own.start;
    chunk.input_step_stride = own.step_stride;
    chunk.input_row_stride = own.row_stride;
  } else {
    const Walk own = input(reversed);
    const Walk other = input(!reversed);
    const auto size = static_cast<cl_long>(shape.element_bytes);
    built.to_terms.lower_bound(steps)->second.launch(
        {own.start, steps * batch(), own.step_stride * size, batch(), own.row_stride * size,
         static_cast<cl_long>(other.start.offset - own.start.offset), other.step_stride * size},
        {workspace_.terms.get()}, cell_->shape.sums(), workspace_.input_codes());
  }
  built.recurrence->advance(workspace_, chunk);
}

}  // namespace qlstm::detail
