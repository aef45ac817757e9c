#include "ops/chain_source.hpp"

#include <algorithm>

#include "base/sizes.hpp"

namespace qlstm::detail {
namespace {

/// So many elements are loaded before the first is stored, since a store holds later loads back.
constexpr std::size_t most_in_flight = 4;

/// One task as a statement. Register n of its formula is `r<n>`, and its axes are `i<n>`.
class TaskWriter {
 public:
  TaskWriter(std::string& text, const PackedTask& task) : text_(text), task_(task) {}

  /// Of `workers` work-items, number `first` takes the first item.
  void write(std::size_t first, std::size_t workers) {
    const auto items = static_cast<std::size_t>(task_.items);
    const std::size_t end = task_.parts > 1 ? round_up(items, 32) : items;
    const std::size_t batch = walks() ? 1 : std::min(ceil_div(end, workers), most_in_flight);
    const std::string own = "(item + " + number(workers - first) + ") % " + number(workers);
    if (end <= batch * workers) {
      line("{ const uint first = ", first == 0 ? "item" : own, "; if (first < ", end, ") {");
    } else {
      line("{ _Pragma(\"unroll 1\") for (uint first = ", own, "; first < ", end,
           "; first += ", batch * workers, ") {");
    }
    line(type(), " values[", batch, "]; int places[", batch, "]; bool stores[", batch, "];");
    line("UNROLLED_FOR (n, ", batch, ") {");
    line("const uint own = first + n * ", workers, ", part = own % ", task_.parts, ";");
    line("stores[n] = own < ", items, " && part == 0;");
    // A spare item repeats the last one, and must not read what that is writing.
    if (task_.parts == 1 && is_in_place()) line("if (!stores[n]) continue;");
    write_element(batch > 1 || end > items);
    line("}");
    line("UNROLLED_FOR (n, ", batch, ") if (stores[n]) ", block(task_.output),
         "[places[n]] = values[n];");
    line("} }");
  }

 private:
  template <typename Number>
  static std::string number(Number value) {
    return std::to_string(value);
  }
  template <typename... Parts>
  void line(const Parts&... parts) {
    const auto add = [&](const auto& part) {
      if constexpr (std::is_integral_v<std::remove_cvref_t<decltype(part)>>) {
        text_ += number(part);
      } else {
        text_ += part;
      }
    };
    (add(parts), ...);
    text_ += '\n';
  }

  bool walks() const { return task_.kind == FOLD_TASK || task_.kind == PRODUCT_TASK; }
  bool is_in_place() const {
    return std::any_of(task_.operand, task_.operand + task_.operands, [&](const TaskOperand& own) {
      return own.buffer == task_.output.buffer && own.base == task_.output.base;
    });
  }
  const char* type() const { return task_.wide != 0 ? "long" : "int"; }

  static std::string block(const TaskOperand& operand) {
    static constexpr std::array types{"int", "char", "uchar", "short", "long"};
    return std::string("BLOCK(") + types.at(static_cast<std::size_t>(operand.stored)) + ", " +
           number(operand.buffer) + ", " + number(operand.base) + ")";
  }

  std::string place(const TaskOperand& operand) const {
    std::string sum = number(operand.start);
    for (int axis = 0; axis < task_.rank; ++axis) {
      if (operand.stride[axis] != 0)
        sum += " + i" + number(axis) + " * " + number(operand.stride[axis]);
    }
    return sum;
  }

  std::string load(const TaskOperand& operand, const std::string& further = {}) const {
    const std::string value = block(operand) + "[" + place(operand) + further + "]";
    return operand.stored == STORED_S64 && task_.wide == 0 ? "as_index(" + value + ")" : value;
  }

  std::string call(int code, const std::string& a, const std::string& b,
                   const std::string& c) const {
    const std::string arguments = a + ", " + b + ", " + c + ")";
    if (task_.wide != 0) return "compute_wide(" + number(code) + ", " + arguments;
    return (code % 2 != 0 ? "whole_" : "real_") +
           std::string(traits(static_cast<Function>(code / 2)).name) + "(" + arguments;
  }

