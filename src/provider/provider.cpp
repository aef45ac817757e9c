// The plug-in interface of ONNX Runtime. See docs/onnxruntime.md.

#include <charconv>

#include "calibration/sensitivity.hpp"
#include "device/device_choice.hpp"
#include "formats/onnx/onnx.hpp"
#include "passes/specializer.hpp"
#include "provider/region.hpp"
#include "provider/region_model.hpp"

namespace qlstm::provider {
namespace {

constexpr const char* provider_name = "QlstmExecutionProvider";
constexpr std::string_view option_prefix = "ep.qlstmexecutionprovider.";
/// The interface of ONNX Runtime 1.24, whichever headers this is built with.
constexpr std::uint32_t interface_version = 24;
/// From this one on, it passes a region what the bodies of its nodes read from outside.
constexpr std::uint32_t version_with_captures = 32;

const OrtApiBase* runtime = nullptr;

template <typename Work>
OrtStatus* status_of(Work work) noexcept {
  try {
    work();
    return nullptr;
  } catch (const Ort::Exception& error) {
    return Ort::GetApi().CreateStatus(error.GetOrtErrorCode(), error.what());
  } catch (const InvalidArgument& error) {
    return Ort::GetApi().CreateStatus(ORT_INVALID_ARGUMENT, error.what());
  } catch (const std::exception& error) {
    return Ort::GetApi().CreateStatus(ORT_FAIL, error.what());
  }
}

std::size_t number_in(std::string_view text, const std::string& operand, std::size_t most) {
  std::size_t number = 0;
  if (const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
      error != std::errc() || end != text.data() + text.size() || number > most)
    throw InvalidArgument(operand, "a number from 0 to " + std::to_string(most),
                          "'" + detail::printable(text) + "'");
  return number;
}

struct Options {
  explicit Options(const OrtSessionOptions* session) {
    OrtKeyValuePairs* entries = nullptr;
    Ort::ThrowOnError(Ort::GetApi().GetSessionOptionsConfigEntries(session, &entries));
    for (const auto& [key, value] : Ort::KeyValuePairs(entries).GetKeyValuePairs()) {
      if (key == "session.disable_cpu_ep_fallback" && value == "1") falls_back = false;
      if (!key.starts_with(option_prefix)) continue;
      const std::string name = key.substr(option_prefix.size());
      if (name == "device") {
        device = value;
      } else if (name == "threads") {
        threads = number_in(value, name, INT32_MAX);
      } else if (name == "quantize" || name == "claim_all" || name == "strict") {
        const bool is_set = value == "True" || (value != "False" && number_in(value, name, 1) == 1);
        name == "strict" ? falls_back &= !is_set
                         : (name == "quantize" ? quantizes : claims_all) = is_set;
      } else {
        throw InvalidArgument("option", "device, threads, quantize, strict or claim_all",
                              "'" + detail::printable(name) + "'");
      }
    }
  }

  std::string device = "cpu";
  std::size_t threads = 0;
  bool quantizes = false;
  bool claims_all = false;
  bool falls_back = true;
};

struct ComputeInfo : OrtNodeComputeInfo {
  template <typename... Arguments>
  explicit ComputeInfo(Arguments... arguments)
      : OrtNodeComputeInfo{interface_version}, region(std::move(arguments)...) {
    CreateState = [](OrtNodeComputeInfo*, OrtNodeComputeContext*, void** state) -> OrtStatus* {
      *state = nullptr;
      return nullptr;
    };
    ReleaseState = [](OrtNodeComputeInfo*, void*) {};
    Compute = [](OrtNodeComputeInfo* self, void*, OrtKernelContext* call) {
      return status_of(
          [&] { static_cast<ComputeInfo*>(self)->region.run(Ort::KernelContext(call)); });
    };
  }
  Region region;
};

Names names_of(const std::vector<Ort::ConstValueInfo>& values) {
  Names names;
  for (const Ort::ConstValueInfo& value : values) names.push_back(value.GetName());
  return names;
}

class Provider : public OrtEp {
 public:
  Provider(const Options& options, Ort::Logger logger)
      : OrtEp{interface_version},
        options_(options),
        shared_{detail::open_for_models(options.device, {.threads = options.threads}), logger,
                options.falls_back} {
    GetName = [](const OrtEp*) noexcept { return provider_name; };
    GetCapability = [](OrtEp* self, const OrtGraph* graph,
                       OrtEpGraphSupportInfo* support) noexcept {
      return status_of(
          [&] { static_cast<Provider*>(self)->claim(Ort::ConstGraph(graph), support); });
    };
    Compile = [](OrtEp* self, const OrtGraph**, const OrtNode** nodes, std::size_t count,
                 OrtNodeComputeInfo** results, OrtNode**) noexcept {
      return status_of([&] {
        for (std::size_t i = 0; i < count; ++i)
          results[i] = static_cast<Provider*>(self)->compile(Ort::ConstNode(nodes[i]));
      });
    };
    ReleaseNodeComputeInfos = [](OrtEp*, OrtNodeComputeInfo** all, std::size_t count) noexcept {
      for (OrtNodeComputeInfo* own : std::span(all, count)) delete static_cast<ComputeInfo*>(own);
    };
  }

