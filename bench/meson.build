google_benchmark = dependency('benchmark', required: wanted['benchmarks'])
if not google_benchmark.found()
  subdir_done()
endif

executable(
  'qlstm-bench',
  'convolution.cpp',
  'harness.cpp',
  'lstm.cpp',
  'operators.cpp',
  dependencies: [samples_dep, qlstm_conv_dep, google_benchmark],
)

if has_models
  executable('queued-model', 'queued_model.cpp', dependencies: qlstm_model_dep)
endif

onednn = meson.get_compiler('cpp').find_library('dnnl', has_headers: 'dnnl.hpp', required: false)
if onednn.found()
  executable('onednn-lstm', 'onednn_lstm.cpp', dependencies: [onednn, opencl])
endif

cuda = dependency('cuda', modules: ['cudart', 'cudnn'], include_type: 'system', required: false)
if cuda.found()
  executable('cudnn-rnn', 'cudnn_rnn.cpp', dependencies: cuda)
endif
