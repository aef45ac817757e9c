"""qlstm as users get it. Both forms come from build/, so that nothing is compiled twice."""

import json
import os
import sys
import zipfile

import pytest
from helpers import BUILD, ROOT, Installation, run


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    root = tmp_path_factory.mktemp("installed")
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", root)
    return Installation(root)


@pytest.fixture(scope="session")
def scripts(tmp_path_factory):
    """The bin folder of a virtual environment that has the wheel, and ONNX Runtime."""
    venv = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", venv)
    pip = [venv / "bin/python", "-m", "pip", "-q"]
    run(*pip, "install", "--no-compile", "meson-python>=0.16", "onnxruntime", "patchelf")
    level = json.loads(run("meson", "introspect", "--buildoptions", BUILD))
    (level,) = (option["value"] for option in level if option["name"] == "optimization")
    as_built = [f"build-dir={BUILD}", f"setup-args=-Doptimization={level}"]
    options = ["--no-build-isolation", "--no-deps", *(f"--config-settings={s}" for s in as_built)]
    run(*pip, "wheel", ROOT, "-w", venv, *options, PATH=f"{venv / 'bin'}:{os.environ['PATH']}")
    run(*pip, "install", *venv.glob("qlstm-*.whl"))
    return venv / "bin"


@pytest.fixture(scope="session")
def silero(tmp_path_factory):
    """The bytes of Silero VAD, from its makers' package."""
    folder = tmp_path_factory.mktemp("silero")
    run(sys.executable, "-m", "pip", "download", "-q", "--no-deps", "-d", folder, "silero-vad==6.3")
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        return wheel.read("silero_vad/data/silero_vad.onnx")
