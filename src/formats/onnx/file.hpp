#pragma once

// The graphs of an ONNX file, with their nodes in an order that can run.

#include <set>

#include "formats/onnx/tensors.hpp"

namespace qlstm::graph::onnx {

using Name = std::string_view;
struct FileGraph;

struct Attribute {
  Message message;
  std::shared_ptr<const FileTensor> tensor{};
  std::shared_ptr<const FileGraph> graph{};
};

struct FileNode {
  /// Empty for one that is left out.
  Name input(std::size_t slot) const { return slot < inputs.size() ? inputs[slot] : ""; }
  /// Its inputs, and what its subgraphs take from outside.
  std::vector<Name> needs() const;
  /// Its message with no external data, and with the subgraphs that `write` makes of its own.
  std::string with_data_inside(const std::function<std::string(const FileGraph&)>& write) const;

  Message message;
  std::size_t index;  ///< Counted through the main graph, then on through the subgraphs.
  std::string type;   ///< With its domain ahead, unless that is the standard's.
  std::vector<Name> inputs;
  std::vector<Name> outputs;
  std::map<Name, Attribute> attributes{};
};

struct FileGraph {
  /// Null unless a node of this graph computes the value, and has this type.
  const FileNode* producer(Name name, Name type) const;

  Message message;
  std::vector<FileNode> nodes{};
  std::map<Name, FileTensor> initializers{};
  std::vector<Message> inputs{};  ///< Those without an initializer.
  std::vector<Message> outputs{};
  std::map<Name, Message> declarations{};  ///< The types and shapes of values, where it has them.
  std::map<Name, std::size_t> producers{};
  std::set<Name> captured{};  ///< What it reads and does not define.
};

/// Throws FileError.
struct OnnxFile {
  OnnxFile(std::vector<std::byte> bytes, const std::filesystem::path& path);

  Storage storage;
  Message model;
  std::int64_t opset = 0;
  FileGraph graph;
};

}  // namespace qlstm::graph::onnx
