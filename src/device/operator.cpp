#include "qlstm/operator.hpp"

#include <array>
#include <mutex>

#include "base/checker.hpp"
#include "device/operands.hpp"

namespace qlstm {

std::string to_string(Activation activation) {
  constexpr std::array names{"none", "relu",    "relu6",      "relu_n1_to_1", "bounded_relu",
                             "tanh", "sigmoid", "leaky_relu", "silu"};
  return detail::name_in(names, activation);
}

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

Operator::Impl& Operator::impl() const { return detail::held(impl_, "operator"); }

void Operator::define(Prepared prepared) { static_cast<Prepared&>(impl()) = std::move(prepared); }

void Operator::define(TensorInfo input, TensorInfo output, Launch launch) {
  define({{{"input", std::move(input)}}, {{"output", std::move(output)}}, std::move(launch)});
}

const std::vector<Operand>& Operator::inputs() const { return impl().inputs; }
const std::vector<Operand>& Operator::outputs() const { return impl().outputs; }

std::vector<Tensor> Operator::run(const std::vector<Tensor>& inputs) const {
  const std::size_t count = inputs.size();
  detail::check_host_inputs(impl().inputs, inputs);

  const std::lock_guard lock(impl().mutex);
  std::vector<BufferView> views;
  for (const auto* operands : {&impl().inputs, &impl().outputs}) {
    for (const Operand& operand : *operands) {
      if (views.size() == impl().staging.size()) {
        impl().staging.push_back(impl().context.allocate(operand.info.bytes()));
      }
      views.push_back({impl().staging[views.size()].get()});
    }
  }
  detail::HostCall call(impl().context);
  for (std::size_t i = 0; i < count; ++i) call.send(views[i], inputs[i].data);
  impl().launch(Views(views).first(count), Views(views).subspan(count));
  std::vector<Tensor> results;
  for (std::size_t i = 0; i < impl().outputs.size(); ++i) {
    call.receive(views[count + i],
                 results.emplace_back(Tensor::zeros(impl().outputs[i].info)).data);
  }
  return results;
}

Tensor Operator::run(const Tensor& input) const {
  detail::check_count("outputs", impl().outputs, 1);
  return std::move(run(std::vector{input}).front());
}

Event Operator::enqueue(Views inputs, Views outputs, WaitList wait_for) const {
  impl().check(inputs, outputs);
  const std::lock_guard lock(impl().mutex);
  detail::queue_wait(impl().context, wait_for);
  impl().launch(inputs, outputs);
  return detail::queue_marker(impl().context);
}

Event Operator::enqueue(BufferView input, BufferView output, WaitList wait_for) const {
  return enqueue(Views(&input, 1), Views(&output, 1), wait_for);
}

void Operator::submit(Views inputs, Views outputs) const {
  impl().check(inputs, outputs);
  const std::lock_guard lock(impl().mutex);
  impl().launch(inputs, outputs);
}

void Operator::submit(BufferView input, BufferView output) const {
  submit(Views(&input, 1), Views(&output, 1));
}

}  // namespace qlstm
