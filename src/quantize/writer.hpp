#pragma once

#include "qlstm/fully_connected.hpp"
#include "tflite/lstm_node.hpp"

namespace qlstm::detail {

/// Builds a .tflite file. Tensors are named by the indices that it returns.
class ModelWriter {
 public:
  int tensor(const TensorInfo& info, const std::string& name = {});
  int constant(const Tensor& values);
  int integers(const std::vector<std::int64_t>& values, const Shape& shape = {});
  TensorInfo info(int tensor) const { return infos_[static_cast<std::size_t>(tensor)]; }

  /// Each adds an operator and returns its output.
  int add(std::string_view name, const std::vector<int>& inputs, const TensorInfo& output,
          fb::OptionsUnion options = {});
  int add_dense(int input, const FullyConnectedParams& params, const TensorInfo& output);
  int add_lstm(int input, const FloatLstmParams& params, Layout layout);
  int add_lstm(int input, const QLstmParams& params, Layout layout);

  std::vector<std::byte> finish(int input, const std::vector<int>& outputs);

 private:
  int add_lstm(int input, LstmWeights weights, const TensorInfo& output_state,
               const TensorInfo& cell_state, Layout layout);

  fb::SubgraphT graph_;
  fb::FileT file_;
  std::vector<TensorInfo> infos_;
};

template <typename Options>
fb::OptionsUnion as_union(Options options) {
  fb::OptionsUnion result;
  result.Set(std::move(options));
  return result;
}

}  // namespace qlstm::detail
