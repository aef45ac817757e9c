#include "api/c/boundary.hpp"

#include <algorithm>
#include <cstring>

#include "exec/call_inputs.hpp"
#include "system/process.hpp"

namespace qlstm::c {
namespace {

using enum DataType;

/// In the order of qlstm_type.
constexpr std::array stored_types{F32, QASYMM8_SIGNED, QASYMM8, QSYMM16, S32, S64, BOOL, F16};
constexpr std::size_t max_tensor_rank = 64;

thread_local const char* last_error = "";

qlstm_status keep(const char* message, qlstm_status status) noexcept {
  try {
    last_error = detail::system::keep_for_thread(message);
  } catch (const std::bad_alloc&) {
    last_error = "out of memory";
  }
  return status;
}

void take_quantization(const qlstm_tensor& given, const std::string& name, TensorInfo& info) {
  const auto scales = array(given.scales, given.scale_count, "scales");
  const std::span zero_points(given.zero_points, given.zero_points != nullptr ? scales.size() : 0);
  if (scales.size() == 1) info.quantization = {scales[0], zero_points.empty() ? 0 : zero_points[0]};
  if (scales.size() <= 1) return;
  info.channel_scales.assign(scales.begin(), scales.end());
  if (info.type == QASYMM8) {
    info.type = QASYMM8_PER_CHANNEL;
    info.channel_zero_points.assign(zero_points.begin(), zero_points.end());
    info.channel_zero_points.resize(scales.size());
  } else if (info.type == QASYMM8_SIGNED && std::ranges::all_of(zero_points, std::logical_not())) {
    info.type = QSYMM8_PER_CHANNEL;
  } else {
    throw InvalidArgument(name, "several scales only on uint8, or on int8 without zero points",
                          std::to_string(scales.size()) + " on " + storage_name(info.type));
  }
}

exec::TensorView view_of(const qlstm_tensor& given, const std::string& name) {
  // C allows an enumeration values that C++ does not.
  std::underlying_type_t<qlstm_type> type = 0;
  std::memcpy(&type, &given.type, sizeof type);
  detail::Checker check;
  check.within(name, "a qlstm_type", type, 0, stored_types.size() - 1);
  check.within(name, "a rank", given.rank, 0, max_tensor_rank);
  check.raise();
  const auto shape = array(given.shape, given.rank, "shape");
  TensorInfo info{stored_types[type], {shape.begin(), shape.end()}};
  take_quantization(given, name, info);
  return {info,
          {static_cast<const std::byte*>(given.data), given.data != nullptr ? given.bytes : 0}};
}

std::vector<std::pair<std::string, Tensor>> descriptions(const std::vector<exec::Port>& ports) {
  std::vector<std::pair<std::string, Tensor>> all;
  for (const exec::Port& port : ports) {
    Tensor& tensor = all.emplace_back(port.name, Tensor{port.info}).second;
    for (const std::size_t axis : port.free_axes) tensor.info.shape[axis] = QLSTM_ANY_SIZE;
  }
  return all;
}

qlstm_type type_of(DataType type) {
  return static_cast<qlstm_type>(std::ranges::find(stored_types, storage_name(type), storage_name) -
                                 stored_types.begin());
}

std::vector<graph::Result> as_results(std::vector<std::pair<std::string, Tensor>>&& tensors) {
  std::vector<graph::Result> results;
  for (auto& [name, tensor] : tensors) {
    const auto bytes = std::make_shared<std::vector<std::byte>>(std::move(tensor.data));
    results.push_back({std::move(name), std::move(tensor.info), {bytes, bytes->data()}});
  }
  return results;
}

}  // namespace

qlstm_status fail() noexcept {
  try {
    throw;
  } catch (const InvalidArgument& error) {
    return keep(error.what(), QLSTM_INVALID_ARGUMENT);
  } catch (const FileError& error) {
    return keep(error.what(), QLSTM_FILE_ERROR);
  } catch (const Unsupported& error) {
    return keep(error.what(), QLSTM_UNSUPPORTED);
  } catch (const DeviceError& error) {
    return keep(error.what(), QLSTM_DEVICE_ERROR);
  } catch (const std::bad_alloc&) {
    return keep("out of memory", QLSTM_OUT_OF_MEMORY);
  } catch (const std::exception& error) {
    return keep(error.what(), QLSTM_OTHER_ERROR);
  } catch (...) {
    return keep("an unknown failure", QLSTM_OTHER_ERROR);
  }
}

exec::Inputs inputs_of(const qlstm_tensor* tensors, std::size_t count, const char* operand) {
  exec::Inputs inputs;
  for (const qlstm_tensor& tensor : array(tensors, count, operand)) {
    const std::string name = string(tensor.name, "a tensor's name");
    if (!inputs.emplace(name, view_of(tensor, detail::printable(name))).second)
      throw InvalidArgument(operand, "each name once", "'" + detail::printable(name) + "' twice");
  }
  return inputs;
}

ModelState state_of(const qlstm_tensor* tensors, std::size_t count) {
  if (count % 2 != 0)
    throw InvalidArgument("state", "pairs of an output state and a cell state",
                          std::to_string(count) + " tensors");
  const auto all = array(tensors, count, "state");
  ModelState state;
  for (std::size_t i = 0; i < count; i += 2) {
    state.push_back({graph::copy_of(view_of(all[i], "output_state")),
                     graph::copy_of(view_of(all[i + 1], "cell_state"))});
  }
  return state;
}

qlstm_tensors list_of(ModelState state) {
  std::vector<std::pair<std::string, Tensor>> all;
  for (StateSnapshot& entry : state) {
    all.emplace_back("output_state", std::move(entry.output_state));
    all.emplace_back("cell_state", std::move(entry.cell_state));
  }
  return qlstm_tensors(std::move(all));
}

}  // namespace qlstm::c

qlstm_tensors::qlstm_tensors(const std::vector<qlstm::exec::Port>& ports)
    : qlstm_tensors(qlstm::c::descriptions(ports)) {}

qlstm_tensors::qlstm_tensors(std::vector<std::pair<std::string, qlstm::Tensor>> tensors)
    : qlstm_tensors(qlstm::c::as_results(std::move(tensors))) {}

qlstm_tensors::qlstm_tensors(std::vector<qlstm::graph::Result> results)
    : owned(std::move(results)) {
  for (const auto& [name, info, data] : owned) {
    items.push_back({name.c_str(), qlstm::c::type_of(info.type), info.shape.size(),
                     info.shape.data(), data.get(), data ? info.bytes() : 0,
                     info.quantization.scale > 0 ? 1U : 0U, &info.quantization.scale,
                     &info.quantization.zero_point});
  }
}

const char* qlstm_last_error() { return qlstm::c::last_error; }
const char* qlstm_version() { return QLSTM_VERSION; }

size_t qlstm_tensors_count(const qlstm_tensors* list) {
  return list != nullptr ? list->items.size() : 0;
}

const qlstm_tensor* qlstm_tensors_items(const qlstm_tensors* list) {
  return list != nullptr ? list->items.data() : nullptr;
}

const qlstm_tensor* qlstm_tensors_find(const qlstm_tensors* list, const char* name) {
  for (std::size_t i = 0; name != nullptr && i < qlstm_tensors_count(list); ++i) {
    if (list->owned[i].name == name) return &list->items[i];
  }
  return nullptr;
}

void qlstm_tensors_free(qlstm_tensors* list) { delete list; }
