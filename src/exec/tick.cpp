#include "exec/tick.hpp"

#include <cstring>

namespace qlstm::graph {
namespace {

/// More would only serve a caller who is that many ticks ahead of the device.
constexpr std::size_t max_idle_buffers = 4;

/// Copies the first `extents` along each axis, between dense tensors of other shapes.
class CornerCopy {
 public:
  CornerCopy(const Shape& to, const Shape& from, std::size_t element)
      : to_(strides(to, element)), from_(strides(from, element)), element_(element) {}

  std::size_t to_stride(std::size_t axis) const { return to_[axis]; }
  std::size_t from_stride(std::size_t axis) const { return from_[axis]; }

  void operator()(std::byte* to, const std::byte* from, const Shape& extents) const {
    std::size_t run = element_;
    std::size_t axes = extents.size();
    for (; axes > 0 && (extents[axes - 1] == 1 || (to_[axes - 1] == run && from_[axes - 1] == run));
         --axes)
      run *= extents[axes - 1];
    if (run > 0) walk(to, from, std::span(extents).first(axes), 0, run);
  }

 private:
  static Shape strides(Shape shape, std::size_t size) {
    for (std::size_t axis = shape.size(); axis-- > 0;) size *= std::exchange(shape[axis], size);
    return shape;
  }

  void walk(std::byte* to, const std::byte* from, std::span<const std::size_t> extents,
            std::size_t axis, std::size_t run) const {
    if (axis == extents.size()) std::memcpy(to, from, run);
    for (std::size_t i = 0; axis < extents.size() && i < extents[axis]; ++i)
      walk(to + i * to_[axis], from + i * from_[axis], extents, axis + 1, run);
  }

