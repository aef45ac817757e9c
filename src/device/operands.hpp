#pragma once

// Checks of a call's arguments against the operands that an operator or a model describes.

#include "device/queue.hpp"
#include "qlstm/operator.hpp"

namespace qlstm::detail {

using Operands = const std::vector<Operand>&;

void check_bytes(const std::string& name, const TensorInfo& info, std::size_t bytes);
void check_count(const char* what, Operands operands, std::size_t count);
void check_host_inputs(Operands inputs, const std::vector<Tensor>& values);
void check_device_operands(const CompileContext& context, Operands inputs,
                           Operator::Views input_views, Operands outputs,
                           Operator::Views output_views);

}  // namespace qlstm::detail
