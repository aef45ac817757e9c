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
  Tuning(std::filesystem::path directory, std::string device);

  /// For a cache that starts without programs.
  static void copy_winners(const std::filesystem::path& from, const std::filesystem::path& to);

  /// From now on each new problem is timed. The context then serves one thread.
  void start_measuring() { measuring_ = true; }
  const std::vector<Result>& results() const { return results_; }

  /// Puts the winner, if there is one, ahead of `ranked`. `variants` lists the offers that may be
  /// it.
  template <typename Offer, typename Variants>
  void prefer_winner(std::vector<Offer>& ranked, const std::string& problem,
                     Variants variants) const {
    const std::string winner = winner_of(problem);
    if (winner.empty()) return;
    const std::vector<Offer> offers = variants();
    const auto found = std::ranges::find(offers, winner, &Offer::name);
    if (found == offers.end()) return;
    std::erase_if(ranked, [&](const Offer& offer) { return offer.name() == winner; });
    ranked.insert(ranked.begin(), *found);
  }

  /// Empty if there is none. While measuring, earlier winners do not count.
  std::string winner_of(const std::string& problem) const;
  /// Whether a problem may have a winner. It saves describing the problem.
  bool may_have_winners() const { return has_winners_ || measuring_; }
  bool is_measuring() const { return measuring_; }
  /// Stores the fastest of the variants of a new problem, of which the planner's choice is the
  /// first. `time` builds and times the one at an index. Throws FileError if it cannot be stored.
  void measure(const std::string& problem, const std::vector<std::string>& variants,
               const std::function<double(std::size_t)>& time);

 private:
  std::filesystem::path file_for(const std::string& problem) const;

  std::filesystem::path directory_;
  std::string device_;
  bool has_winners_ = false;
  bool measuring_ = false;
  std::vector<Result> results_;
};

Tuning& tuning_of(const CompileContext& context);

template <typename Offer>
std::vector<std::string> names_of(const std::vector<Offer>& offers) {
  std::vector<std::string> names(offers.size());
  std::ranges::transform(offers, names.begin(), &Offer::name);
  return names;
}

/// The time of one call among several that are queued back to back.
double microseconds_per_call(const CompileContext& context, const std::function<void()>& call);

}  // namespace qlstm::detail
