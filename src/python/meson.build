python = import('python').find_installation(pure: false, modules: 'pybind11')
# As system headers, whose warnings are not ours.
pybind11 = run_command(python, '-c', 'import pybind11; print(pybind11.get_include(), end="")', check: true).stdout()

embedded += {'install_tag': 'python-runtime'}
in_wheel = []
subdir('qlstm')
subdir('command')
alias_target('wheel', extension, static_command, in_wheel)
