// The copies that a launch makes between the arena and its mirror in the host's memory; see
// nvidia/mirror.cl. Both C++ and OpenCL C include this file.

// The host's memory has the flag for a call's end, and from this chunk on the arena's start.
enum { MIRROR_CHUNK = 8 };

// In chunks of 16 bytes of the arena.
typedef struct {
  int fetched;  // From its start on.
  int first_result;
  int end_result;
  unsigned ticket;  // For the flag. With 0, nothing is handed back.
} MirrorChunks;
