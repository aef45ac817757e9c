#include "device/kernel_spec.hpp"

#include <algorithm>
#include <map>
#include <set>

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
  return generated ? text + "#line 1 \"generated\"\n" + *generated : text;
}

std::string KernelSpec::macros(Path path) const {
  const Defines all = defines + Defines{{"GROUP", group}, {"LANES", path_traits(path).lanes}};
  std::string options;
  for (const Define& define : all)
    options += std::string(" -D") + define.name + "=" + std::to_string(define.value);
  return options;
}

std::string KernelSpec::program_key() const {
  std::string key = form.header;
  for (const std::string_view file : files) key.append(" ").append(file);
  std::map<std::string_view, long long> sorted{{"GROUP", group}};
  for (const Define& define : defines) sorted[define.name] = define.value;
  for (const auto& [macro, value] : sorted)
    key.append(" ").append(macro).append("=").append(std::to_string(value));
  return generated ? key + *generated : key;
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

}  // namespace qlstm::detail
