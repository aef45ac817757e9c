#include "device/kernel.hpp"

#include <algorithm>
#include <set>

#include "base/activation_table.hpp"
#include "base/quantization.hpp"
#include "device/context_impl.hpp"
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

/// The paths for x86 differ only in their int8 dot products, so they share all other programs.
Path path_to_compile(Path path, const KernelSpec& spec) {
  if (!path_traits(path).x86) return path;
  if (program_source(spec.files).find("\"gemm/dot.cl\"") == std::string::npos)
    return Path::cpu_generic;
  const bool floats = std::ranges::any_of(spec.defines, [](const Define& define) {
    return define.name == std::string_view("FORM") && define.value == FLOAT_FORM;
  });
  return floats ? Path::cpu_avx2 : path;
}

/// A kernel with many registers may get smaller work-groups than its device has. NVIDIA's driver
/// answers 256 for every kernel, and there a launch that is too large fails cleanly.
std::size_t largest_group(const CompileContext& context, cl_kernel kernel) {
  if (target_of(context).nvidia()) return SIZE_MAX;
  std::size_t most = 0;
  require(clGetKernelWorkGroupInfo(kernel, context.device().id, CL_KERNEL_WORK_GROUP_SIZE,
                                   sizeof most, &most, nullptr),
          "cannot query a kernel");
  return most;
}

}  // namespace

std::string program_source(const std::vector<std::string_view>& files) {
  std::string source;
  std::set<std::string_view> seen;
  for (const std::string_view file : files) append_file(source, file, seen);
  return source;
}

std::string KernelSpec::macros(Path path) const {
  Defines all = defines + Defines{{"GROUP", group}, {"LANES", path_traits(path).lanes}};
  if (const char* macro = path_traits(path).macro) all.emplace_back(macro, 1);
  std::string options;
  for (const Define& define : all)
    options += std::string(" -D") + define.name + "=" + std::to_string(define.value);
  return options;
}

Kernel::Kernel(const CompileContext& context, const KernelSpec& spec)
    : Kernel(context, spec, path_to_compile(context.path(), spec),
             ContextImpl::of(context).language +
                 (spec.nvidia_registers != 0
                      ? " -cl-nv-maxrregcount=" + std::to_string(spec.nvidia_registers)
                      : "")) {}

Kernel Kernel::flat(const CompileContext& context, std::string_view file, const char* name,
                    const Defines& defines) {
  const KernelSpec spec{.files = {file},
                        .name = name,
                        .group = target_of(context).flat_group(),
                        .defines = defines,
                        .any_group = true};
  return {context, spec, Path::portable, "-cl-std=CL1.2"};
}

Kernel::Kernel(const CompileContext& context, const KernelSpec& spec, Path path,
               const std::string& language)
    : context_(context), group_(spec.group) {
  for (KernelSpec own = spec;; own.group = group_) {
    const Program program =
        context.build(program_source(own.files), language + own.macros(path) + " -w");
    cl_int status = CL_SUCCESS;
    handle_ = KernelHandle(clCreateKernel(program.get(), own.name, &status));
    require(status, "cannot create a kernel");
    const std::size_t most = largest_group(context, handle_.get());
    if (group_ <= most) return;
    if (!own.any_group || most == 0) {
      throw DeviceError("kernel " + std::string(own.name) + " needs work-groups of " +
                            std::to_string(group_) + ", and the device allows it " +
                            std::to_string(most),
                        CL_INVALID_WORK_GROUP_SIZE);
    }
    group_ = std::bit_floor(most);
  }
}

Buffer activation_table(const CompileContext& context) {
  ContextImpl& self = ContextImpl::of(context);
  const std::lock_guard lock(self.mutex);
  if (!self.activations) self.activations = upload(context, make_activation_table());
  return self.activations;
}

void Kernel::set_bytes(cl_uint& index, std::size_t size, const void* value) const {
  require(clSetKernelArg(handle_.get(), index++, size, value), "cannot set a kernel's argument");
}

}  // namespace qlstm::detail
