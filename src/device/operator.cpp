#include "qlstm/operator.hpp"

#include <mutex>

#include "device/operands.hpp"

namespace qlstm {

struct Operator::Impl : Prepared {
  explicit Impl(CompileContext owner) : context(std::move(owner)) {}

  void check(Views input_views, Views output_views) const {
    detail::check_device_operands(context, inputs, input_views, outputs, output_views);
  }

  CompileContext context;
  std::mutex mutex;             ///< Guards the kernels' arguments, any workspace, and `staging`.
  std::vector<Buffer> staging;  ///< For run(): the inputs, then the outputs.
};

Operator::Operator(const CompileContext& context) : impl_(std::make_shared<Impl>(context)) {}

void Operator::define(Prepared prepared) { static_cast<Prepared&>(*impl_) = std::move(prepared); }

void Operator::define(TensorInfo input, TensorInfo output, Launch launch) {
  define({{{"input", std::move(input)}}, {{"output", std::move(output)}}, std::move(launch)});
}

Operator::Launch Operator::launch_of(const Operator& other) { return other.impl_->launch; }

const std::vector<Operand>& Operator::inputs() const { return impl_->inputs; }
const std::vector<Operand>& Operator::outputs() const { return impl_->outputs; }

std::vector<Tensor> Operator::run(const std::vector<Tensor>& inputs) const {
  const std::size_t count = inputs.size();
  detail::check_host_inputs(impl_->inputs, inputs);

  const std::lock_guard lock(impl_->mutex);
  std::vector<BufferView> views;
  for (const auto* operands : {&impl_->inputs, &impl_->outputs}) {
    for (const Operand& operand : *operands) {
      if (views.size() == impl_->staging.size()) {
        impl_->staging.push_back(impl_->context.allocate(operand.info.bytes()));
      }
      views.push_back({impl_->staging[views.size()].get()});
    }
  }
  detail::HostCall call(impl_->context);
  for (std::size_t i = 0; i < count; ++i) call.send(views[i], inputs[i].data);
  impl_->launch(Views(views).first(count), Views(views).subspan(count));
  std::vector<Tensor> results;
  for (std::size_t i = 0; i < impl_->outputs.size(); ++i) {
    call.receive(views[count + i],
                 results.emplace_back(Tensor::zeros(impl_->outputs[i].info)).data);
  }
  return results;
}

Tensor Operator::run(const Tensor& input) const {
  detail::check_count("outputs", impl_->outputs, 1);
  return std::move(run(std::vector{input}).front());
}

Event Operator::enqueue(Views inputs, Views outputs, WaitList wait_for) const {
  impl_->check(inputs, outputs);
  const std::lock_guard lock(impl_->mutex);
  detail::queue_wait(impl_->context, wait_for);
  impl_->launch(inputs, outputs);
  return detail::queue_marker(impl_->context);
}

Event Operator::enqueue(BufferView input, BufferView output, WaitList wait_for) const {
  return enqueue(Views(&input, 1), Views(&output, 1), wait_for);
}

void Operator::submit(Views inputs, Views outputs) const {
  impl_->check(inputs, outputs);
  const std::lock_guard lock(impl_->mutex);
  impl_->launch(inputs, outputs);
}

void Operator::submit(BufferView input, BufferView output) const {
  submit(Views(&input, 1), Views(&output, 1));
}

}  // namespace qlstm
