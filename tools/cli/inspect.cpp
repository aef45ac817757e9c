#include <iostream>

#include "cli/commands.hpp"

namespace qlstm::cli {

void inspect_model(const InspectOptions& options) {
  const ModelSummary model = inspect(options.model_file, options.model);
  for (const Operand& input : model.inputs)
    std::cout << "input   " << input.name << ": " << to_string(input.info) << '\n';
  for (const Operand& output : model.outputs)
    std::cout << "output  " << output.name << ": " << to_string(output.info) << '\n';

  std::size_t weights = 0;
  std::size_t state = 0;
  std::size_t results = 0;
  std::size_t refused = 0;
  for (const OperatorSummary& op : model.operators) {
    std::cout << '\n'
              << op.index << ' ' << op.name
              << (op.refusal.empty() ? "" : "  NOT SUPPORTED: " + op.refusal) << '\n';
    for (const TensorInfo& input : op.inputs) std::cout << "    in   " << to_string(input) << '\n';
    for (const TensorInfo& output : op.outputs) {
      std::cout << "    out  " << to_string(output) << '\n';
      results += output.bytes();
    }
    if (op.weight_bytes > 0) std::cout << "    " << op.weight_bytes << " bytes of constants\n";
    if (op.state_bytes > 0) std::cout << "    " << op.state_bytes << " bytes of state\n";
    weights += op.weight_bytes;
    state += op.state_bytes;
    refused += op.refusal.empty() ? 0 : 1;
  }
  std::cout << "\nmemory  " << weights << " bytes of constants, " << state
            << " of state and at most " << results << " of results\n"
            << (refused == 0
                    ? "Every operator is supported.\n"
                    : std::to_string(refused) + " of " + std::to_string(model.operators.size()) +
                          " operators are not supported.\n");
}

}  // namespace qlstm::cli
