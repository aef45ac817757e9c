#include <algorithm>
#include <iomanip>
#include <iostream>
#include <nlohmann/json.hpp>
#include <random>

#include "cli/arrays.hpp"
#include "cli/progress.hpp"
#include "cli/started.hpp"
#include "device/tuning.hpp"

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
  const fs::path usual = default_cache_directory();
  const EmptyCaches caches;
  detail::Tuning::copy_winners(usual, caches.path);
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
