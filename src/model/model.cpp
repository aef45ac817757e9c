#include "qlstm/model.hpp"

#include "base/files.hpp"
#include "device/operands.hpp"
#include "model/pipeline.hpp"

namespace qlstm {

using namespace detail;

struct Model::Impl {
  Impl(CompileContext owner, const ModelPlan& plan, bool fuse)
      : context(std::move(owner)),
        inputs(plan.operands(plan.inputs)),
        outputs(plan.operands(plan.outputs)),
        pipeline(context, plan, fuse) {
    for (const Pipeline::Stage& stage : pipeline.stages) {
      if (stage.layer.reset) recurrent.push_back(&stage);
    }
  }

  static Model load(const CompileContext& context, std::span<const std::byte> aligned,
                    const ModelOptions& options) {
    const ModelPlan plan(aligned, options);
    plan.require_support();
    return Model(std::make_unique<Impl>(context, plan, options.fuse));
  }

  void submit(const Observer& observer = {}) const {
    for (const Pipeline::Stage& stage : pipeline.stages) {
      if (stage.layer.submit) stage.layer.submit(stage.inputs, stage.output);
      if (!observer) continue;
      Tensor output = Tensor::zeros(stage.output_info);
      read(context, stage.output, output.data);
      observer(stage.index, stage.name, output);
    }
  }

  CompileContext context;
  std::vector<Operand> inputs;
  std::vector<Operand> outputs;
  Pipeline pipeline;
  std::vector<const Pipeline::Stage*> recurrent;
};

Model::Model(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}
Model::Model(Model&& other) noexcept = default;
Model& Model::operator=(Model&& other) noexcept = default;
Model::~Model() = default;

Model::Impl& Model::impl() const {
  if (!impl_) throw InvalidArgument("model", "a loaded model", "one that was moved from");
  return *impl_;
}

Model Model::load(const CompileContext& context, const std::filesystem::path& path,
                  const ModelOptions& options) {
  return parse_file(
      path, [&](std::span<const std::byte> bytes) { return Impl::load(context, bytes, options); });
}

Model Model::from_bytes(const CompileContext& context, std::span<const std::byte> bytes,
                        const ModelOptions& options) {
  return Impl::load(context, std::vector(bytes.begin(), bytes.end()), options);
}

const std::vector<Operand>& Model::inputs() const { return impl().inputs; }
const std::vector<Operand>& Model::outputs() const { return impl().outputs; }

std::vector<Tensor> Model::run(const std::vector<Tensor>& inputs, const Observer& observer) {
  const Impl& self = impl();
  check_host_inputs(self.inputs, inputs);
  HostCall call(self.context);
  for (std::size_t i = 0; i < inputs.size(); ++i)
    call.send(self.pipeline.inputs[i], inputs[i].data);
  self.submit(observer);
  std::vector<Tensor> results;
  for (std::size_t i = 0; i < self.outputs.size(); ++i) {
    call.receive(self.pipeline.outputs[i],
                 results.emplace_back(Tensor::zeros(self.outputs[i].info)).data);
  }
  return results;
}

Tensor Model::run(const Tensor& input) {
  check_count("outputs", outputs(), 1);
  return std::move(run(std::vector{input}).front());
}

void Model::run(std::span<const std::byte> input, std::span<std::byte> output) {
  const Impl& self = impl();
  const auto check_size = [](const char* what, const std::vector<Operand>& operands,
                             std::size_t bytes) {
    check_count(what, operands, 1);
    const TensorInfo& info = operands[0].info;
    if (bytes != info.bytes()) {
      throw InvalidArgument(operands[0].name,
                            std::to_string(info.bytes()) + " bytes for " + to_string(info),
                            std::to_string(bytes));
    }
  };
  check_size("inputs", self.inputs, input.size());
  check_size("outputs", self.outputs, output.size());
  HostCall call(self.context);
  call.send(self.pipeline.inputs[0], input);
  self.submit();
  call.receive(self.pipeline.outputs[0], output);
}

Event Model::enqueue(Views inputs, Views outputs, WaitList wait_for) {
  const Impl& self = impl();
  check_device_operands(self.context, self.inputs, inputs, self.outputs, outputs);
  queue_wait(self.context, wait_for);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    copy(self.context, inputs[i], self.pipeline.inputs[i], self.inputs[i].info.bytes());
  }
  self.submit();
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    copy(self.context, self.pipeline.outputs[i], outputs[i], self.outputs[i].info.bytes());
  }
  return queue_marker(self.context);
}

void Model::reset() {
  for (const Pipeline::Stage* stage : impl().recurrent) stage->layer.reset();
}

ModelState Model::save_state() const {
  ModelState state;
  for (const Pipeline::Stage* stage : impl().recurrent) state.push_back(stage->layer.save());
  return state;
}

void Model::restore_state(const ModelState& state) {
  const ModelState current = save_state();
  if (state.size() != current.size()) {
    throw InvalidArgument(
        "state", "an entry for each of " + std::to_string(current.size()) + " LSTM operators",
        std::to_string(state.size()));
  }
  Checker check;
  for (std::size_t i = 0; i < state.size(); ++i) {
    const std::string owner = "LSTM " + std::to_string(i);
    check.values(owner + " output_state", state[i].output_state, current[i].output_state.info);
    check.values(owner + " cell_state", state[i].cell_state, current[i].cell_state.info);
  }
  check.raise();
  for (std::size_t i = 0; i < state.size(); ++i) impl().recurrent[i]->layer.restore(state[i]);
}

std::vector<std::string> Model::schedules() const {
  std::vector<std::string> lines;
  for (const Pipeline::Stage* stage : impl().recurrent) {
    lines.push_back("operator " + std::to_string(stage->index) + ": " + stage->layer.schedule);
  }
  return lines;
}

}  // namespace qlstm
