// The body is added on guesses: that a carried value stays the same or counts, and how many trips
// there are. A guess that the result does not bear out is dropped, and the body is added again.
// What is left at the end holds by induction. The nodes of earlier attempts are read by nothing.

#include "passes/loops.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/sizes.hpp"
#include "graph/expressions.hpp"
#include "passes/written_cell.hpp"

namespace qlstm::graph {
namespace {

constexpr std::size_t max_unrolled_trips = 4096;
constexpr std::size_t max_attempts = 64;

/// While it lives, operators belong to a loop's body. They end up as part of the loop's origin.
class InsideLoop {
 public:
  explicit InsideLoop(Builder& b)
      : b_(b),
        origin_(b.origin),
        origins_(b.graph.origins.size()),
        nodes_(b.graph.nodes.size()),
        sizes_read_(b.graph.origins[b.origin].sizes_read.size()),
        outer_trip_(b.trip) {}
  InsideLoop(const InsideLoop&) = delete;
  InsideLoop& operator=(const InsideLoop&) = delete;
  ~InsideLoop() {
    for (Node& node : std::span(b_.graph.nodes).subspan(nodes_)) node.origin = origin_;
    b_.graph.origins.resize(origins_);
    b_.origin = origin_;
    b_.trip = outer_trip_;
  }

  /// The sizes that the body has read do not count.
  void forget_sizes() const { b_.graph.origins[origin_].sizes_read.resize(sizes_read_); }
  void keep_sizes() const {
    for (const Origin& inner : std::span(b_.graph.origins).subspan(origins_))
      std::ranges::copy(inner.sizes_read, std::back_inserter(b_.graph.origins[origin_].sizes_read));
  }

  /// Throws Unsupported if some of a trip's results come from a refused node.
  void require_known(const TripResults& results) const {
    Ids all = results.carried;
    all.insert(all.end(), results.items.begin(), results.items.end());
    all.push_back(results.condition);
    std::erase_if(all, [&](Id id) { return id == none || !b_.graph.values[id].unknown; });
    if (all.empty()) return;
    for (const std::size_t place : b_.graph.ancestors(all)) {
      const Node& node = b_.graph.nodes[place];
      if (const auto* refused = node.as<Refused>(); refused != nullptr && !refused->reason.empty())
        throw Unsupported("its " + b_.graph.origins[node.origin].label() + ": " + refused->reason);
    }
    throw Unsupported("its body reads what cannot be computed");
  }

 private:
  Builder& b_;
  std::size_t origin_, origins_, nodes_, sizes_read_;
  std::optional<Trip> outer_trip_;
};

Id as_condition(Builder& b, Id id) {
  require(b.graph.info(id).elements() == 1, "condition", "one value", b.graph.info(id));
  return b.cast(b.reshape(id, {}), DataType::BOOL);
}

Id stack_of(Builder& b, Ids items) {
  for (Id& item : items) item = b.insert_axis(item, 0);
  return b.concat(items, 0);
}

Ids unrolled(Builder& b, const LoopSource& source) {
  const InsideLoop inside(b);
  b.graph.origins[b.origin].is_unrolled_loop = true;
  const double most =
      source.most_trips != none ? b.known_number(source.most_trips, "trip count") : HUGE_VAL;
  TripResults last{source.initial, {}, source.first_condition};
  std::vector<Ids> items;
  for (std::size_t trip = 0; real(trip) < most; ++trip) {
    if (source.test) last.condition = source.test(last.carried);
    if (last.condition != none && b.known_number(last.condition, "condition") == 0) break;
    if (trip == max_unrolled_trips)
      throw Unsupported("its body differs from trip to trip, and such a loop may make at most " +
                        std::to_string(max_unrolled_trips));
    last = source.body(b.scalar(real(trip), DataType::S32), last.carried);
    inside.require_known(last);
    items.resize(last.items.size());
    for (std::size_t i = 0; i < items.size(); ++i) items[i].push_back(last.items[i]);
  }
  for (const Ids& all : items) last.carried.push_back(stack_of(b, all));
  inside.keep_sizes();
  return last.carried;
}

/// What is guessed of a carried value.
struct CarriedValue {
  enum Role {
    stays,
    counts,
    changes,
    grows,      ///< Each trip adds an item to the end of a list, or of an axis of a tensor.
    is_filled,  ///< Each trip writes the entry that has its number.
  };
  Id initial;
  Role role = stays;
  Linear count{};
  TensorInfo info{};  ///< That of the placeholder of one that changes or grows.
  Id before = none;
  Id mark = none;  ///< The List::start of `before`.
  Id item = none;
};

class LoopAnalysis {
 public:
  LoopAnalysis(Builder& builder, const LoopSource& source)
      : b_(builder), graph_(builder.graph), source_(source), outer_trip_(builder.trip) {
    for (const Id id : source.initial) values_.push_back({id});
    // Not through the builder: a loop over all steps takes any number of them.
    if (const Id most = source.most_trips; most != none && b_.is_constant(most)) {
      require(graph_.info(most).elements() == 1, "trip count", "one value", graph_.info(most));
      most_ = element_at(*graph_.values[most].constant->values(), 0);
    }
    first_ = source.test ? source.test(source.initial) : source.first_condition;
    if (source.most_trips != none && !b_.is_constant(source.most_trips))
      first_ = and_fewer_than_most(first_, b_.scalar(0, DataType::S32));
    if (first_ != none && b_.is_constant(first_)) {
      if (ending_of(graph_, as_condition(b_, first_), {none, 1}).trip == 0) most_ = 0;
      first_ = none;
    }
  }

