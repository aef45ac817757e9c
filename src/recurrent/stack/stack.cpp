#include "recurrent/stack/stack.hpp"

#include "device/context_impl.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {
namespace {

constexpr std::size_t status_bytes = 256;
/// Both areas of the mail, and the terms, should stay in the L2 cache.
constexpr std::size_t most_mail_bytes = 8 * MiB;
constexpr std::size_t most_term_bytes = 48 * MiB;
/// One group takes some 500 times as long for a rescue, which has to end before a watchdog's time.
constexpr double most_launch_cycles = 3e6;

constexpr std::int64_t idle_nanoseconds = 100'000'000;
constexpr std::int64_t nanoseconds_under_watchdog = 250'000'000;

bool waits(const StackProblem& problem, const StackLayout& layout) {
  return problem.steps == 1 || problem.layers.size() > 1 || layout.groups > 1 ||
         layout.head_groups > 0;
}

std::size_t mail_bytes_of_step(const StackProblem& problem) {
  return problem.parts() * problem.batch * round_up(problem.units(), 8) *
         problem.form().operand_bytes;
}

}  // namespace

StackWork::StackWork(const StackProblem& problem, const StackLayout& layout, std::size_t all_steps,
                     const Target& target)
    : steps(all_steps) {
  const CellShape& first = problem.layers[0];
  const std::size_t term_bytes =
      layout.packing.terms * 4 * first.directions * problem.batch * first.sums();
  std::size_t most = static_cast<std::size_t>((waits(problem, layout) ? 1 : 16) *
                                              most_launch_cycles / layout.step_cycles);
  if (waits(problem, layout))
    most = std::min(most, std::max<std::size_t>(most_mail_bytes / mail_bytes_of_step(problem), 32));
  if (term_bytes > 0)
    most = std::min(most, std::max<std::size_t>(most_term_bytes / term_bytes, 16));
  chunk_steps = ceil_div(steps, ceil_div(steps, std::max<std::size_t>(most, 1)));

  const bool has_slots = steps > 1 || problem.may_stay || !target.nvidia();
  terms_at = round_up(
      has_slots ? STATE_SLOTS * problem.parts() * 8 * problem.batch * problem.units() : 0, 256);
  codes_at = terms_at + round_up(chunk_steps * term_bytes, 256);
  scratch_bytes = codes_at + layout.packing.terms * problem.input_product(target).scratch_bytes(
                                                        chunk_steps * problem.batch);
}

cl_mem Mailboxes::assign(const CompileContext& context, std::size_t bytes, StackLaunch& launch) {
  if (bytes > room_) {
    const std::size_t room = std::bit_ceil(std::max(bytes, 64 * KiB));
    discard();
    buffer_ = context.allocate(status_bytes + 2 * room);
    fill(context, {buffer_.get()}, status_bytes, 0);
    fill(context, {buffer_.get(), status_bytes}, 2 * room, -1);
    room_ = room;
    used_ = 0;
  }
  // It is never 0, with which the status starts, and odd ones take turns with even ones.
  launch.serial = serial_ = serial_ == UINT32_MAX ? 2 : serial_ + 1;
  launch.mail = static_cast<Int64>(status_bytes + serial_ % 2 * room_);
  launch.stale = static_cast<Int64>(status_bytes + (1 - serial_ % 2) * room_);
  launch.stale_bytes = static_cast<Int64>(std::exchange(used_, pad16(bytes)));
  return buffer_.get();
}

StackRunner::StackRunner(const CompileContext& context, StackProblem problem,
                         const StackLayout& layout, const StackWork& work, PackedStack packed,
                         const Tiles& tiles, StackMode mode)
    : context_(context),
      problem_(std::move(problem)),
      layout_(layout),
      work_(work),
      packed_(std::move(packed)),
      kernel_(context, stack_kernel(problem_, layout, target_of(context), mode)) {
  if (layout.packing.terms != 0)
    to_terms_.emplace(context, packed_.to_terms, work.chunk_steps * problem_.batch, tiles);
}

StackLaunch StackRunner::numbers_for(const StackOperands& operands) const {
  return {.layers = static_cast<Int64>(operands.layers),
          .slots = static_cast<Int64>(operands.scratch),
          .terms = static_cast<Int64>(operands.scratch + work_.terms_at),
          .batch = to_int(problem_.batch),
          .all_steps = to_int(work_.steps),
          .reversed = operands.reversed ? 1 : 0,
          .from_slot = IN_VIEWS,
          .to_slot = IN_VIEWS,
          .teams = to_int(layout_.teams),
          .head_groups = to_int(layout_.head_groups),
          .poll_limit = ContextImpl::of(context_).poll_limit};
}

