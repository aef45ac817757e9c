#pragma once

// A file's format, from its first bytes.

#include <algorithm>
#include <span>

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

}  // namespace qlstm::graph