  /// Nothing if the loop should be unrolled.
  std::optional<Ids> add() {
    const InsideLoop inside(b_);
    if (most_ <= 0) return without_trips();
    for (std::size_t attempts = 1; !attempt(); ++attempts) {
      if (attempts == max_attempts) throw Unsupported("its values do not settle");
    }
    inside.require_known(results_);
    find_items();
    if (const std::optional<Ids> outputs = is_open_ ? std::nullopt : as_recurrence()) {
      inside.forget_sizes();
      return last_values(*outputs, b_.scalar(real(trips_), DataType::S32));
    }
    if (!is_open_ && b_.unrolls && trips_ <= max_unrolled_trips) return {};
    return as_node();
  }

 private:
  Id and_fewer_than_most(Id condition, Id made) {
    const Expr most = Expr{&b_, source_.most_trips}.as(DataType::S64);
    const Expr more = most.with(as_condition(b_, most.with(made).as(DataType::S64).below(most)));
    return condition != none ? more.at_most(more.with(as_condition(b_, condition))) : more;
  }

  Ids without_trips() {
    if (source_.most_trips != none && b_.is_constant(source_.most_trips))
      b_.known(source_.most_trips, "trip count");
    Ids outputs = source_.initial;
    if (source_.test) return outputs;
    b_.trip = {b_.placeholder({DataType::S32}), 1};
    for (const Id item : source_.body(b_.trip->id, source_.initial).items) {
      TensorInfo empty = graph_.info(item);
      empty.shape.insert(empty.shape.begin(), 0);
      outputs.push_back(b_.constant(Tensor::zeros(empty)));
    }
    return outputs;
  }

  Id value_before(CarriedValue& value) {
    if (value.role == CarriedValue::stays) return value.initial;
    if (value.role == CarriedValue::counts) return counted(value, trip_);
    if (b_.list_in(value.initial) == nullptr) return b_.placeholder(value.info);
    return b_.list({.start = value.mark = b_.placeholder({})});
  }

  Id counted(const CarriedValue& value, Id trips) {
    const Expr made = Expr{&b_, trips}.as(b_.type(value.initial));
    return b_.reshape(made.times(value.count.slope).plus(value.count.offset),
                      b_.shape(value.initial));
  }

  /// Adds the body once more, and returns whether all guesses have held.
  bool attempt() {
    first_node_ = graph_.nodes.size();
    const Trip trip = b_.trip.emplace(Trip{trip_ = b_.placeholder({DataType::S32}), trips_});
    Ids before;
    for (CarriedValue& value : values_) before.push_back(value.before = value_before(value));
    results_ = source_.body(trip_, before);
    if (results_.carried.size() != before.size())
      throw FileError("a loop's body gives another number of values than it takes");
    bool holds = true;
    for (std::size_t i = 0; i < values_.size(); ++i)
      holds &= check(values_[i], results_.carried[i], trip);
    if (!holds) return false;

    if (source_.test) results_.condition = source_.test(results_.carried);
    Id& condition = results_.condition;
    if (condition != none && graph_.values[condition].unknown) return true;
    if (source_.most_trips != none && !b_.is_constant(source_.most_trips))
      condition = and_fewer_than_most(condition, Expr{&b_, trip_}.plus(1));
    condition = as_condition(b_, condition != none ? condition : b_.scalar(1, DataType::BOOL));
    // The first count is found on the first trip alone, and has to be found again on all.
    const Ending ending =
        countings_ < 3 ? ending_of(graph_, condition, trip) : Ending{HUGE_VAL, false};
    const double wanted = std::min(ending.trip + 1, most_);
    is_open_ = !ending.is_exact || first_ != none;
    is_limited_ = wanted > real(is_open_ ? max_trips : max_elements);
    const std::size_t trips = is_limited_ ? max_trips : static_cast<std::size_t>(wanted);
    ++countings_;
    return trips == std::exchange(trips_, trips);
  }

