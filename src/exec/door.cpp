#include "exec/door.hpp"

#include <cstring>

#include "base/half.hpp"

namespace qlstm::graph {

Door::Door(const CompileContext& context, const PlanLayout& plan)
    : context_(context), request_words_(plan.door_words.value().first), request_(request_words_) {
  const std::size_t words = FIRST_REQUEST + pad16(request_words_) + plan.door_words.value().second;
  memory_ = backend_of(context).allocate_visible(8 * words);
  if (!memory_.buffer)
    throw DeviceError("cannot allocate host memory that kernels see", CL_OUT_OF_HOST_MEMORY);
  std::fill_n(memory_.host.get(), 8 * words, std::byte{});
}

std::optional<std::uint32_t> Door::farewell() const {
  const std::uint64_t word = visible_word(memory_, FAREWELL).load(std::memory_order_acquire);
  return word >> 32 == visit_ ? std::optional(static_cast<std::uint32_t>(word)) : std::nullopt;
}

void Door::post(const PlanLayout& plan, const CallInputs& inputs) {
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const std::optional<IoTensor>& slot = plan.inputs[i];
    if (!slot || inputs[i]->data.empty()) continue;
    const std::span<const std::byte> bytes = inputs[i]->data;
    if (slot->operand.info.type == DataType::F32) {
      std::memcpy(&request_[slot->word], bytes.data(), bytes.size());
      continue;
    }
    for (std::size_t k = 0; k < bytes.size() / 2; ++k) {
      std::uint16_t bits = 0;
      std::memcpy(&bits, &bytes[2 * k], 2);
      request_[slot->word + k] = from_half(bits);
    }
  }
  const std::uint64_t stamp = std::uint64_t{++ticket_} << 32;
  std::atomic<std::uint64_t>* const words = &visible_word(memory_, FIRST_REQUEST);
  for (std::size_t k = request_words_; k-- > 0;)
    words[k].store(stamp | std::bit_cast<std::uint32_t>(request_[k]), std::memory_order_release);
}

void Door::begin_visit(const Start& start) {
  is_visited_ = false;
  visit_ = visit_ % UINT32_MAX + 1;
  first_ticket_ = ticket_;
  backend_of(context_).occupy(
      [&] {
        start({memory_.buffer.get(), request_words_, first_ticket_, visit_});
      },
      [memory = memory_, visit = visit_] { dismiss(memory, visit); });
  is_visited_ = true;
}

bool Door::take(const IoTensor& slot, std::span<std::byte> output, std::size_t& taken) const {
  const bool is_half = slot.operand.info.type == DataType::F16;
  const std::atomic<std::uint64_t>* const words =
      &visible_word(memory_, FIRST_REQUEST + pad16(request_words_) + slot.word);
  for (; taken < output.size() / (is_half ? 2 : 4); ++taken) {
    const std::uint64_t word = words[taken].load(std::memory_order_relaxed);
    if (word >> 32 != ticket_) return false;
    const auto value = std::bit_cast<float>(static_cast<std::uint32_t>(word));
    if (is_half) {
      const std::uint16_t bits = to_half(value);
      std::memcpy(&output[2 * taken], &bits, 2);
    } else {
      std::memcpy(&output[4 * taken], &value, 4);
    }
  }
  return true;
}

void Door::serve(const PlanLayout& plan, const CallInputs& inputs,
                 std::span<const std::span<std::byte>> outputs, const Start& start) {
  Backend& backend = backend_of(context_);
  backend.require_usable();
  // A kernel that was dismissed must not take a request that follows other work in the queue.
  if (is_visited_ && visible_word(memory_, DISMISSAL) == visit_ &&
      !poll_briefly([&] { return farewell().has_value(); }))
    backend.finish();
  post(plan, inputs);

  std::size_t output = 0, taken = 0;
  const auto is_answered = [&] {
    if (const auto served = farewell();
        !is_visited_ || (served && *served <= ticket_ - first_ticket_))
      begin_visit(start);
    for (; output < outputs.size() && take(plan.outputs[output], outputs[output], taken); ++output)
      taken = 0;
    return output == outputs.size();
  };
  // Waiting dismisses the kernel. A new one always answers its first request.
  for (int attempt = 0; !poll_briefly(is_answered); ++attempt) {
    if (attempt == 2)
      throw DeviceError("the kernel that stays on the card gave no answer", CL_OUT_OF_RESOURCES);
    backend.finish();
  }
}

}  // namespace qlstm::graph
