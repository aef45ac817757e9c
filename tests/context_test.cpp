#include "device/device_choice.hpp"
#include "harness/testing.hpp"

namespace qlstm::test {
namespace {

TEST(Devices, TheDefaultIsTheBestGpuOnAnyPlatform) {
  std::vector<DeviceInfo> devices{{.name = "cpu", .kind = DeviceKind::cpu, .compute_units = 64}};
  EXPECT_EQ(detail::select_device(devices, "").name, "cpu");
  EXPECT_TRUE(
      refuses([&] { detail::select_device(devices, "gpu"); }, {"device", "0: cpu", "'gpu'"}));
  devices.push_back({.name = "integrated",
                     .kind = DeviceKind::gpu,
                     .compute_units = 96,
                     .shares_host_memory = true});
  devices.push_back({.name = "card", .kind = DeviceKind::gpu, .compute_units = 40});
  EXPECT_EQ(detail::select_device(devices, "").name, "card");
  EXPECT_EQ(detail::select_device(devices, "cpu").name, "cpu");
  EXPECT_EQ(detail::select_device(devices, "1").name, "integrated");
  for (const char* bad : {"3", "-1", "1x"})
    EXPECT_TRUE(refuses([&] { detail::select_device(devices, bad); }, {"2: card", bad}));
  devices.push_back({.name = "own", .kind = DeviceKind::cpu, .compute_units = 99, .builtin = true});
  EXPECT_EQ(detail::select_device(devices, "cpu").name, "cpu");
  EXPECT_EQ(detail::select_device(devices, "builtin").name, "own");
  EXPECT_EQ(detail::select_device({devices.back()}, "").name, "own");
  EXPECT_TRUE(refuses<DeviceError>([] { detail::select_device({}, ""); }, {"pocl-opencl-icd"}));
}

TEST(Context, AdoptsAQueueOnlyIfItIsInOrder) {
  cl_command_queue queue =
      clCreateCommandQueue(driver_context().handle(), driver_context().device().id, 0, nullptr);
  const CompileContext adopted = CompileContext::from_queue(queue);
  clReleaseCommandQueue(queue);
  EXPECT_EQ(adopted.queue(), queue);
  EXPECT_EQ(adopted.handle(), driver_context().handle());
  const Tensor values = Tensor::from({S32, {2}}, std::array{3, 4});
  EXPECT_EQ(DeviceTensor(adopted, values).download(), values);

  queue = clCreateCommandQueue(driver_context().handle(), driver_context().device().id,
                               CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, nullptr);
  EXPECT_TRUE(refuses([&] { CompileContext::from_queue(queue); }, {"queue", "out-of-order"}));
  clReleaseCommandQueue(queue);
}

TEST(Context, RefusesAPathThatTheDeviceLacks) {
  const Path absent = context().device().kind == DeviceKind::cpu ? Path::nvidia : Path::cpu_vnni;
  EXPECT_TRUE(refuses([&] { CompileContext::open(device_selector(), {absent}); },
                      {"path", "expected one that"}));
}

TEST(Context, ABuildErrorCarriesTheLog) {
  try {
    driver_context().build("kernel void broken(global int* p) { *p = undeclared_name; }");
    FAIL() << "the program was built";
  } catch (const DeviceError& error) {
    EXPECT_EQ(error.cl_status(), CL_BUILD_PROGRAM_FAILURE);
    EXPECT_TRUE(mentions(error.build_log(), {"undeclared_name"}));
  }
}

TEST(Context, AFailedAllocationSaysHowMuchWasAsked) {
  EXPECT_TRUE(refuses<DeviceError>([] { context().allocate(std::size_t{1} << 50); },
                                   {"1125899906842624 bytes"}));
}

TEST(Context, RefusesTheBuffersAndEventsOfTheOtherKindOfDevice) {
  Random random(2);
  const GemmParams params = samples::random_gemm(random, 2, 3, 4, S32);
  const std::array both{CompileContext::open("builtin"), driver_context()};
  for (const std::size_t own : {0, 1}) {
    const auto operands = [&](std::size_t i) {
      return std::tuple(Gemm(both[i], params), both[i].allocate(64), both[i].allocate(64));
    };
    const auto ours = operands(own), theirs = operands(1 - own);
    const auto enqueue = [](const auto& with, const Buffer& input, WaitList events) {
      return std::get<0>(with).enqueue({input.get()}, {std::get<2>(with).get()}, events);
    };
    const Event foreign = enqueue(theirs, std::get<1>(theirs), {});
    EXPECT_TRUE(
        refuses([&] { enqueue(ours, std::get<1>(theirs), {}); }, {"input", "another context"}));
    EXPECT_TRUE(refuses(
        [&] {
          enqueue(ours, std::get<1>(ours), {foreign.address(), 1});
        },
        {"wait_for", "another context"}));
  }
}

}  // namespace
}  // namespace qlstm::test
