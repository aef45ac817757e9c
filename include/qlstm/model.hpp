#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "qlstm/lstm_params.hpp"
#include "qlstm/operator.hpp"

namespace qlstm::exec {

class Program;     // In session.hpp.
class StreamPool;  // In streams.hpp, as is the next.
struct StreamOptions;

/// An input or output of a model.
struct Port {
  std::string name;  ///< The signature's, or else the tensor's.
  /// A Program's free axis has the size that the file stores, or 1, and its output is as the file
  /// declares it unless options replace sizes. `prepare` gives an output's real shape.
  TensorInfo info;
  std::vector<std::size_t> free_axes{};
  /// An LSTM's state. If it is not given, the session carries it from call to call.
  bool optional = false;
};

using NamedTensors = std::map<std::string, Tensor>;

/// A tensor in the caller's memory.
struct TensorView {
  TensorView(TensorInfo described, std::span<const std::byte> bytes)
      : info(std::move(described)), data(bytes) {}
  TensorView(const Tensor& tensor) : TensorView(tensor.info, tensor.data) {}

  TensorInfo info;
  std::span<const std::byte> data;
};

/// The inputs of a call, by name. Only their shapes and storage types matter.
struct Inputs : std::map<std::string, TensorView> {
  using map::map;
  Inputs(const NamedTensors& tensors) : map(tensors.begin(), tensors.end()) {}
};

/// Where the outputs of a call go, by name.
using OutputBytes = std::map<std::string, std::span<std::byte>>;

}  // namespace qlstm::exec

namespace qlstm {

struct ModelOptions {
  /// Replace the file's sizes; 0 keeps them. Each row of a batch equals that row run alone, and the
  /// steps are those that the recurrence walks. A model that has either built in is refused.
  std::size_t batch = 0;
  std::size_t steps = 0;
  /// Makes the output of this LSTM operator, counted from 0 in file order, the model's output.
  /// Operators that it does not depend on are left out, supported or not.
  std::optional<std::size_t> until_lstm{};
  std::string signature{};  ///< The signature of a .tflite file. By default, its first.
  /// True: calls are the chunks of one stream, so every forward recurrence carries its state, and a
  /// model that needs the whole sequence is refused. False: only the state that the file
  /// keeps is carried. Unset, it is true if `steps` is 1 and the file is saved for more.
  std::optional<bool> continuous{};
  /// Names of routes, GEMM tiles or schedules, as `inspect` shows them. Each layer that can take
  /// one of them does. They are for testing and timing, and their list may change.
  std::vector<std::string> routes{};
  /// On an NVIDIA GPU, keeps a stack of cells and its dense head on the card between single steps.
  /// Any other model is refused there. It changes nothing on other devices, or for a pool.
  bool low_latency = false;
};

/// The state of each LSTM operator of a .tflite file, in file order, then as output states each
/// resource variable and what `continuous` carries. It fits any Model or Session of the same file
/// and batch.
using ModelState = std::vector<StateSnapshot>;

struct OperatorSummary {
  std::size_t index = 0;  ///< In the file.
  std::string name;
  std::vector<TensorInfo> inputs;  ///< Those that are not constants or states.
  std::vector<TensorInfo> outputs;
  std::size_t weight_bytes = 0;
  std::size_t state_bytes = 0;
  std::string refusal;  ///< Why the operator cannot run; empty if it can.
  /// False behind a refused operator, if the sizes that it would have given decide.
  bool is_checked = true;
};

struct RecurrenceSummary {
  std::size_t index = 0;    ///< The index of the operator that it is, or that ends its arithmetic.
  std::string description;  ///< The cell, its steps and rows, and how the file has it.
  std::string schedule;     ///< Empty without a context.
  bool state_is_computed = false;  ///< An LSTM operator on which a restored state has no effect.
};

/// A launch or a few, of those that a call queues in order.
struct PlanStep {
  /// An operator of the file that the step computes, wholly or in part, with those fused into it.
  struct Layer {
    std::size_t index;
    std::string name;
    std::string route;
    std::string variant{};                    ///< The route's GEMM tile or schedule, if it has one.
    std::vector<std::string> other_routes{};  ///< Those that fit too, best first.
  };

  /// "MatMul (operator 3), Add (operator 5)"
  QLSTM_API std::string label() const;

