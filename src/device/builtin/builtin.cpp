#include "device/builtin/builtin.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstring>

#include "device/builtin/memory.hpp"
#include "device/builtin/table.hpp"
#include "device/builtin/thread_pool.hpp"
#include "device/device_choice.hpp"
#include "device/dot_probe.hpp"
#include "qlstm/error.hpp"
#include "system/cpu.hpp"
#include "system/host.hpp"

namespace qlstm::detail::builtin {
namespace {

/// A block that can hold a huge page starts on one, and any other on OpenCL's widest vector.
std::align_val_t alignment_for(std::size_t bytes) {
  return std::align_val_t{bytes >= system::huge_page_bytes ? system::huge_page_bytes : 128};
}

std::byte* address_of(BufferView view) {
  const Memory* memory = Memory::behind(view.memory);
  return memory != nullptr ? memory->bytes().data() + view.offset : nullptr;
}

/// Throws DeviceError unless the path gives its known answer.
void prepare(Path path) {
  if (path == Path::cpu_amx) system::ask_for_tile_registers();
  ProbeWords words;
  const std::array arguments{std::bit_cast<std::uint64_t>(&words)};
  find_kernel(dot_probe_kernel(path_traits(path)), path)(arguments.data(), 0, 1, 1, 1);
  words.require(dot_probe_answer(path_traits(path)));
}

class BuiltinKernel final : public DeviceKernel {
 public:
  BuiltinKernel(KernelEntry* entry, std::size_t group, std::size_t threads, bool profiling)
      : entry_(entry), group_(group), threads_(threads), profiling_(profiling) {}

  std::size_t group() const override { return group_; }

  LaunchTime launch(const Grid& grid, std::span<const Argument> arguments) const override {
    std::array<std::uint64_t, most_arguments> words;
    std::ranges::transform(arguments, words.begin(), [](const Argument& own) {
      return own.is_memory
                 ? std::bit_cast<std::uint64_t>(address_of({std::bit_cast<cl_mem>(own.word)}))
                 : own.word;
    });
    const Loop loop{entry_, words.data(), grid};
    if (!profiling_) return run_loop(loop, threads_), nullptr;
    const auto start = std::chrono::steady_clock::now();
    run_loop(loop, threads_);
    const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
    return [time] { return time.count(); };
  }

 private:
  KernelEntry* entry_;
  std::size_t group_;
  std::size_t threads_;
  bool profiling_;
};

class BuiltinBackend final : public Backend {
 public:
  BuiltinBackend(DeviceInfo described, const ContextOptions& options)
      : profiling_(options.profiling) {
    device = std::move(described);
    if (options.threads != 0) device.compute_units = options.threads;
    identity = device.name + '\n' + device.driver + '\n';
    const Path path = first_working_path(device, options.path, notes, prepare);
    target = target_for(path, device.compute_units);
  }

  Buffer allocate(std::size_t bytes, const void* contents) override {
    std::shared_ptr<std::byte> block = allocate_staging(bytes);
    const std::span<std::byte> own(block.get(), bytes);
    if (contents != nullptr) std::memcpy(own.data(), contents, bytes);
    return Memory::make(own, std::move(block));
  }

  Buffer borrow(std::span<const std::byte> bytes, bool /*is_written*/) override {
    if (bytes.size() < 8 * KiB) return {};
    return Memory::make({const_cast<std::byte*>(bytes.data()), bytes.size()}, nullptr);
  }

