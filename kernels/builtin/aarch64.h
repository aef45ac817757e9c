// The state of a 64-bit Arm thread while it runs kernels.

// They cost no time there, and are always kept.
static inline void keep_subnormals(bool keep) {}

typedef struct {
  ulong mode;  // FPCR. All zeros round to nearest, and mask every exception.
  ulong flags;
} ThreadState;

#define read_register(name, value) __asm__ volatile("mrs %0, " name : "=r"(value) : : "memory")
#define write_register(name, value) __asm__ volatile("msr " name ", %0" : : "r"(value) : "memory")

// Writing the mode drains the pipeline, and is seldom needed.
static inline ThreadState enter_kernel(void) {
  ThreadState before;
  read_register("fpcr", before.mode);
  read_register("fpsr", before.flags);
  if (before.mode != 0) write_register("fpcr", 0UL);
  return before;
}

// The thread may be the caller's, which gets back its own mode and flags.
static inline void leave_kernel(ThreadState before) {
  if (before.mode != 0) write_register("fpcr", before.mode);
  write_register("fpsr", before.flags);
}
