// Damaged and unusual ONNX files.

#include <fstream>

#include "base/files.hpp"
#include "exec/planner.hpp"
#include "harness/onnx_model.hpp"
#include "qlstm/session.hpp"

namespace qlstm::test {
namespace {

namespace fs = std::filesystem;
namespace onnx = graph::onnx;

std::vector<Tensor> run_model(const OnnxModel& model, const std::vector<Tensor>& inputs) {
  return exec::Session(exec::Program::from_bytes(context(), model.file())).run(inputs);
}

template <typename E = FileError>
testing::AssertionResult fails(const OnnxModel& model, std::initializer_list<const char*> parts) {
  return refuses<E>([&] { exec::Program::from_bytes(context(), model.file()); }, parts);
}

TEST(OnnxFile, EveryTruncationIsRefused) {
  const auto whole = detail::read_file("tests/exports/reported/lstm_clip.onnx");
  for (std::size_t size = 3; size < whole.size(); ++size)
    EXPECT_TRUE(
        refuses<FileError>([&] { inspect_bytes(std::span(whole).first(size)); }, {"cut short"}))
        << size;
}

TEST(OnnxFile, NodesMayComeInAnyOrderButNotInACycle) {
  OnnxModel model;
  model.output(model.node("Neg", {"later"}));
  OnnxModel cyclic = model;
  model.node("Abs", {model.input("x", {2})}, {}, {"later"});
  EXPECT_TRUE(same(run_model(model, {floats({-1, 2})})[0], floats({-1, -2})));
  EXPECT_TRUE(fails(cyclic, {"'later'", "nothing computes it"}));
  cyclic.node("Abs", {"v0"}, {}, {"later"});
  EXPECT_TRUE(fails(cyclic, {"cycle", "Neg (operator 0)"}));
  model.node("Relu", {"x"}, {}, {"later"});
  EXPECT_TRUE(fails(model, {"'later'", "twice"}));
}

TEST(OnnxFile, DepthAndSizesAreBounded) {
  OnnxModel nested;
  for (int depth = 0; depth < 1000; ++depth) {
    OnnxModel outer;
    outer.node("If", {"x"}, {{"then_branch", nested.graph, onnx::AttributeField::graph}});
    nested = outer;
  }
  EXPECT_TRUE(fails(nested, {"at most 16 deep"}));

  OnnxModel filled;
  filled.output(filled.node("ConstantOfShape", {filled.integers({1 << 20, 1 << 20})}));
  EXPECT_TRUE(fails<Unsupported>(filled, {"ConstantOfShape", "1073741824"}));

  OnnxModel hollow;
  hollow.output(hollow.constant({{F32, {1 << 28}}, std::vector<std::byte>(8)}));
  EXPECT_TRUE(fails(hollow, {"tensor 'c0'", "1073741824 bytes", "got 8"}));
}

TEST(OnnxFile, OneMessageListsEveryObstacle) {
  OnnxModel model;
  model.input("text", {1}, onnx::Element{8});
  const std::string x = model.input("x", {2, 2});
  model.output(model.node("Det", {model.node("Relu", {model.node("Hardmax", {x})})}));
  model.output(model.node("Softmax", {x}, {{"temperature", 2}}));
  model.node("NonZero", {x});  // Nothing needs it.
  EXPECT_TRUE(
      fails<Unsupported>(model, {"input 'text': its type is string", "Hardmax (operator 0)",
                                 "Det (operator 2)", "Softmax (operator 3)", "'temperature'"}));
  EXPECT_FALSE(fails<Unsupported>(model, {"NonZero"}));
}

TEST(OnnxFile, ExternalDataStaysInTheModelsFolder) {
  const Scratch scratch;
  const fs::path folder = scratch.path / "model";
  fs::create_directories(folder / "data");
  for (const fs::path& file : {folder / "data/w", scratch.path / "w"})
    detail::replace_file(file, floats({1, 2, 3}).data);
  fs::create_symlink(scratch.path / "w", folder / "link");
  const auto load = [&](const std::string& location, const char* offset = "4") {
    std::string tensor = onnx::tensor_message("w", {{F32, {2}}});
    onnx::put(tensor, onnx::TensorField::location, 1);
    for (const auto& [key, value] : {std::pair("location", location), {"offset", offset}}) {
      std::string entry;
      onnx::put(entry, onnx::EntryField::key, key);
      onnx::put(entry, onnx::EntryField::value, value);
      onnx::put(tensor, onnx::TensorField::external, entry);
    }
    OnnxModel model;
    onnx::put(model.graph, onnx::GraphField::initializer, tensor);
    model.output(model.node("Add", {"w", model.input("x", {2})}));
    detail::replace_file(folder / "m.onnx", model.file());
    return exec::Program::load(context(), folder / "m.onnx");
  };
  EXPECT_TRUE(same(exec::Session(load("data/w")).run({floats({10, 10})})[0], floats({12, 13})));
  for (const std::string& outside :
       Names{"../w", "data/../../w", scratch.path / "w", "link", "data"})
    EXPECT_TRUE(refuses<FileError>([&] { load(outside); }, {"in the model's folder"})) << outside;
  EXPECT_TRUE(refuses<FileError>([&] { load("absent"); }, {"'absent'", "No such file"}));
  EXPECT_TRUE(refuses<FileError>([&] { load("data/w", "8"); }, {"8 bytes from 8 on", "has 12"}));
  EXPECT_TRUE(refuses<FileError>([&] { inspect_bytes(detail::read_file(folder / "m.onnx")); },
                                 {"from its file"}));
}

TEST(OnnxFile, AnIntegerInputChoosesTheBranchAtEachCall) {
  const auto branch = [](const char* name, const char* type) {
    OnnxModel inner;
    inner.output(inner.node(type, {"x"}, {}, {name}));
    return Attribute(name, inner.graph, onnx::AttributeField::graph);
  };
  OnnxModel model;
  model.input("x", {2});
  const std::string wide =
      model.node("Equal", {model.input("rate", {1}, onnx::int64), model.integers({16000})});
  model.output(
      model.node("If", {wide}, {branch("then_branch", "Neg"), branch("else_branch", "Relu")}));
  exec::Session session(exec::Program::from_bytes(context(), model.file()));
  for (const std::int64_t rate : {16000, 8000, 16000})
    EXPECT_TRUE(same(session.run({floats({-1, 2}), Tensor::from({S64, {1}}, std::array{rate})})[0],
                     rate == 8000 ? floats({0, 2}) : floats({1, -2})));
}

TEST(OnnxFile, LengthsAreSortedAsPackedSequencesNeed) {
  OnnxModel model;
  model.node("TopK", {model.input("lengths", {5}, onnx::int64), model.integers({4})}, {},
             {"values", "order"});
  model.output("values");
  model.output("order");
  const auto list = [](const Sizes& values) {
    return Tensor::from({S64, {values.size()}}, values);
  };
  EXPECT_EQ(run_model(model, {list({3, 9, 3, 1, 7})}),
            (std::vector{list({9, 7, 3, 3}), list({1, 4, 0, 2})}));
}

TEST(OnnxFile, EachNodeIsAskedAndWhatIsLackingIsRefusedAtLoad) {
  Random random(1);
  OnnxModel model;
  const std::string unknown = model.node("Mystery", {model.input("x", {-1, 1, 4})});
  const std::string y = model.node(
      "GRU", {unknown, model.weights(random, {1, 6, 4}), model.weights(random, {1, 6, 2})});
  model.output(model.node("Relu", {y}, {{"strange", 1}}));
  model.output(model.node("Reshape", {unknown, model.integers({7, 11})}));
  EXPECT_TRUE(
      fails<Unsupported>(model, {"Mystery (operator 0)", "Relu (operator 2)", "'strange'"}));

  std::map<std::string, std::string> answers;
  for (const OperatorSummary& op : inspect_bytes(model.file()).operators)
    answers[op.name] = !op.refusal.empty() ? "no" : op.is_checked ? "yes" : "it depends";
  EXPECT_EQ(answers,
            (decltype(answers){
                {"Mystery", "no"}, {"GRU", "yes"}, {"Relu", "no"}, {"Reshape", "it depends"}}));
}

TEST(OnnxFile, AnOptionThatNoSizeWouldRunIsRefusedAtLoad) {
  OnnxModel model;
  const std::string x = model.input("x", {-1, 4});
  model.output(model.node("Cast", {model.node("Cast", {x}, {{"to", 14}})}, {{"to", 1}}));
  model.output(
      model.node("GatherND", {x, model.input("at", {-1, 1}, onnx::int64)}, {{"batch_dims", 1}}));
  EXPECT_TRUE(fails<Unsupported>(model, {"Cast (operator 0)", "converts to", "batch_dims"}));
}

TEST(OnnxFile, FreeAxesAreInspectedAtSizesThatConstantIndicesReach) {
  const ModelSummary summary =
      inspect_bytes(detail::read_file("tests/exports/standards/scatter_into_some_rows.onnx"));
  EXPECT_EQ(summary.operators.at(0).refusal, "");
  EXPECT_EQ(summary.outputs.at(0).info.shape, (Shape{2, 4}));
}

TEST(OnnxFile, AnIndexOutOfRangeIsNamed) {
  OnnxModel model;
  model.output(model.node(
      "Gather", {model.constant(floats({5, 6, 7})), model.input("tokens", {2}, onnx::int64)}));
  const auto tokens = [](std::int64_t last) { return Tensor::from({S64, {2}}, Sizes{0, last}); };
  EXPECT_TRUE(same(run_model(model, {tokens(-1)})[0], floats({5, 7})));
  EXPECT_TRUE(refuses([&] { run_model(model, {tokens(3)}); },
                      {"indices of Gather (operator 0)", "-3 to 2", "got 3"}));
  EXPECT_TRUE(
      refuses([&] { run_model(model, {tokens(1LL << 32)}); }, {"indices of Gather", "4294967296"}));
}

// A large model lets go of its file's bytes once they are packed.
TEST(LargeFile, MayBeDeletedOrOverwritten) {
  Random random(5);
  OnnxModel m;
  m.output(m.node("MatMul", {m.input("x", {-1, 1024}), m.weights(random, {1024, 1100})}));
  const std::vector<std::byte> bytes = m.file();
  const Scratch folder;
  const std::filesystem::path path = folder.path / "model.onnx";
  const auto overwrite = [&] { std::ofstream(path) << "another model"; };
  const Tensor x = random_tensor(random, {F32, {2, 1024}});
  const Tensor expected = exec::Session(exec::Program::from_bytes(context(), bytes)).run({x})[0];
  const auto load = [&] {
    detail::replace_file(path, bytes);
    return exec::Program::load(context(), path);
  };
  const auto file_of = [](const exec::Program& program) {
    return graph::Planner::of(program).model().source().whole_file();
  };

  const exec::Program early = load();
  overwrite();
  EXPECT_TRUE(same(exec::Session(early).run({x})[0], expected));
  EXPECT_TRUE(file_of(early) == bytes);

  const exec::Program deleted = load();
  EXPECT_TRUE(same(exec::Session(deleted).run({x})[0], expected));
  std::filesystem::remove(path);
  EXPECT_TRUE(file_of(deleted) == bytes);

  const exec::Program late = load();
  exec::Session(late).run({x});
  overwrite();
  EXPECT_TRUE(same(exec::Session(late).run({x})[0], expected));
  EXPECT_EQ(exec::Session(late).run({Tensor::zeros({F32, {3, 1024}})})[0].info.shape[0], 3U);
  EXPECT_TRUE(refuses<FileError>([&] { file_of(late); }, {"model.onnx", "overwritten"}));
}

}  // namespace
}  // namespace qlstm::test
