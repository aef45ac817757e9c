// The routes of a recurrence: a schedule, one step as tasks, or a wavefront.

#include "exec/cell_routes.hpp"

namespace qlstm::graph {
namespace {

/// The offer of a cell's schedules for one batch. Plans of other lengths share it.
struct ScheduleRoute {
  RankedSchedules ranked;
  Route route;
};

/// Some schedules have no estimate, because their tier decides among the others.
double cycles_of_step(const ScheduleOffer& offer, const CellSite& site, const Target& target) {
  const CellShape& cell = *site.shape;
  const bool is_frame = offer.id == Schedule::frames;
  if (std::isfinite(offer.cost.cycles) && !is_frame) return offer.cost.cycles;
  const bool reads_weights = is_frame || offer.id == Schedule::steps || offer.id == Schedule::rows;
  const std::size_t bytes = !reads_weights ? 0
                            : is_frame     ? cell.weight_bytes()
                                           : cell.step_weight_bytes();
  return 1500 +
         real(site.use.batch * cell.directions) * real(bytes) / real(128 * target.compute_units);
}

/// With a launch that sets the state, and those of the input product.
double cycles_of_call(const ScheduleOffer& offer, const CellSite& site, const Target& target) {
  const std::size_t steps = site.usual_length();
  const std::size_t chunk = std::min(steps, offer.most_steps);
  const double launches_in_step = 2 * real(offer.products.size());
  const double step = cycles_of_step(offer, site, target);
  double each = launch_cycles * real(1 + offer.companions.size());
  if (offer.input == InputUse::terms || (offer.input == InputUse::single_step && steps > 1))
    each += input_product_cycles(CellProducts(*site.shape, target).input, chunk * site.use.batch,
                                 target);
  return launch_cycles + real(ceil_div(steps, chunk)) * each +
         real(steps) * std::max(step, launches_in_step * launch_cycles);
}

std::shared_ptr<const ScheduleRoute> offer_schedules(StepBuilder& builder, const CellSite& site) {
  const CellUse& use = site.use;
  return builder.remembered(
      Key::of(use.cell->key, use.batch, use.max_steps, site.usual_length()), [&] {
        const Preferences& preferences = builder.preferences;
        const Target& target = builder.target;
        RankedSchedules ranked(*site.shape, {use.batch, use.max_steps}, target, preferences.tuning);
        ranked.forced = preferences.keep_forced(ranked.sequences);
        if (ranked.forced) ranked.single_steps.clear();
        const ScheduleOffer& best = ranked.sequences[0];
        const std::size_t chunk =
            std::min(best.most_steps, ranked.max_steps != 0 ? ranked.max_steps : SIZE_MAX);
        Route route{"schedule",
                    {Tier::usual, cycles_of_call(best, site, target)},
                    schedule_kernels(best, ranked.problem, chunk, target, preferences.tuning),
                    names_of(ranked.sequences),
                    ranked.forced};
        return ScheduleRoute{std::move(ranked), std::move(route)};
      });
}

/// Adds a recurrence that has kernels of its own.
class CellCall {
 public:
  CellCall(StepBuilder& builder, const CellSite& site, const StridedViews& inputs, CellUse use)
      : b_(builder),
        node_(site.node),
        kind_(site.kind),
        in_(inputs),
        output_(builder.graph->info(node_.outputs[0])),
        steps_(site.steps),
        use_(std::move(use)) {}

  StridedViews add() {
    const std::size_t index = b_.selection.cells.size();
    b_.selection.cells.push_back(use_);
    StridedViews results{{}};
    Indices state_blocks;
    std::size_t offset = 0;
    for (std::size_t part = 1; part < node_.outputs.size(); ++part) {
      const TensorInfo& info = b_.graph->info(node_.outputs[part]);
      state_blocks.push_back(b_.session_block({SessionBuffer::cell_state, index}));
      const Shape padded{info.shape[0], info.shape[1], use_.padded(info.shape[2])};
      StridedView& state = results.emplace_back(
          StridedView::dense(state_blocks.back(), info.type, padded).slice(2, 0, info.shape[2]));
      state.start = signed_size(offset / element_size(info.type));
      offset = StateBuffers::cell_offset(element_count(padded) * element_size(info.type));
      if (node_.inputs[part] != none) b_.task_list.copy(state, in_[part]);
      if (node_.inputs[part] == none && kind_.carried.empty())
        start_from_zero(state, part == Recurrence::last_h ? kind_.cell->output_states
                                                          : kind_.cell->cell_states);
    }

    // The kernels take either layout, so an input that lies in the other needs no copy.
    const Shape swap{1, 0, 2};
    const bool turned = !in_[0].is_dense() && in_[0].transposed(swap).is_dense();
    const StridedView x = turned ? in_[0].transposed(swap) : in_[0];
    const StridedView y =
        b_.task_list.fresh(output_.type, {x.shape[0], x.shape[1], output_.shape[2]});
    const Sequence sequence{
        (kind_.layout == Layout::time_major) != turned ? Layout::time_major : Layout::batch_major,
        kind_.reversed};
    StridedViews inputs{x};
    if (node_.inputs[Recurrence::lengths] != none) inputs.push_back(in_[Recurrence::lengths]);
    b_.call(RecurrenceCall{index, steps_, sequence}, inputs, {y}, state_blocks);
    results[0] = turned ? y.transposed(swap) : y;
    return results;
  }

