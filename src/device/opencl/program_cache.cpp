#include "device/opencl/program_cache.hpp"

#include <algorithm>
#include <cstring>

#include "base/files.hpp"
#include "device/opencl/devices.hpp"
#include "device/opencl/driver.hpp"
#include "device/opencl/loader.hpp"
#include "device/opencl/warpgroups.hpp"

namespace qlstm::detail {
namespace {

constexpr std::size_t checksum_bytes = sizeof(std::uint64_t);

std::uint64_t checksum(std::uint64_t key, std::span<const std::byte> contents) {
  return key ^ std::hash<std::string_view>()(
                   {reinterpret_cast<const char*>(contents.data()), contents.size()});
}

std::vector<std::byte> binary_of(const Program& program) {
  // Mali compiles a kernel when it is first created, and a binary taken before that lacks it.
  cl_uint count = 0;
  cl().CreateKernelsInProgram(program.get(), 0, nullptr, &count);
  std::vector<cl_kernel> kernels(count);
  if (count > 0 && cl().CreateKernelsInProgram(program.get(), count, kernels.data(), nullptr) == 0)
    std::ranges::for_each(kernels, cl().ReleaseKernel);

  // An adopted context may have several devices, of which only ours has a binary.
  std::vector<std::size_t> sizes(
      query<cl_uint>(cl().GetProgramInfo, program.get(), CL_PROGRAM_NUM_DEVICES));
  require(cl().GetProgramInfo(program.get(), CL_PROGRAM_BINARY_SIZES,
                              sizes.size() * sizeof(std::size_t), sizes.data(), nullptr),
          "cannot read a compiled program");
  const auto ours = std::max_element(sizes.begin(), sizes.end());
  std::vector<std::byte> binary(*ours);
  if (binary.empty()) return binary;
  std::vector<std::byte*> targets(sizes.size());
  targets[static_cast<std::size_t>(ours - sizes.begin())] = binary.data();
  require(cl().GetProgramInfo(program.get(), CL_PROGRAM_BINARIES,
                              targets.size() * sizeof(std::byte*), targets.data(), nullptr),
          "cannot read a compiled program");
  return binary;
}

}  // namespace

// Mali keeps its driver's version in the device's.
ProgramCache::ProgramCache(cl_context context, const DeviceInfo& device,
                           std::filesystem::path directory)
    : context_(context),
      device_(device.id),
      platform_(device.platform),
      builds_side_by_side_(device.nvidia_capability != 0),
      identity_(device.platform + '\n' + device.name + '\n' + device.driver + '\n' +
                query_text(cl().GetDeviceInfo, device.id, CL_DEVICE_VERSION) + '\n'),
      directory_(std::move(directory)) {}

std::uint64_t ProgramCache::key_of(const std::string& recipe) const {
  return std::hash<std::string>()(identity_ + recipe);
}

Program ProgramCache::get(const std::string& source, const std::string& options) {
  const std::string recipe = options + '\0' + source;
  std::unique_lock table_lock(mutex_);
  Entry& entry = entries_[recipe];
  table_lock.unlock();

  const std::lock_guard entry_lock(entry.mutex);
  if (entry.program) return entry.program;
  const std::uint64_t key = key_of(recipe);
  // PoCL has a cache of its own, and would generate the machine code again for a binary.
  const bool on_disk = !directory_.empty() && platform_ != pocl_platform;
  if (on_disk) entry.program = from_binary(load(key), options);
  if (entry.program) {
    ++from_disk_;
    return entry.program;
  }
  entry.program = compile(source, options);
  ++compiled_;
  if (on_disk) store(key, binary_of(entry.program));
  return entry.program;
}

std::size_t ProgramCache::remembered(const std::string& question,
                                     const std::function<std::size_t()>& find) {
  std::size_t answer = 0;
  if (const auto file = load(key_of(question)); file.size() == sizeof answer) {
    std::memcpy(&answer, file.data(), sizeof answer);
    return answer;
  }
  answer = find();
  store(key_of(question), std::as_bytes(std::span(&answer, 1)));
  return answer;
}

std::unique_lock<std::mutex> ProgramCache::turn_to_build() const {
  static std::mutex mutex;
  return builds_side_by_side_ ? std::unique_lock<std::mutex>() : std::unique_lock(mutex);
}

Program ProgramCache::compile(const std::string& source, const std::string& options) const {
  const auto turn = turn_to_build();
  const char* text = source.c_str();
  cl_int status = CL_SUCCESS;
  Program program(cl().CreateProgramWithSource(context_, 1, &text, nullptr, &status));
  require(status, "cannot create a program");
  status = cl().BuildProgram(program.get(), 1, &device_, options.c_str(), nullptr, nullptr);
  if (status == CL_SUCCESS && uses_warpgroups(source)) {
    const std::string ptx = uncover_warpgroups(binary_of(program));
    const std::size_t size = ptx.size() + 1;
    const auto* data = reinterpret_cast<const unsigned char*>(ptx.c_str());
    program = Program(
        cl().CreateProgramWithBinary(context_, 1, &device_, &size, &data, nullptr, &status));
    require(status, "cannot create a program");
    status = cl().BuildProgram(program.get(), 1, &device_, options.c_str(), nullptr, nullptr);
  }
  if (status == CL_SUCCESS) return program;
  const auto get = [&](cl_program built, auto... rest) {
    return cl().GetProgramBuildInfo(built, device_, rest...);
  };
  const std::string trouble = driver::cache_trouble(platform_);
  throw DeviceError("cannot build a program" +
                        (trouble.empty() ? " with options '" + options + "'" : ": " + trouble),
                    status, query_text(get, program.get(), CL_PROGRAM_BUILD_LOG));
}

Program ProgramCache::from_binary(std::span<const std::byte> binary,
                                  const std::string& options) const {
  if (binary.empty()) return {};
  const auto turn = turn_to_build();
  const std::size_t size = binary.size();
  const auto* data = reinterpret_cast<const unsigned char*>(binary.data());
  Program program(
      cl().CreateProgramWithBinary(context_, 1, &device_, &size, &data, nullptr, nullptr));
  const bool built = program && cl().BuildProgram(program.get(), 1, &device_, options.c_str(),
                                                  nullptr, nullptr) == CL_SUCCESS;
  return built ? program : Program();
}

std::vector<std::byte> ProgramCache::load(std::uint64_t key) const {
  std::error_code ignored;
  if (directory_.empty() || !std::filesystem::is_regular_file(file_for(key), ignored)) return {};
  std::vector<std::byte> file;
  try {
    file = read_file(file_for(key));
  } catch (const FileError&) {
    return {};
  }
  if (file.size() <= checksum_bytes) return {};
  const auto contents = std::span(file).subspan(checksum_bytes);
  const std::uint64_t expected = checksum(key, contents);
  if (std::memcmp(file.data(), &expected, checksum_bytes) != 0) return {};
  return {contents.begin(), contents.end()};
}

void ProgramCache::store(std::uint64_t key, std::span<const std::byte> contents) const {
  if (directory_.empty() || contents.empty()) return;
  std::vector<std::byte> file(checksum_bytes + contents.size());
  const std::uint64_t sum = checksum(key, contents);
  std::memcpy(file.data(), &sum, checksum_bytes);
  std::ranges::copy(contents, &file[checksum_bytes]);

  std::error_code ignored;
  std::filesystem::create_directories(directory_, ignored);
  try {
    replace_file(file_for(key), file);
  } catch (const FileError&) {
    return;  // The next process compiles again.
  }
}

std::filesystem::path ProgramCache::file_for(std::uint64_t key) const {
  return directory_ / (std::to_string(key) + ".bin");
}

}  // namespace qlstm::detail
