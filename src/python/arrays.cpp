#include "python/arrays.hpp"

#include <bit>

#include "python/gil.hpp"
#include "qlstm/error.hpp"

namespace qlstm::python {
namespace {

/// What a call needs of NumPy. It is never destroyed, since Python may have ended by then.
struct NumPy {
  py::object array_type = py::module_::import("numpy").attr("ndarray");
  py::object dtype = py::module_::import("numpy").attr("dtype");
  py::object convert = py::module_::import("qlstm._arrays").attr("converted");
  std::map<DataType, py::object> dtypes;
};
NumPy* numpy = nullptr;

std::string type_name(py::handle value) { return Py_TYPE(value.ptr())->tp_name; }

/// By the codes of Python's module struct.
bool holds(const Py_buffer& buffer, DataType type) {
  const std::string_view codes = type == DataType::F32       ? "f"
                                 : type == DataType::F16     ? "e"
                                 : type == DataType::BOOL    ? "?"
                                 : type == DataType::QASYMM8 ? "B"
                                                             : "bhilq";
  std::string_view format = buffer.format != nullptr ? buffer.format : "B";
  const char own_order = std::endian::native == std::endian::little ? '<' : '>';
  if (format.starts_with('@') || format.starts_with('=') || format.starts_with(own_order))
    format.remove_prefix(1);
  return format.size() == 1 && codes.find(format) != std::string_view::npos &&
         std::cmp_equal(buffer.itemsize, element_size(type)) &&
         (buffer.len == 0 ||
          reinterpret_cast<std::uintptr_t>(buffer.buf) % element_size(type) == 0);
}

}  // namespace

void define_arrays(py::module_& module) {
  numpy = new NumPy;
  py::class_<graph::Result>(module, "_Memory", py::buffer_protocol())
      .def_buffer([](graph::Result& result) {
        return py::buffer_info(reinterpret_cast<std::uint8_t*>(result.data.get()),
                               static_cast<py::ssize_t>(result.info.bytes()));
      });
}

py::object to_dtype(DataType type) {
  if (!numpy->dtypes.contains(type)) numpy->dtypes.emplace(type, numpy->dtype(storage_name(type)));
  return numpy->dtypes.at(type);
}

DataType own_type(py::handle value) {
  using enum DataType;
  const py::object dtype = py::getattr(value, "dtype", py::none());
  for (const DataType type : {QASYMM8_SIGNED, QASYMM8, QSYMM16, S32, S64, BOOL}) {
    if (to_dtype(type).equal(dtype)) return type;
  }
  return F32;
}

py::object to_array(graph::Result result) {
  const py::tuple shape(result.info.shape.size());
  for (std::size_t axis = 0; axis < shape.size(); ++axis) shape[axis] = result.info.shape[axis];
  const py::object dtype = to_dtype(result.info.type);
  if (!result.data || result.info.bytes() == 0) return numpy->array_type(shape, dtype);
  return numpy->array_type(shape, dtype, py::cast(std::move(result)));
}

py::object to_array(Tensor tensor) {
  const auto bytes = std::make_shared<std::vector<std::byte>>(std::move(tensor.data));
  return to_array(graph::Result{{}, std::move(tensor.info), {bytes, bytes->data()}});
}

py::dict to_arrays(exec::NamedTensors tensors, const std::vector<exec::Port>& order) {
  py::dict arrays;
  for (const exec::Port& port : order) {
    if (auto entry = tensors.extract(port.name))
      arrays[py::str(port.name)] = to_array(std::move(entry.mapped()));
  }
  for (auto& [name, tensor] : tensors) arrays[py::str(name)] = to_array(std::move(tensor));
  return arrays;
}

Borrowed::~Borrowed() {
  for (Py_buffer& buffer : buffers_) PyBuffer_Release(&buffer);
}

const Py_buffer* Borrowed::try_to_borrow(py::handle value, DataType type) {
  if (PyObject_CheckBuffer(value.ptr()) == 0) return nullptr;
  Py_buffer& buffer = buffers_.emplace_back();
  if (PyObject_GetBuffer(value.ptr(), &buffer, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) != 0) {
    PyErr_Clear();
    buffers_.pop_back();
    return nullptr;
  }
  return holds(buffer, type) ? &buffer : nullptr;
}

exec::TensorView Borrowed::view(const std::string& name, py::handle value,
                                const TensorInfo& wanted) {
  const Py_buffer* buffer = try_to_borrow(value, wanted.type);
  if (buffer == nullptr) {
    const py::tuple arguments = py::make_tuple(name, value, to_dtype(wanted.type));
    PyObject* converted = nullptr;
    or_sleep_for_good(
        [&] { converted = PyObject_CallObject(numpy->convert.ptr(), arguments.ptr()); });
    if (converted == nullptr) throw py::error_already_set();
    buffer = try_to_borrow(py::reinterpret_steal<py::object>(converted), wanted.type);
  }
  if (buffer == nullptr) throw InvalidArgument(name, "an array", type_name(value));
  Shape shape(buffer->shape, buffer->shape + buffer->ndim);
  // A plain number serves for any input of one element.
  if (shape.empty() && wanted.elements() == 1) shape = wanted.shape;
  return {{wanted.type, std::move(shape)},
          {static_cast<const std::byte*>(buffer->buf), static_cast<std::size_t>(buffer->len)}};
}

py::dict Borrowed::as_dict(py::handle mapping) {
  if (PyDict_Check(mapping.ptr()) == 0 && !py::hasattr(mapping, "keys"))
    throw py::type_error("expected a dict of arrays by name, got " + type_name(mapping));
  return py::reinterpret_borrow<py::object>(mapping);
}

std::string Borrowed::name_of(py::handle key) {
  if (!py::isinstance<py::str>(key))
    throw py::type_error("expected names as keys, got " + type_name(key));
  return key.cast<std::string>();
}

exec::StreamId to_stream(py::handle value) {
  if (PyIndex_Check(value.ptr()) == 0)
    throw py::type_error("stream: expected what open() returned, got " + type_name(value));
  // A number out of range becomes one that no stream has.
  const Py_ssize_t number = PyNumber_AsSsize_t(value.ptr(), nullptr);
  if (number == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
  return static_cast<exec::StreamId>(number);
}

std::vector<exec::StreamId> to_streams(py::handle values) {
  std::vector<exec::StreamId> streams;
  for (const py::handle value : values) streams.push_back(to_stream(value));
  return streams;
}

}  // namespace qlstm::python
