#pragma once

// What the library tells of devices and models, as plain Python values.

#include "python/arrays.hpp"
#include "qlstm/dynamic_range.hpp"

namespace qlstm::python {

py::dict describe(const DeviceInfo& device);
py::dict describe(const exec::Port& port);
py::dict describe(const exec::StreamPort& port);
py::dict describe(const ModelSummary& model);
py::dict describe(const exec::DynamicRangeModel& model);

template <typename Item>
py::list describe(const std::vector<Item>& items) {
  py::list all;
  for (const Item& item : items) all.append(describe(item));
  return all;
}

}  // namespace qlstm::python
