#include <algorithm>
#include <iomanip>
#include <iostream>
#include <nlohmann/json.hpp>
#include <random>

#include "cli/arrays.hpp"
#include "cli/progress.hpp"
#include "cli/started.hpp"
#include "device/tuning.hpp"
#include "system/files.hpp"

namespace qlstm::cli {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

double percentile(std::vector<double> times, std::size_t percent) {
  std::ranges::sort(times);
  return times[(times.size() * percent + 99) / 100 - 1];
}

/// Empty caches for the library and for the drivers that keep one. The user's are left alone.
struct EmptyCaches {
  EmptyCaches() {
    fs::create_directory(path);
    for (const char* variable : {"POCL_CACHE_DIR", "CUDA_CACHE_PATH", "MESA_SHADER_CACHE_DIR",
                                 "NEO_CACHE_DIR", "AMD_COMGR_CACHE_DIR"})
      detail::system::set_path_in(variable, path / variable);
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

/// The median time of each launch of a call.
std::vector<KernelTime> launch_times(Started profiled, const NamedTensors& inputs,
                                     std::size_t runs) {
  profiled.context.take_profile();
  std::vector<std::vector<KernelTime>> profiles;
  for (std::size_t run = 0; run < runs; ++run) {
    profiled.call(inputs);
    profiles.push_back(profiled.context.take_profile());
  }
  std::vector<KernelTime> medians = profiles.back();
  for (std::size_t i = 0; i < medians.size(); ++i) {
    std::vector<double> times(runs);
    std::ranges::transform(profiles, times.begin(),
                           [&](const auto& profile) { return profile[i].microseconds; });
    medians[i].microseconds = percentile(times, 50);
  }
  return medians;
}

/// Adds a launch to the entry that has the same members, or to a new one.
void add_launch(Json& entries, const Json& members, double microseconds) {
  auto same = std::find_if(entries.begin(), entries.end(), [&](const Json& entry) {
    return entry["name"] == members["name"] &&
           entry.value("layers", "") == members.value("layers", "");
  });
  Json& entry = same != entries.end() ? *same : entries.emplace_back(members);
  entry["launches"] = entry.value("launches", 0) + 1;
  entry["us"] = entry.value("us", 0.0) + microseconds;
}

Json kernel_times(const std::vector<KernelTime>& launches) {
  Json kernels = Json::array();
  for (const KernelTime& launch : launches)
    add_launch(kernels, {{"name", launch.kernel}, {"layers", launch.layers}}, launch.microseconds);
  return kernels;
}

/// Layers that share a launch divide its time as they would that of launches of their own.
Json layer_times(const std::vector<KernelTime>& together, const std::vector<KernelTime>& apart) {
  const auto runs_tasks = [](const KernelTime& launch) {
    return launch.kernel == "tasks" || launch.kernel == "chain";
  };
  const auto of_tasks = [&](const std::vector<KernelTime>& launches) {
    double sum = 1e-9;
    for (const KernelTime& launch : launches) sum += runs_tasks(launch) ? launch.microseconds : 0;
    return sum;
  };
  const double share = of_tasks(together) / of_tasks(apart);
  Json layers = Json::array();
  for (const KernelTime& launch : apart)
    add_launch(layers, {{"name", launch.layers}},
               launch.microseconds * (runs_tasks(launch) ? share : 1));
  for (Json& layer : layers) layer.erase("launches");
  return layers;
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
  for (const Json& layer : report["layers"])
    std::cout << std::setw(10) << number(layer["us"]) << " us  " << text(layer["name"]) << '\n';
  std::cout << "launches\n";
  for (const Json& kernel : report["kernels"]) {
    constexpr std::size_t room = 60;
    const std::string layers = text(kernel["layers"]);
    std::cout << std::setw(10) << number(kernel["us"]) << " us  " << text(kernel["name"])
              << (kernel["launches"] == 1 ? "" : " x " + kernel["launches"].dump()) << " for "
              << layers.substr(0, room) << (layers.size() > room ? "...\n" : "\n");
  }
}

}  // namespace

void bench_model(const BenchOptions& options) {
  refuse_pipe(options.model_file);
  const fs::path usual = default_cache_directory();
  const EmptyCaches caches;
  detail::Tuning::copy_winners(usual, caches.path);
  NamedTensors inputs;
  const double cold = Started(options, {.cache_directory = caches.path}, inputs).milliseconds;
  Started warm(options, {.cache_directory = caches.path}, inputs);
  warn_of_fallbacks(warm.pool ? warm.pool->fallbacks() : warm.session.fallbacks());
  const std::vector<double> times = call_times(warm, inputs, options.runs);
  // Profiling slows the calls down, so it has its own context.
  BenchOptions launching = options;
  launching.model.low_latency = false;
  const auto profile = [&](Started::Purpose purpose) {
    return launch_times(
        {launching, {.cache_directory = caches.path, .profiling = true}, inputs, purpose}, inputs,
        std::min<std::size_t>(times.size(), 21));
  };
  const std::vector<KernelTime> launches = profile(Started::calls);
  const Json report{{"model", options.model_file.string()},
                    {"device", warm.context.device().name},
                    {"path", to_string(warm.context.path())},
                    {"streams", options.streams},
                    {"schedules", warm.pool ? warm.pool->schedules() : warm.session.schedules()},
                    {"first_call_ms", {{"cold", cold}, {"warm", warm.milliseconds}}},
                    {"runs", times.size()},
                    {"p50_us", percentile(times, 50)},
                    {"p99_us", percentile(times, 99)},
                    {"layers", layer_times(launches, profile(Started::timing_layers))},
                    {"kernels", kernel_times(launches)}};
  if (options.json) {
    std::cout << report.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
  } else {
    print(report);
  }
}

}  // namespace qlstm::cli
