#pragma once

// Choosing among the variants of a kernel. Each variant makes an offer for a problem and a Target:
// a refusal if it does not fit, or else a cost and the means to build it.

#include <algorithm>
#include <cmath>
#include <exception>
#include <optional>

#include "base/text.hpp"

namespace qlstm::detail {

/// What measurements say of a variant for problems like the one at hand.
enum class Tier {
  best,         ///< It saves launches or traffic that every other pays for.
  good,         ///< It wins unless one of those fits.
  usual,        ///< It wins if its cycles are the fewest.
  fallback,     ///< It is slower than any of those.
  last_resort,  ///< It runs only if it is forced, or if all others fail.
};

/// A better tier wins, and within a tier the fewer cycles.
struct Cost {
  auto operator<=>(const Cost&) const = default;
  Tier tier = Tier::usual;
  double cycles = HUGE_VAL;  ///< A rough estimate, if there is one.
};

/// The offers that fit, cheapest first; or the forced one alone. Throws InvalidArgument if there
/// is none.
template <typename Offer, typename Id>
std::vector<Offer> rank_offers(std::vector<Offer> offers, const char* operand,
                               std::optional<Id> forced) {
  std::string reasons;
  std::erase_if(offers, [&](const Offer& offer) {
    if (!offer.refusal.empty() && offer.id == forced.value_or(offer.id))
      reasons += "; " + to_string(offer.id) + " does not fit: " + offer.refusal;
    return !offer.refusal.empty();
  });
  const std::string fitting = join(offers, [](const Offer& offer) { return to_string(offer.id); });
  if (forced) std::erase_if(offers, [&](const Offer& offer) { return offer.id != *forced; });
  if (offers.empty()) {
    throw InvalidArgument(operand, "one that can run here: " + fitting,
                          (forced ? to_string(*forced) : "none") + reasons);
  }
  std::ranges::stable_sort(offers, {}, &Offer::cost);
  return offers;
}

/// What `build` makes of the first offer for which it does not throw DeviceError. It is told
/// whether another would follow, and should then try a launch on a driver too. `notes` gets a line
/// for each offer that gave way.
template <typename Offer, typename Build>
auto build_first(const std::vector<Offer>& ranked, std::vector<std::string>& notes, Build build) {
  std::exception_ptr first_failure;
  for (const Offer& offer : ranked) {
    try {
      return build(offer, &offer != &ranked.back());
    } catch (const DeviceError& error) {
      if (!first_failure) first_failure = std::current_exception();
      notes.push_back(to_string(offer.id) + " gave way: " + error.what());
    }
  }
  std::rethrow_exception(first_failure);
}

}  // namespace qlstm::detail
