#include <map>

#include "model/layer.hpp"

namespace qlstm::detail {

// One line for each operator: its name in the file format, and its planner in layers/.
// clang-format off
#define QLSTM_LAYERS(LAYER) \
  LAYER(ADD, plan_add) \
  LAYER(AVERAGE_POOL_2D, plan_average_pool) \
  LAYER(CONCATENATION, plan_concatenation) \
  LAYER(CONV_2D, plan_convolution) \
  LAYER(DEPTHWISE_CONV_2D, plan_depthwise) \
  LAYER(DEQUANTIZE, plan_dequantize) \
  LAYER(EXPAND_DIMS, plan_expand_dims) \
  LAYER(FULLY_CONNECTED, plan_fully_connected) \
  LAYER(LOGISTIC, plan_logistic) \
  LAYER(LSTM, plan_lstm_layer) \
  LAYER(MAX_POOL_2D, plan_max_pool) \
  LAYER(MEAN, plan_mean) \
  LAYER(MUL, plan_multiply) \
  LAYER(PAD, plan_pad) \
  LAYER(PADV2, plan_pad) \
  LAYER(QUANTIZE, plan_quantize) \
  LAYER(RELU, plan_relu) \
  LAYER(RELU6, plan_relu6) \
  LAYER(RELU_N1_TO_1, plan_relu_n1_to_1) \
  LAYER(RESHAPE, plan_reshape) \
  LAYER(REVERSE_V2, plan_reverse) \
  LAYER(SOFTMAX, plan_softmax) \
  LAYER(SQUEEZE, plan_squeeze) \
  LAYER(STRIDED_SLICE, plan_strided_slice) \
  LAYER(TANH, plan_tanh) \
  LAYER(TRANSPOSE, plan_transpose) \
  LAYER(TRANSPOSE_CONV, plan_transposed_convolution) \
  LAYER(UNIDIRECTIONAL_SEQUENCE_LSTM, plan_lstm_layer)
// clang-format on

#define DECLARE(name, planner) LayerPlan planner(const NodeView&);
QLSTM_LAYERS(DECLARE)  // NOLINT(readability-redundant-declaration): operators share planners

Planner find_planner(std::string_view name) {
#define ENTRY(name, planner) {#name, planner},
  static const std::map<std::string_view, Planner> planners{QLSTM_LAYERS(ENTRY)};
  const auto found = planners.find(name);
  return found != planners.end() ? found->second : nullptr;
}

}  // namespace qlstm::detail
