#pragma once

// The inputs of a call, and their checks.

#include <algorithm>

#include "graph/source.hpp"

namespace qlstm::graph {

/// A tensor for each of a model's inputs; nothing for one that is not given.
using CallInputs = std::vector<std::optional<exec::TensorView>>;

/// Throws InvalidArgument for a name that no port has.
template <typename Ports>
CallInputs in_order_of(const Ports& ports, const exec::Inputs& named, const char* operand) {
  CallInputs given;
  given.reserve(ports.size());
  for (const auto& entry : named) {
    if (std::ranges::count(ports, entry.first, &Port::name) > 0) continue;
    throw InvalidArgument(
        operand,
        "one of {" + join(ports, [](const Port& port) { return "'" + port.name + "'"; }) + "}",
        "'" + printable(entry.first) + "'");
  }
  for (const Port& port : ports) {
    const auto found = named.find(port.name);
    given.push_back(found != named.end() ? std::optional(found->second) : std::nullopt);
  }
  return given;
}

/// The storage type, the shape, and with `filled` the size of the data. Returns whether they fit.
bool check_input(Checker& check, const Port& port, const std::optional<exec::TensorView>& given,
                 bool filled);

Tensor copy_of(const exec::TensorView& view);

}  // namespace qlstm::graph
