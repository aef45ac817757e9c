#include "device/tuning.hpp"

#include <algorithm>
#include <chrono>

#include "base/files.hpp"
#include "device/context_impl.hpp"

namespace qlstm::detail {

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

std::string Tuning::stored(const std::string& problem) const {
  std::error_code ignored;
  if (directory_.empty() || !std::filesystem::is_regular_file(file_for(problem), ignored))
    return {};
  try {
    const std::vector<std::byte> name = read_file(file_for(problem));
    return {reinterpret_cast<const char*>(name.data()), name.size()};
  } catch (const FileError&) {
    return {};
  }
}

std::string Tuning::decide(Result result) {
  if (result.microseconds.empty()) return {};
  const auto best = std::ranges::min_element(result.microseconds, {},
                                             [](const auto& time) { return time.second; });
  // A smaller lead may be noise.
  const auto& planned = result.microseconds.front();
  result.winner = best->second < 0.97 * planned.second ? best->first : planned.first;
  replace_file(file_for(result.problem), std::as_bytes(std::span(result.winner)));
  return results_.emplace_back(std::move(result)).winner;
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
