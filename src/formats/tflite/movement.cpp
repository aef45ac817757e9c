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

/// In a loop's body: takes the ranges that follow the trip, and leaves fixed bounds for the rest.
Expr take_moving_ranges(const Op& op, Integers& begins, Integers& ends) {
  const auto& options = op.options<fb::SliceOptions>();
  const Trip& trip = op.b.trip.value();
  const Linears from = linear_in(op.b.graph, op.in(1), trip),
                to = linear_in(op.b.graph, op.in(2), trip);
  const Integers strides = op.integers(3);
  Expr x = op.in();
  if (from.size() != strides.size() || to.size() != strides.size() ||
      strides.size() > op.b.rank(x) || (options.ellipsis_mask() | options.new_axis_mask()) != 0 ||
      options.end_is_offset())
    throw Unsupported("its bounds change from trip to trip");
  for (std::size_t axis = 0; axis < strides.size(); ++axis) {
    Linear begin = from[axis];
    Linear end =
        (options.shrink_mask() >> axis & 1) != 0 ? Linear{begin.slope, begin.offset + 1} : to[axis];
    if (begin.slope != 0 || end.slope != 0) {
      if (strides[axis] != 1 || ((options.begin_mask() | options.end_mask()) >> axis & 1) != 0)
        throw Unsupported("its bounds change from trip to trip");
      x = moving_part(x, axis, begin, end);
      end.offset -= std::exchange(begin.offset, 0);
    }
    begins.push_back(saturated_integer(begin.offset));
    ends.push_back(saturated_integer(end.offset));
  }
  return x;
}

/// Each entry is an index, a range, a new axis or an ellipsis.
Id strided_slice(const Op& op) {
  const auto& options = op.options<fb::SliceOptions>();
  const bool moves = !op.b.moving(op.in(1)).empty();
  Integers begins = moves ? Integers() : op.integers(1);
  Integers ends = moves ? Integers() : op.integers(2);
  const Id x = moves ? take_moving_ranges(op, begins, ends) : op.in();
  const Integers strides = op.integers(3);
  if (ends.size() != begins.size() || strides.size() != begins.size() || begins.size() > 16) {
    throw InvalidArgument("begin, end and strides", "one short length",
                          to_string(Shape{begins.size(), ends.size(), strides.size()}));
  }
  const auto in = [](int mask, std::size_t entry) { return (mask >> entry & 1) != 0; };
  const Shape input = op.b.shape(x);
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
  return op.b.with_axes(op.b.slice(x, ranges), from);
}

std::optional<Piece> piece_of(const Op& op) {
  const Builder& b = op.b;
  if (!b.trip || (b.is_constant(op.in(1)) && b.is_constant(op.in(2)))) return {};
  Linears begins = linear_in(b.graph, op.in(1), *b.trip),
          sizes = linear_in(b.graph, op.in(2), *b.trip);
  if (begins.empty() || sizes.empty()) return {};
  const bool is_head = begins[0] == Linear{0, 0};
  const Linear edge = is_head ? std::exchange(sizes[0], {0, -1}) : std::exchange(begins[0], {0, 0});
  const std::size_t rank = b.rank(op.in());
  if (begins != Linears(rank, {0, 0}) || sizes != Linears(rank, {0, -1})) return {};
  return Piece{op.in(), edge, is_head};
}

Id slice(const Op& op) {
  if (const std::optional<Piece> piece = piece_of(op))
    return op.scope.shared.pieces.emplace(op.b.integers({}), *piece).first->first;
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

Id around_new_entry(const Op& op, const Ids& parts) {
  const std::map<Id, Piece>& pieces = op.scope.shared.pieces;
  if (parts.size() == 3 && pieces.contains(parts[0]) && !pieces.contains(parts[1]) &&
      pieces.contains(parts[2]) && op.options<fb::ConcatOptions>().axis() == 0) {
    const Piece &head = pieces.at(parts[0]), &tail = pieces.at(parts[2]);
    if (head.is_head && !tail.is_head && head.list == tail.list &&
        tail.edge == Linear{head.edge.slope, head.edge.offset + 1})
      return with_row({&op.b, head.list}, on_this_trip(op.b, head.edge), op.in(1));
  }
  throw Unsupported("it joins slices whose sizes change from trip to trip");
}

Id concatenate(const Op& op) {
  const auto& options = op.options<fb::ConcatOptions>();
  if (options.fused() != fb::Fused_None) throw Lacking("it has a fused activation");
  if (const Ids parts = op.all_inputs();
      std::ranges::any_of(parts, [&](Id id) { return op.scope.shared.pieces.contains(id); }))
    return around_new_entry(op, parts);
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
  // A loop's list takes an entry.
  if (const Linears moving = b.moving(op.in(2));
      !whole.empty() && moving.size() == whole.size() && part.size() == whole.size() &&
      part[0] == 1 && std::equal(part.begin() + 1, part.end(), whole.begin() + 1) &&
      moving[0].lies_within(0, static_cast<double>(whole[0]) - 1, b.trip.value()))
    return with_row(op.in(0), on_this_trip(b, moving[0]), op.in(1));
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

Id reverse_sequences(const Op& op) {
  const auto& options = op.options<fb::ReverseSequenceOptions>();
  return reversed_rows(op.in(), op.in(1), op.b.axis_of(op.in(), options.time_axis()),
                       op.b.axis_of(op.in(), options.batch_axis()));
}

Id hot_vectors(const Op& op) {
  const std::size_t axis =
      Builder::axis_in(op.options<fb::OneHotOptions>().axis(), op.b.rank(op.in()) + 1);
  return one_hot(op.in(), Builder::to_shape({op.integer(1)}, "depth")[0], axis,
                 reshaped(op.in(2), {}), reshaped(op.in(3), {}));
}

Ids top_k(const Op& op) {
  const auto [values, order] = top_values(op.in(), op.b.axis_of(op.in(), -1),
                                          Builder::to_shape({op.integer(1)}, "k")[0], true);
  return {values, order};
}

}  // namespace

Id with_row(const Expr& list, const Expr& index, const Expr& row) {
  Builder& b = *list.builder;
  if (b.shape(list) == b.shape(row) && b.is_constant(index) && b.known_number(index, "index") == 0)
    return row;
  return b.add(Scatter{0}, {list, b.reshape(index, Shape(b.rank(list), 1)), row});
}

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
      {"ONE_HOT", single(hot_vectors)},
      {"PACK", single(pack)},
      {"PAD", single(pad)},
      {"PADV2", single(pad)},
      {"RANGE", single([](const Op& op) { return range_of(op.in(0), op.in(1), op.in(2), true); })},
      {"RESHAPE", single(reshape)},
      {"REVERSE_SEQUENCE", single(reverse_sequences)},
      {"REVERSE_V2", single(reverse)},
      {"SHAPE", single(shape_of)},
      {"SLICE", single(slice)},
      {"SPLIT", split_evenly},
      {"SPLIT_V", split_by_sizes},
      {"SQUEEZE", single(squeeze)},
      {"STRIDED_SLICE", single(strided_slice)},
      {"TILE", single([](const Op& op) { return tiled(op.in(), op.sizes(1)); })},
      {"TOPK_V2", top_k},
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
