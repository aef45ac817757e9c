// Which kernel a node gets: one of the library's, or tasks.

#include <algorithm>

#include "conv/methods.hpp"
#include "exec/cpu_tasks.hpp"
#include "gemm/dense.hpp"
#include "recurrent/integer_cell.hpp"
#include "recurrent/real_cell.hpp"

namespace qlstm::graph {
namespace {

class NodeAdder {
 public:
  NodeAdder(Draft& draft, const Graph& graph, const Node& node, const Places& inputs,
            bool any_length)
      : draft_(draft),
        loops_(draft.loops),
        graph_(graph),
        node_(node),
        in_(inputs),
        infos_(graph.infos(node.inputs)),
        output_(graph.info(node.outputs[0])),
        any_length_(any_length) {}

  template <typename Other>
  Places operator()(const Other& /*kind*/) {
    return as_tasks();
  }

  Places operator()(const Elementwise& /*kind*/) {
    return fuse_silu(loops_, graph_, node_, in_[0]) ? Places{in_[0]} : as_tasks();
  }

  Places operator()(const Recode& kind) {
    if (floats()) return as_tasks();
    if (kind.function != Activation::none)
      return as_operator(Unary(draft_.context, {*infos_[0], kind.function, kind.output}));
    return as_operator(Quantize(draft_.context, {*infos_[0], kind.output, kind.type}));
  }

  Places operator()(const CodePair& kind) {
    return as_operator(Binary(draft_.context, kind.params(infos_)));
  }

  Places operator()(const Reduce& kind) {
    if (floats() || !kind.mean) return as_tasks();
    return as_operator(Mean(draft_.context, {*infos_[0], kind.axes, true, kind.output}));
  }

  Places operator()(const Softmax& kind) {
    return floats() ? as_tasks()
                    : as_operator(qlstm::Softmax(draft_.context, {*infos_[0], kind.beta}));
  }

  Places operator()(const Pool& kind) {
    return floats() ? as_tasks() : as_operator(Pooling(draft_.context, kind.params(*infos_[0])));
  }

  Places operator()(const Dense& kind) {
    if (output_.elements() == 0 || (floats() && is_small_layer())) return as_tasks();
    const auto packed =
        draft_.packed(weights_key(kind, kind.lookup.value_or(std::array<std::int8_t, 256>())), [&] {
          FullyConnectedParams params =
              kind.params(with_shape(*infos_[0], {infos_[0]->shape.back()}), values(1), values(2));
          validated(params);
          if (!floats()) return pack_dense(draft_.context, params);
          return pack_product(draft_.context, RealMatrix(std::move(params.weights)),
                              params.bias->values<float>(), kind.activation, kind.parameter);
        });
    const std::size_t rows = output_.elements() / output_.shape.back();
    if (packed->stage.form == FLOAT_FORM) {
      const Convolution2dParams pointwise = dense_as_convolution(rows, infos_[1]->shape);
      if (const auto layer = cpu_layer(draft_.target, detail::Convolution(pointwise), *packed))
        return as_layer_task(*layer, *packed);
    }
    const Product product(draft_.context, *packed, rows);
    std::ranges::copy(product.gemm().notes(), std::back_inserter(draft_.plan.fallbacks));
    const Place result = fresh_output();
    const Place scratch = loops_.fresh(DataType::S32, {ceil_div(packed->scratch_bytes(rows), 4)});
    draft_.call({in_[0]}, {result, scratch}, [=](const Frame&, Operator::Views views) {
      product.launch(dense_rows(product.packed(), views[0], rows), views[1],
                     product.packed().weights.columns, views[2]);
    });
    return {result};
  }

