#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "qlstm/lstm_params.hpp"
#include "qlstm/operator.hpp"

namespace qlstm {

struct ModelOptions {
  /// Replace the file's sizes; 0 keeps them. Each row of a batch equals that row run alone, and the
  /// steps are those that the recurrence walks. A model that has either built in is refused.
  std::size_t batch = 0;
  std::size_t steps = 0;
  /// Makes the output of this LSTM operator, counted from 0 in file order, the model's output.
  /// Operators that it does not depend on are left out, supported or not.
  std::optional<std::size_t> until_lstm{};
  /// Lets an operator absorb the one after it. Turn it off to observe every operator's output.
  bool fuse = true;
  std::string signature{};  ///< Of a .tflite file. By default, its first.
  /// True: calls are the chunks of one stream, so every forward recurrence carries its state, and a
  /// model in which anything else looks along time is refused. False: only the state that the file
  /// keeps is carried. Unset, it is true if `steps` is 1 and the file is saved for more.
  std::optional<bool> continuous{};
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
};

struct RecurrenceSummary {
  std::size_t index = 0;           ///< Of the operator that it is, or that ends its arithmetic.
  std::string description;         ///< The cell, its steps and rows, and how the file has it.
  std::string schedule;            ///< Empty without a context.
  bool state_is_computed = false;  ///< An LSTM operator on which a restored state has no effect.
};

/// Free axes have the least sizes that the model takes.
struct ModelSummary {
  std::vector<Operand> inputs;
  std::vector<Operand> outputs;
  std::vector<OperatorSummary> operators;
  std::vector<RecurrenceSummary> recurrences{};
  std::vector<std::vector<std::size_t>> free_axes{};  ///< Of each input.
  /// The names that a Session has for the inputs and outputs.
  std::vector<std::string> input_ports{};
  std::vector<std::string> output_ports{};
  std::vector<std::string> signatures{};
};

/// Describes a .tflite or ONNX model, supported or not, without a device.
QLSTM_API ModelSummary inspect(const std::filesystem::path& path, const ModelOptions& options = {});

/// With the schedules that it would get. Compiles nothing.
QLSTM_API ModelSummary inspect_on(const CompileContext& context, const std::filesystem::path& path,
                                  const ModelOptions& options = {});
QLSTM_API ModelSummary inspect_bytes(std::span<const std::byte> bytes,
                                     const ModelOptions& options = {});

/// A Program with one Session (see session.hpp), prepared for the file's own shapes. In the library
/// qlstm-model. The state carries over from each run to the next. It serves one thread at a time.
class QLSTM_API Model {
 public:
  using Views = Operator::Views;
  /// Gets an operator's index in the file, its name and its output.
  using Observer = std::function<void(std::size_t, const std::string&, const Tensor&)>;

  /// Throws FileError for a damaged file, and Unsupported with every operator that cannot run.
  static Model load(const CompileContext& context, const std::filesystem::path& path,
                    const ModelOptions& options = {});
  static Model from_bytes(const CompileContext& context, std::span<const std::byte> bytes,
                          const ModelOptions& options = {});

  Model(Model&& other) noexcept;
  Model& operator=(Model&& other) noexcept;
  ~Model();

  const std::vector<Operand>& inputs() const;
  const std::vector<Operand>& outputs() const;

  /// Blocking. Only the inputs' shapes and storage types are checked and used. Inputs that are
  /// LSTM states may be left out, here and in the other calls; they then carry over.
  std::vector<Tensor> run(const std::vector<Tensor>& inputs, const Observer& observer = {});
  Tensor run(const Tensor& input);
  /// Blocking, for a model with one input and one output, on exactly their bytes.
  void run(std::span<const std::byte> input, std::span<std::byte> output);

  /// Non-blocking, on device buffers.
  Event enqueue(Views inputs, Views outputs, WaitList wait_for = {});

  void reset();
  ModelState save_state() const;
  void restore_state(const ModelState& state);

  /// A line for each recurrence on how it is scheduled.
  std::vector<std::string> schedules() const;

 private:
  struct Impl;
  explicit Model(std::unique_ptr<Impl> impl);
  Impl& impl() const;
  std::unique_ptr<Impl> impl_;
};

}  // namespace qlstm
