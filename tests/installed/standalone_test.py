"""The wheel of tools/wheel, in a Debian root that has Python and NumPy and nothing else.

QLSTM_WHEEL names a wheel to test. Without it, one is built as quickly as it can be.
"""

import os
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from helpers import ROOT, run

PYTHON = f"/usr/bin/python3.{sys.version_info.minor}"
# What ONNX Runtime gives for a frame of zeros, from the file and from its quantized copy. It has
# other scales for the copy's activations.
SILENCE = [pytest.approx(0.01082, abs=1e-4), pytest.approx(0.01396, abs=1.5e-3)]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    if given := os.environ.get("QLSTM_WHEEL"):
        return Path(given)
    folder = tmp_path_factory.mktemp("dist")
    quickly = ["-Doptimization=0", "-Dbuiltin_paths=cpu_avx2"]
    run(ROOT / "tools/wheel", sys.executable, *quickly, QLSTM_DIST=str(folder))
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def in_bare_root(wheel, silero, tmp_path_factory):
    root = tmp_path_factory.mktemp("bare") / "root"
    sources = Path("/etc/apt").glob("sources.list.d/debian.sources")
    packages = ["--variant=extract", "--include=python3,libstdc++6"]
    run("mmdebstrap", "--quiet", *packages, "bookworm", root, *sources)
    run(sys.executable, "-m", "pip", "install", "-q", "--no-compile", "-t", root / "site", wheel)
    assert not [*root.rglob("*OpenCL*"), *root.glob("usr/bin/*cc"), *root.glob("usr/bin/ld")]
    (root / "silero.onnx").write_bytes(silero)
    shutil.copytree(ROOT / "tests/models", root / "models")
    enter = ["chroot"] if os.geteuid() == 0 else ["unshare", "--map-root-user", "chroot"]
    return lambda *command: run(*enter, root, *command, PYTHONPATH="/site")


def test_it_has_the_notices_of_what_it_includes(wheel):
    with zipfile.ZipFile(wheel) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith("NOTICES"))
        notices = archive.read(name).decode().lower()
    assert all(part in notices for part in ("flatbuffers", "protozero", "pybind11", "zlib"))


def test_it_is_small_and_needs_only_numpy(wheel):
    assert "manylinux_2_28" in wheel.name and wheel.stat().st_size <= 15e6
    with zipfile.ZipFile(wheel) as archive:
        libraries = [name for name in archive.namelist() if ".so" in name]
        (metadata,) = (name for name in archive.namelist() if name.endswith("METADATA"))
        lines = archive.read(metadata).decode().splitlines()
    assert sorted(name.split(".")[0] for name in libraries) == [
        "qlstm/_native",
        "qlstm/libqlstm-ort",
    ]
    assert [line.split(">")[0] for line in lines if "Requires-Dist" in line] == [
        "Requires-Dist: numpy"
    ]


def test_python_runs_and_quantizes_a_model(in_bare_root):
    program = """if True:
        import numpy as np, qlstm
        inputs = dict(input=np.zeros((1, 576), "f"), state=np.zeros((2, 1, 128), "f"), sr=16000)
        qlstm.quantize("silero.onnx", "int8.onnx")
        print(*(qlstm.load(f).run(inputs)["output"].item() for f in ("silero.onnx", "int8.onnx")))
        print(*(device["platform"] for device in qlstm.devices()))"""
    *speech, platform = in_bare_root(PYTHON, "-c", program).split()
    assert platform == "qlstm"
    assert [float(value) for value in speech] == SILENCE


def test_it_finds_the_processors_features(in_bare_root):
    program = "import qlstm; print(*qlstm.devices()[0]['paths'])"
    assert "cpu_avx2" in in_bare_root(PYTHON, "-c", program).split()


def test_the_command_gives_tflites_bytes(in_bare_root):
    stem = "models/keras_crnn"
    files = [f"{stem}.tflite", f"{stem}.input.npy", "--expect", f"{stem}.output.npy"]
    assert "match, on builtin" in in_bare_root("/site/bin/qlstm", "run", *files, "-o", "out.npz")


def test_python_exits_while_a_thread_is_in_a_call(in_bare_root):
    program = """if True:
        import numpy as np, qlstm, threading
        model, running = qlstm.load("silero.onnx"), threading.Event()
        inputs = dict(input=np.zeros((9, 576), "f"), state=np.zeros((2, 9, 128), "f"), sr=16000)
        def serve():
            while model.run(inputs):
                running.set()
        threading.Thread(target=serve, daemon=True).start()
        print(running.wait())"""
    assert in_bare_root(PYTHON, "-c", program) == "True\n"


def test_its_provider_runs_in_onnx_runtime(wheel, tmp_path):
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-compile",
        "-t",
        tmp_path,
        wheel,
        "onnxruntime",
    )
    program = """if True:
        import numpy as np, qlstm.ort
        session = qlstm.ort.InferenceSession("tests/exports/onnx/tagger_traced.onnx", strict=True)
        stem = "tests/exports/onnx/tagger_traced.1"
        inputs, expected = (np.load(f"{stem}.{own}.npz") for own in ("inputs", "outputs"))
        print(abs(session.run(None, dict(inputs))[0] - expected["tags"]).max() < 1e-4)
        print(*{node.provider for node in qlstm.ort.placement(session)})"""
    printed = run(sys.executable, "-c", program, cwd=ROOT, PYTHONPATH=str(tmp_path))
    assert printed.split() == ["True", "QlstmExecutionProvider"]
