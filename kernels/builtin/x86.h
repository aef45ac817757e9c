// The state of an x86 thread while it runs kernels.

// MXCSR's bits: all exceptions masked and rounding to nearest; and flush-to-zero with
// denormals-are-zero, without which each subnormal number can cost 150 cycles.
enum { USUAL_FLOATS = 0x1f80, FLUSHES_SUBNORMALS = 0x8040 };

static inline void keep_subnormals(bool keep) {
  __builtin_ia32_ldmxcsr(USUAL_FLOATS | (keep ? 0 : FLUSHES_SUBNORMALS));
}

typedef uint ThreadState;

static inline ThreadState enter_kernel(void) {
  const ThreadState before = __builtin_ia32_stmxcsr();
  keep_subnormals(false);
  return before;
}

// The thread may be the caller's, which gets back its own mode and flags, and no tiles in use.
static inline void leave_kernel(ThreadState before) {
#if defined(__AMXINT8__) || defined(__AMX_INT8__)
  __builtin_ia32_tilerelease();
#endif
  __builtin_ia32_ldmxcsr(before);
}
