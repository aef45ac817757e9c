#pragma once

// How many steps each value of a model has, when a stream has had some steps of input.

#include "graph/source.hpp"

namespace qlstm::graph {

/// The values whose steps come at the same moments. The first clock is the inputs'.
struct Clock {
  enum Kind {
    window,  ///< Step j reads the source's `span` steps from j x stride - before on.
    spread,  ///< A transposed convolution: the source's step j reaches those steps.
    join,    ///< Step j reads step j of every source.
  };
  /// The first step of a source that `step` reads. It may be negative.
  std::int64_t first_read(std::int64_t step) const;
  /// The step behind the last one that it reads.
  std::int64_t end_of_reading(std::int64_t step) const;

  Kind kind = join;
  Indices sources{};
  std::size_t origin = 0;
  std::int64_t before = 0;  ///< Padding, or if negative, steps that are cut off.
  std::int64_t after = 0;
  std::int64_t span = 1;
  std::int64_t stride = 1;
  Window::Rule rule = Window::given;  ///< Otherwise the paddings follow from the length.
  bool overhang = false;
  std::int64_t wait = 0;   ///< It starts when the source has that many steps.
  std::int64_t least = 0;  ///< A stream may not end with fewer in the source.
};

struct Count {
  std::int64_t ready = 0;   ///< The steps that nothing later can change.
  std::int64_t length = 0;  ///< All that there are, if the stream ends here.
  bool operator==(const Count&) const = default;
};
using Counts = std::vector<Count>;

class Timeline {
 public:
  /// Throws Unsupported for a join of different rates.
  std::size_t add(Clock clock);
  const Clock& operator[](std::size_t clock) const { return clocks_[clock]; }

  /// Steps for each of the input's, in lowest terms.
  std::pair<std::int64_t, std::int64_t> rate(std::size_t clock) const { return rates_[clock]; }
  bool has_one_rate() const;
  /// The input's steps after which every clock has gained a whole number.
  std::int64_t period() const { return period_; }

  /// For each clock.
  Counts after(std::int64_t steps) const { return counted(steps, false); }
  /// The same by the rules of a stream that is under way, which may give negative counts.
  Counts steadily_after(std::int64_t steps) const { return counted(steps, true); }
  /// Whether those two agree from here on.
  bool is_under_way(std::int64_t steps) const;
  /// The first clock at which the model would refuse a whole sequence that has these counts, or
  /// would have begun it otherwise; or none.
  std::size_t obstacle_to_ending(const Counts& counts) const;
  /// The clock that makes this one lag behind its length.
  std::size_t cause_of_lag(std::size_t clock, const Counts& counts) const;

 private:
  Counts counted(std::int64_t steps, bool steadily) const;

  std::vector<Clock> clocks_{{}};
  std::vector<std::pair<std::int64_t, std::int64_t>> rates_{{1, 1}};
  std::int64_t period_ = 1;
};

/// The most steps of input that a model's windows may take to get under way, and to repeat.
inline constexpr std::int64_t max_settling = 1 << 18;

}  // namespace qlstm::graph