  // Linux would grant more than it has, and end the process when that is used.
  std::shared_ptr<std::byte> allocate_staging(std::size_t bytes) override {
    static std::atomic<std::uint64_t> in_use = 0;
    const std::uint64_t others = in_use;
    const bool fits = bytes <= device.memory_bytes && others + bytes <= device.memory_bytes;
    void* const block = fits ? ::operator new(bytes, alignment_for(bytes), std::nothrow) : nullptr;
    if (block == nullptr) {
      throw DeviceError("cannot allocate " + std::to_string(bytes) + " bytes on " + device.name +
                            ", which has " + std::to_string(device.memory_bytes) + ", with " +
                            std::to_string(others) + " in use",
                        CL_OUT_OF_HOST_MEMORY);
    }
    in_use += bytes;
    system::prefer_huge_pages({static_cast<std::byte*>(block), bytes});
    return {static_cast<std::byte*>(block), [bytes](std::byte* own) {
              operator delete(own, alignment_for(bytes));
              in_use -= bytes;
            }};
  }

  std::optional<MemoryInfo> describe(cl_mem memory) const override {
    const Memory* own = Memory::behind(memory);
    if (own == nullptr) return {};
    return MemoryInfo{.bytes = own->bytes().size(), .root = memory};
  }

  std::byte* shared_address(cl_mem memory) override { return address_of({memory}); }

  Event write(BufferView to, std::span<const std::byte> bytes, Transfer /*how*/) override {
    copy_bytes(bytes, address_of(to));
    return marker();
  }

  Event read(BufferView from, std::span<std::byte> bytes, Transfer /*how*/) override {
    if (address_of(from) != bytes.data()) std::copy_n(address_of(from), bytes.size(), bytes.data());
    return marker();
  }

  void fill(BufferView to, std::size_t bytes, std::int8_t value) override {
    std::fill_n(address_of(to), bytes, static_cast<std::byte>(value));
  }

  void copy(PitchedView from, PitchedView to, std::size_t row_bytes, std::size_t rows) override {
    for (std::size_t row = 0; row < rows; ++row) {
      std::copy_n(address_of(from.first) + row * from.pitch, row_bytes,
                  address_of(to.first) + row * to.pitch);
    }
  }

  std::shared_ptr<const DeviceKernel> make_kernel(const KernelSpec& spec) override {
    KernelEntry* const entry = find_kernel(spec, target.path);
    if (entry == nullptr) {
      throw DeviceError("the built-in device has no kernel " + std::string(spec.name) + " of " +
                            spec.program_key(),
                        CL_INVALID_KERNEL_NAME);
    }
    return std::make_shared<BuiltinKernel>(entry, spec.group, target.compute_units, profiling_);
  }

  bool owns(cl_event event) const override { return event == complete_event(); }
  bool is_complete(const Event& /*event*/) const override { return true; }
  void wait_for(WaitList /*events*/) override {}
  Event marker() override { return Event(complete_event()); }
  void finish() override {}

 private:
  bool profiling_;
};

}  // namespace

std::optional<DeviceInfo> describe() {
  static const system::HostCpu cpu;
  std::vector<Path> paths = cpu.paths();
  paths.push_back(Path::cpu_generic);
  std::erase_if(paths, [](Path path) {
    return std::ranges::count(compiled_kernels(), path, &CompiledKernel::path) == 0;
  });
  if (paths.empty()) return {};
  return DeviceInfo{.name = "builtin " + cpu.name,
                    .platform = "qlstm",
                    .driver = QLSTM_VERSION,
                    .kind = DeviceKind::cpu,
                    .compute_units = std::min(system::useful_cores(), max_threads),
                    .max_group_size = target_for(paths[0], 1).max_group_size,
                    .memory_bytes = system::memory_bytes(),
                    .max_buffer_bytes = system::memory_bytes(),
                    .shares_host_memory = true,
                    .paths = paths,
                    .builtin = true};
}

std::unique_ptr<Backend> open(const ContextOptions& options) {
  if (auto device = describe())
    return std::make_unique<BuiltinBackend>(std::move(*device), options);
  throw DeviceError(
      "this build of qlstm has no built-in device for this processor; configure it with "
      "-Dbuiltin=enabled, which needs clang",
      CL_DEVICE_NOT_FOUND);
}

}  // namespace qlstm::detail::builtin
