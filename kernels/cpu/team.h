// Sizes of a CPU team's memory. Both C++ and OpenCL C include this file.

enum {
  COUNTER_BYTES = 128,  // Each counter of cpu/stealing_barrier.cl has cache lines to itself.
  MOST_SLICES = 64,
  MOST_OPERANDS = 64,         // The rows of a team, times the steps whose inputs it takes together.
  OPERAND_HEADER_BYTES = 64,  // See cpu/readied_rows.cl.
};
