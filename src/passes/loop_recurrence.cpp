#include <algorithm>

#include "passes/written_cell.hpp"

namespace qlstm::graph {
namespace {

/// A value of a loop's body as `mask ? value : otherwise`. Without a mask, the others are none.
struct Masked {
  Masked(const Graph& graph, Id id) : value(plain(graph, id)) {
    if (graph.function_of(value) != Function::choose) return;
    const Ids inputs = graph.producer(value)->inputs;
    for (mask = inputs[0];
         graph.produced_by<Repeat>(mask) != nullptr || graph.produced_by<Reshape>(mask) != nullptr;)
      mask = graph.producer(mask)->inputs[0];
    const Shape& shape = graph.info(inputs[0]).shape;
    by_rows = shape.back() == 1 || graph.produced_by<Repeat>(plain(graph, inputs[0])) != nullptr;
    value = plain(graph, inputs[1]);
    otherwise = plain(graph, inputs[2]);
  }

  Id value;
  Id mask = none;
  Id otherwise = none;
  bool by_rows = true;
};

class LoopMatch {
 public:
  LoopMatch(Builder& builder, const LoopBody& loop, WrittenStep step)
      : b_(builder), graph_(builder.graph), loop_(loop), step_(std::move(step)) {
    if (step_.kind == CellKind::lstm && feed_of(step_.h) != none) step_.swap_sources();
  }

  std::optional<Ids> add() {
    const LoopBody::State* h = state_of(step_.h);
    const LoopBody::State* c = state_of(step_.c);
    if (h == nullptr || feed_of(step_.x) == none || (step_.c != none && c == nullptr)) return {};
    mask_ = Masked(graph_, h->after).mask;
    const std::size_t rows = graph_.info(step_.h).elements() / step_.units;
    if (mask_ != none && (feed_of(mask_) == none || graph_.info(mask_).elements() != rows))
      return {};
    if (!advances(*h, step_.new_h) || (c != nullptr && !advances(*c, step_.new_c))) return {};
    for (const LoopBody::State& state : loop_.states) {
      if (&state != h && &state != c && !is_output(state.after)) return {};
    }
    if (!std::ranges::all_of(loop_.emitted, [&](Id id) { return is_output(id); })) return {};

    const std::size_t steps = b_.shape(feed_of(step_.x))[0];
    const Id x = b_.reshape(feed_of(step_.x), {steps, rows, b_.shape(step_.x).back()});
    const Recurrence kind{.cell = step_.cell(b_),
                          .source = Recurrence::a_loop,
                          .masks_to_zero = to_zero_.value_or(true),
                          .is_half = step_.is_half(b_.graph)};
    const Ids outputs =
        add_recurrence(b_, kind, x, h->initial, c != nullptr ? c->initial : none,
                       mask_ != none ? b_.reshape(feed_of(mask_), {steps, rows, 1}) : none);
    Ids results;
    for (const LoopBody::State& state : loop_.states) {
      const Id last = &state == c                    ? outputs[Recurrence::last_c]
                      : &state == h || mask_ == none ? outputs[Recurrence::last_h]
                                                     : b_.slice(outputs[Recurrence::y], 0, {-1});
      results.push_back(b_.reshape(last, b_.shape(state.after)));
    }
    for (const Id id : loop_.emitted) {
      Shape shape = b_.shape(id);
      shape.insert(shape.begin(), steps);
      results.push_back(b_.reshape(outputs[Recurrence::y], shape));
    }
    return results;
  }

 private:
  Id feed_of(Id id) const {
    const auto found = std::ranges::find(loop_.feeds, id, &LoopBody::Feed::step);
    return found != loop_.feeds.end() ? found->sequence : none;
  }

  const LoopBody::State* state_of(Id before) const {
    const auto found = std::ranges::find(loop_.states, before, &LoopBody::State::before);
    return found != loop_.states.end() ? &*found : nullptr;
  }

  bool is_zeros(Id id) const {
    return graph_.values[id].constant && is_zero(*graph_.values[id].constant);
  }

  bool takes(const Masked& found, Id id, Id value) const {
    return found.value == value && found.mask == mask_ && found.by_rows &&
           graph_.info(id).elements() == graph_.info(value).elements();
  }

  bool advances(const LoopBody::State& state, Id value) const {
    const Masked found(graph_, state.after);
    return takes(found, state.after, value) && (mask_ == none || found.otherwise == state.before);
  }

  /// On a masked step it is zero, or the output before, starting from zero. All agree in that.
  bool is_output(Id id) {
    const Masked found(graph_, id);
    if (!takes(found, id, step_.new_h)) return false;
    if (mask_ == none) return true;
    const LoopBody::State* kept = state_of(found.otherwise);
    const bool zero = is_zeros(found.otherwise);
    if (!zero && (kept == nullptr || !is_zeros(kept->initial) || !advances(*kept, step_.new_h)))
      return false;
    return zero == (to_zero_ = to_zero_.value_or(zero));
  }

  Builder& b_;
  const Graph& graph_;
  const LoopBody& loop_;
  WrittenStep step_;
  Id mask_ = none;
  std::optional<bool> to_zero_;
};

}  // namespace

std::optional<Ids> loop_as_recurrence(Builder& builder, const LoopBody& loop) {
  for (const LoopBody::State& state : loop.states) {
    if (builder.rank(state.after) == 0) return {};
  }
  for (const LoopBody::State& state : loop.states) {
    const std::optional<WrittenStep> step =
        match_step(builder.graph, Masked(builder.graph, state.after).value, state.before);
    if (step && step->complete()) return LoopMatch(builder, loop, *step).add();
  }
  return {};
}

}  // namespace qlstm::graph
