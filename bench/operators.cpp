#include "device/queue.hpp"
#include "harness.hpp"

namespace qlstm::bench {
namespace {

using samples::random_tensor;

/// The last few rows of a matrix, which the reference can do quickly.
Tensor last_rows(const Tensor& matrix) {
  Tensor rows{matrix.info};
  rows.info.shape[0] = std::min<std::size_t>(rows.info.shape[0], 9);
  const auto bytes = std::span(matrix.data).last(rows.info.bytes());
  rows.data.assign(bytes.begin(), bytes.end());
  return rows;
}

Call checked_call(const Operator& op, const Tensor& input, const Tensor& expected_last_rows) {
  const DeviceTensor x(context(), input);
  const DeviceTensor y(context(), op.outputs()[0].info);
  op.submit(x, y);
  require_equal(last_rows(y.download()).data, expected_last_rows.data);
  return [=] { op.submit(x, y); };
}

Setup gemm(std::size_t rows, std::size_t columns, std::size_t depth, DataType output,
           std::optional<GemmTile> tile = {}) {
  return [=](benchmark::State& report) {
    samples::Random random(1);
    GemmParams params = samples::random_gemm(random, rows, columns, depth, output);
    const Gemm op(context(), params, tile);
    const Tensor input = random_tensor(random, params.input);
    const Tensor rest = last_rows(input);
    params.input.shape[0] = params.output.shape[0] = rest.info.shape[0];
    for (const auto& [name, value] :
         {std::pair{"rows", rows}, {"columns", columns}, {"depth", depth}}) {
      report.counters[name] = static_cast<double>(value);
    }
    report.counters["operations"] = 2 * static_cast<double>(rows * columns * depth);
    return checked_call(op, input, reference::gemm(params, rest));
  };
}

/// A GPU's tensor is several times its last cache.
std::size_t streaming_rows() { return context().device().kind == DeviceKind::gpu ? 65536 : 16384; }
constexpr std::size_t streaming_width = 2048;

Call layer_norm(benchmark::State& report) {
  samples::Random random(1);
  LayerNormParams params = samples::random_layer_norm(random, streaming_rows(), streaming_width);
  const LayerNorm op(context(), params);
  const Tensor input = random_tensor(random, params.input);
  const Tensor rest = last_rows(input);
  params.input = rest.info;
  report.counters["bytes"] = 2 * static_cast<double>(input.data.size());
  return checked_call(op, input, reference::layer_norm(params, rest));
}

Call copy(benchmark::State& report) {
  samples::Random random(1);
  const DeviceTensor x(
      context(), random_tensor(random, {DataType::QSYMM16, {streaming_rows(), streaming_width}}));
  const DeviceTensor y(context(), x.info());
  report.counters["bytes"] = 2 * static_cast<double>(x.info().bytes());
  return [=] { detail::copy(context(), x, y, x.info().bytes()); };
}

Call gates(benchmark::State& report) {
  samples::Random random(1);
  const GateArithmeticParams params{{DataType::QSYMM16, {1024, 2048}, {0x1p-11F}}, {0.007F, 3}};
  const GateArithmetic op(context(), params);
  std::vector<Tensor> inputs;
  std::vector<DeviceTensor> tensors;
  for (const Operand& operand : op.inputs())
    tensors.emplace_back(context(), inputs.emplace_back(random_tensor(random, operand.info)));
  for (const Operand& operand : op.outputs()) tensors.emplace_back(context(), operand.info);
  require_equal(op.run(inputs)[1].data, reference::gate_arithmetic(params, inputs)[1].data);
  report.counters["bytes"] = 13 * static_cast<double>(params.cell_state.elements());
  return [=] {
    const std::vector<BufferView> views(tensors.begin(), tensors.end());
    op.submit(std::span(views).first(5), std::span(views).last(2));
  };
}

}  // namespace

void add_operator_benchmarks() {
  const auto name = [](const Shape& size) {
    return std::to_string(size[0]) + "x" + std::to_string(size[1]) + "x" + std::to_string(size[2]);
  };
  for (const Shape& size : {Shape{4096, 4096, 4096}, Shape{1600, 8192, 640}}) {
    add("gemm/" + name(size), gemm(size[0], size[1], size[2], DataType::S32));
  }
  add("stream/layer_norm", layer_norm);
  add("stream/gates", gates);
  add("stream/copy", copy);
  if (context().path() != Path::nvidia) return;
  for (const Shape& size : {Shape{4096, 4096, 4096}, Shape{1600, 8192, 640}, Shape{6400, 2048, 512},
                            Shape{6400, 512, 128}, Shape{65536, 512, 128}, Shape{6272, 1024, 256},
                            Shape{400, 8192, 640}, Shape{100, 8192, 640}, Shape{100, 2048, 512},
                            Shape{2, 8192, 2048}}) {
    for (const GemmTile tile : gemm_tiles(context().path(), size[2])) {
      if (tile == GemmTile::row && size[0] > 8) continue;
      for (const DataType output : {DataType::S32, DataType::QSYMM16}) {
        add("sweep/gemm/" + name(size) + "/" + storage_name(output) + "/" + to_string(tile),
            gemm(size[0], size[1], size[2], output, tile));
      }
    }
  }
}

}  // namespace qlstm::bench
