// The stages of one launch of ops/chain.cl, as data. Both C++ and OpenCL C include this file, after
// ops/task.h.

// With so many, a script fits the local memory of every NVIDIA card.
enum { SCRIPT_TASKS = 40 };

// How a level's workers are numbered: each group by itself, or all of the launch.
enum { BY_GROUP, BY_GRID, BY_DEALT_WARPS };

// A stage's levels end where those of the next stage start, and so do a level's tasks.
typedef struct {
  int first_level[SCRIPT_TASKS + 1];
  int first_task[SCRIPT_TASKS + 1];
  int is_shared[SCRIPT_TASKS];     // For each stage.
  int numbering[SCRIPT_TASKS];     // For each level.
  int first_worker[SCRIPT_TASKS];  // For each task: the one that takes its first item.
  PackedTask task[SCRIPT_TASKS];   // Only those in use are stored.
} Script;
