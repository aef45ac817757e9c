// Damaged and unusual files. tests/command_test.py has the arrays that NumPy itself writes.

#include "base/files.hpp"

#include <algorithm>

#include "formats/tflite/file.hpp"
#include "harness/testing.hpp"
#include "qlstm/model.hpp"
#include "qlstm/quantizer.hpp"
#include "qlstm/tflite.hpp"

namespace qlstm::test {
namespace {

using Bytes = std::vector<std::byte>;

Bytes bytes_of(std::string_view text) {
  const auto bytes = std::as_bytes(std::span(text));
  return {bytes.begin(), bytes.end()};
}

using Edit = std::function<void(fb::FileT&, fb::SubgraphT&)>;

Bytes edited(const std::string& path, const Edit& edit) {
  fb::FileT file;
  fb::GetFile(detail::read_file(path).data())->UnPackTo(&file);
  edit(file, *file.subgraphs[0]);
  flatbuffers::FlatBufferBuilder builder;
  fb::FinishFileBuffer(builder, fb::File::Pack(builder, &file));
  return bytes_of({reinterpret_cast<const char*>(builder.GetBufferPointer()), builder.GetSize()});
}

constexpr const char* stacked_model = "tests/models/keras_stacked.tflite";

fb::TensorEntryT& input_of(fb::SubgraphT& graph, std::size_t op, std::size_t slot) {
  return *graph.tensors[static_cast<std::size_t>(graph.operators[op]->inputs[slot])];
}

template <typename E = FileError>
testing::AssertionResult load_fails(const Edit& edit, std::initializer_list<const char*> parts) {
  return refuses<E>([&] { Model::from_bytes(context(), edited(stacked_model, edit)); }, parts);
}

TEST(TfliteFile, EveryTruncationIsRefused) {
  const Bytes whole = detail::read_file("tests/golden/seq_plain.tflite");
  for (std::size_t size = 0; size + 16 < whole.size(); size += 7) {
    EXPECT_TRUE(refuses<FileError>([&] { tflite::parse_lstm_layer(std::span(whole).first(size)); },
                                   {".tflite"}))
        << size;
  }
  EXPECT_TRUE(refuses<FileError>([] { tflite::read_lstm("tests/absent.tflite"); },
                                 {"absent.tflite", "No such file"}));
}

TEST(TfliteFile, InconsistenciesAreNamed) {
  EXPECT_TRUE(load_fails([](auto&, auto& g) { g.operators[1]->inputs[3] = 999; },
                         {"operator 1's inputs", "got 999"}));
  EXPECT_TRUE(
      load_fails([](auto&, auto& g) { g.operators[0]->kind = 7; }, {"operator 0's code", "got 7"}));
  EXPECT_TRUE(
      load_fails([](auto&, auto& g) { g.tensors[2]->buffer = 500; }, {"tensor 2", "got 500"}));
  EXPECT_TRUE(
      load_fails([](auto& f, auto& g) { f.blobs[input_of(g, 2, 1).buffer]->data.resize(5); },
                 {"expected 99 bytes", "got 5"}));
  EXPECT_TRUE(
      load_fails([](auto& f, auto& g) { f.blobs[input_of(g, 2, 1).buffer]->offset = 1 << 30; },
                 {"beyond the end"}));
  EXPECT_TRUE(load_fails([](auto&, auto& g) { input_of(g, 2, 1).quantization->scales.pop_back(); },
                         {"one scale", "got 2"}));
  EXPECT_TRUE(load_fails(
      [](auto&, auto& g) {
        g.tensors[0]->shape = {1 << 20, 1 << 20, 9};
      },
      {"at most 1073741824 elements"}));
  EXPECT_TRUE(load_fails([](auto&, auto& g) { g.tensors[0]->shape[1] = -1; }, {"got -1"}));
  EXPECT_TRUE(load_fails([](auto&, auto& g) { g.operators[0]->intermediates.pop_back(); },
                         {"5 intermediates"}));
  EXPECT_TRUE(load_fails([](auto&, auto& g) { std::swap(g.operators[0], g.operators[1]); },
                         {"nothing computes it"}));
  EXPECT_TRUE(load_fails([](auto&, auto& g) { g.outputs.clear(); }, {"no output"}));
}

TEST(TfliteFile, EveryUnsupportedOperatorIsListed) {
  const auto rename = [](fb::FileT& file, fb::SubgraphT& graph, std::size_t op, const char* name) {
    graph.operators[op]->kind = static_cast<std::uint32_t>(file.kinds.size());
    file.kinds.emplace_back(std::make_unique<fb::OperatorKindT>())->code =
        detail::operator_code(name);
  };
  const Edit two_others = [&](auto& f, auto& g) {
    rename(f, g, 1, "SVDF");
    rename(f, g, 2, "RFFT2D");
  };
  EXPECT_TRUE(load_fails<Unsupported>(two_others, {"SVDF (operator 1)", "RFFT2D (operator 2)"}));
  EXPECT_NO_THROW(
      Model::from_bytes(context(), edited(stacked_model, two_others), {.until_lstm = 0}));
  EXPECT_EQ(inspect_bytes(edited(stacked_model, two_others)).operators.at(2).refusal,
            "not implemented");
  EXPECT_TRUE(
      load_fails<Unsupported>([](auto&, auto& g) { g.tensors[0]->type = fb::ElementType_Float32; },
                              {"LSTM (operator 0)", "F32"}));
  EXPECT_TRUE(
      load_fails<Unsupported>([](auto&, auto& g) { g.tensors[0]->type = fb::ElementType_Int16; },
                              {"16x8", "\nConvert it"}));
  EXPECT_TRUE(load_fails<Unsupported>(
      [](auto&, auto& g) { input_of(g, 0, 19).quantization->scales[0] = 0.3F; },
      {"cell_state", "power of two"}));
}

TEST(TfliteFile, WeightsMayFollowTheFlatbuffer) {
  constexpr std::size_t place = 1 << 16;
  std::vector<std::uint8_t> weights;
  Bytes file = edited(stacked_model, [&](auto& f, auto& g) {
    fb::BlobT& blob = *f.blobs[input_of(g, 2, 1).buffer];
    weights = std::exchange(blob.data, {});
    blob.offset = place;
    blob.size = weights.size();
  });
  file.resize(place);
  std::ranges::copy(std::as_bytes(std::span(weights)), std::back_inserter(file));
  EXPECT_TRUE(same(
      Model::from_bytes(context(), file).run(npy::load("tests/models/keras_stacked.input.npy")),
      npy::load("tests/models/keras_stacked.output.npy")));
}

TEST(TfliteFile, AFusedLookupGivesTheSameBytesInOneLaunchFewer) {
  const Bytes file = edited(stacked_model, [](fb::FileT& f, fb::SubgraphT& g) {
    fb::TensorEntryT& output = *g.tensors.emplace_back(std::make_unique<fb::TensorEntryT>());
    output.type = fb::ElementType_Int8;
    output.quantization = std::make_unique<fb::ScalesT>();
    output.quantization->scales = {0x1p-7F};
    fb::OperatorEntryT& op = *g.operators.emplace_back(std::make_unique<fb::OperatorEntryT>());
    op.kind = static_cast<std::uint32_t>(f.kinds.size());
    op.inputs = g.outputs;
    op.outputs = g.outputs = {static_cast<int>(g.tensors.size() - 1)};
    f.kinds.emplace_back(std::make_unique<fb::OperatorKindT>())->code =
        detail::operator_code("TANH");
  });
  const auto run = [&](bool fuse) {
    Model model = Model::from_bytes(context(), file);
    const std::size_t before = context().statistics().launches;
    // An observer sees every operator's output, so nothing is fused for it.
    const Model::Observer observer = [](std::size_t, const std::string&, const Tensor&) {};
    const Tensor output = model.run({npy::load("tests/models/keras_stacked.input.npy")},
                                    fuse ? nullptr : observer)[0];
    return std::pair(output, context().statistics().launches - before);
  };
  const auto [output, launches] = run(false);
  EXPECT_EQ(run(true).first, output);
  EXPECT_LT(run(true).second, launches);
}

Bytes npy_file(const std::string& header, std::size_t data_bytes) {
  return bytes_of("\x93NUMPY\x01" + std::string{'\0', static_cast<char>(header.size()), '\0'} +
                  header + std::string(data_bytes, '\1'));
}

TEST(NpyFile, DamageIsNamed) {
  const auto fails = [](const Bytes& file, const char* text) {
    return refuses<FileError>([&] { npy::parse(file); }, {text});
  };
  const std::string start = "{'descr': '<i2', 'fortran_order': False, 'shape': ";
  EXPECT_EQ(npy::parse(npy_file(start + "(2L, 3L)}", 12)).info.shape, (Shape{2, 3}));
  EXPECT_TRUE(fails({}, "0 bytes"));
  EXPECT_TRUE(fails(npy_file(start + "(2, 3)}", 11), "truncated"));
  EXPECT_TRUE(fails(npy_file(start + "(2, -3)}", 12), "not a list of sizes"));
  EXPECT_TRUE(fails(npy_file(start + "(4294967296, 4294967296)}", 0), "at most"));
  EXPECT_TRUE(fails(npy_file("{'descr': '|O', 'shape': ()}", 8), "dtype '|O'"));
  EXPECT_TRUE(fails(npy_file("{'descr': '|i1'}", 8), "no 'shape'"));
}

Bytes safetensors_file(const std::string& header, std::size_t data_bytes) {
  const std::uint64_t length = header.size();
  return bytes_of(std::string(reinterpret_cast<const char*>(&length), 8) + header +
                  std::string(data_bytes, '\0'));
}

/// F32 tensors that all start at offset 0.
Bytes state_dict(const std::vector<std::pair<std::string, Shape>>& tensors) {
  return safetensors_file(
      "{" +
          detail::join(tensors,
                       [](const auto& tensor) {
                         return '"' + tensor.first + R"(": {"dtype": "F32", "shape": )" +
                                to_string(tensor.second) + R"(, "data_offsets": )" +
                                to_string(Shape{0, 4 * element_count(tensor.second)}) + "}";
                       }) +
          "}",
      1024);
}

TEST(SafetensorsFile, DamageIsNamed) {
  const auto fails = [](const Bytes& file, const char* text) {
    return refuses<FileError>([&] { import_safetensors(file); }, {text});
  };
  const Bytes whole = detail::read_file("tests/torch/cell.safetensors");
  EXPECT_TRUE(fails({}, "0 bytes"));
  EXPECT_TRUE(fails({whole.begin(), whole.begin() + 50}, "truncated"));
  EXPECT_TRUE(fails({whole.begin(), whole.end() - 1}, "expected offsets within"));
  EXPECT_TRUE(fails(bytes_of("PK\3\4 a torch.save archive"), "save_file"));
  EXPECT_TRUE(fails(safetensors_file("{nonsense", 0), "not valid JSON"));
  EXPECT_TRUE(
      fails(safetensors_file(R"({"w": {"dtype": "F32", "shape": [9], "data_offsets": [0, 8]}})", 8),
            "F32 [9], got 8"));
  EXPECT_TRUE(fails(safetensors_file(R"({"w": {"dtype": "F32", "shape": [-1]}})", 8), "'shape'"));
}

TEST(SafetensorsFile, AmbiguousAndWrongLayersAreNamed) {
  const Bytes two = state_dict({{"a.weight_ih", {8, 3}},
                                {"a.weight_hh", {8, 2}},
                                {"b/kernel:0", {2, 16}},
                                {"b/recurrent_kernel:0", {4, 16}},
                                {"out.weight", {5, 2}}});
  EXPECT_TRUE(refuses([&] { import_safetensors(two); }, {"'a', 'b'"}));
  EXPECT_TRUE(refuses([&] { import_safetensors(two, {{"c"}}); }, {"one of 'a', 'b'"}));
  EXPECT_TRUE(refuses(
      [&] {
        import_safetensors(two, {{"b", "a"}});
      },
      {"a.weight_ih", "4 outputs"}));
  EXPECT_TRUE(refuses(
      [&] {
        import_safetensors(two, {{"a", "b"}, "out"});
      },
      {"out.weight", "4 outputs"}));
  EXPECT_TRUE(refuses([&] { import_safetensors(two, {{"a"}, "fc"}); }, {"head", "'out'"}));
  EXPECT_EQ(inspect_bytes(import_safetensors(two, {{"a", "b"}}).tflite).outputs[0].info.shape,
            (Shape{1, 1, 4}));
  EXPECT_TRUE(refuses(
      [] {
        import_safetensors(state_dict({{"weight_ih_l0", {6, 3}}, {"weight_hh_l0", {6, 2}}}));
      },
      {"GRU"}));
  EXPECT_TRUE(refuses(
      [] {
        import_safetensors(state_dict({{"weight_hh_l0", {8, 2}}}));
      },
      {"weight_ih_l0"}));
}

}  // namespace
}  // namespace qlstm::test
