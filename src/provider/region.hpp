#pragma once

#include <mutex>
#include <set>

#include "exec/session_state.hpp"
#include "provider/partition.hpp"

namespace qlstm::provider {

struct RegionOptions {
  CompileContext context;
  Ort::Logger logger;
  bool falls_back = true;
  /// ONNX Runtime has work of its own in this model, so its threads are awake, and do ours too.
  bool borrows_threads = false;
};

/// Claimed nodes at run time. Any number of threads may run them.
///
/// Sizes and values that qlstm refuses go to a session of ONNX Runtime's own for the same nodes, so
/// that the caller gets what that would have given.
class Region {
 public:
  /// `inputs` and `outputs` are the names in the order of the fused node.
  Region(graph::SourcePtr source, Claim claim, const Names& inputs, const Names& outputs,
         RegionOptions options);

  void run(Ort::KernelContext call);

 private:
  /// The model for inputs of certain ranks.
  struct Form {
    std::shared_ptr<graph::Planner> planner;
    std::vector<std::unique_ptr<graph::SessionState>> idle{};
  };

  void run_here(Ort::KernelContext call, const graph::CallInputs& inputs);
  void run_on_runtime(Ort::KernelContext call);

  graph::SourcePtr source_;
  Claim claim_;
  RegionOptions options_;
  Indices input_slots_, output_slots_;  ///< For each of the claim's, its place in a call or none.

  std::mutex mutex_;  ///< Guards what follows.
  std::map<Shape, Form> forms_;
  std::set<graph::Key> refused_shapes_;
  std::optional<Ort::Env> environment_;
  std::optional<Ort::Session> fallback_;
};

void log(const Ort::Logger& logger, OrtLoggingLevel level, const std::string& text);

}  // namespace qlstm::provider
