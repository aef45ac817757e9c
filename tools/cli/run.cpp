#include <iostream>
#include <list>
#include <map>

#include "base/files.hpp"
#include "cli/arrays.hpp"
#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "device/operands.hpp"
#include "qlstm/npy.hpp"

namespace qlstm::cli {
namespace {

namespace fs = std::filesystem;
using Files = std::vector<std::string>;

void check_state_files(const char* flag, const Files& files, std::size_t lstms) {
  if (files.empty() || files.size() == lstms) return;
  throw InvalidArgument(
      flag, "a file for each of the " + std::to_string(lstms) + " LSTM operators that run",
      std::to_string(files.size()));
}

ModelState initial_state(const Model& model, const RunOptions& options) {
  ModelState state = model.save_state();
  check_state_files("--output-state-in", options.output_states_in, state.size());
  check_state_files("--cell-state-in", options.cell_states_in, state.size());
  check_state_files("--output-state-out", options.output_states_out, state.size());
  check_state_files("--cell-state-out", options.cell_states_out, state.size());
  const auto load = [&](const Files& files, const char* name, Tensor StateSnapshot::*part) {
    for (std::size_t i = 0; i < files.size(); ++i)
      state[i].*part = load_for(files[i], {name, (state[i].*part).info}, false);
  };
  load(options.output_states_in, "output state", &StateSnapshot::output_state);
  load(options.cell_states_in, "cell state", &StateSnapshot::cell_state);
  return state;
}

std::vector<Tensor> load_inputs(const Model& model, const RunOptions& options, bool stacked) {
  detail::check_count("input files", model.inputs(), options.inputs.size());
  std::vector<Tensor> inputs;
  for (const Operand& operand : model.inputs()) {
    const std::string& file = options.inputs[inputs.size()];
    inputs.push_back(load_for(file, operand, stacked, options.quantize_input));
    if (stacked && inputs.back().info.shape[0] != inputs[0].info.shape[0]) {
      throw InvalidArgument(
          file, std::to_string(inputs[0].info.shape[0]) + " invocations, like the first input",
          std::to_string(inputs.back().info.shape[0]));
    }
  }
  return inputs;
}

std::vector<Tensor> run_stacked(Model& model, const std::vector<Tensor>& inputs,
                                const ModelState* restart, const Model::Observer& observer) {
  const std::size_t count = inputs[0].info.shape[0];
  std::vector<Tensor> outputs(model.outputs().size());
  std::vector<Tensor> frame(inputs.size());
  Progress progress("invocations", count);
  for (std::size_t i = 0; i < count; ++i) {
    if (restart != nullptr && i > 0) model.restore_state(*restart);
    for (std::size_t k = 0; k < inputs.size(); ++k) frame[k] = unstack(inputs[k], i);
    const std::vector<Tensor> results = model.run(frame, observer);
    for (std::size_t k = 0; k < results.size(); ++k) stack(outputs[k], results[k]);
    progress.update(i + 1);
  }
  return outputs;
}

std::string dump_name(std::size_t index, const std::string& name) {
  const std::string number = std::to_string(index);
  return std::string(3 - std::min<std::size_t>(number.size(), 3), '0') + number + "_" + name +
         ".npy";
}

}  // namespace

void run_model(const RunOptions& options) {
  Files sources = options.inputs;
  sources.push_back(options.model_file);
  Files results;
  for (const Files* files :
       {&options.outputs, &options.output_states_out, &options.cell_states_out})
    results.insert(results.end(), files->begin(), files->end());
  check_destinations(sources, results);  // A new state may replace the old one.
  const bool dump = !options.dump_directory.empty();
  const bool stacked = options.stream || options.each;
  ModelOptions model_options = options.model;
  model_options.fuse = !dump;
  const CompileContext context = options.device.open();
  Model model = Model::load(context, options.model_file, model_options);
  detail::check_count("-o", model.outputs(), options.outputs.size());
  const std::vector<Tensor> inputs = load_inputs(model, options, stacked);
  const ModelState initial = initial_state(model, options);
  const Tensor expected = options.expected.empty() ? Tensor() : npy::load(options.expected);
  model.restore_state(initial);

  std::map<std::string, Tensor> dumped;
  Model::Observer observer;
  if (dump) {
    observer = [&](std::size_t index, const std::string& name, const Tensor& output) {
      Tensor& kept = dumped[dump_name(index, name)];
      stacked ? stack(kept, output) : void(kept = output);
    };
  }
  const std::vector<Tensor> outputs =
      stacked ? run_stacked(model, inputs, options.each ? &initial : nullptr, observer)
              : model.run(inputs, observer);

  // No file is replaced until all are written.
  detail::StagedFiles files;
  const auto stage = [&](const fs::path& path, const Tensor& tensor) {
    files.add(path, npy::serialize(tensor));
  };
  const ModelState last = model.save_state();
  for (std::size_t i = 0; i < outputs.size(); ++i) stage(options.outputs[i], outputs[i]);
  for (std::size_t i = 0; i < options.output_states_out.size(); ++i)
    stage(options.output_states_out[i], last[i].output_state);
  for (std::size_t i = 0; i < options.cell_states_out.size(); ++i)
    stage(options.cell_states_out[i], last[i].cell_state);
  if (dump) fs::create_directories(options.dump_directory);
  for (const auto& [name, tensor] : dumped) stage(fs::path(options.dump_directory) / name, tensor);
  files.commit();

  if (options.expected.empty()) return;
  if (const std::string found = difference(outputs[0], expected); !found.empty()) {
    throw InvalidArgument("output", "the contents of " + detail::printable(options.expected),
                          found);
  }
  std::cout << "All " << expected.info.elements() << " output values match, on "
            << context.device().name << " (" << to_string(context.path()) << " path).\n";
}

}  // namespace qlstm::cli
