#include "ops/chain_kernel.hpp"

#include "device/context_impl.hpp"
#include "device/queue.hpp"
#include "ops/chain_source.hpp"

namespace qlstm::detail {
namespace {

KernelSpec chain_spec(const Target& target, std::string_view stages, std::size_t buffers) {
  return {.files = {stages, target.nvidia() ? "nvidia/chain.cl" : "ops/chain.cl"},
          .name = "chain",
          .group = chain_group(target),
          .defines = {{"BUFFERS", buffers}},
          .nvidia_registers = target.nvidia() ? 64U : 0U};
}

std::size_t buffers_of(const KernelSpec& spec) {
  return static_cast<std::size_t>(
      std::ranges::find(spec.defines, std::string_view("BUFFERS"), &Define::name)->value);
}

}  // namespace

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

KernelSpec compiled_chain_spec(const Target& target, std::span<const ChainStage> stages,
                               std::size_t buffers) {
  KernelSpec spec = chain_spec(target, "ops/compiled_stages.cl", buffers);
  spec.generated = std::make_shared<std::string>(chain_source(stages, target));
  return spec;
}

KernelSpec interpreted_chain_spec(const Target& target, TaskFeatures features) {
  KernelSpec spec = chain_spec(target, "ops/interpreted_stages.cl", TASK_BUFFERS);
  spec.defines = spec.defines + features.defines();
  return spec;
}

ChainKernel::ChainKernel(const CompileContext& context, const KernelSpec& spec)
    : context_(context), kernel_(context, spec), buffers_(buffers_of(spec)) {
  if (const Target& target = target_of(context); target.nvidia())
    status_ = upload(context, std::vector<cl_uint>(CHAIN_PROGRESS + target.compute_units));
}

void ChainKernel::launch(const ChainCall& call, const TaskBuffers& buffers,
                         const MirrorCopies& copies) {
  serial_ = serial_ % UINT32_MAX + 1;  // Never 0, with which the status starts.
  const bool fetches_alone = call.starts_alone && (call.groups == 1 || copies.fetched <= 32 * KiB);
  const ChainLaunch numbers{.first_stage = to_int(call.first_stage),
                            .end_stage = to_int(call.first_stage + call.stages),
                            .script = to_int(call.script / 16),
                            .script_length = to_int(ceil_div(call.script_bytes, 16)),
                            .serial = serial_,
                            .poll_limit = ContextImpl::of(context_).poll_limit,
                            .fetches_alone = fetches_alone ? 1 : 0,
                            .mirror = copies.chunks()};
  if (!status_) return kernel_.launch(call.groups, numbers, arguments_of(buffers, buffers_));
  kernel_.launch(call.groups, numbers, status_, copies.memory, arguments_of(buffers, buffers_));
}

}  // namespace qlstm::detail