  /// Replaces a guess that is wrong.
  bool check(CarriedValue& value, Id after, const Trip& trip) {
    const List* list = b_.list_in(value.initial);
    if (value.role == CarriedValue::stays && after == value.initial) return true;
    const bool is_known = !graph_.values[after].unknown;
    if (list != nullptr && list->reserved && is_known && b_.list_in(after) == nullptr) {
      value.initial = b_.filled(b_.shape(after), 0, b_.type(after));
    } else if (list != nullptr) {
      return std::exchange(value.role, CarriedValue::grows) == CarriedValue::grows;
    } else if (value.role >= CarriedValue::changes) {
      if (!is_known || value.role == CarriedValue::grows || graph_.info(after) == value.info)
        return true;
    } else if (is_known && graph_.info(after) == graph_.info(value.initial)) {
      if (value.role == CarriedValue::stays && b_.is_constant(after) &&
          b_.is_constant(value.initial) &&
          graph_.values[after].constant->key == graph_.values[value.initial].constant->key)
        return true;
      const Linears first = linear_in(graph_, value.initial, {none, 1});
      const Linears next = linear_in(graph_, after, trip);
      const bool is_number =
          first.size() == 1 && next.size() == 1 && b_.type(after) != DataType::BOOL;
      if (is_number && value.role == CarriedValue::counts &&
          next[0] == Linear{value.count.slope, value.count.at(1)})
        return true;
      if (is_number && value.role == CarriedValue::stays) {
        value.role = CarriedValue::counts;
        value.count = {next[0].offset - first[0].offset, first[0].offset};
        return false;
      }
    }
    const bool grows = is_known && graph_.info(after) != graph_.info(value.initial);
    value.role = grows ? CarriedValue::grows : CarriedValue::changes;
    value.info = graph_.info(grows ? after : value.initial);
    return false;
  }

  /// The places of the nodes that the results need, and that have to run on every trip.
  Indices varying_nodes(const Ids& results) {
    varying_ = {trip_};
    for (const CarriedValue& value : values_) {
      if (value.role >= CarriedValue::changes) varying_.insert(value.before);
    }
    Indices places = graph_.ancestors(results);
    std::erase_if(places, [&](std::size_t place) {
      const Node& node = graph_.nodes[place];
      if (place < first_node_ || b_.is_constant(node.outputs[0]) ||
          std::ranges::none_of(node.inputs, [&](Id id) { return varying_.contains(id); }))
        return true;
      varying_.insert(node.outputs.begin(), node.outputs.end());
      return false;
    });
    return places;
  }

  /// The condition, the next value of each that changes, and all items.
  Ids body_outputs() const {
    Ids all{results_.condition};
    for (std::size_t i = 0; i < values_.size(); ++i) {
      if (values_[i].role == CarriedValue::changes) all.push_back(results_.carried[i]);
    }
    for (const CarriedValue& value : values_) {
      if (value.role > CarriedValue::changes) all.push_back(value.item);
    }
    all.insert(all.end(), results_.items.begin(), results_.items.end());
    return all;
  }

  bool is_read(Id id) {
    const Ids outputs = body_outputs();
    return std::ranges::count(outputs, id) > 0 ||
           std::ranges::any_of(varying_nodes(outputs), [&](std::size_t place) {
             return std::ranges::count(graph_.nodes[place].inputs, id) > 0;
           });
  }

