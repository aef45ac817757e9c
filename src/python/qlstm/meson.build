extension = python.extension_module(
  '_native',
  files('../arrays.cpp', '../descriptions.cpp', '../gil.cpp', '../module.cpp', '../stack.cpp'),
  objects: library_objects,
  # A call spends its time in the library and in Python.
  override_options: 'optimization=1',
  cpp_args: pybind11 != '/usr/include' ? ['-isystem', pybind11] : [],
  include_directories: [public_headers, private_headers],
  link_args: '-Wl,--version-script=' + meson.current_source_dir() / '../exports.map',
  dependencies: [embedded_dependencies, python.dependency(include_type: 'system')],
  subdir: 'qlstm',
  kwargs: embedded,
)

if has_provider
  in_wheel += shared_module('qlstm-ort', kwargs: provider + {'install_tag': 'python-runtime', 'install_dir': python.get_install_dir() / 'qlstm'})
endif

package = ['__init__.py', '_arrays.py', '_batcher.py', '_cell.py', '_errors.py', '_models.py', '_native.pyi', 'ort.py', 'py.typed']
python.install_sources(package, subdir: 'qlstm')
# With these beside the extension, the tests import the package from the build folder.
foreach file : package
  import('fs').copyfile(file)
endforeach
