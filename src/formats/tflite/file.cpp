#include "formats/tflite/file.hpp"

#include <algorithm>
#include <cstring>

#include "base/half.hpp"
#include "base/text.hpp"

namespace qlstm::detail {

namespace {

using Bytes = std::span<const std::byte>;

constexpr std::size_t max_rank = 8;
constexpr std::size_t max_entries = 1 << 16;
constexpr std::size_t max_operands = 1 << 22;

template <typename T>
std::size_t count(const flatbuffers::Vector<T>* vector) {
  return vector != nullptr ? vector->size() : 0;
}

/// Copies, because the Verifier does not see to the alignment of 64-bit values.
template <typename T>
std::vector<T> scalars(const flatbuffers::Vector<T>* vector, std::size_t limit,
                       const std::string& what) {
  if (count(vector) > limit) {
    throw FileError(what + ": expected at most " + std::to_string(limit) + " entries, got " +
                    std::to_string(count(vector)));
  }
  std::vector<T> values(count(vector));
  if (!values.empty()) std::memcpy(values.data(), vector->Data(), values.size() * sizeof(T));
  return values;
}

void check_index(std::int64_t index, std::size_t size, const std::string& what) {
  if (index < 0 || static_cast<std::size_t>(index) >= size) {
    throw FileError(what + ": expected an index below " + std::to_string(size) + ", got " +
                    std::to_string(index));
  }
}

std::string label(const flatbuffers::String* text) {
  return text != nullptr ? printable(text->string_view().substr(0, 200)) : "";
}

const fb::File& verify(Bytes bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  if (bytes.size() < 8 || !fb::FileBufferHasIdentifier(data)) {
    throw FileError("expected a .tflite or ONNX model, got " + std::to_string(bytes.size()) +
                    " bytes without the identifier TFL3");
  }
  flatbuffers::Verifier verifier(
      data, std::min<std::size_t>(bytes.size(), FLATBUFFERS_MAX_BUFFER_SIZE - 1));
  if (!fb::VerifyFileBuffer(verifier)) throw FileError("the .tflite model is truncated or damaged");
  return *fb::GetFile(data);
}

Bytes blob_bytes(const fb::Blob& blob, Bytes file, const std::string& what) {
  if (blob.offset() <= 1) {
    return blob.data() != nullptr
               ? std::as_bytes(std::span(blob.data()->Data(), blob.data()->size()))
               : Bytes();
  }
  if (blob.offset() > file.size() || blob.size() > file.size() - blob.offset()) {
    throw FileError(what + ": its data lies beyond the end of the file");
  }
  return file.subspan(blob.offset(), blob.size());
}

std::optional<DataType> to_type(fb::ElementType stored) {
  switch (stored) {
    case fb::ElementType_Float32:
    case fb::ElementType_Float16:
      return DataType::F32;
    case fb::ElementType_Int32:
      return DataType::S32;
    case fb::ElementType_Int64:
      return DataType::S64;
    case fb::ElementType_Bool:
      return DataType::BOOL;
    case fb::ElementType_UInt8:
      return DataType::QASYMM8;
    case fb::ElementType_Int16:
      return DataType::QSYMM16;
    case fb::ElementType_Int8:
      return DataType::QASYMM8_SIGNED;
    default:
      return {};
  }
}

void read_quantization(const fb::Scales& from, FileTensor& tensor, const std::string& what) {
  TensorInfo& info = tensor.info;
  // Biases have scales too, but those are implied by their operators.
  if (info.type == DataType::F32 || info.type == DataType::BOOL ||
      (element_size(info.type) >= 4 && count(from.scales()) > 1))
    return;
  const std::size_t axis = static_cast<std::uint32_t>(from.axis());
  const std::size_t channels =
      axis < info.shape.size() ? std::max<std::size_t>(info.shape[axis], 1) : 1;
  const std::size_t given = count(from.scales());
  if (given > 1 && (given != channels || info.type != DataType::QASYMM8_SIGNED)) {
    throw FileError(what + ": expected one scale, or for int8 one for each index along axis " +
                    std::to_string(axis) + " of " + to_string(info.shape) + ", got " +
                    std::to_string(given));
  }
  const std::vector<float> scales = scalars(from.scales(), channels, what);
  std::vector<std::int32_t> zeros;
  for (const std::int64_t zero : scalars(from.zero_points(), channels, what + "'s zero points")) {
    zeros.push_back(static_cast<int>(std::clamp<std::int64_t>(zero, INT32_MIN, INT32_MAX)));
    if (zero != 0) info.quantization.zero_point = zeros.back();
  }
  if (given > 1 && info.quantization.zero_point != 0) {
    if (zeros.size() == 1) zeros.resize(given, zeros[0]);
    tensor.channel_zero_points = zeros;
  }
  if (given == 1) info.quantization.scale = scales[0];
  if (given > 1) {
    info.type = DataType::QSYMM8_PER_CHANNEL;
    info.channel_scales = scales;
    info.channel_axis = axis;
  }
}

FileTensor read_tensor(const fb::TensorEntry& entry, const fb::File& root, Bytes file,
                       std::size_t index) {
  FileTensor tensor{
      .name = label(entry.name()), .stored = entry.type(), .variable = entry.variable()};
  const std::string what = "tensor " + std::to_string(index) + " '" + tensor.name + "'";
  for (const int size : scalars(entry.shape(), max_rank, what + "'s shape")) {
    if (size < 0)
      throw FileError(what + ": expected sizes of at least 0, got " + std::to_string(size));
    tensor.info.shape.push_back(static_cast<std::size_t>(size));
  }
  if (tensor.info.elements() > max_elements) {
    throw FileError(what + ": expected at most " + std::to_string(max_elements) +
                    " elements, got shape " + to_string(tensor.info.shape));
  }
  const std::vector<int> free = scalars(entry.free_shape(), max_rank, what + "'s shape");
  for (std::size_t axis = 0; axis < std::min(free.size(), tensor.info.shape.size()); ++axis) {
    if (free[axis] < 0) tensor.free_axes.push_back(axis);
  }
  if (entry.buffer() != 0) {
    check_index(entry.buffer(), count(root.blobs()), what + "'s buffer");
    tensor.data = blob_bytes(*root.blobs()->Get(entry.buffer()), file, what);
  }

  const std::optional<DataType> type = to_type(entry.type());
  const bool half = entry.type() == fb::ElementType_Float16;
  if (!type || entry.sparsity() != nullptr || (half && tensor.data.empty())) {
    tensor.unreadable = half   ? "float16 and not a constant"
                        : type ? "sparse"
                               : "of TFLite type " + std::to_string(entry.type());
    return tensor;
  }
  tensor.info.type = *type;
  if (entry.quantization() != nullptr) read_quantization(*entry.quantization(), tensor, what);
  const std::size_t needed = tensor.info.bytes() / (half ? 2 : 1);
  if (!tensor.data.empty() && tensor.data.size() < needed) {
    throw FileError(what + ": expected " + std::to_string(needed) + " bytes for shape " +
                    to_string(tensor.info.shape) + ", got " + std::to_string(tensor.data.size()));
  }
  if (!tensor.data.empty()) tensor.data = tensor.data.first(needed);
  return tensor;
}

const FileTensor& readable(const FileTensor& tensor) {
  if (!tensor.unreadable.empty())
    throw Unsupported("tensor '" + tensor.name + "' is " + tensor.unreadable);
  return tensor;
}

const FileTensor& with_data(const FileTensor& tensor) {
  if (tensor.data.empty() && tensor.info.elements() > 0) {
    throw Unsupported("tensor '" + tensor.name + "' has to be a constant");
  }
  return tensor;
}

/// `room` is how many more entries the file may have: tables can be listed any number of times.
FileGraph read_graph(const fb::Subgraph& main, const fb::File& root, Bytes bytes,
                     std::size_t& room) {
  FileGraph graph;
  auto& tensors = graph.tensors;
  const auto use = [&](std::size_t entries) {
    if (entries > room)
      throw FileError("expected at most " + std::to_string(max_operands) +
                      " tensors, operands and scales, got more");
    room -= entries;
  };
  if (std::max(count(main.tensors()), count(main.operators())) > max_entries) {
    throw FileError("expected at most " + std::to_string(max_entries) +
                    " tensors and operators, got more");
  }
  for (flatbuffers::uoffset_t i = 0; i < count(main.tensors()); ++i) {
    tensors.push_back(read_tensor(*main.tensors()->Get(i), root, bytes, i));
    use(8 + tensors.back().info.channel_scales.size() / 8);
  }
  const auto indices = [&](const flatbuffers::Vector<int>* list, const std::string& what,
                           bool optional = false) {
    std::vector<int> values = scalars(list, max_entries, what);
    use(4 + values.size());
    for (const int index : values) {
      if (index != -1 || !optional) check_index(index, tensors.size(), what);
    }
    return values;
  };
  graph.inputs = indices(main.inputs(), "the model's inputs");
  graph.outputs = indices(main.outputs(), "the model's outputs");
  for (flatbuffers::uoffset_t i = 0; i < count(main.operators()); ++i) {
    const fb::OperatorEntry* entry = main.operators()->Get(i);
    const std::string what = "operator " + std::to_string(i);
    check_index(entry->kind(), count(root.kinds()), what + "'s code");
    const fb::OperatorKind& kind = *root.kinds()->Get(entry->kind());
    std::string name = operator_name(std::max<int>(kind.short_code(), kind.code()));
    if (name == "CUSTOM") name += " '" + label(kind.custom_name()) + "'";
    graph.nodes.push_back({name, indices(entry->inputs(), what + "'s inputs", true),
                           indices(entry->outputs(), what + "'s outputs"),
                           indices(entry->intermediates(), what + "'s intermediates"), entry});
  }
  return graph;
}

void read_stateless(const fb::Metadata& entry, const fb::File& root, Bytes file, FileGraph& graph) {
  const std::string what = std::string("metadata ") + stateless_metadata;
  check_index(entry.buffer(), count(root.blobs()), what + "'s buffer");
  const Bytes list = blob_bytes(*root.blobs()->Get(entry.buffer()), file, what);
  for (std::size_t at = 0; at + sizeof(std::int32_t) <= list.size(); at += sizeof(std::int32_t)) {
    std::int32_t tensor = 0;
    std::memcpy(&tensor, &list[at], sizeof tensor);
    check_index(tensor, graph.tensors.size(), what);
    graph.tensors[static_cast<std::size_t>(tensor)].stateless = true;
  }
}

FileSignature read_signature(const fb::Signature& entry, const std::vector<FileGraph>& graphs) {
  FileSignature signature{label(entry.name()), entry.subgraph()};
  const std::string what = "signature '" + signature.name + "'";
  check_index(entry.subgraph(), graphs.size(), what + "'s subgraph");
  const auto read = [&](const auto* list, auto& names) {
    if (count(list) > 1024) throw FileError(what + ": expected at most 1024 names, got more");
    for (flatbuffers::uoffset_t i = 0; i < count(list); ++i) {
      check_index(list->Get(i)->tensor(), graphs[signature.graph].tensors.size(),
                  what + "'s tensors");
      names.emplace_back(label(list->Get(i)->name()), static_cast<int>(list->Get(i)->tensor()));
    }
  };
  read(entry.inputs(), signature.inputs);
  read(entry.outputs(), signature.outputs);
  return signature;
}

}  // namespace

TfliteFile::TfliteFile(Bytes bytes) {
  const fb::File& root = verify(bytes);
  if (count(root.subgraphs()) == 0) throw FileError("the model has no subgraph");
  std::size_t room = max_operands;
  for (const fb::Subgraph* entry : *root.subgraphs())
    graphs.push_back(read_graph(*entry, root, bytes, room));
  if (count(root.signatures()) > 256) throw FileError("expected at most 256 signatures, got more");
  for (flatbuffers::uoffset_t i = 0; i < count(root.signatures()); ++i)
    signatures.push_back(read_signature(*root.signatures()->Get(i), graphs));
  for (flatbuffers::uoffset_t i = 0; i < count(root.metadata()); ++i) {
    const fb::Metadata& entry = *root.metadata()->Get(i);
    if (flatbuffers::GetString(entry.name()) == stateless_metadata)
      read_stateless(entry, root, bytes, graphs[0]);
  }
}

const FileGraph& TfliteFile::graph(int index) const {
  check_index(index, graphs.size(), "a subgraph");
  return graphs[static_cast<std::size_t>(index)];
}

Tensor values_of(const FileTensor& tensor) {
  if (tensor.stored != fb::ElementType_Float16)
    return {tensor.info, {tensor.data.begin(), tensor.data.end()}};
  return widened_halves(tensor.info.shape, tensor.data);
}

const FileTensor& FileGraph::input(const FileOperator& node, std::size_t slot) const {
  if (!node.has_input(slot))
    throw FileError(node.name + " lacks its input " + std::to_string(slot));
  return readable(tensors[static_cast<std::size_t>(node.inputs[slot])]);
}

const FileTensor& FileGraph::output(const FileOperator& node, std::size_t slot) const {
  if (slot >= node.outputs.size())
    throw FileError(node.name + " lacks its output " + std::to_string(slot));
  return readable(tensors[static_cast<std::size_t>(node.outputs[slot])]);
}

Tensor FileGraph::constant(const FileOperator& node, std::size_t slot) const {
  const FileTensor& tensor = with_data(input(node, slot));
  Tensor result = values_of(tensor);
  if (result.info.type == DataType::QASYMM8_SIGNED && result.info.quantization.zero_point == 0) {
    result.info.type = DataType::QSYMM8;
  }
  return result;
}

std::size_t FileGraph::find_lstm(std::size_t index) const {
  std::size_t seen = 0;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (nodes[i].is_lstm() && seen++ == index) return i;
  }
  if (seen == 0 &&
      std::ranges::any_of(nodes, [](const FileOperator& node) { return node.name == "WHILE"; })) {
    throw Unsupported(
        "the model has no LSTM operator, but a WHILE loop, which runs only as part of the whole "
        "model");
  }
  throw InvalidArgument(
      "LSTM index", "one below " + std::to_string(seen) + ", the model's number of LSTM operators",
      std::to_string(index));
}

Activation to_activation(fb::Fused fused) {
  constexpr std::array known{Activation::none, Activation::relu, Activation::relu_n1_to_1,
                             Activation::relu6, Activation::tanh};
  const auto index = static_cast<std::uint8_t>(fused);
  if (index >= known.size())
    throw Unsupported("its fused activation has the code " + std::to_string(fused));
  return known[index];
}

}  // namespace qlstm::detail
