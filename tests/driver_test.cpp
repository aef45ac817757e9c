// Drivers that fail, or are other than the one at hand. This program defines some OpenCL functions
// itself, so the library's calls come here first. It opens no device before a test asks for one.

#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>
#include <fstream>
#include <future>
#include <latch>
#include <map>
#include <numeric>

#include "harness/testing.hpp"
#include "qlstm/qlstm.hpp"
#include "qlstm/streams.hpp"

namespace {

struct Script {
  std::map<cl_device_info, std::string> answers;  ///< Their bytes.
  std::string refuses_to_create;                  ///< A kernel's name.
  std::string refuses_to_launch;
  std::string platform;  ///< Its name, unless empty.
  bool refuses_contexts = false;
  std::string stand_ins;         ///< Goes ahead of every program.
  std::size_t kernel_group = 0;  ///< The largest work-group of every kernel, unless 0.
  bool cuts_drivers = false;     ///< Splits OCL_ICD_FILENAMES in place.
  bool tells_options = false;    ///< Instead of building.
  std::vector<std::string> calls;
  std::vector<std::string> transfers;
} script;
std::atomic<int> builds = 0;  ///< Those under way.

void record(const char* call) {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  script.calls.emplace_back(call);
}

#define REAL(function) reinterpret_cast<decltype(&function)>(dlsym(RTLD_NEXT, #function))

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
cl_int clGetDeviceInfo(cl_device_id device, cl_device_info what, size_t room, void* value,
                       size_t* size) {
  if (!script.answers.contains(what)) return REAL(clGetDeviceInfo)(device, what, room, value, size);
  const std::string& answer = script.answers[what];
  if (size != nullptr) *size = answer.size() + 1;
  if (value != nullptr) std::memcpy(value, answer.c_str(), std::min(room, answer.size() + 1));
  return CL_SUCCESS;
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info what, size_t room, void* value,
                         size_t* size) {
  if (what != CL_PLATFORM_NAME || script.platform.empty())
    return REAL(clGetPlatformInfo)(platform, what, room, value, size);
  if (size != nullptr) *size = script.platform.size() + 1;
  if (value != nullptr) std::memcpy(value, script.platform.c_str(), room);
  return CL_SUCCESS;
}

cl_context clCreateContext(const cl_context_properties* properties, cl_uint count,
                           const cl_device_id* devices,
                           void (*notify)(const char*, const void*, size_t, void*), void* data,
                           cl_int* status) {
  if (!script.refuses_contexts)
    return REAL(clCreateContext)(properties, count, devices, notify, data, status);
  *status = CL_DEVICE_NOT_AVAILABLE;
  return nullptr;
}

cl_int clGetPlatformIDs(cl_uint room, cl_platform_id* platforms, cl_uint* count) {
  if (char* const list = std::getenv("OCL_ICD_FILENAMES"); script.cuts_drivers && count != nullptr)
    *std::strchr(list, ':') = 0;
  return REAL(clGetPlatformIDs)(room, platforms, count);
}

cl_kernel clCreateKernel(cl_program program, const char* name, cl_int* status) {
  if (script.refuses_to_create != name) return REAL(clCreateKernel)(program, name, status);
  *status = CL_OUT_OF_RESOURCES;
  return nullptr;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint rank,
                              const size_t* offset, const size_t* all, const size_t* group,
                              cl_uint count, const cl_event* earlier, cl_event* done) {
  std::array<char, 64> name{};
  clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, name.size(), name.data(), nullptr);
  if (script.refuses_to_launch == name.data()) return CL_OUT_OF_RESOURCES;
  if (script.kernel_group != 0 && group != nullptr &&
      std::accumulate(group, group + rank, size_t{1}, std::multiplies()) > script.kernel_group)
    return CL_INVALID_WORK_GROUP_SIZE;
  return REAL(clEnqueueNDRangeKernel)(queue, kernel, rank, offset, all, group, count, earlier,
                                      done);
}

cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device,
                                cl_kernel_work_group_info what, size_t room, void* value,
                                size_t* size) {
  const cl_int status = REAL(clGetKernelWorkGroupInfo)(kernel, device, what, room, value, size);
  if (script.kernel_group != 0 && what == CL_KERNEL_WORK_GROUP_SIZE)
    *static_cast<size_t*>(value) = script.kernel_group;
  return status;
}

cl_int clCreateKernelsInProgram(cl_program program, cl_uint room, cl_kernel* kernels,
                                cl_uint* count) {
  if (kernels != nullptr) record("kernels");
  return REAL(clCreateKernelsInProgram)(program, room, kernels, count);
}

cl_int clGetProgramInfo(cl_program program, cl_program_info what, size_t room, void* value,
                        size_t* size) {
  if (what == CL_PROGRAM_BINARIES) record("binary");
  return REAL(clGetProgramInfo)(program, what, room, value, size);
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint /*count*/, const char** texts,
                                     const size_t* /*lengths*/, cl_int* status) {
  std::array both{script.stand_ins.c_str(), texts[0]};
  return REAL(clCreateProgramWithSource)(context, 2, both.data(), nullptr, status);
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices,
                      const char* options, void (*notify)(cl_program, void*), void* data) {
  if (script.tells_options) throw qlstm::Error(options);
  if (++builds > 1) record("concurrent build");
  const cl_int status = REAL(clBuildProgram)(program, count, devices, options, notify, data);
  --builds;
  return status;
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, size_t offset,
                            size_t bytes, const void* from, cl_uint count, const cl_event* earlier,
                            cl_event* done) {
  script.transfers.emplace_back(blocks != 0 ? "blocking upload" : "upload");
  return REAL(clEnqueueWriteBuffer)(queue, buffer, blocks, offset, bytes, from, count, earlier,
                                    done);
}

cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, size_t offset,
                           size_t bytes, void* to, cl_uint count, const cl_event* earlier,
                           cl_event* done) {
  script.transfers.emplace_back(blocks != 0 ? "blocking download" : "download");
  return REAL(clEnqueueReadBuffer)(queue, buffer, blocks, offset, bytes, to, count, earlier, done);
}

