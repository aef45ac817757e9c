#include "provider/region.hpp"

#include <cstring>

#include "device/builtin/thread_pool.hpp"
#include "provider/region_model.hpp"

namespace qlstm::provider {
namespace {

using graph::CallInputs;

constexpr std::size_t max_refused_shapes = 1024;

/// The same model for inputs of these ranks, and any sizes.
class FreeSource final : public graph::Source {
 public:
  FreeSource(graph::SourcePtr source, const CallInputs& given)
      : Source(*source), source_(std::move(source)) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      inputs[i].info.shape = given[i].value().info.shape;
      inputs[i].free_axes = graph::all_axes(inputs[i].info.shape.size());
    }
  }
  graph::Graph lower(const graph::Request& request) const override {
    return source_->lower(request);
  }

 private:
  graph::SourcePtr source_;
};

Indices places_in(const Names& all, const Names& names) {
  Indices places;
  for (const std::string& name : names) {
    const auto found = std::ranges::find(all, name);
    places.push_back(found != all.end() ? static_cast<std::size_t>(found - all.begin()) : none);
  }
  return places;
}

exec::TensorView view_of(Ort::ConstValue value, DataType type) {
  ONNXTensorElementDataType element{};
  const std::int64_t* sizes = nullptr;
  std::size_t rank = 0;
  Ort::ThrowOnError(
      Ort::GetApi().GetTensorElementTypeAndShapeDataReference(value, &element, &sizes, &rank));
  TensorInfo info{type, {sizes, sizes + rank}};
  const std::size_t bytes = info.bytes();
  return {std::move(info), {static_cast<const std::byte*>(value.GetTensorRawData()), bytes}};
}

graph::Key key_of_shapes(const CallInputs& inputs) {
  graph::Key key;
  for (const std::optional<exec::TensorView>& input : inputs)
    key.add(graph::Key::of(input.value().info.shape));
  return key;
}

}  // namespace

void log(const Ort::Logger& logger, OrtLoggingLevel level, const std::string& text) {
  if (level >= logger.GetLoggingSeverityLevel())
    logger.LogMessage(level, ORT_FILE, __LINE__, "qlstm", text.c_str());
}

Region::Region(graph::SourcePtr source, Claim claim, const Names& inputs, const Names& outputs,
               RegionOptions options)
    : source_(std::move(source)),
      claim_(std::move(claim)),
      options_(std::move(options)),
      input_slots_(places_in(inputs, claim_.inputs)),
      output_slots_(places_in(outputs, claim_.outputs)) {
  if (std::ranges::count(input_slots_, none) +
          std::ranges::count(places_in(claim_.outputs, outputs), none) >
      0)
    throw InvalidArgument("fused node", "the inputs and outputs of the claimed nodes", "others");
}

void Region::run(Ort::KernelContext call) {
  CallInputs inputs;
  inputs.reserve(input_slots_.size());
  for (const std::size_t slot : input_slots_)
    inputs.emplace_back(view_of(call.GetInput(slot), source_->inputs[inputs.size()].info.type));
  std::unique_lock lock(mutex_);
  const bool is_refused =
      !refused_shapes_.empty() && refused_shapes_.contains(key_of_shapes(inputs));
  lock.unlock();
  try {
    if (!is_refused) return run_here(call, inputs);
  } catch (const Error& error) {
    if (!options_.falls_back) throw;
    lock.lock();
    log(options_.logger, fallback_ ? ORT_LOGGING_LEVEL_INFO : ORT_LOGGING_LEVEL_WARNING,
        "ONNX Runtime runs this call of the nodes ahead of '" + claim_.outputs[0] +
            "': " + error.what());
    // Finding that out again would take as long as a plan.
    if (refused_shapes_.size() == max_refused_shapes) refused_shapes_.clear();
    if (dynamic_cast<const Unsupported*>(&error) != nullptr)
      refused_shapes_.insert(key_of_shapes(inputs));
    lock.unlock();
  }
  run_on_runtime(call);
}

void Region::run_here(Ort::KernelContext call, const CallInputs& inputs) {
  Shape ranks;
  for (const std::optional<exec::TensorView>& input : inputs)
    ranks.push_back(input.value().info.shape.size());
  std::unique_lock lock(mutex_);
  Form& form = forms_[ranks];
  if (!form.planner)
    form.planner = std::make_shared<graph::Planner>(
        options_.context, std::make_shared<FreeSource>(source_, inputs), ModelOptions());
  if (form.idle.empty()) form.idle.push_back(std::make_unique<graph::SessionState>(form.planner));
  std::unique_ptr<graph::SessionState> session = std::move(form.idle.back());
  form.idle.pop_back();
  lock.unlock();

  std::optional<detail::builtin::BorrowedThreads> threads;
  if (options_.borrows_threads)
    threads.emplace([call](void (*work)(void*, std::size_t), std::size_t count, void* data) {
      call.ParallelFor(work, count, 0, data);
    });
  std::vector<std::vector<std::byte>> unread;
  session->run_into(
      inputs, [&](std::size_t output, const TensorInfo& info) -> std::span<std::byte> {
        if (output_slots_[output] == none) return unread.emplace_back(info.bytes());
        void* data = call.GetOutput(output_slots_[output], {info.shape.begin(), info.shape.end()})
                         .GetTensorMutableRawData();
        return {static_cast<std::byte*>(data), info.bytes()};
      });
  lock.lock();
  form.idle.push_back(std::move(session));
}

void Region::run_on_runtime(Ort::KernelContext call) {
  if (const std::lock_guard lock(mutex_); !fallback_) {
    const std::string model = without_input_shapes(source_->whole_file());
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(
        static_cast<int>(detail::target_of(options_.context).compute_units));
    options.AddConfigEntry("session.intra_op.allow_spinning", "0");
    fallback_.emplace(environment_.emplace(), model.data(), model.size(), options);
  }
  Ort::IoBinding binding(fallback_.value());
  for (std::size_t i = 0; i < input_slots_.size(); ++i)
    Ort::ThrowOnError(
        Ort::GetApi().BindInput(binding, claim_.inputs[i].c_str(), call.GetInput(input_slots_[i])));
  for (const std::string& name : claim_.outputs)
    binding.BindOutput(name.c_str(),
                       Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeDefault));
  fallback_.value().Run(Ort::RunOptions(), binding);
  for (std::size_t i = 0; const Ort::Value& result : binding.GetOutputValues()) {
    const std::size_t slot = output_slots_[i++];
    if (slot == none) continue;
    void* data = call.GetOutput(slot, result.GetTensorTypeAndShapeInfo().GetShape())
                     .GetTensorMutableRawData();
    if (result.GetTensorSizeInBytes() > 0)
      std::memcpy(data, result.GetTensorRawData(), result.GetTensorSizeInBytes());
  }
}

}  // namespace qlstm::provider
