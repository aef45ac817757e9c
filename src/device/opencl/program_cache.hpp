#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>

#include "qlstm/context.hpp"

namespace qlstm::detail {

/// Compiled programs, in memory and on disk. Any thread may use it.
///
/// A file is named by a hash of the device, driver, options and source. It holds a checksum of
/// those and its contents, then the contents. A file that cannot be read, checked or built is
/// made again, and one that cannot be written is done without.
class ProgramCache {
 public:
  ProgramCache(cl_context context, const DeviceInfo& device, std::filesystem::path directory);

  Program get(const std::string& source, const std::string& options);
  /// Past the caches and the counts.
  Program compile(const std::string& source, const std::string& options) const;
  /// A fact about this device and driver, from the disk or else from `find`.
  std::size_t remembered(const std::string& question, const std::function<std::size_t()>& find);

  /// A description of the device and its driver.
  const std::string& identity() const { return identity_; }
  /// OpenCL allows it, but some compilers crash, as Oclgrind's does. Only NVIDIA's is trusted.
  bool builds_side_by_side() const { return builds_side_by_side_; }
  std::size_t compiled() const { return compiled_; }
  std::size_t from_disk() const { return from_disk_; }

 private:
  struct Entry {
    std::mutex mutex;
    Program program;
  };

  std::unique_lock<std::mutex> turn_to_build() const;
  std::uint64_t key_of(const std::string& recipe) const;
  Program from_binary(std::span<const std::byte> binary, const std::string& options) const;
  /// Empty if there is no sound file.
  std::vector<std::byte> load(std::uint64_t key) const;
  void store(std::uint64_t key, std::span<const std::byte> contents) const;
  std::filesystem::path file_for(std::uint64_t key) const;

  cl_context context_;
  cl_device_id device_;
  std::string platform_;
  bool builds_side_by_side_;
  std::string identity_;
  std::filesystem::path directory_;
  std::mutex mutex_;
  std::map<std::string, Entry> entries_;
  std::atomic<std::size_t> compiled_ = 0;
  std::atomic<std::size_t> from_disk_ = 0;
};

}  // namespace qlstm::detail
