#pragma once

#include <filesystem>

#include "qlstm/lstm_params.hpp"

/// Quantized LSTM layers out of .tflite files, in the library qlstm-tflite. To run a whole model,
/// see Model. A damaged file throws FileError; an LSTM of another kind throws Unsupported.
namespace qlstm::tflite {

/// An LSTM or UNIDIRECTIONAL_SEQUENCE_LSTM operator.
struct LstmLayer {
  QLstmParams params;
  Sequence sequence;
  std::size_t steps = 1;
};

/// The LSTM operator with the given index among the model's LSTM operators, in file order.
QLSTM_API LstmLayer read_lstm_layer(const std::filesystem::path& path, std::size_t index = 0);
QLSTM_API LstmLayer parse_lstm_layer(std::span<const std::byte> bytes, std::size_t index = 0);

/// Its parameters alone.
QLSTM_API QLstmParams read_lstm(const std::filesystem::path& path, std::size_t index = 0);

}  // namespace qlstm::tflite
