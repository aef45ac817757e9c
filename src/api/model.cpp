#include "qlstm/model.hpp"

#include <algorithm>

#include "api/open.hpp"
#include "base/files.hpp"
#include "device/operands.hpp"
#include "exec/session_state.hpp"

namespace qlstm {

using namespace detail;

struct Model::Impl {
  Impl(const CompileContext& context, const graph::SourcePtr& source, const ModelOptions& options)
      : session(std::make_shared<graph::Planner>(context, source, options)) {
    const graph::Specializer& model = session.planner().model();
    std::vector<Shape> shapes;
    for (const exec::Port& port : model.inputs()) shapes.push_back(port.info.shape);
    if (!session.planner().own_plan()) {
      const graph::Graph example = model.example(graph::Stage::found);
      example.require_support();
      std::ranges::transform(example.inputs, shapes.begin(),
                             [&](graph::Id id) { return example.info(id).shape; });
    }
    for (const exec::Port& port : model.inputs()) {
      const TensorInfo info = graph::with_shape(port.info, shapes[inputs.size()]);
      inputs.push_back({source->tensor_names.at(inputs.size()), info});
      all.push_back(session.planner().own_plan() ? Tensor{info} : Tensor::zeros(info));
      if (!port.optional) required.push_back(all.back());
    }
    session.prepare(session.in_order(required));
    outputs = session.outputs();
    for (std::size_t i = 0; i < outputs.size(); ++i)
      outputs[i].name = source->tensor_names.at(inputs.size() + i);
  }

  graph::SessionState session;
  std::vector<Operand> inputs;
  std::vector<Operand> outputs;
  /// Tensors like the inputs, with the optional ones and without.
  std::vector<Tensor> all;
  std::vector<Tensor> required;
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
  return parse_file(path, [&](std::vector<std::byte> bytes) {
    return Model(std::make_unique<Impl>(context, graph::open_model(std::move(bytes), path, options),
                                        options));
  });
}

Model Model::from_bytes(const CompileContext& context, std::span<const std::byte> bytes,
                        const ModelOptions& options) {
  return Model(std::make_unique<Impl>(
      context, graph::open_model({bytes.begin(), bytes.end()}, {}, options), options));
}

const std::vector<Operand>& Model::inputs() const { return impl().inputs; }
const std::vector<Operand>& Model::outputs() const { return impl().outputs; }

std::vector<Tensor> Model::run(const std::vector<Tensor>& inputs, const Observer& observer) {
  return impl().session.run(impl().session.in_order(inputs), observer);
}

Tensor Model::run(const Tensor& input) {
  check_count("outputs", outputs(), 1);
  return std::move(run(std::vector{input}).front());
}

void Model::run(std::span<const std::byte> input, std::span<std::byte> output) {
  Impl& self = impl();
  if (self.required.size() != 1) check_count("inputs", self.inputs, 1);
  check_count("outputs", self.outputs, 1);
  const auto check_size = [](const std::string& name, const TensorInfo& info, std::size_t bytes) {
    if (bytes != info.bytes())
      throw InvalidArgument(name, std::to_string(info.bytes()) + " bytes for " + to_string(info),
                            std::to_string(bytes));
  };
  Tensor& staged = self.required.at(0);
  check_size(self.inputs[0].name, staged.info, input.size());
  staged.data.assign(input.begin(), input.end());
  const graph::Given given = self.session.in_order(self.required);
  self.session.prepare(given);
  check_size(self.outputs[0].name, self.session.outputs()[0].info, output.size());
  self.session.execute(given, {&output, 1});
}

Event Model::enqueue(Views inputs, Views outputs, WaitList wait_for) {
  Impl& self = impl();
  self.session.prepare(
      self.session.in_order(inputs.size() == self.required.size() ? self.required : self.all));
  return self.session.enqueue(inputs, outputs, wait_for);
}

void Model::reset() { impl().session.reset(); }
ModelState Model::save_state() const { return impl().session.save_state(); }
void Model::restore_state(const ModelState& state) { impl().session.restore_state(state); }
std::vector<std::string> Model::schedules() const { return impl().session.schedules(); }

}  // namespace qlstm
