#include "recurrent/stack/packing.hpp"

#include "base/half.hpp"
#include "device/queue.hpp"
#include "recurrent/real_cell.hpp"

namespace qlstm::detail {
namespace {

/// Writes one direction of one layer.
class PartWriter {
 public:
  PartWriter(const StackProblem& problem, const StackPacking& packing, const CellShape& cell)
      : form_(problem.form()), packing_(packing), cell_(cell), bytes_(packing.part_bytes()) {}

  void add_constants(const RecurrentParams& params, const RecurrentWeights& weights) {
    put(0, real_constants(cell_, params, weights));
    if (!weights.peephole_weights) return;
    const std::vector<float> peepholes =
        ordered_peepholes(params.kind, cell_.units, *weights.peephole_weights);
    std::ranges::copy(std::as_bytes(std::span(peepholes)), &bytes_[packing_.vectors_at()]);
  }

  void add_matrix(const RealMatrix& matrix, const std::vector<float>& bias, bool of_input) {
    for (std::size_t gate = 0; gate < cell_.gates; ++gate) {
      const std::size_t own = cell_.gru && of_input && gate == CANDIDATE_GATE ? 3 : gate;
      for (std::size_t unit = 0; unit < cell_.units; ++unit) {
        const std::size_t source = gate * pad16(cell_.units) + unit;
        const std::size_t tile = unit / TILE_UNITS;
        const std::size_t row = unit % TILE_UNITS + own / 2 * 4 + own % 2 * 8;
        const auto at = [&](std::size_t vector) {
          return packing_.rows_at() + 4 * (48 * tile + 16 * vector + row);
        };
        if (matrix.dynamic()) put(at(of_input ? 0 : 1), matrix.quantizations[source].scale);
        if (!matrix.dynamic()) put(at(of_input ? 0 : 1), 1.0F);
        float sum = 0;
        std::memcpy(&sum, &bytes_[at(2)], sizeof sum);
        put(at(2), sum + bias[source]);
        add_row(operands_of(matrix, source), tile, row, of_input);
      }
    }
  }

  const std::vector<std::byte>& bytes() const { return bytes_; }

 private:
  template <typename T>
  void put(std::size_t at, const T& value) {
    std::memcpy(&bytes_[at], &value, sizeof value);
  }

  /// In whole words.
  std::span<const std::byte> operands_of(const RealMatrix& matrix, std::size_t row) {
    const auto given =
        std::span(matrix.bytes).subspan(row * matrix.row_bytes(), matrix.row_bytes());
    if (!form_.narrows_rows()) return given;
    narrowed_.assign(round_up(matrix.width, 2), 0);
    for (std::size_t k = 0; k < matrix.width; ++k) {
      if (!matrix.dynamic()) {
        narrowed_[k] = to_half(reinterpret_cast<const float*>(given.data())[k]);
        continue;
      }
      const int code = static_cast<std::int8_t>(given[k]) - matrix.quantizations[row].zero_point;
      narrowed_[k] =
          static_cast<std::uint16_t>(std::bit_cast<std::uint32_t>(static_cast<float>(code)) >> 16);
    }
    return std::as_bytes(std::span(narrowed_));
  }

  void add_row(std::span<const std::byte> operands, std::size_t tile, std::size_t row,
               bool of_input) {
    const std::size_t blocks = of_input ? packing_.input_blocks : packing_.state_blocks;
    for (std::size_t block = 0; blocks > 0 && 64 * block < operands.size(); ++block) {
      const std::size_t place = (tile * packing_.slices + block / blocks) *
                                    (packing_.input_blocks + packing_.state_blocks) +
                                (of_input ? 0 : packing_.input_blocks) + block % blocks;
      std::byte* const first =
          &bytes_[packing_.fragments_at() + place * KiB + row % 8 * 64 + row / 8 * 4];
      const std::size_t words = std::min<std::size_t>(operands.size() / 4 - 16 * block, 16);
      for (std::size_t word = 0; word < words; ++word)
        std::memcpy(first + word / 2 % 2 * 512 + word / 4 * 16 + word % 2 * 8,
                    &operands[64 * block + 4 * word], 4);
    }
  }

  const Form& form_;
  const StackPacking& packing_;
  const CellShape& cell_;
  std::vector<std::byte> bytes_;
  std::vector<std::uint16_t> narrowed_;
};

/// One product for each direction, one after the other in every array.
PackedProduct pack_terms(const CompileContext& context, const ProductShape& shape,
                         const RecurrentParams& params, std::size_t units) {
  RealMatrix all;
  std::vector<std::int32_t> starts, column_dequants;
  for (const RecurrentWeights* weights : directions_of(params)) {
    const RealMatrix own = ordered_matrix(params.kind, weights->input_weights);
    const RealColumns columns =
        real_columns(context.path(), own, ordered_vector(params.kind, units, weights->input_bias));
    all.append(own, 0, own.rows());
    std::ranges::copy(columns.starts, std::back_inserter(starts));
    std::ranges::copy(columns.column_dequants, std::back_inserter(column_dequants));
  }
  PackedProduct product{shape.stage.form.narrows_rows()
                            ? pack_as_halves(context, all)
                            : pack_matrices(context, {all.bytes}, all.row_bytes()),
                        upload(context, starts), shape.stage,
                        all.dynamic() ? upload(context, column_dequants) : Buffer()};
  product.weights.columns = shape.columns;
  return product;
}

}  // namespace

PackedStack pack_stack(const CompileContext& context, const StackProblem& problem,
                       const StackPacking& packing,
                       const std::function<RecurrentParams(std::size_t layer)>& params) {
  PackedStack stack{context.allocate(problem.parts() * packing.part_bytes())};
  std::size_t offset = 0;
  for (std::size_t layer = 0; layer < problem.layers.size(); ++layer) {
    const CellShape& cell = problem.layers[layer];
    const RecurrentParams own = params(layer);
    const bool has_terms = packing.terms != 0 && layer == 0;
    if (has_terms)
      stack.to_terms =
          pack_terms(context, problem.input_product(target_of(context)), own, cell.units);
    for (const RecurrentWeights* weights : directions_of(own)) {
      PartWriter part(problem, packing, cell);
      part.add_constants(own, *weights);
      if (!has_terms)
        part.add_matrix(ordered_matrix(own.kind, weights->input_weights),
                        ordered_vector(own.kind, cell.units, weights->input_bias), true);
      part.add_matrix(ordered_matrix(own.kind, weights->recurrent_weights),
                      ordered_vector(own.kind, cell.units, weights->recurrent_bias), false);
      write(context, {stack.weights.get(), offset}, part.bytes());
      offset += part.bytes().size();
    }
  }
  return stack;
}

}  // namespace qlstm::detail
