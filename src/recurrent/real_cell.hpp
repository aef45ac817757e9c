#pragma once

#include "recurrent/packed_cell.hpp"
#include "recurrent/real_params.hpp"

namespace qlstm::detail {

#include "cells/real.h"

/// A matrix and its bias with the gates in the kernels' order, each padded to 16.
RealMatrix ordered_matrix(CellKind kind, const Tensor& weights);
std::vector<float> ordered_vector(CellKind kind, std::size_t units,
                                  const std::optional<Tensor>& bias);

std::vector<float> ordered_peepholes(CellKind kind, std::size_t units, const Tensor& weights);

/// For one direction. All its vectors start at 0.
RealConstants real_constants(const CellShape& shape, const RecurrentParams& params,
                             const RecurrentWeights& weights);

/// The host's side of kernels/cells/real.cl, for valid parameters.
PackedCell pack_real_cell(const CompileContext& context, const RecurrentParams& params);
/// It frees the weights before their packed copy takes its room.
PackedCell pack_real_cell(const CompileContext& context, RecurrentParams&& params);

}  // namespace qlstm::detail
