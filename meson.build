project(
  'qlstm',
  'cpp',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['cpp_std=c++20', 'warning_level=2', 'optimization=2', 'debug=false'],
)

add_project_arguments(
  '-DCL_TARGET_OPENCL_VERSION=120',
  '-DQLSTM_VERSION="@0@"'.format(meson.project_version()),
  # Multipliers must round as TFLite's do, one operation at a time.
  '-ffp-contract=off',
  # Parameter structs are meant to be filled in part.
  '-Wno-missing-field-initializers',
  # On Arm, g++ would remark on every pair of floats that is passed.
  '-Wno-psabi',
  language: 'cpp',
)

if host_machine.system() == 'windows'
  # A unity build has more sections than the usual object format can hold.
  add_project_arguments(meson.get_compiler('cpp').get_supported_arguments('-Wa,-mbig-obj'), language: 'cpp')
endif

# A subproject builds only the libraries, unless it is asked for more.
wanted = {}
foreach part : ['tools', 'tests', 'benchmarks']
  wanted += {part: get_option(part).disable_auto_if(meson.is_subproject())}
endforeach

subdir('kernels')
subdir('src')

if wanted['tools'].require(has_models, error_message: 'it needs the library qlstm-model').allowed()
  subdir('tools')
endif
if get_option('python').enabled()
  assert(is_variable('command'), 'the option python needs the option tools')
  subdir('src/python')
endif
if wanted['tests'].require(has_models, error_message: 'they need the library qlstm-model').allowed()
  subdir('tests')
endif
if wanted['benchmarks'].require(has_convolution, error_message: 'they need qlstm-conv').allowed()
  subdir('bench')
endif
