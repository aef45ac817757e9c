// The codes of 8-bit weights as bfloat16, which holds them exactly, and float activations that are
// rounded to it ahead of each product. Sums are float32. src/device/form.hpp explains the
// properties.

typedef ushort ProductOperand;
#define OPERAND_BYTES 2
#define VALUE_BYTES 4
#define INT8_PRODUCTS 0
#define FLOAT32_PRODUCTS 0
#define HALF_PRODUCTS 0
#define BFLOAT16_PRODUCTS 1
#define QUANTIZES_ROWS 0
#define INTEGER_RESULTS 0
