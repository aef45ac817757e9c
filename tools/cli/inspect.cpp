#include <iostream>

#include "base/text.hpp"
#include "cli/commands.hpp"

namespace qlstm::cli {
namespace {

void print_ports(const ModelSummary& model) {
  const auto print = [](const char* role, const std::string& port, const Operand& operand) {
    std::cout << role << port << (port != operand.name ? " (" + operand.name + ")" : "") << ": "
              << to_string(operand.info);
  };
  if (model.signatures.size() > 1)
    std::cout << "signatures " << detail::join(model.signatures) << '\n';
  for (std::size_t i = 0; i < model.inputs.size(); ++i) {
    print("input   ", model.input_ports[i], model.inputs[i]);
    std::cout << (model.free_axes[i].empty() ? ""
                                             : ", with free axes " + to_string(model.free_axes[i]))
              << '\n';
  }
  for (std::size_t i = 0; i < model.outputs.size(); ++i) {
    print("output  ", model.output_ports[i], model.outputs[i]);
    std::cout << '\n';
  }
}

void print_operator(const OperatorSummary& op) {
  std::cout << '\n'
            << (op.index != SIZE_MAX ? std::to_string(op.index) + ' ' : "") << op.name
            << (!op.refusal.empty() ? "  NOT SUPPORTED: " + op.refusal
                : op.is_checked     ? ""
                                : "  not checked: it depends on the sizes that a refused one gives")
            << '\n';
  for (const TensorInfo& input : op.inputs) std::cout << "    in   " << to_string(input) << '\n';
  for (const TensorInfo& output : op.outputs) std::cout << "    out  " << to_string(output) << '\n';
  if (op.weight_bytes > 0) std::cout << "    " << op.weight_bytes << " bytes of constants\n";
  if (op.state_bytes > 0) std::cout << "    " << op.state_bytes << " bytes of state\n";
}

void print_steps(const std::vector<PlanStep>& steps) {
  for (std::size_t i = 0; i < steps.size(); ++i) {
    std::cout << "step " << i << ": " << detail::join(steps[i].kernels) << '\n';
    for (const PlanStep::Layer& layer : steps[i].layers) {
      std::cout << "    " << (layer.index != SIZE_MAX ? std::to_string(layer.index) + ' ' : "")
                << layer.name << ": " << layer.route
                << (layer.variant.empty() ? "" : " " + layer.variant)
                << (layer.other_routes.empty() ? "" : "; or " + detail::join(layer.other_routes))
                << '\n';
    }
  }
}

/// A model can be looked at without a device, unless one is asked for.
std::optional<CompileContext> any_device(const DeviceChoice& choice) {
  try {
    return choice.open();
  } catch (const DeviceError&) {
    if (!choice.device.empty()) throw;
    return {};
  }
}

}  // namespace

void inspect_model(const InspectOptions& options) {
  const std::optional<CompileContext> context = any_device(options.device);
  const ModelSummary model = context ? inspect_on(*context, options.model_file, options.model)
                                     : inspect(options.model_file, options.model);
  print_ports(model);

  std::size_t weights = 0;
  std::size_t state = 0;
  std::size_t results = 0;
  std::size_t refused = 0;
  for (const OperatorSummary& op : model.operators) {
    print_operator(op);
    for (const TensorInfo& output : op.outputs) results += output.bytes();
    weights += op.weight_bytes;
    state += op.state_bytes;
    refused += op.refusal.empty() ? 0 : 1;
  }
  std::cout << '\n';
  for (const RecurrenceSummary& found : model.recurrences) {
    std::cout << "recurrence at operator " << found.index << ": " << found.description << '\n';
    if (!found.schedule.empty())
      std::cout << "    schedule " << found.schedule << " on " << context.value().device().name
                << '\n';
  }
  print_steps(model.steps);
  std::cout << "memory  " << weights << " bytes of constants, " << state << " of state and at most "
            << results << " of results\n"
            << (refused == 0
                    ? "Every operator is supported.\n"
                    : std::to_string(refused) + " of " + std::to_string(model.operators.size()) +
                          " operators are not supported.\n");
}

}  // namespace qlstm::cli
