#pragma once

#include <map>
#include <set>

#include "qlstm/tensor.hpp"

namespace qlstm::detail {

/// A .safetensors file: a length, a JSON header and raw bytes, which must outlive this.
class Safetensors {
 public:
  /// Throws FileError.
  explicit Safetensors(std::span<const std::byte> bytes);

  std::vector<std::string> names() const;
  bool contains(const std::string& name) const { return entries_.contains(name); }
  const Shape& shape(const std::string& name) const;
  /// As F32. Throws InvalidArgument if it is absent, not floating-point or not finite.
  Tensor take(const std::string& name);
  std::vector<std::string> untaken() const;

 private:
  struct Entry {
    std::string type;
    Shape shape;
    std::span<const std::byte> data;
  };

  const Entry& entry(const std::string& name) const;

  std::map<std::string, Entry> entries_;
  std::set<std::string> taken_;
};

}  // namespace qlstm::detail
