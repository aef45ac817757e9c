opencl = dependency('OpenCL')
threads = dependency('threads')
public_headers = include_directories('../include')
private_headers = include_directories('.', '../kernels')

hidden = {'gnu_symbol_visibility': 'inlineshidden', 'include_directories': [public_headers, private_headers]}
shipped = hidden + {'version': meson.project_version(), 'install': true}

# Helpers with no state of their own, which each library links for itself and does not export.
support = static_library(
  'qlstm-support',
  embedded_kernels,
  'support/checker.cpp',
  'support/files.cpp',
  'support/gemm_kernel.cpp',
  'support/kernel.cpp',
  'support/operands.cpp',
  'support/planner.cpp',
  'support/quantization.cpp',
  'support/queue.cpp',
  'support/text.cpp',
  dependencies: opencl,
  kwargs: hidden,
)

core = library(
  'qlstm',
  'core/error.cpp',
  'core/names.cpp',
  'core/npy.cpp',
  'core/tensor.cpp',
  'lstm/calls.cpp',
  'lstm/constants.cpp',
  'lstm/float_lstm.cpp',
  'lstm/legacy_lstm.cpp',
  'lstm/packed_cell.cpp',
  'lstm/qlstm_cell.cpp',
  'lstm/recurrence.cpp',
  'lstm/runner.cpp',
  'lstm/state_buffers.cpp',
  'lstm/structure_check.cpp',
  'lstm/validate.cpp',
  'ops/binary.cpp',
  'ops/common.cpp',
  'ops/fully_connected.cpp',
  'ops/gates.cpp',
  'ops/gemm.cpp',
  'ops/layer_norm.cpp',
  'ops/mean.cpp',
  'ops/movement.cpp',
  'ops/pooling.cpp',
  'ops/softmax.cpp',
  'ops/unary.cpp',
  'reference/float_lstm.cpp',
  'reference/reference.cpp',
  'runtime/context.cpp',
  'runtime/device_tensor.cpp',
  'runtime/devices.cpp',
  'runtime/operator.cpp',
  'runtime/program_cache.cpp',
  link_with: support,
  dependencies: [opencl, threads],
  kwargs: shipped,
)
qlstm_dep = declare_dependency(link_with: core, include_directories: public_headers, dependencies: opencl)
internal_dep = declare_dependency(link_with: support, include_directories: private_headers, dependencies: qlstm_dep)

conv = library(
  'qlstm-conv',
  'conv/blas.cpp',
  'conv/convolution.cpp',
  'conv/description.cpp',
  'conv/direct.cpp',
  'conv/float_gemm.cpp',
  'conv/int8_gemm.cpp',
  'conv/winograd.cpp',
  'conv/workspace.cpp',
  dependencies: [internal_dep, dependency('clblast')],
  kwargs: shipped,
)
qlstm_conv_dep = declare_dependency(link_with: conv, dependencies: qlstm_dep)

flatbuffers = dependency('flatbuffers').partial_dependency(compile_args: true, includes: true)
schema = custom_target(
  input: 'tflite/schema.fbs',
  output: 'schema_generated.h',
  command: [find_program('flatc'), '--cpp', '--gen-object-api', '-o', '@OUTDIR@', '@INPUT@'],
)
graph = static_library(
  'qlstm-graph',
  schema,
  'tflite/graph.cpp',
  'tflite/lstm_node.cpp',
  'tflite/operator_names.cpp',
  dependencies: [opencl, flatbuffers],
  kwargs: hidden,
)
graph_dep = declare_dependency(sources: schema, link_with: graph, dependencies: [internal_dep, flatbuffers])

tflite = library('qlstm-tflite', 'tflite/tflite.cpp', dependencies: graph_dep, kwargs: shipped)
qlstm_tflite_dep = declare_dependency(link_with: tflite, dependencies: qlstm_dep)

json = dependency('nlohmann_json')
model = library(
  'qlstm-model',
  'model/layer_table.cpp',
  'model/layers/convolution.cpp',
  'model/layers/elementwise.cpp',
  'model/layers/fully_connected.cpp',
  'model/layers/lstm.cpp',
  'model/layers/movement.cpp',
  'model/layers/reduction.cpp',
  'model/layers/reshape.cpp',
  'model/layers/strided_slice.cpp',
  'model/model.cpp',
  'model/model_plan.cpp',
  'model/pipeline.cpp',
  'quantize/calibration.cpp',
  'quantize/cell.cpp',
  'quantize/import.cpp',
  'quantize/quantize_model.cpp',
  'quantize/ranges.cpp',
  'quantize/safetensors.cpp',
  'quantize/state_dict.cpp',
  'quantize/weights.cpp',
  'quantize/writer.cpp',
  dependencies: [graph_dep, qlstm_conv_dep, json],
  kwargs: shipped,
)
qlstm_model_dep = declare_dependency(link_with: model, dependencies: qlstm_dep)

samples = static_library('qlstm-samples', 'samples/samples.cpp', dependencies: internal_dep, build_by_default: false)
samples_dep = declare_dependency(link_with: samples, dependencies: internal_dep)