  /// Turns the values that only collect items into stacks.
  void find_items() {
    for (std::size_t i = 0; i < values_.size(); ++i) {
      CarriedValue& value = values_[i];
      if (value.role != CarriedValue::grows) continue;
      const Id after = results_.carried[i];
      const List* list = b_.list_in(after);
      const Node* joined = graph_.produced_by<Concat>(after);
      if (list != nullptr && list->start == value.mark && list->runs.size() == 1 &&
          !list->runs[0].is_stacked) {
        value.item = list->runs[0].items;
      } else if (joined != nullptr && joined->inputs.size() == 2 &&
                 joined->inputs[0] == value.before && !graph_.values[after].is_measured &&
                 !graph_.values[value.before].is_measured) {
        value.item = joined->inputs[1];
      } else {
        throw Unsupported("a value that it carries changes its shape from trip to trip");
      }
    }
    for (std::size_t i = 0; i < values_.size(); ++i) {
      CarriedValue& value = values_[i];
      if (value.role == CarriedValue::grows && is_read(value.before))
        throw Unsupported("it reads a value that grows from trip to trip");
      const Node* update = graph_.produced_by<Scatter>(results_.carried[i]);
      if (value.role != CarriedValue::changes || is_open_ || update == nullptr ||
          update->inputs[0] != value.before || update->as<Scatter>()->axis != 0 ||
          value.info.shape[0] != trips_ || b_.moving(update->inputs[1]) != Linears{{1, 0}})
        continue;
      value.item = b_.drop_axis(update->inputs[2], 0);
      value.role = CarriedValue::is_filled;
      if (is_read(value.before)) value.role = CarriedValue::changes;
    }
  }

  /// The sequence whose steps a Gather takes one by one, with those along its first axis; or none.
  Id sequence_of(const Node& node) {
    const auto* gather = node.as<Gather>();
    const Linears index = gather != nullptr ? b_.moving(node.inputs[1]) : Linears();
    if (index.size() != 1 || std::abs(index[0].slope) != 1 || varying_.contains(node.inputs[0]))
      return none;
    const std::size_t size = b_.shape(node.inputs[0])[gather->axis];
    if (!index[0].lies_within(0, real(size) - 1, b_.trip.value())) return none;
    const auto first = static_cast<std::size_t>(std::min(index[0].at(0), index[0].at(trips_ - 1)));
    Id steps = b_.move_axis(node.inputs[0], gather->axis, 0);
    if (size > trips_) steps = b_.part(steps, 0, first, trips_);
    return index[0].slope < 0 ? b_.reverse(steps, 0) : steps;
  }

  std::optional<Ids> as_recurrence() {
    const Ids outputs = body_outputs();
    LoopBody loop;
    for (const std::size_t place : varying_nodes(outputs)) {
      const Node node = graph_.nodes[place];
      if (const Id steps = sequence_of(node); steps != none)
        loop.feeds.push_back({node.outputs[0], steps});
    }
    for (const CarriedValue& value : values_) {
      if (value.role == CarriedValue::changes)
        loop.states.push_back({value.before, outputs[1 + loop.states.size()], value.initial});
    }
    loop.emitted.assign(iterator_at(outputs, 1 + loop.states.size()), outputs.end());
    return loop_as_recurrence(b_, loop);
  }

  /// Returns the inputs of the node.
  Ids extract_body(Loop& loop) {
    Graph body;
    Builder inner(body);
    body.origins.push_back({graph_.origins[origin_].index, graph_.origins[origin_].name});
    std::map<Id, Id> ids;
    Ids inputs;
    const auto add_input = [&](Id outer, Id given) {
      inputs.push_back(given);
      return ids[outer] = body.inputs.emplace_back(inner.placeholder(graph_.info(outer)));
    };
    const auto mapped = [&](Ids list) {
      for (Id& id : list) {
        if (id == none) continue;
        const ConstantPtr& constant = graph_.values[id].constant;
        id = ids.contains(id) ? ids[id] : constant ? inner.constant(constant) : add_input(id, id);
      }
      return list;
    };
    add_input(trip_, first_ != none ? as_condition(b_, first_) : none);
    for (const CarriedValue& value : values_) {
      if (value.role == CarriedValue::changes) add_input(value.before, value.initial);
    }
    loop.states = inputs.size() - 1;
    Ids outputs = body_outputs();
    if (!is_open_) outputs[0] = b_.scalar(1, DataType::BOOL);
    for (const std::size_t place : varying_nodes(outputs)) {
      Node node = graph_.nodes[place];
      if (const std::optional<Bound> bound = graph_.bound(node); bound && is_within(*bound)) {
        std::visit(
            [](auto& kind) {
              if constexpr (requires { kind.checked; }) kind.checked = false;
            },
            node.kind);
      }
      const Ids own = inner.add_all(node.kind, mapped(node.inputs));
      for (std::size_t i = 0; i < own.size(); ++i) ids[node.outputs[i]] = own[i];
    }
    body.outputs = mapped(outputs);
    loop.body = std::make_shared<const Graph>(std::move(body));
    return inputs;
  }

  bool is_within(const Bound& bound) const {
    const Linears indices = b_.moving(bound.value);
    return !indices.empty() && std::ranges::all_of(indices, [&](const Linear& index) {
      return index.lies_within(static_cast<double>(bound.low), static_cast<double>(bound.high),
                               b_.trip.value());
    });
  }

