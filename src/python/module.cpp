// The module qlstm._native. _native.pyi has its types, and what users read of it.

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <mutex>

#include "api/cell_operands.hpp"
#include "base/files.hpp"
#include "device/device_choice.hpp"
#include "exec/call_inputs.hpp"
#include "exec/planner.hpp"
#include "python/descriptions.hpp"
#include "python/gil.hpp"
#include "python/stack.hpp"
#include "system/files.hpp"

namespace qlstm::python {
namespace {

using namespace py::literals;
using detail::system::path_of;

/// A context with the arguments of _models.context_for, which opens its like in another process.
struct Context {
  using Request = std::tuple<std::string, std::size_t, std::string, std::optional<std::string>>;

  explicit Context(Request given) : request(std::move(given)), opened(open(request)) {}

  static CompileContext open(const Request& request) {
    const auto& [selector, threads, path, cache] = request;
    ContextOptions options{.threads = threads};
    if (!path.empty()) options.path = parse_path(path);
    if (cache) options.cache_directory = path_of(*cache);
    return detail::open_for_models(selector, options);
  }

  Request request;
  CompileContext opened;
};

/// A session that any thread may use, since Python's do so freely.
struct LockedSession {
  LockedSession(Context owner, exec::Program loaded, ModelOptions given = {})
      : context(std::move(owner)), program(std::move(loaded)), options(std::move(given)) {}

  template <typename Work>
  auto locked(Work work) {
    const std::lock_guard lock(mutex);
    return work(session);
  }
  template <typename Work>
  auto use(Work work) {
    return without_gil([&] { return locked(work); });
  }

  Context context;
  exec::Program program;
  ModelOptions options;
  exec::Session session{program};
  bool is_fresh = true;  ///< It has not run, nor been given a state, since its last reset.
  std::mutex mutex;
  Pace pace;
};

struct Streams {
  exec::Program program;
  exec::StreamPool pool;
  Pace steps{};
  Pace submits{};
  Pace waits{};
};

struct PendingResults {
  PendingResults(py::object owner, std::size_t hash, exec::Tick own)
      : streams(std::move(owner)), key(hash), tick(std::move(own)) {}
  PendingResults(const PendingResults&) = delete;
  PendingResults& operator=(const PendingResults&) = delete;
  /// A tick's end waits for the device.
  ~PendingResults() {  // NOLINT(bugprone-exception-escape): ending a tick throws nothing
    without_gil([&] { const exec::Tick last = std::move(tick); });
  }

  py::object streams;
  std::size_t key;
  exec::Tick tick;
};

/// The inputs of a call, with all that keeps them and its object alive.
struct Arguments {
  template <typename Ports>
  Arguments(py::object self, py::handle mapping, const Ports& ports)
      : owner(std::move(self)), inputs(borrowed.inputs(mapping, ports)) {}

  /// Calls with equal keys take about as long. On a driver, any new size may have to be compiled
  /// for.
  std::size_t key(const exec::Program& program) const {
    const bool compiles = !graph::Planner::of(program).context().device().builtin;
    std::size_t hash = 0;
    for (const auto& [name, view] : inputs) {
      for (const std::size_t size : view.info.shape)
        hash = hash * 1000003 + (compiles ? size : std::bit_ceil(size));
    }
    return hash;
  }

