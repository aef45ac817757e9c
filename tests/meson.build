gtest = dependency('gtest', main: true, required: wanted['tests'])
zlib = dependency('zlib', required: wanted['tests'])
if not (gtest.found() and zlib.found() and wanted['tests'].require(protozero and has_tflite and has_convolution, error_message: 'they need the options onnx, tflite and convolution').allowed())
  subdir_done()
endif

# The tests spend their time in the library, so they are built for the speed of building.
unoptimized = {'override_options': 'optimization=0'}
testing = static_library(
  'testing',
  'harness/golden.cpp',
  'harness/testing.cpp',
  dependencies: [gtest, samples_dep],
  kwargs: unoptimized,
)
testing_dep = declare_dependency(link_with: testing, dependencies: [gtest, samples_dep, opencl_loader])

tests = executable(
  'qlstm-tests',
  'context_test.cpp',
  'convolution_test.cpp',
  'files_test.cpp',
  'lstm_api_test.cpp',
  'lstm_golden_test.cpp',
  'lstm_property_test.cpp',
  'lstm_validate_test.cpp',
  'model_test.cpp',
  'operators_test.cpp',
  'quantizer_test.cpp',
  'recurrent_cell_test.cpp',
  'small_operators_test.cpp',
  dependencies: [testing_dep, tflite_file_dep, qlstm_conv_dep, qlstm_tflite_dep, qlstm_model_dep, zlib],
  kwargs: unoptimized,
)
graph_tests = executable(
  'graph-tests',
  'harness/onnx_model.cpp',
  'harness/stack_model.cpp',
  'c_api_test.cpp',
  'callers_memory_test.cpp',
  'causal_streams_test.cpp',
  'chains_test.cpp',
  'float_layers_test.cpp',
  'numbers_test.cpp',
  'onnx_file_test.cpp',
  'onnx_standard_test.cpp',
  'plan_test.cpp',
  'planner_test.cpp',
  'random_graphs_test.cpp',
  'resizing_test.cpp',
  'session_test.cpp',
  'stacks_test.cpp',
  'streams_test.cpp',
  link_with: [formats, graph],
  dependencies: [testing_dep, tflite_file_dep, qlstm_conv_dep, qlstm_tflite_dep, qlstm_model_dep],
  kwargs: unoptimized,
)
builtin_tests = executable(
  'builtin-tests',
  'builtin_table_test.cpp',
  'builtin_test.cpp',
  link_with: kernel_code,
  dependencies: testing_dep,
  kwargs: unoptimized,
)
driver_tests = executable('driver-tests', 'driver_test.cpp', dependencies: [testing_dep, qlstm_model_dep], export_dynamic: true, kwargs: unoptimized)
executable('peer-vectors', 'peer_vectors.cpp', dependencies: [testing_dep, json], kwargs: unoptimized)
executable('tuned-kernels', 'tuned_kernels.cpp', dependencies: internal_dep, kwargs: unoptimized)

# Each run leaves a JUnit file here, for tools/count_tests.py.
results = meson.project_build_root() / 'results'
from_the_root = {'workdir': meson.project_source_root(), 'timeout': 1200}
# The time goes into compiling kernels, so the two halves share few.
cells = '*Lstm*:*WideCell*:Teams*:LargeBatch*:*BothDirections*'
foreach name, filter : {'integer-cells': cells, 'library': '-' + cells}
  test(
    name,
    tests,
    args: ['--gtest_filter=' + filter, '--gtest_output=xml:' + results / name + '.xml'],
    priority: 1,
    kwargs: from_the_root,
  )
endforeach
programs = {'graphs': graph_tests, 'driver': driver_tests}
if clang.found()
  programs += {'builtin': builtin_tests}
endif
foreach name, program : programs
  test(name, program, args: '--gtest_output=xml:' + results / name + '.xml', kwargs: from_the_root)
endforeach

pytest = find_program('pytest-3', 'pytest', required: wanted['tests'])
if pytest.found() and is_variable('command')
  environment = {'QLSTM': command.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
  scripts = ['command', 'exports', 'layers']
  if is_variable('extension')
    environment += {'PYTHONPATH': meson.project_build_root() / 'src/python'}
    scripts += ['python', 'python_interpreter', 'python_loops', 'python_serving', 'python_streams'] + (clang.found() ? ['python_builtin'] : [])
  endif
  foreach name : scripts
    test(
      name,
      pytest,
      args: ['-q', '-p', 'no:cacheprovider', '--junitxml', results / name + '.xml', files(name + '_test.py')],
      env: environment,
      depends: command,
      kwargs: from_the_root,
    )
  endforeach
else
  warning('the command\'s tests need pytest and the option tools')
endif

if get_option('fuzzers')
  foreach format : ['npy', 'onnx', 'safetensors', 'tflite']
    executable(
      'fuzz-' + format,
      'fuzz' / format + '.cpp',
      link_args: '-fsanitize=fuzzer',
      dependencies: [qlstm_tflite_dep, qlstm_model_dep],
    )
  endforeach
endif
