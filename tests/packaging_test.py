"""The library as other projects take it in: outside the checkout, and with the source gone."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[1]
LIBRARIES = ["qlstm", "qlstm-conv", "qlstm-tflite", "qlstm-model"]
CONSUMER_OUTPUT = "42\npath\n"
QUICKLY = ["-Doptimization=0", "-Dwerror=true"]


def run(*command, cwd=None, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed in a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", "-b", "main", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Copy", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def prefix(repository, tmp_path_factory):
    """Installed from a `meson dist` archive."""
    work, prefix = tmp_path_factory.mktemp("archive"), tmp_path_factory.mktemp("prefix")
    run("meson", "setup", work / "dist", repository)
    run("meson", "dist", "-C", work / "dist", "--no-tests", "--formats", "gztar")
    shutil.unpack_archive(next((work / "dist/meson-dist").glob("*.tar.gz")), work)
    options = ["-Dtests=disabled", "-Dbenchmarks=disabled", "-Dunity=on", "-Dunity_size=99"]
    places = [work / "build", next(work.glob("qlstm-*")), "--prefix", prefix, "--libdir", "lib"]
    run("meson", "setup", *places, *options, *QUICKLY)
    run("meson", "install", "-C", work / "build")
    shutil.rmtree(work)
    return prefix


@pytest.fixture
def consumer(tmp_path):
    return shutil.copytree(ROOT / "tests/consumer", tmp_path / "consumer")


def compile_with(prefix, packages, *arguments, compiler="g++"):
    search = str(prefix / "lib/pkgconfig")
    wanted = ["--cflags"] if "-fsyntax-only" in arguments else ["--cflags", "--libs"]
    flags = shlex.split(run("pkg-config", *wanted, *packages, PKG_CONFIG_PATH=search))
    run(compiler, "-std=c++20", "-Wall", "-Werror", *arguments, *flags)


def test_pkg_config(prefix, consumer):
    compile_with(prefix, ["qlstm"], consumer / "main.cpp", "-o", consumer / "program")
    assert run(consumer / "program", LD_LIBRARY_PATH=str(prefix / "lib")) == CONSUMER_OUTPUT


def test_cmake(prefix, consumer):
    run("cmake", "-G", "Ninja", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=consumer)
    run("cmake", "--build", "build", cwd=consumer)
    assert run(consumer / "build/consumer") == CONSUMER_OUTPUT


def test_meson_subproject_with_only_opencl(repository, consumer):
    (subprojects := consumer / "subprojects").mkdir()
    (subprojects / "qlstm.wrap").write_text(
        f"[wrap-git]\nurl = {repository.as_uri()}\nrevision = main\n"
        "[provide]\ndependency_names = qlstm\n"
    )
    options = ["-Dqlstm:convolution=disabled", "-Dqlstm:tflite=disabled", "-Ddebug=false"]
    run("meson", "setup", "build", "--force-fallback-for=qlstm", *options, *QUICKLY, cwd=consumer)
    run("meson", "compile", "-C", "build", cwd=consumer)
    shutil.rmtree(subprojects)
    assert run(consumer / "build/consumer") == CONSUMER_OUTPUT


def test_the_installed_command(prefix):
    stem = ROOT / "tests/models/keras_crnn"
    files = [f"{stem}.tflite", f"{stem}.input.npy", "--expect", f"{stem}.output.npy"]
    assert "match" in run(prefix / "bin/qlstm", "run", *files, "-o", prefix / "out.npy")


@pytest.mark.parametrize("name", LIBRARIES)
def test_libraries_are_versioned_and_export_only_the_api(prefix, name):
    library = prefix / f"lib/lib{name}.so"
    dynamic = run("readelf", "--dynamic", library)
    assert f"[lib{name}.so.0]" in dynamic
    assert ("libclblast" in dynamic) == (name == "qlstm-conv")
    symbols = run("nm", "-DC", "--defined-only", "--format=just-symbols", library).splitlines()
    public = re.compile(r"((typeinfo( name)?|vtable) for )?qlstm::(?!detail::)")
    assert symbols and [symbol for symbol in symbols if not public.match(symbol)] == []


@pytest.mark.parametrize("compiler, version", [("g++", 120), ("clang++", 300)])
@pytest.mark.parametrize("bindings_first", [True, False])
def test_headers_beside_the_cpp_bindings(prefix, tmp_path, compiler, version, bindings_first):
    ours = [f"#include <qlstm/{header.name}>" for header in (prefix / "include/qlstm").iterdir()]
    theirs = [
        f"#define CL_HPP_TARGET_OPENCL_VERSION {version}",
        f"#define CL_HPP_MINIMUM_OPENCL_VERSION {version}",
        "#define CL_HPP_ENABLE_EXCEPTIONS",
        "#include <CL/opencl.hpp>",
    ]
    (source := tmp_path / "main.cpp").write_text(
        "\n".join(theirs + ours if bindings_first else ours + theirs) + "\n"
    )
    compile_with(prefix, LIBRARIES, "-Wextra", "-fsyntax-only", source, compiler=compiler)


def example(prefix, folder, page):
    """Builds the page's program and returns a function that runs it in `folder`."""
    blocks = re.findall(r"```cpp\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    (source,) = (block for block in blocks if "int main(" in block)
    (folder / "main.cpp").write_text(source)
    compile_with(prefix, LIBRARIES, folder / "main.cpp", "-o", folder / "program")
    return lambda: run(folder / "program", cwd=folder, LD_LIBRARY_PATH=str(prefix / "lib"))


def test_the_readme_example(prefix, tmp_path):
    shutil.copy(ROOT / "tools/digits/model.tflite", tmp_path)
    assert example(prefix, tmp_path, "README.md")() == "100 steps of 48 outputs\n"


def test_the_api_example(prefix, tmp_path):
    shutil.copy(ROOT / "tools/digits/model.tflite", tmp_path)
    assert example(prefix, tmp_path, "docs/api.md")() == "equal to the reference\n"


def test_the_streaming_example(prefix, tmp_path):
    digits = ROOT / "tools/digits"
    weights = [digits / "weights.safetensors", "--calibration", digits / "calibration.npy"]
    run(
        prefix / "bin/qlstm",
        "quantize",
        *weights,
        "--head",
        "head",
        "-o",
        tmp_path / "model.tflite",
    )
    np.save(tmp_path / "frames.npy", np.load(digits / "images.npy")[0].reshape(8, 8))
    best = example(prefix, tmp_path, "docs/quantizing.md")().split()
    assert len(best) == 8 and int(best[-1]) == np.load(digits / "labels.npy")[0]
