#pragma once

// What OpenCL drivers keep for the whole process, and what the library must know of it. Only the
// core library holds this file, so there is one of each.

#include <mutex>

#include "qlstm/context.hpp"

namespace qlstm::detail::driver {

/// Held around the calls that start a driver, which PoCL and the loader do not guard themselves.
std::unique_lock<std::recursive_mutex> start();

/// Whether this process was forked from one that had started a driver. The driver's threads did
/// not come along, so any wait would last for ever.
bool forked();
void require_not_forked();

/// A buffer, if the device has room for it beside the library's others.
Buffer allocate(cl_context context, const DeviceInfo& device, std::size_t bytes,
                const void* contents);

/// PoCL offers no device, or builds nothing, if it cannot write its own cache. Says so, with the
/// remedy, if that is the case and `platform` is PoCL.
std::string cache_trouble(std::string_view platform);

}  // namespace qlstm::detail::driver
