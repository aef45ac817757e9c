#include "formats/onnx/tensors.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "base/files.hpp"
#include "base/half.hpp"
#include "base/task.hpp"

namespace qlstm::graph::onnx {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::pair<Element, DataType>, 7> element_types{
    {{float32, DataType::F32},
     {uint8, DataType::QASYMM8},
     {int8, DataType::QASYMM8_SIGNED},
     {int16, DataType::QSYMM16},
     {int32, DataType::S32},
     {int64, DataType::S64},
     {boolean, DataType::BOOL}}};

bool lies_in(const fs::path& file, const fs::path& folder) {
  return std::ranges::mismatch(folder, file).in1 == folder.end();
}

std::size_t stored_size(std::int64_t element, DataType type) {
  return element == float16 ? 2 : element == float64 ? 8 : element_size(type);
}

std::vector<std::byte> copy_of(LoadedFile& file, std::span<const std::byte> part) {
  std::vector<std::byte> bytes;
  file.use(part, [&] { bytes.assign(part.begin(), part.end()); });
  return bytes;
}

void find_external_bytes(FileTensor& stored, Storage& storage, std::size_t needed) {
  const Message tensor = stored.message;
  std::map<std::string_view, std::string_view> entries;
  for (const std::string_view entry : tensor.texts(TensorField::external))
    entries[Message(entry).text(EntryField::key)] = Message(entry).text(EntryField::value);
  const auto number = [&](std::string_view key, std::size_t value) {
    if (!entries.contains(key)) return value;
    const std::string_view text = entries[key];
    if (const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
        error != std::errc() || end != text.end())
      throw FileError("expected a number as its " + std::string(key) + ", got '" + printable(text) +
                      "'");
    return value;
  };
  stored.file = storage.external(entries["location"]);
  const std::span<const std::byte> file = stored.file->bytes();
  const std::size_t offset = number("offset", 0);
  const std::size_t length = number("length", needed);
  if (offset > file.size() || length > file.size() - offset) {
    throw FileError("expected " + std::to_string(length) + " bytes from " + std::to_string(offset) +
                    " on in " + printable(entries["location"]) + ", which has " +
                    std::to_string(file.size()));
  }
  stored.raw = file.subspan(offset, length);
}

/// The bytes that a tensor would have in its raw field, from its lists of numbers.
std::vector<std::byte> listed_bytes(Message tensor, std::int64_t element, DataType type) {
  const auto copied = [](const auto& list) {
    const auto bytes = std::as_bytes(std::span(list));
    return std::vector(bytes.begin(), bytes.end());
  };
  if (element == float32) return copied(tensor.reals(TensorField::floats));
  if (element == float64) return copied(tensor.doubles(TensorField::doubles));
  const auto list = tensor.integers(element == int64 ? TensorField::int64s : TensorField::int32s);
  return tensor_of({element == float16 ? DataType::QSYMM16 : type, {list.size()}}, list).data;
}

Tensor converted(std::int64_t element, const TensorInfo& info, std::span<const std::byte> bytes) {
  if (element == float16) return widened_halves(info.shape, bytes);
  if (element != float64 && element != boolean) return {info, {bytes.begin(), bytes.end()}};
  Tensor tensor = Tensor::zeros(info);
  if (element == boolean) {
    std::ranges::transform(bytes, tensor.data.begin(), [](std::byte value) {
      return static_cast<std::byte>(value != std::byte{0});
    });
    return tensor;
  }
  for (float& value : tensor.values<float>()) {
    double wide = 0;
    std::memcpy(&wide, bytes.data(), sizeof wide);
    value = static_cast<float>(wide);
    bytes = bytes.subspan(sizeof wide);
  }
  return tensor;
}

}  // namespace

std::optional<DataType> data_type(std::int64_t element) {
  const auto* found =
      std::ranges::find(element_types, element, &std::pair<Element, DataType>::first);
  return found != element_types.end() ? std::optional(found->second) : std::nullopt;
}

std::string element_name(std::int64_t element) {
  constexpr std::array names{"undefined",  "float32", "uint8",  "int8",   "uint16",
                             "int16",      "int32",   "int64",  "string", "bool",
                             "float16",    "float64", "uint32", "uint64", "complex64",
                             "complex128", "bfloat16"};
  return element >= 0 && element < std::ssize(names) ? names[static_cast<std::size_t>(element)]
                                                     : "number " + std::to_string(element);
}

