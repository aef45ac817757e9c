#pragma once

// Between the arrays in a user's files and the tensors of single invocations.

#include "qlstm/session.hpp"

namespace qlstm::cli {

using File = std::filesystem::path;
using Files = std::vector<File>;

/// "[any, 576]"
std::string shape_pattern(const exec::Port& port);

/// Gives an array from `file` the port's type and rank, after a leading axis of invocations if it
/// is `stacked`. A batch axis of 1 may be missing from it.
Tensor fitted(Tensor array, const std::string& file, const exec::Port& port, bool stacked,
              bool quantize = false);

/// Refuses results that would replace a source or each other.
void check_destinations(const Files& sources, const Files& results);

void refuse_pipe(const File& file);

/// One invocation of a stacked array.
Tensor unstack(const Tensor& stacked, std::size_t index);

/// Adds an invocation to a stacked array, which may be empty.
void stack(Tensor& stacked, const Tensor& next);

/// Empty if integers are equal and floats within 1e-4, else how the arrays differ.
std::string difference(const Tensor& got, const Tensor& expected);

}  // namespace qlstm::cli
