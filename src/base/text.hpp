#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "qlstm/tensor.hpp"

namespace qlstm::detail {

/// The shortest text that reads back as the same float.
std::string text(float value);
std::string text(Quantization quantization);

/// Text from a file or a user, safe for a terminal. Characters that control it, reorder text or are
/// invisible are written out as \xNN or \uNNNN, and so are bytes that are not UTF-8.
std::string printable(std::string_view raw);

/// The name of an enumerator, or the number of a value that has none.
template <typename Enum>
std::string name_in(std::span<const char* const> names, Enum value) {
  const auto index = static_cast<std::size_t>(value);
  return index < names.size() ? names[index] : "number " + std::to_string(static_cast<int>(value));
}

template <typename Range, typename Format = std::identity>
std::string join(const Range& items, Format format = {}, const char* separator = ", ") {
  std::string result;
  const char* before = "";
  for (const auto& item : items) {
    result += before;
    result += format(item);
    before = separator;
  }
  return result;
}

template <typename Enum>
Enum parse_name(std::span<const char* const> names, const char* operand, std::string_view name) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (name == names[i]) return static_cast<Enum>(i);
  }
  throw InvalidArgument(operand, "one of " + join(names), "'" + printable(name) + "'");
}

/// Joins values that have a to_string.
template <typename Range>
std::string join_names(const Range& items, const char* separator = ", ") {
  return join(
      items, [](const auto& item) { return to_string(item); }, separator);
}

}  // namespace qlstm::detail
