#pragma once

#include "base/strided_view.hpp"
#include "qlstm/streams.hpp"

namespace qlstm::graph {

/// Which stream has which row of the state's tables. The row after the last slot's holds the
/// initial state, so that a stream opens without the device.
class Slots {
 public:
  /// Throws InvalidArgument for a capacity out of range.
  explicit Slots(std::size_t capacity);

  std::size_t capacity() const { return slots_.size(); }
  std::size_t size() const { return capacity() - unused_.size(); }

  exec::StreamId open();
  void close(exec::StreamId stream);
  /// Throws InvalidArgument unless the stream is open, and in this pool.
  std::size_t slot_of(exec::StreamId stream) const;
  /// The same for the streams of a tick, which all differ.
  detail::Indices slots_of(std::span<const exec::StreamId> streams);

  std::size_t row_to_read(std::size_t slot) const {
    return slots_[slot].initial ? capacity() : slot;
  }
  bool is_initial(std::size_t slot) const { return slots_[slot].initial; }
  /// See StreamTiming.
  std::size_t position(std::size_t slot) const { return slots_[slot].position; }
  void reset(std::size_t slot) { slots_[slot] = {slots_[slot].stream}; }
  /// The slot's own row now has its state.
  void move_to(std::size_t slot, std::size_t position) {
    slots_[slot].initial = false;
    slots_[slot].position = position;
  }

 private:
  struct Slot {
    exec::StreamId stream{};
    bool initial = true;
    std::size_t position = 0;
    std::uint64_t last_tick = 0;
  };

  std::optional<std::size_t> find(exec::StreamId stream) const;

  std::vector<Slot> slots_;
  Shape unused_;
  std::uint64_t ticks_ = 0;
};

}  // namespace qlstm::graph
