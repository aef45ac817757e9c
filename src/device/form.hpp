#pragma once

#include <string_view>

namespace qlstm::detail {

/// The arithmetic of a matrix product or a cell. Its header has the same properties in capitals.
/// Code asks for a property, and never for a certain form.
struct Form {
  bool operator==(const Form& other) const { return std::string_view(name) == other.name; }

  /// Floats are rounded to 16 bits ahead of a product.
  bool narrows_rows() const { return operand_bytes == 2; }

  const char* name;
  const char* header;
  std::size_t operand_bytes;  ///< The size of a weight, and of a value that it multiplies.
  std::size_t value_bytes;    ///< The size of an activation in memory.
  std::size_t term_bytes;     ///< The size of a gate's input product.
  bool int8_products;         ///< Otherwise their sums are float32.
  bool quantizes_rows;        ///< Each row of activations is quantized ahead of a product.
  bool integer_results;
};

// clang-format off
inline constexpr Form integer_form{"integer",       "forms/integer.cl",       1, 1, 2, true,  false, true};
inline constexpr Form dynamic_form{"dynamic-range", "forms/dynamic_range.cl", 1, 4, 4, true,  true,  false};
inline constexpr Form float_form  {"float",         "forms/float.cl",         4, 4, 4, false, false, false};
inline constexpr Form half_form   {"half",          "forms/half.cl",          2, 4, 4, false, false, false};
inline constexpr Form bfloat_form {"bfloat16",      "forms/bfloat16.cl",      2, 4, 4, false, false, false};
// clang-format on

}  // namespace qlstm::detail
