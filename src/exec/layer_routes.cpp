// The routes of every node but a recurrence.

#include <algorithm>

#include "exec/window_task.hpp"
#include "gemm/dense.hpp"
#include "ops/common.hpp"
#include "ops/float_tasks.hpp"

namespace qlstm::graph {
namespace {

/// With fewer channels it pays to quantize whole windows, and not each pixel.
constexpr std::size_t least_pixel_channels = 16;

class LayerRoutes {
 public:
  LayerRoutes(StepBuilder& builder, const Node& node, const StridedViews& inputs)
      : b_(builder),
        target_(builder.target),
        node_(node),
        in_(inputs),
        infos_(builder.graph->infos(node.inputs)),
        output_(builder.graph->info(node.outputs[0])) {}

  template <typename Other>
  StridedViews operator()(const Other& /*kind*/) {
    return as_tasks();
  }

  StridedViews operator()(const QuantizedUnary& kind) {
    if (floats()) return as_tasks();
    if (kind.function != Activation::none)
      return as_operator(UnaryParams{*infos_[0], kind.function, kind.output});
    return as_operator(QuantizeParams{*infos_[0], kind.output, kind.type});
  }
  StridedViews operator()(const QuantizedBinary& kind) { return as_operator(kind.params(infos_)); }
  StridedViews operator()(const Reduce& kind) {
    return floats() || !kind.mean
               ? as_tasks()
               : as_operator(MeanParams{*infos_[0], kind.axes, true, kind.output});
  }
  StridedViews operator()(const Softmax& kind) {
    return floats() ? as_tasks() : as_operator(SoftmaxParams{*infos_[0], kind.beta});
  }
  StridedViews operator()(const Pool& kind) {
    if (!floats()) return as_operator(kind.params(*infos_[0]));
    const bool averages = kind.kind == PoolingKind::average;
    const Shape& image = infos_[0]->shape;
    const Padding padding = kind.window.padding_for({image[1], image[2]}, kind.size);
    const bool has_padding = padding.top + padding.bottom + padding.left + padding.right > 0;
    if (!target_.wide_lanes() || (averages && kind.counts_padding && has_padding))
      return as_tasks();
    offer_plain_tasks({image[3] < 4 ? Tier::best : Tier::fallback});
    offer_window_task([&] {
      WindowTask layer = sliding(kind.window, kind.size, padding, in_[0].with_axis(4, 1), 1);
      layer.kind = averages ? TAKES_MEAN : TAKES_MAXIMUM;
      append_activation(layer.formula, kind.activation);
      return add_window_task(b_, std::move(layer)).without_axis(4);
    });
    return b_.choose("pooling of " + std::to_string(image[3]) + " channels",
                     std::move(candidates_));
  }

  /// With constant matrices it is a dense layer in groups.
  StridedViews operator()(const MatMul& /*kind*/) {
    const Shape& matrices = infos_[1]->shape;
    if (!target_.wide_lanes() || !constant(1) || matrices.size() != 3 ||
        infos_[0]->shape[0] != matrices[0] || output_.elements() * matrices[1] == 0)
      return as_tasks();
    offer_plain_tasks({Tier::fallback});
    offer_window_task([&] {
      WindowTask layer = rows_task(b_.task_list, in_[0].transposed({1, 0, 2}), matrices[2]);
      const ConstantPtr turned = rearranged(constant(1), [](TaskList&, const StridedView& all) {
        return all.transposed({0, 2, 1});
      });
      layer.weights = {turned->key, [turned, filters = matrices[0] * matrices[2]] {
                         return std::pair(RealMatrix(turned->copy()), std::vector<float>(filters));
                       }};
      const Shape& shape = output_.shape;
      return b_.task_list
          .reshaped(add_window_task(b_, std::move(layer)), {shape[1], shape[0], shape[2]})
          .transposed({1, 0, 2});
    });
    return b_.choose("products with matrices " + to_string(matrices), std::move(candidates_));
  }

