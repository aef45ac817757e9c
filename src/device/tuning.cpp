#include "device/tuning.hpp"

#include <algorithm>
#include <chrono>

#include "base/files.hpp"
#include "device/context_impl.hpp"

namespace qlstm::detail {

Tuning::Tuning(std::filesystem::path directory, std::string device)
    : directory_(std::move(directory)), device_(std::move(device)) {
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(directory_, ignored))
    has_winners_ = has_winners_ || file.path().extension() == ".tuned";
}

void Tuning::copy_winners(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(from, ignored)) {
    if (file.path().extension() == ".tuned") std::filesystem::copy(file, to, ignored);
  }
}

std::filesystem::path Tuning::file_for(const std::string& problem) const {
  return directory_ /
         (std::to_string(std::hash<std::string>()(device_ + '\n' + problem)) + ".tuned");
}

std::string Tuning::winner_of(const std::string& problem) const {
  if (measuring_) {
    const auto found = std::ranges::find(results_, problem, &Result::problem);
    return found != results_.end() ? found->winner : "";
  }
  std::error_code ignored;
  if (!has_winners_ || !std::filesystem::is_regular_file(file_for(problem), ignored)) return {};
  try {
    const std::vector<std::byte> name = read_file(file_for(problem));
    return {reinterpret_cast<const char*>(name.data()), name.size()};
  } catch (const FileError&) {
    return {};
  }
}

void Tuning::measure(const std::string& problem, const std::vector<std::string>& variants,
                     const std::function<double(std::size_t)>& time) {
  if (variants.size() < 2 || std::ranges::count(results_, problem, &Result::problem) > 0) return;
  Result result{problem};
  std::vector<std::pair<double, std::size_t>> times;
  for (std::size_t i = 0; i < variants.size(); ++i) {
    try {
      result.microseconds.emplace_back(variants[i], times.emplace_back(time(i), i).first);
    } catch (const DeviceError&) {
      continue;  // The planner would pass it over too.
    }
  }
  if (times.empty()) return;
  const auto [planned_time, planned] = times.front();
  const auto [best_time, best] = std::ranges::min(times);
  // A smaller lead may be noise, and the least of many times is often a lucky one.
  constexpr double lead = 0.97;
  const bool wins = best_time < lead * planned_time && time(best) < lead * time(planned);
  result.winner = variants[wins ? best : planned];
  replace_file(file_for(problem), std::as_bytes(std::span(result.winner)));
  results_.push_back(std::move(result));
}

Tuning& tuning_of(const CompileContext& context) { return ContextImpl::of(context).tuning; }

double microseconds_per_call(const CompileContext& context, const std::function<void()>& call) {
  const auto burst = [&](int calls) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < calls; ++i) call();
    context.finish();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
               .count() /
           calls;
  };
  burst(1);  // A driver may compile on the first launch.
  const int calls = static_cast<int>(std::clamp(3000 / burst(1), 1.0, 100.0));
  std::array<double, 5> times{};
  std::ranges::generate(times, [&] { return burst(calls); });
  std::ranges::sort(times);
  return times[2];
}

}  // namespace qlstm::detail
