#include "base/activation_table.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "base/fixed_point.hpp"

namespace qlstm::detail {

std::vector<std::int16_t> make_activation_table() {
  std::vector<std::int16_t> table;
  for (const int fraction_bits : {12, 14, 13}) {
    const int size = table.empty() ? MAIN_TABLE_SIZE : FINE_TABLE_SIZE;
    table.push_back(8192);
    for (int t = 1; t < size; ++t)
      table.push_back(static_cast<std::int16_t>(recip(decay(t, fraction_bits))));
  }
  const std::size_t whole = table.size();

  // Eight neighbours differ by 10 at most, so each is their least plus four bits.
  std::vector<std::uint16_t> least;
  for (std::size_t first = 0; first < MAIN_TABLE_SIZE; first += 8) {
    const int low = *std::min_element(&table[first], &table[first + 8]);
    std::uint32_t nibbles = 0;
    for (std::size_t i = 0; i < 8; ++i)
      nibbles |= static_cast<std::uint32_t>(table[first + i] - low) << 4 * i;
    nibbles = std::rotl(nibbles, 1);
    table.push_back(static_cast<std::int16_t>(nibbles));
    table.push_back(static_cast<std::int16_t>(nibbles >> 16));
    least.push_back(static_cast<std::uint16_t>(2 * low));
  }
  for (std::int16_t& entry : std::span(table).first(whole))
    entry = static_cast<std::int16_t>(std::min(2 * entry, 32767));
  table.insert(table.end(), least.begin(), least.end());
  return table;
}

}  // namespace qlstm::detail
