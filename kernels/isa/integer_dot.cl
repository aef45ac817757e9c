// cl_khr_integer_dot_product.

#define dot_of_bytes(a, b, sum) ((sum) + dot_4x8packed_ss_int(a, b))