  py::object owner;
  Borrowed borrowed;
  exec::Inputs inputs;
};

Tensor copied(const std::string& name, py::handle value, const TensorInfo& wanted) {
  return graph::copy_of(Borrowed().view(name, value, wanted));
}

/// Returns the result of `step` or `submit`, and the call's key.
template <typename Form>
auto advance(const py::object& owner, Form form, Pace Streams::*pace, py::handle streams,
             py::handle inputs, py::handle lengths) {
  auto& self = owner.cast<Streams&>();
  std::vector<exec::StreamId> ids = to_streams(streams);
  auto given = std::make_unique<Arguments>(owner, inputs, self.pool.inputs());
  const TensorInfo wanted{DataType::S32, {ids.size()}};
  Tensor counts =
      lengths.is_none() ? Tensor::zeros({DataType::S32, {0}}) : copied("lengths", lengths, wanted);
  if (!lengths.is_none() && counts.info.shape != wanted.shape)
    throw InvalidArgument("lengths", "shape " + to_string(wanted.shape),
                          to_string(counts.info.shape));
  const std::size_t key = given->key(self.program);
  auto call = [&pool = self.pool, form, ids = std::move(ids), given = std::move(given),
               counts = std::move(counts)] {
    return (pool.*form)(ids, given->inputs, counts.values<std::int32_t>());
  };
  return std::pair(interruptible(std::move(call), &(self.*pace), key), key);
}

void define_streams(py::module_& module) {
  py::class_<PendingResults>(module, "Tick")
      .def("ready", [](const PendingResults& self) { return self.tick.ready(); })
      .def("wait",
           [](const py::object& owner) {
             const auto& self = owner.cast<const PendingResults&>();
             auto& streams = self.streams.cast<Streams&>();
             return to_arrays(interruptible([owner, &self] { return self.tick.wait(); },
                                            &streams.waits, self.key),
                              streams.program.outputs());
           })
      .def("split", [](const py::object& owner) {
        const auto& self = owner.cast<const PendingResults&>();
        auto& streams = self.streams.cast<Streams&>();
        py::list all;
        for (exec::NamedTensors& own :
             interruptible([owner, &self] { return self.tick.split(); }, &streams.waits, self.key))
          all.append(to_arrays(std::move(own), streams.program.outputs()));
        return all;
      });

  const auto on_stream = [](auto call) {
    return [call](Streams& self, py::handle stream) {
      const exec::StreamId id = to_stream(stream);
      without_gil([&] { (self.pool.*call)(id); });
    };
  };
  py::class_<Streams>(module, "Streams")
      .def_property_readonly("inputs",
                             [](const Streams& self) { return describe(self.pool.inputs()); })
      .def_property_readonly("capacity", [](const Streams& self) { return self.pool.capacity(); })
      .def_property_readonly("delay", [](const Streams& self) { return self.pool.delay(); })
      .def_property_readonly("delays",
                             [](const Streams& self) {
                               py::dict all;
                               for (const exec::Port& port : self.program.outputs())
                                 all[py::str(port.name)] = self.pool.delay(port.name);
                               return all;
                             })
      .def(
          "prepare",
          [](const py::object& owner, py::handle inputs) {
            exec::StreamPool& pool = owner.cast<Streams&>().pool;
            interruptible(
                [&pool, given = std::make_unique<Arguments>(owner, inputs, pool.inputs())] {
                  pool.prepare(given->inputs);
                  return true;
                });
          },
          "inputs"_a)
      .def(
          "flush",
          [](const py::object& owner, py::handle stream, const py::object& inputs) {
            auto& self = owner.cast<Streams&>();
            auto given = std::make_unique<Arguments>(owner, inputs.is_none() ? py::dict() : inputs,
                                                     self.pool.inputs());
            return to_arrays(
                interruptible([&self, id = to_stream(stream), given = std::move(given)] {
                  return self.pool.flush(id, given->inputs);
                }),
                self.program.outputs());
          },
          "stream"_a, "inputs"_a = py::none())
      .def("__len__",
           [](const Streams& self) { return without_gil([&] { return self.pool.size(); }); })
      .def("open",
           [](Streams& self) {
             return static_cast<std::uint64_t>(without_gil([&] { return self.pool.open(); }));
           })
      .def("close", on_stream(&exec::StreamPool::close), "stream"_a)
      .def("reset", on_stream(&exec::StreamPool::reset), "stream"_a)
      .def(
          "save",
          [](const Streams& self, py::handle stream) {
            const exec::StreamId id = to_stream(stream);
            return to_arrays(without_gil([&] { return self.pool.save(id); }));
          },
          "stream"_a)
      .def(
          "restore",
          [](Streams& self, py::handle stream, py::handle state) {
            const exec::StreamId id = to_stream(stream);
            Borrowed borrowed;
            const exec::Inputs given = borrowed.inputs(state, self.pool.state());
            without_gil([&] { self.pool.restore(id, given); });
          },
          "stream"_a, "state"_a)
      .def(
          "step",
          [](const py::object& self, py::handle streams, py::handle inputs, py::handle lengths) {
            auto results =
                advance(self, &exec::StreamPool::step, &Streams::steps, streams, inputs, lengths)
                    .first;
            return to_arrays(std::move(results), self.cast<Streams&>().program.outputs());
          },
          "streams"_a, "inputs"_a, "lengths"_a = py::none())
      .def(
          "submit",
          [](const py::object& self, py::handle streams, py::handle inputs, py::handle lengths) {
            auto [tick, key] = advance(self, &exec::StreamPool::submit, &Streams::submits, streams,
                                       inputs, lengths);
            return std::make_unique<PendingResults>(self, key, std::move(tick));
          },
          "streams"_a, "inputs"_a, "lengths"_a = py::none());
}

void restore_state(LockedSession& self,
                   const std::vector<std::pair<py::object, py::object>>& given) {
  ModelState state;
  state.reserve(given.size());
  for (const auto& [output_state, cell_state] : given) {
    state.push_back({copied("output_state", output_state, {own_type(output_state), {0}}),
                     copied("cell_state", cell_state, {own_type(cell_state), {0}})});
  }
  self.use([&](exec::Session& session) {
    session.restore_state(state);
    self.is_fresh = false;
  });
}

py::list to_entries(ModelState state) {
  py::list entries;
  for (StateSnapshot& entry : state) {
    entries.append(py::make_tuple(to_array(std::move(entry.output_state)),
                                  to_array(std::move(entry.cell_state))));
  }
  return entries;
}

/// A pickle holds the model itself and not its path, since the file may be gone when it is read.
py::tuple reduce(LockedSession& self) {
  const std::vector<std::byte> file =
      graph::Planner::of(self.program).model().source().whole_file();
  ModelState state = self.use(
      [&](exec::Session& session) { return self.is_fresh ? ModelState() : session.save_state(); });
  const auto& [selector, threads, path, cache] = self.context.request;
  const ModelOptions& options = self.options;
  return py::make_tuple(
      py::module_::import("qlstm._models").attr("unpickle"),
      py::make_tuple(py::bytes(reinterpret_cast<const char*>(file.data()), file.size()),
                     py::make_tuple(selector, threads, path,
                                    cache ? py::bytes(*cache) : py::object(py::none())),
                     py::make_tuple(options.batch, options.steps, options.signature,
                                    options.continuous, options.routes, options.low_latency),
                     to_entries(std::move(state))));
}

py::dict run(const py::object& owner, py::handle inputs) {
  auto& self = owner.cast<LockedSession&>();
  auto given = std::make_unique<Arguments>(owner, inputs, self.program.inputs());
  const std::size_t key = given->key(self.program);
  auto call = [&self, given = std::move(given)] {
    return self.locked([&](exec::Session& session) {
      auto results = graph::SessionState::of(session).run_for_results(given->inputs);
      self.is_fresh = false;
      return results;
    });
  };
  py::dict arrays;
  for (graph::Result& result : interruptible(std::move(call), &self.pace, key)) {
    const py::str name(result.name);
    arrays[name] = to_array(std::move(result));
  }
  return arrays;
}

void define_model(py::module_& module) {
  py::class_<LockedSession>(module, "Model")
      .def_property_readonly(
          "inputs", [](const LockedSession& self) { return describe(self.program.inputs()); })
      .def_property_readonly(
          "outputs", [](const LockedSession& self) { return describe(self.program.outputs()); })
      .def_property_readonly(
          "device",
          [](const LockedSession& self) { return describe(self.context.opened.device()); })
      .def("run", run, "inputs"_a)
      .def("reset",
           [](LockedSession& self) {
             self.use([&](exec::Session& session) {
               session.reset();
               self.is_fresh = true;
             });
           })
      .def("save_state",
           [](LockedSession& self) {
             return to_entries(
                 self.use([](exec::Session& session) { return session.save_state(); }));
           })
      .def("__reduce__", reduce)
      .def("restore_state", restore_state, "state"_a)
      .def("session",
           [](const LockedSession& self) {
             return without_gil([&] {
               return std::make_unique<LockedSession>(self.context, self.program, self.options);
             });
           })
      .def(
          "streams",
          [](const LockedSession& self, py::ssize_t capacity,
             const std::optional<std::map<std::string, std::string>>& state,
             std::optional<bool> continuous) {
            if (capacity < 0)
              throw InvalidArgument("capacity", "a number of streams", std::to_string(capacity));
            exec::StreamOptions options{.capacity = static_cast<std::size_t>(capacity),
                                        .continuous = continuous};
            if (state) options.state = *state;
            return without_gil([&] { return Streams{self.program, {self.program, options}}; });
          },
          "capacity"_a, "state"_a = py::none(), py::kw_only(), "continuous"_a = py::none());
}

std::unique_ptr<LockedSession> load_stack(const Context& context, bool gru,
                                          const std::vector<py::dict>& layers, bool batch_first,
                                          bool quantize) {
  std::vector<RecurrentParams> params;
  for (const py::dict& layer : layers) {
    exec::NamedTensors operands;
    for (const auto& [key, value] : layer) {
      const std::string name = Borrowed::name_of(key);
      operands[name] = copied(name, value, {DataType::F32, {0}});
    }
    params.push_back(detail::recurrent_params(gru ? CellKind::gru : CellKind::lstm, operands));
  }
  return interruptible([=, params = std::move(params)]() mutable {
    return std::make_unique<LockedSession>(
        context, stack_of(context.opened, std::move(params),
                          batch_first ? Layout::batch_major : Layout::time_major, quantize));
  });
}

/// Paths come as the file system's bytes.
py::dict quantize(const std::string& model_name, const std::string& output_name,
                  const std::optional<Context>& context, const std::vector<py::object>& calibration,
                  bool float16) {
  const auto type = float16 ? exec::WeightType::float16 : exec::WeightType::int8;
  const std::filesystem::path model = path_of(model_name), output = path_of(output_name);
  detail::require_writable(output);
  std::vector<exec::NamedTensors> calls;
  if (context) {
    const exec::Program program =
        interruptible([=] { return exec::Program::load(context->opened, model); });
    for (const py::object& call : calibration) {
      exec::NamedTensors& tensors = calls.emplace_back();
      Borrowed borrowed;
      for (const auto& [name, view] : borrowed.inputs(call, program.inputs()))
        tensors[name] = graph::copy_of(view);
    }
  }
  const exec::DynamicRangeModel result = interruptible([=, calls = std::move(calls)] {
    return context ? exec::quantize_dynamic(context->opened, model, calls, {}, type)
                   : exec::quantize_dynamic(model, type);
  });
  without_gil([&] { result.save(output); });
  return describe(result);
}

void define_functions(py::module_& module) {
  py::class_<Context>(module, "Context")
      .def(py::init([](const Context::Request& request) {
        return without_gil([&] { return Context(request); });
      }))
      .def_property_readonly("builtin",
                             [](const Context& self) { return self.opened.device().builtin; });
  py::class_<ModelOptions>(module, "Options")
      .def(py::init([](std::size_t batch, std::size_t steps, std::string signature,
                       std::optional<bool> continuous, std::vector<std::string> routes,
                       bool low_latency) {
             return ModelOptions{.batch = batch,
                                 .steps = steps,
                                 .signature = std::move(signature),
                                 .continuous = continuous,
                                 .routes = std::move(routes),
                                 .low_latency = low_latency};
           }),
           "batch"_a, "steps"_a, "signature"_a, "continuous"_a, "routes"_a,
           "low_latency"_a = false);
  module.def("devices", [] { return describe(without_gil(CompileContext::devices)); });
  module.def("load", [](const Context& context, std::string source, bool is_path,
                        const ModelOptions& options) {
    return interruptible([=, source = std::move(source)] {
      return std::make_unique<LockedSession>(
          context,
          is_path ? exec::Program::load(context.opened, path_of(source), options)
                  : exec::Program::from_bytes(context.opened, std::as_bytes(std::span(source)),
                                              options),
          options);
    });
  });
  module.def("load_stack", load_stack);
  module.def("inspect", [](const std::optional<Context>& context, const std::string& path,
                           const ModelOptions& options) {
    return describe(interruptible([=] {
      return context ? inspect_on(context->opened, path_of(path), options)
                     : inspect(path_of(path), options);
    }));
  });
  module.def("quantize", quantize);
}

void raise(const char* name, const Error& error) {
  const std::string_view message = error.what();
  const auto text = py::reinterpret_steal<py::object>(
      PyUnicode_DecodeUTF8(message.data(), std::ssize(message), "replace"));
  PyErr_SetObject(py::module_::import("qlstm._errors").attr(name).ptr(), text.ptr());
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 gives it this type
void translate(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const InvalidArgument& error) {
    raise("InvalidArgument", error);
  } catch (const FileError& error) {
    raise("FileError", error);
  } catch (const Unsupported& error) {
    raise("Unsupported", error);
  } catch (const DeviceError& error) {
    raise("DeviceError", error);
  } catch (const Error& error) {
    raise("Error", error);
  }
}

}  // namespace
}  // namespace qlstm::python

PYBIND11_MODULE(_native, module) {
  using namespace qlstm::python;
  py::register_local_exception_translator(translate);
  module.attr("version") = QLSTM_VERSION;
  prepare_threads();
  define_arrays(module);
  define_streams(module);
  define_model(module);
  define_functions(module);
}
