#pragma once

#include <array>
#include <functional>
#include <mutex>

#include "qlstm/convolution.hpp"

namespace qlstm::detail {

/// The bytes that a layer needs of the three scratch areas: for a GEMM's input, for its products,
/// and for CLBlast's repacking or the codes of a dynamic-range product.
using Areas = std::array<std::size_t, 3>;
using AreaBuffers = std::array<Buffer, 3>;

/// How much scratch memory a layer may take. Each area has a fixed share of it.
struct WorkspaceLimit {
  bool allows(const Areas& areas) const;
  /// The size of the fewest equal tiles that cover `count` items within the limit. It is a multiple
  /// of `granule`, unless less than that is needed or fits. Throws InvalidArgument if none does.
  std::size_t tile(std::size_t count, std::size_t granule,
                   const std::function<Areas(std::size_t)>& needs) const;

  std::size_t bytes;
};

/// What a Workspace shares. Each area is a buffer of its own, because CLBlast repacks any matrix
/// that does not start at offset 0.
class SharedMemory {
 public:
  SharedMemory(CompileContext context, std::size_t limit);

  static std::size_t total(const Areas& areas);
  const CompileContext& context() const { return context_; }
  std::size_t limit() const { return limit_; }
  /// The limit, as far as the device's buffers reach.
  WorkspaceLimit room() const;
  std::size_t size() const;

  void reserve(const Areas& areas);
  /// Calls `queue` with the areas. No other layer queues work on them meanwhile.
  void use(const std::function<void(const AreaBuffers&)>& queue);

 private:
  CompileContext context_;
  std::size_t limit_;
  mutable std::mutex mutex_;
  Areas sizes_{};
  AreaBuffers buffers_;
};

}  // namespace qlstm::detail
