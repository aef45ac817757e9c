gtest = dependency('gtest', main: true)
testing = static_library('testing', 'support/golden.cpp', 'support/testing.cpp', dependencies: [gtest, samples_dep], override_options: 'optimization=0')
test_deps = declare_dependency(link_with: testing, dependencies: [gtest, samples_dep, qlstm_conv_dep, qlstm_tflite_dep, qlstm_model_dep])

tests = executable(
  'qlstm-tests',
  'context_test.cpp',
  'convolution_test.cpp',
  'lstm_api_test.cpp',
  'lstm_golden_test.cpp',
  'lstm_property_test.cpp',
  'lstm_validate_test.cpp',
  'model_test.cpp',
  'operators_test.cpp',
  'quantizer_test.cpp',
  # Internals that have tests of their own, and that the library does not export.
  objects: core.extract_objects('lstm/constants.cpp', 'runtime/devices.cpp'),
  dependencies: [test_deps, dependency('zlib')],
  override_options: 'optimization=0',
)
shards = 2
foreach shard : range(shards)
  test(
    'library-@0@'.format(shard),
    tests,
    env: {'GTEST_TOTAL_SHARDS': shards.to_string(), 'GTEST_SHARD_INDEX': shard.to_string()},
    protocol: 'gtest',
    workdir: meson.project_source_root(),
    timeout: 1200,
  )
endforeach

executable('peer-vectors', 'peer_vectors.cpp', dependencies: [test_deps, json], override_options: 'optimization=0')
