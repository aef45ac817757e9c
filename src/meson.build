# The libraries open the loader at run time. Programs that make OpenCL calls of their own link it.
opencl_loader = dependency('OpenCL', method: 'pkg-config', required: false)
opencl = opencl_loader.partial_dependency(compile_args: true, includes: true)
meson.get_compiler('cpp').has_header('CL/cl.h', dependencies: opencl, required: true)
dl = meson.get_compiler('cpp').find_library('dl', required: false)
clblast = dependency('clblast', required: get_option('convolution'))
flatbuffers = dependency('flatbuffers', required: get_option('tflite'))
flatc = find_program('flatc', required: get_option('tflite'))
protozero = meson.get_compiler('cpp').has_header('protozero/pbf_reader.hpp', required: get_option('onnx'))
json = dependency('nlohmann_json', required: get_option('models'))

has_convolution = clblast.found()
has_tflite = flatbuffers.found() and flatc.found()
has_models = get_option('models').require(
  (has_tflite or protozero) and json.found(),
  error_message: 'it needs the option tflite or onnx',
).allowed()

subdir('recurrent/schedules')
public_headers = include_directories('../include')
private_headers = [include_directories('.', '../kernels'), schedule_headers]
hidden = {
  'gnu_symbol_visibility': 'inlineshidden',
  'include_directories': [public_headers, private_headers],
  'override_options': 'cpp_std=c++20',
}
exports = declare_dependency(compile_args: host_machine.system() == 'windows' ? ['-DQLSTM_EXPORTS', '-fno-keep-inline-dllexport'] : [])
is_elf = host_machine.system() not in ['windows', 'darwin']
shipped = hidden + {
  'version': meson.project_version(),
  # Before 1.0, each minor version may change the binary interface.
  'soversion': '@0@.@1@'.format(meson.project_version().split('.')[0], meson.project_version().split('.')[1]),
  'install': true,
  'install_rpath': '$ORIGIN',
  # The pool's threads never end, so their code has to stay.
  'link_args': is_elf ? ['-Wl,-z,nodelete', '-Wl,--version-script=' + meson.current_source_dir() / 'packaging/exports.map'] : [],
}

# A unit of its own, so that a changed kernel rebuilds nothing else.
kernel_text = static_library('qlstm-kernels', embedded_kernels, dependencies: opencl, kwargs: hidden)
kernel_code = static_library('qlstm-builtin', builtin_kernels, 'device/builtin/yield.cpp', dependencies: opencl, kwargs: hidden)
subdir('system')

# What is not exported. It has no state of its own, so each library links the parts that it needs.
internal = static_library(
  'qlstm-internal',
  schedule_sources,
  'base/activation_table.cpp',
  'base/checker.cpp',
  'base/constant.cpp',
  'base/files.cpp',
  'base/host_tasks.cpp',
  'base/loaded_file.cpp',
  'base/task_list.cpp',
  'base/strided_view.cpp',
  'base/quantization.cpp',
  'base/real_matrix.cpp',
  'base/task.cpp',
  'base/text.cpp',
  'conv/fused_im2col.cpp',
  'conv/cpu_winograd.cpp',
  'conv/description.cpp',
  'conv/direct.cpp',
  'conv/implicit_gemm.cpp',
  'conv/own_gemm.cpp',
  'conv/routes.cpp',
  'conv/workspace.cpp',
  'device/device_choice.cpp',
  'device/kernel.cpp',
  'device/kernel_spec.cpp',
  'device/operands.cpp',
  'device/pinned_pool.cpp',
  'device/queue.cpp',
  'device/target.cpp',
  'device/tuning.cpp',
  'gemm/gemm_kernel.cpp',
  'gemm/packing.cpp',
  'gemm/product.cpp',
  'gemm/tiles/list.cpp',
  'gemm/tiles/row.cpp',
  'gemm/tiles/strip.cpp',
  'gemm/tiles/tall.cpp',
  'gemm/tiles/tensor_core.cpp',
  'gemm/tiles/tiled.cpp',
  'ops/chain_kernel.cpp',
  'ops/chain_source.cpp',
  'ops/chain_stage.cpp',
  'ops/common.cpp',
  'ops/float_tasks.cpp',
  'ops/map_kernel.cpp',
  'ops/task_kernel.cpp',
  'ops/task_operator.cpp',
  'recurrent/calls.cpp',
  'recurrent/constants.cpp',
  'recurrent/integer_cell.cpp',
  'recurrent/packed_cell.cpp',
  'recurrent/real_cell.cpp',
  'recurrent/real_params.cpp',
  'recurrent/recurrence.cpp',
  'recurrent/runner.cpp',
  'recurrent/stack/layout.cpp',
  'recurrent/stack/packing.cpp',
  'recurrent/stack/stack.cpp',
  'recurrent/state_buffers.cpp',
  'recurrent/structure_check.cpp',
  link_with: [kernel_text, system],
  dependencies: opencl,
  kwargs: hidden,
)