  StridedViews operator()(const Dense& kind) {
    if (output_.elements() == 0) return as_tasks();
    const std::size_t rows = output_.elements() / output_.shape.back();
    const TensorInfo row = with_shape(*infos_[0], {infos_[0]->shape.back()});
    ProductShape shape = dense_shape(target_, kind.params(row, {*infos_[1]}, {*infos_[2]}));
    if (floats()) shape.stage = real_stage(target_, *infos_[1], kind.activation, kind.parameter);
    if (kind.is_half) shape = shape.in_half(target_);

    if (floats()) offer_interpreter(false);
    const bool dynamic = shape.stage.form.quantizes_rows;
    if (floats() && (!dynamic || suits_codes())) {
      const auto add = [&] {
        WindowTask layer =
            rows_task(b_.task_list, in_[0].with_axis(in_[0].rank() - 1, 1), shape.columns);
        layer.on_codes = dynamic;
        return with_weights(std::move(layer), kind);
      };
      offer_window_task(add, dynamic,
                        dynamic && is_for_matrix_unit(rows) ? Tier::fallback : Tier::good);
    }
    Route route{"gemm", {Tier::usual, multiplications() / 64 / real(target_.compute_units)}};
    Tiles tiles = add_product(route, shape, rows);
    candidates_.push_back(
        {std::move(route), [&] {
           const auto pack = [=, weights = constant(1),
                              bias = constant(2)](const CompileContext& context) {
             return pack_dense(context, validated(kind.params(row, weights->copy(), bias->copy())),
                               shape.stage);
           };
           const StridedView result = fresh_output();
           const StridedView scratch =
               b_.task_list.fresh(DataType::S32, {ceil_div(shape.scratch_bytes(rows), 4)});
           const Key key = weights_key(kind, kind.lookup.value_or(std::array<std::int8_t, 256>()));
           b_.call(ProductCall{{key, pack}, rows, std::move(tiles)}, {in_[0]}, {result, scratch});
           return StridedViews{result};
         }});
    return b_.choose(describe(shape.stage.form, "dense layer", rows), std::move(candidates_));
  }

  StridedViews operator()(const Convolve& kind) {
    const Convolution2dParams params = kind.params(infos_);
    const detail::Convolution conv(params, kind.is_half);
    // A dynamic-range layer rounds in the same way at every size: a thin one takes its weights as
    // floats, and any other quantizes its pixels or its windows.
    const bool dynamic = floats() && !conv.all_float();
    if (floats() && (!dynamic || conv.is_thin())) offer_interpreter(conv.is_thin());
    for (std::size_t i = 0; i < convolution_route_names.size(); ++i) {
      const auto route = static_cast<ConvolutionRoute>(i);
      if (!dynamic || conv.is_thin() == (route == ConvolutionRoute::direct))
        offer_kernels(conv, route,
                      weights_key(kind, Key::of(kind.groups, kind.transposed,
                                                route == ConvolutionRoute::direct,
                                                route == ConvolutionRoute::implicit_gemm)));
    }
    for (Candidate& candidate : candidates_)
      candidate.add = [this, &kind, add = candidate.add] { return pooled(add()[0], kind.pool); };

    if (fits_winograd(target_, conv)) offer_winograd_task(conv, kind.pool);
    const bool on_codes = dynamic && !conv.is_thin();
    if (floats() && (!on_codes || (suits_codes() && conv.channels >= least_pixel_channels))) {
      const auto add = [&] {
        const StridedView groups = in_[0]
                                       .slice(3, 0, conv.groups, signed_size(conv.channels))
                                       .with_axis(4, conv.channels, in_[0].strides[3]);
        WindowTask layer = sliding(kind.window, conv.window, params.padding, groups, conv.filters);
        layer.transposed = kind.transposed;
        layer.pool = kind.pool;
        layer.on_codes = on_codes;
        if (conv.channels * conv.filters == 1 && !on_codes) layer.kind = WEIGHS_CHANNEL;
        return with_weights(std::move(layer), kind);
      };
      offer_window_task(add, on_codes);
    }
    const std::string what = std::string(kind.transposed ? "transposed " : "") + "convolution in " +
                             std::to_string(kind.groups) + " groups";
    return b_.choose(describe(group_product(conv, target_).stage.form, what, conv.pixels),
                     std::move(candidates_));
  }