  void write_element(bool may_be_spare) {
    line("uint rest = ", may_be_spare ? "min(own, " + number(task_.items - 1) + "U)" : "own", " / ",
         task_.parts, ";");
    for (int axis = 0; axis + 1 < task_.rank; ++axis)
      line("const int i", axis, " = rest % ", task_.size[axis], "; rest /= ", task_.size[axis],
           ";");
    line("const int i", task_.rank - 1, " = rest;");
    for (int n = task_.first_plain; n < task_.operands; ++n)
      line("const ", type(), " r", n, " = ", load(task_.operand[n]), ";");
    const bool is_indexed = task_.kind == GATHER_TASK || task_.kind == SCATTER_TASK;
    if (is_indexed) {
      line("const ", type(), " along = r1 < 0 ? r1 + ", task_.walk[0], " : r1;");
      line("const bool is_inside = along >= 0 && along < ", task_.walk[0], ";");
    }
    const auto along = [](const TaskOperand& table) {
      return " + (int)along * " + number(table.walk[0]);
    };
    if (task_.kind == GATHER_TASK)
      line("const ", type(), " r0 = is_inside ? ", load(task_.operand[0], along(task_.operand[0])),
           " : 0;");
    if (task_.kind == SCATTER_TASK) line("stores[n] &= is_inside;");
    if (walks()) write_walk();

    const auto name = [&](int from) {
      // A function ignores its spare arguments, which may name no register.
      const bool exists = from >= TASK_OPERANDS || from == 0 ||
                          (from >= task_.first_plain && from < task_.operands);
      return "r" + number(exists ? from : 0);
    };
    for (int s = 0; s < task_.steps; ++s) {
      const auto& [code, from] = task_.step[s];
      line("const ", type(), " r", TASK_OPERANDS + s, " = ",
           code == NUMBER_STEP ? "NUMBER((int)" + number(static_cast<unsigned>(from[0])) + "U)"
                               : call(code, name(from[0]), name(from[1]), name(from[2])),
           ";");
    }
    line("values[n] = r", task_.steps > 0 ? TASK_OPERANDS + task_.steps - 1 : 0, ";");
    line("places[n] = ", place(task_.output),
         task_.kind == SCATTER_TASK ? "+ (is_inside ? 0" + along(task_.output) + " : 0)" : "", ";");
  }

  void write_walk() {
    const bool is_product = task_.kind == PRODUCT_TASK;
    const auto term = [&](const TaskOperand& operand) {
      return load(operand, " + z * " + number(operand.walk[2]) + " + y * " +
                               number(operand.walk[1]) + " + x * " + number(operand.walk[0]));
    };
    line(type(), " r0 = ",
         is_product ? "part == 0 ? r2 : 0"
                    : load(task_.operand[0], " + (int)part * " + number(task_.operand[0].walk[0])),
         ";");
    // The loads of an unrolled run are under way together.
    constexpr int longest_run = 24;
    const int length = (task_.walk[0] - 1) / task_.parts + 1;
    const auto unroll = [&](long terms, int otherwise) {
      return terms <= longest_run ? std::string("_Pragma(\"unroll\")")
                                  : "_Pragma(\"unroll " + number(otherwise) + "\")";
    };
    const long plane = std::min(length, longest_run + 1) * long{task_.walk[1]};
    line(unroll(plane * task_.walk[2], 1), " for (int z = 0; z < ", task_.walk[2], "; ++z)");
    line(unroll(plane, 1), " for (int y = 0; y < ", task_.walk[1], "; ++y)");
    line(unroll(length, 16), " for (int j = 0; j < ", length, "; ++j) {");
    // A place beyond the end is replaced by the last, so that no load waits for a branch.
    const bool is_ragged = task_.walk[0] % task_.parts != 0;
    line("const int wanted = j * ", task_.parts,
         " + part, x = ", is_ragged ? "min(wanted, " + number(task_.walk[0] - 1) + ")" : "wanted",
         ";");
    line("const ", type(), " next = ",
         is_product
             ? "add_product(" + term(task_.operand[0]) + ", " + term(task_.operand[1]) + ", r0)"
             : call(task_.fold, "r0", term(task_.operand[0]), "0"),
         ";");
    line("r0 = x == wanted", is_product ? "" : " && (z | y | j) != 0", " ? next : r0;");
    line("}");
    for (int across = 1; across < task_.parts; across *= 2)
      line("r0 = ",
           call(is_product ? code_of(Function::add) : task_.fold, "r0",
                "from_lane_across(r0, " + number(across) + ")", "0"),
           ";");
  }

  std::string& text_;
  const PackedTask& task_;
};

}  // namespace

std::string chain_source(std::span<const ChainStage> stages, const Target& target) {
  std::string text, cases;
  for (std::size_t index = 0; const ChainStage& stage : stages) {
    const std::string name = std::to_string(index++);
    text +=
        "INLINE void stage_" + name + "(uint in_grid, Buffers buffers, int zero) {\nuint item;\n";
    for (const TaskLevel& level : stage.levels) {
      if (&level != stage.levels.data()) text += "END_OF_LEVEL;\n";
      const LevelWorkers workers(stage, level, target);
      text += workers.numbering == BY_GROUP ? "item = in_grid % GROUP;\n"
              : workers.numbering == BY_GRID
                  ? "item = in_grid;\n"
                  : "item = dealt(in_grid, " + std::to_string(stage.groups) + ");\n";
      for (std::size_t t = 0; t < level.size(); ++t)
        TaskWriter(text, level[t]).write(workers.first[t], workers.count);
    }
    text += "}\n";
    const bool has_spare_groups = !stage.is_shared && stage.groups > 1;
    cases.append("case ").append(name).append(has_spare_groups ? ": if (item < GROUP)" : ":");
    cases.append(" stage_").append(name).append("(item, buffers, zero); break;\n");
  }
  return text + "INLINE void run_stage(int stage, uint item, Buffers buffers, int zero) {\n" +
         "switch (stage) {\n" + cases + "default: break;\n}\n}\n";
}

}  // namespace qlstm::detail