 private:
  struct Claimed {
    Claim claim;
    graph::SourcePtr source;
  };

  graph::SourcePtr read(const GraphView& view, const Claim& claim) const {
    std::vector<std::byte> bytes = model_of(view, claim);
    if (options_.quantizes) {
      const graph::RewriterPtr writer = graph::onnx::dynamic_writer(std::move(bytes), {});
      bytes = writer->write(graph::worthwhile_layers(writer->layers));
    }
    return graph::onnx::read(std::move(bytes), {}, {});
  }

  /// Null after leaving the nodes that the reader lacks something for.
  graph::SourcePtr read_or_leave(const GraphView& view, const Claim& claim,
                                 Partition& partition) const {
    try {
      graph::SourcePtr source = graph::onnx::read(model_of(view, claim), {}, {});
      const graph::Graph lacking = graph::lacking_operators(*source);
      bool is_whole = true;
      for (const graph::Node& node : lacking.nodes) {
        const auto* refused = node.as<graph::Refused>();
        if (refused == nullptr || refused->reason.empty()) continue;
        const std::size_t index = lacking.origins[node.origin].index;
        if (index >= claim.nodes.size()) throw Unsupported(refused->reason);
        partition.leave(claim.nodes[index], refused->reason);
        is_whole = false;
      }
      return !is_whole ? nullptr : options_.quantizes ? read(view, claim) : source;
    } catch (const std::runtime_error& error) {
      for (const std::size_t node : claim.nodes) partition.leave(node, error.what());
      return nullptr;
    }
  }

  void claim(Ort::ConstGraph graph, OrtEpGraphSupportInfo* support) {
    claimed_.clear();
    // A loop is claimed whole or not at all, and its body comes first.
    const Ort::ConstNode parent = graph.GetParentNode();
    if (parent != nullptr && parent.GetOperatorType() != "If") return;
    const GraphView view(graph);
    if (!options_.claims_all && !has_recurrence(view)) return;

    const std::string_view version = runtime->GetVersionString();
    const std::string_view minor = version.substr(2, version.find('.', 2) - 2);
    Partition partition(view, {options_.claims_all,
                               !version.starts_with("1.") ||
                                   number_in(minor, "version", 9999) >= version_with_captures});
    for (bool is_settled = false; !is_settled;) {
      std::vector<Claimed> earlier = std::exchange(claimed_, {});
      is_settled = true;
      for (Claim& own : partition.claims()) {
        const auto same = std::ranges::find(earlier, own.nodes,
                                            [](const Claimed& other) { return other.claim.nodes; });
        graph::SourcePtr source =
            same != earlier.end() ? same->source : read_or_leave(view, own, partition);
        is_settled &= source != nullptr;
        if (source) claimed_.push_back({std::move(own), std::move(source)});
      }
    }

    for (const auto& [own, source] : claimed_) {
      std::vector<const OrtNode*> nodes;
      for (const std::size_t node : own.nodes) nodes.push_back(view.nodes[node].handle);
      const OrtNodeFusionOptions fusion{interface_version, true};
      Ort::ThrowOnError(Ort::GetEpApi().EpGraphSupportInfo_AddNodesToFuse(support, nodes.data(),
                                                                          nodes.size(), &fusion));
      shared_.borrows_threads = parent != nullptr || nodes.size() < view.nodes.size();
      log(shared_.logger, ORT_LOGGING_LEVEL_INFO,
          "qlstm claims " + std::to_string(nodes.size()) + " of " +
              std::to_string(view.nodes.size()) + " nodes, ahead of " + detail::join(own.outputs));
    }
    for (std::size_t node = 0; node < view.nodes.size(); ++node) {
      if (!partition.reasons[node].empty())
        log(shared_.logger, ORT_LOGGING_LEVEL_INFO,
            "qlstm leaves " + view.nodes[node].type + " '" + view.nodes[node].handle.GetName() +
                "': " + partition.reasons[node]);
    }
  }

