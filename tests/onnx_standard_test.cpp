// The standard's own operator tests, from Debian's libonnx-testdata or from QLSTM_TEST_ONNX.

#include <algorithm>
#include <cmath>
#include <iostream>

#include "base/files.hpp"
#include "base/half.hpp"
#include "formats/onnx/file.hpp"
#include "harness/testing.hpp"
#include "qlstm/session.hpp"

namespace qlstm::test {
namespace {

namespace fs = std::filesystem;
namespace onnx = graph::onnx;

/// Each passes, unless it needs a type that the library does not compute in.
constexpr std::array required{"lstm",
                              "gru",
                              "add",
                              "concat",
                              "conv_",
                              "convtranspose_pad",
                              "div",
                              "expand",
                              "gather_",
                              "gemm",
                              "instancenorm",
                              "layer_norm",
                              "logsoftmax",
                              "matmul_",
                              "maxpool_1d",
                              "prelu",
                              "reduce_mean",
                              "reshape",
                              "slice",
                              "softmax",
                              "split",
                              "transpose",
                              "where",
                              "resize",
                              "upsample",
                              "rnn",
                              "simple_rnn",
                              "scan9",
                              "loop11",
                              "onehot",
                              "top_k",
                              "quantizelinear",
                              "dequantizelinear",
                              "qlinearmatmul"};

Tensor load(const fs::path& file) {
  onnx::Storage storage(detail::read_file(file), {});
  const onnx::FileTensor stored(onnx::Message(onnx::text_of(storage.model->bytes())), storage);
  if (!stored.is_other_float()) return stored.values->copy();
  return {{F16, stored.values->info.shape}, stored.stored_bytes()};
}

/// With the standard's tolerance.
testing::AssertionResult close(const Tensor& got, const Tensor& expected) {
  if (got.info.type == F16 && got.info == expected.info)
    return close(detail::widened_halves(got.info.shape, got.data),
                 detail::widened_halves(got.info.shape, expected.data));
  if (got.info.type != F32 || got.info != expected.info) return same(got, expected);
  const bool all =
      std::ranges::equal(got.values<float>(), expected.values<float>(), [](float x, float y) {
        return x == y || (std::isnan(x) && std::isnan(y)) ||
               std::abs(x - y) <= 1e-5F + 1e-3F * std::abs(y);
      });
  return all ? testing::AssertionSuccess() : same(got, expected);
}

void run_case(const CompileContext& context, const fs::path& folder) {
  const exec::Program program = exec::Program::load(context, folder / "model.onnx");
  const auto stored = [&](const char* role, std::size_t index) {
    return load(folder / "test_data_set_0" / (role + std::to_string(index) + ".pb"));
  };
  // Some inputs cannot even be read, and the model's own refusal has to come first.
  for (const OperatorSummary& op : inspect(folder / "model.onnx").operators) {
    if (op.index == SIZE_MAX && !op.refusal.empty()) throw Unsupported(op.name + ": " + op.refusal);
  }
  std::vector<Tensor> inputs;
  while (inputs.size() < program.inputs().size()) inputs.push_back(stored("input_", inputs.size()));
  const std::vector<Tensor> outputs = exec::Session(program).run(inputs);
  for (std::size_t i = 0; i < outputs.size(); ++i)
    EXPECT_TRUE(close(outputs[i], stored("output_", i)));
}

ON_EVERY_PATH(OnnxStandard);

TEST_P(OnnxStandard, EveryCasePassesOrIsRefusedByName) {
  const char* chosen = std::getenv("QLSTM_TEST_ONNX");
  std::size_t passed = 0;
  std::size_t refused = 0;
  for (const auto& entry : fs::directory_iterator(
           chosen != nullptr ? chosen : "/usr/share/libonnx-testdata/data/node")) {
    const std::string name = entry.path().filename();
    // These two take a fraction for the result's length, unlike the standard's text and all
    // runtimes.
    if (name.starts_with("test_resize_downsample_scales") && name.ends_with("align_corners"))
      continue;

    SCOPED_TRACE(name);
    try {
      run_case(context(), entry.path());
      ++passed;
    } catch (const Unsupported& error) {
      ++refused;
      const std::string reason = error.what();
      if (chosen != nullptr)
        std::cout << name << ": " << reason.substr(reason.find(':') + 1) << '\n';
      if (reason.find("its type is") != std::string::npos ||
          reason.find("not a tensor") != std::string::npos ||
          reason.find("is float64") != std::string::npos)
        continue;
      EXPECT_TRUE(reason.find(" (operator") != std::string::npos ||
                  reason.find("put '") != std::string::npos)
          << reason;
      for (const char* family : required)
        EXPECT_FALSE(name.starts_with(std::string("test_") + family)) << reason;
    } catch (const Error& error) {
      ADD_FAILURE() << error.what();
    }
  }
  EXPECT_GT(passed, 560);
  std::cout << passed << " cases match, and " << refused << " are refused\n";
}

}  // namespace
}  // namespace qlstm::test
