#include <windows.h>
// After what it builds on.
#include <shellapi.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <memory>
#include <thread>

#include "system/cpu.hpp"
#include "system/files.hpp"
#include "system/host.hpp"
#include "system/opencl.hpp"
#include "system/process.hpp"

namespace qlstm::detail::system {
namespace {

namespace fs = std::filesystem;

/// The pool's threads never end, so their code has to stay.
const BOOL stays_loaded = [] {
  HMODULE own = nullptr;
  return GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                            reinterpret_cast<LPCWSTR>(&stays_loaded), &own);
}();

/// Empty if it cannot be opened.
std::wstring final_name(const fs::path& path) {
  const HANDLE file =
      CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                  OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE) return {};
  constexpr DWORD longest = 32768;
  std::wstring name(longest, 0);
  name.resize(GetFinalPathNameByHandleW(file, name.data(), longest, 0));
  CloseHandle(file);
  // The C library does not know these prefixes.
  if (name.starts_with(LR"(\\?\UNC\)")) return name.erase(2, 6);
  return name.erase(0, 4);
}

/// Not from the working folder, where anybody's file may lie.
HMODULE opencl_loader() {
  static const HMODULE loader =
      LoadLibraryExW(L"OpenCL.dll", nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
  return loader;
}

}  // namespace

// MinGW's canonical() knows neither links nor network shares.
fs::path real_path(const fs::path& path, std::error_code& error) {
  const fs::path whole = fs::absolute(path, error);
  if (error) return whole;
  if (const std::wstring name = final_name(whole); !name.empty()) return name;
  const std::wstring folder = final_name(whole.parent_path());
  return folder.empty() ? whole : folder / whole.filename();
}

fs::path path_in(const char* variable) {
  const wchar_t* const value = _wgetenv(path_of(variable).c_str());
  return value != nullptr ? value : L"";
}

void set_path_in(const char* variable, const fs::path& path) {
  SetEnvironmentVariableW(path_of(variable).c_str(), path.c_str());
}

fs::path cache_folder() { return path_in("LOCALAPPDATA"); }

OpenFile::OpenFile(const fs::path& /*path*/) {}
OpenFile::~OpenFile() = default;
bool OpenFile::read_at(std::uint64_t /*offset*/, std::span<std::byte> /*to*/) const {
  return false;
}

std::size_t useful_cores() {
  DWORD_PTR own = 0, all = 0;  // Both stay 0 for a process that spans groups of 64.
  GetProcessAffinityMask(GetCurrentProcess(), &own, &all);
  return own != 0 ? std::popcount(own) : std::max(std::thread::hardware_concurrency(), 1U);
}

std::uint64_t memory_bytes() {
  MEMORYSTATUSEX status{.dwLength = sizeof status};
  GlobalMemoryStatusEx(&status);
  return status.ullTotalPhys;
}

void prefer_huge_pages(std::span<std::byte> /*block*/) {}
void discard_pages(std::span<std::byte> /*pages*/) {}
void trim_heap() {}

void ask_system_about(HostCpu& cpu) {
  constexpr DWORD64 tile_registers = 3 << 17;
  cpu.amx = (GetEnabledXStateFeatures() & tile_registers) == tile_registers;
}

void ask_for_tile_registers() {}

DeferredSignals::DeferredSignals() = default;
DeferredSignals::~DeferredSignals() = default;
void after_fork_in_child(void (* /*action*/)()) {}
std::shared_ptr<void> copy_on_fork(std::span<std::byte> block) {
  return {std::shared_ptr<void>(), block.data()};
}
void at_exit_beside_threads(void (* /*action*/)()) {}

const char* keep_for_thread(const char* text) {
  static const DWORD slot = FlsAlloc([](void* own) { delete static_cast<std::string*>(own); });
  auto kept = std::make_unique<std::string>(text);
  auto* const last = static_cast<std::string*>(FlsGetValue(slot));
  if (FlsSetValue(slot, kept.get()) == 0) throw std::bad_alloc();
  delete last;
  return kept.release()->c_str();
}

std::vector<std::string> start_command(int /*argc*/, char** /*argv*/) {
  static const UINT usual_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(usual_code_page); });
  int count = 0;
  const std::unique_ptr<LPWSTR[], decltype(&LocalFree)> words(
      CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(fs::path(words[i]).string());
  return arguments;
}

bool errors_go_to_terminal() {
  const HANDLE stream = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(stream, &mode) != 0 &&
         SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void* opencl_function(const char* name, std::string& cause) {
  const HMODULE loader = opencl_loader();
  cause = loader != nullptr ? std::string("OpenCL.dll has no ") + name : "there is no OpenCL.dll";
  return loader != nullptr ? reinterpret_cast<void*>(GetProcAddress(loader, name)) : nullptr;
}

// The loader comes with a GPU's driver.
bool may_have_gpu() { return opencl_loader() != nullptr; }
std::string shield_from_other_llvm() { return {}; }

}  // namespace qlstm::detail::system
