// A layer with a sliding window, as cpu/window_layer.cl takes it. Both C++ and OpenCL C
// include this file. Distances are in elements.

// Positions along an axis that have the same taps of their windows inside the input.
typedef struct {
  int count;
  int output;  // The distance of the first position in the output,
  int input;   // and that of its first such tap in the input.
  int tap;     // That tap's number.
  int taps;
} Span;

typedef struct {
  int spans;
  int phases;  // The positions of the layer that one output is the maximum of. Each has its spans.
  int output_step;  // From one position of a span to the next.
  int input_step;
  int tap_input_step;  // From one tap to the next that a position has.
  int tap_step;        // The same in numbers.
  int window;
} WindowAxis;

// What a tap does. The first takes all channels of a group to each of its filters, and the others
// keep each channel apart.
enum { MIXES_CHANNELS, WEIGHS_CHANNEL, TAKES_MAXIMUM, TAKES_MEAN };

enum { MOST_PHASES = 9 };  // Those of both axes together.

// The spans of y, then those of x, follow it: [span][phase].
typedef struct {
  int kind;
  int images;
  int image_input_step;
  int image_output_step;
  WindowAxis y;
  WindowAxis x;
  int groups;  // 1 unless it mixes channels.
  int channels;
  int filters;  // Those of a group, like the channels.
  int group_input_step;
  int channel_step;
  int tap_floats;
  int scales_step;        // These two are for cpu/code_tile.cl, whose channels are words of codes.
  int activation_offset;  // What the path's dot product adds to each code.
  int panel_floats;       // The packed weights of 16 filters: [y][x][channel][16], and padding.
  int block_tiles;        // Tiles of positions that take the same weights one after the other.
} WindowLayer;

// The operands of its task. The rest are those of its formula, whose register 0 has the sums.
enum { LAYER_OPERAND, INPUT_OPERAND, WEIGHTS_OPERAND, BIAS_OPERAND, FIRST_FORMULA_OPERAND };
