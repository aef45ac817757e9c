#pragma once

#include "formats/tflite/lowering.hpp"

namespace qlstm::graph::tflite {

/// The outputs of a WHILE that walks through sequences with a counter, as Keras writes it, if its
/// body is a cell. That takes the same time for any number of steps.
std::optional<Ids> loop_as_one_node(const Op& op);

}  // namespace qlstm::graph::tflite
