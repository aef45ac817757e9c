#include "exec/mirror.hpp"

#include "device/queue.hpp"

namespace qlstm::graph {
namespace {

/// One work-group hands the outputs back. A copy engine is quicker with more.
constexpr std::size_t most_handed_back = 128 * KiB;

}  // namespace

std::unique_ptr<Mirror> Mirror::open(const CompileContext& context) {
  VisibleMemory memory =
      backend_of(context).allocate_visible(16 * std::size_t{MIRROR_CHUNK} + bytes);
  if (!memory.buffer) return nullptr;
  auto mirror = std::make_unique<Mirror>(context, std::move(memory));
  return mirror->gives_known_answer() ? std::move(mirror) : nullptr;
}

Mirror::Mirror(const CompileContext& context, VisibleMemory memory)
    : context_(context),
      memory_(std::move(memory)),
      copier_(context, compiled_chain_spec(target_of(context), {}, buffers_for(0))) {
  visible_word(memory_, 0) = 0;
}

// A driver that kept a copy on the card would get the second round wrong, or late.
bool Mirror::gives_known_answer() {
  constexpr std::size_t size = 256;
  const Buffer arena = context_.allocate(size);
  bool is_right = true, is_prompt = false;
  for (int round = 1; round <= 3; ++round) {
    std::fill_n(at(0), size, static_cast<std::byte>(round));
    const MirrorCopies copies = start({.fetched = size, .end_result = size});
    fetch(copies, arena);
    backend_of(context_).finish();
    std::fill_n(at(0), size, std::byte{});
    hand_back(copies, arena);
    is_prompt = await() || is_prompt;
    is_right = is_right && std::count(at(0), at(size), static_cast<std::byte>(round)) == size;
  }
  return is_right && is_prompt;
}

std::optional<MirrorCopies> Mirror::copies_for(const PlanLayout& plan) {
  MirrorCopies copies{.first_result = SIZE_MAX};
  for (const std::optional<IoTensor>& slot : plan.inputs) {
    if (slot) copies.fetched = std::max(copies.fetched, slot->offset + slot->operand.info.bytes());
  }
  for (const IoTensor& slot : plan.outputs) {
    copies.first_result = std::min(copies.first_result, slot.offset);
    copies.end_result = std::max(copies.end_result, slot.offset + slot.operand.info.bytes());
  }
  if (plan.outputs.empty() || std::max(copies.fetched, copies.end_result) > bytes ||
      copies.end_result - copies.first_result > most_handed_back)
    return {};
  return copies;
}

MirrorCopies Mirror::start(MirrorCopies copies) {
  // A driver takes stock of its queue only when it is waited for.
  if (ticket_ % 256 == 255) backend_of(context_).finish();
  copies.memory = memory_.buffer.get();
  copies.ticket = ticket_ = ticket_ % UINT32_MAX + 1;
  return copies;
}

void Mirror::fetch(const MirrorCopies& copies, const Buffer& arena) {
  const std::size_t groups =
      std::min(ceil_div(copies.fetched, 4 * KiB), target_of(context_).compute_units);
  if (groups > 0)
    copier_.launch({.groups = groups, .starts_alone = false}, {BufferView(), {arena.get()}},
                   copies.only(true, false));
}

void Mirror::hand_back(const MirrorCopies& copies, const Buffer& arena) {
  copier_.launch({}, {BufferView(), {arena.get()}}, copies.only(false, true));
}

bool Mirror::await() {
  backend_of(context_).flush();
  if (poll_briefly(
          [&] { return visible_word(memory_, 0).load(std::memory_order_acquire) == ticket_; }))
    return true;
  backend_of(context_).finish();
  return false;
}

}  // namespace qlstm::graph
