// int8 weights and activations, with results that are requantized as TFLite does.
// src/device/form.hpp explains the properties.

typedef char ProductOperand;
#define OPERAND_BYTES 1
#define VALUE_BYTES 1
#define INT8_PRODUCTS 1
#define FLOAT32_PRODUCTS 0
#define HALF_PRODUCTS 0
#define BFLOAT16_PRODUCTS 0
#define QUANTIZES_ROWS 0
#define INTEGER_RESULTS 1
