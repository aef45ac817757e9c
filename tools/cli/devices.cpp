#include <iostream>

#include "base/text.hpp"
#include "cli/commands.hpp"

namespace qlstm::cli {

void list_devices() {
  cl_device_id chosen = DeviceChoice().open().device().id;
  std::size_t index = 0;
  for (const DeviceInfo& device : CompileContext::devices()) {
    const char* kind = device.kind == DeviceKind::gpu   ? "gpu"
                       : device.kind == DeviceKind::cpu ? "cpu"
                                                        : "other";
    std::cout << index++ << ": " << device.name << (device.id == chosen ? " (default)" : "")
              << "\n   " << kind << ", " << device.compute_units << " compute units, "
              << (device.memory_bytes >> 20) << " MiB, " << device.platform << ' ' << device.driver
              << "\n   paths: "
              << (device.paths.empty() ? "none, as it lacks 64-bit integers"
                                       : detail::join_names(device.paths))
              << '\n';
  }
}

}  // namespace qlstm::cli
