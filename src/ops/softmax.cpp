#include <cmath>

#include "base/fixed_point.hpp"
#include "ops/common.hpp"
#include "qlstm/reduction.hpp"

namespace qlstm {

using namespace detail;

namespace {

/// exp(-t / 2^26) in Q0.31: the 32-bit form of `decay`, as TFLite's softmax computes it.
Wide wide_decay(Wide t) {
  if (t == 0) return INT32_MAX;
  const Wide quarters = (t - 1) >> 24;
  const Wide y = two_to(28) - (t - quarters * two_to(24)) * 32;
  const Wide y2 = mul32(y, y);
  const Wide higher = rshift(mul32(rshift(mul32(y2, y2), 2) + mul32(y2, y), 715827883) + y2, 1);
  Wide result = 1895147668 + mul32(1895147668, y + higher);
  constexpr std::array<Wide, 7> factors{1672461947, 1302514674, 790015084, 290630308,
                                        39332535,   720401,     242};
  for (std::size_t bit = 0; bit < factors.size(); ++bit) {
    if ((quarters >> bit & 1) != 0) result = mul32(result, factors[bit]);
  }
  return result;
}

/// For each distance from a row's largest code. Beyond exp(-31) or so, TFLite takes 0.
std::vector<std::int32_t> powers(const SoftmaxParams& params) {
  // The multiplier may reach 2^31, which is more than a Multiplier holds.
  const double real = std::min(0x1p26 * params.beta * params.input.quantization.scale, 0x1p31 - 1);
  const Multiplier smaller = split(real / 16);
  const int shift = std::max(smaller.k + 4, 0);
  const Wide m = smaller.m >> (shift - smaller.k - 4);
  std::vector<std::int32_t> table(256);
  for (Wide distance = 0; distance < 256 && distance <= (31 * two_to(26) >> shift); ++distance) {
    table[static_cast<std::size_t>(distance)] =
        static_cast<std::int32_t>(wide_decay(-mul32(-distance * two_to(shift), m)));
  }
  return table;
}

}  // namespace

Problems validate(const SoftmaxParams& params) {
  Checker check;
  check_real_or_int8(check, "input", params.input);
  check.expect(!params.input.shape.empty(), "input", "at least one axis", "a scalar");
  check.expect(std::isfinite(params.beta) && params.beta > 0, "beta", "a finite positive value",
               text(params.beta));
  return check.take();
}

TensorInfo output_info(const SoftmaxParams& params) {
  return like(validated(params).input, params.input.shape, {0x1p-8F, -128});
}

Softmax::Softmax(const CompileContext& context, const SoftmaxParams& params) : Operator(context) {
  const TensorInfo output = output_info(params);
  if (output.type == DataType::F32) {
    define(params.input, output,
           task_launcher(context, {params.input}, [&](TaskList& task_list, const StridedViews& in) {
             return softmax_tasks(task_list, in[0], params.beta);
           }));
    return;
  }
  const std::size_t rows = output.elements() / output.shape.back();
  const std::tuple constants(to_int(rows), to_int(output.shape.back()),
                             upload(context, powers(params)));
  define(params.input, output,
         launcher(Kernel(context, kernel_of(params, target_of(context))), rows, constants,
                  8 * output.shape.back()));
}

}  // namespace qlstm