 private:
  /// Each direction's codes have their own zero point.
  void start_from_zero(const StridedView& state, const std::vector<TensorInfo>& directions) {
    if (state.type == DataType::F32) return b_.task_list.copy(state, b_.task_list.number(0));
    for (std::size_t d = 0; d < directions.size(); ++d) {
      const Integers zero{directions[d].quantization.zero_point};
      b_.task_list.copy(state.slice(0, d, 1),
                        b_.task_list.constant(make_constant(tensor_of({state.type}, zero))));
    }
  }

  StepBuilder& b_;
  const Node& node_;
  const Recurrence& kind_;
  const StridedViews& in_;
  const TensorInfo& output_;
  std::size_t steps_;
  CellUse use_;
};

StridedViews choose_cell_route(StepBuilder& builder, ValuePlaces& places, const Node& node) {
  const CellSite site(builder, node);
  const StridedViews inputs = places.of(node.inputs);
  CellUse use = site.use;
  const auto call = [&] { return CellCall(builder, site, inputs, use).add(); };
  if (site.shape == nullptr)
    return builder.choose("legacy LSTM", {{{"legacy", {}, {legacy_kernel(builder.target)}}, call}});

  const auto scheduled = offer_schedules(builder, site);
  use.schedules = {scheduled, &scheduled->ranked};
  auto [candidates, layers_above, is_whole_model] = offer_wavefronts(builder, places, site);
  // Tasks pay by sharing a launch with others.
  const bool is_alone = is_whole_model && !candidates.empty();
  candidates.insert(candidates.begin(), {scheduled->route, call});
  if (std::optional<Candidate> tasks = offer_cell_task(builder, site, inputs)) {
    if (is_alone) tasks->route.cost.tier = Tier::fallback;
    candidates.push_back(std::move(*tasks));
  }
  const std::string above =
      layers_above > 0 ? ", below " + std::to_string(layers_above) + " more" : "";
  return builder.choose("route of a " + scheduled->ranked.problem.describe() + above,
                        std::move(candidates));
}

}  // namespace

CellSite::CellSite(StepBuilder& builder, const Node& own)
    : node(own),
      kind(*own.as<Recurrence>()),
      steps(builder.graph->info(own.outputs[0]).shape[kind.time_axis()]),
      use{.cell = kind.cell,
          .batch = builder.graph->info(own.outputs[0]).shape[1 - kind.time_axis()],
          .max_steps =
              builder.options.any_length && kind.source != Recurrence::one_step ? 0 : steps,
          .carried = kind.carried,
          .index = builder.graph->origins[own.origin].index},
      shape(kind.cell->form == Cell::legacy
                ? nullptr
                : builder
                      .remembered(kind.cell->key,
                                  [&] { return shape_of(kind.cell->checked_params()); })
                      .get()) {}

double cycles_alone(StepBuilder& builder, const CellSite& site) {
  const double scheduled = offer_schedules(builder, site)->route.cost.cycles;
  const StridedViews unused;
  const std::optional<Candidate> tasks = offer_cell_task(builder, site, unused);
  return tasks && tasks->route.cost.tier <= Tier::usual
             ? std::min(scheduled, tasks->route.cost.cycles)
             : scheduled;
}

StridedViews add_recurrence(StepBuilder& builder, ValuePlaces& places, const Node& node) {
  StridedViews outputs = choose_cell_route(builder, places, node);
  const std::string& name = builder.graph->origins[node.origin].name;
  builder.selection.choices.back().is_found_cell =
      name.find("LSTM") == std::string::npos && name != "GRU" && name != "RNN";
  return outputs;
}

}  // namespace qlstm::graph
