# In the order of qlstm::Schedule.
schedules = ['rows', 'steps', 'frames', 'resident', 'fused', 'cooperative', 'batched', 'streamed']

schedule_sources = files('cpu_teams.cpp', 'schedule.cpp', 'teams.cpp')
entries = []
foreach name : schedules
  schedule_sources += files(name + '.cpp')
  entries += 'SCHEDULE(@0@)'.format(name)
endforeach
configure_file(output: 'schedule_list.hpp', configuration: {'QLSTM_SCHEDULES(SCHEDULE)': ' '.join(entries)})
schedule_headers = include_directories('.')
