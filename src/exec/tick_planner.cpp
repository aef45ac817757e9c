#include "exec/tick_planner.hpp"

#include <algorithm>
#include <bit>

namespace qlstm::graph {
namespace {

constexpr double max_kept = 256;  // Graphs, and plans.
constexpr double max_kept_workspace = 512.0 * MiB;

/// Four sizes to each doubling, so that ticks of any size share few plans.
std::size_t rows_for(std::size_t streams, std::size_t capacity) {
  return std::min(round_up(streams, std::max<std::size_t>(std::bit_floor(streams) / 4, 1)),
                  capacity);
}

/// The outputs of a shorter chunk go into the corner of a whole one's.
void require_corner(const OneStream& part, const OneStream& whole) {
  for (std::size_t o = 0; o < part.outputs.size(); ++o) {
    const Shape& shape = part.outputs[o].operand.info.shape;
    const Indices& room = whole.outputs[o].operand.info.shape;
    if (!std::ranges::equal(shape, room, std::less_equal())) {
      throw Unsupported("output '" + part.outputs[o].operand.name + "' is " + to_string(shape) +
                        " for a shorter chunk and " + to_string(room) +
                        " for a whole one, so they cannot share a tick");
    }
  }
}

}  // namespace

TickPlanner::TickPlanner(std::shared_ptr<Planner> planner, const exec::StreamOptions& options)
    : planner_(std::move(planner)),
      model_(planner_->model(), options),
      capacity_(options.capacity) {}

void TickPlanner::check(std::size_t streams, const CallInputs& inputs) const {
  Checker check;
  for (std::size_t k = 0; k < inputs.size(); ++k) {
    const exec::StreamPort& port = model_.inputs()[k];
    const std::optional<exec::TensorView>& given = inputs[k];
    if (given) model_.explain_fixed_steps(k, given->info.shape);
    if (check_input(check, port.for_streams(streams), given, true) && given && port.stream_axis &&
        given->data.empty())
      check.expect(false, port.name, "values for each stream", to_string(given->info.shape));
  }
  check.raise();
}

std::size_t TickPlanner::check_lengths(std::size_t streams, const CallInputs& inputs,
                                       std::span<const std::int32_t> lengths) const {
  std::size_t steps = 0;
  for (std::size_t k = 0; k < inputs.size(); ++k) {
    const exec::StreamPort& port = model_.inputs()[k];
    if (!port.time_axis) continue;
    const std::size_t own = inputs[k].value().info.shape[*port.time_axis];
    const Port& stored = planner_->model().source().inputs[model_.model_input(k)];
    if (steps != 0 && own != steps && (!lengths.empty() || stored.free_axes.empty()))
      throw InvalidArgument(port.name, std::to_string(steps) + " steps, like the input before it",
                            std::to_string(own));
    steps = own;
  }
  if (lengths.empty()) return steps;
  if (steps == 0) throw InvalidArgument("lengths", "a model with a time axis", "one without");
  if (lengths.size() != streams) {
    throw InvalidArgument("lengths", "one for each of the " + std::to_string(streams) + " streams",
                          std::to_string(lengths.size()));
  }
  for (const std::int32_t length : lengths) {
    if (length < 0 || std::cmp_greater(length, steps))
      throw InvalidArgument("lengths", "values from 0 to " + std::to_string(steps),
                            std::to_string(length));
  }
  return steps;
}

std::pair<Key, std::shared_ptr<const OneStream>> TickPlanner::one_stream(std::size_t streams,
                                                                         const CallInputs& inputs,
                                                                         std::size_t steps) {
  for (;;) {
    Request request{.thorough = graphs_.empty()};
    Key key;
    for (std::size_t k = 0; k < inputs.size(); ++k) {
      const exec::StreamPort& port = model_.inputs()[k];
      Shape shape = inputs[k].value().info.shape;
      if (port.stream_axis) shape[*port.stream_axis] /= streams;
      if (port.time_axis && steps != 0) shape[*port.time_axis] = steps;
      key.add(Key::of(shape));
      if (model_.needs_values(k)) key.add(inputs[k].value().data);
      request.shapes.emplace_back(std::move(shape));
    }
    if (const auto known = graphs_.find(key)) return {key, known};
    for (std::size_t k = 0; k < inputs.size(); ++k) {
      request.values.push_back(
          model_.needs_values(k) ? std::make_shared<Tensor>(copy_of(inputs[k].value())) : nullptr);
    }
    try {
      return {key, graphs_.add(key, model_.specialize(request), 1 / max_kept)};
    } catch (const ValuesNeeded&) {
      continue;
    } catch (const Unsupported& error) {
      throw Unsupported("with inputs " + request.shapes_text() + " for each stream, " +
                        error.what());
    }
  }
}

std::shared_ptr<const TickPlan> TickPlanner::plan_for(Key key, const OneStream& one,
                                                      std::size_t streams, bool padded) {
  const std::size_t rows = rows_for(streams, capacity_);
  key.add(Key::of(rows, padded));
  if (auto known = plans_.find(key)) return known;

  TickPlan tick{planner_->plan_tick(model_.for_tick(one, rows, padded), capacity_ + 1), rows};
  const auto end_of = [](const IoTensor& slot) {
    return pad16(slot.offset + slot.operand.info.bytes());
  };
  for (const std::optional<IoTensor>& slot : tick.plan.inputs) {
    if (slot) tick.input_bytes = std::max(tick.input_bytes, end_of(*slot));
  }
  if (!tick.plan.outputs.empty()) {
    tick.outputs_start = tick.plan.outputs.front().offset;
    tick.output_bytes = end_of(tick.plan.outputs.back()) - tick.outputs_start;
  }
  double workspace = 0;
  for (const CellUse& use : tick.plan.cells)
    workspace += real(
        tick.cells.emplace_back(std::make_shared<CellState>(planner_->context(), use))->bytes());
  return plans_.add(key, std::move(tick), std::max(1 / max_kept, workspace / max_kept_workspace));
}

TickLayout TickPlanner::lay_out(std::size_t streams, const CallInputs& inputs,
                                std::span<const std::int32_t> lengths) {
  check(streams, inputs);
  const std::size_t steps = check_lengths(streams, inputs, lengths);
  const auto [key, whole] = one_stream(streams, inputs);
  TickLayout layout{streams, {}, whole};
  if (std::cmp_less(std::ranges::count(lengths, to_int(steps)), lengths.size()))
    layout.lengths.assign(lengths.begin(), lengths.end());

  // Where the recurrences can be told the lengths, one plan serves all. Otherwise each length has
  // its own, as it would alone.
  const bool padded = !layout.lengths.empty() && whole->padded.has_value();
  std::map<std::size_t, Shape> members;
  if (layout.lengths.empty()) members[0] = all_axes(streams);
  for (std::size_t i = 0; i < layout.lengths.size(); ++i) {
    if (lengths[i] > 0) members[padded ? 0 : static_cast<std::size_t>(lengths[i])].push_back(i);
  }
  for (auto& [length, places] : members) {
    const auto [own_key, one] =
        length == 0 ? std::pair(key, whole) : one_stream(streams, inputs, length);
    require_corner(*one, *whole);
    auto plan = plan_for(own_key, *one, places.size(), padded);
    layout.groups.push_back({one, std::move(plan), std::move(places), padded, layout.input_bytes});
    layout.input_bytes += layout.groups.back().plan->input_bytes;
  }
  for (TickGroup& group : layout.groups) {
    group.outputs_at = layout.input_bytes + layout.output_bytes;
    layout.output_bytes += group.plan->output_bytes;
  }
  return layout;
}

}  // namespace qlstm::graph
