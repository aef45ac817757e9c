#include "conv/methods.hpp"

namespace qlstm::detail {

ConvolutionOffer offer_convolution(ConvolutionRoute route, const Convolution& conv,
                                   const Target& target, WorkspaceLimit limit) {
  using enum ConvolutionRoute;
  ConvolutionOffer offer = route == direct         ? offer_direct(conv, target)
                           : route == fused_im2col ? offer_fused_im2col(conv, target, limit)
                           : route == implicit_gemm
                               ? offer_implicit_gemm(conv, target)
                               : offer_gemm(conv, target, limit, route == pointwise_gemm);
  offer.id = route;
  offer.cost.cycles =
      conv.multiplications() / real(target.compute_units) / (route == direct ? 4 : 64);
  if (conv.is_thin() != (route == direct)) offer.cost.tier = Tier::last_resort;
  return offer;
}

PackedConvolution pack_convolution(ConvolutionRoute route, const CompileContext& context,
                                   const Convolution& conv) {
  if (route == ConvolutionRoute::direct) return pack_direct(context, conv);
  return pack_groups(context, conv, route == ConvolutionRoute::implicit_gemm);
}

PreparedMethod prepare_convolution(const ConvolutionOffer& offer, const CompileContext& context,
                                   const Convolution& conv, const PackedConvolution& packed,
                                   const Tiles& tiles) {
  constexpr std::array all{prepare_direct, prepare_gemm, prepare_fused_im2col,
                           prepare_implicit_gemm, prepare_gemm};
  return all.at(static_cast<std::size_t>(offer.id))(offer, context, conv, packed, tiles);
}

}  // namespace qlstm::detail