core = library(
  'qlstm',
  'base/error.cpp',
  'base/npy.cpp',
  'base/tensor.cpp',
  'conv/validate.cpp',
  'device/builtin/builtin.cpp',
  'device/builtin/thread_pool.cpp',
  'device/context.cpp',
  'device/device_tensor.cpp',
  'device/handles.cpp',
  'device/open.cpp',
  'device/opencl/devices.cpp',
  'device/opencl/driver.cpp',
  'device/opencl/loader.cpp',
  'device/opencl/opencl_backend.cpp',
  'device/opencl/opencl_kernels.cpp',
  'device/opencl/probe.cpp',
  'device/opencl/program_cache.cpp',
  'device/opencl/warpgroups.cpp',
  'device/operator.cpp',
  'gemm/gemm.cpp',
  'ops/binary.cpp',
  'ops/fully_connected.cpp',
  'ops/gates.cpp',
  'ops/layer_norm.cpp',
  'ops/mean.cpp',
  'ops/movement.cpp',
  'ops/pooling.cpp',
  'ops/softmax.cpp',
  'ops/unary.cpp',
  'recurrent/float_lstm.cpp',
  'recurrent/legacy_lstm.cpp',
  'recurrent/qlstm_cell.cpp',
  'recurrent/real_validate.cpp',
  'recurrent/recurrent_cell.cpp',
  'recurrent/validate.cpp',
  'reference/recurrent.cpp',
  'reference/reference.cpp',
  link_with: [internal, kernel_code],
  dependencies: [exports, opencl, dependency('threads'), dl],
  kwargs: shipped,
)
qlstm_dep = declare_dependency(link_with: core, include_directories: public_headers, dependencies: opencl_loader)
internal_dep = declare_dependency(link_with: [internal, core], include_directories: [public_headers, private_headers], dependencies: opencl)

samples = static_library('qlstm-samples', 'samples/samples.cpp', dependencies: opencl, build_by_default: false, kwargs: hidden)
samples_dep = declare_dependency(link_with: samples, dependencies: internal_dep)

# The libraries beyond the core, by the ends of their names.
further = {}

if has_convolution
  conv = library(
    'qlstm-conv',
    'conv/blas.cpp',
    'conv/convolution.cpp',
    'conv/float_gemm.cpp',
    'conv/winograd.cpp',
    dependencies: [exports, internal_dep, clblast],
    kwargs: shipped,
  )
  qlstm_conv_dep = declare_dependency(link_with: conv, dependencies: qlstm_dep)
  further += {'conv': [conv, 'Convolution']}
endif

