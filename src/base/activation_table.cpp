#include "base/activation_table.hpp"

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

  // Eight neighbours differ by 10 at most, so each is their least plus four bits.
  std::vector<std::int16_t> least;
  for (std::size_t first = 0; first < MAIN_TABLE_SIZE; first += 8) {
    least.push_back(*std::min_element(&table[first], &table[first + 8]));
    for (std::size_t at = first; at < first + 8; at += 4) {
      int nibbles = 0;
      for (std::size_t i = 0; i < 4; ++i) nibbles |= (table[at + i] - least.back()) << 4 * i;
      table.push_back(static_cast<std::int16_t>(nibbles));
    }
  }
  table.insert(table.end(), least.begin(), least.end());
  return table;
}

}  // namespace qlstm::detail
