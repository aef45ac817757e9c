// The constants of the cells that compute in float. Both C++ and OpenCL C include this file, after
// cells/layout.h.

enum {
  LINEAR_CURVE,  // alpha x + beta, within [low, high]
  LOGISTIC_CURVE,
  TANH_CURVE,  // alpha tanh(beta x)
  LEAKY_CURVE,
  THRESHOLD_CURVE,
  ELU_CURVE,
  SOFTSIGN_CURVE,
  SOFTPLUS_CURVE,
};

typedef struct {
  int kind;
  float alpha;
  float beta;
  float low;
  float high;
} Curve;

// A GRU's gates are stored as update, candidate, reset.
enum { UPDATE_GATE = 0, CANDIDATE_GATE = 1, RESET_GATE = 2 };

typedef struct {
  CellLayout layout;
  Curve gate;
  Curve candidate;
  Curve output;
  float gate_clip;  // Each is infinity for none.
  float cell_clip;
  float projection_clip;
  int first_admits;  // Among three LSTM gates, the first is the input gate and not the forget gate.
  // Where each vector starts. They are [gate][padded units].
  int peephole_weights;
  int norm_weights;
  int norm_bias;
} RealConstants;
