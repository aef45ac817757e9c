// Operators that move values, or make them from shapes.

#include <algorithm>
#include <numeric>

#include "formats/tflite/lowering.hpp"

namespace qlstm::graph::tflite {
namespace {

Integers widen(const flatbuffers::Vector<int>* values) {
  if (values != nullptr && values->size() > 64)
    throw InvalidArgument("options", "a few integers", "many");
  return values != nullptr ? Integers(values->begin(), values->end()) : Integers();
}

Shape axes_in(const Integers& axes, std::size_t rank) {
  Shape all;
  for (const std::int64_t axis : axes) all.push_back(Builder::axis_in(axis, rank));
  return all;
}

Id reshape(const Op& op) {
  const bool as_input = op.node.has_input(1) && op.b.rank(op.in(1)) == 1;
  return as_input ? reshaped(op.in(), op.b.known_sizes(op.in(1)), op.in(1))
                  : reshaped(op.in(), widen(op.options<fb::ReshapeOptions>().shape()));
}

Id squeeze(const Op& op) {
  return squeezed(op.in(), widen(op.options<fb::SqueezeOptions>().axes()));
}

Id reverse(const Op& op) {
  std::vector<Range> ranges(op.b.rank(op.in()));
  for (const std::size_t axis : axes_in(op.integers(1), ranges.size())) ranges[axis].step = -1;
  return op.b.slice(op.in(), ranges);
}

/// Each entry is an index, a range, a new axis or an ellipsis.
Id strided_slice(const Op& op) {
  const auto& options = op.options<fb::SliceOptions>();
  const Integers begins = op.integers(1);
  const Integers ends = op.integers(2);
  const Integers strides = op.integers(3);
  if (ends.size() != begins.size() || strides.size() != begins.size() || begins.size() > 16) {
    throw InvalidArgument("begin, end and strides", "one short length",
                          to_string(Shape{begins.size(), ends.size(), strides.size()}));
  }
  const auto in = [](int mask, std::size_t entry) { return (mask >> entry & 1) != 0; };
  const Shape input = op.b.shape(op.in());
  std::size_t named = 0;
  for (std::size_t i = 0; i < begins.size(); ++i)
    named += in(options.ellipsis_mask() | options.new_axis_mask(), i) ? 0 : 1;
  if (named > input.size())
    throw InvalidArgument("begin", "at most an entry for each axis of " + to_string(input),
                          std::to_string(named));

  std::vector<Range> ranges;
  Shape from;
  const auto take = [&](const Range& range) {
    from.push_back(ranges.size());
    ranges.push_back(range);
  };
  std::size_t unnamed = input.size() - named;
  const auto take_unnamed = [&] {
    for (; unnamed > 0; --unnamed) take({});
  };
  for (std::size_t i = 0; i < begins.size(); ++i) {
    const std::int64_t first = std::clamp<std::int64_t>(begins[i], INT32_MIN, INT32_MAX);
    const auto begin = in(options.begin_mask(), i) ? std::nullopt : std::optional(first);
    const std::int64_t end = std::clamp<std::int64_t>(ends[i], INT32_MIN, INT32_MAX) +
                             (options.end_is_offset() ? first : 0);
    if (in(options.ellipsis_mask(), i)) {
      take_unnamed();
    } else if (in(options.new_axis_mask(), i)) {
      from.push_back(Reshape::inserted);
    } else if (in(options.shrink_mask(), i)) {
      const Range index = Range::at(begin.value_or(0));
      if (index.within(input[ranges.size()]).count != 1) {
        op.b.needs(op.in(), ranges.size(), Builder::size_to_hold(first));
        throw InvalidArgument("begin", "an index into " + to_string(input), std::to_string(first));
      }
      ranges.push_back(index);
    } else {
      // The interpreter can resize a model, and then a range that names both of its ends keeps
      // them.
      const bool named_end = !in(options.end_mask(), i);
      take({begin, named_end ? std::optional(end) : std::nullopt, strides[i],
            named_end && begin > 0 && end > first + 1});
    }
  }
  take_unnamed();
  return op.b.with_axes(op.b.slice(op.in(), ranges), from);
}

Id slice(const Op& op) {
  const Shape input = op.b.shape(op.in());
  const Shape begins = op.sizes(1);
  const Integers sizes = op.integers(2);
  std::vector<Range> ranges(input.size());
  for (std::size_t axis = 0; axis < input.size(); ++axis) {
    if (begins.size() != input.size() || sizes.size() != input.size() ||
        begins[axis] > input[axis] || sizes[axis] < -1 ||
        sizes[axis] > signed_size(input[axis] - begins[axis])) {
      throw InvalidArgument("begin and size", "a box within " + to_string(input),
                            "one from " + to_string(begins) + " that is not");
    }
    if (begins[axis] > 0) ranges[axis].begin = begins[axis];
    if (sizes[axis] >= 0) ranges[axis].end = signed_size(begins[axis]) + sizes[axis];
  }
  return op.b.slice(op.in(), ranges);
}

std::pair<Shape, Shape> paddings(const Op& op) {
  const Shape amounts = Builder::to_shape(op.integers(1), "paddings");
  if (amounts.size() != 2 * op.b.rank(op.in()))
    throw InvalidArgument("paddings", "two for each axis of " + to_string(op.b.shape(op.in())),
                          std::to_string(amounts.size()));
  std::pair<Shape, Shape> both;
  for (std::size_t i = 0; i < amounts.size(); ++i)
    (i % 2 == 0 ? both.first : both.second).push_back(amounts[i]);
  return both;
}

/// The interpreter copies the codes, and pads with the output's zero point or the given code.
Id pad(const Op& op) {
  const auto [before, after] = paddings(op);
  const Tensor filler =
      op.node.has_input(2)
          ? *op.b.known(op.in(2), "value")->values()
          : tensor_of({op.b.type(op.in())}, Integers{op.declared().quantization.zero_point});
  if (before == Shape(before.size()) && after == before) return op.in();
  return op.b.add(Pad{before, after, filler}, {op.in()});
}

Id mirror_pad(const Op& op) {
  const auto [before, after] = paddings(op);
  return padded(
      op.in(), before, after,
      op.options<fb::MirrorPadOptions>().symmetric() != 0 ? Edge::symmetric : Edge::reflect);
}

Id concatenate(const Op& op) {
  const auto& options = op.options<fb::ConcatOptions>();
  if (options.fused() != fb::Fused_None) throw Lacking("it has a fused activation");
  const std::size_t axis = op.b.axis_of(op.in(), options.axis());
  const Id result = op.b.concat(op.all_inputs(), axis);
  // The interpreter would rescale uint8 codes, and refuses others.
  require(op.b.graph.info(result).quantization == op.declared().quantization, "output",
          "its inputs' quantization", op.declared());
  return result;
}

Id pack(const Op& op) {
  const std::size_t axis =
      Builder::axis_in(op.options<fb::PackOptions>().axis(), op.b.rank(op.in()) + 1);
  Ids parts = op.all_inputs();
  for (Id& part : parts) {
    require(op.b.shape(part) == op.b.shape(op.in()), "inputs", "one shape", op.b.graph.info(part));
    part = op.b.insert_axis(part, axis);
  }
  return op.b.concat(parts, axis);
}

Ids unpack(const Op& op) {
  const std::size_t axis = op.b.axis_of(op.in(), op.options<fb::UnpackOptions>().axis());
  require(op.b.shape(op.in())[axis] == op.node.outputs.size(), "input", "an index for each output",
          op.b.graph.info(op.in()));
  Ids parts;
  while (parts.size() < op.node.outputs.size())
    parts.push_back(op.b.pick(op.in(), axis, std::ssize(parts)));
  return parts;
}

Ids split_evenly(const Op& op) {
  return split(op.in(1), op.b.axis_of(op.in(1), op.integer(0)), {}, op.node.outputs.size());
}

Ids split_by_sizes(const Op& op) {
  const std::size_t axis = op.b.axis_of(op.in(), op.integer(2));
  Integers sizes = op.integers(1);
  if (const auto open = std::ranges::find(sizes, -1); open != sizes.end()) {
    *open = 0;
    const Shape others = Builder::to_shape(sizes, "sizes");
    *open = signed_size(op.b.shape(op.in())[axis]) -
            signed_size(std::reduce(others.begin(), others.end()));
  }
  return split(op.in(), axis, Builder::to_shape(sizes, "sizes"), op.node.outputs.size());
}

Id gather(const Op& op) {
  const auto& options = op.options<fb::GatherOptions>();
  if (options.batch_axes() != 0) throw Lacking("it has batch axes");
  return take(op.in(0), op.in(1), op.b.axis_of(op.in(), options.axis()), false);
}

Id update_slice(const Op& op) {
  Builder& b = op.b;
  const Shape whole = b.shape(op.in(0));
  const Shape part = b.shape(op.in(1));
  const Integers starts = op.integers(2);
  require(part.size() == whole.size() && starts.size() == whole.size() &&
              std::ranges::equal(part, whole, std::less_equal()),
          "update", "a part of the input", b.graph.info(op.in(1)));
  const std::function<Id(Id, std::size_t)> updated = [&](Id old, std::size_t axis) -> Id {
    if (axis == whole.size()) return op.in(1);
    if (part[axis] == whole[axis]) return updated(old, axis + 1);
    const std::int64_t first =
        std::clamp<std::int64_t>(starts[axis], 0, signed_size(whole[axis] - part[axis]));
    const std::int64_t end = first + signed_size(part[axis]);
    return b.concat(
        {b.slice(old, axis, {0, first}), updated(b.slice(old, axis, {first, end}), axis + 1),
         b.slice(old, axis, {end})},
        axis);
  };
  return updated(op.in(0), 0);
}

Id shape_of(const Op& op) { return op.b.shape_of(op.in(), op.declared().type); }

}  // namespace

Translations movement_operators() {
  return {
      {"BROADCAST_TO", single([](const Op& op) { return expanded(op.in(), op.in(1)); })},
      {"CONCATENATION", single(concatenate)},
      {"DYNAMIC_UPDATE_SLICE", single(update_slice)},
      {"EXPAND_DIMS", single([](const Op& op) {
         return op.b.insert_axis(op.in(), Builder::axis_in(op.integer(1), op.b.rank(op.in()) + 1));
       })},
      {"FILL", single([](const Op& op) { return expanded(reshaped(op.in(1), {}), op.in(0)); })},
      {"GATHER", single(gather)},
      {"GATHER_ND", single([](const Op& op) { return take_at(op.in(0), op.in(1)); })},
      {"MIRROR_PAD", single(mirror_pad)},
      {"PACK", single(pack)},
      {"PAD", single(pad)},
      {"PADV2", single(pad)},
      {"RANGE", single([](const Op& op) { return range_of(op.in(0), op.in(1), op.in(2), true); })},
      {"RESHAPE", single(reshape)},
      {"REVERSE_V2", single(reverse)},
      {"SHAPE", single(shape_of)},
      {"SLICE", single(slice)},
      {"SPLIT", split_evenly},
      {"SPLIT_V", split_by_sizes},
      {"SQUEEZE", single(squeeze)},
      {"STRIDED_SLICE", single(strided_slice)},
      {"TILE", single([](const Op& op) { return tiled(op.in(), op.sizes(1)); })},
      {"TRANSPOSE", single([](const Op& op) {
         return op.b.add(Transpose{axes_in(op.integers(1), op.b.rank(op.in()))}, {op.in()});
       })},
      {"UNPACK", unpack},
      {"ZEROS_LIKE", single([](const Op& op) {
         return expanded(op.in().like(0), op.b.shape_of(op.in(), DataType::S64));
       })},
  };
}

}  // namespace qlstm::graph::tflite
