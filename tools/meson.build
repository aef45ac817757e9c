command = executable(
  'qlstm',
  'cli/arrays.cpp',
  'cli/bench.cpp',
  'cli/devices.cpp',
  'cli/inspect.cpp',
  'cli/main.cpp',
  'cli/quantize.cpp',
  'cli/run.cpp',
  'cli/selftest.cpp',
  cpp_args: '-DQLSTM_VERSION="@0@"'.format(meson.project_version()),
  dependencies: [samples_dep, qlstm_model_dep, dependency('CLI11'), json],
  install: true,
)