  Shape to_;
  Shape from_;
  std::size_t element_;
};

void fill_with_real_zero(std::byte* to, std::size_t bytes, const TensorInfo& info) {
  std::memset(to, element_size(info.type) == 1 ? info.quantization.zero_point : 0, bytes);
}

}  // namespace

void pack_inputs(const StreamModel& model, const TickLayout& layout, const TickGroup& group,
                 const CallInputs& inputs, std::byte* to) {
  const Plan& plan = group.plan->plan;
  const auto repeat_first = [&](std::byte* rows, std::size_t row_bytes) {
    for (std::size_t row = group.members.size(); row < group.plan->rows; ++row)
      std::memcpy(rows + row * row_bytes, rows, row_bytes);
  };
  for (std::size_t k = 0; k < inputs.size(); ++k) {
    const std::optional<IoTensor>& slot = plan.inputs[model.model_input(k)];
    const exec::StreamPort& port = model.inputs()[k];
    const exec::TensorView& given = inputs[k].value();
    if (!slot || given.data.empty()) continue;
    std::byte* const rows = to + slot->offset;
    Shape row = given.info.shape;
    if (port.stream_axis) row[*port.stream_axis] /= layout.streams;
    const auto length_of = [&](std::size_t member) {
      return static_cast<std::size_t>(layout.lengths[member]);
    };
    const bool cut = port.time_axis && !layout.lengths.empty();
    if (cut && !group.padded) row[port.time_axis.value()] = length_of(group.members[0]);
    const CornerCopy copy(row, given.info.shape, element_size(port.info.type));
    if (!port.stream_axis) {
      copy(rows, given.data.data(), row);
      continue;
    }
    const std::size_t row_bytes = element_count(row) * element_size(port.info.type);
    const std::size_t stride = copy.from_stride(*port.stream_axis) * row[*port.stream_axis];
    // What lies beyond a length may be anything, such as an index that is out of range.
    if (cut && group.padded) fill_with_real_zero(rows, group.members.size() * row_bytes, port.info);
    for (std::size_t i = 0; i < group.members.size(); ++i) {
      if (cut) row[port.time_axis.value()] = length_of(group.members[i]);
      copy(rows + i * row_bytes, &given.data[group.members[i] * stride], row);
    }
    repeat_first(rows, row_bytes);
  }
  if (!group.padded) return;
  std::byte* const lengths = to + plan.inputs.end()[-2].value().offset;
  for (std::size_t i = 0; i < group.members.size(); ++i)
    std::memcpy(lengths + 4 * i, &layout.lengths[group.members[i]], 4);
  repeat_first(lengths, 4);
}

std::unique_ptr<StagingBuffer> StagingPool::take(const CompileContext& context, std::size_t bytes) {
  std::unique_ptr<StagingBuffer> staging;
  if (const std::lock_guard lock(mutex_); !idle_.empty()) {
    staging = std::move(idle_.back());
    idle_.pop_back();
  }
  if (staging && staging->host().size() >= bytes) return staging;
  return std::make_unique<StagingBuffer>(context, round_up(bytes + bytes / 4, 4 * KiB));
}

void StagingPool::put_back(std::unique_ptr<StagingBuffer> staging) {
  const std::lock_guard lock(mutex_);
  if (idle_.size() < max_idle_buffers) idle_.push_back(std::move(staging));
}

PendingTick::PendingTick(const CompileContext& context, TickLayout described,
                         std::shared_ptr<StagingPool> pool)
    : layout(std::move(described)),
      staging(pool->take(context, layout.input_bytes + layout.output_bytes + 1)),
      staging_pool_(std::move(pool)) {}

PendingTick::~PendingTick() {
  try {
    done.wait();
    staging_pool_->put_back(std::move(staging));
  } catch (const std::exception&) {
    // Whoever wanted the results has heard of it from wait().
  }
}

void TickLayout::require_even() const {
  if (is_uneven)
    throw InvalidArgument("streams", "some that get equally many steps from this chunk",
                          "some at different points of the model's strides or of its start. Submit "
                          "the tick, and split it");
}

template <typename Destination>
void PendingTick::unpack(const TickGroup& group, std::size_t output, Destination to) const {
  const StreamOutput& own = group.one->outputs[output];
  const TensorInfo& info = own.operand.info;
  const std::size_t first =
      group.outputs_at + group.plan->plan.outputs[output].offset - group.plan->outputs_start;
  Shape row = info.shape, room;
  std::optional<CornerCopy> copy;
  for (std::size_t i = 0; i < group.members.size(); ++i) {
    const std::size_t member = group.members[i];
    if (group.padded && own.steps)
      row[own.steps->axis] = static_cast<std::size_t>(layout.lengths[member]) * own.steps->inner;
    const auto [result, place] = to(member, row);
    if (element_count(row) == 0) continue;
    if (!copy || room != result->info.shape)
      copy.emplace(room = result->info.shape, info.shape, element_size(info.type));
    (*copy)(&result->data[place * copy->to_stride(own.stream_axis)],
            &staging->host()[first + i * info.bytes()], row);
  }
}

exec::NamedTensors PendingTick::wait() const {
  layout.require_even();
  exec::NamedTensors results;
  for (const StreamOutput& whole : layout.outputs) {
    TensorInfo info = whole.operand.info;
    info.shape[whole.stream_axis] *= layout.streams;
    Tensor& result = results[whole.operand.name] = Tensor::zeros(std::move(info));
    if (!layout.lengths.empty() && !result.data.empty())
      fill_with_real_zero(result.data.data(), result.data.size(), result.info);
  }
  done.wait();
  for (std::size_t o = 0; o < layout.outputs.size(); ++o) {
    const StreamOutput& whole = layout.outputs[o];
    Tensor* const result = &results.at(whole.operand.name);
    const std::size_t rows = whole.operand.info.shape[whole.stream_axis];
    for (const TickGroup& group : layout.groups)
      unpack(group, o,
             [&](std::size_t member, const Shape&) { return std::pair(result, member * rows); });
  }
  return results;
}

std::vector<exec::NamedTensors> PendingTick::split() const {
  std::vector<exec::NamedTensors> all(layout.streams);
  done.wait();
  for (std::size_t o = 0; o < layout.outputs.size(); ++o) {
    const Operand& whole = layout.outputs[o].operand;
    for (const TickGroup& group : layout.groups) {
      unpack(group, o, [&](std::size_t member, const Shape& shape) {
        return std::pair(&(all[member][whole.name] = Tensor::zeros(with_shape(whole.info, shape))),
                         std::size_t{0});
      });
    }
    if (const std::optional<std::size_t>& axis = layout.outputs[o].time_axis;
        axis && !layout.lengths.empty()) {
      Tensor nothing{whole.info};
      nothing.info.shape[*axis] = 0;
      for (exec::NamedTensors& own : all) own.try_emplace(whole.name, nothing);
    }
  }
  return all;
}

}  // namespace qlstm::graph
