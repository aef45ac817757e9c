// float32 throughout. Sums travel as the bits of ints, so that the kernels serve every form.
// src/device/form.hpp explains the properties.

typedef float ProductOperand;
#define OPERAND_BYTES 4
#define VALUE_BYTES 4
#define INT8_PRODUCTS 0
#define FLOAT32_PRODUCTS 1
#define HALF_PRODUCTS 0
#define BFLOAT16_PRODUCTS 0
#define QUANTIZES_ROWS 0
#define INTEGER_RESULTS 0