  Ids as_node() {
    if (!is_open_ && (is_limited_ || trips_ > max_trips))
      throw Unsupported("it would make more than " + std::to_string(max_trips) + " trips");
    Loop loop{.trips = trips_, .room = trips_, .is_open = is_open_, .is_limited = is_limited_};
    const Ids inputs = extract_body(loop);
    const bool decides_shapes = is_open_ && loop.body->outputs.size() > 1 + loop.states;
    if (decides_shapes && outer_trip_)
      throw Unsupported("its stacks have another size on each trip of the loop around it");
    std::optional<OpenLoops>& progress = b_.open_loops;
    if (decides_shapes && progress && !progress->finished.empty()) {
      loop.room = progress->finished[0];
      progress->finished.erase(progress->finished.begin());
      Ids outputs;
      for (const TensorInfo& info : loop.infer(graph_.infos(inputs)))
        outputs.push_back(graph_.inputs.emplace_back(b_.placeholder(info)));
      return last_values(outputs, outputs.back());
    }
    if (decides_shapes) loop.room = std::min(trips_, progress ? progress->room : 2);
    loop.is_guessed = decides_shapes && !progress;
    const Ids outputs = b_.add_all(loop, inputs);
    if (!decides_shapes || !progress) return last_values(outputs, outputs.back());
    if (graph_.awaited.empty()) graph_.awaited = outputs;
    return b_.refuse("", {}, values_.size() + results_.items.size());
  }

  /// From the states and the stacks, in the order of body_outputs().
  Ids last_values(const Ids& outputs, Id trips) {
    auto state = outputs.begin();
    auto stack = state + std::ranges::count(values_, CarriedValue::changes, &CarriedValue::role);
    Ids all;
    for (const CarriedValue& value : values_) {
      all.push_back(value.role == CarriedValue::stays     ? value.initial
                    : value.role == CarriedValue::counts  ? counted(value, trips)
                    : value.role == CarriedValue::changes ? *state++
                    : value.role == CarriedValue::grows
                        ? appended(value, results_.carried[all.size()], *stack++)
                        : *stack++);
    }
    all.insert(all.end(), stack, stack + std::ssize(results_.items));
    return all;
  }

  Id appended(const CarriedValue& value, Id after, Id stack) {
    if (const List* first = b_.list_in(value.initial)) {
      List longer = *first;
      longer.runs.push_back({stack, true});
      return b_.list(longer);
    }
    const std::size_t axis = graph_.producer(after)->as<Concat>()->axis;
    Shape shape = b_.shape(value.item);
    shape[axis] *= b_.shape(stack)[0];
    return b_.concat({value.initial, b_.reshape(b_.move_axis(stack, 0, axis), shape)}, axis);
  }

  Builder& b_;
  Graph& graph_;
  const LoopSource& source_;
  const std::optional<Trip> outer_trip_;
  const std::size_t origin_ = b_.origin;
  std::vector<CarriedValue> values_;
  double most_ = HUGE_VAL;
  Id first_ = none;  ///< The first condition, unless that is a constant.
  std::size_t trips_ = 1;
  std::size_t countings_ = 0;
  bool is_open_ = false;
  bool is_limited_ = false;

  // Those of the last attempt.
  std::size_t first_node_ = 0;
  Id trip_ = none;
  TripResults results_;
  std::set<Id> varying_;
};

}  // namespace

Ids add_loop(Builder& builder, const LoopSource& source) {
  std::string obstacle;
  try {
    if (const auto outputs =
            source.has_effects ? std::nullopt : LoopAnalysis(builder, source).add())
      return *outputs;
  } catch (const InvalidArgument& error) {
    obstacle = join_names(error.problems(), "; ");
  } catch (const Unsupported& error) {
    obstacle = error.what();
  }
  try {
    return unrolled(builder, source);
  } catch (const InvalidArgument& error) {
    if (obstacle.empty()) throw;
    throw Unsupported(obstacle +
                      "; and it cannot be unrolled: " + join_names(error.problems(), "; "));
  }
}

Id stacked_items(Builder& builder, const List& list) {
  if (list.start != none) throw Unsupported("it reads a list that grows from trip to trip");
  if (list.runs.empty()) throw InvalidArgument("list", "at least one item", "none");
  Ids parts;
  for (const auto& [items, is_stacked] : list.runs)
    parts.push_back(is_stacked ? items : builder.insert_axis(items, 0));
  return builder.concat(parts, 0);
}

}  // namespace qlstm::graph
