// Adreno's dot product. It wants unsigned activations, so 128 is added to each; the host takes it
// off the bias. Sums start from zero, and so never come near its saturation.

#pragma OPENCL EXTENSION cl_qcom_dot_product8 : enable
#define dot_of_bytes(a, b, sum) qcom_dot8_acc(as_uint(a), as_uint(b) ^ 0x80808080U, sum)
