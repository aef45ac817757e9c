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

/// A kernel with many registers may get smaller work-groups than its device has. NVIDIA's driver
/// answers 256 for every kernel and rusticl 32, but they run larger ones, or fail cleanly.
std::size_t largest_group(const CompileContext& context, cl_kernel kernel) {
  if (context.device().nvidia_capability != 0 || context.device().platform == "rusticl")
    return SIZE_MAX;
  std::size_t most = 0;
  require(clGetKernelWorkGroupInfo(kernel, context.device().id, CL_KERNEL_WORK_GROUP_SIZE,
                                   sizeof most, &most, nullptr),
          "cannot query a kernel");
  return most;
}

}  // namespace

Path KernelSpec::compiled_for(Path path) const {
  if (needs == plain_opencl) return Path::portable;
  if (needs == vectors) return path_traits(path).for_vectors.value_or(path);
  return form.int8_products ? path : path_traits(path).for_floats.value_or(path);
}

std::string KernelSpec::source(Path path) const {
  std::string text;
  std::set<std::string_view> seen;
  append_file(text, form.header, seen);
  if (const char* isa = path_traits(path).isa) append_file(text, isa, seen);
  for (const std::string_view file : files) append_file(text, file, seen);
  return text;
}

std::string KernelSpec::macros(Path path) const {
  const Defines all = defines + Defines{{"GROUP", group}, {"LANES", path_traits(path).lanes}};
  std::string options;
  for (const Define& define : all)
    options += std::string(" -D") + define.name + "=" + std::to_string(define.value);
  return options;
}

KernelSpec flat_kernel(const Target& target, std::string_view file, const char* name,
                       const Defines& defines) {
  return {.files = {file},
          .name = name,
          .group = target.flat_group(),
          .defines = defines,
          .any_group = true,
          .needs = KernelSpec::plain_opencl};
}

KernelSpec with_strip(KernelSpec spec, StripShape shape) {
  spec.defines = spec.defines + Defines{{"TILE_ROWS", shape.rows}, {"STRIP_TILES", shape.tiles}};
  spec.needs = KernelSpec::products;
  return spec;
}

Kernel::Kernel(const CompileContext& context, const KernelSpec& spec)
    : context_(context), group_(spec.group) {
  const Path path = spec.compiled_for(context.path());
  std::string language =
      path == Path::portable ? "-cl-std=CL1.2" : ContextImpl::of(context).language;
  if (spec.nvidia_registers != 0)
    language += " -cl-nv-maxrregcount=" + std::to_string(spec.nvidia_registers);
  for (KernelSpec own = spec;; own.group = group_) {
    const Program program = context.build(own.source(path), language + own.macros(path) + " -w");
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
