#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>
#include <nlohmann/json.hpp>
#include <random>

#include "cli/arrays.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/progress.hpp"
#include "cli/state_pairs.hpp"

namespace qlstm::cli {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;
using Json = nlohmann::ordered_json;

double microseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::micro>(Clock::now() - start).count();
}

double percentile(std::vector<double> times, std::size_t percent) {
  std::ranges::sort(times);
  return times[(times.size() * percent + 99) / 100 - 1];
}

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

/// Empty caches for the library and for the drivers that keep one. The user's are left alone.
struct EmptyCaches {
  EmptyCaches() {
    fs::create_directory(path);
    for (const char* variable : {"POCL_CACHE_DIR", "CUDA_CACHE_PATH", "MESA_SHADER_CACHE_DIR",
                                 "NEO_CACHE_DIR", "AMD_COMGR_CACHE_DIR"})
      setenv(variable, (path / variable).c_str(), 1);
  }
  EmptyCaches(const EmptyCaches&) = delete;
  EmptyCaches& operator=(const EmptyCaches&) = delete;
  ~EmptyCaches() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  fs::path path =
      fs::temp_directory_path() / ("qlstm-bench-" + std::to_string(std::random_device()()));
};

/// A model in a context of its own, after its first call.
struct Started {
  Started(const BenchOptions& options, const ContextOptions& settings, NamedTensors& inputs)
      : start(Clock::now()),
        context(options.device.open(settings)),
        program(inputs.empty() ? load_program(context, options.model_file, options.model)
                               : exec::Program::load(context, options.model_file, options.model)),
        session(program) {
    const double loading = microseconds_since(start);
    const StatePairs pairs = parse_pairs(options.state_pairs, program);
    if (options.streams > 0) pool.emplace(program, exec::StreamOptions{options.streams, pairs});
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

  void call(const NamedTensors& inputs) {
    pool ? pool->step(streams, inputs) : session.run_named(inputs);
  }

  Clock::time_point start;
  CompileContext context;
  exec::Program program;
  exec::Session session;
  std::optional<exec::StreamPool> pool;
  std::vector<exec::StreamId> streams;
  double milliseconds;  ///< From opening the device to the first result.
};

std::vector<double> call_times(Started& model, const NamedTensors& inputs, std::size_t runs) {
  for (int warm_up = 0; warm_up < 3; ++warm_up) model.call(inputs);
  std::vector<double> times;
  Progress progress("calls", runs);
  for (const auto begin = Clock::now(); times.size() < runs && microseconds_since(begin) < 1e7;) {
    const auto start = Clock::now();
    model.call(inputs);
    times.push_back(microseconds_since(start));
    progress.update(times.size());
  }
  return times;
}

Json kernel_times(Started profiled, const NamedTensors& inputs, std::size_t runs) {
  profiled.context.take_profile();
  std::vector<std::vector<KernelTime>> profiles;
  for (std::size_t run = 0; run < runs; ++run) {
    profiled.call(inputs);
    profiles.push_back(profiled.context.take_profile());
  }
  // A schedule that launches every step would fill the screen, so then equal names are added up.
  const bool merge = profiles.back().size() > 32;
  Json kernels = Json::array();
  for (std::size_t i = 0; i < profiles.back().size(); ++i) {
    const std::string& name = profiles.back()[i].kernel;
    std::vector<double> times(runs);
    std::ranges::transform(profiles, times.begin(),
                           [&](const auto& profile) { return profile[i].microseconds; });
    const auto same = std::find_if(kernels.begin(), kernels.end(),
                                   [&](const Json& k) { return merge && k["name"] == name; });
    Json& entry = same != kernels.end()
                      ? *same
                      : kernels.emplace_back(Json{{"name", name}, {"launches", 0}, {"us", 0.0}});
    entry["launches"] = entry["launches"].get<int>() + 1;
    entry["us"] = entry["us"].get<double>() + percentile(times, 50);
  }
  return kernels;
}

void print(const Json& report) {
  const auto text = [](const Json& value) { return value.get<std::string>(); };
  const auto number = [](const Json& value) { return value.get<double>(); };
  std::cout << std::fixed << std::setprecision(1) << "device      " << text(report["device"])
            << "\npath        " << text(report["path"]) << '\n';
  for (const Json& line : report["schedules"]) std::cout << "schedule    " << text(line) << '\n';
  std::cout << "first call  " << number(report["first_call_ms"]["cold"])
            << " ms with empty kernel caches, " << number(report["first_call_ms"]["warm"])
            << " ms with warm ones and the driver loaded\nhost to host  p50 "
            << number(report["p50_us"]) << " us, p99 " << number(report["p99_us"]) << " us, over "
            << report["runs"]
            << (report["streams"] == 0 ? " calls\n"
                                       : " ticks of " + report["streams"].dump() + " streams\n");
  for (const Json& kernel : report["kernels"]) {
    std::cout << std::setw(10) << number(kernel["us"]) << " us  " << text(kernel["name"]);
    std::cout << (kernel["launches"] == 1 ? "" : " x " + kernel["launches"].dump()) << '\n';
  }
}

}  // namespace

void bench_model(const BenchOptions& options) {
  refuse_pipe(options.model_file);
  const EmptyCaches caches;
  NamedTensors inputs;
  const double cold = Started(options, {.cache_directory = caches.path}, inputs).milliseconds;
  Started warm(options, {.cache_directory = caches.path}, inputs);
  warn_of_fallbacks(warm.pool ? warm.pool->fallbacks() : warm.session.fallbacks());
  const std::vector<double> times = call_times(warm, inputs, options.runs);
  // Profiling slows the calls down, so it has its own context.
  const Json kernels =
      kernel_times({options, {.cache_directory = caches.path, .profiling = true}, inputs}, inputs,
                   std::min<std::size_t>(times.size(), 21));
  const Json report{{"model", options.model_file},
                    {"device", warm.context.device().name},
                    {"path", to_string(warm.context.path())},
                    {"streams", options.streams},
                    {"schedules", warm.pool ? warm.pool->schedules() : warm.session.schedules()},
                    {"first_call_ms", {{"cold", cold}, {"warm", warm.milliseconds}}},
                    {"runs", times.size()},
                    {"p50_us", percentile(times, 50)},
                    {"p99_us", percentile(times, 99)},
                    {"kernels", kernels}};
  if (options.json) {
    std::cout << report.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
  } else {
    print(report);
  }
}

}  // namespace qlstm::cli
