#pragma once

#include "qlstm/context.hpp"
#include "qlstm/tensor.hpp"

namespace qlstm {

/// A tensor in device memory. Copies share the memory. Transfers block, and are ordered with the
/// rest of the context's queue. Any thread may use it.
class QLSTM_API DeviceTensor {
 public:
  /// Allocates memory, whose contents are undefined.
  DeviceTensor(const CompileContext& context, TensorInfo info);
  /// Allocates memory and uploads the values.
  DeviceTensor(const CompileContext& context, const Tensor& values);
  /// Wraps and retains the caller's buffer. The offset must be a multiple of the element size.
  DeviceTensor(const CompileContext& context, TensorInfo info, BufferView place);

  const TensorInfo& info() const { return info_; }
  BufferView view() const { return {buffer_.get(), offset_}; }
  operator BufferView() const { return view(); }

  void upload(const Tensor& values) const;
  Tensor download() const;

 private:
  CompileContext context_;
  TensorInfo info_;
  Buffer buffer_;
  std::size_t offset_ = 0;
};

}  // namespace qlstm
