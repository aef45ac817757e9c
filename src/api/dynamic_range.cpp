#include "qlstm/dynamic_range.hpp"

#include <cmath>

#include "api/open.hpp"
#include "base/files.hpp"
#include "calibration/sensitivity.hpp"
#include "formats/detect.hpp"

namespace qlstm::exec {
namespace {

using namespace detail;
using Outputs = std::map<std::string, std::vector<double>>;

graph::RewriterPtr open_writer(const std::filesystem::path& path, WeightType type) {
  return parse_file(path, [&](std::vector<std::byte> bytes) {
    graph::open_model(bytes, path, {});  // Throws unless it is a model.
    graph::RewriterPtr writer =
        (type == WeightType::int8 ? graph::dynamic_writer : graph::half_writer)(std::move(bytes),
                                                                                path);
    if (writer->layers.empty())
      throw InvalidArgument("model", "a recurrent, dense or embedding layer with float32 weights",
                            "none; is it quantized already?");
    return writer;
  });
}

DynamicRangeModel written(const std::filesystem::path& source, const graph::Rewriter& writer,
                          const std::vector<bool>& chosen) {
  DynamicRangeModel model{.bytes = writer.write(chosen), .sources = writer.data_files};
  model.sources.push_back(std::filesystem::absolute(source));
  for (const auto& [name, weights] : writer.layers)
    model.layers.push_back({name, weights, chosen[model.layers.size()]});
  return model;
}

Outputs outputs_of(const Program& program, const std::vector<NamedTensors>& calls) {
  Session session(program);
  Outputs all;
  for (const NamedTensors& call : calls) {
    for (const auto& [name, tensor] : session.run_named(call)) {
      std::vector<double>& values = all[name];
      for (std::size_t i = 0; i < tensor.info.elements(); ++i)
        values.push_back(element_at(tensor, i));
    }
  }
  return all;
}

/// Infinite if a value stops being finite.
double noise_of(const std::vector<double>& truth, const std::vector<double>& got) {
  double signal = 0;
  double noise = 0;
  for (std::size_t i = 0; i < truth.size(); ++i) {
    if (!std::isfinite(truth[i])) continue;
    signal += truth[i] * truth[i];
    noise += (got.at(i) - truth[i]) * (got[i] - truth[i]);
  }
  return noise == 0 ? 0 : std::isnan(noise) ? HUGE_VAL : noise / signal;
}

}  // namespace

void DynamicRangeModel::save(const std::filesystem::path& path) const {
  for (const std::filesystem::path& source : sources) {
    if (std::error_code missing; std::filesystem::equivalent(source, path, missing))
      throw InvalidArgument("output", "another file than the float model and its weights",
                            "'" + printable(path.string()) + "'");
  }
  graph::require_fitting_name(path, bytes);
  replace_file(path, bytes);
}

DynamicRangeModel quantize_dynamic(const std::filesystem::path& model, WeightType type) {
  const graph::RewriterPtr writer = open_writer(model, type);
  return written(model, *writer,
                 type == WeightType::int8 ? graph::worthwhile_layers(writer->layers)
                                          : std::vector(writer->layers.size(), true));
}

DynamicRangeModel quantize_dynamic(const CompileContext& context,
                                   const std::filesystem::path& model,
                                   const std::vector<NamedTensors>& calls,
                                   const std::function<void(std::size_t, std::size_t)>& progress,
                                   WeightType type) {
  if (calls.empty()) throw InvalidArgument("calibration", "at least one call", "none");
  for (const NamedTensors& call : calls) {
    for (const auto& [name, tensor] : call) {
      if (tensor.info.type == DataType::F32)
        require_finite("calibration '" + printable(name) + "'", tensor);
    }
  }
  const graph::RewriterPtr writer = open_writer(model, type);
  const Outputs truth = outputs_of(Program::load(context, model), calls);
  std::map<std::string, double> latest;
  std::size_t trials = 0;
  const auto measure = [&](const std::vector<bool>& chosen) {
    double worst = 0;
    for (const auto& [name, values] :
         outputs_of(Program::from_bytes(context, writer->write(chosen)), calls)) {
      const double noise = noise_of(truth.at(name), values);
      latest[name] = -10 * std::log10(noise);
      worst = std::max(worst, noise);
    }
    if (progress) progress(++trials, graph::most_trials(chosen.size()) + 1);
    return worst;
  };
  const std::vector<bool> chosen = graph::choose_layers(
      writer->layers, writer->write(graph::worthwhile_layers(writer->layers)).size(), measure);
  measure(chosen);
  DynamicRangeModel result = written(model, *writer, chosen);
  result.signal_to_noise_db = latest;
  return result;
}

}  // namespace qlstm::exec