std::shared_ptr<LoadedFile> Storage::external(std::string_view location) {
  const std::string shown = "'" + printable(location) + "'";
  if (path.empty())
    throw FileError("its data lies in " + shown + ", so the model has to be loaded from its file");
  const fs::path relative = detail::system::path_of(location).lexically_normal();
  const FileError outside("expected external data in the model's folder, got " + shown);
  if (relative.empty() || relative.has_root_path() || *relative.begin() == ".." ||
      location.find('\0') != std::string_view::npos)
    throw FileError(outside);
  std::error_code error;
  const fs::path folder = detail::system::real_path(fs::absolute(path, error).parent_path(), error);
  const fs::path file = detail::system::real_path(folder / relative, error);
  const fs::file_status status = error ? fs::file_status() : fs::status(file, error);
  if (error) throw FileError("cannot read its external data " + shown + ": " + error.message());
  // A model hub's cache has links for both, to files that lie side by side.
  const bool inside = lies_in(file, folder) ||
                      file.parent_path() == detail::system::real_path(path, error).parent_path();
  if (!inside || !fs::is_regular_file(status)) throw FileError(outside);
  if (!files.contains(file)) files[file] = std::make_shared<LoadedFile>(read_file(file), file);
  return files[file];
}

std::vector<fs::path> Storage::data_files() const {
  std::vector<fs::path> paths;
  paths.reserve(files.size());
  for (const auto& entry : files) paths.push_back(entry.first);
  return paths;
}

FileTensor::FileTensor(Message own, Storage& storage) : message(own), file(storage.model) {
  const std::int64_t element = message.integer(TensorField::type);
  const std::optional<DataType> type =
      element == float16 || element == float64 ? DataType::F32 : data_type(element);
  if (!type) return;
  try {
    TensorInfo info{*type};
    Shape sizes;
    for (const std::int64_t size : message.integers(TensorField::dims))
      sizes.push_back(
          std::max<std::size_t>(info.shape.emplace_back(static_cast<std::size_t>(size)), 1));
    if (sizes.size() > 8 || element_count(sizes) > max_elements)
      throw FileError("expected at most 8 axes and " + std::to_string(max_elements) +
                      " elements, got more");
    const std::size_t needed = info.elements() * stored_size(element, *type);
    raw = bytes_of(message.text(TensorField::raw));
    if (message.integer(TensorField::location) != 0) find_external_bytes(*this, storage, needed);
    const std::vector<std::byte> listed =
        raw.empty() ? listed_bytes(message, element, *type) : std::vector<std::byte>();
    const std::span<const std::byte> bytes = raw.empty() ? listed : raw;
    if (bytes.size() != needed)
      throw FileError("expected " + std::to_string(needed) + " bytes for " + to_string(info) +
                      ", got " + std::to_string(bytes.size()));
    const auto copy = [from = file, bytes] { return copy_of(*from, bytes); };
    if (raw.empty() || info.elements() <= small_constant) {
      values = make_constant(converted(element, info, bytes));
    } else if (element == float16 || element == float64 || element == boolean) {
      values = lazy_constant(info, Key::of(reinterpret_cast<std::uintptr_t>(raw.data()), element),
                             [=] { return converted(element, info, copy()); });
    } else {
      values = borrow_constant(info, raw, copy);
    }
  } catch (const FileError& error) {
    throw FileError("tensor '" + printable(message.text(TensorField::name)) + "': " + error.what());
  }
}

bool FileTensor::is_other_float() const {
  return message.integer(TensorField::type) == float16 ||
         message.integer(TensorField::type) == float64;
}

std::vector<std::byte> FileTensor::stored_bytes() const {
  if (!raw.empty()) return copy_of(*file, raw);
  return listed_bytes(message, message.integer(TensorField::type), values->info.type);
}

std::string FileTensor::inlined() const {
  if (message.integer(TensorField::location) == 0) return std::string(message.bytes());
  if (!values)
    throw Unsupported("it has external data of type " +
                      element_name(message.integer(TensorField::type)));
  std::string whole =
      message.without({TensorField::external, TensorField::location, TensorField::raw});
  put(whole, TensorField::raw, text_of(copy_of(*file, raw)));
  return whole;
}

std::string tensor_message(const std::string& name, const Tensor& values) {
  std::string message;
  for (const std::size_t size : values.info.shape)
    put(message, TensorField::dims, signed_size(size));
  for (const auto& [element, type] : element_types) {
    if (storage_name(type) == storage_name(values.info.type))
      put(message, TensorField::type, element);
  }
  if (values.info.type == DataType::F16) put(message, TensorField::type, float16);
  put(message, TensorField::name, name);
  put(message, TensorField::raw, text_of(values.data));
  return message;
}

}  // namespace qlstm::graph::onnx
