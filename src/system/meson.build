# A unit of its own, so that the systems' headers reach nothing else.
particular = {'windows': ['windows.cpp'], 'darwin': ['posix.cpp', 'macos.cpp']}
system = static_library(
  'qlstm-system',
  'cpu.cpp',
  particular.get(host_machine.system(), ['posix.cpp', 'linux.cpp', 'other_llvm.cpp']),
  dependencies: [opencl, dl],
  kwargs: hidden,
)
