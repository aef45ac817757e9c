#include "ops/chain_kernel.hpp"

#include "device/context_impl.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {

std::size_t chain_group(const Target& target) {
  return target.nvidia() ? 1024 : target.large_group(256);
}

double group_cycles(const Task& task) {
  const bool walks = task.kind == FOLD_TASK || task.kind == PRODUCT_TASK;
  const double terms = walks ? real(task.walker().elements()) : 0;
  const double items = real(element_count(task.shape()) * task.parts);
  const double instructions =
      4 * terms + items * real(8 + 4 * task.shape().size() + 3 * task.operands.size() +
                               4 * task.formula.steps.size());
  double words = real(element_count(task.shape()));
  for (const StridedView& operand :
       std::span(task.operands).subspan(task.kind == GATHER_TASK ? 1 : 0)) {
    double distinct = 1, span = 1;
    for (std::size_t axis = 0; axis < operand.rank(); ++axis) {
      if (operand.strides[axis] != 0) distinct *= real(operand.shape[axis]);
      span += real(operand.shape[axis] - 1) * static_cast<double>(std::abs(operand.strides[axis]));
    }
    // A walk's loads are seldom neighbours, and the next ones wait for its sums.
    words += std::min(distinct, span) * (walks ? 3 : 1);
  }
  return std::max(instructions / 64, words / 12);
}

KernelSpec chain_spec(const Target& target, std::span<const ChainStage> stages,
                      std::size_t buffers) {
  const std::size_t group = chain_group(target);
  return {.files = {target.nvidia() ? "nvidia/chain.cl" : "ops/chain.cl"},
          .name = "chain",
          .group = group,
          .defines = {{"BUFFERS", buffers}},
          .nvidia_registers = target.nvidia() ? 64U : 0U,
          .generated = std::make_shared<std::string>(chain_source(stages, group, target.nvidia()))};
}

ChainKernel::ChainKernel(const CompileContext& context, const KernelSpec& spec)
    : context_(context),
      kernel_(context, spec),
      buffers_(static_cast<std::size_t>(spec.defines.at(0).value)) {
  if (const Target& target = target_of(context); target.nvidia())
    status_ = upload(context, std::vector<cl_uint>(CHAIN_PROGRESS + target.compute_units));
}

void ChainKernel::launch(const ChainCall& call, const TaskBuffers& buffers,
                         const MirrorCopies& copies) {
  serial_ = serial_ % UINT32_MAX + 1;  // Never 0, with which the status starts.
  const bool fetches_alone = call.starts_alone && (call.groups == 1 || copies.fetched <= 32 * KiB);
  const ChainLaunch numbers{.first_stage = to_int(call.first_stage),
                            .end_stage = to_int(call.first_stage + call.stages),
                            .serial = serial_,
                            .poll_limit = ContextImpl::of(context_).poll_limit,
                            .fetches_alone = fetches_alone ? 1 : 0,
                            .mirror = copies.chunks()};
  if (!status_) return kernel_.launch(call.groups, numbers, arguments_of(buffers, buffers_));
  kernel_.launch(call.groups, numbers, status_, copies.memory, arguments_of(buffers, buffers_));
}

}  // namespace qlstm::detail
