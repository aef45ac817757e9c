#include "harness/golden.hpp"

#include <cstdlib>
#include <regex>
#include <set>

namespace qlstm::test {
namespace {

std::filesystem::path folder() {
  const char* other = std::getenv("QLSTM_TEST_GOLDEN");
  return other != nullptr ? other : "tests/golden";
}

/// Whether a driver that compiles or runs slowly is spared a case; see docs/testing.md.
bool is_too_slow(const std::string& name) {
  const char* driver = std::getenv("QLSTM_TEST_SLOW_DRIVER");
  if (driver == nullptr) return false;
  const auto has = [&](const char* pattern) {
    return std::regex_search(name, std::regex(pattern));
  };
  // Each has kernels of its own to compile. Those with one feature and with all stand for them.
  if (has("^step_(peep_(proj|norm)|cifg_(norm|proj|peep(_norm|_proj)?$)|proj_norm)|^seq_peep_proj|^"
          "float_(cifg|peep)_norm|^quirk"))
    return true;
  if (driver == std::string("software")) return has("^seq_.*(cifg|norm)|^seq_long_");
  // A simulator is also spared what differs from others in its values and lengths alone.
  return has(
      "conv.*float|^seq_(?!size_17_33$)|fine_cell|^step_(saturating|clips|from_reset)|^float_long");
}

}  // namespace

std::filesystem::path GoldenCase::model() const { return folder() / (name + ".tflite"); }
Tensor GoldenCase::array(const std::string& suffix) const {
  return npy::load(folder() / (name + "." + suffix + ".npy"));
}
bool GoldenCase::has(const std::string& suffix) const {
  return exists(folder() / (name + "." + suffix + ".npy"));
}

Tensor GoldenCase::expected(const std::string& suffix) const {
  return array(has("intended_" + suffix) ? "intended_" + suffix : suffix);
}

StateSnapshot GoldenCase::initial_state(StateSnapshot state) const {
  if (has("initial_output_state")) state.output_state = array("initial_output_state");
  if (has("initial_cell_state")) state.cell_state = array("initial_cell_state");
  return state;
}

void PrintTo(const GoldenCase& golden, std::ostream* out) {
  *out << golden.name << "_" << to_string(golden.path);
}

std::vector<GoldenCase> golden_cases(std::initializer_list<const char*> prefixes) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder())) {
    const std::string name = entry.path().stem();
    for (const std::string prefix : prefixes) {
      const bool wanted = name.starts_with(prefix) || name.starts_with("varied_" + prefix);
      if (wanted && !is_too_slow(name) && entry.path().extension() == ".tflite") names.insert(name);
    }
  }
  std::vector<GoldenCase> cases;
  for (const Path path : paths()) {
    for (const std::string& name : names) cases.push_back({name, path});
  }
  return cases;
}

}  // namespace qlstm::test
