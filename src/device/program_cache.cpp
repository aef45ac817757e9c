#include "device/program_cache.hpp"

#include <algorithm>
#include <cstring>

#include "base/files.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {
namespace {

constexpr std::size_t checksum_bytes = sizeof(std::uint64_t);

std::uint64_t checksum(std::uint64_t key, std::span<const std::byte> binary) {
  return key ^ std::hash<std::string_view>()(
                   {reinterpret_cast<const char*>(binary.data()), binary.size()});
}

}  // namespace

ProgramCache::ProgramCache(cl_context context, const DeviceInfo& device,
                           std::filesystem::path directory)
    : context_(context),
      device_(device.id),
      identity_(device.platform + '\n' + device.name + '\n' + device.driver + '\n'),
      directory_(std::move(directory)) {}

Program ProgramCache::get(const std::string& source, const std::string& options) {
  const std::string recipe = options + '\0' + source;
  std::unique_lock table_lock(mutex_);
  Entry& entry = entries_[recipe];
  table_lock.unlock();

  const std::lock_guard entry_lock(entry.mutex);
  if (entry.program) return entry.program;
  const std::uint64_t key = std::hash<std::string>()(identity_ + recipe);
  if (!directory_.empty()) entry.program = load(key, options);
  if (entry.program) {
    ++from_disk_;
    return entry.program;
  }
  entry.program = compile(source, options);
  ++compiled_;
  if (!directory_.empty()) store(key, entry.program);
  return entry.program;
}

Program ProgramCache::compile(const std::string& source, const std::string& options) const {
  const char* text = source.c_str();
  cl_int status = CL_SUCCESS;
  Program program(clCreateProgramWithSource(context_, 1, &text, nullptr, &status));
  require(status, "cannot create a program");
  status = clBuildProgram(program.get(), 1, &device_, options.c_str(), nullptr, nullptr);
  if (status == CL_SUCCESS) return program;
  const auto get = [&](cl_program built, auto... rest) {
    return clGetProgramBuildInfo(built, device_, rest...);
  };
  throw DeviceError("cannot build a program with options '" + options + "'", status,
                    query_text(get, program.get(), CL_PROGRAM_BUILD_LOG));
}

Program ProgramCache::load(std::uint64_t key, const std::string& options) const {
  std::vector<std::byte> file;
  try {
    file = read_file(file_for(key));
  } catch (const FileError&) {
    return {};
  }
  if (file.size() <= checksum_bytes) return {};
  const auto binary = std::span(file).subspan(checksum_bytes);
  const std::uint64_t expected = checksum(key, binary);
  if (std::memcmp(file.data(), &expected, checksum_bytes) != 0) return {};

  const std::size_t size = binary.size();
  const auto* data = reinterpret_cast<const unsigned char*>(binary.data());
  Program program(clCreateProgramWithBinary(context_, 1, &device_, &size, &data, nullptr, nullptr));
  const bool built = program && clBuildProgram(program.get(), 1, &device_, options.c_str(), nullptr,
                                               nullptr) == CL_SUCCESS;
  return built ? program : Program();
}

void ProgramCache::store(std::uint64_t key, const Program& program) const {
  // An adopted context may have several devices, of which only ours has a binary.
  std::vector<std::size_t> sizes(
      query<cl_uint>(clGetProgramInfo, program.get(), CL_PROGRAM_NUM_DEVICES));
  require(clGetProgramInfo(program.get(), CL_PROGRAM_BINARY_SIZES,
                           sizes.size() * sizeof(std::size_t), sizes.data(), nullptr),
          "cannot read a compiled program");
  const auto ours = std::max_element(sizes.begin(), sizes.end());
  if (*ours == 0) return;
  std::vector<std::byte> file(checksum_bytes + *ours);
  std::vector<std::byte*> targets(sizes.size());
  targets[static_cast<std::size_t>(ours - sizes.begin())] = &file[checksum_bytes];
  require(clGetProgramInfo(program.get(), CL_PROGRAM_BINARIES, targets.size() * sizeof(std::byte*),
                           targets.data(), nullptr),
          "cannot read a compiled program");
  const std::uint64_t sum = checksum(key, std::span(file).subspan(checksum_bytes));
  std::memcpy(file.data(), &sum, checksum_bytes);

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
