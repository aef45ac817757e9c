#include "exec/slots.hpp"

#include <algorithm>
#include <atomic>

#include "base/checker.hpp"

namespace qlstm::graph {
namespace {

constexpr const char* an_open_stream = "an open stream of this pool";
constexpr const char* another_stream = "one that is closed, or is another pool's";

/// Counts across all pools, which makes another pool's stream as unknown as a closed one.
std::atomic<std::uint64_t> streams_opened = 0;

}  // namespace

Slots::Slots(std::size_t capacity) {
  detail::Checker check;
  check.within("capacity", "a number of streams", capacity, 1, exec::max_streams);
  check.raise();
  slots_.resize(capacity);
  while (capacity > 0) unused_.push_back(--capacity);
}

exec::StreamId Slots::open() {
  if (unused_.empty()) {
    throw InvalidArgument("pool", "room for another stream",
                          "a full one, of capacity " + std::to_string(capacity()));
  }
  const std::size_t slot = unused_.back();
  unused_.pop_back();
  slots_[slot] = {exec::StreamId{++streams_opened * exec::max_streams + slot}};
  return slots_[slot].stream;
}

void Slots::close(exec::StreamId stream) {
  slots_[unused_.emplace_back(slot_of(stream))].stream = {};
}

std::optional<std::size_t> Slots::find(exec::StreamId stream) const {
  const std::size_t slot = static_cast<std::uint64_t>(stream) % exec::max_streams;
  if (stream == exec::StreamId{} || slot >= capacity() || slots_[slot].stream != stream) return {};
  return slot;
}

std::size_t Slots::slot_of(exec::StreamId stream) const {
  const std::optional<std::size_t> slot = find(stream);
  if (!slot) throw InvalidArgument("stream", an_open_stream, another_stream);
  return *slot;
}

detail::Indices Slots::slots_of(std::span<const exec::StreamId> streams) {
  if (streams.empty()) throw InvalidArgument("streams", "at least one", "none");
  ++ticks_;
  detail::Indices slots;
  slots.reserve(streams.size());
  for (const exec::StreamId stream : streams) {
    const auto operand = [&] { return "streams[" + std::to_string(slots.size()) + "]"; };
    const std::optional<std::size_t> slot = find(stream);
    if (!slot) throw InvalidArgument(operand(), an_open_stream, another_stream);
    if (std::exchange(slots_[*slot].last_tick, ticks_) == ticks_) {
      throw InvalidArgument(
          operand(), "each stream once in a tick",
          "streams[" + std::to_string(std::ranges::find(slots, *slot) - slots.begin()) + "] twice");
    }
    slots.push_back(*slot);
  }
  return slots;
}

}  // namespace qlstm::graph
