#pragma once

// The cases of tests/golden, whose results come from the TFLite interpreter. QLSTM_TEST_GOLDEN
// names another folder that tools/golden/generate.py wrote.

#include "harness/testing.hpp"

namespace qlstm::test {

struct GoldenCase {
  std::string name;
  Path path;

  std::filesystem::path model() const;
  Tensor array(const std::string& suffix) const;
  /// The result with a peephole on every unit, where TFLite's own differs from that.
  Tensor expected(const std::string& suffix) const;
  bool has(const std::string& suffix) const;
  /// Replaces the parts of `state` that the case sets first.
  StateSnapshot initial_state(StateSnapshot state) const;
};

void PrintTo(const GoldenCase& golden, std::ostream* out);

/// The cases whose names have one of the prefixes, on every path.
std::vector<GoldenCase> golden_cases(std::initializer_list<const char*> prefixes);

}  // namespace qlstm::test
