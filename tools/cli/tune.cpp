#include <iomanip>
#include <iostream>

#include "base/files.hpp"
#include "cli/arrays.hpp"
#include "cli/started.hpp"
#include "device/tuning.hpp"

namespace qlstm::cli {

void tune_model(const BenchOptions& options) {
  refuse_pipe(options.model_file);
  const std::filesystem::path cache = default_cache_directory();
  if (cache.empty())
    throw FileError("there is no cache folder for the winners; set XDG_CACHE_HOME or HOME");
  std::error_code error;
  std::filesystem::create_directories(cache, error);
  if (!error) error = detail::cannot_write_in(cache);
  if (error)
    throw FileError("cannot write the cache folder " + detail::printable(cache.string()) + ": " +
                    error.message());

  NamedTensors inputs;
  const Started model(options, {}, inputs, Started::tuning);
  const auto& results = detail::tuning_of(model.context).results();
  std::cout << std::fixed << std::setprecision(1) << model.context.device().name << ", "
            << to_string(model.context.path()) << " path\n";
  for (const auto& [problem, times, winner] : results) {
    std::cout << '\n' << problem << '\n';
    for (const auto& [name, microseconds] : times)
      std::cout << std::setw(12) << microseconds << " us  " << name
                << (name == winner ? "  <- kept\n" : "\n");
  }
  if (results.empty()) std::cout << "Nothing in this model has more than one variant here.\n";
}

}  // namespace qlstm::cli
