#include <algorithm>
#include <iostream>

#include "base/checker.hpp"
#include "base/files.hpp"
#include "cli/arrays.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/progress.hpp"
#include "cli/state_pairs.hpp"
#include "qlstm/npy.hpp"

namespace qlstm::cli {
namespace {

namespace fs = std::filesystem;
using exec::Port;
using exec::Session;

Files joined(std::initializer_list<Files> lists) {
  Files all;
  for (const Files& list : lists) all.insert(all.end(), list.begin(), list.end());
  std::erase(all, File());
  return all;
}

/// Only a new state may replace a source: the old state of its own kind.
void check_files(const RunOptions& options, const Files& weights = {}, const Files& dumps = {}) {
  const Files sources = joined({options.inputs, {options.model_file, options.expected}, weights});
  const Files others = joined({options.outputs, dumps});
  check_destinations(sources, joined({others, options.output_states_out, options.cell_states_out}));
  check_destinations(options.output_states_in, joined({others, options.cell_states_out}));
  check_destinations(options.cell_states_in, joined({others, options.output_states_out}));
}

void check_writable(const RunOptions& options) {
  for (const File& file :
       joined({options.outputs, options.output_states_out, options.cell_states_out}))
    detail::require_writable(file);
  if (options.dump_directory.empty()) return;
  fs::path folder = fs::absolute(options.dump_directory);
  while (!fs::exists(folder)) folder = folder.parent_path();
  if (const std::error_code error = detail::cannot_write_in(folder))
    throw FileError("cannot write in " + detail::printable(options.dump_directory) + ": " +
                    error.message());
}

bool writes_archive(const RunOptions& options, const InputFiles& inputs) {
  const std::string extension = detail::extension_of(options.outputs[0]);
  return options.outputs.size() == 1 &&
         (extension == ".npz" || (inputs.archive && extension != ".npy"));
}

/// Those that have a .npy file each. The files of the pairs' outputs may be left out.
std::vector<Port> written_outputs(const RunOptions& options, const exec::Program& program,
                                  const StatePairs& pairs, bool archive) {
  std::vector<Port> ports = program.outputs();
  if (!archive && options.outputs.size() != ports.size()) {
    for (const auto& pair : pairs)
      std::erase_if(ports, [&](const Port& port) { return port.name == pair.second; });
  }
  if (!archive && options.outputs.size() != ports.size()) {
    throw InvalidArgument("-o",
                          std::to_string(ports.size()) + " (" +
                              detail::join(ports, [](const Port& port) { return port.name; }) +
                              "), or one .npz",
                          std::to_string(options.outputs.size()));
  }
  return ports;
}

void warn_unless_finite(const NamedTensors& inputs) {
  for (const auto& [name, tensor] : inputs) {
    try {
      if (tensor.info.type == DataType::F32) detail::require_finite(name, tensor);
    } catch (const InvalidArgument& error) {
      std::cerr << "warning: " << error.what()
                << "; a model that quantizes its input turns it into an ordinary code\n";
    }
  }
}

void check_state_files(const char* flag, const Files& files, std::size_t lstms) {
  if (files.empty() || files.size() == lstms) return;
  throw InvalidArgument(flag,
                        "a file for each of the " + std::to_string(lstms) +
                            " LSTM operators that run and carry their state",
                        std::to_string(files.size()));
}

void refuse_states_without_effect(const RunOptions& options, const std::vector<Port>& ports,
                                  const NamedTensors& inputs) {
  constexpr const char* flags = "--output-state-in and --cell-state-in";
  for (const Port& port : ports) {
    if (port.optional && inputs.contains(port.name))
      throw InvalidArgument(flags, "no other initial state", "the input '" + port.name + "'");
  }
  refuse_pipe(options.model_file);
  for (const RecurrenceSummary& lstm : inspect(options.model_file, options.model).recurrences) {
    if (lstm.state_is_computed)
      throw InvalidArgument(
          flags, "LSTMs that carry their state",
          "operator " + std::to_string(lstm.index) + ", whose initial state the model computes");
  }
}

ModelState initial_state(const Session& session, const RunOptions& options) {
  ModelState state = session.save_state();
  check_state_files("--output-state-in", options.output_states_in, state.size());
  check_state_files("--cell-state-in", options.cell_states_in, state.size());
  check_state_files("--output-state-out", options.output_states_out, state.size());
  check_state_files("--cell-state-out", options.cell_states_out, state.size());
  const auto load = [&](const Files& files, const char* name, Tensor StateSnapshot::*part) {
    for (std::size_t i = 0; i < files.size(); ++i)
      state[i].*part = fitted(npy::load(files[i]), detail::printable(files[i]),
                              {name, (state[i].*part).info}, false);
  };
  load(options.output_states_in, "output state", &StateSnapshot::output_state);
  load(options.cell_states_in, "cell state", &StateSnapshot::cell_state);
  return state;
}

/// `state` is that of the pairs. Its last value is among the results, once.
NamedTensors run_stacked(Session& session, const NamedTensors& inputs, const ModelState* restart,
                         const StatePairs& pairs, NamedTensors state,
                         const Model::Observer& observer) {
  const std::size_t count = count_calls(inputs);
  NamedTensors outputs;
  Progress progress("invocations", count);
  for (std::size_t i = 0; i < count; ++i) {
    if (restart != nullptr && i > 0) session.restore_state(*restart);
    NamedTensors call = call_of(inputs, i);
    call.insert(state.begin(), state.end());
    NamedTensors results = session.run_named(call, observer);
    feed_back(pairs, results, state);
    for (const auto& [name, result] : results) stack(outputs[name], result);
    progress.update(i + 1);
  }
  for (const auto& [input, output] : pairs) outputs[output] = state.at(input);
  return outputs;
}

std::string dump_name(std::size_t index, const std::string& name) {
  const std::string number = std::to_string(index);
  return std::string(3 - std::min<std::size_t>(number.size(), 3), '0') + number + "_" + name +
         ".npy";
}

/// A .npy file has the first output, and an archive any of them.
NamedTensors expected_outputs(const RunOptions& options, const std::vector<Port>& ports) {
  if (options.expected.empty()) return {};
  const InputFiles file({options.expected});
  NamedTensors expected =
      file.archive ? *file.archive : NamedTensors{{ports[0].name, file.arrays[0]}};
  if (expected.empty())
    throw InvalidArgument("--expect", "some of the model's outputs", "an empty archive");
  for (const auto& [name, array] : expected) {
    if (std::ranges::count(ports, name, &Port::name) == 0)
      throw InvalidArgument("--expect", "only the model's outputs", "'" + name + "'");
  }
  return expected;
}

void compare(const NamedTensors& outputs, const NamedTensors& expected, const RunOptions& options,
             const CompileContext& context) {
  std::size_t count = 0;
  for (const auto& [name, array] : expected) {
    if (const std::string found = difference(outputs.at(name), array); !found.empty())
      throw InvalidArgument(outputs.size() > 1 ? "output " + name : "output",
                            "the contents of " + detail::printable(options.expected), found);
    count += array.info.elements();
  }
  std::cout << "All " << count << " output values match, on " << context.device().name << " ("
            << to_string(context.path()) << " path).\n";
}

}  // namespace

void run_model(const RunOptions& options) {
  check_files(options);
  check_writable(options);
  const InputFiles given(options.inputs);
  const bool dump = !options.dump_directory.empty();
  const bool stacked = options.stream || options.each;
  const bool archive = writes_archive(options, given);
  const CompileContext context = options.device.open();
  const exec::Program program = load_program(context, options.model_file, options.model);
  const StatePairs pairs = parse_pairs(options.state_pairs, program);
  const std::vector<Port> ports = written_outputs(options, program, pairs, archive);
  NamedTensors inputs = given.for_ports(program.inputs(), stacked, options.quantize_input, pairs);
  NamedTensors state;
  for (const auto& pair : pairs) state.insert(inputs.extract(pair.first));
  if (stacked) count_calls(inputs);
  NamedTensors first = stacked ? call_of(inputs, 0) : NamedTensors();
  first.merge(state);
  state = initial_pairs(program, pairs, first);
  first.insert(state.begin(), state.end());
  warn_unless_finite(inputs);
  const NamedTensors expected = expected_outputs(options, program.outputs());
  if (!options.output_states_in.empty() || !options.cell_states_in.empty())
    refuse_states_without_effect(options, program.inputs(), inputs);
  Session session(program);
  while_compiling([&] { session.prepare(stacked ? first : inputs); });
  const ModelState initial = initial_state(session, options);
  session.restore_state(initial);

  std::map<File, Tensor> dumped;
  Model::Observer observer;
  if (dump) {
    observer = [&](std::size_t index, const std::string& name, const Tensor& output) {
      Tensor& kept =
          dumped[options.dump_directory / detail::system::path_of(dump_name(index, name))];
      stacked ? stack(kept, output) : void(kept = output);
    };
  }
  const NamedTensors outputs =
      stacked
          ? run_stacked(session, inputs, options.each ? &initial : nullptr, pairs, state, observer)
          : while_compiling([&] { return session.run_named(inputs, observer); });
  warn_of_fallbacks(session.fallbacks());
  const ModelState last = session.save_state();
  Files dumps;
  for (const auto& [file, tensor] : dumped) dumps.push_back(file);
  check_files(options, {program.data_files().begin(), program.data_files().end()}, dumps);

  // No file is replaced until all are written.
  detail::StagedFiles files;
  if (archive) files.add(options.outputs[0], serialize_archive(outputs));
  for (std::size_t i = 0; !archive && i < ports.size(); ++i)
    files.add(options.outputs[i], npy::serialize(outputs.at(ports[i].name)));
  for (std::size_t i = 0; i < options.output_states_out.size(); ++i)
    files.add(options.output_states_out[i], npy::serialize(last[i].output_state));
  for (std::size_t i = 0; i < options.cell_states_out.size(); ++i)
    files.add(options.cell_states_out[i], npy::serialize(last[i].cell_state));
  if (dump) fs::create_directories(options.dump_directory);
  for (const auto& [file, tensor] : dumped) files.add(file, npy::serialize(tensor));
  files.commit();

  if (!expected.empty()) compare(outputs, expected, options, context);
}

}  // namespace qlstm::cli
