#pragma once

#include <filesystem>

#include "qlstm/tensor.hpp"

/// NumPy's .npy files. They carry no quantization, so an int8 array loads as QASYMM8_SIGNED with
/// scale 0; uint8, int16, int32, int64 and bool load as QASYMM8, QSYMM16, S32, S64 and BOOL, and
/// float16 to float64 as F32.
namespace qlstm::npy {

/// Takes format versions 1 to 3, either byte order, and C or Fortran order. Throws FileError.
QLSTM_API Tensor load(const std::filesystem::path& path);
QLSTM_API Tensor parse(std::span<const std::byte> bytes);

/// Replaces an existing file only once the new one is complete.
QLSTM_API void save(const std::filesystem::path& path, const Tensor& tensor);
QLSTM_API std::vector<std::byte> serialize(const Tensor& tensor);

}  // namespace qlstm::npy
