#pragma once

// Many live streams through one model. In the library qlstm-model. See docs/streams.md.

#include "qlstm/session.hpp"

namespace qlstm::graph {
class PoolState;
class PendingTick;
}  // namespace qlstm::graph

namespace qlstm::exec {

/// Names an open stream. It is never 0, and no other stream of the process ever has the same.
enum class StreamId : std::uint64_t {};

inline constexpr std::size_t max_streams = std::size_t{1} << 20;

struct StreamOptions {
  std::size_t capacity = 1;  ///< The most streams that are open at a time.
  /// For a model that takes its state and returns it: each such input, and the output that is its
  /// next value. Ticks neither take nor return these, and they start at zero.
  std::map<std::string, std::string> state{};
  /// As ModelOptions::continuous, which it replaces. If neither is set and a recurrence has no
  /// state, a tick of the file's own length is a window, and any other must be its stream's first.
  std::optional<bool> continuous{};
};

/// An input of a tick, with the shape that it has for one stream.
struct StreamPort : Port {
  Port for_streams(std::size_t count) const {
    Port port = *this;
    if (stream_axis) port.info.shape[*stream_axis] *= count;
    return port;
  }

  /// Where the streams' rows lie: the batch axis, or a new first axis if the model has none. An
  /// input without one, such as a sample rate, serves all streams of its tick.
  std::optional<std::size_t> stream_axis{};
  std::optional<std::size_t> time_axis{};
};

/// A tick that the device may still be working on. Its destructor waits for that.
class QLSTM_API Tick {
 public:
  Tick(Tick&& other) noexcept;
  Tick& operator=(Tick&& other) noexcept;
  ~Tick();

  /// Whether `wait` would return at once.
  bool ready() const;
  NamedTensors wait() const;
  /// The same as the outputs of each stream alone, with just the steps that it got.
  std::vector<NamedTensors> split() const;

 private:
  friend class StreamPool;
  explicit Tick(std::unique_ptr<graph::PendingTick> pending);
  std::unique_ptr<graph::PendingTick> pending_;
};

/// Slots for streams over one Program, with their state on the device. A stream's results are those
/// of that stream run alone. A call that throws InvalidArgument or Unsupported changes no stream.
/// Copies share the pool, and any thread may use it.
class QLSTM_API StreamPool {
 public:
  StreamPool(const Program& program, const StreamOptions& options);

  const std::vector<StreamPort>& inputs() const;
  /// The parts of one stream's state, as `save` gives them.
  const std::vector<Port>& state() const;
  std::size_t capacity() const;
  std::size_t size() const;  ///< The streams that are open.
  /// For a continuous model that looks ahead: the steps of zero that an output has ahead of a
  /// stream's first result. Without a name, the most of any output.
  std::size_t delay(const std::string& output = {}) const;

  /// Does ahead of time all that the first tick of each number of streams would, for chunks like
  /// this one stream's.
  void prepare(const Inputs& inputs);

  // Each takes constant time. Only the last two use the device, and wait for earlier ticks.

  StreamId open();
  void close(StreamId stream);
  void reset(StreamId stream);
  /// Fits any stream of a pool with the same model and pairs, on any device.
  NamedTensors save(StreamId stream) const;
  void restore(StreamId stream, const Inputs& state);

  /// Advances the streams. Inputs and outputs have a row for each, in that order. `lengths` is
  /// empty, or says how many of the time axis's steps each stream has; outputs are real zero beyond
  /// them.
  NamedTensors step(std::span<const StreamId> streams, const Inputs& inputs,
                    std::span<const std::int32_t> lengths = {});
  /// The same without waiting. The arguments may go once it returns, and ticks run in their order.
  Tick submit(std::span<const StreamId> streams, const Inputs& inputs,
              std::span<const std::int32_t> lengths = {});

  /// Ends a stream, and resets it. Returns the steps that it is still owed. `inputs` are those that
  /// have no time axis.
  NamedTensors flush(StreamId stream, const Inputs& inputs = {});

  /// As a Session's, for the last tick.
  std::vector<std::string> schedules() const;
  std::vector<std::string> fallbacks() const;

 private:
  std::shared_ptr<graph::PoolState> pool_;
};

}  // namespace qlstm::exec
