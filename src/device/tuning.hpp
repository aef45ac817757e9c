#pragma once

// The variants that `qlstm tune` found fastest on a device. Each is a file in the cache folder,
// named by a hash of the device and the problem, that holds the variant's name.

#include <algorithm>
#include <functional>

#include "qlstm/context.hpp"
#include "qlstm/error.hpp"

namespace qlstm::detail {

class Tuning {
 public:
  struct Result {
    std::string problem;
    std::vector<std::pair<std::string, double>> microseconds;  ///< The planner's choice first.
    std::string winner;
  };

  Tuning() = default;
  Tuning(std::filesystem::path directory, std::string device)
      : directory_(std::move(directory)), device_(std::move(device)) {}

  /// For a cache that starts without programs.
  static void copy_winners(const std::filesystem::path& from, const std::filesystem::path& to);

  /// From now on each new problem is timed. The context then serves one thread.
  void start_measuring() { measuring_ = true; }
  const std::vector<Result>& results() const { return results_; }

  /// Puts the winner, if there is one, ahead of `ranked`. `variants` lists the offers that may be
  /// it, the planner's choice first, and `time` builds and times one.
  template <typename Offer, typename Variants, typename Time>
  void prefer_winner(std::vector<Offer>& ranked, const std::string& problem, Variants variants,
                     Time time) {
    const bool measures =
        measuring_ && std::ranges::count(results_, problem, &Result::problem) == 0;
    std::string winner = measures ? "" : stored(problem);
    if (!measures && winner.empty()) return;
    const std::vector<Offer> offers = variants();
    if (measures && offers.size() > 1) {
      Result result{problem};
      for (const Offer& offer : offers) {
        try {
          result.microseconds.emplace_back(offer.name(), time(offer));
        } catch (const DeviceError&) {
          continue;  // The planner would pass it over too.
        }
      }
      winner = decide(std::move(result));
    }
    const auto found = std::ranges::find(offers, winner, &Offer::name);
    if (found == offers.end()) return;
    std::erase_if(ranked, [&](const Offer& offer) { return offer.name() == winner; });
    ranked.insert(ranked.begin(), *found);
  }

 private:
  std::filesystem::path file_for(const std::string& problem) const;
  /// Empty if there is none.
  std::string stored(const std::string& problem) const;
  /// Stores the winner. Throws FileError if it cannot.
  std::string decide(Result result);

  std::filesystem::path directory_;
  std::string device_;
  bool measuring_ = false;
  std::vector<Result> results_;
};

Tuning& tuning_of(const CompileContext& context);

/// Of one call among several that are queued back to back.
double microseconds_per_call(const CompileContext& context, const std::function<void()>& call);

}  // namespace qlstm::detail
