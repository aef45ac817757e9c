#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>
#include <nlohmann/json.hpp>
#include <random>

#include "cli/commands.hpp"
#include "cli/progress.hpp"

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

std::vector<Tensor> random_inputs(const Model& model) {
  std::mt19937 random(1);
  std::vector<Tensor> inputs;
  for (const Operand& operand : model.inputs()) {
    Tensor& tensor = inputs.emplace_back(Tensor::zeros(operand.info));
    if (operand.info.type == DataType::F32) {
      for (float& value : tensor.values<float>()) value = std::normal_distribution<float>()(random);
    } else {
      for (std::byte& value : tensor.data) value = static_cast<std::byte>(random());
    }
  }
  return inputs;
}

/// From opening the device to the first result, in milliseconds.
double first_call(const BenchOptions& options, const fs::path& cache) {
  const auto start = Clock::now();
  Model model = Model::load(options.device.open({.cache_directory = cache}), options.model_file,
                            options.model);
  model.run(random_inputs(model));
  return microseconds_since(start) / 1000;
}

/// With an empty kernel cache, then with the one that this fills. The user's cache is left alone.
Json first_calls(const BenchOptions& options) {
  struct Folder {
    fs::path path =
        fs::temp_directory_path() / ("qlstm-bench-" + std::to_string(std::random_device()()));
    ~Folder() {
      std::error_code ignored;
      fs::remove_all(path, ignored);
    }
  } const cache;
  const double cold = first_call(options, cache.path);
  return {{"cold", cold}, {"warm", first_call(options, cache.path)}};
}

std::vector<double> call_times(Model& model, std::size_t runs) {
  const std::vector<Tensor> inputs = random_inputs(model);
  for (int warm_up = 0; warm_up < 3; ++warm_up) model.run(inputs);
  std::vector<double> times;
  Progress progress("calls", runs);
  for (const auto begin = Clock::now(); times.size() < runs && microseconds_since(begin) < 1e7;) {
    const auto start = Clock::now();
    model.run(inputs);
    times.push_back(microseconds_since(start));
    progress.update(times.size());
  }
  return times;
}

/// In a context of its own, because profiling slows the calls down.
Json kernel_times(const BenchOptions& options, std::size_t runs) {
  const CompileContext context = options.device.open({.profiling = true});
  Model model = Model::load(context, options.model_file, options.model);
  const std::vector<Tensor> inputs = random_inputs(model);
  std::vector<std::vector<KernelTime>> profiles;
  for (std::size_t run = 0; run < runs; ++run) {
    model.run(inputs);
    profiles.push_back(context.take_profile());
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
            << " ms with an empty kernel cache, " << number(report["first_call_ms"]["warm"])
            << " ms with a warm one\nhost to host  p50 " << number(report["p50_us"]) << " us, p99 "
            << number(report["p99_us"]) << " us, over " << report["runs"] << " calls\n";
  for (const Json& kernel : report["kernels"]) {
    std::cout << std::setw(10) << number(kernel["us"]) << " us  " << text(kernel["name"]);
    std::cout << (kernel["launches"] == 1 ? "" : " x " + kernel["launches"].dump()) << '\n';
  }
}

}  // namespace

void bench_model(const BenchOptions& options) {
  const Json first = first_calls(options);
  const CompileContext context = options.device.open();
  Model model = Model::load(context, options.model_file, options.model);
  const std::vector<double> times = call_times(model, options.runs);
  const Json report{{"model", options.model_file},
                    {"device", context.device().name},
                    {"path", to_string(context.path())},
                    {"schedules", model.schedules()},
                    {"first_call_ms", first},
                    {"runs", times.size()},
                    {"p50_us", percentile(times, 50)},
                    {"p99_us", percentile(times, 99)},
                    {"kernels", kernel_times(options, std::min<std::size_t>(times.size(), 21))}};
  if (options.json) {
    std::cout << report.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
  } else {
    print(report);
  }
}

}  // namespace qlstm::cli
