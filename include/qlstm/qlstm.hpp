#pragma once

// Everything in the core library.

#include "qlstm/context.hpp"
#include "qlstm/device_tensor.hpp"
#include "qlstm/elementwise.hpp"
#include "qlstm/float_lstm.hpp"
#include "qlstm/fully_connected.hpp"
#include "qlstm/gates.hpp"
#include "qlstm/gemm.hpp"
#include "qlstm/layer_norm.hpp"
#include "qlstm/legacy_lstm.hpp"
#include "qlstm/movement.hpp"
#include "qlstm/npy.hpp"
#include "qlstm/qlstm_cell.hpp"
#include "qlstm/recurrent_cell.hpp"
#include "qlstm/reduction.hpp"
#include "qlstm/reference.hpp"
