#pragma once

// The kinds of node. The files of kinds/ have their rules:
//
//   infer  checks the inputs and describes the output. It throws InvalidArgument or Unsupported.
//   links  says which axes of the inputs and outputs correspond.
//   lower  writes the node as tasks, or returns nothing if it needs another kernel.

#include <variant>

#include "ops/float_tasks.hpp"
#include "qlstm/convolution.hpp"
#include "qlstm/elementwise.hpp"
#include "qlstm/fully_connected.hpp"
#include "qlstm/legacy_lstm.hpp"
#include "qlstm/movement.hpp"
#include "qlstm/recurrent_cell.hpp"
#include "qlstm/reduction.hpp"
#include "recurrent/cell_shape.hpp"

namespace qlstm::graph {

using namespace detail;

/// Null for an input that is left out.
using Infos = std::vector<const TensorInfo*>;
using Integers = std::vector<std::int64_t>;

inline constexpr std::size_t max_rank = 8;
inline constexpr std::size_t no_axis = SIZE_MAX;

/// Axes of a node's operands that grow together. An axis on no link has its size built in.
struct AxisLink {
  enum Role {
    apart,   ///< Each index is computed on its own.
    walked,  ///< Indices affect each other, as in a window.
    time,    ///< The walked axis of a recurrence.
  };
  std::size_t input_axis(std::size_t slot) const {
    return slot < inputs.size() ? inputs[slot] : no_axis;
  }

