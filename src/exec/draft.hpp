#pragma once

#include "exec/plan.hpp"

namespace qlstm::graph {

/// A plan while its nodes are added: tasks and calls in their order, on blocks that have no memory.
class Draft {
 public:
  /// Gets a view of each of the call's inputs, then of its outputs.
  using Call = std::function<void(const Frame&, Operator::Views)>;
  using Lookup = std::function<cl_mem(const Frame&)>;

  explicit Draft(Resources& shared)
      : resources(shared), context(shared.context), target(target_of(shared.context)) {}

  /// A block that is a buffer of the session.
  std::size_t external(Lookup lookup);
  /// The start of such a block, for floats in a buffer that the plan keeps alive.
  Place held(const Buffer& buffer);
  /// Adds a call behind the tasks so far, on dense places. It also changes the blocks `touched`.
  void call(const Places& inputs, const Places& outputs, Call body, const Shape& touched = {});

  template <typename Make>
  auto packed(Key key, Make make) {
    auto shared = resources.weights.share(key, make);
    plan.weights.push_back(shared);
    return shared;
  }

  /// Gives the blocks their memory and makes the plan's steps. `kept` are dense places that the
  /// host writes or reads; returns their offsets in the arena.
  Shape finish(const Places& kept);
  bool in_arena(std::size_t block) const {
    return !loops.blocks[block].constant && !externals_.contains(block);
  }

  Resources& resources;
  const CompileContext& context;
  const Target& target;
  Loops loops;
  Plan plan;

 private:
  struct Item {
    std::optional<Task> task;
    Call body{};
    Places operands{};
    Shape read{};
    Shape written{};
  };

  void take_tasks();
  void lay_out(const Places& kept);
  Lookup buffer_of(std::size_t block);
  void add_call(const Item& item);

  std::vector<Item> items_;
  std::map<std::size_t, Lookup> externals_;
  Shape offsets_;
};

// exec/layers.cpp

/// Adds a node with the kernel that suits it, and returns the places of its outputs. An input that
/// is left out has a place of rank 0.
Places add_node(Draft& draft, const Graph& graph, const Node& node, const Places& inputs,
                bool any_length);

}  // namespace qlstm::graph
