provider_code = static_library(
  'qlstm-provider',
  'graph_view.cpp',
  'partition.cpp',
  'provider.cpp',
  'region.cpp',
  'region_model.cpp',
  cpp_args: ['-isystem', meson.project_source_root() / get_option('ort_headers')],
  dependencies: opencl,
  kwargs: hidden,
)

# It has the libraries inside and exports two functions, so any program can load it as it is.
provider = embedded + {
  'objects': library_objects,
  'link_whole': provider_code,
  'dependencies': embedded_dependencies,
  'link_args': is_elf ? ['-Wl,-z,nodelete', '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map'] : [],
}
shared_module('qlstm-ort', kwargs: provider)
