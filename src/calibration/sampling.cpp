#include "calibration/sampling.hpp"

#include "base/real_matrix.hpp"
#include "exec/session_state.hpp"
#include "passes/passes.hpp"

namespace qlstm::graph {
namespace {

class FixedSource final : public Source {
 public:
  explicit FixedSource(Graph graph) : graph_(std::move(graph)) {
    inputs = {{"input", graph_.info(graph_.inputs[0])}};
    for (const Id id : graph_.outputs) outputs.push_back({"", graph_.info(id)});
  }
  Graph lower(const Request& /*request*/) const override { return graph_; }

 private:
  Graph graph_;
};

}  // namespace

Sampler::Sampler(const CompileContext& context, Graph graph, const InputAxes& axes,
                 const Ids& wanted, std::size_t count, std::size_t steps)
    : wanted_(wanted), time_major_(axes.steps.home == 0) {
  graph.outputs.clear();
  graph.kept = wanted;
  graph.tidy();
  try {
    if (axes.steps.size > 1 && steps != axes.steps.size) graph = resized(graph, axes.steps, steps);
    graph.require_support();
    if (count != axes.batch.size)
      graph = axes.batch.size > 1 ? resized(graph, axes.batch, count)
                                  : vectorized(graph, axes.batch, {}, count);
    graph.require_support();
    if (axes.steps.size == 1 && steps > 1) graph = repeated_calls(graph, axes.steps, {}, {}, steps);
    graph.require_support();
  } catch (const Unsupported& error) {
    throw InvalidArgument("calibration", "a number of steps that the model can take",
                          std::to_string(steps) + ", with which " + error.what());
  }
  graph.outputs = std::exchange(graph.kept, {});
  for (const Node& node : graph.nodes) {
    if (node.as<Recurrence>() != nullptr) graph.outputs.push_back(node.inputs[0]);
  }
  shape_ = graph.info(graph.inputs[0]).shape;
  const auto session = std::make_shared<SessionState>(std::make_shared<Planner>(
      context, std::make_shared<FixedSource>(std::move(graph)), ModelOptions()));
  run_ = [=](const Tensor& input) {
    session->reset();
    return session->run({input});
  };
}

Recording Sampler::run(Values samples) const {
  Tensor input = Tensor::from({DataType::F32, shape_}, samples);
  if (time_major_) {
    const Shape given{shape_[1], shape_[0], samples.size() / shape_[0] / shape_[1]};
    input.data = rearranged(make_constant(Tensor::from({DataType::F32, given}, samples)),
                            [](TaskList&, const StridedView& all) {
                              return all.transposed({1, 0, 2});
                            })
                     ->values()
                     ->data;
  }
  std::vector<Tensor> outputs = run_(input);
  Recording recording;
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    Tensor real = dequantized(std::exchange(outputs[i], {}));
    if (i < wanted_.size())
      recording.values[wanted_[i]].assign(real.values<float>().begin(), real.values<float>().end());
    if (i >= wanted_.size()) recording.sequences.push_back(std::move(real));
  }
  return recording;
}

std::pair<double, double> cost_of_sample(const Graph& graph, const InputAxes& axes,
                                         std::size_t steps) {
  double multiplications = 1;
  double values = real(graph.info(graph.inputs[0]).elements());
  for (const Node& node : graph.nodes) {
    const double outputs = real(graph.info(node.outputs[0]).elements());
    values += outputs;
    if (const auto* kind = node.as<Recurrence>())
      multiplications += 4 * outputs * real(kind->cell->input.shape[1] + kind->cell->outputs());
    if (node.as<Dense>() != nullptr || node.as<Convolve>() != nullptr) {
      const TensorInfo& weights = graph.info(node.inputs[1]);
      multiplications += outputs * real(weights.elements() / weights.shape[0]);
    }
  }
  const double share = real(steps) / real(axes.batch.size * axes.steps.size);
  return {multiplications * share, values * share};
}

}  // namespace qlstm::graph
