#include "device/pinned_pool.hpp"

#include "qlstm/error.hpp"
#include "system/process.hpp"

namespace qlstm::detail {

std::shared_ptr<std::byte> PinnedPool::take(Backend& backend, std::size_t bytes) {
  if (backend.device.kind != DeviceKind::gpu || backend.device.shares_host_memory) return nullptr;
  bytes = std::max(bytes, 16 * KiB);
  const std::lock_guard lock(mutex_);
  std::shared_ptr<std::byte> block;
  if (const auto found = idle_.lower_bound(bytes);
      found != idle_.end() && found->first <= 4 * bytes) {
    std::tie(bytes, block) = *found;
    idle_bytes_ -= bytes;
    idle_.erase(found);
  } else {
    bytes = round_up(bytes, std::max<std::size_t>(std::bit_floor(bytes) / 4, 1));
    if (in_use_ + bytes > most_bytes) return nullptr;
    for (; in_use_ + idle_bytes_ + bytes > most_bytes; idle_.erase(idle_.begin()))
      idle_bytes_ -= idle_.begin()->first;
    try {
      block = backend.allocate_staging(bytes);
    } catch (const DeviceError&) {
      return nullptr;  // The system may allow less. Ordinary memory serves too.
    }
  }
  in_use_ += bytes;
  return {block.get(), [block, bytes, home = weak_from_this()](std::byte*) {
            const auto pool = home.lock();
            if (!pool) return;
            pool->in_use_ -= bytes;
            // In a child of fork(), the lock may never be free.
            const std::unique_lock own(pool->mutex_, std::try_to_lock);
            if (!own) return;
            pool->idle_bytes_ += bytes;
            pool->idle_.emplace(bytes, block);
          }};
}

std::shared_ptr<std::byte> PinnedPool::take_for_caller(Backend& backend, std::size_t bytes) {
  bytes = round_up(bytes, 64 * KiB);
  const std::shared_ptr<std::byte> block = take(backend, bytes);
  const std::shared_ptr<void> copied = block ? system::copy_on_fork({block.get(), bytes}) : nullptr;
  if (!copied) return nullptr;
  return {
      std::make_shared<std::pair<std::shared_ptr<std::byte>, std::shared_ptr<void>>>(block, copied),
      block.get()};
}

}  // namespace qlstm::detail