if has_tflite
  flatbuffers = flatbuffers.partial_dependency(compile_args: true, includes: true)
  schema = custom_target(
    input: 'formats/tflite/schema.fbs',
    output: 'schema_generated.h',
    command: [flatc, '--cpp', '--gen-object-api', '-o', '@OUTDIR@', '@INPUT@'],
  )
  tflite_file = static_library(
    'qlstm-tflite-file',
    schema,
    'formats/tflite/file.cpp',
    'formats/tflite/lstm_node.cpp',
    'formats/tflite/operator_names.cpp',
    dependencies: [opencl, flatbuffers],
    kwargs: hidden,
  )
  tflite_file_dep = declare_dependency(sources: schema, link_with: tflite_file, dependencies: [internal_dep, flatbuffers])
  tflite = library('qlstm-tflite', 'api/tflite.cpp', dependencies: [exports, tflite_file_dep], kwargs: shipped)
  qlstm_tflite_dep = declare_dependency(link_with: tflite, dependencies: qlstm_dep)
  further += {'tflite': [tflite, 'LSTM layers from .tflite files']}
endif

if has_models
  # Each of these is a unit of its own in a unity build.
  graph = static_library(
    'qlstm-graph',
    'exec/cell_routes.cpp',
    'exec/cell_tasks.cpp',
    'exec/chains.cpp',
    'exec/compiled_maps.cpp',
    'exec/find_stack.cpp',
    'exec/stack_edges.cpp',
    'exec/stack_routes.cpp',
    'exec/stack_table.cpp',
    'exec/task_table.cpp',
    'exec/call_inputs.cpp',
    'exec/layer_routes.cpp',
    'exec/fuse_maps.cpp',
    'exec/loop_steps.cpp',
    'exec/window_task.cpp',
    'exec/winograd_task.cpp',
    'exec/rewrite.cpp',
    'exec/select.cpp',
    'exec/steps.cpp',
    'graph/builder.cpp',
    'graph/graph.cpp',
    'graph/indexing.cpp',
    'graph/shorthands.cpp',
    'graph/trips.cpp',
    'graph/size_need.cpp',
    'graph/expressions.cpp',
    'graph/kinds/elementwise.cpp',
    'graph/kinds/indexing.cpp',
    'graph/kinds/loop.cpp',
    'graph/kinds/movement.cpp',
    'graph/kinds/product.cpp',
    'graph/kinds/recurrence.cpp',
    'graph/kinds/reduction.cpp',
    'graph/kinds/rules.cpp',
    'graph/kinds/window.cpp',
    'passes/carry_states.cpp',
    'passes/device_checks.cpp',
    'passes/find_recurrences.cpp',
    'passes/fuse.cpp',
    'passes/graph_copy.cpp',
    'passes/input_axes.cpp',
    'passes/least_sizes.cpp',
    'passes/loop_recurrence.cpp',
    'passes/loops.cpp',
    'passes/many_streams.cpp',
    'passes/pair_directions.cpp',
    'passes/remove_masks.cpp',
    'passes/repeat_calls.cpp',
    'passes/resize.cpp',
    'passes/specialize.cpp',
    'passes/specializer.cpp',
    'passes/state_variables.cpp',
    'passes/stream_chunk.cpp',
    'passes/stream_model.cpp',
    'passes/time_flow.cpp',
    'passes/timeline.cpp',
    'passes/trace_axis.cpp',
    'passes/trace_reshape.cpp',
    'passes/vectorize.cpp',
    'passes/written_cell.cpp',
    dependencies: opencl,
    kwargs: hidden,
  )
  formats = []
  if has_tflite
    formats += static_library(
      'qlstm-tflite-format',
      schema,
      'formats/tflite/arithmetic.cpp',
      'formats/tflite/control.cpp',
      'formats/tflite/dynamic_writer.cpp',
      'formats/tflite/file_editing.cpp',
      'formats/tflite/layers.cpp',
      'formats/tflite/lowering.cpp',
      'formats/tflite/lstm.cpp',
      'formats/tflite/movement.cpp',
      'formats/tflite/reader.cpp',
      'formats/tflite/writer.cpp',
      dependencies: [opencl, flatbuffers],
      kwargs: hidden,
    )
  endif
  if protozero
    formats += static_library(
      'qlstm-onnx-format',
      'formats/onnx/arithmetic.cpp',
      'formats/onnx/control.cpp',
      'formats/onnx/dynamic_writer.cpp',
      'formats/onnx/file.cpp',
      'formats/onnx/functions.cpp',
      'formats/onnx/half_writer.cpp',
      'formats/onnx/indexing.cpp',
      'formats/onnx/layers.cpp',
      'formats/onnx/lowering.cpp',
      'formats/onnx/message.cpp',
      'formats/onnx/movement.cpp',
      'formats/onnx/other_floats.cpp',
      'formats/onnx/products.cpp',
      'formats/onnx/quantized.cpp',
      'formats/onnx/reader.cpp',
      'formats/onnx/recurrent.cpp',
      'formats/onnx/resize.cpp',
      'formats/onnx/rewriter.cpp',
      'formats/onnx/runtime.cpp',
      'formats/onnx/static_codes.cpp',
      'formats/onnx/coded.cpp',
      'formats/onnx/support.cpp',
      'formats/onnx/tensors.cpp',
      dependencies: opencl,
      kwargs: hidden,
    )
  endif
  model = library(
    'qlstm-model',
    has_tflite ? ['api/import.cpp', 'api/quantize.cpp'] : 'api/without_tflite.cpp',
    'api/c/boundary.cpp',
    'api/c/cells.cpp',
    'api/c/models.cpp',
    'api/cell_operands.cpp',
    'api/dynamic_range.cpp',
    'api/inspect.cpp',
    'api/model.cpp',
    'api/open.cpp',
    'api/session.cpp',
    'api/streams.cpp',
    'calibration/calibrate.cpp',
    'calibration/cell.cpp',
    'calibration/full_integer.cpp',
    'calibration/ranges.cpp',
    'calibration/sampling.cpp',
    'calibration/sensitivity.cpp',
    'calibration/trace.cpp',
    'calibration/weights.cpp',
    'exec/cell_state.cpp',
    'exec/compile.cpp',
    'exec/door.cpp',
    'exec/host_link.cpp',
    'exec/mirror.cpp',
    'exec/plan.cpp',
    'exec/planner.cpp',
    'exec/pool_state.cpp',
    'exec/session_state.cpp',
    'exec/slots.cpp',
    'exec/tick.cpp',
    'exec/tick_planner.cpp',
    'formats/safetensors/safetensors.cpp',
    'formats/safetensors/state_dict.cpp',
    cpp_args: ['-DQLSTM_HAS_ONNX=@0@'.format(protozero.to_int()), '-DQLSTM_HAS_TFLITE=@0@'.format(has_tflite.to_int())],
    link_with: [formats, graph],
    dependencies: [exports, has_tflite ? tflite_file_dep : internal_dep, json.partial_dependency(compile_args: true)],
    kwargs: shipped,
  )
  qlstm_model_dep = declare_dependency(link_with: model, dependencies: qlstm_dep)
  further += {'model': [model, 'Whole .tflite and ONNX models, and the quantizer']}
endif

if has_models
  # For what stands alone, with the libraries inside. It exports none of them, so it meets no other
  # copy in the process.
  embedded = {'link_with': [formats, graph, has_tflite ? tflite_file : [], internal, kernel_code], 'install': true}
  library_objects = [core.extract_all_objects(recursive: false), model.extract_all_objects(recursive: false)]
  own_runtime = declare_dependency(link_args: host_machine.system() == 'windows' ? ['-static'] : [])
  embedded_dependencies = [opencl, dependency('threads'), dl, own_runtime]
endif
has_provider = get_option('ort_headers') != ''
if has_provider
  assert(has_models and protozero, 'the option ort_headers needs the options models and onnx')
  subdir('provider')
endif

subdir('packaging')
