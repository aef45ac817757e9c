// An axis of size 1 can be anywhere in a tensor without changing its bytes, and converters make use
// of that. So where a followed axis has size 1, it is moved to wherever a node can take it.

#include <algorithm>

#include "graph/builder.hpp"
#include "passes/passes.hpp"

namespace qlstm::graph {
namespace {

class Resizer {
 public:
  Resizer(const Graph& old, Along along, const InputMarks& marked, std::size_t size)
      : old_(old),
        batch_(along == Along::batch),
        home_(marked.home),
        ids_(old.values.size(), none),
        marks_(old.values.size()) {
    result.origins = old.origins;
    result.observed = old.observed;
    auto mark = marked.marks.begin();
    for (const Id id : old.inputs) result.inputs.push_back(start(id, *mark++, size));
    for (const Variable& variable : old.variables)
      result.variables.push_back(
          {start(variable.read, mark != marked.marks.end() ? *mark++ : std::nullopt, size), none,
           none});
    for (const Node& node : old.nodes) {
      const Ids outputs =
          guarded(node.origin, node.inputs, node.outputs.size(), [&] { return copy(node); });
      for (std::size_t i = 0; i < node.outputs.size(); ++i) ids_[node.outputs[i]] = outputs[i];
    }
    for (const Id id : old.outputs)
      result.outputs.push_back(guarded(origin_of(id), {id}, 1, [&] { return Ids{finish(id)}; })[0]);
    for (std::size_t i = 0; i < old.variables.size(); ++i)
      carry(old.variables[i], result.variables[i], size);
    for (const Id id : old.kept) result.kept.push_back(mapped(id));
    for (Origin& origin : result.origins) {
      for (Ids* ids : {&origin.inputs, &origin.outputs})
        std::ranges::transform(*ids, ids->begin(), [&](Id id) { return mapped(id); });
    }
    result.tidy();
  }

  Graph result;

 private:
  std::string subject() const { return batch_ ? "the batch" : "the steps"; }
  const Shape& was(Id id) const { return old_.info(id).shape; }
  std::size_t old_size(Id id) const { return marks_[id]->size_in(was(id)); }
  std::size_t new_size(Id id) { return marks_[id]->size_in(b_.shape(mapped(id))); }
  std::size_t origin_of(Id id) const {
    return old_.producer(id) != nullptr ? old_.producer(id)->origin : 0;
  }

  Id mapped(Id id) {
    if (id != none && ids_[id] == none && old_.values[id].constant)
      ids_[id] = b_.constant(old_.values[id].constant);
    return id != none ? ids_[id] : none;
  }

  Id start(Id id, const std::optional<Mark>& mark, std::size_t size) {
    if (id == none || old_.values[id].constant) return mapped(id);
    TensorInfo info = old_.info(id);
    if ((marks_[id] = mark)) info.shape[mark->axis] = mark->outer * size * mark->inner;
    Checker check;
    check.size("input", info.shape);
    check.raise();
    return ids_[id] = b_.placeholder(info);
  }

  Ids guarded(std::size_t origin, Ids inputs, std::size_t outputs,
              const std::function<Ids()>& make) {
    b_.origin = origin;
    for (Id& id : inputs) id = mapped(id);
    if (std::ranges::any_of(inputs, [&](Id id) { return id != none && result.values[id].unknown; }))
      return b_.refuse("", inputs, outputs);
    try {
      return make();
    } catch (const InvalidArgument& error) {
      return b_.refuse("with " + subject() + " changed, " + join_names(error.problems(), "; "),
                       inputs, outputs);
    } catch (const Unsupported& error) {
      return b_.refuse(error.what(), inputs, outputs);
    }
  }

  [[noreturn]] void refuse(const char* verb, const char* rest) const {
    throw Unsupported(verb + subject() + rest);
  }

  /// A marked value in the shape `to`, as it was before, with the mark at `place`.
  Id moved(Id id, Shape to, const Mark& place) {
    const std::size_t size = new_size(id);
    const std::size_t from = marks_[id]->position_in(was(id));
    const std::size_t target = place.position_in(to);
    const std::size_t all = element_count(to);
    Id value = mapped(id);
    if (from != target && from > 1)
      value = b_.transpose(b_.reshape(value, {from, size, all / from}), {1, 0, 2});
    if (from != target && target > 1)
      value = b_.transpose(b_.reshape(value, {size, target, all / target}), {1, 0, 2});
    to[place.axis] = place.outer * size * place.inner;
    return b_.reshape(value, to);
  }

