// float16 weights, and float activations that are rounded to float16 ahead of each product. Sums
// are float32. src/device/form.hpp explains the properties.

typedef ushort ProductOperand;
#define OPERAND_BYTES 2
#define VALUE_BYTES 4
#define INT8_PRODUCTS 0
#define FLOAT32_PRODUCTS 0
#define HALF_PRODUCTS 1
#define BFLOAT16_PRODUCTS 0
#define QUANTIZES_ROWS 0
#define INTEGER_RESULTS 0
