#include "conv/blas.hpp"

#include <clblast.h>

#include <mutex>

#include "device/kernel.hpp"
#include "device/queue.hpp"

namespace qlstm::detail::blas {
namespace {

using clblast::Transpose;

constexpr auto column_major = clblast::Layout::kColMajor;

std::mutex& process_lock() {
  static std::mutex mutex;
  return mutex;
}

/// Runs `call` with the queue, under the lock.
template <typename Call>
void locked(const CompileContext& context, const char* action, Call call) {
  const std::lock_guard lock(process_lock());
  cl_command_queue queue = context.queue();
  if (const auto status = static_cast<cl_int>(call(&queue)); status != CL_SUCCESS)
    throw DeviceError(action, status);
}

Transpose value_order(const Product& product) {
  return product.positions_first ? Transpose::kNo : Transpose::kYes;
}

/// CLBlast's tables end at the A100. These tiles are the best measured on Hopper for the tall,
/// narrow products of convolutions, where its two-step kernel also wins from a much smaller size.
void tune(const CompileContext& context) {
  if (context.device().nvidia_capability < 90) return;
  const auto set = [&](const char* kernel,
                       const std::unordered_map<std::string, std::size_t>& values) {
    locked(context, "cannot tune CLBlast", [&](cl_command_queue*) {
      return clblast::OverrideParameters(context.device().id, kernel, clblast::Precision::kSingle,
                                         values);
    });
  };
  set("GemmRoutine", {{"XGEMM_MIN_INDIRECT_SIZE", 192}});
  set("Xgemm", {{"GEMMK", 0},
                {"KREG", 1},
                {"KWG", 32},
                {"KWI", 8},
                {"MDIMA", 8},
                {"MDIMC", 8},
                {"MWG", 64},
                {"NDIMB", 16},
                {"NDIMC", 16},
                {"NWG", 128},
                {"SA", 1},
                {"SB", 1},
                {"STRM", 1},
                {"STRN", 1},
                {"VWM", 4},
                {"VWN", 4}});
}

}  // namespace

std::size_t pad_filters(std::size_t filters) {
  return filters >= 48 ? round_up(filters, 64) : filters;
}
std::size_t pad_depth(std::size_t depth) { return depth >= 48 ? round_up(depth, 32) : depth; }

void prepare(const CompileContext& context, Routine routine) {
  tune(context);
  const Buffer from = upload(context, std::vector<float>(1));
  const Buffer to = upload(context, std::vector<float>(1));
  const Product one{1, 1, 1, 1};
  const Axis point{1, 1, 1, 1, 1, 0};
  if (routine == Routine::gemm) multiply(context, one, from.get(), from.get(), to.get(), nullptr);
  if (routine == Routine::batched_gemm)
    multiply_batch(context, one, 1, from.get(), from.get(), to.get());
  if (routine == Routine::im2col)
    im2col(context, {.y = point, .x = point, .channels = 1}, {from.get()}, to.get());
}

std::size_t temporary_bytes(const CompileContext& context, const Product& p) {
  std::size_t bytes = 0;
  locked(context, "CLBlast cannot size its temporary", [&](cl_command_queue* queue) {
    return clblast::GemmTempBufferSize<float>(
        column_major, Transpose::kNo, value_order(p), p.filters, p.positions, p.depth, 0, p.filters,
        p.value_offset, p.value_stride, 0, p.filters, queue, bytes);
  });
  return bytes;
}

void multiply(const CompileContext& context, const Product& p, cl_mem weights, cl_mem values,
              cl_mem products, cl_mem temporary) {
  locked(context, "CLBlast's Gemm failed", [&](cl_command_queue* queue) {
    return clblast::Gemm(column_major, Transpose::kNo, value_order(p), p.filters, p.positions,
                         p.depth, 1.0F, weights, 0, p.filters, values, p.value_offset,
                         p.value_stride, 0.0F, products, 0, p.filters, queue, nullptr, temporary);
  });
}

void multiply_batch(const CompileContext& context, const Product& p, std::size_t count,
                    cl_mem weights, cl_mem values, cl_mem products) {
  locked(context, "CLBlast's GemmStridedBatched failed", [&](cl_command_queue* queue) {
    return clblast::GemmStridedBatched(column_major, Transpose::kNo, Transpose::kYes, p.filters,
                                       p.positions, p.depth, 1.0F, weights, 0, p.filters,
                                       p.filters * p.depth, values, 0, p.value_stride,
                                       p.value_stride * p.depth, 0.0F, products, 0, p.filters,
                                       p.filters * p.positions, count, queue);
  });
}

void im2col(const CompileContext& context, const Geometry& g, BufferView image, cl_mem columns) {
  const auto size = [](int value) { return static_cast<std::size_t>(value); };
  locked(context, "CLBlast's Im2col failed", [&](cl_command_queue* queue) {
    return clblast::Im2col<float>(
        clblast::KernelMode::kCrossCorrelation, size(g.channels), size(g.y.input), size(g.x.input),
        size(g.y.window), size(g.x.window), size(g.y.padding), size(g.x.padding), size(g.y.stride),
        size(g.x.stride), size(g.y.dilation), size(g.x.dilation), image.memory,
        image.offset / sizeof(float), columns, 0, queue);
  });
}

}  // namespace qlstm::detail::blas
