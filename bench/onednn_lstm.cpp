// Times oneDNN's int8 LSTM on the CPU and prints microseconds per call, for compare.py:
//   onednn-lstm STEPS BATCH INPUTS UNITS PROJECTION
// It is a program of its own so that its threads and the OpenCL driver's never compete.

#include <algorithm>
#include <dnnl.hpp>
#include <iostream>
#include <random>

#include "peer_timing.hpp"

namespace {

using dnnl::memory;
using Type = memory::data_type;
using Tag = memory::format_tag;

double time_lstm(memory::dim steps, memory::dim batch, memory::dim inputs, memory::dim units,
                 memory::dim projection) {
  const dnnl::engine engine(dnnl::engine::kind::cpu, 0);
  dnnl::stream stream(engine);
  const memory::dim outputs = projection != 0 ? projection : units;
  dnnl::primitive_attr scales;
  scales.set_rnn_data_qparams(127, 128);
  scales.set_rnn_weights_qparams(0, {2000});
  if (projection != 0) scales.set_rnn_weights_projection_qparams(0, {2000});

  // Unsigned data selects the fast implementation.
  const memory::desc x({steps, batch, inputs}, Type::u8, Tag::tnc);
  const memory::desc y({steps, batch, outputs}, Type::u8, Tag::tnc);
  const memory::desc h({1, 1, batch, outputs}, Type::u8, Tag::ldnc);
  const memory::desc c({1, 1, batch, units}, Type::f32, Tag::ldnc);
  const memory::desc bias({1, 1, 4, units}, Type::f32, Tag::ldgo);
  const auto any = [](const memory::dims& dims) { return memory::desc(dims, Type::s8, Tag::any); };
  const dnnl::lstm_forward::primitive_desc lstm(
      {dnnl::prop_kind::forward_inference,
       dnnl::rnn_direction::unidirectional_left2right,
       x,
       h,
       c,
       any({1, 1, inputs, 4, units}),
       any({1, 1, outputs, 4, units}),
       {},
       projection != 0 ? any({1, 1, units, outputs}) : memory::desc(),
       bias,
       y,
       h,
       c},
      scales, engine);

  std::mt19937 random(1);
  const auto floats = [&](const memory::desc& desc) {
    memory values(desc, engine);
    std::generate_n(static_cast<float*>(values.get_data_handle()), desc.get_size() / sizeof(float),
                    [&] { return std::uniform_real_distribution(-0.06F, 0.06F)(random); });
    return values;
  };
  const auto bytes = [&](const memory::desc& desc) {
    memory values(desc, engine);
    std::generate_n(static_cast<std::uint8_t*>(values.get_data_handle()), desc.get_size(),
                    std::ref(random));
    return values;
  };
  const auto packed = [&](const memory::desc& desc, Tag plain) {
    memory source = floats({desc.dims(), Type::f32, plain});
    memory target(desc, engine);
    dnnl::reorder(source, target, scales).execute(stream, source, target);
    stream.wait();
    return target;
  };
  std::unordered_map<int, memory> arguments{
      {DNNL_ARG_SRC_LAYER, bytes(x)},
      {DNNL_ARG_WEIGHTS_LAYER, packed(lstm.weights_layer_desc(), Tag::ldigo)},
      {DNNL_ARG_WEIGHTS_ITER, packed(lstm.weights_iter_desc(), Tag::ldigo)},
      {DNNL_ARG_SRC_ITER, bytes(h)},
      {DNNL_ARG_SRC_ITER_C, floats(c)},
      {DNNL_ARG_DST_ITER, bytes(h)},
      {DNNL_ARG_DST_ITER_C, floats(c)},
      {DNNL_ARG_BIAS, floats(bias)},
      {DNNL_ARG_DST_LAYER, memory(y, engine)}};
  if (projection != 0)
    arguments[DNNL_ARG_WEIGHTS_PROJECTION] = packed(lstm.weights_projection_desc(), Tag::ldio);

  const dnnl::lstm_forward primitive(lstm);
  return median_microseconds([&] { primitive.execute(stream, arguments); }, [&] { stream.wait(); });
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 6) throw std::invalid_argument("expected STEPS BATCH INPUTS UNITS PROJECTION");
    const auto size = [&](int i) { return std::stol(argv[i]); };
    std::cout << time_lstm(size(1), size(2), size(3), size(4), size(5)) << '\n';
  } catch (const std::exception& error) {
    std::cerr << "onednn-lstm: " << error.what() << '\n';
    return 1;
  }
}
