#include "cli/started.hpp"

#include <random>

#include "cli/arrays.hpp"
#include "cli/progress.hpp"
#include "cli/state_pairs.hpp"
#include "device/context_impl.hpp"

namespace qlstm::cli {
namespace {

/// Indices and lengths are zero, which is in any range.
NamedTensors random_inputs(const BenchOptions& options, const exec::Program& program) {
  const ModelSummary model = inspect(options.model_file, options.model);
  std::mt19937 random(1);
  NamedTensors inputs;
  for (std::size_t i = 0; i < model.inputs.size(); ++i) {
    if (program.inputs()[i].optional) continue;
    Tensor& tensor = inputs[model.input_ports[i]] = Tensor::zeros(model.inputs[i].info);
    if (tensor.info.type == DataType::F32) {
      for (float& value : tensor.values<float>()) value = std::normal_distribution<float>()(random);
    } else if (tensor.info.quantization.scale > 0) {
      for (std::byte& value : tensor.data) value = static_cast<std::byte>(random());
    }
  }
  return inputs;
}

/// The inputs of a tick, from those of one stream or of all.
NamedTensors for_streams(const NamedTensors& given, const exec::StreamPool& pool) {
  NamedTensors inputs;
  for (const exec::StreamPort& port : pool.inputs()) {
    Tensor one = given.at(port.name);
    if (one.info.shape.size() < port.info.shape.size())
      one.info.shape.insert(one.info.shape.begin(), 1);
    Tensor& all = inputs[port.name] = one;
    if (!port.stream_axis || one.data.empty()) continue;
    const std::size_t axis = *port.stream_axis;
    all.info.shape[axis] = port.info.shape[axis] * pool.capacity();
    all = Tensor::zeros(all.info);
    const std::size_t outer = element_count(
        {one.info.shape.begin(), one.info.shape.begin() + static_cast<std::ptrdiff_t>(axis)});
    const std::size_t from = one.data.size() / outer;
    const std::size_t to = all.data.size() / outer;
    for (std::size_t i = 0; i < all.data.size(); ++i)
      all.data[i] = one.data[i / to * from + i % to % from];
  }
  return inputs;
}

CompileContext open_context(const DeviceChoice& device, const ContextOptions& settings,
                            Started::Purpose purpose) {
  CompileContext context = device.open(settings);
  if (purpose == Started::tuning) detail::tuning_of(context).start_measuring();
  detail::ContextImpl::of(context).times_layers = purpose == Started::timing_layers;
  return context;
}

}  // namespace

Started::Started(const BenchOptions& options, const ContextOptions& settings, NamedTensors& inputs,
                 Started::Purpose purpose)
    : start(Clock::now()),
      context(open_context(options.device, settings, purpose)),
      program(inputs.empty() ? load_program(context, options.model_file, options.model)
                             : exec::Program::load(context, options.model_file, options.model)),
      session(program) {
  const double loading = microseconds_since(start);
  const StatePairs pairs = parse_pairs(options.state_pairs, program);
  exec::StreamOptions streaming{options.streams, pairs};
  // Only the time counts here, so a tick may run on its own.
  if (!options.model.continuous && options.model.steps != 1) streaming.continuous = false;
  if (options.streams > 0) pool.emplace(program, streaming);
  while (pool && streams.size() < options.streams) streams.push_back(pool->open());
  if (inputs.empty()) {
    inputs = options.inputs.empty()
                 ? random_inputs(options, program)
                 : InputFiles(options.inputs).for_ports(program.inputs(), false, false, pairs);
    if (pool) inputs = for_streams(inputs, *pool);
  }
  start = Clock::now();
  while_compiling([&] { call(inputs); });
  milliseconds = (loading + microseconds_since(start)) / 1000;
}

}  // namespace qlstm::cli
