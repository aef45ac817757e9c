#pragma once

// From the files that a user names to the inputs of a model's calls.

#include "cli/archive.hpp"
#include "cli/arrays.hpp"

namespace qlstm::cli {

/// Each input that is a state, and the output that is its next value.
using StatePairs = std::map<std::string, std::string>;

/// The arrays of .npy files, or of one .npz archive.
struct InputFiles {
  explicit InputFiles(const Files& files);

  /// Under the ports' names, and with their types and ranks; see `fitted`. Throws InvalidArgument
  /// with every input that is missing, unknown or misshapen. The pairs' inputs may be missing, and
  /// are never stacked. A number is repeated to be stacked like the others.
  NamedTensors for_ports(std::vector<exec::Port> ports, bool stacked, bool quantize = false,
                         const StatePairs& pairs = {}) const;

  std::vector<std::string> names;
  std::vector<Tensor> arrays;  ///< The contents of the .npy files.
  std::optional<NamedTensors> archive;
};

/// The length of the leading axis that stacked inputs share.
std::size_t count_calls(const NamedTensors& stacked);
NamedTensors call_of(const NamedTensors& stacked, std::size_t index);

/// Loads a model, with a note if it has signatures and none is chosen.
exec::Program load_program(const CompileContext& context, const File& file,
                           const ModelOptions& options);

/// Prints a warning for each kernel that had to give way.
void warn_of_fallbacks(const std::vector<std::string>& lines);

}  // namespace qlstm::cli
