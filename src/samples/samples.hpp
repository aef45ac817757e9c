#pragma once

// Seeded random operands whose scales keep values in range, for tests, benchmarks and selftest.

#include <random>

#include "qlstm/qlstm.hpp"

namespace qlstm::samples {

using Random = std::mt19937;

/// Codes uniform over the type's range, or floats uniform in [-1, 1]. S32 stays within +-`limit`.
Tensor random_tensor(Random& random, const TensorInfo& info, int limit = 20000);
std::vector<std::int8_t> random_codes(Random& random, std::size_t count);
std::vector<float> random_floats(Random& random, std::size_t count);

struct LstmSpec {
  std::size_t batch = 1;
  std::size_t inputs = 1;
  std::size_t units = 1;
  std::size_t projection = 0;  ///< The output width, or 0 for no projection.
  bool cifg = false;
  bool peephole = false;
  bool layer_norm = false;
  bool clips = false;
  int cell_exponent = -11;
  float gain = 1;  ///< From about 5 on, gates and states saturate often.
};

/// Switches on CIFG, peephole, projection and layer norm by the bits of `features`.
LstmSpec with_features(LstmSpec spec, unsigned features);
std::string to_string(const LstmSpec& spec);

QLstmParams random_lstm(Random& random, const LstmSpec& spec);
FloatLstmParams random_float_lstm(Random& random, const LstmSpec& spec);

struct RealSpec {
  CellKind kind = CellKind::lstm;
  /// The type of the matrices: F32, QSYMM8, QSYMM8_PER_CHANNEL or QASYMM8_PER_CHANNEL.
  DataType weights = DataType::F32;
  bool bidirectional = false;
};

/// Takes the sizes and the features of `spec`, apart from CIFG and the cell's exponent.
RecurrentParams random_recurrent(Random& random, const LstmSpec& spec, const RealSpec& real);
StateSnapshot random_state(Random& random, const QLstmParams& params);

GemmParams random_gemm(Random& random, std::size_t rows, std::size_t columns, std::size_t depth,
                       DataType output, DataType weights = DataType::QSYMM8);
LayerNormParams random_layer_norm(Random& random, std::size_t rows, std::size_t width);

}  // namespace qlstm::samples
