// The description of a float LSTM. Both C++ and OpenCL C include this file.

typedef struct {
  int inputs;
  int units;
  int outputs;
  int gates;  // In the order of common/constants.h.
  int has_layer_norm;
  int has_projection;
  int activation;
  float cell_clip;  // Infinity for none.
  float projection_clip;
} FloatLstmConstants;
