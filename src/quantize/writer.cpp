#include "quantize/writer.hpp"

#include <algorithm>

#include "device/kernel.hpp"

namespace qlstm::detail {
namespace {

template <typename T>
T& append(std::vector<std::unique_ptr<T>>& list) {
  return *list.emplace_back(std::make_unique<T>());
}

fb::ElementType stored_type(DataType type) {
  switch (type) {
    case DataType::F32:
      return fb::ElementType_Float32;
    case DataType::S32:
      return fb::ElementType_Int32;
    case DataType::QSYMM16:
      return fb::ElementType_Int16;
    case DataType::QASYMM8:
      return fb::ElementType_UInt8;
    default:
      return fb::ElementType_Int8;
  }
}

fb::Fused to_fused(Activation activation) {
  for (const fb::Fused fused : fb::EnumValuesFused()) {
    if (to_activation(fused) == activation) return fused;
  }
  throw InvalidArgument("activation", "one that .tflite can fuse", to_string(activation));
}

/// The lowest versions that have the int8 forms, or at least that TFLite's reference resolver,
/// which defines the results, will load.
int version_of(std::string_view name) {
  return name == "FULLY_CONNECTED" ? 5 : name == "DEQUANTIZE" ? 2 : 1;
}

}  // namespace

int ModelWriter::tensor(const TensorInfo& info, const std::string& name) {
  fb::TensorEntryT& entry = append(graph_.tensors);
  entry.name = name.empty() ? "tensor_" + std::to_string(infos_.size()) : name;
  entry.type = stored_type(info.type);
  std::ranges::transform(info.shape, std::back_inserter(entry.shape), to_int);
  if (!info.channel_scales.empty() || info.quantization.scale > 0) {
    entry.quantization = std::make_unique<fb::ScalesT>();
    entry.quantization->scales =
        info.channel_scales.empty() ? std::vector{info.quantization.scale} : info.channel_scales;
    entry.quantization->zero_points.assign(entry.quantization->scales.size(),
                                           info.quantization.zero_point);
  }
  infos_.push_back(info);
  return to_int(infos_.size() - 1);
}

int ModelWriter::constant(const Tensor& values) {
  const int index = tensor(values.info);
  if (file_.blobs.empty()) append(file_.blobs);  // Buffer 0 stands for none.
  graph_.tensors.back()->buffer = static_cast<std::uint32_t>(file_.blobs.size());
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(values.data.data());
  append(file_.blobs).data.assign(bytes, bytes + values.data.size());
  return index;
}

int ModelWriter::integers(const std::vector<std::int64_t>& values, const Shape& shape) {
  return constant(Tensor::from({DataType::S32, shape.empty() ? Shape{values.size()} : shape},
                               std::vector<std::int32_t>(values.begin(), values.end())));
}

int ModelWriter::add(std::string_view name, const std::vector<int>& inputs,
                     const TensorInfo& output, fb::OptionsUnion options) {
  const int code = operator_code(name);
  const auto kind = static_cast<std::size_t>(
      std::ranges::find(file_.kinds, code, &fb::OperatorKindT::code) - file_.kinds.begin());
  if (kind == file_.kinds.size()) {
    fb::OperatorKindT& added = append(file_.kinds);
    added.code = code;
    added.short_code = static_cast<std::int8_t>(std::min(code, 127));
    added.version = version_of(name);
  }
  fb::OperatorEntryT& entry = append(graph_.operators);
  entry.kind = static_cast<std::uint32_t>(kind);
  entry.inputs = inputs;
  entry.outputs = {
      tensor(output, std::string(name) + "_" + std::to_string(graph_.operators.size() - 1))};
  entry.options = std::move(options);
  return entry.outputs[0];
}

int ModelWriter::add_dense(int input, const FullyConnectedParams& params,
                           const TensorInfo& output) {
  fb::DenseOptionsT options;
  options.fused = to_fused(params.activation);
  options.keep_rank = params.keep_rank;
  return add("FULLY_CONNECTED", {input, constant(params.weights), constant(params.bias.value())},
             output, as_union(options));
}

int ModelWriter::add_lstm(int input, LstmWeights weights, const TensorInfo& output_state,
                          const TensorInfo& cell_state, Layout layout) {
  std::vector<int> inputs;
  for (const std::optional<Tensor>* operand : operand_slots(weights))
    inputs.push_back(operand != nullptr && *operand ? constant(**operand) : -1);
  inputs[0] = input;
  const std::size_t batch = info(input).shape[layout == Layout::time_major ? 1 : 0];
  for (auto [slot, state] :
       {std::pair(output_state_slot, output_state), {cell_state_slot, cell_state}}) {
    state.shape[0] = batch;
    inputs[slot] = tensor(state);
    graph_.tensors.back()->variable = true;
  }
  fb::SequenceLstmOptionsT options;
  options.fused = fb::Fused_Tanh;
  options.cell_clip = weights.cell_clip;
  options.projection_clip = weights.projection_clip;
  options.time_major = layout == Layout::time_major;
  TensorInfo output = output_state;
  output.shape = {info(input).shape[0], info(input).shape[1], output_state.shape[1]};
  return add("UNIDIRECTIONAL_SEQUENCE_LSTM", inputs, output, as_union(options));
}

int ModelWriter::add_lstm(int input, const FloatLstmParams& params, Layout layout) {
  return add_lstm(input, params, params.output_state, params.cell_state, layout);
}

int ModelWriter::add_lstm(int input, const QLstmParams& params, Layout layout) {
  const int output = add_lstm(input, params, params.output_state, params.cell_state, layout);
  std::vector<int>& intermediates = graph_.operators.back()->intermediates;
  for (const LstmGate* gate :
       {&params.input_gate, &params.forget_gate, &params.cell_gate, &params.output_gate}) {
    intermediates.push_back(
        tensor({DataType::QSYMM16,
                {0},
                {gate->layer_norm_weights ? gate->intermediate_scale : 0x1p-12F}}));
  }
  intermediates.push_back(tensor({DataType::QASYMM8_SIGNED, {0}, params.hidden}));
  return output;
}

std::vector<std::byte> ModelWriter::finish(int input, const std::vector<int>& outputs) {
  graph_.name = "main";
  graph_.inputs = {input};
  graph_.outputs = outputs;
  file_.version = 3;
  file_.description = "Written by qlstm";
  std::size_t size = 1 << 20;
  for (const auto& blob : file_.blobs) size += blob->data.size();
  if (size > max_elements)
    throw InvalidArgument("weights", "at most 1 GiB in one model", std::to_string(size) + " bytes");
  append(file_.subgraphs) = std::move(graph_);
  flatbuffers::FlatBufferBuilder builder;
  fb::FinishFileBuffer(builder, fb::File::Pack(builder, &file_));
  const auto bytes = std::as_bytes(std::span(builder.GetBufferPointer(), builder.GetSize()));
  return {bytes.begin(), bytes.end()};
}

}  // namespace qlstm::detail