void StackRunner::form_terms(const StackOperands& operands, const TaskBuffers& buffers,
                             const StackLaunch& chunk) const {
  const StackView& x = operands.x;
  const BufferView& base = buffers.at(static_cast<std::size_t>(x.buffer));
  const cl_long stride = cl_long{4} * x.step_stride;
  const cl_long forward = stride * chunk.first_step;
  const cl_long backward = stride * (chunk.all_steps - 1) - forward;
  const cl_long sign = operands.reversed ? -1 : 1;
  const Int64 first = x.offset + (operands.reversed ? backward : forward);
  to_terms_.value().launch({{base.memory, base.offset + static_cast<std::size_t>(first)},
                            static_cast<std::size_t>(chunk.steps) * problem_.batch,
                            sign * stride,
                            problem_.batch,
                            cl_long{4} * x.row_stride,
                            sign * (backward - forward),
                            -sign * stride},
                           {buffers[1].memory, operands.scratch + work_.terms_at},
                           problem_.layers[0].sums(),
                           {buffers[1].memory, operands.scratch + work_.codes_at});
}

void StackRunner::launch(StackLaunch numbers, const TaskBuffers& buffers, Mailboxes& mail,
                         cl_mem host) const {
  const auto steps = static_cast<std::size_t>(numbers.steps);
  const std::size_t of_cells = steps * mail_bytes_of_step(problem_);
  const std::size_t of_head =
      layout_.head_groups > 0 ? steps * problem_.batch * 4 * round_up(problem_.units(), 8) : 0;
  const std::size_t of_door = steps * 4 * static_cast<std::size_t>(numbers.request_words);
  cl_mem mailboxes = waits(problem_, layout_)
                         ? mail.assign(context_, of_cells + of_head + of_door, numbers)
                         : nullptr;
  numbers.head_mail = numbers.mail + static_cast<Int64>(of_cells);
  numbers.requests = numbers.head_mail + static_cast<Int64>(of_head);
  try {
    kernel_.launch((numbers.visit != 0 ? 1 : 0) +
                       problem_.parts() * layout_.teams * layout_.groups + layout_.head_groups,
                   numbers, packed_.weights, mailboxes, host,
                   arguments_of(buffers, layout_.buffers));
  } catch (const DeviceError&) {
    mail.discard();
    throw;
  }
}

void StackRunner::submit(const StackOperands& operands, const TaskBuffers& buffers, Mailboxes& mail,
                         const MirrorCopies& copies) const {
  StackLaunch numbers = numbers_for(operands);
  numbers.mirror = copies.chunks();
  if (!target_of(context_).nvidia()) {
    for (std::size_t step = 0; step + 1 < work_.steps + problem_.layers.size(); ++step) {
      numbers.first_step = to_int(step);
      kernel_.launch({layout_.teams * layout_.groups, problem_.parts()}, numbers, packed_.weights,
                     arguments_of(buffers, layout_.buffers));
    }
    return;
  }
  for (std::size_t done = 0; done < work_.steps; done += work_.chunk_steps) {
    numbers.first_step = to_int(done);
    numbers.steps = to_int(std::min(work_.chunk_steps, work_.steps - done));
    numbers.from_slot = numbers.to_slot;
    numbers.to_slot =
        done + work_.chunk_steps < work_.steps ? to_int(done / work_.chunk_steps % 2) : IN_VIEWS;
    if (to_terms_) form_terms(operands, buffers, numbers);
    launch(numbers, buffers, mail, copies.memory);
  }
}

void StackRunner::stay(const StackOperands& operands, const TaskBuffers& buffers, Mailboxes& mail,
                       const StackVisit& visit) const {
  StackLaunch numbers = numbers_for(operands);
  numbers.all_steps = numbers.steps = to_int(std::clamp<std::size_t>(
      most_mail_bytes / (mail_bytes_of_step(problem_) + 4 * visit.request_words), 256, 1024));
  numbers.reversed = 0;
  numbers.request_words = to_int(visit.request_words);
  numbers.first_ticket = visit.first_ticket;
  numbers.visit = visit.number;
  // Its groups wait for as long as the door does.
  numbers.poll_limit *= 32;
  numbers.idle_nanoseconds = idle_nanoseconds;
  numbers.life_nanoseconds =
      target_of(context_).has_watchdog ? nanoseconds_under_watchdog : INT64_MAX;
  launch(numbers, buffers, mail, visit.host);
}

}  // namespace qlstm::detail
