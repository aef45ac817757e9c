#pragma once

// A file's format, from its first bytes.

#include <algorithm>
#include <span>

#include "base/files.hpp"

namespace qlstm::graph {

inline bool is_tflite(std::span<const std::byte> bytes) {
  return bytes.size() >= 8 &&
         std::ranges::equal(bytes.subspan(4, 4), std::as_bytes(std::span("TFL3", 4)));
}

/// The format has no magic number. Writers start with the IR version, which is field 1. A
/// .safetensors file may start likewise, but then has the zeros of a 64-bit length.
inline bool is_onnx(std::span<const std::byte> bytes) {
  return bytes.size() >= 3 && bytes[0] == std::byte{0x08} && bytes[1] < std::byte{0x40} &&
         bytes[2] >= std::byte{0x10} && !is_tflite(bytes);
}

/// Throws InvalidArgument if a model would get the other format's extension.
inline void require_fitting_name(const std::filesystem::path& path,
                                 std::span<const std::byte> model) {
  if (detail::extension_of(path) != (is_tflite(model) ? ".onnx" : ".tflite")) return;
  throw InvalidArgument("output",
                        is_tflite(model) ? "a name for a .tflite file"
                                         : "a name for an ONNX file, as the format stays the same",
                        "'" + detail::printable(path.string()) + "'");
}

}  // namespace qlstm::graph
