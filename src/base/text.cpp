#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdio>

namespace qlstm::detail {

std::string text(float value) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr};
}

std::string text(Quantization quantization) {
  return "scale " + text(quantization.scale) + " zero point " +
         std::to_string(quantization.zero_point);
}

namespace {

/// The character at the start of `text` and its bytes; no bytes if that is not UTF-8.
std::pair<char32_t, std::size_t> first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes == 0) return {lead, 1};
  if (bytes == 1 || bytes > std::min<std::size_t>(text.size(), 4)) return {};
  char32_t code = lead & 0x7fU >> bytes;
  for (const char next : text.substr(1, bytes - 1)) {
    if ((next & 0xc0) != 0x80) return {};
    code = code << 6 | (next & 0x3f);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  if (code < least[bytes] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return {};
  return {code, bytes};
}

bool is_unsafe(char32_t code) {
  constexpr std::array<std::pair<char32_t, char32_t>, 10> ranges{{{0, 0x1f},
                                                                  {0x7f, 0x9f},
                                                                  {0xad, 0xad},
                                                                  {0x61c, 0x61c},
                                                                  {0x200b, 0x200f},
                                                                  {0x2028, 0x202e},
                                                                  {0x2060, 0x206f},
                                                                  {0xfeff, 0xfeff},
                                                                  {0xfff9, 0xfffb},
                                                                  {0xe0000, 0xe007f}}};
  return std::ranges::any_of(
      ranges, [&](const auto& range) { return range.first <= code && code <= range.second; });
}

}  // namespace

std::string printable(std::string_view raw) {
  std::string result;
  while (!raw.empty()) {
    const auto [code, bytes] = first_character(raw);
    if (bytes > 0 && !is_unsafe(code)) {
      result += raw.substr(0, bytes);
    } else {
      std::array<char, 16> escape{};
      std::snprintf(escape.data(), escape.size(), bytes > 1 ? "\\u%04x" : "\\x%02x",
                    bytes > 1 ? unsigned{code} : static_cast<unsigned char>(raw[0]));
      result += escape.data();
    }
    raw.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
  return result;
}

}  // namespace qlstm::detail
