#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "qlstm/context.hpp"

namespace qlstm::detail {

/// Compiled programs, in memory and on disk. Any thread may use it.
///
/// A file is named by a hash of the device, driver, options and source. It holds a checksum of
/// those and the binary, then the binary. A file that cannot be read, checked or built is
/// compiled again, and one that cannot be written is done without.
class ProgramCache {
 public:
  ProgramCache(cl_context context, const DeviceInfo& device, std::filesystem::path directory);

  Program get(const std::string& source, const std::string& options);
  std::size_t compiled() const { return compiled_; }
  std::size_t from_disk() const { return from_disk_; }

 private:
  struct Entry {
    std::mutex mutex;
    Program program;
  };

  Program compile(const std::string& source, const std::string& options) const;
  Program load(std::uint64_t key, const std::string& options) const;
  void store(std::uint64_t key, const Program& program) const;
  std::filesystem::path file_for(std::uint64_t key) const;

  cl_context context_;
  cl_device_id device_;
  std::string identity_;
  std::filesystem::path directory_;
  std::mutex mutex_;
  std::map<std::string, Entry> entries_;
  std::atomic<std::size_t> compiled_ = 0;
  std::atomic<std::size_t> from_disk_ = 0;
};

}  // namespace qlstm::detail
