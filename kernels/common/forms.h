// Both C++ and OpenCL C include this file.

// What a matrix product multiplies: the values of the option FORM. The sums of a float product
// travel as the bits of ints, so that every kernel serves all three.
#define INTEGER_FORM 0
#define DYNAMIC_FORM 1
#define FLOAT_FORM 2

// An activation that is not one of qlstm::Activation: x * sigmoid(x). Only CPUs' layers have it.
enum { SILU = -1 };
