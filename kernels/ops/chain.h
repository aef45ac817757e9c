// The numbers that a launch of ops/chain.cl gets. Both C++ and OpenCL C include this file, after
// common/mirror.h.

// The words that a launch's groups share, and then for each the stage that it has come to.
enum { CHAIN_FAILED, CHAIN_EXITS, CHAIN_ARRIVALS, CHAIN_PROGRESS };

typedef struct {
  int first_stage;
  int end_stage;
  int zero;
  int script;  // For the interpreter: its place in the table, and its length, in units of 16 bytes.
  int script_length;
  unsigned serial;
  unsigned poll_limit;
  int fetches_alone;  // The first group fetches, since it alone runs the first stage.
  MirrorChunks mirror;
} ChainLaunch;
