command = executable(
  'qlstm',
  'cli/arrays.cpp',
  'cli/bench.cpp',
  'cli/devices.cpp',
  'cli/main.cpp',
  'cli/run.cpp',
  cpp_args: '-DQLSTM_VERSION="@0@"'.format(meson.project_version()),
  dependencies: [internal_dep, qlstm_tflite_dep, qlstm_model_dep, dependency('CLI11'), dependency('nlohmann_json')],
  install: true,
)
