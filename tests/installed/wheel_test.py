"""The Python package, installed from a wheel and used outside the checkout."""

import pytest
from helpers import ROOT, run


def test_the_command_comes_with_it(scripts, tmp_path):
    stem = ROOT / "tests/models/keras_crnn"
    files = [f"{stem}.tflite", f"{stem}.input.npy", "--expect", f"{stem}.output.npy"]
    assert "match" in run(scripts / "qlstm", "run", *files, "-o", "out.npy", cwd=tmp_path)


def test_it_is_typed_and_needs_no_library_of_ours(scripts):
    (package,) = scripts.parent.glob("lib/*/site-packages/qlstm")
    assert (package / "py.typed").exists() and (package / "_native.pyi").exists()
    (extension,) = package.glob("_native*.so")
    for program in extension, scripts / "qlstm":
        assert "libqlstm" not in run("readelf", "--dynamic", program)
    exported = run("nm", "-D", "--defined-only", "--format=just-symbols", extension)
    assert exported.split() == ["PyInit__native"]


@pytest.mark.parametrize("modules", ["qlstm, onnxruntime", "onnxruntime, qlstm"])
def test_onnx_runtime_runs_what_it_quantizes_in_one_process(scripts, silero, tmp_path, modules):
    (tmp_path / "float.onnx").write_bytes(silero)
    script = f"""if True:
        import {modules}, numpy as np
        qlstm.quantize("float.onnx", "int8.onnx")
        frames = np.random.default_rng(0).normal(0, 0.1, (2, 576)).astype("f")
        inputs = dict(input=frames, state=np.zeros((2, 2, 128), "f"), sr=np.array(16000))
        ours = qlstm.load("int8.onnx").run(inputs)["stateN"]
        for file in "int8.onnx", "float.onnx":
            (theirs,) = onnxruntime.InferenceSession(file).run(["stateN"], inputs)
            print(np.linalg.norm(ours - theirs) / np.linalg.norm(theirs))"""
    errors = run(scripts / "python", "-c", script, cwd=tmp_path).split()
    assert len(errors) == 2 and all(float(error) < 0.03 for error in errors)
