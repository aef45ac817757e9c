// Times cuDNN's fp16 LSTM or GRU at its best, for peers.py. For each line of standard input,
//   STEPS BATCH INPUTS UNITS PROJECTION GATES LAYERS DIRECTIONS
// it prints the microseconds of a call and the setting that gave them. It tries every algorithm,
// both accumulators, the batch padded to a multiple of 8, and replay as a graph. A setting counts
// only if its output agrees with the standard algorithm's.

#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <cudnn.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <map>
#include <memory>
#include <optional>
#include <random>

#include "peer_timing.hpp"

namespace {

struct Shape {
  int steps, batch, inputs, units, projection, gates, layers, directions;
  int outputs() const { return projection != 0 ? projection : units; }
};

struct Algorithm {
  cudnnRNNAlgo_t id;
  const char* name;
};

struct NotOffered {};

template <typename Status>
void need(Status status) {
  if (status != 0) throw NotOffered();
}

template <typename T, typename Status>
auto create(Status (*make)(T**), Status (*destroy)(T*)) {
  T* object = nullptr;
  need(make(&object));
  return std::shared_ptr<T>(object, destroy);
}

/// Device memory with the same uniform values within `reach` for the same size.
std::shared_ptr<void> halves(std::size_t count, float reach) {
  void* memory = nullptr;
  need(cudaMalloc(&memory, 2 * count + 256));
  std::shared_ptr<void> owner(memory, cudaFree);
  std::mt19937 random(1);
  std::vector<__half> pattern(std::min<std::size_t>(count, 300007));
  for (__half& value : pattern)
    value = __float2half(std::uniform_real_distribution(-reach, reach)(random));
  for (std::size_t at = 0; reach > 0 && at < count; at += pattern.size()) {
    need(cudaMemcpy(static_cast<__half*>(memory) + at, pattern.data(),
                    2 * std::min(pattern.size(), count - at), cudaMemcpyHostToDevice));
  }
  return owner;
}

struct Trial {
  double microseconds;
  std::vector<__half> last_step;
};

Trial time_setting(cudnnHandle_t cudnn, cudaStream_t stream, const Shape& s, cudnnRNNAlgo_t method,
                   cudnnDataType_t accumulator) {
  const auto dropout = create(cudnnCreateDropoutDescriptor, cudnnDestroyDropoutDescriptor);
  const auto rnn = create(cudnnCreateRNNDescriptor, cudnnDestroyRNNDescriptor);
  need(cudnnSetDropoutDescriptor(dropout.get(), cudnn, 0, nullptr, 0, 0));
  need(cudnnSetRNNDescriptor_v8(
      rnn.get(), method, s.gates == 4 ? CUDNN_LSTM : CUDNN_GRU, CUDNN_RNN_DOUBLE_BIAS,
      s.directions == 2 ? CUDNN_BIDIRECTIONAL : CUDNN_UNIDIRECTIONAL, CUDNN_LINEAR_INPUT,
      CUDNN_DATA_HALF, accumulator, CUDNN_TENSOR_OP_MATH, s.inputs, s.units, s.outputs(), s.layers,
      dropout.get(), 0));
  if (method == CUDNN_RNN_ALGO_PERSIST_DYNAMIC)
    need(cudnnBuildRNNDynamic(cudnn, rnn.get(), s.batch));

  const std::size_t batch = s.batch;
  const int cells = s.layers * s.directions;
  const std::vector<int> lengths(batch, s.steps);
  const auto sequence = [&](int width) {
    auto described = create(cudnnCreateRNNDataDescriptor, cudnnDestroyRNNDataDescriptor);
    need(cudnnSetRNNDataDescriptor(described.get(), CUDNN_DATA_HALF,
                                   CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED, s.steps, s.batch, width,
                                   lengths.data(), nullptr));
    return std::pair(described, halves(batch * s.steps * width, 1));
  };
  const auto state = [&](int width) {
    auto described = create(cudnnCreateTensorDescriptor, cudnnDestroyTensorDescriptor);
    need(cudnnSetTensorNdDescriptor(described.get(), CUDNN_DATA_HALF, 3,
                                    std::array{cells, s.batch, width}.data(),
                                    std::array{s.batch * width, width, 1}.data()));
    return std::tuple(described, halves(cells * batch * width, 0.1F),
                      halves(cells * batch * width, 0));
  };
  const auto x = sequence(s.inputs);
  const auto y = sequence(s.directions * s.outputs());
  const auto h = state(s.outputs());
  const auto c = state(s.units);
  std::size_t weight_bytes = 0;
  std::size_t work_bytes = 0;
  std::size_t unused = 0;
  need(cudnnGetRNNWeightSpaceSize(cudnn, rnn.get(), &weight_bytes));
  need(cudnnGetRNNTempSpaceSizes(cudnn, rnn.get(), CUDNN_FWD_MODE_INFERENCE, x.first.get(),
                                 &work_bytes, &unused));
  const auto weights = halves(weight_bytes / 2, 1 / std::sqrt(static_cast<float>(s.units)));
  const auto work = halves(work_bytes / 2, 0);
  const auto device_lengths = halves(2 * batch, 0);
  need(cudaMemcpy(device_lengths.get(), lengths.data(), 4 * batch, cudaMemcpyHostToDevice));

  const auto forward = [&] {
    return cudnnRNNForward(cudnn, rnn.get(), CUDNN_FWD_MODE_INFERENCE,
                           static_cast<int*>(device_lengths.get()), x.first.get(), x.second.get(),
                           y.first.get(), y.second.get(), get<0>(h).get(), get<1>(h).get(),
                           get<2>(h).get(), get<0>(c).get(), get<1>(c).get(), get<2>(c).get(),
                           weight_bytes, weights.get(), work_bytes, work.get(), 0, nullptr);
  };
  const auto wait = [&] { need(cudaStreamSynchronize(stream)); };
  need(forward());
  wait();
  Trial trial{median_microseconds(forward, wait), std::vector<__half>(cells * batch * s.outputs())};
  need(cudaMemcpy(trial.last_step.data(), get<2>(h).get(), 2 * trial.last_step.size(),
                  cudaMemcpyDeviceToHost));

  cudaGraph_t graph = nullptr;
  cudaGraphExec_t replay = nullptr;
  need(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
  const bool captured = forward() == CUDNN_STATUS_SUCCESS;
  if (cudaStreamEndCapture(stream, &graph) == cudaSuccess && captured &&
      cudaGraphInstantiate(&replay, graph, 0) == cudaSuccess) {
    trial.microseconds = std::min(
        trial.microseconds, median_microseconds([&] { cudaGraphLaunch(replay, stream); }, wait));
    cudaGraphExecDestroy(replay);
    cudaGraphDestroy(graph);
  }
  return trial;
}

bool agree(const std::vector<__half>& a, const std::vector<__half>& b) {
  return std::ranges::equal(
      a, b, [](__half x, __half y) { return std::abs(__half2float(x) - __half2float(y)) < 0.05F; });
}

void print_best(cudnnHandle_t cudnn, cudaStream_t stream, const Shape& asked) {
  constexpr std::array<Algorithm, 4> algorithms{{{CUDNN_RNN_ALGO_STANDARD, "standard"},
                                                 {CUDNN_RNN_ALGO_PERSIST_STATIC, "static"},
                                                 {CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H, "small_h"},
                                                 {CUDNN_RNN_ALGO_PERSIST_DYNAMIC, "dynamic"}}};
  std::map<double, std::string> found;
  for (Shape shape = asked;; shape.batch = (shape.batch + 7) / 8 * 8) {
    std::optional<Trial> standard;
    for (const auto& [method, name] : algorithms) {
      for (const cudnnDataType_t accumulator : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF}) {
        // This one compiles for seconds, and is meant for small batches of cells that fit the chip.
        if (method == CUDNN_RNN_ALGO_PERSIST_DYNAMIC &&
            (shape.batch != asked.batch || shape.batch > 8 || shape.units > 1024 ||
             accumulator == CUDNN_DATA_HALF))
          continue;
        try {
          const Trial trial = time_setting(cudnn, stream, shape, method, accumulator);
          if (!standard) standard = trial;
          if (agree(trial.last_step, standard->last_step)) found[trial.microseconds] = name;
        } catch (const NotOffered&) {
          cudaGetLastError();
        }
      }
    }
    if (shape.batch % 8 == 0) break;
  }
  if (found.empty()) throw std::runtime_error("cuDNN cannot run this shape");
  std::cout << found.begin()->first << ' ' << found.begin()->second << std::endl;
}

}  // namespace

int main() try {
  const auto stream = create(cudaStreamCreate, cudaStreamDestroy);
  const auto cudnn = create(cudnnCreate, cudnnDestroy);
  need(cudnnSetStream(cudnn.get(), stream.get()));
  for (Shape s{}; std::cin >> s.steps >> s.batch >> s.inputs >> s.units >> s.projection >>
                  s.gates >> s.layers >> s.directions;)
    print_best(cudnn.get(), stream.get(), s);
} catch (const NotOffered&) {
  std::cerr << "cuDNN has no device\n";
  return 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
