#include "harness/golden.hpp"

#include <cstdlib>
#include <set>

namespace qlstm::test {
namespace {

std::filesystem::path folder() {
  const char* other = std::getenv("QLSTM_TEST_GOLDEN");
  return other != nullptr ? other : "tests/golden";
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
      if (wanted && entry.path().extension() == ".tflite") names.insert(name);
    }
  }
  std::vector<GoldenCase> cases;
  for (const Path path : paths()) {
    for (const std::string& name : names) cases.push_back({name, path});
  }
  return cases;
}

}  // namespace qlstm::test
