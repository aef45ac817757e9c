#include "formats/safetensors/state_dict.hpp"

#include <algorithm>

#include "base/checker.hpp"
#include "ops/common.hpp"

namespace qlstm::detail {
namespace {

/// The names of one direction of one layer.
struct Keys {
  std::string input;
  std::string recurrent;
  std::vector<std::string> biases;
  std::string projection;
  bool keras = false;  ///< Its matrices are [depth, 4 x units], PyTorch's the transpose.

  bool any_in(const Safetensors& file) const {
    return file.contains(input) || file.contains(recurrent) || file.contains(biases[0]);
  }
};

Keys torch_keys(const std::string& prefix, const std::string& suffix) {
  return {prefix + "weight_ih" + suffix,
          prefix + "weight_hh" + suffix,
          {prefix + "bias_ih" + suffix, prefix + "bias_hh" + suffix},
          prefix + "weight_hr" + suffix};
}

/// Keras 2 ends its names with ":0".
Keys keras_keys(const std::string& prefix, const std::string& suffix) {
  return {prefix + "kernel" + suffix,
          prefix + "recurrent_kernel" + suffix,
          {prefix + "bias" + suffix},
          "",
          true};
}

struct Candidate {
  std::string prefix;
  std::string ending;  ///< The end of its first recurrent weights' name.
};

std::string without_separator(std::string prefix) {
  if (prefix.ends_with('.') || prefix.ends_with('/') || prefix.ends_with('_')) prefix.pop_back();
  return prefix;
}

std::string quoted(const std::string& prefix) {
  return "'" + printable(without_separator(prefix)) + "'";
}

std::vector<Candidate> find_candidates(const Safetensors& file) {
  std::vector<Candidate> found;
  for (const std::string& name : file.names()) {
    for (const std::string ending :
         {"weight_hh_l0", "weight_hh", "recurrent_kernel", "recurrent_kernel:0"}) {
      if (name.ends_with(ending))
        found.push_back({name.substr(0, name.size() - ending.size()), ending});
    }
  }
  return found;
}

Tensor take_matrix(Safetensors& file, const std::string& name, bool stored_transposed) {
  Tensor stored = file.take(name);
  Checker check;
  check.rank(name, stored.info.shape, 2);
  check.info(name, stored.info, {DataType::F32});
  check.raise();
  if (!stored_transposed) return stored;
  const Shape& shape = stored.info.shape;
  return Tensor::from({DataType::F32, {shape[1], shape[0]}},
                      transposed<float>(stored.values<float>(), shape[0]));
}

/// The sum of those that the file has.
Tensor take_biases(Safetensors& file, const std::vector<std::string>& names, std::size_t count) {
  Tensor sum = Tensor::zeros({DataType::F32, {count}});
  for (const std::string& name : names) {
    if (!file.contains(name)) continue;
    const Tensor part = file.take(name);
    if (part.info.shape != sum.info.shape)
      throw InvalidArgument(name, "shape " + to_string(sum.info.shape), to_string(part.info.shape));
    std::ranges::transform(sum.values<float>(), part.values<float>(), sum.values<float>().begin(),
                           std::plus());
  }
  return sum;
}

Tensor quarter(const Tensor& whole, std::size_t index) {
  Tensor part{whole.info};
  part.info.shape[0] /= 4;
  const auto bytes = std::span(whole.data).subspan(index * part.info.bytes(), part.info.bytes());
  part.data.assign(bytes.begin(), bytes.end());
  return part;
}

LstmWeights take_direction(Safetensors& file, const Keys& keys) {
  LstmWeights weights;
  const Tensor input = take_matrix(file, keys.input, keys.keras);
  const Tensor recurrent = take_matrix(file, keys.recurrent, keys.keras);
  const std::size_t outputs = recurrent.info.shape[1];
  if (!keys.keras && file.contains(keys.projection))
    weights.projection_weights = take_matrix(file, keys.projection, false);
  const std::size_t units =
      weights.projection() ? weights.projection_weights->info.shape[1] : outputs;

  Checker check;
  for (const auto& [name, rows] :
       {std::pair(keys.input, input.info.shape[0]), {keys.recurrent, recurrent.info.shape[0]}}) {
    check.expect(
        rows == 4 * units, name, "four gates of " + std::to_string(units) + " units",
        "shape " + to_string(file.shape(name)) + (rows == 3 * units ? ", which is a GRU's" : ""));
  }
  if (weights.projection())
    check.shape(keys.projection, weights.projection_weights->info.shape, {outputs, units});
  check.raise();

  const Tensor bias = take_biases(file, keys.biases, 4 * units);
  std::size_t index = 0;
  for (LstmGate* gate :
       {&weights.input_gate, &weights.forget_gate, &weights.cell_gate, &weights.output_gate}) {
    *gate = {quarter(input, index), quarter(recurrent, index), quarter(bias, index)};
    ++index;
  }
  return weights;
}

void take_layers(Safetensors& file, const Candidate& lstm, std::vector<RecurrentLayer>& layers) {
  if (lstm.ending != "weight_hh_l0") {
    const Keys keys = lstm.ending == "weight_hh"
                          ? torch_keys(lstm.prefix, "")
                          : keras_keys(lstm.prefix, lstm.ending.ends_with(":0") ? ":0" : "");
    layers.push_back({keys.input, take_direction(file, keys)});
    return;
  }
  for (std::size_t level = 0;; ++level) {
    const Keys forward = torch_keys(lstm.prefix, "_l" + std::to_string(level));
    const Keys backward = torch_keys(lstm.prefix, "_l" + std::to_string(level) + "_reverse");
    if (!forward.any_in(file) && !backward.any_in(file)) return;
    layers.push_back({forward.input, take_direction(file, forward)});
    if (backward.any_in(file)) layers.back().backward = take_direction(file, backward);
  }
}

/// Pruning and parametrizations rename a tensor, which would then be missed.
void refuse_leftovers(const Safetensors& file, const std::string& prefix,
                      std::initializer_list<std::string> stems) {
  for (const std::string& name : file.untaken()) {
    for (const std::string& stem : stems) {
      for (const char* wrapper : {"", "parametrizations."}) {
        if (name.starts_with(std::string(prefix).append(wrapper).append(stem)))
          throw InvalidArgument(printable(name), "plain weights, in layers without a gap",
                                "a tensor that no layer takes; call prune.remove or "
                                "remove_parametrizations before saving");
      }
    }
  }
}

}  // namespace

std::vector<RecurrentLayer> take_lstms(Safetensors& file,
                                       const std::vector<std::string>& prefixes) {
  const std::vector<Candidate> candidates = find_candidates(file);
  const std::string listed =
      join(candidates, [](const Candidate& candidate) { return quoted(candidate.prefix); });
  if (candidates.empty()) {
    std::vector<std::string> names = file.names();
    if (names.size() > 12) names.assign({names[0], names[1], names[2], "..."});
    throw InvalidArgument(
        "weights", "an LSTM (a name that ends in weight_hh_l0, weight_hh or recurrent_kernel)",
        "only {" + join(names) + "}");
  }
  if (prefixes.empty() && candidates.size() > 1) {
    throw InvalidArgument("weights", "one LSTM, or a choice (--lstm, repeated to stack several)",
                          "the candidates " + listed);
  }
  std::vector<RecurrentLayer> layers;
  for (const std::string& prefix :
       prefixes.empty() ? std::vector{candidates[0].prefix} : prefixes) {
    const auto chosen = std::ranges::find_if(candidates, [&](const Candidate& candidate) {
      return candidate.prefix == prefix || without_separator(candidate.prefix) == prefix;
    });
    if (chosen == candidates.end())
      throw InvalidArgument("lstm", "one of " + listed, quoted(prefix));
    take_layers(file, *chosen, layers);
    refuse_leftovers(file, chosen->prefix,
                     {"weight_ih", "weight_hh", "weight_hr", "bias_ih", "bias_hh"});
  }
  return layers;
}

FullyConnectedParams take_head(Safetensors& file, const std::string& prefix, std::size_t inputs) {
  std::vector<std::string> others;
  for (const std::string& name : file.untaken()) {
    for (const std::string ending : {"weight", "kernel", "kernel:0"}) {
      if (!name.ends_with(ending)) continue;
      const std::string stem = name.substr(0, name.size() - ending.size());
      others.push_back(quoted(stem));
      if (stem != prefix && without_separator(stem) != prefix && name != prefix) continue;
      FullyConnectedParams head{.weights = take_matrix(file, name, ending != "weight"),
                                .keep_rank = true};
      if (head.weights.info.shape[1] != inputs) {
        throw InvalidArgument(name, "weights for the LSTM's " + std::to_string(inputs) + " outputs",
                              "shape " + to_string(file.shape(name)));
      }
      head.bias = take_biases(file, {stem + "bias", stem + "bias:0"}, head.weights.info.shape[0]);
      refuse_leftovers(file, stem, {"bias_orig", "bias_mask", "bias."});
      return head;
    }
  }
  throw InvalidArgument("head", "the prefix of a weight or kernel, one of {" + join(others) + "}",
                        quoted(prefix));
}

}  // namespace qlstm::detail
