#include <algorithm>
#include <cstring>

#include "device/queue.hpp"
#include "exec/mirror.hpp"
#include "gemm/dense.hpp"
#include "ops/map_kernel.hpp"
#include "recurrent/integer_cell.hpp"
#include "recurrent/real_cell.hpp"

namespace qlstm::graph {
namespace {

Operator make_operator(const CompileContext& context, const OperatorCall& call) {
  struct Maker {
    Operator operator()(const QuantizeParams& params) const { return Quantize(context, params); }
    Operator operator()(const UnaryParams& params) const { return Unary(context, params); }
    Operator operator()(const BinaryParams& params) const { return Binary(context, params); }
    Operator operator()(const MeanParams& params) const { return Mean(context, params); }
    Operator operator()(const SoftmaxParams& params) const {
      return qlstm::Softmax(context, params);
    }
    Operator operator()(const PoolingParams& params) const { return Pooling(context, params); }
    const CompileContext& context;
  };
  return std::visit(Maker{context}, call);
}

struct StepCompiler {
  template <typename Packed>
  const Packed& packed(const Packing<Packed>& packing) const {
    const auto shared = resources.weights.share(packing.key, [&] { return packing.pack(context); });
    plan.shared.push_back(shared);
    return *shared;
  }

  auto buffer_lister() const {
    return [table = task_table](const SessionMemory& memory, Operator::Views blocks) {
      TaskBuffers all{BufferView{table.get()}, BufferView{memory.arena.get()}};
      std::ranges::copy(blocks, all.begin() + 2);
      return all;
    };
  }

  /// Gives a step the mirror's copies that it can make, if it is the first or the last.
  auto take_copies(bool can_fetch, bool can_hand_back) const {
    const bool fetches = can_fetch && plan.launches.empty();
    const bool hands_back = can_hand_back && plan.launches.size() + 1 == selection.steps.size();
    plan.can_fetch |= fetches;
    plan.can_hand_back |= hands_back;
    return [=](const SessionMemory& memory) { return memory.mirror.only(fetches, hands_back); };
  }

  Launcher chain_launcher(const ChainCall& call) const {
    const bool on_nvidia = target_of(context).nvidia();
    return [call, kernel = plan.chain, buffers = buffer_lister(),
            copies = take_copies(on_nvidia, on_nvidia)](const SessionMemory& memory,
                                                        Operator::Views blocks) {
      kernel->launch(call, buffers(memory, blocks), copies(memory));
    };
  }

  Launcher operator()(const TaskLaunch& launch) const {
    if (launch.chain) return chain_launcher(*launch.chain);
    const auto buffers = buffer_lister();
    if (launch.compiled_map) {
      return [=, kernel = MapKernel(context, *launch.compiled_map)](const SessionMemory& memory,
                                                                    Operator::Views blocks) {
        kernel.launch(buffers(memory, blocks));
      };
    }
    PackedTask first{};
    std::memcpy(&first, &selection.task_table[launch.first * sizeof first], sizeof first);
    const TaskFeatures features = selection.features_of(launch);
    const TaskKernel& kernel =
        resources.tasks.try_emplace(features, context, features).first->second;
    const std::size_t count = launch.tasks.size();
    const Grid groups = count == 1 ? kernel.grid_for(launch.tasks[0], first)
                                   : Grid(launch.is_small ? 1 : kernel.team());
    return [=, &kernel, start = launch.first](const SessionMemory& memory, Operator::Views blocks) {
      kernel.launch(groups, start, count, buffers(memory, blocks));
    };
  }

  Launcher operator()(const ProductCall& call) const {
    const Product product(context, packed(call.weights), call.rows, call.tiles);
    std::ranges::copy(product.gemm().notes(), std::back_inserter(plan.fallbacks));
    return [product, rows = call.rows](const SessionMemory&, Operator::Views views) {
      product.launch(dense_rows(product.packed(), views[0], rows), views[1],
                     product.packed().weights.columns, views[2]);
    };
  }

