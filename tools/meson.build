cli11 = dependency('CLI11', required: wanted['tools'])
minizip = dependency('minizip', required: wanted['tools'])
if not (cli11.found() and minizip.found())
  subdir_done()
endif

command = executable(
  'qlstm',
  'cli/archive.cpp',
  'cli/arrays.cpp',
  'cli/bench.cpp',
  'cli/devices.cpp',
  'cli/inputs.cpp',
  'cli/inspect.cpp',
  'cli/main.cpp',
  'cli/quantize.cpp',
  'cli/run.cpp',
  'cli/selftest.cpp',
  'cli/started.cpp',
  'cli/state_pairs.cpp',
  'cli/tune.cpp',
  dependencies: [samples_dep, qlstm_model_dep, cli11, json, minizip, dependency('threads')],
  install: true,
  install_rpath: '$ORIGIN/..' / get_option('libdir') + ':' + get_option('prefix') / get_option('libdir'),
)
