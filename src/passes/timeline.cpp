#include "passes/timeline.hpp"

#include <algorithm>
#include <numeric>

namespace qlstm::graph {
namespace {

std::int64_t floored(std::int64_t a, std::int64_t b) { return a / b - (a % b < 0 ? 1 : 0); }

/// Ahead of a source of this length, and behind it.
std::pair<std::int64_t, std::int64_t> paddings_at(const Clock& clock, std::int64_t length) {
  if (clock.rule == Window::given) return {clock.before, clock.after};
  const std::int64_t last_start = floored(length - 1, clock.stride) * clock.stride;
  const std::int64_t both = std::max<std::int64_t>(last_start + clock.span - length, 0);
  const std::int64_t ahead = clock.rule == Window::same_upper ? both / 2 : both - both / 2;
  return {ahead, both - ahead};
}

Count through_window(const Clock& clock, const Count& source) {
  const auto fitting = [&](std::int64_t steps) {
    return floored(steps - clock.span, clock.stride) + 1;
  };
  const auto [ahead, behind] = paddings_at(clock, source.length);
  const std::int64_t padded = ahead + source.length + behind;
  std::int64_t length = fitting(clock.overhang ? padded + clock.stride - 1 : padded);
  if (clock.overhang && (length - 1) * clock.stride >= ahead + source.length) --length;
  return {std::min(fitting(clock.before + source.ready), length), length};
}

Count through_spread(const Clock& clock, const Count& source) {
  const std::int64_t length =
      (source.length - 1) * clock.stride + clock.span - clock.before - clock.after;
  return {std::min(source.ready * clock.stride - clock.before, length), length};
}

}  // namespace

std::int64_t Clock::first_read(std::int64_t step) const {
  if (kind != spread) return step * stride - before;
  return floored(step + before - std::max<std::int64_t>(span - stride, 0), stride);
}

std::int64_t Clock::end_of_reading(std::int64_t step) const {
  return kind != spread ? first_read(step) + span : floored(step + before, stride) + 1;
}

std::size_t Timeline::add(Clock clock) {
  auto [gained, every] = rates_[clock.sources[0]];
  if (std::ranges::any_of(clock.sources,
                          [&](std::size_t own) { return rates_[own] != rates_[clock.sources[0]]; }))
    throw Unsupported("its inputs gain steps at different rates");
  (clock.kind == Clock::spread ? gained : every) *= std::min(clock.stride, max_settling + 1);
  const std::int64_t common = std::gcd(gained, every);
  rates_.emplace_back(gained / common, every / common);
  period_ = std::lcm(period_, every / common);
  if (std::max(period_, gained / common) > max_settling)
    throw Unsupported("its strides come to more than " + std::to_string(max_settling) + " steps");
  clocks_.push_back(std::move(clock));
  return clocks_.size() - 1;
}

bool Timeline::has_one_rate() const {
  return std::ranges::count(rates_, rates_[0]) == std::ssize(rates_);
}

Counts Timeline::counted(std::int64_t steps, bool steadily) const {
  Counts all(clocks_.size());
  all[0] = {steps, steps};
  for (std::size_t i = 1; i < all.size() && (steps > 0 || steadily); ++i) {
    const Clock& clock = clocks_[i];
    const Count source = all[clock.sources[0]];
    Count& own = all[i] =
        clock.kind == Clock::spread ? through_spread(clock, source) : through_window(clock, source);
    for (const std::size_t other : std::span(clock.sources).subspan(1))
      own = {std::min(own.ready, all[other].ready), std::min(own.length, all[other].length)};
    if (steadily) continue;
    own.ready = source.ready < clock.wait ? 0 : std::max<std::int64_t>(own.ready, 0);
    own.length = std::max<std::int64_t>(own.length, 0);
  }
  return all;
}

bool Timeline::is_under_way(std::int64_t steps) const {
  const Counts counts = after(steps);
  return counts == steadily_after(steps) &&
         std::ranges::all_of(std::span(clocks_).subspan(1), [&](const Clock& clock) {
           return counts[clock.sources[0]].ready >= std::max(clock.wait, clock.least);
         });
}

std::size_t Timeline::obstacle_to_ending(const Counts& counts) const {
  for (std::size_t i = 1; i < clocks_.size() && counts[0].length > 0; ++i) {
    const Clock& clock = clocks_[i];
    const std::int64_t length = counts[clock.sources[0]].length;
    if (length < std::max(clock.wait, clock.least) ||
        paddings_at(clock, length).first != clock.before ||
        std::ranges::any_of(clock.sources,
                            [&](std::size_t own) { return counts[own].length != length; }))
      return i;
  }
  return none;
}

std::size_t Timeline::cause_of_lag(std::size_t clock, const Counts& counts) const {
  for (const std::size_t source : clocks_[clock].sources) {
    if (counts[source].ready < counts[source].length) return cause_of_lag(source, counts);
  }
  return clock;
}

}  // namespace qlstm::graph
