#pragma once

#include <iosfwd>
#include <stdexcept>
#include <string>
#include <vector>

#include "qlstm/export.hpp"

namespace qlstm {

/// One thing wrong with one operand.
struct Problem {
  std::string operand;
  std::string expected;
  std::string got;
};

/// Empty when all is well.
using Problems = std::vector<Problem>;

/// "forget_gate.recurrent_weights: expected shape [128, 64], got [64, 128]"
QLSTM_API std::string to_string(const Problem& problem);
QLSTM_API std::ostream& operator<<(std::ostream& out, const Problem& problem);

/// The base of every exception that the library throws.
class QLSTM_API Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An argument was refused, and nothing was changed.
class QLSTM_API InvalidArgument : public Error {
 public:
  explicit InvalidArgument(Problems problems);
  InvalidArgument(std::string operand, std::string expected, std::string got);
  const Problems& problems() const { return problems_; }

 private:
  Problems problems_;
};

/// An OpenCL call failed, or there is no device to make it on.
class QLSTM_API DeviceError : public Error {
 public:
  DeviceError(const std::string& action, int cl_status, std::string build_log = {});
  int cl_status() const { return cl_status_; }
  /// The compiler's log, if a program failed to build.
  const std::string& build_log() const { return build_log_; }

 private:
  int cl_status_;
  std::string build_log_;
};

/// A file cannot be read or written, or is not what its format requires.
class QLSTM_API FileError : public Error {
 public:
  using Error::Error;
};

/// A valid model uses something that the library does not implement.
class QLSTM_API Unsupported : public Error {
 public:
  using Error::Error;
};

}  // namespace qlstm
