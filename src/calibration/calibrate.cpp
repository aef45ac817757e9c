#include "calibration/calibrate.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/sizes.hpp"
#include "calibration/full_integer.hpp"

namespace qlstm::graph {
namespace {

constexpr double poor_db = 20;

/// What one run on the device may take. Beyond either, samples are left out evenly.
struct Budget {
  double multiplications;
  double values;
};
constexpr Budget for_trials{0x1p30, 0x1p20};
constexpr Budget for_ranges{0x1p34, 0x1p24};
constexpr Budget for_report{0x1p32, 0x1p22};

/// Values that have to share a quantization.
struct Family {
  Ids members;
  Ids sources;  ///< The members that are computed, and not moved.
  std::optional<Quantization> fixed{};
  bool symmetric = false;
};

std::vector<Family> find_families(const Graph& graph) {
  std::vector<Family> families{{graph.inputs, graph.inputs}};
  for (const Node& node : graph.nodes) {
    Family own{{node.outputs[0]}};
    if (!keeps_quantization(node)) {
      own.sources = own.members;
      own.fixed = fixed_output(graph, node);
      own.symmetric =
          node.as<Recurrence>() != nullptr && needs_symmetric_output(float_lstm_of(node));
    }
    std::erase_if(families, [&](const Family& other) {
      if (!keeps_quantization(node) ||
          std::ranges::find_first_of(other.members, node.inputs) == other.members.end())
        return false;
      if (own.fixed && other.fixed && own.fixed != other.fixed)
        throw Unsupported(graph.origins[node.origin].label() +
                          " joins outputs whose quantizations TFLite fixes differently");
      own.members.insert(own.members.end(), other.members.begin(), other.members.end());
      own.sources.insert(own.sources.end(), other.sources.begin(), other.sources.end());
      if (other.fixed) own.fixed = other.fixed;
      own.symmetric = own.symmetric || other.symmetric;
      return true;
    });
    families.push_back(own);
  }
  return families;
}

/// Only a bias ahead of any layer norm can make up for a feature outside the input's range.
bool can_fold_constants(const Graph& graph) {
  std::set<Id> unchanged{graph.inputs[0]};
  const Shape& input = graph.info(graph.inputs[0]).shape;
  return input.size() == 3 && std::ranges::all_of(graph.nodes, [&](const Node& node) {
           if (std::ranges::none_of(node.inputs, [&](Id id) { return unchanged.contains(id); }))
             return true;
           const Shape& shape = graph.info(node.outputs[0]).shape;
           const auto* slice = node.as<Slice>();
           const auto* turn = node.as<Transpose>();
           if (node.as<Reshape>() != nullptr ||
               (slice != nullptr && slice->ranges.back() == Range()) ||
               (turn != nullptr && turn->order.back() + 1 == shape.size()))
             return !shape.empty() && shape.back() == input[2] &&
                    unchanged.insert(node.outputs[0]).second;
           return node.as<Dense>() != nullptr ||
                  (node.as<Recurrence>() != nullptr && !float_lstm_of(node).layer_norm());
         });
}

LayerReport compare(std::string name, Values truth, Values got, Quantization quantization) {
  const auto saturated =
      std::ranges::count_if(truth, [&](float x) { return saturates(x, quantization); });
  return {std::move(name), decibels(truth, got),
          static_cast<double>(saturated) / real(truth.size())};
}

class Calibration {
 public:
  Calibration(const CompileContext& context, const Graph& graph, const Tensor& data,
              const ModelQuantizerOptions& options)
      : context_(context),
        graph_(graph),
        axes_(find_input_axes(graph)),
        steps_(data.info.shape[1]),
        data_{DataType::F32,
              {data.info.shape[0], steps_, data.info.elements() / data.info.shape[0] / steps_}},
        samples_(data.values<float>()),
        options_(options) {
    if (axes_.steps.size == 0 || axes_.steps.home > 1)
      throw InvalidArgument("model", "an input [batch, steps, ...]",
                            to_string(graph.info(graph.inputs[0])));
    for (const Node& node : graph.nodes) {
      if (node.as<Recurrence>() != nullptr) lstms_.push_back(&node);
    }
    const InputRange range = choose_input_range();
    record(range);
    choose_ranges(range);
    for (std::size_t i = 0; i < lstms_.size(); ++i)
      quantize_lstm(*lstms_[i], std::exchange(found_.seen.sequences[i], {}));
    IntegerGraph integers = to_integers(graph, found_, options.int8_ends);
    report(options.int8_ends ? to_integers(graph, found_, false) : integers);
    result.graph = std::move(integers.graph);
  }

  CalibratedModel result;

 private:
  void advance() {
    if (options_.progress) options_.progress(++done_, 5 + lstms_.size());
  }

  Floats some_samples(Budget budget) const {
    const auto [multiplications, values] = cost_of_sample(graph_, axes_, steps_);
    const double count = std::min(
        {budget.multiplications / multiplications, budget.values / values, real(data_.shape[0])});
    const std::size_t size = steps_ * data_.shape[2];
    return thin_out(samples_, size, static_cast<std::size_t>(count) * size);
  }

  Sampler sampler(const Graph& graph, const Ids& wanted, const Floats& samples) const {
    return {context_, graph, axes_, wanted, samples.size() / steps_ / data_.shape[2], steps_};
  }

  InputRange choose_input_range() {
    const Floats trial = some_samples(for_trials);
    const Id first = lstms_[0]->outputs[0];
    const Sampler up_to_lstm = sampler(graph_, {first}, trial);
    advance();
    InputRange range =
        fit_input_range(samples_, data_.shape, trial, can_fold_constants(graph_),
                        [&](Values samples) { return up_to_lstm.run(samples).values.at(first); });
    result.warnings = range.warnings;
    advance();
    return range;
  }