  std::vector<Layer> layers{};  ///< None for a step that only copies states.
  std::vector<std::string> kernels{};
};

/// Free axes have the least sizes that the model takes.
struct ModelSummary {
  std::vector<Operand> inputs;
  std::vector<Operand> outputs;
  std::vector<OperatorSummary> operators;
  std::vector<RecurrenceSummary> recurrences{};
  std::vector<std::vector<std::size_t>> free_axes{};  ///< The free axes of each input.
  /// The names that a Session has for the inputs and outputs.
  std::vector<std::string> input_ports{};
  std::vector<std::string> output_ports{};
  std::vector<std::string> signatures{};
  std::vector<PlanStep> steps{};  ///< Empty without a context, or if an operator is refused.
};

/// Describes a .tflite or ONNX model, supported or not, without a device.
QLSTM_API ModelSummary inspect(const std::filesystem::path& path, const ModelOptions& options = {});

/// With the steps that it would run there, tuned winners included. Compiles nothing.
QLSTM_API ModelSummary inspect_on(const CompileContext& context, const std::filesystem::path& path,
                                  const ModelOptions& options = {});
QLSTM_API ModelSummary inspect_bytes(std::span<const std::byte> bytes,
                                     const ModelOptions& options = {});

/// An ONNX or .tflite model on a device, with one state that carries over from each run to the
/// next. In the library qlstm-model. It serves one thread at a time.
class QLSTM_API Model {
 public:
  using Views = Operator::Views;
  /// Gets an operator's index in the file, its name and its output.
  using Observer = std::function<void(std::size_t, const std::string&, const Tensor&)>;

  /// Throws FileError for a damaged file, and Unsupported with every operator that cannot run. A
  /// refusal that depends on a free axis or on a branch comes with the call that meets it.
  static Model load(const CompileContext& context, const std::filesystem::path& path,
                    const ModelOptions& options = {});
  /// On the best GPU, or else the built-in CPU device.
  static Model load(const std::filesystem::path& path, const ModelOptions& options = {});
  /// An ONNX model's external data cannot be found this way.
  static Model from_bytes(const CompileContext& context, std::span<const std::byte> bytes,
                          const ModelOptions& options = {});
  /// The same weights with a state of its own.
  explicit Model(const exec::Program& program);

  Model(Model&& other) noexcept;
  Model& operator=(Model&& other) noexcept;
  ~Model();

  /// Free axes have the size that the file stores, or the least that the model takes.
  const std::vector<exec::Port>& inputs() const;
  /// For inputs of those shapes.
  const std::vector<exec::Port>& outputs() const;
  const exec::Program& program() const;

  /// Blocking. The inputs' shapes decide the free axes, and only they and the storage types are
  /// checked and used. Optional inputs may be left out, here and in the other calls.
  exec::NamedTensors run_named(const exec::Inputs& inputs, const Observer& observer = {});
  /// The same in the order of inputs() and outputs().
  std::vector<Tensor> run(const std::vector<Tensor>& inputs, const Observer& observer = {});
  Tensor run(const Tensor& input);

  /// Compiles and packs all that inputs like these need, and describes their outputs. Data is
  /// needed only of inputs that decide a shape, a branch or weights.
  std::vector<Operand> prepare(const exec::Inputs& inputs);
  /// Blocking, into exactly the bytes of every output. Outputs may replace inputs.
  void run_into(const exec::Inputs& inputs, const exec::OutputBytes& outputs);
  /// The same for a model with one input and one output, of the shapes above.
  void run(std::span<const std::byte> input, std::span<std::byte> output);

  /// Non-blocking, on device buffers of the shapes above.
  Event enqueue(Views inputs, Views outputs, WaitList wait_for = {});

  /// A pool of live streams through the same weights; see streams.hpp.
  exec::StreamPool streams(const exec::StreamOptions& options) const;

  void reset();
  ModelState save_state() const;
  void restore_state(const ModelState& state);

  /// What the last call ran.
  std::vector<PlanStep> steps() const;
  /// A line for each recurrence on how it is scheduled.
  std::vector<std::string> schedules() const;

 private:
  struct Impl;
  Impl& impl() const;
  std::unique_ptr<Impl> impl_;
};

}  // namespace qlstm
