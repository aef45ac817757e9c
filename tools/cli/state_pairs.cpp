#include "cli/state_pairs.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace qlstm::cli {

StatePairs parse_pairs(const std::vector<std::string>& texts, const exec::Program& program) {
  StatePairs pairs;
  for (const std::string& text : texts) {
    std::size_t split = text.find('=');
    for (const exec::Port& port : program.inputs()) {
      if (text.starts_with(port.name + "=")) split = port.name.size();
    }
    if (split == std::string::npos ||
        !pairs.emplace(text.substr(0, split), text.substr(split + 1)).second)
      throw InvalidArgument("--state", "IN=OUT, once for each input",
                            "'" + detail::printable(text) + "'");
  }
  for (const auto& [input, output] : pairs) {
    if (std::ranges::count(program.outputs(), output, &exec::Port::name) == 0)
      throw InvalidArgument(
          "--state",
          "one of the outputs " + detail::join(program.outputs(), std::mem_fn(&exec::Port::name)),
          "'" + detail::printable(output) + "'");
  }
  return pairs;
}

NamedTensors initial_pairs(const exec::Program& program, const StatePairs& pairs,
                           const NamedTensors& call) {
  if (pairs.empty()) return {};
  const exec::StreamPool pool(program, {1, pairs});
  std::size_t rows = 1;
  for (const exec::StreamPort& port : pool.inputs()) {
    const Shape& shape = call.at(port.name).info.shape;
    if (port.stream_axis && shape.size() == port.info.shape.size())
      rows = shape[*port.stream_axis] / port.info.shape[*port.stream_axis];
  }
  NamedTensors state;
  for (const exec::Port& port : program.inputs()) {
    if (!pairs.contains(port.name)) continue;
    TensorInfo info = port.info;
    for (const std::size_t axis : port.free_axes) info.shape[axis] = rows;
    Tensor& tensor = state[port.name] =
        call.contains(port.name) ? call.at(port.name) : Tensor::zeros(info);
    if (!call.contains(port.name) && element_size(info.type) == 1)
      std::ranges::fill(tensor.data, static_cast<std::byte>(info.quantization.zero_point));
  }
  return state;
}

void feed_back(const StatePairs& pairs, NamedTensors& outputs, NamedTensors& state) {
  for (const auto& [input, output] : pairs) state.at(input).data = outputs.at(output).data;
  for (const auto& [input, output] : pairs) outputs.erase(output);
}

}  // namespace qlstm::cli
