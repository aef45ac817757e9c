#include "device/kernel.hpp"

#include <set>

#include "device/planner.hpp"
#include "device/queue.hpp"

namespace qlstm::detail {
namespace {

void append_file(std::string& source, std::string_view file, std::set<std::string_view>& seen) {
  if (!seen.insert(file).second) return;
  constexpr std::string_view directive = "#include \"";
  const auto mark = [&](int line) {
    source += "#line " + std::to_string(line) + " \"" + std::string(file) + "\"\n";
  };
  mark(1);
  std::string_view rest = embedded_file(file);
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    rest.remove_prefix(line.size());
    if (line.starts_with(directive)) {
      append_file(source, line.substr(directive.size(), line.rfind('"') - directive.size()), seen);
      mark(number + 1);
    } else {
      source += line;
    }
  }
}

std::string build_options(Path path, std::size_t group, Defines defines) {
  defines.emplace_back("GROUP", group);
  defines.emplace_back("LANES", path_traits(path).lanes);
  if (const char* macro = path_traits(path).macro) defines.emplace_back(macro, 1);
  // The integer dot product belongs to OpenCL C 3.0.
  std::string options = path == Path::integer_dot ? "-cl-std=CL3.0 -w" : "-cl-std=CL1.2 -w";
  for (const Define& define : defines) {
    options += std::string(" -D") + define.name + "=" + std::to_string(define.value);
  }
  return options;
}

}  // namespace

std::string program_source(std::string_view file) {
  std::string source;
  std::set<std::string_view> seen;
  append_file(source, file, seen);
  return source;
}

Kernel::Kernel(const CompileContext& context, std::string_view file, const char* name,
               std::size_t group, const Defines& defines, std::size_t nvidia_register_limit)
    : Kernel(build_options(context.path(), group, defines) +
                 (nvidia_register_limit != 0
                      ? " -cl-nv-maxrregcount=" + std::to_string(nvidia_register_limit)
                      : ""),
             context, file, name, group) {}

Kernel Kernel::flat(const CompileContext& context, std::string_view file, const char* name,
                    const Defines& defines) {
  const std::size_t group = flat_group(context);
  return {build_options(Path::portable, group, defines), context, file, name, group};
}

Kernel::Kernel(const std::string& options, const CompileContext& context, std::string_view file,
               const char* name, std::size_t group)
    : context_(context), group_(group) {
  const Program program = context.build(program_source(file), options);
  cl_int status = CL_SUCCESS;
  handle_ = decltype(handle_)(clCreateKernel(program.get(), name, &status));
  require(status, "cannot create a kernel");
}

void Kernel::set_bytes(cl_uint& index, std::size_t size, const void* value) const {
  require(clSetKernelArg(handle_.get(), index++, size, value), "cannot set a kernel's argument");
}

}  // namespace qlstm::detail
