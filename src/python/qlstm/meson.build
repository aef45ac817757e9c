sources = files('../arrays.cpp', '../descriptions.cpp', '../gil.cpp', '../module.cpp', '../stack.cpp')
module = embedded + {
  'objects': library_objects,
  # A call spends its time in the library and in Python.
  'override_options': 'optimization=' + (get_option('optimization') == '0' ? '0' : '1'),
  'cpp_args': pybind11 != '/usr/include' ? ['-isystem', pybind11] : [],
  'include_directories': [public_headers, private_headers],
  'link_args': is_elf ? ['-Wl,--version-script=' + meson.current_source_dir() / '../exports.map'] : [],
}
# Meson cannot ask another system's Python about itself, so a cross file may describe it.
suffix = meson.get_external_property('python_suffix', '')
if suffix == ''
  extension = python.extension_module(
    '_native',
    sources,
    dependencies: [embedded_dependencies, python.dependency(include_type: 'system')],
    subdir: 'qlstm',
    kwargs: module,
  )
else
  other_python = declare_dependency(
    compile_args: meson.get_external_property('python_flags'),
    link_args: meson.get_external_property('python_link'),
  )
  extension = shared_module(
    '_native',
    sources,
    name_prefix: '',
    name_suffix: suffix,
    gnu_symbol_visibility: 'inlineshidden',
    dependencies: [embedded_dependencies, other_python],
    install_dir: python.get_install_dir() / 'qlstm',
    kwargs: module,
  )
endif

if has_provider
  in_wheel += shared_module('qlstm-ort', kwargs: provider + {'install_tag': 'python-runtime', 'install_dir': python.get_install_dir() / 'qlstm'})
endif

package = ['__init__.py', '_arrays.py', '_batcher.py', '_cell.py', '_errors.py', '_models.py', '_native.pyi', 'ort.py', 'py.typed']
python.install_sources(package, subdir: 'qlstm')
# With these beside the extension, the tests import the package from the build folder.
foreach file : package
  import('fs').copyfile(file)
endforeach
