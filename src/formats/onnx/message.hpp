#pragma once

// Protocol buffer messages, read in place by their field numbers.

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace qlstm::graph::onnx {

// The numbers of the fields of ONNX's messages.
// clang-format off
struct ModelField { enum { version = 1, graph = 7, opset = 8, function = 25 }; };
struct OpsetField { enum { domain = 1, version = 2 }; };
struct GraphField { enum { node = 1, name = 2, initializer = 5, input = 11, output = 12, value_info = 13, sparse = 15 }; };
struct NodeField { enum { input = 1, output = 2, name = 3, type = 4, attribute = 5, description = 6, domain = 7, overload = 8 }; };
struct FunctionField { enum { name = 1, input = 4, output = 5, node = 7, opset = 9, domain = 10, defaults = 11, overload = 13 }; };
struct AttributeField { enum { name = 1, real = 2, integer = 3, text = 4, tensor = 5, graph = 6, reals = 7, integers = 8, texts = 9, type = 20, reference = 21 }; };
struct TensorField { enum { dims = 1, type = 2, floats = 4, int32s = 5, int64s = 7, name = 8, raw = 9, doubles = 10, external = 13, location = 14 }; };
struct EntryField { enum { key = 1, value = 2 }; };
struct PortField { enum { name = 1, type = 2, tensor_type = 1, element = 1, shape = 2, dim = 1, size = 1 }; };
// clang-format on

/// Each call walks the message, and throws FileError if it is damaged. Of a field that should come
/// once, the last counts.
class Message {
 public:
  Message() = default;
  explicit Message(std::string_view bytes) : bytes_(bytes) {}

  bool has(int field) const;
  std::int64_t integer(int field) const;
  float real(int field) const;
  std::string_view text(int field) const;
  Message child(int field) const { return Message(text(field)); }

  /// Packed or not.
  std::vector<std::int64_t> integers(int field) const;
  std::vector<float> reals(int field) const;
  std::vector<double> doubles(int field) const;
  void each(int field, const std::function<void(std::string_view)>& visit) const;
  std::vector<std::string_view> texts(int field) const;

  std::string_view bytes() const { return bytes_; }
  /// All other fields, as they are.
  std::string without(std::initializer_list<int> fields) const;

 private:
  std::string_view bytes_;
};

/// Each adds a field to a message that is being written.
void put(std::string& message, int field, std::string_view bytes);
void put(std::string& message, int field, std::int64_t value);
void put_real(std::string& message, int field, float value);

inline std::span<const std::byte> bytes_of(std::string_view text) {
  return std::as_bytes(std::span(text));
}
inline std::string_view text_of(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace qlstm::graph::onnx