  /// For a mark of size 1, in an axis that it shares.
  Mark lodged(std::size_t axis, std::size_t size) const {
    return batch_ ? Mark{axis, 1, size, size > 1} : Mark{axis, size, 1, true};
  }

  Mark unit_place(const Shape& shape) const {
    Shape units = all_axes(shape.size());
    std::erase_if(units, [&](std::size_t axis) {
      return shape[axis] != 1 ||
             (!batch_ && (axis + 1 == shape.size() || (home_ != 0 && axis == 0)));
    });
    if (shape.empty()) refuse("it has no axis left for ", "");
    if (units.empty()) return lodged(0, shape[0]);
    if (!batch_ && home_ != 0) return {units.back()};
    return {std::ranges::count(units, home_) > 0 ? home_ : units.front()};
  }

  Id reshape(const Node& node, Reshape kind) {
    const Id input = node.inputs[0];
    const std::optional<Mark> place = kind.shape == was(input) ? marks_[input]
                                      : old_size(input) == 1
                                          ? unit_place(kind.shape)
                                          : after_reshape(*marks_[input], was(input), kind.shape);
    if (!place) refuse("it splits ", " into several axes");
    marks_[node.outputs[0]] = place;
    const Id value = moved(input, kind.shape, *place);
    kind.shape = b_.shape(value);
    return kind.quantization ? b_.add(kind, {value}) : value;
  }

  /// An operand that is the same for every index of the mark, or has fewer of those around it.
  Id repeated(Id value, const Mark& have, const Mark& want, std::size_t size) {
    Shape shape = b_.shape(value);
    const auto split = [&](const Mark& mark, std::size_t middle) {
      Shape three = shape;
      three[mark.axis] = middle;
      three.insert(iterator_at(three, mark.axis + 1), mark.inner);
      three.insert(iterator_at(three, mark.axis), mark.outer);
      return three;
    };
    value = b_.expand(b_.reshape(value, split(have, have.size_in(shape))), split(want, size));
    shape[want.axis] = want.outer * size * want.inner;
    return b_.reshape(value, shape);
  }

  static std::size_t axis_on(const Line& line, std::size_t slot) {
    return slot < line.inputs.size() ? line.inputs[slot] : no_axis;
  }

  /// The line that the marked inputs go along. `first` is the slot of one of them.
  Line choose_line(const Node& node, std::size_t first) const {
    const Id lead = node.inputs[first];
    const bool unit = old_size(lead) == 1;
    Lines lines = old_.lines(node);
    const auto is_present = [&](const Line& line) {
      return axis_on(line, first) == marks_[lead]->axis;
    };
    const bool had_one = std::ranges::any_of(lines, is_present);
    std::erase_if(lines, [&](const Line& line) {
      for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
        const Id id = node.inputs[slot];
        if (id == none || !marks_[id]) continue;
        if (unit ? axis_on(line, slot) == no_axis : axis_on(line, slot) != marks_[id]->axis)
          return true;
      }
      if (line.role == Line::apart) return false;
      if (unit && line.role == Line::time) return batch_ || was(lead)[axis_on(line, first)] != 1;
      return batch_ || !is_present(line) || !marks_[lead]->has_axis_alone() ||
             marks_[lead]->borrowed;
    });
    if (lines.empty() && had_one) refuse("it mixes ", batch_ ? "'s rows" : " with another axis");
    if (lines.empty()) refuse("it has the size of ", " built in");
    return *std::ranges::min_element(lines, {}, [&](const Line& line) {
      return line.role == Line::time                ? 0
             : is_present(line)                     ? 1
             : was(lead)[axis_on(line, first)] == 1 ? 2
                                                    : 3;
    });
  }

  /// An input on the line, where the others have `place` and the new `size`.
  Id aligned(Id id, const Line& line, const Mark& place, std::size_t former, std::size_t size) {
    const std::size_t length = was(id)[place.axis];
    if (marks_[id]) {
      if (former != 1 || line.role == Line::walked) {
        if (marks_[id]->axis != place.axis || marks_[id]->outer != place.outer ||
            marks_[id]->inner != place.inner)
          refuse("its inputs have ", " in different places");
        return mapped(id);
      }
      if (length == place.outer * place.inner) return moved(id, was(id), place);
      return repeated(moved(id, was(id), {place.axis}), {place.axis}, place, size);
    }
    if (line.role == Line::walked || (length == 1 && line.spreads)) return mapped(id);
    if (former == 1) return repeated(mapped(id), place, place, size);
    const ConstantPtr& constant = old_.values[id].constant;
    if (!constant || !constant->element) refuse("one of its inputs has the size of ", " built in");
    Shape shape = was(id);
    shape[place.axis] = length / former * size;
    return b_.expand(b_.constant(constant->element), shape);
  }

