#include "recurrent/real_cell.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace qlstm::detail {

namespace {

Curve curve_of(const GateFunction& f) {
  switch (f.kind) {
    case GateFunction::sigmoid:
      return {LOGISTIC_CURVE};
    case GateFunction::tanh:
      return {TANH_CURVE, 1, 1};
    case GateFunction::relu:
      return {LINEAR_CURVE, 1, 0, 0, INFINITY};
    case GateFunction::clamp:
      return {LINEAR_CURVE, 1, 0, f.alpha, f.beta};
    case GateFunction::affine:
      return {LINEAR_CURVE, f.alpha, f.beta, -INFINITY, INFINITY};
    case GateFunction::hard_sigmoid:
      return {LINEAR_CURVE, f.alpha, f.beta, 0, 1};
    case GateFunction::scaled_tanh:
      return {TANH_CURVE, f.alpha, f.beta};
    case GateFunction::leaky_relu:
      return {LEAKY_CURVE, f.alpha};
    case GateFunction::thresholded_relu:
      return {THRESHOLD_CURVE, f.alpha};
    case GateFunction::elu:
      return {ELU_CURVE, f.alpha};
    case GateFunction::softsign:
      return {SOFTSIGN_CURVE};
    case GateFunction::softplus:
      break;
  }
  return {SOFTPLUS_CURVE};
}

/// Brings one direction's gates into the kernels' order, each padded.
class GateOrder {
 public:
  GateOrder(CellKind kind, std::size_t units)
      : places_(kind == CellKind::lstm ? Shape{1, 2, 0, 3}
                : is_gru(kind)         ? Shape{1, 2, 0}
                                       : Shape{0, 1, 2}),
        units_(units) {}

  RealMatrix matrix(const Tensor& weights) const {
    const RealMatrix given(weights);
    RealMatrix ordered;
    ordered.bytes.reserve(places_.size() * pad16(units_) * given.row_bytes());
    for (const std::size_t place : places_) ordered.append(given, place * units_, units_);
    return ordered;
  }

  std::vector<float> vector(const std::optional<Tensor>& values) const {
    std::vector<float> ordered(places_.size() * pad16(units_));
    for (std::size_t g = 0; values && g < places_.size(); ++g) {
      std::ranges::copy(values->values<float>().subspan(places_[g] * units_, units_),
                        &ordered[g * pad16(units_)]);
    }
    return ordered;
  }

  std::vector<float> peepholes(Tensor values) const {
    values.info.shape[0] += units_;
    values.data.insert(values.data.end() - to_int(4 * units_), 4 * units_, std::byte());
    return vector(values);
  }

 private:
  Shape places_;
  std::size_t units_;
};

/// Takes the candidate's rows out of a GRU's recurrent matrix.
RealMatrix take_candidate(RealMatrix& recurrent) {
  const std::size_t rows = recurrent.rows() / 3;
  RealMatrix candidate;
  candidate.append(recurrent, CANDIDATE_GATE * rows, rows);
  std::fill_n(&recurrent.bytes[CANDIDATE_GATE * candidate.bytes.size()], candidate.bytes.size(),
              std::byte());
  if (recurrent.dynamic())
    std::fill_n(&recurrent.quantizations[CANDIDATE_GATE * rows], rows, Quantization());
  return candidate;
}

void add_real_direction(CellParts& parts, Path path, const CellShape& shape,
                        const RecurrentParams& params, const RecurrentWeights& weights) {
  RealConstants k = real_constants(shape, params, weights);
  const GateOrder order(params.kind, shape.units);
  std::vector<float> input_bias = order.vector(weights.input_bias);
  std::vector<float> recurrent_bias = order.vector(weights.recurrent_bias);
  if (shape.peephole)
    k.peephole_weights = parts.add_vector(order.peepholes(*weights.peephole_weights));
  if (shape.layer_norm) {
    k.norm_weights = parts.add_vector(order.vector(weights.layer_norm_weights));
    std::ranges::transform(input_bias, recurrent_bias, input_bias.begin(), std::plus());
    k.norm_bias = parts.add_vector(input_bias);
    input_bias.clear();
    recurrent_bias.clear();
  }

  const auto add = [&](MatrixParts& to, RealMatrix matrix, std::span<const float> bias) {
    const RealColumns terms = real_columns(path, matrix, bias);
    to.add(std::move(matrix.bytes), terms.starts);
    if (&to == &parts.input)
      std::ranges::copy(terms.column_dequants, std::back_inserter(parts.input_column_params));
    return std::pair(parts.add_vector(terms.starts), parts.add_vector(terms.column_dequants));
  };
  CellLayout& layout = k.layout;
  RealMatrix recurrent = order.matrix(weights.recurrent_weights);
  if (shape.projection) {
    const auto& bias = weights.projection_bias;
    std::tie(layout.projection_start, layout.projection_column_dequants) =
        add(parts.projection,
            shape.gru ? take_candidate(recurrent) : RealMatrix(*weights.projection_weights),
            bias ? bias->values<float>() : std::span<const float>());
  }
  std::tie(layout.input_start, layout.input_column_dequants) =
      add(parts.input, order.matrix(weights.input_weights), input_bias);
  std::tie(layout.recurrent_start, layout.recurrent_column_dequants) =
      add(parts.recurrent, std::move(recurrent), recurrent_bias);
  parts.add_constants(k);
}

/// Unless the parameters are constant, it frees each direction's weights once it has read them.
template <typename Params>
PackedCell pack_directions(const CompileContext& context, Params& params) {
  const CellShape shape = shape_of(params);
  const auto row = [](std::size_t width) { return TensorInfo{DataType::F32, {1, width}}; };
  PackedCell cell{context, shape, row(shape.inputs), {}, row(shape.gru ? 0 : shape.units)};
  CellParts parts;
  const auto add = [&](auto& weights) {
    add_real_direction(parts, context.path(), shape, params, weights);
    cell.output_states.push_back(row(shape.outputs));
    if constexpr (!std::is_const_v<Params>) weights = RecurrentWeights();
  };
  add(params.forward);
  if (params.backward) add(*params.backward);
  cell.upload(std::move(parts));
  return cell;
}

}  // namespace

RealConstants real_constants(const CellShape& shape, const RecurrentParams& params,
                             const RecurrentWeights& weights) {
  const auto bound = [](float clip) { return clip > 0 ? clip : INFINITY; };
  return {shape.layout(),
          curve_of(weights.gate),
          curve_of(weights.candidate),
          curve_of(weights.output),
          bound(params.gate_clip),
          bound(params.cell_clip),
          bound(params.projection_clip),
          params.kind == CellKind::lstm_input_forget ? 1 : 0};
}

std::vector<float> ordered_peepholes(CellKind kind, std::size_t units, const Tensor& weights) {
  return GateOrder(kind, units).peepholes(weights);
}

RealMatrix ordered_matrix(CellKind kind, const Tensor& weights) {
  return GateOrder(kind, weights.info.shape[0] / gate_count(kind)).matrix(weights);
}

std::vector<float> ordered_vector(CellKind kind, std::size_t units,
                                  const std::optional<Tensor>& bias) {
  return GateOrder(kind, units).vector(bias);
}

PackedCell pack_real_cell(const CompileContext& context, const RecurrentParams& params) {
  return pack_directions(context, params);
}

PackedCell pack_real_cell(const CompileContext& context, RecurrentParams&& params) {
  return pack_directions(context, params);
}

}  // namespace qlstm::detail
