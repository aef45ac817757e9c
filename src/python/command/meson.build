static_command = executable(
  'qlstm',
  objects: [library_objects, command.extract_all_objects(recursive: false)],
  link_whole: samples,
  dependencies: [embedded_dependencies, minizip],
  kwargs: embedded,
)
