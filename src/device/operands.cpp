#include "device/operands.hpp"

#include "base/checker.hpp"

namespace qlstm::detail {

void check_bytes(const std::string& name, const TensorInfo& info, std::size_t bytes) {
  if (bytes != info.bytes())
    throw InvalidArgument(name, std::to_string(info.bytes()) + " bytes for " + to_string(info),
                          std::to_string(bytes));
}

void check_count(const char* what, Operands operands, std::size_t count) {
  if (count == operands.size()) return;
  const auto name = [](const Operand& operand) { return operand.name; };
  throw InvalidArgument(what, std::to_string(operands.size()) + " (" + join(operands, name) + ")",
                        std::to_string(count));
}

void check_host_inputs(Operands inputs, const std::vector<Tensor>& values) {
  check_count("inputs", inputs, values.size());
  Checker check;
  for (std::size_t i = 0; i < values.size(); ++i)
    check.values(inputs[i].name, values[i], inputs[i].info);
  check.raise();
}

void check_device_operands(const CompileContext& context, Operands inputs,
                           Operator::Views input_views, Operands outputs,
                           Operator::Views output_views) {
  check_count("inputs", inputs, input_views.size());
  check_count("outputs", outputs, output_views.size());
  std::vector<BufferUse> uses;
  const auto add = [&](Operands operands, Operator::Views views, Access access) {
    for (std::size_t i = 0; i < views.size(); ++i) {
      const TensorInfo& info = operands[i].info;
      uses.push_back({operands[i].name, views[i], info.bytes(), element_size(info.type), access});
    }
  };
  add(inputs, input_views, Access::read);
  add(outputs, output_views, Access::write);
  check_buffers(context, uses);
}

}  // namespace qlstm::detail
