#pragma once

#include "recurrent/packed_cell.hpp"
#include "recurrent/real_params.hpp"

namespace qlstm::detail {

#include "cells/real.h"

/// The host's side of kernels/cells/real.cl, for valid parameters.
PackedCell pack_real_cell(const CompileContext& context, const RecurrentParams& params);

}  // namespace qlstm::detail
