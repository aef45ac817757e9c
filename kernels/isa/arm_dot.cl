// Mali's dot product.

#pragma OPENCL EXTENSION cl_arm_integer_dot_product_int8 : enable
#define dot_of_bytes(a, b, sum) ((sum) + arm_dot(as_char4(a), as_char4(b)))
