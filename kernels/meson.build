embedded_kernels = custom_target(
  output: 'embedded_kernels.cpp',
  depfile: 'embedded_kernels.d',
  command: [find_program('embed.py'), '@OUTPUT@', '@DEPFILE@', meson.current_source_dir()],
)

subdir('builtin')
