"""The library as other projects take it in, outside the checkout."""

import re
import shutil

import pytest
from helpers import LIBRARIES, ROOT, run

CONSUMER_OUTPUT = "42\npath\n"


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


@pytest.fixture
def consumer(tmp_path):
    return shutil.copytree(ROOT / "tests/consumer", tmp_path / "consumer")


def test_pkg_config(installed, consumer):
    installed.compile(["qlstm"], consumer / "main.cpp", "-o", consumer / "program")
    assert installed.run(consumer / "program") == CONSUMER_OUTPUT


def test_cmake(installed, consumer):
    prefix = f"-DCMAKE_PREFIX_PATH={installed.prefix}"
    run("cmake", "-G", "Ninja", "-B", "build", prefix, cwd=consumer)
    run("cmake", "--build", "build", cwd=consumer)
    assert run(consumer / "build/consumer") == CONSUMER_OUTPUT


def test_a_dist_archive_is_complete(repository, tmp_path):
    run("meson", "setup", tmp_path / "dist", repository)
    run("meson", "dist", "-C", tmp_path / "dist", "--no-tests", "--formats", "gztar")
    shutil.unpack_archive(next((tmp_path / "dist/meson-dist").glob("*.tar.gz")), tmp_path)
    run("diff", "-r", "--exclude=.git", repository, next(tmp_path.glob("qlstm-*")))


def test_meson_subproject_without_clblast_and_flatbuffers(repository, consumer):
    (subprojects := consumer / "subprojects").mkdir()
    (subprojects / "qlstm.wrap").write_text(
        f"[wrap-git]\nurl = {repository.as_uri()}\nrevision = main\n"
        "[provide]\ndependency_names = qlstm\n"
    )
    options = [f"-Dqlstm:{part}=disabled" for part in ("builtin", "convolution", "tflite")]
    options += ["-Ddebug=false"]
    options += ["-Doptimization=0", "-Dwerror=true", "-Dunity=on", "-Dunity_size=99"]
    run(
        "meson",
        "setup",
        "build",
        "--force-fallback-for=qlstm",
        *options,
        cwd=consumer,
        CXX="clang++",
    )
    run("meson", "compile", "-C", "build", cwd=consumer)
    assert list(consumer.glob("build/**/libqlstm-model.so"))
    shutil.rmtree(subprojects)
    assert run(consumer / "build/consumer") == CONSUMER_OUTPUT


def test_the_installed_command(installed, tmp_path):
    stem = ROOT / "tests/models/keras_crnn"
    files = [f"{stem}.tflite", f"{stem}.input.npy", "--expect", f"{stem}.output.npy"]
    assert "match" in run(installed.command, "run", *files, "-o", tmp_path / "out.npy")


@pytest.mark.parametrize("name", LIBRARIES)
def test_libraries_are_versioned_and_export_only_the_api(installed, name):
    library = installed.lib / f"lib{name}.so"
    dynamic = run("readelf", "--dynamic", library)
    assert f"[lib{name}.so.0.2]" in dynamic
    assert ("libclblast" in dynamic) == (name == "qlstm-conv") and "libOpenCL" not in dynamic
    symbols = run("nm", "-DC", "--defined-only", "--format=just-symbols", library).splitlines()
    public = re.compile(r"((typeinfo( name)?|vtable) for )?qlstm::(?!detail::)|qlstm_")
    assert symbols and [symbol for symbol in symbols if not public.match(symbol)] == []


@pytest.mark.parametrize("compiler, version", [("g++", 120), ("clang++", 300)])
@pytest.mark.parametrize("bindings_first", [True, False])
def test_headers_beside_the_cpp_bindings(installed, tmp_path, compiler, version, bindings_first):
    ours = [f"#include <qlstm/{file.name}>" for file in installed.prefix.glob("include/qlstm/*")]
    theirs = [
        f"#define CL_HPP_TARGET_OPENCL_VERSION {version}",
        f"#define CL_HPP_MINIMUM_OPENCL_VERSION {version}",
        "#define CL_HPP_ENABLE_EXCEPTIONS",
        "#include <CL/opencl.hpp>",
    ]
    (source := tmp_path / "main.cpp").write_text(
        "\n".join(theirs + ours if bindings_first else ours + theirs) + "\n"
    )
    installed.compile(LIBRARIES, "-Wextra", "-fsyntax-only", source, compiler=compiler)


def test_a_c99_program(installed, consumer):
    arguments = ["-pedantic", "-Wextra", consumer / "main.c", "-o", consumer / "program"]
    installed.compile(["qlstm-model"], *arguments, compiler="gcc", standard="c99")
    assert "missing.onnx" in installed.run(consumer / "program")
