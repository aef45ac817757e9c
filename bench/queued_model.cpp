// Times a model with fixed shapes while its data stays on the device, for stacks.py. It prints the
// microseconds of a call.
//   queued-model DEVICE MODEL INPUT.npy

#include <array>
#include <iostream>

#include "peer_timing.hpp"
#include "qlstm/qlstm.hpp"
#include "qlstm/session.hpp"

int main(int count, char** arguments) try {
  using namespace qlstm;
  if (count != 4) throw Error("usage: queued-model DEVICE MODEL INPUT.npy");
  const CompileContext context = CompileContext::open(arguments[1]);
  const exec::Program program = exec::Program::load(context, arguments[2]);
  exec::Session session(program);
  const Tensor input = npy::load(arguments[3]);
  const DeviceTensor x(context, input);
  const DeviceTensor y(context, session.prepare({{program.inputs().at(0).name, input}}).at(0).info);
  const std::array<BufferView, 1> inputs{x};
  const std::array<BufferView, 1> outputs{y};
  std::cout << median_microseconds([&] { session.submit(inputs, outputs); },
                                   [&] { context.finish(); })
            << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
