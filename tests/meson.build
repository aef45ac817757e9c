gtest = dependency('gtest', main: true, required: wanted['tests'])
zlib = dependency('zlib', required: wanted['tests'])
if not (gtest.found() and zlib.found())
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
testing_dep = declare_dependency(link_with: testing, dependencies: [gtest, samples_dep])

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
executable('peer-vectors', 'peer_vectors.cpp', dependencies: [testing_dep, json], kwargs: unoptimized)
executable('nvidia-kernels', 'nvidia_kernels.cpp', dependencies: internal_dep, kwargs: unoptimized)

# Each run leaves a JUnit file here, for tools/count_tests.py.
results = meson.project_build_root() / 'results'
from_the_root = {'workdir': meson.project_source_root(), 'timeout': 1200}
test('library', tests, args: '--gtest_output=xml:' + results / 'library.xml', kwargs: from_the_root)

pytest = find_program('pytest-3', 'pytest', required: wanted['tests'])
if pytest.found() and is_variable('command')
  test(
    'command',
    pytest,
    args: ['-q', '-p', 'no:cacheprovider', '--junitxml', results / 'command.xml', files('command_test.py')],
    env: {'QLSTM': command.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'},
    depends: command,
    kwargs: from_the_root,
  )
else
  warning('the command\'s tests need pytest and the option tools')
endif

if get_option('fuzzers')
  foreach format : ['npy', 'safetensors', 'tflite']
    executable(
      'fuzz-' + format,
      'fuzz' / format + '.cpp',
      link_args: '-fsanitize=fuzzer',
      dependencies: [qlstm_tflite_dep, qlstm_model_dep],
    )
  endforeach
endif
