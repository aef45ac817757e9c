#pragma once

// From the files that a user names to the inputs of a model's calls.

#include "cli/archive.hpp"

namespace qlstm::cli {

/// The arrays of .npy files, or of one .npz archive.
struct InputFiles {
  explicit InputFiles(const std::vector<std::string>& files);

  /// Under the ports' names, and with their types and ranks; see `fitted`. Throws InvalidArgument
  /// with every input that is missing, unknown or misshapen.
  NamedTensors for_ports(const std::vector<exec::Port>& ports, bool stacked,
                         bool quantize = false) const;

  std::vector<std::string> names;
  std::vector<Tensor> arrays;  ///< Of the .npy files.
  std::optional<NamedTensors> archive;
};

/// The length of the leading axis that stacked inputs share.
std::size_t count_calls(const NamedTensors& stacked);
NamedTensors call_of(const NamedTensors& stacked, std::size_t index);

/// Loads a model, with a note if it has signatures and none is chosen.
exec::Program load_program(const CompileContext& context, const std::string& file,
                           const ModelOptions& options);

/// Prints a warning for each kernel that had to give way.
void warn_of_fallbacks(const exec::Session& session);

}  // namespace qlstm::cli
