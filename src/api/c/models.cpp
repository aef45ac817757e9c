// Contexts, programs, sessions and streams in C.

#include <algorithm>

#include "api/c/boundary.hpp"
#include "exec/call_inputs.hpp"
#include "qlstm/streams.hpp"
#include "system/files.hpp"

namespace exec = qlstm::exec;
namespace c = qlstm::c;

struct qlstm_program {
  exec::Program program;
};

struct qlstm_session {
  exec::Program program;
  exec::Session session{program};
};

struct qlstm_pool {
  exec::Program program;
  exec::StreamPool pool;
};

struct qlstm_tick {
  exec::Program program;
  exec::Tick tick;
};

namespace qlstm::c {
namespace {

std::optional<bool> continuous_of(const qlstm_continuous& given) {
  // C lets an enum hold any int.
  const int value = std::bit_cast<int>(given);
  if (value == QLSTM_CONTINUOUS_UNSET) return {};
  if (value == QLSTM_CONTINUOUS_TRUE || value == QLSTM_CONTINUOUS_FALSE)
    return value == QLSTM_CONTINUOUS_TRUE;
  throw InvalidArgument("continuous", "a qlstm_continuous", std::to_string(value));
}

void require_zeros(std::span<const std::size_t> reserved) {
  if (std::ranges::all_of(reserved, std::logical_not())) return;
  throw InvalidArgument("options", "zeros in `reserved`, as {0} leaves them",
                        "other values, or an option that is newer than qlstm " QLSTM_VERSION);
}

ContextOptions options_of(const qlstm_context_options* given) {
  if (given == nullptr) return {};
  require_zeros(given->reserved);
  ContextOptions options{.threads = given->threads};
  if (given->path != nullptr) options.path = parse_path(given->path);
  if (given->cache_directory != nullptr)
    options.cache_directory = detail::system::path_of(given->cache_directory);
  return options;
}

ModelOptions options_of(const qlstm_program_options* given) {
  if (given == nullptr) return {};
  require_zeros(given->reserved);
  return {.batch = given->batch,
          .steps = given->steps,
          .signature = given->signature != nullptr ? given->signature : "",
          .continuous = continuous_of(given->continuous),
          .low_latency = given->low_latency != 0};
}

qlstm_tensors named_list(exec::NamedTensors tensors, const std::vector<exec::Port>& order = {}) {
  std::vector<std::pair<std::string, Tensor>> all;
  for (const exec::Port& port : order) {
    if (auto entry = tensors.extract(port.name))
      all.emplace_back(port.name, std::move(entry.mapped()));
  }
  std::ranges::move(tensors, std::back_inserter(all));
  return qlstm_tensors(std::move(all));
}

std::vector<BufferView> views_of(const qlstm_buffer* buffers, std::size_t count,
                                 const char* operand) {
  std::vector<BufferView> views;
  for (const qlstm_buffer buffer : array(buffers, count, operand))
    views.push_back(buffer_of(buffer));
  return views;
}

/// Calls `step` or `submit`.
template <typename Form>
auto advance(qlstm_pool* pool, Form form, const qlstm_stream* streams, std::size_t stream_count,
             const qlstm_tensor* inputs, std::size_t input_count, const std::int32_t* lengths) {
  std::vector<exec::StreamId> ids;
  for (const qlstm_stream stream : array(streams, stream_count, "streams"))
    ids.push_back(exec::StreamId{stream});
  return (at(pool, "pool").pool.*form)(ids, inputs_of(inputs, input_count, "inputs"),
                                       {lengths, lengths != nullptr ? stream_count : 0});
}

}  // namespace
}  // namespace qlstm::c

qlstm_status qlstm_context_open(const char* device, qlstm_context** context) {
  return qlstm_context_open_with(device, nullptr, context);
}

qlstm_status qlstm_context_open_with(const char* device, const qlstm_context_options* options,
                                     qlstm_context** context) {
  return c::create(context, "context", [&] {
    return qlstm::CompileContext::open(device != nullptr ? device : "", c::options_of(options));
  });
}

qlstm_status qlstm_context_from_queue(void* queue, qlstm_context** context) {
  return c::create(context, "context", [&] {
    return qlstm::CompileContext::from_queue(static_cast<cl_command_queue>(queue));
  });
}

const char* qlstm_context_device_name(const qlstm_context* context) {
  return context != nullptr ? context->context.device().name.c_str() : "";
}

qlstm_status qlstm_context_queue(const qlstm_context* context, void** queue) {
  return c::guarded([&] { c::at(queue, "queue") = c::at(context, "context").context.queue(); });
}

qlstm_status qlstm_context_finish(const qlstm_context* context) {
  return c::guarded([&] { c::at(context, "context").context.finish(); });
}

