#include "conv/workspace.hpp"

#include "base/checker.hpp"
#include "base/sizes.hpp"

namespace qlstm::detail {

namespace {

std::size_t least_limit(const Areas& areas) {
  return std::max({2 * areas[0], 4 * areas[1], 4 * areas[2]});
}

}  // namespace

bool WorkspaceLimit::allows(const Areas& areas) const { return least_limit(areas) <= bytes; }

SharedMemory::SharedMemory(CompileContext context, std::size_t limit)
    : context_(std::move(context)), limit_(limit) {}

std::size_t SharedMemory::total(const Areas& areas) { return areas[0] + areas[1] + areas[2]; }

WorkspaceLimit SharedMemory::room() const {
  // Kernels index an area with int32.
  return {std::min<std::size_t>({limit_, context_.device().max_buffer_bytes, max_elements})};
}

std::size_t SharedMemory::size() const {
  const std::lock_guard lock(mutex_);
  return total(sizes_);
}

std::size_t WorkspaceLimit::tile(std::size_t count, std::size_t granule,
                                 const std::function<Areas(std::size_t)>& needs) const {
  for (std::size_t tiles = 1;; tiles += 1 + tiles / 8) {
    std::size_t size = ceil_div(count, tiles);
    if (size >= granule) size = round_up(size, granule);
    if (allows(needs(size))) return size;
    if (size == 1) {
      const std::size_t least = least_limit(needs(size));
      throw InvalidArgument("workspace", "a limit of at least " + std::to_string(least) + " bytes",
                            std::to_string(bytes));
    }
  }
}

void SharedMemory::reserve(const Areas& areas) {
  const std::lock_guard lock(mutex_);
  for (std::size_t i = 0; i < areas.size(); ++i) {
    if (areas[i] <= sizes_[i]) continue;
    buffers_[i] = context_.allocate(areas[i]);
    sizes_[i] = areas[i];
  }
}

void SharedMemory::use(const std::function<void(const AreaBuffers&)>& queue) {
  const std::lock_guard lock(mutex_);
  queue(buffers_);
}

}  // namespace qlstm::detail