 private:
  bool floats() const { return output_.type == DataType::F32; }
  const ConstantPtr& constant(std::size_t slot) const {
    return b_.graph->values[node_.inputs[slot]].constant;
  }
  StridedView fresh_output() { return b_.task_list.fresh(output_.type, output_.shape); }
  std::size_t depth() const { return infos_[1]->elements() / infos_[1]->shape[0]; }
  /// Those ahead of any pooling.
  std::size_t sums() const {
    const auto* conv = node_.as<Convolve>();
    return output_.elements() * (conv != nullptr ? conv->pool.height * conv->pool.width : 1);
  }
  double multiplications() const { return real(sums()) * real(depth()); }

  std::string describe(const Form& form, const std::string& what, std::size_t rows) const {
    return form.name + (" " + what) + " with weights " + to_string(infos_[1]->shape) +
           ", at up to " + std::to_string(std::bit_ceil(rows)) + " places";
  }

  template <typename Weighted, typename More>
  Key weights_key(const Weighted& kind, const More& more) const {
    return Key::of(constant(1)->key, constant(2)->key, infos_[0]->quantization, kind.output,
                   kind.activation, kind.parameter, kind.is_half, more);
  }

  StridedViews as_tasks() { return {b_.graph->lower(node_, b_.task_list, in_).value()}; }

  template <typename Params>
  StridedViews as_operator(const Params& params) {
    const auto add = [&] {
      const StridedView result = fresh_output();
      b_.call(OperatorCall(params), in_, {result});
      return StridedViews{result};
    };
    return b_.choose("operator on codes",
                     {{{"int8_kernel", {}, {kernel_of(params, target_)}}, add}});
  }

  /// Adds a GEMM's kernels to a route, and returns its tiles.
  Tiles add_product(Route& route, const ProductShape& shape, std::size_t rows) const {
    Tiles tiles = rank_tiles(shape, rows, target_, b_.preferences.tuning);
    route.forced = b_.preferences.keep_forced(tiles);
    route.variants = names_of(tiles);
    std::ranges::move(product_kernels(shape, tiles[0], target_), std::back_inserter(route.kernels));
    return tiles;
  }

  void offer_plain_tasks(Cost cost) {
    candidates_.push_back(
        {{"interpreter", cost, {task_kernel_spec(target_)}}, [this] { return as_tasks(); }});
  }

  /// It shares its launch with the tasks around it, which pays for a small layer on a driver.
  void offer_interpreter(bool is_thin) {
    // Tasks would widen 8-bit weights.
    const bool widens_much =
        target_.gpu() && infos_[1]->type != DataType::F32 && infos_[1]->elements() > 1 * MiB;
    const auto is_small = [&](std::size_t parts) {
      return !widens_much && is_small_layer(ceil_div(sums(), parts), depth(), target_);
    };
    Tier tier = is_thin || is_small(1) ? Tier::best
                : is_small(8)          ? Tier::fallback
                                       : Tier::last_resort;
    const bool has_better_task = is_thin || infos_[1]->type == DataType::F32;
    if (target_.builtin || (target_.wide_lanes() && has_better_task))
      tier = std::max(tier, Tier::fallback);
    // With a channel or two, only the interpreter fills a vector: with neighbouring positions.
    if (target_.wide_lanes() && has_better_task && output_.shape.back() * depth() <= 16 &&
        output_.shape.back() <= 2)
      tier = Tier::best;
    offer_plain_tasks({tier, multiplications()});
  }

  bool suits_codes() const { return !has_zero_points(*infos_[1]); }
  /// Only a GEMM uses that unit.
  bool is_for_matrix_unit(std::size_t rows) const {
    const MatrixUnit& unit = target_.traits().matrix;
    return unit.rows > 0 && rows >= unit.fewest_rows;
  }

