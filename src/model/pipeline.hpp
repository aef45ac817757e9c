#pragma once

#include "model/model_plan.hpp"

namespace qlstm::detail {

/// A model's layers on the device, in order, with the buffers between them.
struct Pipeline {
  Pipeline(const CompileContext& context, const ModelPlan& model, bool fuse);

  struct Stage {
    std::size_t index;  ///< Of the last operator that it covers.
    std::string name;
    TensorInfo output_info;
    Layer layer;  ///< Has no `submit` if the output is the input's bytes.
    std::vector<BufferView> inputs;
    BufferView output;
  };

  std::vector<Stage> stages;
  std::vector<BufferView> inputs;
  std::vector<BufferView> outputs;
  std::vector<Buffer> buffers;
};

}  // namespace qlstm::detail
