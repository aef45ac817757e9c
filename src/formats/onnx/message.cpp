#include "formats/onnx/message.hpp"

#include <algorithm>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include "qlstm/error.hpp"

namespace qlstm::graph::onnx {
namespace {

using protozero::pbf_reader;
using Wire = protozero::pbf_wire_type;

constexpr std::size_t max_texts = 1 << 16;

/// `take` has to read or skip the field.
template <typename Take>
void walk(std::string_view bytes, Take take) {
  try {
    for (pbf_reader reader(bytes.data(), bytes.size()); reader.next();) take(reader);
  } catch (const protozero::end_of_buffer_exception&) {
    throw FileError("the ONNX model is cut short or damaged: a field runs past its end");
  } catch (const protozero::exception& error) {
    throw FileError(std::string("the ONNX model is damaged: ") + error.what());
  }
}

template <typename Take>
void each_field(std::string_view bytes, int field, Take take) {
  walk(bytes, [&](pbf_reader& reader) {
    static_cast<int>(reader.tag()) == field ? take(reader) : reader.skip();
  });
}

pbf_reader& with_wire(pbf_reader& reader, Wire expected) {
  if (reader.wire_type() != expected)
    throw FileError("the ONNX model is damaged: field " + std::to_string(reader.tag()) +
                    " has the wrong type");
  return reader;
}

template <typename T, typename Packed>
std::vector<T> numbers(std::string_view bytes, int field, Wire wire, T (pbf_reader::*one)(),
                       Packed (pbf_reader::*packed)()) {
  std::vector<T> all;
  each_field(bytes, field, [&](pbf_reader& reader) {
    if (reader.wire_type() != Wire::length_delimited)
      return all.push_back((with_wire(reader, wire).*one)());
    if (wire != Wire::varint && pbf_reader(reader).get_view().size() % sizeof(T) != 0)
      throw FileError("the ONNX model is damaged: a list ends within a number");
    for (const T value : (reader.*packed)()) all.push_back(value);
  });
  return all;
}

}  // namespace

bool Message::has(int field) const {
  bool found = false;
  each_field(bytes_, field, [&](pbf_reader& reader) {
    found = true;
    reader.skip();
  });
  return found;
}

std::int64_t Message::integer(int field) const {
  std::int64_t value = 0;
  each_field(bytes_, field,
             [&](pbf_reader& reader) { value = with_wire(reader, Wire::varint).get_int64(); });
  return value;
}

float Message::real(int field) const {
  float value = 0;
  each_field(bytes_, field,
             [&](pbf_reader& reader) { value = with_wire(reader, Wire::fixed32).get_float(); });
  return value;
}

std::string_view Message::text(int field) const {
  std::string_view value = "";
  each(field, [&](std::string_view next) { value = next; });
  return value;
}

std::vector<std::int64_t> Message::integers(int field) const {
  return numbers(bytes_, field, Wire::varint, &pbf_reader::get_int64,
                 &pbf_reader::get_packed_int64);
}

std::vector<float> Message::reals(int field) const {
  return numbers(bytes_, field, Wire::fixed32, &pbf_reader::get_float,
                 &pbf_reader::get_packed_float);
}

std::vector<double> Message::doubles(int field) const {
  return numbers(bytes_, field, Wire::fixed64, &pbf_reader::get_double,
                 &pbf_reader::get_packed_double);
}

void Message::each(int field, const std::function<void(std::string_view)>& visit) const {
  each_field(bytes_, field, [&](pbf_reader& reader) {
    const auto view = with_wire(reader, Wire::length_delimited).get_view();
    visit({view.data(), view.size()});
  });
}

std::vector<std::string_view> Message::texts(int field) const {
  std::vector<std::string_view> all;
  each(field, [&](std::string_view next) {
    if (all.size() == max_texts)
      throw FileError("expected lists of at most 65536 entries, got a longer one");
    all.push_back(next);
  });
  return all;
}

std::string Message::without(std::initializer_list<int> fields) const {
  std::string rest;
  std::size_t start = 0;
  walk(bytes_, [&](pbf_reader& reader) {
    const bool kept = std::ranges::count(fields, static_cast<int>(reader.tag())) == 0;
    reader.skip();
    const std::size_t end = bytes_.size() - reader.length();
    if (kept) rest += bytes_.substr(start, end - start);
    start = end;
  });
  return rest;
}

void put(std::string& message, int field, std::string_view bytes) {
  protozero::pbf_writer(message).add_bytes(static_cast<protozero::pbf_tag_type>(field),
                                           bytes.data(), bytes.size());
}

void put_real(std::string& message, int field, float value) {
  protozero::pbf_writer(message).add_float(static_cast<protozero::pbf_tag_type>(field), value);
}

void put(std::string& message, int field, std::int64_t value) {
  protozero::pbf_writer(message).add_int64(static_cast<protozero::pbf_tag_type>(field), value);
}

}  // namespace qlstm::graph::onnx
