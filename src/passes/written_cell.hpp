#pragma once

// Recognizing one step of an LSTM or GRU by its arithmetic, in whatever order it is written.

#include "graph/builder.hpp"

namespace qlstm::graph {

/// The value ahead of any reshapes that keep its rows.
Id plain(const Graph& graph, Id id);

/// A value times a block of a constant matrix.
struct Weighted {
  Id source = none;
  Id weights = none;
  std::size_t row = 0;
  std::size_t column = 0;
};

struct WrittenGate {
  Weighted input;
  Weighted recurrent;
  std::vector<float> bias;
};

/// All values are plain. In a first step whose state is zero, a converter may have left out the
/// state's products and the forget gate; such a step is not complete.
struct WrittenStep {
  bool complete() const;
  /// An LSTM's arithmetic does not tell its input from its state.
  void swap_sources();
  /// Whether it computes what `other` would from this step's state.
  bool has_weights_of(const Graph& graph, const WrittenStep& other) const;
  /// Whether its products are those of a float16 model.
  bool is_half(const Graph& graph) const;
  /// For a complete step.
  CellPtr cell(Builder& builder) const;

  CellKind kind = CellKind::lstm;
  std::size_t units = 0;
  std::vector<WrittenGate> gates{};  ///< In the order of the kind.
  std::vector<float> reset_bias{};   ///< What a GRU's reset gate multiplies along with the product.
  GateFunction gate{};
  GateFunction candidate{};
  GateFunction output{};
  Id x = none;
  Id h = none;
  Id c = none;
  Id new_h = none;
  Id new_c = none;
};

/// The step whose new output state is this value. A plain RNN, which has one gate, looks like any
/// two layers, and is found only if its state `h` is given.
std::optional<WrittenStep> match_step(const Graph& graph, Id new_h, Id h = none);

/// A reshape. Between [rows, width] and [1, rows, width] it tells that the rows stay the rows.
Id with_rows(Builder& builder, Id id, const Shape& shape);

/// Adds a recurrence over `steps` [steps, rows, inputs], from states of any shape with those rows.
Ids add_recurrence(Builder& builder, const Recurrence& kind, Id steps, Id h, Id c, Id mask = none);

/// A loop's body, lowered once on placeholders.
struct LoopBody {
  struct State {
    Id before;
    Id after;
    Id initial;
  };
  struct Feed {
    Id step;
    Id sequence;  ///< Its axis 0 has a step for each trip.
  };
  std::vector<State> states;
  std::vector<Feed> feeds;
  Ids emitted;
};

/// If the body is one step of a cell, masked or not, adds the recurrence. Returns each state's last
/// value, then each emitted value stacked.
std::optional<Ids> loop_as_recurrence(Builder& builder, const LoopBody& loop);

}  // namespace qlstm::graph
