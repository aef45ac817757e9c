#include "qlstm/model.hpp"

#include <algorithm>

#include "device/operands.hpp"
#include "exec/session_state.hpp"
#include "qlstm/streams.hpp"

namespace qlstm {

using namespace detail;

struct Model::Impl {
  explicit Impl(const exec::Program& own) : program(own), session(own) {}

  /// Finds the shapes that the model has when a call gives none. That is put off, because it may
  /// take longer than loading.
  Impl& with_shapes() {
    if (!outputs.empty()) return *this;
    const graph::Planner& planner = *program.planner_;
    inputs = program.inputs();
    std::vector<exec::Port> results = program.outputs();
    if (const auto& plan = planner.own_plan()) {
      for (std::size_t i = 0; i < results.size(); ++i)
        results[i].info = plan->outputs[i].operand.info;
    } else if (const graph::Graph example = planner.model().example(graph::Stage::found);
               !example.has_refusals()) {
      for (std::size_t i = 0; i < inputs.size(); ++i)
        inputs[i].info.shape = example.info(example.inputs[i]).shape;
      for (std::size_t i = 0; i < results.size(); ++i)
        results[i].info = example.info(example.outputs[i]);
    }
    outputs = std::move(results);
    return *this;
  }

  void prepare_own_shapes(bool with_optional) {
    exec::NamedTensors& own = zeros[with_optional ? 1 : 0];
    for (const exec::Port& port : with_shapes().inputs) {
      if ((with_optional || !port.optional) && !own.contains(port.name))
        own[port.name] =
            program.planner_->own_plan() ? Tensor{port.info} : Tensor::zeros(port.info);
    }
    session.prepare(own);
  }

  /// For calls that need a plan, and may come ahead of any run.
  exec::Session& prepared() {
    if (!session.state_->is_prepared()) prepare_own_shapes(false);
    return session;
  }

  exec::Program program;
  exec::Session session;
  std::vector<exec::Port> inputs;
  std::vector<exec::Port> outputs;
  std::array<exec::NamedTensors, 2>
      zeros;  ///< Like the inputs, without and with the optional ones.
};

std::string PlanStep::label() const {
  std::vector<std::string> names;
  for (const Layer& layer : layers) names.push_back(graph::Origin{layer.index, layer.name}.label());
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names.empty() ? "state" : join(names);
}

Model::Model(const exec::Program& program) : impl_(std::make_unique<Impl>(program)) {}
Model::Model(Model&& other) noexcept = default;
Model& Model::operator=(Model&& other) noexcept = default;
Model::~Model() = default;

Model::Impl& Model::impl() const {
  if (!impl_) throw InvalidArgument("model", "a loaded model", "one that was moved from");
  return *impl_;
}

Model Model::load(const CompileContext& context, const std::filesystem::path& path,
                  const ModelOptions& options) {
  return Model(exec::Program::load(context, path, options));
}

Model Model::load(const std::filesystem::path& path, const ModelOptions& options) {
  return load(CompileContext::open("auto"), path, options);
}

Model Model::from_bytes(const CompileContext& context, std::span<const std::byte> bytes,
                        const ModelOptions& options) {
  return Model(exec::Program::from_bytes(context, bytes, options));
}

const std::vector<exec::Port>& Model::inputs() const { return impl().with_shapes().inputs; }
const std::vector<exec::Port>& Model::outputs() const { return impl().with_shapes().outputs; }
const exec::Program& Model::program() const { return impl().program; }

exec::NamedTensors Model::run_named(const exec::Inputs& inputs, const Observer& observer) {
  return impl().session.run_named(inputs, observer);
}

std::vector<Tensor> Model::run(const std::vector<Tensor>& inputs, const Observer& observer) {
  return impl().session.run(inputs, observer);
}

namespace {

const exec::Port& only(const char* what, const std::vector<exec::Port>& ports) {
  if (std::ranges::count(ports, false, &exec::Port::optional) != 1)
    throw InvalidArgument(what,
                          std::to_string(ports.size()) + " (" +
                              join(ports, [](const exec::Port& port) { return port.name; }) + ")",
                          "1");
  return *std::ranges::find(ports, false, &exec::Port::optional);
}

}  // namespace

Tensor Model::run(const Tensor& input) {
  only("outputs", program().outputs());
  return std::move(run_named({{only("inputs", program().inputs()).name, input}}).begin()->second);
}

std::vector<Operand> Model::prepare(const exec::Inputs& inputs) {
  return impl().session.prepare(inputs);
}

void Model::run_into(const exec::Inputs& inputs, const exec::OutputBytes& outputs) {
  impl().session.run_into(inputs, outputs);
}

void Model::run(std::span<const std::byte> input, std::span<std::byte> output) {
  const exec::Port& port = only("inputs", inputs());
  check_bytes(port.name, port.info, input.size());
  run_into({{port.name, {port.info, input}}}, {{only("outputs", outputs()).name, output}});
}

Event Model::enqueue(Views inputs, Views outputs, WaitList wait_for) {
  impl().prepare_own_shapes(inputs.size() == program().inputs().size());
  return impl().session.enqueue(inputs, outputs, wait_for);
}

exec::StreamPool Model::streams(const exec::StreamOptions& options) const {
  return {program(), options};
}

void Model::reset() { impl().session.reset(); }
ModelState Model::save_state() const {
  return (impl().session.state_->has_early_state() ? impl().session : impl().prepared())
      .save_state();
}
void Model::restore_state(const ModelState& state) { impl().session.restore_state(state); }
std::vector<PlanStep> Model::steps() const { return impl().prepared().steps(); }
std::vector<std::string> Model::schedules() const { return impl().prepared().schedules(); }

}  // namespace qlstm
