#pragma once

// NumPy's .npz: a zip archive of .npy files.

#include "qlstm/session.hpp"

namespace qlstm::cli {

using exec::NamedTensors;

bool is_archive(std::span<const std::byte> bytes);
/// Plain or compressed. Throws FileError.
NamedTensors parse_archive(std::span<const std::byte> bytes);
std::vector<std::byte> serialize_archive(const NamedTensors& arrays);

}  // namespace qlstm::cli