  Places operator()(const Convolve& kind) {
    const Convolution2dParams described = kind.params(infos_);
    const detail::Convolution conv(described);
    // A dynamic-range layer rounds in the same way at every size.
    if (floats() && (conv.is_thin() || (conv.all_float() && is_small_layer()))) return as_tasks();
    const bool patches = suits_patches(draft_.target, conv);
    const auto packed = [&](auto pack) {
      return draft_.packed(weights_key(kind, Key::of(kind.groups, kind.transposed, patches,
                                                     is_implicit(draft_.target, conv))),
                           [&] {
                             Convolution2dParams params = described;
                             params.weights = values(1);
                             params.bias = values(2);
                             return pack(draft_.context, detail::Convolution(validated(params)));
                           });
    };
    if (patches) {
      const PackedProduct& product = *packed(pack_patches);
      return as_layer_task(patch_layer(draft_.target, conv, product), product);
    }
    if (conv.all_float() && conv.groups == 1) {
      const PackedProduct& product = packed(pack_groups)->front();
      if (const auto layer = cpu_layer(draft_.target, conv, product))
        return as_layer_task(*layer, product);
    }
    SharedMemory& scratch = draft_.resources.scratch;
    const PreparedMethod method =
        conv.is_thin() ? prepare_direct(draft_.context, conv, *packed(pack_direct))
                       : prepare_own_gemm(scratch, conv, *packed(pack_groups), conv.is_pointwise());
    scratch.reserve(method.areas);
    const Place result = fresh_output();
    draft_.call({in_[0]}, {result}, [method, &scratch](const Frame&, Operator::Views views) {
      scratch.use([&](const AreaBuffers& areas) { method.queue(views[0], views[1], areas); });
    });
    return {result};
  }

  Places operator()(const Recurrence& kind) {
    const std::size_t steps = output_.shape[kind.time_axis()];
    const std::size_t index = draft_.plan.cells.size();
    CellUse& use = draft_.plan.cells.emplace_back(cell_use(kind, steps));
    use.as_tasks = use.packed && use.max_steps == 1 &&
                   suits_tasks(node_, use.packed->shape, use.batch, draft_.target);
    if (use.as_tasks) {
      const auto state = [&](std::size_t slot) {
        return node_.inputs[slot] != none ? in_[slot] : loops_.number(0);
      };
      Places results = add_cell_tasks(draft_, use, in_[0], state(Recurrence::first_h),
                                      state(Recurrence::first_c));
      results[0] = loops_.reshaped(results[0], output_.shape);
      return results;
    }

    Places results{{}};
    Shape state_blocks;
    std::size_t offset = 0;
    for (std::size_t part = 1; part < node_.outputs.size(); ++part) {
      const TensorInfo& info = graph_.info(node_.outputs[part]);
      state_blocks.push_back(draft_.external(
          [=](const Frame& frame) { return frame.cells[index]->buffers().buffer().get(); }));
      const Shape padded{info.shape[0], info.shape[1], use.padded(info.shape[2])};
      Place& state = results.emplace_back(
          Place::dense(state_blocks.back(), info.type, padded).slice(2, 0, info.shape[2]));
      state.start = signed_size(offset / element_size(info.type));
      offset = StateBuffers::cell_offset(element_count(padded) * element_size(info.type));
      if (node_.inputs[part] != none) loops_.copy(state, in_[part]);
      if (node_.inputs[part] == none && kind.carried.empty())
        start_from_zero(
            state, part == Recurrence::last_h ? kind.cell->output_states : kind.cell->cell_states);
    }

    // The kernels take either layout, so an input that lies in the other needs no copy.
    const Shape swap{1, 0, 2};
    const bool turned = !in_[0].is_dense() && in_[0].transposed(swap).is_dense();
    const Place x = turned ? in_[0].transposed(swap) : in_[0];
    const Place y = loops_.fresh(output_.type, {x.shape[0], x.shape[1], output_.shape[2]});
    const Sequence sequence{
        (kind.layout == Layout::time_major) != turned ? Layout::time_major : Layout::batch_major,
        kind.reversed};
    Places inputs{x};
    if (node_.inputs[Recurrence::lengths] != none) inputs.push_back(in_[Recurrence::lengths]);
    draft_.call(
        inputs, {y},
        [=](const Frame& frame, Operator::Views views) {
          frame.cells[index]->submit({views[0], views.back(), steps, sequence,
                                      views.size() > 2 ? views[1] : BufferView()});
        },
        state_blocks);
    results[0] = turned ? y.transposed(swap) : y;
    return results;
  }

