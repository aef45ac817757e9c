#pragma once

// Page-locked blocks for transfers and large results. A GPU moves them several times as fast as
// other memory, but locking one takes longer than either.

#include <atomic>
#include <map>
#include <mutex>

#include "device/backend.hpp"

namespace qlstm::detail {

/// Any thread may use it. Blocks may outlive it.
class PinnedPool : public std::enable_shared_from_this<PinnedPool> {
 public:
  static constexpr std::size_t most_bytes = 256 * MiB;  ///< Those in use and those that are idle.

  /// Null if there is no room, or the device gains nothing. The block comes back when its last
  /// owner lets go.
  std::shared_ptr<std::byte> take(Backend& backend, std::size_t bytes);
  /// The same for a result that the caller keeps, perhaps across a fork().
  std::shared_ptr<std::byte> take_for_caller(Backend& backend, std::size_t bytes);

 private:
  std::mutex mutex_;
  std::multimap<std::size_t, std::shared_ptr<std::byte>> idle_;  ///< By their sizes.
  std::atomic<std::size_t> in_use_ = 0;
  std::size_t idle_bytes_ = 0;
};

}  // namespace qlstm::detail
