#pragma once

// Models of any input shape, whose weights are shared. In the library qlstm-model.

#include <map>

#include "qlstm/model.hpp"

namespace qlstm::graph {
class Planner;
class SessionState;
}  // namespace qlstm::graph

namespace qlstm::exec {

/// An input or output of a model.
struct Port {
  std::string name;  ///< The signature's, or else the tensor's.
  /// A free axis has the size that the file stores, or 1. An output is as the file declares it,
  /// unless options replace sizes; Session::prepare has its real shape.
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

/// A .tflite or ONNX model on a device. Each weight is packed once, for all sessions and shapes.
/// Copies share it, and any thread may use it.
class QLSTM_API Program {
 public:
  /// Throws FileError for a damaged file. Unsupported lists every operator that cannot run; for a
  /// model with free axes that comes with the first shapes.
  static Program load(const CompileContext& context, const std::filesystem::path& path,
                      const ModelOptions& options = {});
  /// An ONNX model's external data cannot be found this way.
  static Program from_bytes(const CompileContext& context, std::span<const std::byte> bytes,
                            const ModelOptions& options = {});

  const std::vector<Port>& inputs() const;
  const std::vector<Port>& outputs() const;
  /// All that a .tflite file has, for ModelOptions::signature.
  const std::vector<std::string>& signatures() const;
  /// The files beside an ONNX model that hold its weights.
  const std::vector<std::filesystem::path>& data_files() const;

 private:
  friend class Session;
  friend class StreamPool;
  friend class graph::Planner;
  explicit Program(std::shared_ptr<graph::Planner> planner) : planner_(std::move(planner)) {}
  std::shared_ptr<graph::Planner> planner_;
};

/// One stream, or batch of streams, through a Program: its state and its workspace. It keeps the
/// program alive, and serves one thread at a time.
class QLSTM_API Session {
 public:
  explicit Session(const Program& program);
  Session(Session&& other) noexcept;
  Session& operator=(Session&& other) noexcept;
  ~Session();

  /// Blocking. The inputs' shapes decide the free axes. They come in the order of
  /// Program::inputs(), with all optional ones or with none.
  std::vector<Tensor> run(const std::vector<Tensor>& inputs, const Model::Observer& observer = {});
  NamedTensors run_named(const Inputs& inputs, const Model::Observer& observer = {});

  /// Does all that `run` would do first for inputs like these, and describes its outputs. Data is
  /// needed only of inputs that decide a shape, a branch or weights.
  std::vector<Operand> prepare(const Inputs& inputs);
  /// Non-blocking, on device buffers, for the inputs last prepared or run. Indices and lengths
  /// are not checked here.
  Event enqueue(Operator::Views inputs, Operator::Views outputs, WaitList wait_for = {});

  /// A carried state has a batch size, which can change only after a reset.
  void reset();
  /// For the inputs last prepared or run, or for a model without free axes, its own.
  ModelState save_state() const;
  /// If there are no such inputs yet, the state is checked against the first that come.
  void restore_state(const ModelState& state);

  /// A line for each recurrence on how it is scheduled.
  std::vector<std::string> schedules() const;
  /// A line for each better kernel that failed to build or launch.
  std::vector<std::string> fallbacks() const;

 private:
  std::unique_ptr<graph::SessionState> state_;
};

}  // namespace qlstm::exec
