# The kernels of the built-in device. Without the option, their table is empty.

family = host_machine.cpu_family()
has_kernels = family in ['x86_64', 'aarch64']
wants_builtin = get_option('builtin').require(
  has_kernels,
  error_message: 'it has kernels only for x86-64 and 64-bit Arm',
)
# A sanitizer's runtime has to match the compiler that instrumented the code.
sanitized = get_option('b_sanitize') != 'none' and meson.get_compiler('cpp').get_id() == 'clang'
clang = find_program(
  sanitized ? meson.get_compiler('cpp').cmd_array()[-1] : ['clang-19', 'clang'],
  required: wants_builtin,
  native: true,
)
builtin_paths = clang.found() ? get_option('builtin_paths') : []

systems = {'windows': 'w64-mingw32', 'darwin': 'apple-macos11', 'android': 'linux-android'}
target = '--target=@0@-@1@'.format(family, systems.get(host_machine.system(), 'linux-gnu'))

compile_kernels = [import('python').find_installation(), files('compile.py'), has_kernels ? family : 'x86_64']
variants = files('variants.py')
import('fs').read(variants[0])  # So that a change configures the build again.
builtin_kernels = [
  custom_target(
    output: 'compiled_kernels.cpp',
    command: [compile_kernels, 'table', '@OUTPUT@', builtin_paths],
    depend_files: variants,
  ),
]
checks = sanitized ? ['-fsanitize=' + get_option('b_sanitize').split(',')[0], '-gline-tables-only'] : []
foreach name : run_command(compile_kernels, 'list', builtin_paths, check: true).stdout().split()
  builtin_kernels += custom_target(
    output: name + '.o',
    depfile: name + '.d',
    command: [compile_kernels, 'object', name, '@OUTPUT@', '@DEPFILE@', clang, target, checks],
  )
endforeach
