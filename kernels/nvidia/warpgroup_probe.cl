// Shows that the driver loads wgmma and that both of its forms and layouts work. words[0] becomes
// 0 if every sum is what plain arithmetic makes it.

#include "nvidia/warpgroup.cl"

INLINE int word_at(int line, int word) { return (line * 32 + word + 1) * 0x9e3779b1; }

GROUP_KERNEL probe(global int* words) {
  local int lines[64][32] __attribute__((aligned(1024)));
  local int chunks[2][256][4] LINE_ALIGNED;
  const int item = local_id();
  for (int i = item; i < 2048; i += GROUP) {
    lines[i / 32][i % 32 ^ i / 32 % 8 * 4] = word_at(i / 32, i % 32);
    chunks[i / 1024][i / 4 % 256][i % 4] = word_at(i / 4 % 256, i / 1024 * 4 + i % 4);
  }
  if (item == 0) words[0] = -GROUP;
  publish_to_products();
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

  const int row = item / 32 * 16 + item % 32 / 4;
  const int t = item % 4;
  const uint4 held = (uint4)(word_at(row, 8 + t), word_at(row + 8, 8 + t), word_at(row, 12 + t),
                             word_at(row + 8, 12 + t));
  const Descriptor columns = describe_chunks(local_address(chunks), 256);
  int wide[128] = {0}, narrow[16] = {0};
  PIN(wide, 128);
  PIN(narrow, 16);
  open_product_batch();
  start_product_256(wide, describe_lines(local_address(lines)) + 2, columns);
  start_product(narrow, 32, held, columns);
  close_product_batch();
  await_product_batches(0);
  PIN(wide, 128);
  PIN(narrow, 16);

  bool right = true;
  UNROLLED_FOR (i, 16) {
    int sum = 0;
    for (int w = 0; w < 8; ++w)
      sum = dp4a(word_at(row + i / 2 % 2 * 8, 8 + w), word_at(i / 4 * 8 + 2 * t + i % 2, w), sum);
    right = right && wide[i] == sum && narrow[i] == sum;
  }
  if (right) atomic_inc(words);
}