  OrtNodeComputeInfo* compile(Ort::ConstNode fused) const {
    const Names outputs = names_of(fused.GetOutputs());
    for (const auto& [own, source] : claimed_) {
      if (std::ranges::find_first_of(own.outputs, outputs) != own.outputs.end())
        return new ComputeInfo(source, own, names_of(fused.GetInputs()), outputs, shared_);
    }
    throw InvalidArgument("fused node", "one that was claimed", "another");
  }

  Options options_;
  RegionOptions shared_;
  std::vector<Claimed> claimed_;  ///< Of the last graph, which is compiled before the next is seen.
};

/// It works on ONNX Runtime's own memory, so it offers the CPU whichever device it uses.
OrtStatus* offer_cpu(OrtEpFactory* self, const OrtHardwareDevice* const* devices, std::size_t count,
                     OrtEpDevice** offers, std::size_t room, std::size_t* offered) noexcept {
  *offered = 0;
  for (const OrtHardwareDevice* device : std::span(devices, room > 0 ? count : 0)) {
    if (Ort::GetApi().HardwareDevice_Type(device) == OrtHardwareDeviceType_CPU)
      return Ort::GetEpApi().CreateEpDevice(self, device, nullptr, nullptr, &offers[(*offered)++]);
  }
  return nullptr;
}

OrtEpFactory* new_factory() {
  auto* factory = new OrtEpFactory{interface_version};
  factory->GetName = [](const OrtEpFactory*) noexcept { return provider_name; };
  factory->GetVendor = [](const OrtEpFactory*) noexcept { return "qlstm"; };
  factory->GetVendorId = [](const OrtEpFactory*) noexcept { return 0U; };
  factory->GetVersion = [](const OrtEpFactory*) noexcept { return QLSTM_VERSION; };
  factory->GetSupportedDevices = offer_cpu;
  factory->CreateEp = [](OrtEpFactory*, const OrtHardwareDevice* const*,
                         const OrtKeyValuePairs* const*, std::size_t,
                         const OrtSessionOptions* session, const OrtLogger* logger,
                         OrtEp** made) noexcept {
    return status_of([&] {
      *made = std::make_unique<Provider>(Options(session), Ort::Logger(logger)).release();
    });
  };
  factory->ReleaseEp = [](OrtEpFactory*, OrtEp* own) noexcept {
    delete static_cast<Provider*>(own);
  };
  factory->CreateAllocator = [](OrtEpFactory*, const OrtMemoryInfo*, const OrtKeyValuePairs*,
                                OrtAllocator** allocator) noexcept -> OrtStatus* {
    *allocator = nullptr;
    return nullptr;
  };
  factory->ReleaseAllocator = [](OrtEpFactory*, OrtAllocator*) noexcept {};
  factory->CreateDataTransfer = [](OrtEpFactory*,
                                   OrtDataTransferImpl** transfer) noexcept -> OrtStatus* {
    *transfer = nullptr;
    return nullptr;
  };
  factory->IsStreamAware = [](const OrtEpFactory*) noexcept { return false; };
  return factory;
}

}  // namespace
}  // namespace qlstm::provider

// NOLINTBEGIN(readability-identifier-naming): ONNX Runtime looks these names up
extern "C" QLSTM_API OrtStatus* CreateEpFactories(const char* /*name*/, const OrtApiBase* base,
                                                  const OrtLogger* /*logger*/,
                                                  OrtEpFactory** factories, std::size_t /*room*/,
                                                  std::size_t* count) {
  using namespace qlstm::provider;
  const OrtApi* api = base->GetApi(interface_version);
  if (api == nullptr)
    return base->GetApi(1)->CreateStatus(ORT_FAIL, ("qlstm needs ONNX Runtime 1.24 or later, got " +
                                                    std::string(base->GetVersionString()))
                                                       .c_str());
  Ort::InitApi(api);
  runtime = base;
  return status_of([&] {
    factories[0] = new_factory();
    *count = 1;
  });
}

extern "C" QLSTM_API OrtStatus* ReleaseEpFactory(OrtEpFactory* factory) {
  delete factory;
  return nullptr;
}
// NOLINTEND(readability-identifier-naming)
