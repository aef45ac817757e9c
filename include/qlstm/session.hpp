#pragma once

// The two halves of a Model, for those who share its weights. In the library qlstm-model.

#include "qlstm/model.hpp"

namespace qlstm::graph {
class Planner;
class SessionState;
}  // namespace qlstm::graph

namespace qlstm::exec {

/// A .tflite or ONNX model on a device. Each weight is packed once, for all sessions and shapes.
/// Copies share it, and any thread may use it.
class QLSTM_API Program {
 public:
  /// Throws as Model::load does.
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
  friend class qlstm::Model;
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

  /// The same into the caller's memory; see Model::run_into.
  void run_into(const Inputs& inputs, const OutputBytes& outputs);

  /// Does all that `run` would do first for inputs like these, and describes its outputs. Data is
  /// needed only of inputs that decide a shape, a branch or weights.
  std::vector<Operand> prepare(const Inputs& inputs);
  /// Non-blocking, on device buffers, for the inputs last prepared or run. The kernels read and
  /// write those buffers themselves. Indices and lengths among the inputs are not checked here. It
  /// waits for the device where a loop has a condition, or layers compute indices.
  Event enqueue(Operator::Views inputs, Operator::Views outputs, WaitList wait_for = {});
  /// The same without events, which costs a driver less.
  void submit(Operator::Views inputs, Operator::Views outputs);

  /// A carried state has a batch size, which can change only after a reset.
  void reset();
  /// For the inputs last prepared or run, or for a model without free axes, its own.
  ModelState save_state() const;
  /// If there are no such inputs yet, the state is checked against the first that come.
  void restore_state(const ModelState& state);

  /// What runs for the inputs last prepared or run.
  std::vector<PlanStep> steps() const;
  /// A line for each recurrence on how it is scheduled.
  std::vector<std::string> schedules() const;
  /// A line for each better kernel that failed to build or launch.
  std::vector<std::string> fallbacks() const;

 private:
  friend class qlstm::Model;
  friend class graph::SessionState;
  std::unique_ptr<graph::SessionState> state_;
};

}  // namespace qlstm::exec