void qlstm_context_free(qlstm_context* context) { delete context; }

qlstm_status qlstm_program_load(const qlstm_context* context, const char* path,
                                const qlstm_program_options* options, qlstm_program** program) {
  return c::create(program, "program", [&] {
    return exec::Program::load(c::at(context, "context").context,
                               qlstm::detail::system::path_of(c::string(path, "path")),
                               c::options_of(options));
  });
}

qlstm_status qlstm_program_from_bytes(const qlstm_context* context, const void* data, size_t bytes,
                                      const qlstm_program_options* options,
                                      qlstm_program** program) {
  return c::create(program, "program", [&] {
    return exec::Program::from_bytes(c::at(context, "context").context,
                                     c::array(static_cast<const std::byte*>(data), bytes, "data"),
                                     c::options_of(options));
  });
}

qlstm_status qlstm_program_inputs(const qlstm_program* program, qlstm_tensors** inputs) {
  return c::create(inputs, "inputs", [&] { return c::at(program, "program").program.inputs(); });
}

qlstm_status qlstm_program_outputs(const qlstm_program* program, qlstm_tensors** outputs) {
  return c::create(outputs, "outputs", [&] { return c::at(program, "program").program.outputs(); });
}

void qlstm_program_free(qlstm_program* program) { delete program; }

qlstm_status qlstm_session_create(const qlstm_program* program, qlstm_session** session) {
  return c::create(session, "session", [&] { return c::at(program, "program").program; });
}

qlstm_status qlstm_session_run(qlstm_session* session, const qlstm_tensor* inputs, size_t count,
                               qlstm_tensors** outputs) {
  return c::create(outputs, "outputs", [&] {
    return qlstm_tensors(qlstm::graph::SessionState::of(c::at(session, "session").session)
                             .run_for_results(c::inputs_of(inputs, count, "inputs")));
  });
}

qlstm_status qlstm_session_prepare(qlstm_session* session, const qlstm_tensor* inputs, size_t count,
                                   qlstm_tensors** outputs) {
  return c::create(outputs, "outputs", [&] {
    std::vector<exec::Port> ports;
    for (const qlstm::Operand& output :
         c::at(session, "session").session.prepare(c::inputs_of(inputs, count, "inputs")))
      ports.push_back({output.name, output.info});
    return ports;
  });
}

qlstm_status qlstm_session_submit(qlstm_session* session, const qlstm_buffer* inputs,
                                  size_t input_count, const qlstm_buffer* outputs,
                                  size_t output_count) {
  return c::guarded([&] {
    c::at(session, "session")
        .session.submit(c::views_of(inputs, input_count, "inputs"),
                        c::views_of(outputs, output_count, "outputs"));
  });
}

qlstm_status qlstm_session_reset(qlstm_session* session) {
  return c::guarded([&] { c::at(session, "session").session.reset(); });
}

qlstm_status qlstm_session_save(const qlstm_session* session, qlstm_tensors** state) {
  return c::create(state, "state",
                   [&] { return c::list_of(c::at(session, "session").session.save_state()); });
}

qlstm_status qlstm_session_restore(qlstm_session* session, const qlstm_tensor* state,
                                   size_t count) {
  return c::guarded(
      [&] { c::at(session, "session").session.restore_state(c::state_of(state, count)); });
}

void qlstm_session_free(qlstm_session* session) { delete session; }

qlstm_status qlstm_pool_create(const qlstm_program* program, size_t capacity,
                               const qlstm_state_pair* pairs, size_t pair_count,
                               qlstm_pool** pool) {
  return qlstm_pool_create_continuous(program, capacity, pairs, pair_count, QLSTM_CONTINUOUS_UNSET,
                                      pool);
}

qlstm_status qlstm_pool_create_continuous(const qlstm_program* program, size_t capacity,
                                          const qlstm_state_pair* pairs, size_t pair_count,
                                          qlstm_continuous continuous, qlstm_pool** pool) {
  return c::create(pool, "pool", [&] {
    exec::StreamOptions options{.capacity = capacity, .continuous = c::continuous_of(continuous)};
    for (const qlstm_state_pair& pair : c::array(pairs, pair_count, "pairs")) {
      const std::string input = c::string(pair.input, "a pair's input");
      if (!options.state.emplace(input, c::string(pair.output, "a pair's output")).second)
        throw qlstm::InvalidArgument("pairs", "each input once",
                                     "'" + qlstm::detail::printable(input) + "' twice");
    }
    const exec::Program& own = c::at(program, "program").program;
    return qlstm_pool{own, {own, options}};
  });
}

qlstm_status qlstm_pool_inputs(const qlstm_pool* pool, size_t streams, qlstm_tensors** inputs) {
  return c::create(inputs, "inputs", [&] {
    std::vector<exec::Port> ports;
    for (const exec::StreamPort& port : c::at(pool, "pool").pool.inputs())
      ports.push_back(port.for_streams(streams));
    return ports;
  });
}

