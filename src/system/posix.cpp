// What Linux, Android and macOS have in common.

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <list>
#include <mutex>
#include <utility>

#include "system/files.hpp"
#include "system/host.hpp"
#include "system/opencl.hpp"
#include "system/process.hpp"

namespace qlstm::detail::system {
namespace {

constexpr auto ending_signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ};

/// The parent copies them, because it may change them as soon as the child exists.
struct ForkedBlocks {
  struct Block {
    std::span<std::byte> pages;
    void* copy = nullptr;
  };

  static ForkedBlocks& all() {
    static ForkedBlocks* const blocks = [] {
      auto* own = new ForkedBlocks;
      pthread_atfork([] { all().copy(); }, [] { all().finish(false); }, [] { all().finish(true); });
      return own;
    }();
    return *blocks;
  }

  void copy() {
    mutex.lock();
    for (Block& block : blocks) {
      block.copy = std::malloc(block.pages.size());
      if (block.copy != nullptr)
        std::ranges::copy(block.pages, static_cast<std::byte*>(block.copy));
    }
  }

  /// Without a copy, the child must not read values that change under it.
  void finish(bool is_child) {
    for (const auto& [pages, copy] : blocks) {
      if (is_child &&
          mmap(pages.data(), pages.size(), copy != nullptr ? PROT_READ | PROT_WRITE : PROT_NONE,
               MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) != MAP_FAILED &&
          copy != nullptr)
        std::copy_n(static_cast<std::byte*>(copy), pages.size(), pages.data());
      std::free(copy);
    }
    mutex.unlock();
  }

  std::mutex mutex;
  std::list<Block> blocks;
};

/// Those of them that have a bit.
sigset_t set_of(std::uint64_t bits) {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : ending_signals) {
    if ((bits >> signal & 1) != 0) sigaddset(&set, signal);
  }
  return set;
}

}  // namespace

std::filesystem::path real_path(const std::filesystem::path& path, std::error_code& error) {
  const std::filesystem::path whole = std::filesystem::absolute(path, error);
  return error ? whole : std::filesystem::weakly_canonical(whole, error);
}

std::filesystem::path path_in(const char* variable) {
  const char* const value = std::getenv(variable);
  return value != nullptr ? value : "";
}

void set_path_in(const char* variable, const std::filesystem::path& path) {
  setenv(variable, path.c_str(), 1);
}

OpenFile::OpenFile(const std::filesystem::path& path)
    : handle_(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {}

OpenFile::~OpenFile() {
  if (handle_ >= 0) close(handle_);
}

bool OpenFile::read_at(std::uint64_t offset, std::span<std::byte> to) const {
  return std::cmp_equal(pread(handle_, to.data(), to.size(), static_cast<off_t>(offset)),
                        to.size());
}

std::uint64_t memory_bytes() {
  return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
         static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

DeferredSignals::DeferredSignals() {
  const sigset_t all = set_of(UINT64_MAX);
  sigset_t before;
  pthread_sigmask(SIG_BLOCK, &all, &before);
  for (const int signal : ending_signals) {
    if (sigismember(&before, signal) == 0) were_open_ |= std::uint64_t{1} << signal;
  }
}

DeferredSignals::~DeferredSignals() {
  const sigset_t own = set_of(were_open_);
  pthread_sigmask(SIG_UNBLOCK, &own, nullptr);
}

void after_fork_in_child(void (*action)()) { pthread_atfork(nullptr, nullptr, action); }

std::shared_ptr<void> copy_on_fork(std::span<std::byte> block) {
  const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  if ((reinterpret_cast<std::uintptr_t>(block.data()) | block.size()) % page != 0) return nullptr;
  ForkedBlocks& all = ForkedBlocks::all();
  std::unique_lock lock(all.mutex);
  const auto own = all.blocks.insert(all.blocks.end(), {block});
  lock.unlock();
  return {block.data(), [&all, own](void*) {
            const std::lock_guard again(all.mutex);
            all.blocks.erase(own);
          }};
}

void at_exit_beside_threads(void (*action)()) { std::atexit(action); }

const char* keep_for_thread(const char* text) {
  thread_local std::string kept;
  return (kept = text).c_str();
}

std::vector<std::string> start_command(int argc, char** argv) { return {argv + 1, argv + argc}; }
bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

// The program's own functions come first: a simulator or a tracer may stand in for the loader's.
void* opencl_function(const char* name, std::string& cause) {
  if (void* const own = dlsym(RTLD_DEFAULT, name)) return own;
  for (const char* file : opencl_libraries()) {
    void* const library = dlopen(file, RTLD_NOW);
    if (void* const found = library != nullptr ? dlsym(library, name) : nullptr) return found;
    if (const char* const own = dlerror(); own != nullptr && cause.empty()) cause = own;
  }
  return nullptr;
}

}  // namespace qlstm::detail::system
