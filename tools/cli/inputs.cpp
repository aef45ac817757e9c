#include "cli/inputs.hpp"

#include <algorithm>

#include "base/checker.hpp"
#include "base/files.hpp"
#include "cli/arrays.hpp"
#include "cli/progress.hpp"
#include "qlstm/npy.hpp"

namespace qlstm::cli {

using namespace detail;

namespace {

std::string names_of(const std::vector<exec::Port>& ports) {
  return join(ports, [](const exec::Port& port) { return port.name; });
}

}  // namespace

InputFiles::InputFiles(const Files& files) {
  for (const File& file : files) {
    names.push_back(printable(file));
    parse_file(file, [&](std::span<const std::byte> bytes) {
      if (!is_archive(bytes)) return arrays.push_back(npy::parse(bytes));
      if (files.size() > 1)
        throw FileError("an archive has all inputs, so it has to be the only input file");
      archive = parse_archive(bytes);
    });
  }
}

NamedTensors InputFiles::for_ports(std::vector<exec::Port> ports, bool stacked, bool quantize,
                                   const StatePairs& pairs) const {
  for (exec::Port& port : ports) port.optional |= pairs.contains(port.name);
  const bool all = arrays.size() == ports.size();
  if (!archive && !all &&
      std::cmp_not_equal(arrays.size(), std::ranges::count(ports, false, &exec::Port::optional)))
    throw InvalidArgument("input files",
                          std::to_string(ports.size()) + " (" + names_of(ports) + ")",
                          std::to_string(arrays.size()));
  Checker check;
  NamedTensors inputs;
  NamedTensors numbers;
  std::size_t calls = 1;
  std::size_t next = 0;
  for (const exec::Port& port : ports) {
    if (archive ? !archive->contains(port.name) : port.optional && !all) {
      check.expect(port.optional, names[0],
                   "an array '" + port.name + "' of shape " + shape_pattern(port), "none");
      continue;
    }
    const std::size_t file = archive ? 0 : next++;
    try {
      const Tensor& array = archive ? archive->at(port.name) : arrays[file];
      const bool single = !stacked || pairs.contains(port.name);
      const bool number = !single && array.info.shape.empty();
      (number ? numbers : inputs)[port.name] =
          fitted(array, names[file], port, !single && !number, quantize);
      if (!single && !number) calls = array.info.shape[0];
    } catch (const InvalidArgument& error) {
      check.add(error.problems());
    }
  }
  if (archive) {
    for (const auto& [name, array] : *archive)
      check.expect(std::ranges::count(ports, name, &exec::Port::name) > 0, names[0],
                   "only the model's inputs (" + names_of(ports) + ")", "'" + name + "'");
  }
  check.raise();
  for (const auto& [name, number] : numbers) {
    for (std::size_t call = 0; call < calls; ++call) stack(inputs[name], number);
  }
  return inputs;
}

std::size_t count_calls(const NamedTensors& stacked) {
  if (stacked.empty()) throw InvalidArgument("inputs", "an array of invocations", "none");
  const auto& [first_name, first] = *stacked.begin();
  for (const auto& [name, array] : stacked) {
    if (array.info.shape[0] != first.info.shape[0])
      throw InvalidArgument(
          name, std::to_string(first.info.shape[0]) + " invocations, like " + first_name,
          std::to_string(array.info.shape[0]));
  }
  return first.info.shape[0];
}

NamedTensors call_of(const NamedTensors& stacked, std::size_t index) {
  NamedTensors call;
  for (const auto& [name, array] : stacked) call[name] = unstack(array, index);
  return call;
}

exec::Program load_program(const CompileContext& context, const File& file,
                           const ModelOptions& options) {
  exec::Program program =
      while_compiling([&] { return exec::Program::load(context, file, options); });
  if (program.signatures().size() > 1 && options.signature.empty()) {
    std::cerr << "note: running the first of the signatures " << join(program.signatures())
              << "; --signature picks another\n";
  }
  return program;
}

void warn_of_fallbacks(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) std::cerr << "warning: " << line << '\n';
}

}  // namespace qlstm::cli
