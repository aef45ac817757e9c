#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "qlstm/context.hpp"
#include "qlstm/tensor.hpp"

namespace qlstm {

/// A function fused into the end of a layer. Quantized layers take only the clamps, up to
/// bounded_relu. That one and leaky_relu have a parameter. They and silu, x * sigmoid(x), belong to
/// convolutions.
enum class Activation {
  none,
  relu,
  relu6,
  relu_n1_to_1,
  bounded_relu,
  tanh,
  sigmoid,
  leaky_relu,
  silu
};

QLSTM_API std::string to_string(Activation activation);

struct Operand {
  std::string name;
  TensorInfo info;
};

/// A stateless operator with fixed shapes, prepared for one context: its kernels are compiled and
/// its weights are on the device. Copies share those, and any thread may run it.
///
/// Each kind of operator has a description, a `validate` that needs no device, and a constructor
/// that throws InvalidArgument with the same problems.
class QLSTM_API Operator {
 public:
  using Views = std::span<const BufferView>;

  const std::vector<Operand>& inputs() const;
  const std::vector<Operand>& outputs() const;

  /// Blocking, on host tensors. Only their shapes and storage types are checked and used.
  std::vector<Tensor> run(const std::vector<Tensor>& inputs) const;
  Tensor run(const Tensor& input) const;

  /// Non-blocking, on device buffers. No output may overlap another operand.
  Event enqueue(Views inputs, Views outputs, WaitList wait_for = {}) const;
  Event enqueue(BufferView input, BufferView output, WaitList wait_for = {}) const;

  /// As enqueue, but ordered by the context's queue alone, which saves the cost of an event.
  void submit(Views inputs, Views outputs) const;
  void submit(BufferView input, BufferView output) const;

 protected:
  /// Queues the work, on buffers that have been checked. One thread at a time calls it.
  using Launch = std::function<void(Views inputs, Views outputs)>;

  struct Prepared {
    std::vector<Operand> inputs;
    std::vector<Operand> outputs;
    Launch launch;
  };

  explicit Operator(const CompileContext& context);
  void define(Prepared prepared);
  void define(TensorInfo input, TensorInfo output, Launch launch);

 private:
  struct Impl;
  Impl& impl() const;
  std::shared_ptr<Impl> impl_;
};

}  // namespace qlstm
