// Where layer normalization cuts an LSTM's arithmetic into stages (recurrent/interface.cl). The
// output gate has to wait for the new memory only if it has a peephole. A CPU also cuts it after
// the memory, for the sake of shorter loops.

#define OUTPUT_GATE (GATES - 1)
#define STAGES (LAYER_NORM ? 2 + PEEPHOLE : LANES > 1 ? 2 : 1)
#define MEMORY_STAGE (LAYER_NORM ? 1 : 0)
#define NORMALIZED_BEFORE(stage, gate) \
  (LAYER_NORM && (stage) == (PEEPHOLE && (gate) == OUTPUT_GATE ? 2 : 1))
#define CHANGES_SUM(stage, gate) \
  (PEEPHOLE && (gate) != CELL_GATE && (stage) == ((gate) == OUTPUT_GATE ? MEMORY_STAGE : 0))
