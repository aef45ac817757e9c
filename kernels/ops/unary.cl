// Functions of one value. Whatever depends on how a device rounds is done on the host, in tables.

#include "ops/common.cl"

GROUP_KERNEL look_up_codes(VIEW(input), VIEW(output), int count, global const char* table) {
  OWN_ITEM(count);
  OPEN(char, output)[item] = table[OPEN(uchar, input)[item]];
}

GROUP_KERNEL look_up_floats(VIEW(input), VIEW(output), int count, global const float* table) {
  OWN_ITEM(count);
  OPEN(float, output)[item] = table[OPEN(uchar, input)[item]];
}

// OpenCL's division need not be correctly rounded, so this searches `thresholds`, whose entry i is
// the least float that becomes code lowest + i. NaN becomes the lowest code.
GROUP_KERNEL quantize(VIEW(input), VIEW(output), int count, global const float* thresholds,
                      int lowest) {
  OWN_ITEM(count);
  const float x = OPEN(float, input)[item];
  int step = 0;
  for (int bit = 128; bit > 0; bit /= 2) step += x >= thresholds[step + bit] ? bit : 0;
  OPEN(uchar, output)[item] = (lowest + step) & 255;
}
