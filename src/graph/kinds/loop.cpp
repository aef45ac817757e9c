#include "graph/graph.hpp"

namespace qlstm::graph {

std::vector<TensorInfo> Loop::infer(const Infos& in) const {
  for (std::size_t slot = 1; slot < in.size(); ++slot) {
    if (const TensorInfo& expected = body->info(body->inputs[slot]); *in[slot] != expected)
      throw InvalidArgument("input", to_string(expected), to_string(*in[slot]));
  }
  std::vector<TensorInfo> outputs;
  for (const Id id : std::span(body->outputs).subspan(1)) {
    Shape& shape = outputs.emplace_back(body->info(id)).shape;
    if (outputs.size() > states) shape.insert(shape.begin(), room);
  }
  outputs.push_back({DataType::S32});
  return outputs;
}

}  // namespace qlstm::graph
