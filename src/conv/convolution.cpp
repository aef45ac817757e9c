#include <algorithm>
#include <array>

#include "base/checker.hpp"
#include "conv/methods.hpp"

namespace qlstm {

using namespace detail;

namespace {

using enum ConvolutionMethod;

std::vector<ConvolutionMethod> possible_methods(const Convolution& conv, bool fast_math,
                                                bool has_clblast) {
  const Geometry& g = conv.geometry;
  const auto both_axes = [&](const auto& holds) { return holds(g.y) && holds(g.x); };
  std::vector methods{im2col_gemm, direct};
  if (conv.is_pointwise() && (conv.nhwc() || (conv.all_float() && has_clblast)))
    methods.push_back(pointwise_gemm);
  if (both_axes([](const Axis& a) { return a.window == 3 && a.stride == 1 && a.dilation == 1; }) &&
      fast_math && has_clblast && conv.all_float() && conv.groups == 1 && g.transposed == 0) {
    methods.push_back(winograd);
  }
  return methods;
}

ConvolutionMethod choose_method(const Convolution& conv, const ConvolutionOptions& options,
                                bool has_clblast) {
  const std::vector<ConvolutionMethod> possible =
      possible_methods(conv, options.fast_math, has_clblast);
  const auto can = [&](ConvolutionMethod method) {
    return std::ranges::count(possible, method) > 0;
  };
  if (options.method) {
    if (can(*options.method)) return *options.method;
    throw InvalidArgument(
        "method", "one that can run this layer: " + join_names(possible),
        to_string(*options.method) +
            (options.method == winograd && !options.fast_math ? " without fast_math" : "") +
            (has_clblast ? "" : " without OpenCL"));
  }
  if (conv.is_thin()) return direct;
  if (can(pointwise_gemm)) return pointwise_gemm;
  // The transforms cost more than they save unless the products dominate.
  if (can(winograd) && std::min(conv.channels, conv.filters) >= 32 && conv.pixels >= 2048)
    return winograd;
  return im2col_gemm;
}

/// The library's own route for a method.
ConvolutionOffer offer_for(ConvolutionMethod method, const Convolution& conv, const Target& target,
                           WorkspaceLimit limit) {
  if (method == direct) return offer_convolution(ConvolutionRoute::direct, conv, target, limit);
  if (method == pointwise_gemm)
    return offer_convolution(ConvolutionRoute::pointwise_gemm, conv, target, limit);
  for (const auto route : {ConvolutionRoute::fused_im2col, ConvolutionRoute::implicit_gemm}) {
    if (auto offer = offer_convolution(route, conv, target, limit); offer.refusal.empty())
      return offer;
  }
  return offer_convolution(ConvolutionRoute::im2col_gemm, conv, target, limit);
}

PreparedMethod prepare(ConvolutionMethod method, const SharedMemory& memory,
                       const Convolution& conv) {
  const CompileContext& context = memory.context();
  if (method == direct || !conv.all_float() || context.device().builtin) {
    const ConvolutionOffer offer = offer_for(method, conv, target_of(context), memory.room());
    return prepare_convolution(offer, context, conv, pack_convolution(offer.id, context, conv),
                               offer.product ? rank_tiles(*offer.product, offer.rows,
                                                          target_of(context), tuning_of(context))
                                             : Tiles());
  }
  if (method == winograd) return prepare_winograd(memory, conv);
  return method == pointwise_gemm ? prepare_float_pointwise(memory, conv)
                                  : prepare_float_im2col(memory, conv);
}

}  // namespace

std::string to_string(ConvolutionMethod method) {
  constexpr std::array names{"im2col_gemm", "pointwise_gemm", "direct", "winograd"};
  return name_in(names, method);
}

Workspace::Workspace(const CompileContext& context, std::size_t limit)
    : memory_(std::make_shared<SharedMemory>(context, limit)) {}

std::size_t Workspace::limit() const { return held(memory_, "workspace").limit(); }
std::size_t Workspace::size() const { return held(memory_, "workspace").size(); }

Convolution2d::Convolution2d(const CompileContext& context, const Convolution2dParams& params,
                             const ConvolutionOptions& options)
    : Operator(context) {
  const Convolution conv(validated(params));
  const std::shared_ptr<SharedMemory> memory =
      options.workspace.value_or(Workspace(context)).memory_;
  const CompileContext& owner = held(memory, "workspace").context();
  const auto queue_of = [](const CompileContext& own) {
    return own.device().builtin ? nullptr : own.queue();
  };
  if (queue_of(owner) != queue_of(context) || owner.path() != context.path()) {
    throw InvalidArgument("workspace", "one made with this context", "one from another context");
  }
  method_ = choose_method(conv, options, !context.device().builtin);
  const PreparedMethod prepared = prepare(method_, *memory, conv);
  workspace_bytes_ = SharedMemory::total(prepared.areas);
  memory->reserve(prepared.areas);
  define({{{"input", params.input}},
          {{"output", params.output}},
          [memory, prepared](Views in, Views out) {
            memory->use([&](const AreaBuffers& areas) { prepared.queue(in[0], out[0], areas); });
          }});
}

}  // namespace qlstm
