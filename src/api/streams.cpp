#include "qlstm/streams.hpp"

#include "exec/pool_state.hpp"

namespace qlstm::exec {

using detail::held;

Tick::Tick(std::unique_ptr<graph::PendingTick> pending) : pending_(std::move(pending)) {}
Tick::Tick(Tick&& other) noexcept = default;
Tick& Tick::operator=(Tick&& other) noexcept = default;
Tick::~Tick() = default;

bool Tick::ready() const { return held(pending_, "tick").is_ready(); }
NamedTensors Tick::wait() const { return held(pending_, "tick").wait(); }

std::vector<NamedTensors> Tick::split() const { return held(pending_, "tick").split(); }

StreamPool::StreamPool(const Program& program, const StreamOptions& options) {
  held(program.planner_, "program");
  pool_ = std::make_shared<graph::PoolState>(program.planner_, options);
}

const std::vector<StreamPort>& StreamPool::inputs() const { return held(pool_, "pool").inputs(); }
const std::vector<Port>& StreamPool::state() const { return held(pool_, "pool").state(); }
std::size_t StreamPool::capacity() const { return held(pool_, "pool").capacity(); }
std::size_t StreamPool::size() const { return held(pool_, "pool").size(); }

StreamId StreamPool::open() { return held(pool_, "pool").open(); }
void StreamPool::close(StreamId stream) { held(pool_, "pool").close(stream); }
void StreamPool::reset(StreamId stream) { held(pool_, "pool").reset(stream); }
NamedTensors StreamPool::save(StreamId stream) const { return held(pool_, "pool").save(stream); }
void StreamPool::restore(StreamId stream, const Inputs& state) {
  held(pool_, "pool").restore(stream, state);
}

NamedTensors StreamPool::step(std::span<const StreamId> streams, const Inputs& inputs,
                              std::span<const std::int32_t> lengths) {
  return held(pool_, "pool").submit(streams, inputs, lengths, false)->wait();
}

Tick StreamPool::submit(std::span<const StreamId> streams, const Inputs& inputs,
                        std::span<const std::int32_t> lengths) {
  return Tick(held(pool_, "pool").submit(streams, inputs, lengths, true));
}

NamedTensors StreamPool::flush(StreamId stream, const Inputs& inputs) {
  return held(pool_, "pool").flush(stream, inputs);
}
void StreamPool::prepare(const Inputs& inputs) { held(pool_, "pool").prepare(inputs); }
std::size_t StreamPool::delay(const std::string& output) const {
  return held(pool_, "pool").delay(output);
}

std::vector<std::string> StreamPool::schedules() const { return held(pool_, "pool").schedules(); }
std::vector<std::string> StreamPool::fallbacks() const { return held(pool_, "pool").fallbacks(); }

}  // namespace qlstm::exec
