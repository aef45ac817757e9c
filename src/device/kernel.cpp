#include "device/kernel.hpp"

#include "base/activation_table.hpp"
#include "device/context_impl.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {

Kernel::Kernel(const CompileContext& context, const KernelSpec& spec)
    : context_(context), name_(spec.name), kernel_(backend_of(context).make_kernel(spec)) {}

void Kernel::launch_with(const Grid& grid, const ArgumentList& list) const {
  ContextImpl::of(context_).count_launch(name_, kernel_->launch(grid, list.all()));
}

Buffer activation_table(const CompileContext& context) {
  ContextImpl& self = ContextImpl::of(context);
  const std::lock_guard lock(self.mutex);
  if (!self.activations) self.activations = upload(context, make_activation_table());
  return self.activations;
}

}  // namespace qlstm::detail