  Role role;
  Shape inputs;  ///< An axis, or no_axis, for each input. A short list ends in no_axis.
  Shape outputs;
  bool spreads = false;  ///< An input of size 1 goes with any size.
};
using AxisLinks = std::vector<AxisLink>;

/// What `lower` works with.
struct Site {
  TaskList& task_list;
  StridedViews places;
  Infos infos;
  std::vector<ConstantPtr> constants;  ///< Null for the inputs that are computed.
  const TensorInfo& output;
};

#define QLSTM_RULES(text)                   \
  static constexpr const char* name = text; \
  TensorInfo infer(const Infos& in) const;  \
  AxisLinks links(const Infos& in) const;   \
  std::optional<StridedView> lower(const Site& site) const

// kinds/movement.cpp

/// The same bytes. In an unfolded graph, a second input holds the sizes if the model computes them.
struct Reshape {
  QLSTM_RULES("reshape");
  /// What `from` has for an axis that is none of the input's.
  enum : std::size_t {
    inserted = no_axis - 3,  ///< A new axis of size 1.
    inferred,                ///< Its size follows from the input's.
    stated,                  ///< The file gives its size.
  };
  Shape shape;
  std::optional<Quantization> quantization{};
  /// In an unfolded graph, the input's axis that each axis is. Empty if all are inferred.
  Shape from{};
};

/// The shape of the input, as integers. Only an unfolded graph has this node.
struct ShapeOf {
  QLSTM_RULES("shape");
  DataType type;
};

/// Python's begin:end:step, where an absent bound is an end of the axis.
struct Range {
  /// One index. An exporter writes the first as 0 at any size.
  static Range at(std::int64_t index) {
    return {index, index == -1 ? std::nullopt : std::optional(index + 1), 1, index == 0};
  }
  SliceAxis within(std::size_t size) const;
  bool operator==(const Range&) const = default;
  std::optional<std::int64_t> begin{};
  std::optional<std::int64_t> end{};
  std::int64_t step = 1;
  /// The bounds hold for any size of the axis. Otherwise an exporter may have worked a positive one
  /// out from that size.
  bool for_any_size = false;
};

struct Slice {
  QLSTM_RULES("slice");
  std::vector<Range> ranges;
};

struct Transpose {
  QLSTM_RULES("transpose");
  Indices order;
};

/// Multiplies axes of size 1. It may have a second input, as Reshape does.
struct Repeat {
  QLSTM_RULES("repeat");
  Shape times;
};

struct Pad {
  QLSTM_RULES("pad");
  Shape before;
  Shape after;
  Tensor filler;  ///< One element.
};

struct Concat {
  QLSTM_RULES("concatenation");
  std::size_t axis;
};

// kinds/indexing.cpp. All inputs have one rank, and spread over each other apart from the table's
// `axis`. A negative index counts from the end.

/// Inputs: the table and the indices.
struct Gather {
  QLSTM_RULES("gather");
  std::size_t axis;
  bool checked = true;   ///< An index that is out of range is an error. Otherwise it gives zero.
  bool from_end = true;  ///< Otherwise a checked index may not be negative.
};

/// Inputs: the table, the indices and what to write there.
struct Scatter {
  QLSTM_RULES("scatter");
  std::size_t axis;
  bool checked = true;    ///< Otherwise such an index writes nothing.
  bool in_place = false;  ///< The table is a loop's state that nothing else reads.
};

// kinds/elementwise.cpp. All inputs have one rank, and spread over each other.

struct Elementwise {
  QLSTM_RULES("elementwise");
  Formula formula;
  DataType type;
};

/// To, from or between 8-bit codes, with TFLite's bytes.
struct QuantizedUnary {
  QLSTM_RULES("recoding");
  /// For int8 on both sides.
  std::array<std::int8_t, 256> table(const TensorInfo& input) const;
  DataType type;
  Quantization output{};
  Activation function = Activation::none;
};

/// The sum or product of int8 codes, with TFLite's bytes.
struct QuantizedBinary {
  QLSTM_RULES("int8 arithmetic");
  BinaryParams params(const Infos& in) const;
  BinaryFunction function;
  Quantization output;
  Activation activation = Activation::none;
};

// kinds/reduction.cpp

/// The axes stay, with size 1.
struct Reduce {
  QLSTM_RULES("reduction");
  Function function;  ///< Add, multiply, maximum or minimum.
  Indices axes;
  bool mean = false;
  Quantization output{};  ///< The quantization of an int8 mean.
};

/// The sums up to and including each index.
struct RunningSum {
  QLSTM_RULES("running sum");
  std::size_t axis;
};

/// Along the last axis.
struct Softmax {
  QLSTM_RULES("softmax");
  float beta = 1;
};

// kinds/product.cpp

/// Inputs: rows [..., depth], and the constants weights [outputs, depth] and bias [outputs].
struct Dense {
  QLSTM_RULES("dense");
  /// Without `parameter`, which those have no place for.
  FullyConnectedParams params(const TensorInfo& input, Tensor weights, Tensor bias) const;
  Activation activation = Activation::none;
  float parameter = 0;
  Quantization output{};
  decltype(GemmParams::lookup) lookup{};
  bool is_half = false;  ///< The file computes it in float16, so a device may too.
};

/// Float [..., rows, depth] times [..., depth, columns], where both are computed.
struct MatMul {
  QLSTM_RULES("matrix product");
};

/// Tasks for output [..., groups, filters] = input [..., groups, walked...] x weights + bias.
void apply_weights(TaskList& task_list, const ConstantPtr& matrix, const StridedView& biases,
                   const StridedView& output, const StridedView& input,
                   const Formula& formula = {});
/// Weights of any type as the floats that they stand for.
ConstantPtr as_floats(const ConstantPtr& weights);

// kinds/window.cpp. Images are NHWC.

struct Window {
  enum Rule { given, same_upper, same_lower };  ///< Which end gets the larger half of a padding.
  Padding padding_for(Size2d image, Size2d size) const;
  /// The smallest image that holds a window of this size.
  Size2d least_image(Size2d size) const;
  Size2d stride{};
  Size2d dilation{};
  Rule rule = given;
  Padding padding{};
};

/// Inputs: images, and the constants weights [filters, height, width, channels / groups] and bias.
struct Convolve {
  QLSTM_RULES("convolution");
  /// With weights that have no bytes, and no bias.
  Convolution2dParams params(const Infos& in) const;
  Window window;
  std::size_t groups = 1;
  bool transposed = false;
  Size2d extra{0, 0};  ///< What a transposed one adds to its output's end.
  Activation activation = Activation::none;
  float parameter = 0;
  Quantization output{};
  /// A maximum over blocks of this size follows. Only a graph that is ready to run has one, and
  /// `params` and `lower` leave it out.
  Size2d pool{};
  static constexpr std::size_t largest_pool = 9;
  bool is_half = false;  ///< As in Dense.
};

struct Pool {
  QLSTM_RULES("pooling");
  PoolingParams params(const TensorInfo& input) const;
  PoolingKind kind;
  Size2d size;
  Window window;
  bool overhang = false;        ///< A last window may reach beyond the padding.
  bool counts_padding = false;  ///< In an average.
  Activation activation = Activation::none;
};

// kinds/recurrence.cpp

/// The integer form has one entry for each direction.
using CellParams = std::variant<RecurrentParams, std::vector<QLstmParams>, LegacyLstmParams>;

/// Not for the legacy form.
CellShape shape_of(const CellParams& params);

struct Cell {
  /// Throws InvalidArgument unless they are valid, and of the sizes stated here.
  CellParams checked_params() const;
  std::size_t directions() const { return output_states.size(); }
  std::size_t outputs() const { return output_states[0].shape[1]; }
  /// "bidirectional float GRU of 64 units"
  std::string description() const;

