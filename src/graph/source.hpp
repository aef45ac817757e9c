#pragma once

#include "graph/graph.hpp"
#include "qlstm/session.hpp"

namespace qlstm::graph {

using exec::Port;

/// How far a call has come with its loops that stack items for as long as a condition holds.
struct OpenLoops {
  /// The trips of those that have run. Their states and stacks are further inputs of the graph.
  Indices finished{};
  std::size_t room = 256;  ///< For the stacks of the next.
};

/// Where a call lies in its stream, for a continuous model with windows along time.
struct Moment {
  std::size_t position = 0;  ///< See StreamTiming.
  bool is_end = false;  ///< The inputs' steps do not count, and the outputs get all that is left.
  bool is_delayed = false;  ///< Outputs start with zeros where their steps are not yet ready.
};

/// What a graph is made for.
struct Request {
  std::string shapes_text() const {
    return join(shapes, [](const std::optional<Shape>& shape) {
      return shape ? to_string(*shape) : "none";
    });
  }

  std::vector<std::optional<Shape>> shapes;  ///< Nothing for an optional input that is not given.
  std::vector<TensorPtr> values{};  ///< The values of the inputs that were asked for; may be short.
  /// Also checks all that packing the weights would, which reads them.
  bool thorough = false;
  bool asks_each_node = false;  ///< Also checks the nodes behind a refused one, each on its own.
  bool unfolded = false;        ///< See graph.hpp.
  bool unrolls =
      false;  ///< Short loops are written out, so that axes can be followed through them.
  std::optional<OpenLoops> open_loops{};  ///< Without it their trips are guessed.
  Moment moment{};
  Folds* folds = nullptr;  ///< It has to outlive all additions to the graph.
};

/// Asks for the request again, with the values of these inputs. It is not an error.
struct ValuesNeeded : std::exception {
  explicit ValuesNeeded(Indices which) : inputs(std::move(which)) {}
  Shape inputs;
};

/// An operator, attribute or type that is not implemented at any size.
struct Lacking : Unsupported {
  using Unsupported::Unsupported;
};

/// A model before its shapes are known. Any thread may use it.
class Source {
 public:
  virtual ~Source() = default;
  /// What cannot run becomes a Refused node. Throws FileError or ValuesNeeded.
  virtual Graph lower(const Request& request) const = 0;
  /// A file that gives the same model and needs no other. Empty if it came from none.
  virtual std::vector<std::byte> whole_file() const { return {}; }

  std::vector<Port> inputs;
  std::vector<Port> outputs;
  std::vector<std::string> tensor_names;  ///< The names of the inputs, then of the outputs.
  std::vector<std::string> signatures;
  std::vector<std::filesystem::path> data_files;
};

using SourcePtr = std::shared_ptr<const Source>;

}  // namespace qlstm::graph
