#pragma once

#include <map>

#include "model/model_plan.hpp"
#include "quantize/ranges.hpp"

namespace qlstm::detail {

/// A model with batch 1 that takes calibration samples, each from a fresh state.
class SampleRunner {
 public:
  SampleRunner(const CompileContext& context, std::span<const std::byte> model, std::size_t steps,
               std::optional<std::size_t> until_lstm = {});

  /// Every operator's real-valued output over all the samples, by the operator's index.
  std::map<std::size_t, Floats> run(Values samples);

 private:
  Model model_;
};

/// What the float model does on the calibration data, and the quantization of its activations.
struct Calibration {
  /// `plan` has batch 1 and the data's number of steps. Throws Unsupported for operators that have
  /// no rule here.
  Calibration(const CompileContext& context, std::span<const std::byte> model,
              const ModelPlan& plan, const Tensor& data);

  std::map<int, Floats> values;  ///< By tensor.
  std::map<int, Quantization> quantization;
  std::vector<std::string> warnings;
};

/// The operator only moves values, so its inputs and its output share one quantization.
bool only_moves(const Node& node);

/// Throws Unsupported with every operator that cannot be quantized.
void require_float_model(const ModelPlan& plan);

}  // namespace qlstm::detail
