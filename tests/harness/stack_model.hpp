#pragma once

// A stack of cells as an ONNX model, and its results by the standard's formulas in float64.

#include "harness/onnx_model.hpp"
#include "qlstm/session.hpp"

namespace qlstm::test {

using exec::NamedTensors;

struct StackSpec {
  std::size_t gates = 4;  ///< 3 for a GRU.
  std::size_t steps = 1;
  std::size_t batch = 1;
  std::size_t inputs = 8;
  std::vector<std::size_t> units{8};  ///< Of each layer.
  std::size_t directions = 1;
  bool has_state = false;  ///< Each layer's first state is an input, and its last an output.
  bool interleaves_state = false;  ///< An LSTM's h and c share those ports, along a last axis.
  bool has_lengths = false;
  bool has_peepholes = false;
  bool resets_first = false;
  std::size_t head = 0;  ///< The outputs of a dense layer with a sigmoid.
};

void PrintTo(const StackSpec& spec, std::ostream* out);

class StackModel {
 public:
  explicit StackModel(StackSpec spec);

  /// With the free axis, its steps may be any number.
  std::vector<std::byte> file(bool has_free_axis = false) const;
  NamedTensors random_inputs(Random& random) const;
  std::map<std::string, Floats> expected(const NamedTensors& inputs) const;

 private:
  struct Layer {
    Tensor input, recurrent, bias, peepholes;
  };
  using Doubles = std::vector<double>;

  void advance(const Layer& layer, std::size_t direction, std::span<const double> x,
               std::span<double> h, std::span<double> c) const;

  StackSpec spec_;
  std::vector<Layer> layers_;
  Tensor head_weights_, head_bias_;
};

}  // namespace qlstm::test
