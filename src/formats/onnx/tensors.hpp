#pragma once

// The tensors of an ONNX file, in all the ways that it may store them.

#include <filesystem>
#include <map>
#include <optional>

#include "base/loaded_file.hpp"
#include "formats/onnx/message.hpp"
#include "graph/kinds.hpp"

namespace qlstm::graph::onnx {

enum Element : std::int64_t {
  float32 = 1,
  uint8 = 2,
  int8 = 3,
  int16 = 5,
  int32 = 6,
  int64 = 7,
  boolean = 9,
  float16 = 10,
  float64 = 11
};

/// Nothing for one that the library does not compute in.
std::optional<DataType> data_type(std::int64_t element);
std::string element_name(std::int64_t element);

/// A model's bytes, and those of the files beside it.
struct Storage {
  Storage(std::vector<std::byte> bytes, const std::filesystem::path& from)
      : model(std::make_shared<LoadedFile>(std::move(bytes), from)), path(from) {}

  /// Throws FileError unless it lies in the model's folder.
  std::shared_ptr<LoadedFile> external(std::string_view location);
  /// Those that have been read.
  std::vector<std::filesystem::path> data_files() const;

  std::shared_ptr<LoadedFile> model;
  std::filesystem::path path;
  std::map<std::filesystem::path, std::shared_ptr<LoadedFile>> files{};
};

/// Floats of any width become F32.
struct FileTensor {
  FileTensor(Message own, Storage& storage);
  /// The message, with any external data inside it.
  std::string inlined() const;
  bool is_other_float() const;
  /// Its elements in their own type.
  std::vector<std::byte> stored_bytes() const;

  Message message;
  std::shared_ptr<LoadedFile> file;  ///< The one that `raw` lies in.
  std::span<const std::byte> raw;
  ConstantPtr values;  ///< Null for an unsupported type.
};

/// A TensorProto.
std::string tensor_message(const std::string& name, const Tensor& values);

}  // namespace qlstm::graph::onnx