  void record(const InputRange& range) {
    Ids wanted;
    for (const Node& node : graph_.nodes) wanted.push_back(node.outputs[0]);
    const Floats tamed = range.tamed(some_samples(for_ranges));
    found_.seen = sampler(graph_, wanted, tamed).run(tamed);
    for (const auto& [id, values] : found_.seen.values) {
      if (std::ranges::all_of(values, [](float x) { return std::isfinite(x); })) continue;
      require_finite("the float output of " + graph_.origins[graph_.producer(id)->origin].label(),
                     Tensor::from({DataType::F32, {values.size()}}, values));
    }
    found_.seen.values[graph_.inputs[0]] = tamed;
    advance();
  }

  void choose_ranges(const InputRange& range) {
    for (Family& family : find_families(graph_)) {
      if (family.sources == graph_.inputs) family.fixed = range.quantization;
      if (!family.fixed) {
        Floats all;
        for (const Id source : family.sources)
          std::ranges::copy(found_.seen.values[source], std::back_inserter(all));
        family.fixed = fit_range(all, family.symmetric);
      }
      for (const Id member : family.members) found_.quantization[member] = *family.fixed;
    }
    advance();
  }

  void quantize_lstm(const Node& node, Tensor sequences) {
    const FloatLstmParams params = float_lstm_of(node);
    const Id output = node.outputs[0];
    if (node.as<Recurrence>()->layout == Layout::time_major) {
      const ConstantPtr turned =
          rearranged(make_constant(std::move(sequences)), [](TaskList&, const StridedView& all) {
            return all.transposed({1, 0, 2});
          });
      sequences = turned->copy();
    }
    const Runs runs{sequences.values<float>(), sequences.info.shape[1]};
    const Trace trace = trace_on_device(context_, params, runs, found_.seen.values.at(output));
    const QuantizedLstm& lstm = found_.lstms[output] =
        quantize_cell(params, runs, trace, found_.quantization.at(node.inputs[0]),
                      found_.quantization.at(output));
    const std::string subject = "layer " + std::to_string(graph_.origins[node.origin].index) + ": ";
    for (const std::string& warning : lstm.warnings) result.warnings.push_back(subject + warning);
    if (lstm.peephole() && lstm.output_state.shape != lstm.cell_state.shape)
      result.warnings.push_back(subject +
                                "TFLite mishandles peepholes under a projection of another width, "
                                "so its results will differ");
    if (node.as<Recurrence>()->carried.empty())
      result.warnings.push_back(
          subject +
          "qlstm starts it from zero in every call, as its source does. The stock "
          "interpreter carries its state on, so call reset_all_variables() there before each "
          "request");
    advance();
  }

  /// Runs both models on some of the data, outliers and all.
  void report(const IntegerGraph& integers) {
    found_.seen = {};
    const Floats samples = some_samples(for_report);
    Ids shown = graph_.inputs;
    for (const Node& node : graph_.nodes) {
      if (!keeps_quantization(node)) shown.push_back(node.outputs[0]);
    }
    Ids counterparts;
    for (const Id id : shown) counterparts.push_back(integers.counterparts[id]);
    const Recording truth = sampler(graph_, shown, samples).run(samples);
    const Recording got = sampler(integers.graph, counterparts, samples).run(samples);
    for (const Id id : shown) {
      const Node* node = graph_.producer(id);
      const Origin* origin = node != nullptr ? &graph_.origins[node->origin] : nullptr;
      const bool is_lstm = found_.lstms.contains(id);
      LayerReport& layer = result.layers.emplace_back(
          compare(origin == nullptr
                      ? "input"
                      : std::to_string(origin->index) + " " + (is_lstm ? "LSTM" : origin->name),
                  truth.values.at(id), got.values.at(integers.counterparts[id]),
                  found_.quantization.at(id)));
      if (integers.weight_bytes.contains(id)) {
        layer.int8_bytes = integers.weight_bytes.at(id);
        layer.float_bytes =
            is_lstm ? weight_bytes(float_lstm_of(*node))
                    : graph_.info(node->inputs[1]).bytes() + graph_.info(node->inputs[2]).bytes();
      }
      if (node != nullptr && layer.signal_to_noise_db < poor_db) {
        result.warnings.push_back(
            "layer " + layer.name +
            ": accuracy is poor, below 20 dB; check the task's own metric, and that the features "
            "have similar scales and the calibration data is typical");
      }
    }
    advance();
  }

  const CompileContext& context_;
  const Graph& graph_;
  InputAxes axes_;
  std::size_t steps_;
  TensorInfo data_;  ///< As [samples, steps, features].
  Values samples_;
  const ModelQuantizerOptions& options_;
  std::vector<const Node*> lstms_;
  Calibrated found_;
  std::size_t done_ = 0;
};

}  // namespace

CalibratedModel calibrate(const CompileContext& context, Graph graph, const Tensor& data,
                          const ModelQuantizerOptions& options) {
  const Infos ends = graph.infos(graph.inputs);
  if (ends.size() != 1 || ends[0]->type != DataType::F32 || ends[0]->shape.size() < 3) {
    throw InvalidArgument("model", "one float32 input [batch, steps, features]",
                          join(ends, [](const TensorInfo* end) { return to_string(*end); }));
  }
  check_calibration(data, {ends[0]->shape.begin() + 2, ends[0]->shape.end()});
  prepare_for_integers(graph);
  return std::move(Calibration(context, graph, data, options).result);
}

}  // namespace qlstm::graph