cl_int clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset,
                           size_t to_offset, size_t bytes, cl_uint count, const cl_event* earlier,
                           cl_event* done) {
  record("copy");
  return REAL(clEnqueueCopyBuffer)(queue, from, to, from_offset, to_offset, bytes, count, earlier,
                                   done);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace qlstm::test {
namespace {

class Driver : public testing::Test {
 protected:
  ~Driver() override { script = {}; }
  static CompileContext open(const ContextOptions& options = {}) {
    return CompileContext::open(driver_selector(), options);
  }
  Random random{4};
};

int open_in_eight_threads() {
  std::latch start(8);
  std::vector<std::future<void>> threads(8);
  for (auto& thread : threads) {
    thread = std::async(std::launch::async, [&] {
      start.arrive_and_wait();
      CompileContext::open(driver_selector()).allocate(16);
    });
  }
  for (auto& thread : threads) thread.get();
  return 0;
}

TEST_F(Driver, ThreadsMayOpenTheFirstContextTogether) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");  // Each is a new process.
  for (int attempt = 0; attempt < 5; ++attempt)
    EXPECT_EXIT(_exit(open_in_eight_threads()), testing::ExitedWithCode(0), "");
}

TEST_F(Driver, OnlyNvidiaCompilesTwoProgramsAtOnce) {
  const CompileContext context = open({.path = Path::portable, .cache_directory = {}});
  std::latch start(4);
  std::vector<std::future<Program>> builders;
  for (const std::string name : {"a", "b", "c", "d"}) {
    builders.push_back(std::async(std::launch::async, [&, name] {
      start.arrive_and_wait();
      return context.build("kernel void " + name + "(global int* x) { *x = 1; }");
    }));
  }
  for (auto& builder : builders) EXPECT_TRUE(builder.get());
  EXPECT_EQ(std::ranges::count(script.calls, "concurrent build") > 0,
            context.device().nvidia_capability != 0);
}

bool drivers_stay_listed() {
  const char* const given = std::getenv("OCL_ICD_FILENAMES");
  const std::string list = std::string(given != nullptr ? given : "absent") + ":absent";
  setenv("OCL_ICD_FILENAMES", list.c_str(), 1);
  script.cuts_drivers = true;
  return !CompileContext::devices().empty() && std::getenv("OCL_ICD_FILENAMES") == list;
}

TEST_F(Driver, ChildProcessesInheritTheWholeListOfDrivers) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(_exit(drivers_stay_listed() ? 0 : 1), testing::ExitedWithCode(0), "");
}

bool amx_gives_way_to_a_small_signal_stack() {
  static std::array<char, 8192> room;
  const stack_t stack{.ss_sp = room.data(), .ss_size = room.size()};
  const auto force = [] { CompileContext::open(driver_selector(), {Path::cpu_amx}); };
  return sigaltstack(&stack, nullptr) == 0 && refuses<DeviceError>(force, {"signal stack"}) &&
         CompileContext::open(driver_selector()).path() == Path::cpu_vnni;
}

TEST_F(Driver, AmxGivesWayWhenLinuxRefusesIt) {
  // This path does not ask for AMX, which a process does once and for all.
  if (open({Path::portable}).device().paths.front() != Path::cpu_amx) GTEST_SKIP() << "needs AMX";
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(_exit(amx_gives_way_to_a_small_signal_stack() ? 0 : 1), testing::ExitedWithCode(0),
              "");
}

TEST_F(Driver, ATickIsOneUploadAndOneDownload) {
  // Each length has a plan of its own here, because the model keeps only its last step.
  exec::StreamPool pool(exec::Program::load(open({.cache_directory = {}}),
                                            "tests/exports/onnx/forecaster_traced.onnx"),
                        {.capacity = 2, .continuous = false});
  const exec::Port port = pool.inputs().at(0);
  const Tensor x = Tensor::zeros({F32, {2, 5, port.info.shape[2]}});
  for (int twice = 0; twice < 2; ++twice) {
    script.transfers.clear();
    const std::array streams{pool.open(), pool.open()};
    pool.step(streams, {{port.name, x}});
    pool.reset(streams[0]);
    pool.step(streams, {{port.name, x}}, std::array{4, 5});
    pool.submit(streams, {{port.name, x}}).wait();
    for (const exec::StreamId stream : streams) pool.close(stream);
  }
  EXPECT_EQ(script.transfers, (std::vector<std::string>{"upload", "download", "upload", "download",
                                                        "upload", "download"}));
}

TEST_F(Driver, LaunchesKeepToEachKernelsLargestWorkGroup) {
  const std::string stem = "tests/models/keras_stacked";
  const auto run = [&](std::size_t most) {
    script.kernel_group = most;
    return Model::load(open({Path::portable}), stem + ".tflite")
        .run(npy::load(stem + ".input.npy"));
  };
  if (open().device().nvidia_capability != 0) GTEST_SKIP() << "NVIDIA understates the limit";
  EXPECT_TRUE(same(run(64), npy::load(stem + ".output.npy")));
  EXPECT_TRUE(refuses<DeviceError>([&] { run(2); }, {"needs work-groups of", "allows it 2"}));
}

TEST_F(Driver, AModelRunsOnTheCallersBuffersWithoutACopy) {
  const std::string stem = "tests/models/keras_stacked";
  const CompileContext context = open();
  Model model = Model::load(context, stem + ".tflite");
  const DeviceTensor x(context, npy::load(stem + ".input.npy"));
  const DeviceTensor y(context, model.outputs()[0].info);
  script.calls.clear();
  model.enqueue(std::array{x.view()}, std::array{y.view()}).wait();
  EXPECT_TRUE(script.calls.empty());
  EXPECT_TRUE(same(y.download(), npy::load(stem + ".output.npy")));
}

TEST_F(Driver, ARouteThatFailsGivesWayUnlessItIsForced) {
  const std::string stem = "tests/golden/depthwise_3x3_same";
  script.refuses_to_create = "convolve_directly";
  exec::Session session(exec::Program::load(open(), stem + ".tflite"));
  EXPECT_TRUE(
      same(session.run({npy::load(stem + ".input.npy")})[0], npy::load(stem + ".output.npy")));
  EXPECT_TRUE(mentions(session.fallbacks().at(0), {"direct gave way"}));
  EXPECT_TRUE(refuses<DeviceError>(
      [&] { Model::load(open(), stem + ".tflite", {.routes = {"direct"}}); }, {"kernel"}));
}

TEST_F(Driver, AContextRefusesToWorkAfterAFork) {
  const QLstmCell cell(open(), samples::random_lstm(random, {}));
  QLstmState state = cell.make_state();
  cell.run(state, Codes(1));
  const DeviceInfo device = open().device();
  const pid_t child = fork();
  if (child == 0) {
    alarm(20);
    _exit(refuses<Error>([&] { cell.run(state, Codes(1)); }, {"fork"}) &&
                  refuses<Error>([&] { CompileContext::open(device); }, {"fork"}) &&
                  CompileContext::open_default().device().builtin
              ? 0
              : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
  EXPECT_EQ(cell.run(state, Codes(1)).size(), 1);
}

TEST_F(Driver, BuffersTogetherMayNotExceedTheDevicesMemory) {
  const cl_ulong memory = 64 << 20;
  script.answers[CL_DEVICE_GLOBAL_MEM_SIZE].assign(reinterpret_cast<const char*>(&memory),
                                                   sizeof memory);
  const CompileContext small = open();
  const Buffer held = small.allocate(40 << 20);
  EXPECT_TRUE(
      refuses<DeviceError>([&] { small.allocate(40 << 20); }, {"41943040 bytes", "67108864"}));
  EXPECT_NO_THROW(small.allocate(1 << 20));
}

TEST_F(Driver, AScheduleThatFailsGivesWayUnlessItIsForced) {
  const QLstmParams params =
      samples::random_lstm(random, {.inputs = 5, .units = 9, .projection = 4});
  const Codes input = random_codes(random, 15);
  StateSnapshot last = reference::zero_state(params, 1);
  const Codes expected = reference::lstm(params, last, input);
  const QLstmCell cell(open({.path = Path::portable}), params);
  ASSERT_EQ(cell.make_state().plan().schedule, Schedule::rows);
  for (std::string* refused : {&script.refuses_to_create, &script.refuses_to_launch}) {
    script = {};
    *refused = "recurrent_rows";
    QLstmState state = cell.make_state();
    EXPECT_NE(state.plan().schedule, Schedule::rows);
    EXPECT_TRUE(mentions(state.plan().fallbacks.at(0), {"rows gave way", "-5"}));
    EXPECT_TRUE(same(cell.run(state, input), expected));
    EXPECT_TRUE(refuses<DeviceError>(
        [&] {
          QLstmState forced = cell.make_state({.schedule = Schedule::rows});
          cell.run(forced, input);
        },
        {"-5"}));
  }
}

TEST_F(Driver, TheCacheHoldsCreatedKernelsForOneDeviceVersion) {
  script.platform = "Another";
  const Scratch cache;
  const auto compiled = [&] {
    const CompileContext fresh = open({.cache_directory = cache.path});
    fresh.build("kernel void one(global int* p) { *p = 1; }");
    return fresh.statistics().programs_compiled;
  };
  EXPECT_EQ(compiled(), 1);
  EXPECT_EQ(script.calls, (std::vector<std::string>{"kernels", "binary"}));
  EXPECT_EQ(compiled(), 0);
  script.answers[CL_DEVICE_VERSION] = "OpenCL 3.0 v1.r44p0";
  EXPECT_EQ(compiled(), 1);
}

class KernelCache : public Driver {
 protected:
  KernelCache() { script.platform = "Not PoCL, which has a cache of its own"; }

  /// Runs an operator in a new context and returns how many programs it had to compile.
  std::size_t compiled_with(const std::filesystem::path& cache) {
    const CompileContext fresh =
        CompileContext::open(driver_selector(), {.cache_directory = cache});
    for (int twice = 0; twice < 2; ++twice)
      EXPECT_TRUE(same(Gemm(fresh, params).run(input), reference::gemm(params, input)));
    return fresh.statistics().programs_compiled;
  }

  /// The largest file, because the first context of a process may also leave a probe's answer.
  static std::filesystem::path program_in(const std::filesystem::path& cache) {
    const std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(cache), {});
    return std::ranges::max(files, {}, [](const std::filesystem::path& file) {
      return std::filesystem::file_size(file);
    });
  }

  Scratch scratch;
  GemmParams params = samples::random_gemm(random, 2, 3, 4, S32);
  Tensor input = random_tensor(random, params.input);
};

TEST_F(KernelCache, AWarmCacheCompilesNothing) {
  EXPECT_EQ(compiled_with(scratch.path / "new"), 1);
  EXPECT_EQ(compiled_with(scratch.path / "new"), 0);
  EXPECT_EQ(compiled_with({}), 1);
}

TEST_F(KernelCache, SeveralContextsFillItAtOnce) {
  std::vector<std::future<std::size_t>> others(3);
  for (auto& other : others)
    other = std::async(std::launch::async, [&] { return compiled_with(scratch.path); });
  for (auto& other : others) EXPECT_LE(other.get(), 1);
  EXPECT_EQ(compiled_with(scratch.path), 0);
}

TEST_F(KernelCache, DamagedAndStaleFilesAreRebuilt) {
  compiled_with(scratch.path);
  const std::filesystem::path file = program_in(scratch.path);
  for (const std::uintmax_t size : {std::filesystem::file_size(file) / 2, std::uintmax_t{0}}) {
    std::filesystem::resize_file(file, size);
    EXPECT_EQ(compiled_with(scratch.path), 1);
  }
  // A sound binary of another program, as after a change of driver or source.
  CompileContext::open(driver_selector(), {.cache_directory = scratch.path / "other"})
      .build("kernel void gemm(global int* p) { *p = 1; }");
  std::filesystem::rename(program_in(scratch.path / "other"), file);
  EXPECT_EQ(compiled_with(scratch.path), 1);
  EXPECT_EQ(compiled_with(scratch.path), 0);
}

TEST_F(KernelCache, ACacheThatCannotBeWrittenIsDoneWithout) {
  std::ofstream(scratch.path / "file") << "in the way";
  EXPECT_EQ(compiled_with(scratch.path / "file" / "cache"), 1);
}

TEST_F(Driver, PoclIsNotAskedForBinaries) {
  const Scratch cache;
  const CompileContext fresh = open({.cache_directory = cache.path});
  if (fresh.device().platform != "Portable Computing Language") GTEST_SKIP() << "needs PoCL";
  fresh.build("kernel void one(global int* p) { *p = 1; }");
  EXPECT_EQ(script.calls, std::vector<std::string>());
}

TEST_F(Driver, OneThatFailsLeavesTheCpu) {
  script.refuses_contexts = true;
  for (const char* selector : {"", "cpu", "auto"})
    EXPECT_TRUE(CompileContext::open(selector).device().builtin) << selector;
  const exec::Session session(
      exec::Program::load(CompileContext::open_default(), "tests/models/keras_stacked.tflite"));
  EXPECT_TRUE(mentions(session.fallbacks().at(0), {"gave way", "OpenCL context"}));
  EXPECT_TRUE(refuses<DeviceError>([] { CompileContext::open("0"); }, {"OpenCL context"}));
}

TEST_F(Driver, TheDotProductIsBuiltInTheDevicesOwnLanguage) {
  open();  // Any probe is done with.
  script.answers[CL_DEVICE_EXTENSIONS] = "cl_khr_integer_dot_product";
  script.tells_options = true;
  const auto built_with = [&](const char* device, const char* language, const char* option) {
    script.answers[CL_DEVICE_VERSION] = device;
    script.answers[CL_DEVICE_OPENCL_C_VERSION] = language;
    return refuses<Error>(
        [&] {
          Gemm(open({Path::integer_dot, {}}), samples::random_gemm(random, 2, 3, 4, S32));
        },
        {option});
  };
  EXPECT_TRUE(built_with("OpenCL 3.0", "OpenCL C 1.2", "-cl-std=CL3.0"));
  EXPECT_TRUE(built_with("OpenCL 2.1", "OpenCL C 2.0", "-cl-std=CL2.0"));
  EXPECT_TRUE(built_with("OpenCL 1.2", "OpenCL C 1.2", "-cl-std=CL1.2"));
}

TEST_F(Driver, AVendorsDotProductIsUsedOnlyIfItGivesAKnownAnswer) {
  const QLstmParams params = samples::random_lstm(random, {.batch = 2, .inputs = 21, .units = 19});
  const Codes input = random_codes(random, 126);
  StateSnapshot last = reference::zero_state(params, 2);
  const Codes expected = reference::lstm(params, last, input);
  const RecurrentParams real =
      samples::random_recurrent(random, {2, 21, 19}, {CellKind::gru, QASYMM8_PER_CHANNEL});
  const Floats floats = random_floats(random, 126);
  last = reference::zero_state(real, 2);
  const Floats close = reference::recurrent(real, last, floats);

  const std::string products =
      "static int products(int4 a, int4 b) { a *= b; return a.x + a.y + a.z + a.w; }\n"
      "#define arm_dot(a, b) products(convert_int4(a), convert_int4(b))\n"
      "#define qcom_dot8_acc(a, b, c) "
      "(c + products(convert_int4(as_char4(a)), convert_int4(as_uchar4(b))))\n";
  for (const auto& [path, extension] : {std::pair{Path::arm_dot, "cl_arm_integer_dot_product_int8"},
                                        {Path::qcom_dot, "cl_qcom_dot_product8"}}) {
    // As a GPU of no other kind, on which this path comes first.
    const cl_device_type type = CL_DEVICE_TYPE_GPU;
    script.answers[CL_DEVICE_TYPE].assign(reinterpret_cast<const char*>(&type), sizeof type);
    script.answers[CL_DEVICE_EXTENSIONS] = extension;
    if (open({Path::portable, {}}).device().paths.front() != path)
      GTEST_SKIP() << "it has a better";

    script.stand_ins =
        "#define arm_dot(a, b) ((a).x * (b).x)\n#define qcom_dot8_acc(a, b, c) (c)\n";
    const CompileContext wrong = open({.cache_directory = {}});
    EXPECT_EQ(wrong.path(), Path::portable);
    EXPECT_TRUE(refuses<DeviceError>([&, path = path] { open({path, {}}); }, {"wrong sum"}));

    script.stand_ins = products;
    const CompileContext right = open({.cache_directory = {}});
    ASSERT_EQ(right.path(), path);
    const QLstmCell cell(right, params);
    for (const StateOptions& options :
         path == Path::arm_dot ? std::vector{StateOptions{.max_steps = 1}} : every_schedule(cell)) {
      QLstmState state = cell.make_state(options);
      EXPECT_TRUE(same(cell.run(state, input), expected)) << describe(options);
    }
    if (path == Path::arm_dot) continue;  // Only the other changes what sums start from.
    const RecurrentCell real_cell(right, real);
    RecurrentState state = real_cell.make_state({.batch = 2});
    EXPECT_GT(decibels(close, real_cell.run(state, floats)), 45);
  }
}

TEST_F(Driver, AnEmbeddedDeviceNeedsLongIntegers) {
  script.answers[CL_DEVICE_PROFILE] = "EMBEDDED_PROFILE";
  script.answers[CL_DEVICE_EXTENSIONS] = "cl_khr_fp16";
  EXPECT_TRUE(refuses<DeviceError>([] { CompileContext::open("0"); },
                                   {"embedded profile", "cles_khr_int64"}));
  script.answers[CL_DEVICE_EXTENSIONS] = "cles_khr_int64";
  EXPECT_EQ(open({.path = Path::portable}).path(), Path::portable);
}

}  // namespace
}  // namespace qlstm::test
