// A user's program: it needs the core library alone, and no file.

#include <array>
#include <iostream>
#include <qlstm/qlstm.hpp>

int main() {
  using enum qlstm::DataType;
  using Codes = std::array<std::int8_t, 2>;
  const qlstm::GemmParams params{
      .input = {QASYMM8_SIGNED, {1, 2}, {0.5F, 1}},
      .weights = qlstm::Tensor::from({QSYMM8, {1, 2}, {0.5F}}, Codes{6, 10}),
      .output = {S32, {1, 1}}};
  const qlstm::Gemm gemm(qlstm::CompileContext::open_default(), params);
  const qlstm::Tensor product = gemm.run(qlstm::Tensor::from(params.input, Codes{3, 4}));
  std::cout << product.values<std::int32_t>()[0] << '\n';

  try {
    qlstm::parse_path("no such path");
  } catch (const qlstm::InvalidArgument& error) {
    std::cout << error.problems().at(0).operand << '\n';
  }
}