  enum Form { real, dynamic_range, integer, legacy };
  Form form;
  Key key;
  Key features;                           ///< Equal for cells that can be the directions of one.
  TensorInfo input;                       ///< Each is [1, width].
  std::vector<TensorInfo> output_states;  ///< The state of each direction.
  std::vector<TensorInfo> cell_states;    ///< A GRU has none.
  std::function<CellParams()> params;
  bool is_plain_rnn = false;  ///< A GRU whose gates are constants.
};
using CellPtr = std::shared_ptr<const Cell>;

/// A float or dynamic-range cell of one or two directions.
CellPtr real_cell(CellKind kind, const TensorInfo& input_weights, std::size_t outputs,
                  std::size_t directions, Key key, const std::function<RecurrentParams()>& params,
                  Key features = {});

/// A plain RNN, which runs as a GRU that never resets and always updates. `params` has the weights
/// and the function of the candidate alone.
CellPtr plain_cell(const TensorInfo& input_weights, std::size_t directions, Key key,
                   const std::function<RecurrentParams()>& params, Key features = {});

struct Recurrence {
  static constexpr const char* name = "recurrence";
  /// States are [directions, batch, width]. All inputs but the first may be left out.
  enum Input : std::size_t { x, first_h, first_c, lengths, mask, input_count };
  /// y is [steps, batch, directions x width], or batch-major like x. A GRU has no last_c.
  enum Output : std::size_t { y, last_h, last_c };
  /// How the file has it.
  enum Source { an_operator, a_loop, unrolled_steps, one_step };

  std::vector<TensorInfo> infer(const Infos& in) const;
  AxisLinks links(const Infos& in) const;
  std::size_t time_axis() const { return layout == Layout::time_major ? 0 : 1; }

  CellPtr cell;
  Layout layout = Layout::time_major;
  bool reversed = false;
  Source source = an_operator;
  /// For a state that a session keeps from call to call: each direction's place among those.
  Indices carried{};
  bool alone = false;  ///< It may not become one of two directions.
  /// The mask is BOOL [steps, batch, 1], and a step where it is 0 leaves the state alone. Such a
  /// step outputs zero, or repeats the output before it.
  bool masks_to_zero = false;
  bool checks_lengths = true;
  bool states_steps = false;  ///< The file gives it lengths, which equal the number of steps.
  bool is_half = false;       ///< As in Dense.
};

// kinds/loop.cpp

struct Graph;

/// The most trips of a loop that is no recurrence.
inline constexpr std::size_t max_trips = std::size_t{1} << 20;

/// A body that is planned once and repeated. A trip's number is int32, and a condition one BOOL.
///
///   inputs          the first condition or none, the first states, what the body reads from
///   outside body's inputs   the trip, the states, and the same values from outside body's outputs
///   the condition for another trip, the next states, and items outputs         the last states,
///   each item stacked, and the number of trips made
struct Loop {
  static constexpr const char* name = "loop";
  std::vector<TensorInfo> infer(const Infos& in) const;

  std::shared_ptr<const Graph> body;
  std::size_t states = 0;
  std::size_t trips = 0;
  std::size_t room = 0;     ///< The items that a stack has. Those of later trips are lost.
  bool is_open = false;     ///< The conditions count, and `trips` is only the most.
  bool is_limited = false;  ///< `trips` is max_trips, and a loop that wants more is an error.
  bool is_guessed = false;  ///< What follows takes `room` for the number of trips, and cannot run.
};

/// The least size that an axis of a value must have for an operator to take it.
struct SizeNeed {
  std::size_t value;
  std::size_t axis;  ///< no_axis for the number of elements.
  std::size_t size;
};

/// An operator that cannot run. An empty reason means that its input comes from another such.
struct Refused {
  static constexpr const char* name = "refusal";
  std::string reason;
  std::optional<SizeNeed> need{};  ///< If a larger input would overcome the reason.
  bool is_lacking = false;         ///< The reason holds for any sizes and values.
  bool is_supported = false;       ///< Without a reason: it was asked on its own, and can run.
};

using Kind = std::variant<Reshape, ShapeOf, Slice, Transpose, Repeat, Pad, Concat, Gather, Scatter,
                          Elementwise, QuantizedUnary, QuantizedBinary, Reduce, RunningSum, Softmax,
                          Dense, MatMul, Convolve, Pool, Recurrence, Loop, Refused>;

// For the rules.

/// Throws InvalidArgument unless it holds.
void require(bool holds, const char* operand, const char* expected, const TensorInfo& got);
TensorInfo with_shape(TensorInfo info, Shape shape);
/// The broadcast of shapes of one rank. Throws InvalidArgument if they do not spread over each
/// other.
Shape common_shape(const std::vector<Shape>& shapes);
/// One for each axis, through the same axis of the first `inputs` inputs and of the output.
AxisLinks parallel_links(std::size_t rank, std::size_t inputs, bool spreads = false);
Indices all_axes(std::size_t rank);

}  // namespace qlstm::graph
