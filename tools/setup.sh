# Sourced by tools/demo, tools/test and .ci/run: moves to the source root and defines their steps.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Installs those of the given Debian packages that are missing.
install_packages() {
  local package missing=() root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing missing packages with apt: ${missing[*]}"
  ((EUID == 0)) || root=(sudo)
  "${root[@]}" apt-get update -qq
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

library_packages=(g++ clang-19 meson ninja-build pkg-config ocl-icd-opencl-dev libflatbuffers-dev
  flatbuffers-compiler libprotozero-dev nlohmann-json3-dev libcli11-dev libminizip-dev zlib1g-dev python3-dev)

# Fetches the headers of the oldest ONNX Runtime that the provider serves. Debian has none.
ort_headers=build/onnxruntime/include/onnxruntime/core/session
fetch_ort_headers() {
  [[ -d $ort_headers ]] ||
    micromamba create -q -y -p "$PWD/build/onnxruntime" -c conda-forge --no-deps 'onnxruntime-cpp=1.24.2=*cpu' >/dev/null
}

# Configures build/, and with micromamba the provider too.
configure() {
  install_packages "${library_packages[@]}" libclblast-dev python3-numpy python3-pybind11 "$@"
  # These options more than halve the time, and the kernels' speed does not depend on them.
  # Configuring again finds what was installed since.
  local options=(-Dunity=on -Dunity_size=99 -Doptimization=1)
  [[ ! -f build/build.ninja ]] || options=(--reconfigure)
  if command -v micromamba >/dev/null; then
    fetch_ort_headers
    options+=("-Dort_headers=$ort_headers")
  fi
  meson setup "${options[@]}" -Dbuiltin=enabled -Dpython=enabled build >/dev/null || {
    tail -n 20 build/meson-logs/meson-log.txt
    return 1
  }
}
