#include "formats/tflite/file_editing.hpp"

#include <algorithm>

#include "base/sizes.hpp"

namespace qlstm::graph::tflite {

using namespace detail;

namespace {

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

}  // namespace

int add_tensor(fb::SubgraphT& graph, const TensorInfo& info, const std::string& name) {
  const int index = to_int(graph.tensors.size());
  fb::TensorEntryT& entry = append(graph.tensors);
  entry.name = name.empty() ? "tensor_" + std::to_string(index) : name;
  entry.type = stored_type(info.type);
  std::ranges::transform(info.shape, std::back_inserter(entry.shape), to_int);
  if (!info.channel_scales.empty() || info.quantization.scale > 0) {
    entry.quantization = std::make_unique<fb::ScalesT>();
    entry.quantization->scales =
        info.channel_scales.empty() ? std::vector{info.quantization.scale} : info.channel_scales;
    entry.quantization->zero_points.assign(entry.quantization->scales.size(),
                                           info.quantization.zero_point);
    entry.quantization->axis = to_int(info.channel_axis);
  }
  return index;
}

int add_constant(fb::FileT& file, fb::SubgraphT& graph, const Tensor& values,
                 const std::string& name) {
  const int index = add_tensor(graph, values.info, name);
  if (file.blobs.empty()) append(file.blobs);  // Buffer 0 stands for none.
  graph.tensors.back()->buffer = static_cast<std::uint32_t>(file.blobs.size());
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(values.data.data());
  append(file.blobs).data.assign(bytes, bytes + values.data.size());
  return index;
}

std::uint32_t operator_kind(fb::FileT& file, std::string_view name, int version) {
  const int code = operator_code(name);
  const auto found = std::ranges::find_if(
      file.kinds, [&](const auto& kind) { return kind->code == code && kind->version == version; });
  const auto index = static_cast<std::uint32_t>(found - file.kinds.begin());
  if (found == file.kinds.end())
    append(file.kinds) = {.short_code = static_cast<std::int8_t>(std::min(code, 127)),
                          .version = version,
                          .code = code};
  return index;
}

std::vector<std::byte> serialize(const fb::FileT& file) {
  std::size_t size = 1 << 20;
  for (const auto& blob : file.blobs) size += blob->data.size();
  if (size > max_elements)
    throw InvalidArgument("weights", "at most 1 GiB in one model", std::to_string(size) + " bytes");
  flatbuffers::FlatBufferBuilder builder;
  fb::FinishFileBuffer(builder, fb::File::Pack(builder, &file));
  const auto bytes = std::as_bytes(std::span(builder.GetBufferPointer(), builder.GetSize()));
  return {bytes.begin(), bytes.end()};
}

}  // namespace qlstm::graph::tflite
