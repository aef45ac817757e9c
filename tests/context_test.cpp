#include <algorithm>
#include <fstream>

#include "device/device_choice.hpp"
#include "harness/testing.hpp"

namespace qlstm::test {
namespace {

namespace fs = std::filesystem;

TEST(Devices, TheDefaultIsTheBestGpuOnAnyPlatform) {
  std::vector<DeviceInfo> devices{{.name = "cpu", .kind = DeviceKind::cpu, .compute_units = 64}};
  EXPECT_EQ(detail::select_device(devices, "").name, "cpu");
  EXPECT_TRUE(
      refuses([&] { detail::select_device(devices, "gpu"); }, {"device", "0: cpu", "'gpu'"}));
  devices.push_back({.name = "built-in",
                     .kind = DeviceKind::gpu,
                     .compute_units = 96,
                     .shares_host_memory = true});
  devices.push_back({.name = "card", .kind = DeviceKind::gpu, .compute_units = 40});
  EXPECT_EQ(detail::select_device(devices, "").name, "card");
  EXPECT_EQ(detail::select_device(devices, "cpu").name, "cpu");
  EXPECT_EQ(detail::select_device(devices, "1").name, "built-in");
  for (const char* bad : {"3", "-1", "1x"})
    EXPECT_TRUE(refuses([&] { detail::select_device(devices, bad); }, {"2: card", bad}));
  EXPECT_TRUE(refuses<DeviceError>([] { detail::select_device({}, ""); }, {"pocl-opencl-icd"}));
}

TEST(Context, AdoptsAQueueOnlyIfItIsInOrder) {
  cl_command_queue queue =
      clCreateCommandQueue(context().handle(), context().device().id, 0, nullptr);
  const CompileContext adopted = CompileContext::from_queue(queue);
  clReleaseCommandQueue(queue);
  EXPECT_EQ(adopted.queue(), queue);
  EXPECT_EQ(adopted.handle(), context().handle());
  const Tensor values = Tensor::from({S32, {2}}, std::array{3, 4});
  EXPECT_EQ(DeviceTensor(adopted, values).download(), values);

  queue = clCreateCommandQueue(context().handle(), context().device().id,
                               CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, nullptr);
  EXPECT_TRUE(refuses([&] { CompileContext::from_queue(queue); }, {"queue", "out-of-order"}));
  clReleaseCommandQueue(queue);
}

TEST(Context, RefusesAPathThatTheDeviceLacks) {
  const Path absent = context().device().kind == DeviceKind::cpu ? Path::nvidia : Path::cpu_vnni;
  EXPECT_TRUE(
      refuses([&] { CompileContext::open(device_selector(), {absent}); }, {"path", "portable"}));
}

TEST(Context, ABuildErrorCarriesTheLog) {
  try {
    context().build("kernel void broken(global int* p) { *p = undeclared_name; }");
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

class KernelCache : public testing::Test {
 protected:
  /// Runs an operator in a new context and returns how many programs it had to compile.
  std::size_t compiled_with(const fs::path& cache) {
    const CompileContext fresh =
        CompileContext::open(device_selector(), {.cache_directory = cache});
    for (int twice = 0; twice < 2; ++twice)
      EXPECT_TRUE(same(Gemm(fresh, params).run(input), reference::gemm(params, input)));
    return fresh.statistics().programs_compiled;
  }

  /// The largest file, because the first context of a process may also leave a probe's answer.
  static fs::path program_in(const fs::path& cache) {
    const std::vector<fs::path> files(fs::directory_iterator(cache), {});
    return std::ranges::max(files, {}, [](const fs::path& file) { return fs::file_size(file); });
  }

  Scratch scratch;
  Random random{3};
  GemmParams params = samples::random_gemm(random, 2, 3, 4, S32);
  Tensor input = random_tensor(random, params.input);
};

TEST_F(KernelCache, AWarmCacheCompilesNothing) {
  EXPECT_EQ(compiled_with(scratch.path / "new"), 1);
  EXPECT_EQ(compiled_with(scratch.path / "new"), 0);
  EXPECT_EQ(compiled_with({}), 1);
}

TEST_F(KernelCache, DamagedAndStaleFilesAreRebuilt) {
  compiled_with(scratch.path);
  const fs::path file = program_in(scratch.path);
  for (const std::uintmax_t size : {fs::file_size(file) / 2, std::uintmax_t{0}}) {
    fs::resize_file(file, size);
    EXPECT_EQ(compiled_with(scratch.path), 1);
  }
  // A sound binary of another program, as after a change of driver or source.
  CompileContext::open(device_selector(), {.cache_directory = scratch.path / "other"})
      .build("kernel void gemm(global int* p) { *p = 1; }");
  fs::rename(program_in(scratch.path / "other"), file);
  EXPECT_EQ(compiled_with(scratch.path), 1);
  EXPECT_EQ(compiled_with(scratch.path), 0);
}

TEST_F(KernelCache, ACacheThatCannotBeWrittenIsDoneWithout) {
  std::ofstream(scratch.path / "file") << "in the way";
  EXPECT_EQ(compiled_with(scratch.path / "file" / "cache"), 1);
}

}  // namespace
}  // namespace qlstm::test
