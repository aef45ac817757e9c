#pragma once

// A .tflite file, with every index and size checked.

#include <optional>
#include <string_view>

#include "qlstm/operator.hpp"
#include "schema_generated.h"

namespace qlstm::detail {

std::string operator_name(int code);
int operator_code(std::string_view name);

/// Names the metadata that lists, as int32, the output-state tensors of the first subgraph's LSTMs
/// that start from zero in every call.
inline constexpr const char* stateless_metadata = "qlstm.stateless_lstms";

struct FileTensor {
  std::string name;
  /// int8 appears as QASYMM8_SIGNED or QSYMM8_PER_CHANNEL, and float16 as F32.
  TensorInfo info;
  fb::ElementType stored = fb::ElementType_Float32;
  std::string unreadable;           ///< What the tensor is, if `info` cannot describe it.
  std::span<const std::byte> data;  ///< Empty unless it is a constant.
  bool variable = false;
  bool stateless = false;  ///< See stateless_metadata.
  std::vector<std::size_t> free_axes{};
  /// If any is not 0. Only DEQUANTIZE reads them, and layers refuse `info`, which has one of them.
  std::vector<std::int32_t> channel_zero_points{};
};

/// Tensor indices are valid, or -1 for an omitted input.
struct FileOperator {
  std::string name;
  std::vector<int> inputs;
  std::vector<int> outputs;
  std::vector<int> intermediates;
  const fb::OperatorEntry* entry = nullptr;

  bool is_lstm() const { return name == "LSTM" || name == "UNIDIRECTIONAL_SEQUENCE_LSTM"; }
  bool has_input(std::size_t slot) const { return slot < inputs.size() && inputs[slot] >= 0; }

  /// The options, or their defaults if the file has none.
  template <typename Options>
  const Options& options() const {
    // The smallest table: an offset to a vtable that lists no field.
    alignas(4) static constexpr std::array<std::uint8_t, 8> empty{4, 0, 4, 0, 4, 0, 0, 0};
    const Options* given = entry->options_as<Options>();
    return given != nullptr ? *given : *reinterpret_cast<const Options*>(&empty[4]);
  }
};

/// The accessors throw FileError for what a valid model cannot have, and Unsupported for what the
/// library does not take.
struct FileGraph {
  const FileTensor& tensor(int index) const { return tensors[static_cast<std::size_t>(index)]; }
  const FileTensor& input(const FileOperator& node, std::size_t slot) const;
  const FileTensor& output(const FileOperator& node, std::size_t slot = 0) const;
  /// int8 with zero point 0 becomes QSYMM8.
  Tensor constant(const FileOperator& node, std::size_t slot) const;
  /// The position in `nodes` of an LSTM operator. Throws InvalidArgument if there are too few.
  std::size_t find_lstm(std::size_t index) const;

  std::vector<FileTensor> tensors;
  std::vector<FileOperator> nodes;
  std::vector<int> inputs;
  std::vector<int> outputs;
};

struct FileSignature {
  std::string name;
  std::size_t graph;
  std::vector<std::pair<std::string, int>> inputs;  ///< Names and tensors.
  std::vector<std::pair<std::string, int>> outputs;
};

/// Refers to the file's bytes, which must outlive it. Throws FileError.
struct TfliteFile {
  explicit TfliteFile(std::span<const std::byte> bytes);
  const FileGraph& graph(int index) const;

  std::vector<FileGraph> graphs;  ///< At least one.
  std::vector<FileSignature> signatures;
};

/// A constant's values, in the type of its description.
Tensor values_of(const FileTensor& tensor);
Activation to_activation(fb::Fused fused);

}  // namespace qlstm::detail
