#include "qlstm/tflite.hpp"

#include "base/files.hpp"
#include "formats/tflite/lstm_node.hpp"

namespace qlstm::tflite {

using namespace detail;

LstmLayer parse_lstm_layer(std::span<const std::byte> bytes, std::size_t index) {
  const std::vector<std::byte> aligned(bytes.begin(), bytes.end());
  const TfliteFile file(aligned);
  const FileGraph& graph = file.graphs[0];
  const FileOperator& node = graph.nodes[graph.find_lstm(index)];
  const std::string subject = "LSTM operator " + std::to_string(index) + ": ";
  try {
    const LstmKind kind = lstm_kind(graph, node);
    if (kind != LstmKind::quantized) {
      throw Unsupported(std::string("expected the int8x8_16 kind, got the ") +
                        (kind == LstmKind::float32  ? "float32"
                         : kind == LstmKind::hybrid ? "hybrid"
                                                    : "legacy uint8") +
                        " one; Model runs that");
    }
    const LstmExtent extent = lstm_extent(graph, node);
    const auto read = [&](std::size_t slot) { return graph.constant(node, slot); };
    return {read_qlstm(graph, node, read), {extent.layout}, extent.steps};
  } catch (const Unsupported& error) {
    throw Unsupported(subject + error.what());
  }
}

LstmLayer read_lstm_layer(const std::filesystem::path& path, std::size_t index) {
  return parse_file(
      path, [&](std::span<const std::byte> bytes) { return parse_lstm_layer(bytes, index); });
}

QLstmParams read_lstm(const std::filesystem::path& path, std::size_t index) {
  return read_lstm_layer(path, index).params;
}

}  // namespace qlstm::tflite
