// Arm NN's test vectors, as JSON files in the folder that QLSTM_PEER_VECTORS names. They are not
// part of this project, so this is a program of its own.

#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>

#include "harness/testing.hpp"

namespace qlstm::test {
namespace {

using Json = nlohmann::json;

ON_EVERY_PATH(ArmNn);

Json load(const std::string& name) {
  const char* folder = std::getenv("QLSTM_PEER_VECTORS");
  return Json::parse(
      std::ifstream(std::filesystem::path(folder != nullptr ? folder : ".") / (name + ".json")));
}

std::optional<Tensor> tensor(const Json& all, const std::string& key, DataType type) {
  if (!all.contains(key)) return {};
  const Json& entry = all[key];
  Tensor result{{type, entry["shape"].get<Shape>(), {entry["scale"], entry["zero_point"]}}};
  for (const std::int32_t value : entry["data"]) {
    const auto bytes = std::as_bytes(std::span(&value, 1)).first(element_size(type));
    result.data.insert(result.data.end(), bytes.begin(), bytes.end());
  }
  return result;
}

LstmGate gate(const Json& vector, const std::string& name) {
  const Json& all = vector["tensors"];
  return {tensor(all, "input_to_" + name + "_weights", QSYMM8),
          tensor(all, "recurrent_to_" + name + "_weights", QSYMM8),
          tensor(all, name + (name == "cell" ? "_bias" : "_gate_bias"), S32),
          tensor(all, "cell_to_" + name + "_weights", QSYMM16),
          tensor(all, name + "_layer_norm_weights", QSYMM16),
          vector["descriptor"][name + "_intermediate_scale"]};
}

TEST_P(ArmNn, QlstmVectors) {
  for (const char* name : {"armnn_qlstm_cifg_layer_norm", "armnn_qlstm_projection_layer_norm",
                           "armnn_qlstm_cifg_projection_layer_norm"}) {
    const Json vector = load(name);
    const Json& all = vector["tensors"];
    const Json& descriptor = vector["descriptor"];
    Tensor input = *tensor(all, "input", QASYMM8_SIGNED);
    input.info.shape.erase(input.info.shape.begin());
    const StateSnapshot from{*tensor(all, "output_state_in", QASYMM8_SIGNED),
                             *tensor(all, "cell_state_in", QSYMM16)};
    const QLstmParams params{
        {gate(vector, "input"), gate(vector, "forget"), gate(vector, "cell"),
         gate(vector, "output"), tensor(all, "projection_weights", QSYMM8),
         tensor(all, "projection_bias", S32), descriptor["cell_clip"],
         descriptor["projection_clip"]},
        input.info,
        from.output_state.info,
        from.cell_state.info,
        {descriptor["hidden_state_scale"], descriptor["hidden_state_zero_point"]}};
    const QLstmCell cell(context(), params);
    for (const StateOptions& options : every_schedule(cell)) {
      QLstmState state = cell.make_state(options);
      EXPECT_EQ(cell.step(state, input, from).output.data,
                tensor(vector["expected"], "output", QASYMM8_SIGNED)->data)
          << name << ", " << describe(options);
    }
  }
}

TEST_P(ArmNn, LegacyVector) {
  const Json vector = load("armnn_quantized_lstm");
  const Json& all = vector["tensors"];
  Tensor input = *tensor(all, "input", QASYMM8);
  input.info.shape.erase(input.info.shape.begin());
  LegacyLstmParams params{input.info,
                          {tensor(all, "input_to_cell_weights", QASYMM8)->info},
                          {tensor(all, "cell_bias", S32)->info}};
  params.weights.info.shape = {16, 6};
  params.bias.info.shape = {16};
  const auto append = [](Tensor& to, std::span<const std::byte> bytes) {
    to.data.insert(to.data.end(), bytes.begin(), bytes.end());
  };
  for (const std::string name : {"input", "cell", "forget", "output"}) {
    // Arm NN's expected values rest on rows of recurrent weights first, then input weights.
    for (std::size_t unit = 0; unit < 4; ++unit) {
      append(params.weights,
             std::span(tensor(all, "recurrent_to_" + name + "_weights", QASYMM8)->data)
                 .subspan(4 * unit, 4));
      append(params.weights, std::span(tensor(all, "input_to_" + name + "_weights", QASYMM8)->data)
                                 .subspan(2 * unit, 2));
    }
    append(params.bias, tensor(all, name + (name == "cell" ? "_bias" : "_gate_bias"), S32)->data);
  }
  const auto results = LegacyLstm(context(), params)
                           .run({input, *tensor(all, "output_state_in", QASYMM8),
                                 *tensor(all, "cell_state_in", QSYMM16)});
  EXPECT_EQ(results[0].data, tensor(vector["expected"], "output", QASYMM8)->data);
}

}  // namespace
}  // namespace qlstm::test
