// What a kernel for a stack of layers gets. Both C++ and OpenCL C include this file, after
// common/mirror.h and Int64. Offsets are in bytes, and strides in elements.

enum { MOST_LAYERS = 8, TILE_UNITS = 4 };

// A view's buffer is one of ops/buffers.cl, or one of these.
enum { NO_BUFFER = -1, REQUEST_BUFFER = -2, REPLY_BUFFER = -3 };

// Floats or float16s, [step][row][direction][unit]. The units of x and y are neighbours.
typedef struct {
  Int64 offset;
  int buffer;
  int is_half;
  int step_stride;
  int row_stride;
  int direction_stride;
  int unit_stride;
} StackView;

// Without a buffer, a first state is zero and a result is not stored. Only the first layer has x.
// The lengths are int32s.
enum { X_VIEW, Y_VIEW, FIRST_H, FIRST_C, LAST_H, LAST_C, LENGTHS_VIEW, LAYER_VIEWS };
// A dense head follows the layers in their table. It has y, and these two with a row for each unit.
enum { HEAD_WEIGHTS = FIRST_H, HEAD_BIAS = FIRST_C };

typedef struct {
  StackView view[LAYER_VIEWS];
  int inputs;
  int units;
  int activation;  // Only the head has these two.
  float parameter;
} StackLayer;

// Between launches the state lies in one of STATE_SLOTS copies, and otherwise in its views.
enum { IN_VIEWS = -1, STATE_SLOTS = 4 };

typedef struct {
  Int64 layers;  // In the first buffer.
  Int64 slots;   // In the second: float [slot][layer][direction][h, c][batch][UNITS].
  Int64 terms;   // In the second: float [direction][steps][batch][GATES][padded units].
  // In the mailboxes; see nvidia/wavefront_mail.cl.
  Int64 mail;
  Int64 head_mail;
  Int64 requests;
  Int64 stale;
  Int64 stale_bytes;
  int batch;
  int all_steps;
  int first_step;
  int steps;
  int reversed;
  int from_slot;
  int to_slot;
  int teams;
  int head_groups;
  unsigned serial;
  unsigned poll_limit;
  MirrorChunks mirror;
  // For a kernel that stays; see nvidia/wavefront_door.cl.
  int request_words;
  unsigned first_ticket;
  unsigned visit;  // Names the launch in DISMISSAL and FAREWELL.
  Int64 idle_nanoseconds;
  Int64 life_nanoseconds;
} StackLaunch;

// The words that the groups of a launch share. SERVED and the next are one ulong.
enum { FAILED_SERIAL, EXITS, SERVED, CLOSED_SERIAL, FETCHED_SHARES };

// The ulongs of the host's memory: whether the kernel is to leave, that it has, and the requests.
// The replies follow those. Each has a line to itself.
enum { DISMISSAL = 0, FAREWELL = 16, FIRST_REQUEST = 32 };
