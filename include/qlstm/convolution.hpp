#pragma once

// Convolution, in the library qlstm-conv, which alone links CLBlast.

#include <optional>

#include "qlstm/operator.hpp"
#include "qlstm/window.hpp"

namespace qlstm {

enum class ImageLayout {
  nhwc,  ///< [batch, height, width, channels]; weights [filters, height, width, channels / groups]
  nchw,  ///< [batch, channels, height, width]; weights [filters, channels / groups, height, width]
};

enum class ConvolutionKind {
  regular,
  /// Filter j reads channel j / multiplier alone, and `groups` stays 1. NHWC weights are
  /// [1, height, width, filters], as in TFLite.
  depthwise,
  /// Each input position adds the window, times its value, to the output. The padding is cut from
  /// the output, which may be up to stride - 1 larger than output_shape() says.
  transposed,
};

/// Either all F32, or QASYMM8_SIGNED input and output, QSYMM8 or QSYMM8_PER_CHANNEL weights and
/// an S32 bias, which gives TFLite's exact bytes. With an F32 input the weights may also be of
/// any 8-bit type, for a dynamic-range convolution.
struct Convolution2dParams {
  TensorInfo input;
  Tensor weights;
  std::optional<Tensor> bias{};  ///< [filters]
  TensorInfo output{};
  ConvolutionKind kind = ConvolutionKind::regular;
  ImageLayout layout = ImageLayout::nhwc;
  Size2d stride{};
  Size2d dilation{};
  Padding padding{};
  std::size_t groups = 1;
  Activation activation = Activation::none;
  float activation_parameter = 0;  ///< The bound of bounded_relu, or the slope of leaky_relu.
};

QLSTM_API Problems validate(const Convolution2dParams& params);
/// The shape that `params.output` must have. Throws InvalidArgument if there is none.
QLSTM_API Shape output_shape(const Convolution2dParams& params);

enum class ConvolutionMethod {
  im2col_gemm,     ///< Any convolution.
  pointwise_gemm,  ///< A 1 x 1 window with stride 1 and no padding; for 8-bit weights, NHWC only.
  direct,          ///< Any convolution; the choice for depthwise ones.
  winograd,        ///< Float 3 x 3 with stride and dilation 1 and one group. Needs fast_math.
};

QLSTM_API std::string to_string(ConvolutionMethod method);

namespace detail {
class SharedMemory;
}

/// Scratch memory for any number of layers of one context. Copies share it, and layers on any
/// threads take turns. It grows, as layers are made, to the largest need among them.
class QLSTM_API Workspace {
 public:
  /// Larger jobs go in tiles, so that they stay within `limit` bytes.
  explicit Workspace(const CompileContext& context, std::size_t limit = std::size_t{256} << 20);
  std::size_t limit() const;
  std::size_t size() const;

 private:
  friend class Convolution2d;
  std::shared_ptr<detail::SharedMemory> memory_;
};

struct ConvolutionOptions {
  std::optional<Workspace> workspace{};       ///< By default the layer has one of its own.
  std::optional<ConvolutionMethod> method{};  ///< Forces one.
  /// Lets a float layer take a faster method that rounds differently. See docs/convolution.md.
  bool fast_math = false;
};

class QLSTM_API Convolution2d : public Operator {
 public:
  Convolution2d(const CompileContext& context, const Convolution2dParams& params,
                const ConvolutionOptions& options = {});
  ConvolutionMethod method() const { return method_; }
  /// What this layer needs of its workspace.
  std::size_t workspace_bytes() const { return workspace_bytes_; }

 private:
  ConvolutionMethod method_;
  std::size_t workspace_bytes_;
};

}  // namespace qlstm
