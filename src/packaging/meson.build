install_subdir('../../include/qlstm', install_dir: get_option('includedir'))

pkgconfig = import('pkgconfig')
pkgconfig.generate(core, description: 'Quantized LSTMs on OpenCL devices', requires: opencl_loader.found() ? opencl_loader : [])
meson.override_dependency('qlstm', qlstm_dep)
foreach name, part : further
  pkgconfig.generate(part[0], description: part[1] + ', for qlstm', requires: core)
  meson.override_dependency('qlstm-' + name, get_variable('qlstm_@0@_dep'.format(name)))
endforeach

foreach file : ['qlstmConfig.cmake', 'qlstmConfigVersion.cmake']
  configure_file(
    input: file + '.in',
    output: file,
    format: 'cmake@',
    configuration: {
      'version': meson.project_version(),
      'further': ' '.join(further.keys()),
      'suffix': get_option('default_library') == 'static' ? 'a' : {'windows': 'dll.a', 'darwin': 'dylib'}.get(host_machine.system(), 'so'),
      'libdir': get_option('prefix') / get_option('libdir'),
      'includedir': get_option('prefix') / get_option('includedir'),
    },
    install_dir: get_option('libdir') / 'cmake/qlstm',
  )
endforeach
