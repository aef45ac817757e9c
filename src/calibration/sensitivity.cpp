#include "calibration/sensitivity.hpp"

#include <algorithm>

#include "base/sizes.hpp"
#include "graph/kinds.hpp"

namespace qlstm::graph {
namespace {

/// Short of 40 dB, layers stay float while the file grows by little. Short of 30 dB, at any price.
constexpr double good_noise = 1e-4;
constexpr double poor_noise = 1e-3;
constexpr double cheap_growth = 0.08;

constexpr std::size_t small_layer = 1024;

}  // namespace

std::vector<bool> worthwhile_layers(const std::vector<Rewriter::Layer>& layers) {
  std::size_t largest = 0;
  for (const Rewriter::Layer& layer : layers) largest = std::max(largest, layer.weights);
  std::vector<bool> chosen;
  chosen.reserve(layers.size());
  for (const Rewriter::Layer& layer : layers)
    chosen.push_back(layer.weights >= std::min(small_layer, largest / 16));
  return chosen;
}

std::vector<bool> choose_layers(const std::vector<Rewriter::Layer>& layers, std::size_t bytes,
                                const MeasureNoise& measure) {
  std::vector<bool> chosen = worthwhile_layers(layers);
  double noise = measure(chosen);
  if (noise <= good_noise) return chosen;

  std::vector<double> own(layers.size());
  for (std::size_t i = 0; i < layers.size(); ++i) {
    std::vector<bool> alone(layers.size());
    alone[i] = true;
    if (chosen[i]) own[i] = measure(alone);
  }
  const auto growth = [&](std::size_t i) { return 3 * real(layers[i].weights); };
  Shape order = all_axes(layers.size());
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t i) { return own[i] / growth(i); });

  double room = cheap_growth * real(bytes);
  for (const std::size_t i : order) {
    if (noise <= good_noise || !chosen[i] || growth(i) > room) continue;
    room -= growth(i);
    chosen[i] = false;
    noise = measure(chosen);
  }
  for (const std::size_t i : order) {
    if (noise <= poor_noise || !chosen[i]) continue;
    chosen[i] = false;
    noise = measure(chosen);
  }
  return chosen;
}

}  // namespace qlstm::graph