  Ids copy(Node node) {
    const auto marked =
        std::ranges::find_if(node.inputs, [&](Id id) { return id != none && marks_[id]; });
    Ids inputs;
    for (const Id id : node.inputs) inputs.push_back(mapped(id));
    if (marked == node.inputs.end()) return b_.add_all(node.kind, inputs);
    const Id lead = *marked;
    if (old_.info(lead).elements() == 0)
      refuse("it has an empty input, so ", " cannot be followed");
    if (const auto* kind = node.as<Reshape>()) return {reshape(node, *kind)};
    // No model means "the first rows of the batch" when it takes all that there are.
    if (auto* slice = std::get_if<Slice>(&node.kind); slice != nullptr && batch_) {
      for (std::size_t axis = 0; axis < slice->ranges.size(); ++axis) {
        const SliceAxis taken = slice->ranges[axis].within(was(lead)[axis]);
        if (taken.count == was(lead)[axis] && taken.stride == 1) slice->ranges[axis] = {};
      }
    }

    const auto first = static_cast<std::size_t>(marked - node.inputs.begin());
    const Line line = choose_line(node, first);
    const auto* recurrence = node.as<Recurrence>();
    if (recurrence != nullptr && !batch_ && recurrence->source == Recurrence::one_step)
      throw Unsupported("it is a single step, so it cannot take others");
    const std::size_t former = old_size(lead);
    Mark place = *marks_[lead];
    std::size_t length = 1;
    for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
      if (inputs[slot] != none && axis_on(line, slot) != no_axis)
        length = std::max(length, was(node.inputs[slot])[axis_on(line, slot)]);
    }
    if (former == 1 && line.role != Line::walked &&
        (line.role == Line::time || axis_on(line, first) != place.axis ||
         length != place.outer * place.inner)) {
      place = line.role == Line::time ? Mark() : lodged(0, length);
    }
    for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
      place.axis = axis_on(line, slot);
      if (inputs[slot] != none && place.axis != no_axis)
        inputs[slot] = aligned(node.inputs[slot], line, place, former, new_size(lead));
    }

    Ids outputs = b_.add_all(node.kind, inputs);
    for (std::size_t i = 0; i < std::min(outputs.size(), line.outputs.size()); ++i) {
      place.axis = line.outputs[i];
      // Behind a slice or a mean, nothing may be left to follow.
      if (b_.shape(outputs[i]) != was(node.outputs[i])) marks_[node.outputs[i]] = place;
    }
    return outputs;
  }

  Id finish(Id id) {
    if (!marks_[id] || old_size(id) != 1) return mapped(id);
    const Mark& mark = *marks_[id];
    if (!batch_ && mark.borrowed) refuse("its output has no axis for ", "");
    return moved(id, was(id), {mark.axis, 1, mark.outer * mark.inner});
  }

  void carry(const Variable& before, Variable& after, std::size_t size) {
    const std::optional<Mark> place = marks_[before.read];
    const Ids both = guarded(origin_of(before.written), {before.written, before.initial}, 2, [&] {
      const auto fitted = [&](Id id) {
        const Id value =
            place ? aligned(id, {Line::apart}, *place, old_size(before.read), size) : mapped(id);
        if (b_.shape(value) != b_.shape(after.read))
          refuse("it writes a variable that has the size of ", " built in");
        return value;
      };
      return Ids{fitted(before.written), fitted(before.initial)};
    });
    after.written = both[0];
    after.initial = both[1];
  }

  const Graph& old_;
  Builder b_{result};
  bool batch_;
  std::size_t home_;
  Ids ids_;
  std::vector<std::optional<Mark>> marks_;
};

}  // namespace

Graph resized(const Graph& graph, Along along, const InputMarks& marked, std::size_t size) {
  return std::move(Resizer(graph, along, marked, size).result);
}

}  // namespace qlstm::graph
