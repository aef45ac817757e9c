#pragma once

#include <algorithm>
#include <list>

#include "graph/kinds.hpp"

namespace qlstm::graph {

/// What was made for the keys that were used last.
template <typename Made>
class Recent {
 public:
  /// Null if there is none.
  std::shared_ptr<Made> find(Key key) {
    const auto known = std::ranges::find(entries_, key, &Entry::key);
    if (known == entries_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, known);
    return known->made;
  }

  /// Forgets the oldest until the shares add up to at most 1.
  std::shared_ptr<Made> add(Key key, Made made, double share) {
    entries_.push_front({key, std::make_shared<Made>(std::move(made)), share});
    for (total_ += share; total_ > 1 && entries_.size() > 1; entries_.pop_back())
      total_ -= entries_.back().share;
    return entries_.front().made;
  }

  bool empty() const { return entries_.empty(); }

 private:
  struct Entry {
    Key key;
    std::shared_ptr<Made> made;
    double share;
  };
  std::list<Entry> entries_;
  double total_ = 0;
};

}  // namespace qlstm::graph
