// The numbers that a launch of ops/chain.cl gets. Both C++ and OpenCL C include this file.

// The words that a launch's groups share, and then for each the stage that it has come to.
enum { CHAIN_FAILED, CHAIN_EXITS, CHAIN_ARRIVALS, CHAIN_PROGRESS };

// The host's memory has the flag for a call's end, and from this chunk on the arena's start.
enum { MIRROR_CHUNK = 8 };

typedef struct {
  int first_stage;
  int end_stage;
  int zero;
  unsigned serial;
  unsigned poll_limit;
  // In chunks of 16 bytes of the arena: what is fetched from the host, and what is handed back.
  int fetched;
  int fetches_alone;  // The first group fetches, since it alone runs the first stage.
  int first_result;
  int end_result;
  unsigned ticket;  // For the flag; 0 leaves that alone.
} ChainLaunch;