  /// `add` returns the output.
  void offer_window_task(const std::function<StridedView()>& add, bool on_codes = false,
                         Tier tier = Tier::good) {
    if (!target_.wide_lanes()) return;
    const double products = infos_.size() > 2 ? multiplications() : 0;
    candidates_.push_back({{"window_task",
                            {tier, products / 32 / real(target_.compute_units)},
                            {task_kernel_spec(target_, {.on_codes = on_codes})}},
                           [add] { return StridedViews{add()}; }});
  }

  WindowTask sliding(const Window& window, Size2d size, const Padding& padding, StridedView input,
                     std::size_t filters) const {
    return {.input = std::move(input),
            .output = {output_.shape[1], output_.shape[2]},
            .filters = filters,
            .window = size,
            .stride = window.stride,
            .dilation = window.dilation,
            .padding = {padding.top, padding.left}};
  }

  /// Adds the task with the node's weights, bias and activation, and returns its output.
  template <typename Weighted>
  StridedView with_weights(WindowTask layer, const Weighted& kind) {
    layer.weights = {Key::of(constant(1)->key, constant(2)->key),
                     [weights = constant(1), bias = constant(2), on_codes = layer.on_codes] {
                       const TensorPtr terms = bias->values();
                       Tensor values = weights->copy();
                       if (values.info.type != DataType::F32 && !on_codes)
                         values = dequantized(values);
                       return std::pair(RealMatrix(std::move(values)),
                                        std::vector(terms->values<float>().begin(),
                                                    terms->values<float>().end()));
                     }};
    append_activation(layer.formula, kind.activation, kind.parameter);
    return add_window_task(b_, std::move(layer)).reshaped(output_.shape).value();
  }

  StridedViews pooled(const StridedView& images, Size2d pool) {
    if (pool.height * pool.width == 1) return {images};
    return {pool_tasks(b_.task_list, images, PoolingKind::max, {pool, pool}, Activation::none)};
  }

  void offer_winograd_task(const detail::Convolution& conv, Size2d pool) {
    const Cost cost{suits_winograd(conv) ? Tier::good : Tier::fallback,
                    conv.multiplications() * 16 / 36 / 32 / real(target_.compute_units)};
    candidates_.push_back(
        {{"winograd_task", cost, {task_kernel_spec(target_)}}, [&, pool] {
           const Size2d inside = std::max(pool.height, pool.width) <= 2 ? pool : Size2d();
           return pooled(add_winograd_task(b_, conv, in_[0], constant(1), constant(2), inside),
                         {pool.height / inside.height, pool.width / inside.width});
         }});
  }

  void offer_kernels(const detail::Convolution& conv, ConvolutionRoute id, Key key) {
    ConvolutionOffer offer;
    try {
      offer = offer_convolution(id, conv, target_, {convolution_workspace_bytes});
    } catch (const InvalidArgument&) {
      return;  // One window overflows the workspace.
    }
    if (!offer.refusal.empty()) return;
    Route route{name_in(convolution_route_names, id), offer.cost, offer.kernels};
    Tiles tiles = offer.product ? add_product(route, *offer.product, offer.rows) : Tiles();
    candidates_.push_back(
        {std::move(route), [this, &conv, key, offer = std::move(offer), tiles = std::move(tiles)] {
           const auto pack = [id = offer.id, params = conv.params, is_half = conv.is_half,
                              weights = constant(1),
                              bias = constant(2)](const CompileContext& context) {
             Convolution2dParams own = params;
             own.weights = weights->copy();
             own.bias = bias->copy();
             return pack_convolution(id, context, detail::Convolution(validated(own), is_half));
           };
           const StridedView result = b_.task_list.fresh(output_.type, conv.params.output.shape);
           b_.call(ConvolutionCall{conv.params, {key, pack}, offer, tiles}, {in_[0]}, {result});
           return StridedViews{result};
         }});
  }

  StepBuilder& b_;
  const Target& target_;
  const Node& node_;
  const StridedViews& in_;
  Infos infos_;
  const TensorInfo& output_;
  std::vector<Candidate> candidates_;
};

}  // namespace

StridedViews add_layer(StepBuilder& builder, const Node& node, const StridedViews& inputs) {
  return std::visit(LayerRoutes(builder, node, inputs), node.kind);
}

}  // namespace qlstm::graph
