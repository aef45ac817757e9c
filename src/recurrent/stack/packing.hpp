#pragma once

#include "recurrent/real_params.hpp"
#include "recurrent/stack/layout.hpp"

namespace qlstm::detail {

/// The weights of kernels/stack/views.cl.
struct PackedStack {
  Buffer weights;
  PackedProduct to_terms{};  ///< For a packing with terms.
};

/// `params` gives a layer's, which are valid.
PackedStack pack_stack(const CompileContext& context, const StackProblem& problem,
                       const StackPacking& packing,
                       const std::function<RecurrentParams(std::size_t layer)>& params);

}  // namespace qlstm::detail
