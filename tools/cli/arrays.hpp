#pragma once

// Between the arrays in a user's files and the tensors of single invocations.

#include "qlstm/operator.hpp"

namespace qlstm::cli {

/// Loads an array for an operand and gives it the operand's shape, after a leading axis of
/// invocations if it is `stacked`. A batch axis of 1 may be missing from the file.
Tensor load_for(const std::string& file, const Operand& operand, bool stacked,
                bool quantize = false);

/// Refuses results that would replace a source or each other.
void check_destinations(const std::vector<std::string>& sources,
                        const std::vector<std::string>& results);

/// One invocation of a stacked array.
Tensor unstack(const Tensor& stacked, std::size_t index);

/// Adds an invocation to a stacked array, which may be empty.
void stack(Tensor& stacked, const Tensor& next);

/// Empty if integers are equal and floats within 1e-4, else how the arrays differ.
std::string difference(const Tensor& got, const Tensor& expected);

}  // namespace qlstm::cli
