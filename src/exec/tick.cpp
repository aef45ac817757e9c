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

exec::NamedTensors PendingTick::wait() const {
  exec::NamedTensors results;
  for (const StreamOutput& whole : layout.whole->outputs) {
    TensorInfo info = whole.operand.info;
    info.shape[whole.stream_axis] *= layout.streams;
    Tensor& result = results[whole.operand.name] = Tensor::zeros(std::move(info));
    if (!layout.lengths.empty() && !result.data.empty())
      fill_with_real_zero(result.data.data(), result.data.size(), result.info);
  }
  done.wait();
  for (const TickGroup& group : layout.groups) {
    for (std::size_t o = 0; o < group.one->outputs.size(); ++o) {
      const StreamOutput& output = group.one->outputs[o];
      Tensor& result = results.at(output.operand.name);
      Shape row = output.operand.info.shape;
      const std::size_t row_bytes = output.operand.info.bytes();
      const CornerCopy copy(result.info.shape, row, element_size(result.info.type));
      const std::size_t axis = layout.whole->outputs[o].stream_axis;
      const std::size_t stride = copy.to_stride(axis) * (result.info.shape[axis] / layout.streams);
      const std::size_t first =
          group.outputs_at + group.plan->plan.outputs[o].offset - group.plan->outputs_start;
      for (std::size_t i = 0; row_bytes > 0 && i < group.members.size(); ++i) {
        const std::size_t member = group.members[i];
        if (group.padded && output.steps)
          row[output.steps->axis] =
              static_cast<std::size_t>(layout.lengths[member]) * output.steps->inner;
        copy(&result.data[member * stride], &staging->host()[first + i * row_bytes], row);
      }
    }
  }
  return results;
}

}  // namespace qlstm::graph
