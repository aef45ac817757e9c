#include "device/staging_buffer.hpp"

#include "device/queue.hpp"

namespace qlstm::detail {

StagingBuffer::StagingBuffer(const CompileContext& context, std::size_t bytes, bool on_device)
    : context_(context), device_(on_device ? context.allocate(bytes) : Buffer()) {
  cl_int status = CL_SUCCESS;
  pinned_ =
      Buffer(clCreateBuffer(context.handle(), CL_MEM_ALLOC_HOST_PTR, bytes, nullptr, &status));
  require(status, "cannot allocate page-locked memory");
  void* const mapped =
      clEnqueueMapBuffer(context.queue(), pinned_.get(), CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0,
                         bytes, 0, nullptr, nullptr, &status);
  require(status, "cannot map page-locked memory");
  host_ = {static_cast<std::byte*>(mapped), bytes};
}

StagingBuffer::~StagingBuffer() {
  try {
    clEnqueueUnmapMemObject(context_.queue(), pinned_.get(), host_.data(), 0, nullptr, nullptr);
  } catch (const Error&) {
    // After a fork() there is no driver to tell.
  }
}

Event StagingBuffer::send(cl_command_queue queue, std::size_t offset, std::size_t bytes,
                          BufferView to) const {
  cl_event event = nullptr;
  require(clEnqueueWriteBuffer(queue, to.memory, CL_FALSE, to.offset, bytes, &host_[offset], 0,
                               nullptr, &event),
          "cannot upload to the device");
  return Event(event);
}

Event StagingBuffer::receive(cl_command_queue queue, std::size_t offset, std::size_t bytes,
                             BufferView from, const Event& after) const {
  cl_event event = nullptr;
  require(clEnqueueReadBuffer(queue, from.memory, CL_FALSE, from.offset, bytes, &host_[offset],
                              after ? 1 : 0, after ? after.address() : nullptr, &event),
          "cannot download from the device");
  return Event(event);
}

QueueHandle make_queue(const CompileContext& context) {
  cl_int status = CL_SUCCESS;
  QueueHandle queue(clCreateCommandQueue(context.handle(), context.device().id, 0, &status));
  require(status, "cannot create an OpenCL queue");
  return queue;
}

bool is_complete(const Event& event) {
  return !event || query<cl_int>(clGetEventInfo, event.get(), CL_EVENT_COMMAND_EXECUTION_STATUS) <=
                       CL_COMPLETE;
}

}  // namespace qlstm::detail
