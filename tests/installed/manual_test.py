"""The programs of the README and the manual, as they are printed."""

import re
import shutil
import wave

import numpy as np
import pytest
from helpers import LIBRARIES, ROOT, run

DIGITS = ROOT / "tools/digits"
SPEECH = "/usr/share/pocketsphinx/test/data/librivox/sense_and_sensibility_01_austen_64kb-0870.wav"
# Prints the probabilities of speech that ONNX Runtime finds in calls.npy, frame by frame.
PEER = """if True:
    import numpy as np, onnxruntime
    session, calls = onnxruntime.InferenceSession("silero_vad.onnx"), np.load("calls.npy")
    state = np.zeros((2, len(calls), 128), "f")
    for frames in calls.swapaxes(0, 1):
        speech, state = session.run(None, dict(input=frames, state=state, sr=np.array(16000)))
        print(*speech[:, 0])"""


def block(page, language, mark):
    blocks = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    (source,) = (block for block in blocks if mark in block)
    return source


@pytest.fixture
def cpp(installed, tmp_path):
    def build_and_run(page):
        (tmp_path / "main.cpp").write_text(block(page, "cpp", "int main("))
        installed.compile(LIBRARIES, tmp_path / "main.cpp", "-o", tmp_path / "program")
        return installed.run(tmp_path / "program")

    return build_and_run


@pytest.fixture
def agrees_with_onnx_runtime(cpp, scripts, silero, tmp_path):
    def check(page, calls):
        (tmp_path / "silero_vad.onnx").write_bytes(silero)
        np.save(tmp_path / "calls.npy", calls.astype(np.float32))
        expected, from_python = (
            run(scripts / "python", "-c", script, cwd=tmp_path)
            for script in (PEER, block(page, "python", "import qlstm"))
        )
        expected = np.array(expected.split(), float)
        for printed in from_python, cpp(page):
            np.testing.assert_allclose(np.array(printed.split(), float), expected, 1e-3, 1e-5)
        return expected

    return check


def test_the_readme(agrees_with_onnx_runtime):
    assert agrees_with_onnx_runtime("README.md", np.zeros((1, 1, 576))).size == 1


def test_serving_streams(agrees_with_onnx_runtime):
    with wave.open(SPEECH) as clip:
        samples = np.frombuffer(clip.readframes(2 * 20 * 576), "<i2") / 32768
    speech = agrees_with_onnx_runtime("docs/streams.md", samples.reshape(2, 20, 576))
    assert speech.min() < 0.5 < speech.max()


def test_the_api(cpp, tmp_path):
    shutil.copy(DIGITS / "model.tflite", tmp_path)
    assert cpp("docs/api.md") == "equal to the reference\n"


def test_quantizing(cpp, installed, tmp_path):
    weights = [DIGITS / "weights.safetensors", "--calibration", DIGITS / "calibration.npy"]
    run(installed.command, "quantize", *weights, "--head", "head", "-o", tmp_path / "model.tflite")
    np.save(tmp_path / "frames.npy", np.load(DIGITS / "images.npy")[0].reshape(8, 8))
    best = cpp("docs/quantizing.md").split()
    assert len(best) == 8 and int(best[-1]) == np.load(DIGITS / "labels.npy")[0]
