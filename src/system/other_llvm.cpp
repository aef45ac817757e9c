// Only glibc has the remedy.

#include <dlfcn.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <vector>

#include "system/opencl.hpp"

namespace qlstm::detail::system {

#ifdef __GLIBC__

namespace {

/// The file that gives the process a symbol, or nothing.
std::string provider_of(const char* symbol) {
  Dl_info found{};
  const void* const address = dlsym(RTLD_DEFAULT, symbol);
  return address != nullptr && dladdr(address, &found) != 0 ? found.dli_fname : "";
}

std::string setting(const char* variable, const std::string& otherwise) {
  const char* const value = std::getenv(variable);
  return value != nullptr && *value != '\0' ? value : otherwise;
}

/// A loader that was installed under a prefix of its own, as conda's is, lists its drivers there.
std::filesystem::path usual_vendors() {
  Dl_info loader{};
  std::error_code error;
  if (std::string cause; dladdr(opencl_function("clGetPlatformIDs", cause), &loader) != 0) {
    const auto prefix =
        std::filesystem::canonical(loader.dli_fname, error).parent_path().parent_path();
    if (!error && std::filesystem::is_directory(prefix / "etc/OpenCL/vendors", error))
      return prefix / "etc/OpenCL/vendors";
  }
  return "/etc/OpenCL/vendors";
}

/// Where the loaders of Khronos and of ocl-icd look.
std::vector<std::string> driver_libraries() {
  namespace fs = std::filesystem;
  const fs::path folder = setting("OPENCL_VENDOR_PATH", usual_vendors());
  const fs::path chosen = setting("OCL_ICD_VENDORS", folder);
  std::error_code error;
  std::vector<fs::path> files{folder / chosen, chosen};
  for (const auto& entry : fs::directory_iterator(chosen, error)) files.push_back(entry.path());
  std::vector<std::string> libraries;
  if (error && chosen.extension() != ".icd") libraries.push_back(chosen);
  for (const fs::path& file : files) {
    if (std::string line; file.extension() == ".icd" && std::getline(std::ifstream(file), line))
      libraries.push_back(line);
  }
  std::istringstream listed(setting("OCL_ICD_FILENAMES", ""));
  for (std::string library; std::getline(listed, library, ':');) libraries.push_back(library);
  return libraries;
}

/// A driver that prefers its own libraries would also pass over a replacement of malloc.
std::string allocator_trouble(const std::string& llvm) {
  const std::string allocator = provider_of("malloc_usable_size");
  if (allocator == provider_of("gnu_get_libc_version")) return {};
  return "OpenCL drivers would crash beside the LLVM in " + llvm + " and the allocator in " +
         allocator + "; in Python, call qlstm.devices() before importing TensorFlow";
}

}  // namespace

std::string shield_from_other_llvm() {
  static bool done = false;
  if (done) return {};
  const std::string owner = provider_of("LLVMAddSymbol");
  // A shared libLLVM gives its symbols versions, which keeps it apart from others.
  const bool present =
      !owner.empty() && !std::filesystem::path(owner).filename().string().starts_with("libLLVM");
  // Python may import one at any time, so there the drivers bind all their symbols at once.
  if (!present && provider_of("Py_IsInitialized").empty()) return {};
  for (const std::string& library : driver_libraries()) {
    if (dlopen(library.c_str(), RTLD_LAZY | RTLD_NOLOAD) != nullptr) continue;
    if (std::string trouble = present ? allocator_trouble(owner) : ""; !trouble.empty())
      return trouble;
    dlopen(library.c_str(), present ? RTLD_NOW | RTLD_DEEPBIND : RTLD_NOW);
  }
  done = true;
  return {};
}

#else

std::string shield_from_other_llvm() { return {}; }

#endif

}  // namespace qlstm::detail::system
