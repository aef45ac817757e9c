#pragma once

// Small ONNX models, written in a test.

#include "formats/onnx/tensors.hpp"
#include "harness/testing.hpp"

namespace qlstm::test {

using Sizes = std::vector<std::int64_t>;
using Names = std::vector<std::string>;

inline Tensor floats(const Floats& values) { return Tensor::from({F32, {values.size()}}, values); }

/// An AttributeProto.
struct Attribute {
  Attribute(const char* name, std::int64_t value);
  Attribute(const char* name, const Sizes& values);
  /// A string, or with another field, a graph.
  Attribute(const char* name, const std::string& value,
            int field = graph::onnx::AttributeField::text);
  std::string bytes;
};

class OnnxModel {
 public:
  /// A size of -1 is free. Each returns the value's name.
  std::string input(const std::string& name, const Sizes& shape,
                    graph::onnx::Element type = graph::onnx::float32);
  std::string constant(const Tensor& values);
  std::string integers(const Sizes& values);
  std::string weights(Random& random, const Shape& shape);
  /// Without `outputs` it has one, of a new name.
  std::string node(const std::string& type, const Names& inputs,
                   const std::vector<Attribute>& attributes = {}, Names outputs = {},
                   const std::string& description = {});
  void output(const std::string& name);

  std::vector<std::byte> file(std::int64_t opset = 17) const;

  std::string graph;  ///< A GraphProto.

 private:
  std::size_t names_ = 0;
};

}  // namespace qlstm::test
