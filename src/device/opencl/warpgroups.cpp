#include "device/opencl/warpgroups.hpp"

namespace qlstm::detail {
namespace {

constexpr std::string_view cover = "//@";

}  // namespace

bool uses_warpgroups(std::string_view source) {
  return source.find("#line 1 \"nvidia/warpgroup.cl\"") != std::string_view::npos;
}

std::string uncover_warpgroups(std::span<const std::byte> binary) {
  std::string ptx(reinterpret_cast<const char*>(binary.data()), binary.size());
  for (std::size_t at = 0; (at = ptx.find(cover, at)) != std::string::npos;)
    ptx.replace(at, cover.size(), cover.size(), ' ');
  constexpr std::string_view target = ".target sm_90";
  const std::size_t at = ptx.find(target);
  if (at != std::string::npos && ptx[at + target.size()] != 'a')
    ptx.insert(at + target.size(), "a");
  return ptx;
}

}  // namespace qlstm::detail
