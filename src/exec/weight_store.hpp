#pragma once

#include <map>
#include <typeindex>

#include "graph/kinds.hpp"

namespace qlstm::graph {

/// Packed weights by their keys. Plans own them, so those of weights that came as inputs go again.
class WeightStore {
 public:
  template <typename Make, typename Packed = std::invoke_result_t<Make>>
  std::shared_ptr<const Packed> share(Key key, Make make) {
    std::weak_ptr<const void>& entry = entries_[{typeid(Packed), key}];
    if (const auto known = entry.lock()) return std::static_pointer_cast<const Packed>(known);
    auto packed = std::make_shared<const Packed>(make());
    entry = packed;
    return packed;
  }

  void forget_unused() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.expired(); });
  }

 private:
  std::map<std::pair<std::type_index, Key>, std::weak_ptr<const void>> entries_;
};

}  // namespace qlstm::graph