qlstm_status qlstm_pool_open(qlstm_pool* pool, qlstm_stream* stream) {
  return c::guarded([&] {
    qlstm_stream& place = c::at(stream, "stream");
    place = static_cast<qlstm_stream>(c::at(pool, "pool").pool.open());
  });
}

qlstm_status qlstm_pool_close(qlstm_pool* pool, qlstm_stream stream) {
  return c::guarded([&] { c::at(pool, "pool").pool.close(exec::StreamId{stream}); });
}

qlstm_status qlstm_pool_reset(qlstm_pool* pool, qlstm_stream stream) {
  return c::guarded([&] { c::at(pool, "pool").pool.reset(exec::StreamId{stream}); });
}

qlstm_status qlstm_pool_save(const qlstm_pool* pool, qlstm_stream stream, qlstm_tensors** state) {
  return c::create(state, "state", [&] {
    return c::named_list(c::at(pool, "pool").pool.save(exec::StreamId{stream}));
  });
}

qlstm_status qlstm_pool_restore(qlstm_pool* pool, qlstm_stream stream, const qlstm_tensor* state,
                                size_t count) {
  return c::guarded([&] {
    c::at(pool, "pool").pool.restore(exec::StreamId{stream}, c::inputs_of(state, count, "state"));
  });
}

qlstm_status qlstm_pool_step(qlstm_pool* pool, const qlstm_stream* streams, size_t stream_count,
                             const qlstm_tensor* inputs, size_t input_count, const int32_t* lengths,
                             qlstm_tensors** outputs) {
  return c::create(outputs, "outputs", [&] {
    auto results = c::advance(pool, &exec::StreamPool::step, streams, stream_count, inputs,
                              input_count, lengths);
    return c::named_list(std::move(results), pool->program.outputs());
  });
}

qlstm_status qlstm_pool_submit(qlstm_pool* pool, const qlstm_stream* streams, size_t stream_count,
                               const qlstm_tensor* inputs, size_t input_count,
                               const int32_t* lengths, qlstm_tick** tick) {
  return c::create(tick, "tick", [&] {
    return qlstm_tick{c::at(pool, "pool").program,
                      c::advance(pool, &exec::StreamPool::submit, streams, stream_count, inputs,
                                 input_count, lengths)};
  });
}

qlstm_status qlstm_pool_flush(qlstm_pool* pool, qlstm_stream stream, const qlstm_tensor* inputs,
                              size_t input_count, qlstm_tensors** outputs) {
  return c::create(outputs, "outputs", [&] {
    auto results =
        c::at(pool, "pool")
            .pool.flush(exec::StreamId{stream}, c::inputs_of(inputs, input_count, "inputs"));
    return c::named_list(std::move(results), pool->program.outputs());
  });
}

qlstm_status qlstm_pool_prepare(qlstm_pool* pool, const qlstm_tensor* inputs, size_t input_count) {
  return c::guarded(
      [&] { c::at(pool, "pool").pool.prepare(c::inputs_of(inputs, input_count, "inputs")); });
}

qlstm_status qlstm_pool_delay(const qlstm_pool* pool, const char* output, size_t* steps) {
  return c::guarded([&] {
    c::at(steps, "steps") = c::at(pool, "pool").pool.delay(output != nullptr ? output : "");
  });
}

void qlstm_pool_free(qlstm_pool* pool) { delete pool; }

qlstm_status qlstm_tick_ready(const qlstm_tick* tick, int* ready) {
  return c::guarded([&] { c::at(ready, "ready") = c::at(tick, "tick").tick.ready() ? 1 : 0; });
}

qlstm_status qlstm_tick_wait(const qlstm_tick* tick, qlstm_tensors** outputs) {
  return c::create(outputs, "outputs", [&] {
    const qlstm_tick& own = c::at(tick, "tick");
    return c::named_list(own.tick.wait(), own.program.outputs());
  });
}

qlstm_status qlstm_tick_split(const qlstm_tick* tick, qlstm_tensors** outputs,
                              size_t stream_count) {
  return c::guarded([&] {
    std::fill_n(&c::at(outputs, "outputs"), stream_count, nullptr);
    std::vector<exec::NamedTensors> each = c::at(tick, "tick").tick.split();
    if (each.size() != stream_count)
      throw qlstm::InvalidArgument("stream_count", std::to_string(each.size()),
                                   std::to_string(stream_count));
    for (exec::NamedTensors& own : each)
      *outputs++ = new qlstm_tensors(c::named_list(std::move(own), tick->program.outputs()));
  });
}

void qlstm_tick_free(qlstm_tick* tick) { delete tick; }
