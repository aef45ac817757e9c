#pragma once

// Between Python's arrays and tensors. It goes through the buffer protocol, so the module is not
// tied to a version of NumPy.

#include <pybind11/pybind11.h>

#include <algorithm>
#include <list>

#include "exec/session_state.hpp"
#include "qlstm/streams.hpp"

namespace qlstm::python {

namespace py = pybind11;

/// Defines the class that owns a result's memory.
void define_arrays(py::module_& module);

/// A NumPy array that takes over the tensor's memory.
py::object to_array(Tensor tensor);
py::object to_array(graph::Result result);
/// Those that are among the ports come first, in their order.
py::dict to_arrays(exec::NamedTensors tensors, const std::vector<exec::Port>& order = {});
py::object to_dtype(DataType type);
/// That of an array of integers, or else F32.
DataType own_type(py::handle value);

/// Views of Python's arrays, which stay valid without the GIL. Making and ending it needs the GIL.
class Borrowed {
 public:
  Borrowed() = default;
  Borrowed(const Borrowed&) = delete;
  Borrowed& operator=(const Borrowed&) = delete;
  ~Borrowed();

  /// Copies only what is not dense, or not of the wanted type.
  exec::TensorView view(const std::string& name, py::handle value, const TensorInfo& wanted);

  /// Each value of a mapping as its port wants it.
  template <typename Ports>
  exec::Inputs inputs(py::handle mapping, const Ports& ports) {
    exec::Inputs all;
    for (const auto& [key, value] : as_dict(mapping)) {
      const std::string name = name_of(key);
      const auto port = std::ranges::find(ports, name, &exec::Port::name);
      // The library says what is wrong with an unknown name.
      all.emplace(name,
                  port != ports.end() ? view(name, value, port->info) : exec::TensorView({}, {}));
    }
    return all;
  }

  static py::dict as_dict(py::handle mapping);
  static std::string name_of(py::handle key);

 private:
  const Py_buffer* try_to_borrow(py::handle value, DataType type);
  std::list<Py_buffer> buffers_;
};

exec::StreamId to_stream(py::handle value);
std::vector<exec::StreamId> to_streams(py::handle values);

}  // namespace qlstm::python
