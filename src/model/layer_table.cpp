#include <map>

#include "model/layer.hpp"

namespace qlstm::detail {

// One line for each operator: its name in the file format, and its planner in layers/.
#define QLSTM_LAYERS(LAYER)    \
  LAYER(LSTM, plan_lstm_layer) \
  LAYER(UNIDIRECTIONAL_SEQUENCE_LSTM, plan_lstm_layer)

#define DECLARE(name, planner) LayerPlan planner(const NodeView&);
QLSTM_LAYERS(DECLARE)  // NOLINT(readability-redundant-declaration): operators share planners

Planner find_planner(std::string_view name) {
#define ENTRY(name, planner) {#name, planner},
  static const std::map<std::string_view, Planner> planners{QLSTM_LAYERS(ENTRY)};
  const auto found = planners.find(name);
  return found != planners.end() ? found->second : nullptr;
}

}  // namespace qlstm::detail
