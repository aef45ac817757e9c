"""The built-in device from Python: without a driver, beside broken ones, and in other processes."""

import multiprocessing
import os
import pickle
import shutil
import subprocess
import sys

import numpy as np
import pytest
import qlstm

DENOISER = "tests/exports/onnx/denoiser_lstm_traced"
INPUTS = dict(np.load(f"{DENOISER}.0.inputs.npz"))


def assert_equal(got, expected):
    assert list(got) == list(expected)
    for name, values in expected.items():
        np.testing.assert_array_equal(got[name], values)


def interpreter(program, **environment):
    start = f"import qlstm, numpy as np\nFILE = '{DENOISER}.onnx'\n"
    start += f"INPUTS = dict(np.load('{DENOISER}.0.inputs.npz'))\n"
    command = [sys.executable, "-c", start + program]
    return subprocess.check_output(command, env=os.environ | environment, text=True).strip()


def test_the_cpu_is_built_in_and_takes_options(tmp_path):
    model = qlstm.load(f"{DENOISER}.onnx", "cpu", threads=3, cache_directory=tmp_path)
    assert (model.device["builtin"], model.device["compute_units"]) == (True, 3)
    assert qlstm.devices()[-1]["name"] == model.device["name"]
    expected = np.load(f"{DENOISER}.0.outputs.npz")
    for path in model.device["paths"]:
        for name, got in qlstm.load(f"{DENOISER}.onnx", "builtin", path=path).run(INPUTS).items():
            np.testing.assert_allclose(got, expected[name], atol=1e-4)
    for options, text in [({"threads": 0}, "threads"), ({"path": "nvidia"}, "got nvidia")]:
        with pytest.raises(qlstm.InvalidArgument, match=text):
            qlstm.load(f"{DENOISER}.onnx", "builtin", **options)


def test_a_path_that_only_a_driver_has_takes_that_driver():
    assert not qlstm.load(f"{DENOISER}.onnx", "cpu", path="portable").device["builtin"]


def test_the_cpu_opens_no_loader():
    program = (
        "qlstm.load(FILE, 'cpu').run(INPUTS)\nprint('OpenCL' in open('/proc/self/maps').read())"
    )
    assert interpreter(program) == "False"


@pytest.mark.parametrize("broken", ["vendors/some.icd", "libOpenCL.so.1"])
def test_a_broken_driver_or_loader_leaves_the_cpu(tmp_path, broken):
    (tmp_path / "vendors").mkdir()
    (tmp_path / broken).write_text(f"{tmp_path / broken}\n")
    program = """
print(qlstm.load(FILE).device["builtin"], [own["builtin"] for own in qlstm.devices()])
try:
    qlstm.load(FILE, "gpu")
except qlstm.InvalidArgument as error:
    print("cannot load OpenCL" in str(error))
"""
    places = {"OCL_ICD_VENDORS": str(tmp_path / "vendors"), "LD_LIBRARY_PATH": str(tmp_path)}
    lines = interpreter(program, OCL_ICD_FILENAMES="", **places).splitlines()
    assert lines == ["True [True]", str(broken.startswith("lib"))]


def run_model(model, inputs):
    return model.run(inputs)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_worker_processes_get_a_model(method):
    model = qlstm.load(f"{DENOISER}.onnx", "cpu", threads=2)
    long = INPUTS | {"x": np.tile(INPUTS["x"], (1, 200, 1))}
    expected = model.run(long)
    with multiprocessing.get_context(method).Pool(2) as pool:
        for got in pool.starmap(run_model, [(model, long)] * 3):
            assert_equal(got, expected)


def test_a_pickle_needs_no_file(tmp_path):
    stem = "tests/exports/reported/external_weights"
    for ending in ".onnx", ".onnx.data":
        shutil.copy(stem + ending, tmp_path)
    model = qlstm.load(tmp_path / "external_weights.onnx", "builtin", threads=1)
    shutil.rmtree(tmp_path)
    copy = pickle.loads(pickle.dumps(model.session()))
    assert copy.device["compute_units"] == 1
    inputs = dict(np.load(f"{stem}.0.inputs.npz"))
    assert_equal(copy.run(inputs), model.run(inputs))


def test_a_pickle_keeps_the_options_and_the_state():
    model = qlstm.load("tests/models/keras_stacked.tflite", "cpu", batch=2)
    (port,) = model.inputs
    inputs = {port["name"]: np.random.default_rng(0).integers(-99, 99, port["shape"], "i1")}
    first = model.run(inputs)
    copy = pickle.loads(pickle.dumps(model))
    assert any(np.any(cell) for _, cell in copy.save_state())
    assert_equal(copy.run(inputs), model.run(inputs))
    model.reset()
    assert_equal(pickle.loads(pickle.dumps(model)).run(inputs), first)


def test_a_cell_is_pickled_with_the_weights_that_it_was_given():
    random = np.random.default_rng(1)
    weights = {
        f"weight_{part}_l0": random.normal(size=(12, 4)).astype("f") for part in ("ih", "hh")
    }
    cell, x = qlstm.Cell(weights, "cpu", quantize=True), np.ones((5, 2, 4), "f")
    weights["weight_ih_l0"][:] = 0
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(cell))(x)[0], cell(x)[0])
