#pragma once

// A matrix product with constant weights. They are packed once, for any number of rows.

#include "base/real_matrix.hpp"
#include "gemm/gemm_kernel.hpp"

namespace qlstm::detail {

inline const Form& real_form(const TensorInfo& weights) {
  return weights.type == DataType::F32 ? float_form : dynamic_form;
}

/// For the results of a dynamic-range or float product.
OutputStage real_stage(const Target& target, const Form& form,
                       Activation activation = Activation::none, float parameter = 0);
/// The same for a layer with such weights, whose channels are its outputs.
OutputStage real_stage(const Target& target, const TensorInfo& weights, Activation activation,
                       float parameter = 0);
/// For valid parameters, whose weights need no bytes.
OutputStage integer_stage(const GemmParams& params);

/// What the kernels need for each of a matrix's rows, padded to 16.
struct RealColumns {
  std::vector<std::int32_t> starts;
  std::vector<std::int32_t> column_dequants{};  ///< See kernels/common/dynamic_range.cl.
};

RealColumns real_columns(Path path, const RealMatrix& weights, std::span<const float> bias);

/// For valid parameters, whose number of rows does not matter.
PackedProduct pack_product(const CompileContext& context, const GemmParams& params);

/// A product of floats, which are quantized row by row if the weights are. `bias` may be empty.
PackedProduct pack_product(const CompileContext& context, const RealMatrix& weights,
                           std::span<const float> bias, const OutputStage& stage);

/// What turns rows of floats into the operand of a dynamic-range product.
struct RowQuantizer {
  KernelSpec kernel;
  std::size_t row_items;  ///< The work-items that share one row.
};

RowQuantizer row_quantizer(const Target& target, std::size_t width, bool row_params);

/// All that a product with this tile launches, in order.
std::vector<KernelSpec> product_kernels(const ProductShape& shape, const TileOffer& tile,
                                        const Target& target);

/// The kernels of a product. It serves one thread at a time.
class Product {
 public:
  /// For about `rows` rows.
  Product(const CompileContext& context, PackedProduct packed, std::size_t rows, Tiles ranked);
  Product(const CompileContext& context, const PackedProduct& packed, std::size_t rows,
          std::optional<GemmTile> forced = {});

  const PackedProduct& packed() const { return gemm_.packed(); }
  const GemmKernel& gemm() const { return gemm_; }
  /// `output_stride` is in elements.
  void launch(const InputRows& input, BufferView output, std::size_t output_stride,
              BufferView scratch) const;

 private:
  GemmKernel gemm_;
  std::size_t row_items_ = 0;
  std::optional<Kernel> row_params_;
};

}  // namespace qlstm::detail
