// A task as kernels/ops/cursors.cl reads it. Both C++ and OpenCL C include this file.

#include "ops/functions.h"

enum { TASK_AXES = 8, WALKED_AXES = 3, TASK_OPERANDS = 8, TASK_STEPS = 24, TASK_BUFFERS = 16 };

// The values of one register of a formula on a CPU.
enum { BLOCK_VALUES = 512 };

// How a task gets the value that its formula starts from. src/base/task.hpp explains them.
enum {
  MAP_TASK,
  FOLD_TASK,
  PRODUCT_TASK,
  GATHER_TASK,
  SCATTER_TASK,
  LAYER_TASK,
  WINOGRAD_TASK,
  CELL_TASK,
  ENCODE_TASK,
  CODE_LAYER_TASK
};

// How elements are stored. In registers they are 32 bits, or 64 in a task that is `wide`.
enum { STORED_32, STORED_S8, STORED_U8, STORED_S16, STORED_S64 };

// Axes are listed from the innermost on. Positions are in elements.
typedef struct {
  int buffer;
  int base;  // In units of 16 bytes.
  int stored;
  int exact;  // It may be the caller's memory, which has no spare bytes at its end.
  int start;
  int stride[TASK_AXES];
  int walk[WALKED_AXES];
} TaskOperand;

// Registers below TASK_OPERANDS hold the operands, and each step writes the next of the others.
typedef struct {
  int code;  // Twice the function's number, plus 1 on integers; or NUMBER_STEP.
  int from[3];
} TaskStep;

enum { NUMBER_STEP = -1 };  // from[0] holds its bits.

typedef struct {
  int kind;
  int items;
  int run;    // An item of a map on a CPU has so many values along axis 0,
  int lines;  // and so many along axis 1.
  int rank;
  int size[TASK_AXES];
  int walk[WALKED_AXES];
  int parts;        // So many neighbouring items share an element's walk.
  int fold;         // The code of add, multiply, maximum or minimum.
  int first_plain;  // The operands ahead of this one belong to the kind.
  int operands;
  int steps;
  int wide;             // It has int64 values, and no function of floats but the conversions.
  int exact_near_zero;  // Its formula tells a subnormal number from zero.
  TaskOperand output;
  TaskOperand operand[TASK_OPERANDS];
  TaskStep step[TASK_STEPS];
} PackedTask;

// Where each buffer of a launch starts, in bytes.
typedef struct {
  Int64 at[TASK_BUFFERS];
} TaskOffsets;
