// Matrix products.

#include <algorithm>

#include "formats/onnx/lowering.hpp"

namespace qlstm::graph::onnx {
namespace {

Id gemm(const Op& op) {
  const auto matrix = [&](std::size_t slot, Name transposed) {
    require(op.b.rank(op.in(slot)) == 2, "operands", "matrices", op.b.graph.info(op.in(slot)));
    return op.flag(transposed) ? op.in().with(op.b.transpose(op.in(slot), {1, 0})) : op.in(slot);
  };
  const auto scaled = [](const Expr& x, float factor) { return factor == 1 ? x : x.times(factor); };
  const Expr left = matrix(0, "transA"), right = matrix(1, "transB");
  // Such weights lie as a dense layer takes them, and are not turned there and back.
  const bool as_stored = op.flag("transB") && is_dense_layer(left, right);
  const Expr product =
      scaled(as_stored ? with_weights(left, Dense{}, op.in(1), none) : matmul(left, right),
             op.real("alpha", 1));
  const float beta = op.real("beta", 1);
  return op.has(2) && beta != 0 ? product.plus(scaled(op.in(2), beta)) : product;
}

/// An operand of Einsum, with a letter for each axis.
struct Lettered {
  bool has(char letter) const { return letters.find(letter) != std::string::npos; }
  Shape sizes(const std::string& some) const {
    Shape shape;
    for (const char letter : some)
      shape.push_back(value.builder->shape(value)[letters.find(letter)]);
    return shape;
  }
  Id in_order(const std::string& wanted) const {
    Shape order;
    for (const char letter : wanted) order.push_back(letters.find(letter));
    return value.builder->transpose(value, order);
  }
  /// [batch axes..., rows, columns]
  Expr as_matrices(const std::string& batch, const std::string& rows,
                   const std::string& columns) const {
    Shape shape = sizes(batch);
    shape.insert(shape.end(), {element_count(sizes(rows)), element_count(sizes(columns))});
    return value.with(value.builder->reshape(in_order(batch + rows + columns), shape));
  }

  Expr value;
  std::string letters;
};

/// An Einsum of two operands, as grouped linear layers and attention have it.
Id einsum(const Op& op) {
  std::string equation(op.text("equation", ""));
  std::erase(equation, ' ');
  const std::size_t comma = equation.find(',');
  const std::size_t arrow = equation.find("->");
  const auto expect = [&](bool holds) {
    if (!holds)
      throw InvalidArgument("equation", "a product of two operands, such as btgi,gih->btgh",
                            printable(equation));
  };
  expect(op.node.inputs.size() == 2 && comma < arrow && arrow != std::string::npos &&
         equation.find('.') == std::string::npos);
  const Lettered left{op.in(), equation.substr(0, comma)};
  const Lettered right{op.in(1), equation.substr(comma + 1, arrow - comma - 1)};
  Lettered result{op.in(), equation.substr(arrow + 2)};
  std::string batch, rows, columns, depth;
  for (const char letter : std::set(equation.begin(), equation.end())) {
    const int count = static_cast<int>(left.has(letter)) + static_cast<int>(right.has(letter)) +
                      static_cast<int>(result.has(letter));
    if (count == 0) continue;
    expect(count > 1 && std::ranges::count(equation, letter) == count);
    (count == 3            ? batch
     : !result.has(letter) ? depth
     : left.has(letter)    ? rows
                           : columns) += letter;
  }
  expect(left.letters.size() == op.b.rank(left.value) &&
         right.letters.size() == op.b.rank(right.value) && left.sizes(depth) == right.sizes(depth));
  const Expr product =
      matmul(left.as_matrices(batch, rows, depth), right.as_matrices(batch, depth, columns));
  Shape shape = op.b.shape(product);
  shape.resize(batch.size());
  for (const Shape& more : {left.sizes(rows), right.sizes(columns)})
    shape.insert(shape.end(), more.begin(), more.end());
  return Lettered{product.with(op.b.reshape(product, shape)), batch + rows + columns}.in_order(
      result.letters);
}

}  // namespace

Translations product_operators() {
  return {
      {"Einsum", single(einsum)},
      {"Gemm", single(gemm)},
      {"MatMul", single([](const Op& op) { return matmul(op.in(), op.in(1)); })},
  };
}

}  // namespace qlstm::graph::onnx
