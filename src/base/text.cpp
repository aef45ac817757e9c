#include "base/text.hpp"

#include <array>
#include <charconv>

namespace qlstm::detail {

std::string text(float value) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr};
}

std::string text(Quantization quantization) {
  return "scale " + text(quantization.scale) + " zero point " +
         std::to_string(quantization.zero_point);
}

std::string printable(std::string_view raw) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string result;
  for (const char character : raw) {
    const auto code = static_cast<unsigned char>(character);
    if (code < 0x20 || code == 0x7f) {
      result += {'\\', 'x', hex[code / 16], hex[code % 16]};
    } else {
      result += character;
    }
  }
  return result;
}

}  // namespace qlstm::detail