  Launcher operator()(const ConvolutionCall& call) const {
    const PreparedMethod method = prepare_convolution(
        call.offer, context, detail::Convolution(call.params), packed(call.weights), call.tiles);
    resources.scratch.reserve(method.areas);
    return [method, &scratch = resources.scratch](const SessionMemory&, Operator::Views views) {
      scratch.use([&](const AreaBuffers& areas) { method.queue(views[0], views[1], areas); });
    };
  }

  Launcher operator()(const OperatorCall& call) const {
    return [op = make_operator(context, call)](const SessionMemory&, Operator::Views views) {
      op.submit(views.first(views.size() - 1), views.last(1));
    };
  }

  /// Its kernels are built with each session's state.
  Launcher operator()(const RecurrenceCall& call) const {
    return [call](const SessionMemory& memory, Operator::Views views) {
      memory.cells[call.cell]->submit({views[0], views.back(), call.steps, call.sequence,
                                       views.size() > 2 ? views[1] : BufferView()});
    };
  }

  Launcher operator()(const StackCall& call) const {
    const auto build = [&](StackMode mode) {
      return StackRunner(context, call.problem, call.layout, call.work, packed(call.weights),
                         call.tiles, mode);
    };
    const auto mail =
        resources.weights.share(call.weights.key, [] { return std::make_unique<Mailboxes>(); });
    const bool mirrors = call.problem.mirrors(target_of(context));
    const MirrorCopies all = Mirror::copies_for(selection).value_or(MirrorCopies());
    const bool is_quick = all.end_result - all.first_result <= call.layout.most_handed_back();
    return [mail, buffers = buffer_lister(), copies = take_copies(mirrors, mirrors && is_quick),
            stack = build(StackMode::sequence),
            staying = call.staying ? std::optional(build(*call.staying)) : std::nullopt,
            operands = call.operands, staying_operands = call.staying_operands](
               const SessionMemory& memory, Operator::Views blocks) {
      if (memory.visit == nullptr)
        return stack.submit(operands, buffers(memory, blocks), **mail, copies(memory));
      staying.value().stay(staying_operands, buffers(memory, blocks), **mail, *memory.visit);
    };
  }

  /// The plan itself goes back to the start.
  Launcher operator()(const LoopMark& /*mark*/) const {
    return [](const SessionMemory&, Operator::Views) {};
  }

  Launcher operator()(const CheckCall& call) const {
    return [call, owner = context](const SessionMemory&, Operator::Views views) {
      Integers extremes(2 * call.checks.size());
      read(owner, views[0], std::as_writable_bytes(std::span(extremes)));
      auto found = extremes.begin();
      for (const auto& [bound, label] : call.checks) {
        const std::int64_t least = *found++, greatest = -1 - *found++;
        // After a loop without trips the least is above the greatest.
        if (least <= greatest)
          bound.check(tensor_of({DataType::S64, {2}}, std::array{least, greatest}), label);
      }
    };
  }

  const CompileContext& context;
  const Selection& selection;
  const Buffer& task_table;
  Resources& resources;
  Plan& plan;
};

}  // namespace

Launcher compile_step(const Step& step, const Selection& selection, const Buffer& task_table,
                      Resources& resources, Plan& plan) {
  return std::visit(StepCompiler{resources.context, selection, task_table, resources, plan},
                    step.work);
}

void pack_cell(CellUse& use, Resources& resources) {
  const Cell& cell = *use.cell;
  const CompileContext& context = resources.context;
  if (!use.other_route.empty()) return;
  if (cell.form == Cell::legacy) {
    use.legacy = resources.weights.share(Key::of(cell.key, use.batch), [&] {
      auto params = std::get<LegacyLstmParams>(cell.checked_params());
      params.input.shape[0] = use.batch;
      return LegacyLstm(context, params);
    });
    return;
  }
  use.packed = resources.weights.share(cell.key, [&] {
    CellParams params = cell.checked_params();
    if (auto* own = std::get_if<RecurrentParams>(&params))
      return pack_real_cell(context, std::move(*own));
    std::vector<const QLstmParams*> directions;
    for (const QLstmParams& one : std::get<std::vector<QLstmParams>>(params))
      directions.push_back(&one);
    return pack_integer_cell(context, directions);
  });
}

}  // namespace qlstm::graph