 private:
  bool floats() const { return output_.type == DataType::F32; }
  const Constant& constant(std::size_t slot) const {
    return *graph_.values[node_.inputs[slot]].constant;
  }
  Tensor values(std::size_t slot) const { return *constant(slot).values(); }
  Place fresh_output() { return loops_.fresh(output_.type, output_.shape); }

  /// Each direction's codes have their own zero point.
  void start_from_zero(const Place& state, const std::vector<TensorInfo>& directions) {
    if (state.type == DataType::F32) return loops_.copy(state, loops_.number(0));
    for (std::size_t d = 0; d < directions.size(); ++d) {
      const Integers zero{directions[d].quantization.zero_point};
      loops_.copy(state.slice(0, d, 1),
                  loops_.constant(make_constant(tensor_of({state.type}, zero))));
    }
  }

  bool is_small_layer() const {
    const std::size_t depth = infos_[1]->elements() / infos_[1]->shape[0];
    return detail::is_small_layer(output_.elements(), depth, draft_.target);
  }

  template <typename Weighted, typename More>
  Key weights_key(const Weighted& kind, const More& more) const {
    return Key::of(constant(1).key, constant(2).key, infos_[0]->quantization, kind.output,
                   kind.activation, kind.parameter, more);
  }

  Places as_tasks() { return {graph_.lower(node_, loops_, in_).value()}; }

  Places as_layer_task(const Layer& layer, const PackedProduct& product) {
    return {add_layer_task(draft_, layer, in_[0], draft_.held(product.weights.data),
                           draft_.held(product.bias), output_.shape)};
  }

  Places as_operator(const Operator& op) {
    const Place result = fresh_output();
    draft_.call(in_, {result}, [op](const Frame&, Operator::Views views) {
      op.submit(views.first(views.size() - 1), views.last(1));
    });
    return {result};
  }

  CellUse cell_use(const Recurrence& kind, std::size_t steps) {
    const Cell& cell = *kind.cell;
    CellUse use{.cell = kind.cell,
                .batch = output_.shape[1 - kind.time_axis()],
                .max_steps = any_length_ && kind.source != Recurrence::one_step ? 0 : steps,
                .carried = kind.carried,
                .index = graph_.origins[node_.origin].index};
    if (cell.form == Cell::legacy) {
      use.legacy = draft_.packed(Key::of(cell.key, use.batch), [&] {
        auto params = std::get<LegacyLstmParams>(cell.checked_params());
        params.input.shape[0] = use.batch;
        return LegacyLstm(draft_.context, params);
      });
      return use;
    }
    use.packed = draft_.packed(cell.key, [&] {
      const CellParams params = cell.checked_params();
      if (const auto* own = std::get_if<RecurrentParams>(&params))
        return pack_real_cell(draft_.context, *own);
      std::vector<const QLstmParams*> directions;
      for (const QLstmParams& one : std::get<std::vector<QLstmParams>>(params))
        directions.push_back(&one);
      return pack_integer_cell(draft_.context, directions);
    });
    return use;
  }

  Draft& draft_;
  Loops& loops_;
  const Graph& graph_;
  const Node& node_;
  const Places& in_;
  Infos infos_;
  const TensorInfo& output_;
  bool any_length_;
};

}  // namespace

Places add_node(Draft& draft, const Graph& graph, const Node& node, const Places& inputs,
                bool any_length) {
  return std::visit(NodeAdder(draft, graph, node, inputs, any_length), node.kind);
}

}  // namespace qlstm::graph
