python = import('python').find_installation(pure: false, modules: 'pybind11')
# As system headers, whose warnings are not ours.
pybind11 = run_command(python, '-c', 'import pybind11; print(pybind11.get_include(), end="")', check: true).stdout()

# A wheel has the libraries inside its two programs. They export nothing, so they meet no other
# copy of a library in the process.
embedded = {
  'link_with': [formats, graph, has_tflite ? tflite_file : [], internal, kernel_code],
  'install': true,
  'install_tag': 'python-runtime',
}
library_objects = []
foreach part : [core, model]
  library_objects += part.extract_all_objects(recursive: false)
endforeach
embedded_dependencies = [opencl, dependency('threads'), dl]

subdir('qlstm')
subdir('command')
alias_target('wheel', extension, static_command)
