// The handles of qlstm/opencl.hpp, which may be a driver's or the built-in device's.

#include "device/builtin/memory.hpp"
#include "device/opencl/driver.hpp"
#include "device/opencl/loader.hpp"

namespace qlstm {

using detail::cl;
using detail::builtin::complete_event;
using detail::builtin::Memory;

cl_int retain_handle(cl_mem memory) {
  if (Memory* own = Memory::behind(memory)) return own->retain(), CL_SUCCESS;
  return cl().RetainMemObject(memory);
}

cl_int release_handle(cl_mem memory) {
  if (Memory* own = Memory::behind(memory)) return own->release(), CL_SUCCESS;
  return cl().ReleaseMemObject(memory);
}

cl_int retain_handle(cl_event event) {
  return event == complete_event() ? CL_SUCCESS : cl().RetainEvent(event);
}

cl_int release_handle(cl_event event) {
  return event == complete_event() ? CL_SUCCESS : cl().ReleaseEvent(event);
}

cl_int retain_handle(cl_program program) { return cl().RetainProgram(program); }
cl_int release_handle(cl_program program) { return cl().ReleaseProgram(program); }

void Event::wait() const {
  if (!*this || get() == complete_event()) return;
  detail::driver::require_not_forked();
  detail::require(cl().WaitForEvents(1, address()), "queued work failed");
}

}  // namespace qlstm
