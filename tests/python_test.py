"""The Python package, which PYTHONPATH leads to. QLSTM_TEST_DEVICE chooses the device."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
import qlstm

DEVICE = os.environ.get("QLSTM_TEST_DEVICE")
EXPORTS = Path("tests/exports")
TAGGER = EXPORTS / "onnx/tagger_traced"
DENOISER = EXPORTS / "onnx/denoiser_lstm_traced"


def case(stem):
    model = qlstm.load(f"{stem}.onnx", DEVICE)
    return model, dict(np.load(f"{stem}.0.inputs.npz")), dict(np.load(f"{stem}.0.outputs.npz"))


def assert_close(got, expected):
    assert list(got) == list(expected)
    for name, values in expected.items():
        assert (got[name].dtype, got[name].shape) == (values.dtype, values.shape)
        np.testing.assert_allclose(got[name], values, atol=1e-4)


class Capsule:
    """A tensor of another library, which has DLPack and nothing else."""

    def __init__(self, array, device=1):
        self.array, self.device = array, device

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.device, 0


@pytest.mark.parametrize(
    "form",
    [
        lambda x: x,
        np.asfortranarray,
        lambda x: x.astype(x.dtype.newbyteorder(">")),
        lambda x: x.astype("f8" if x.dtype.kind == "f" else "i4"),
        lambda x: np.frombuffer(b"." + x.tobytes(), x.dtype, offset=1).reshape(x.shape),
        lambda x: np.ctypeslib.as_array(np.ctypeslib.as_ctypes(x)),
        lambda x: x.astype(x.dtype.newbyteorder("<")),
        np.ndarray.tolist,
        Capsule,
    ],
)
@pytest.mark.parametrize("stem", [TAGGER, DENOISER])
def test_arrays_of_any_form_give_onnx_runtimes_results(stem, form):
    model, inputs, expected = case(stem)
    assert_close(model.run({name: form(values) for name, values in inputs.items()}), expected)


def test_results_are_the_callers_own():
    model, inputs, expected = case(DENOISER)
    first = model.run(inputs)
    for values in model.run(inputs).values():
        values[...] = 0
    del model
    assert_close(first, expected)


def test_errors_are_ordinary_exceptions_with_the_librarys_messages(folder):
    model, inputs, _ = case(DENOISER)
    name, x = next(iter(inputs.items()))
    for value, message in [
        (x[..., 1:], "expected shape"),
        (x.astype("i2"), "expected float32, got int16"),
        ("text", "expected float32"),
        (None, "expected float32"),
        (Capsule(x, device=2), "on the CPU"),
    ]:
        with pytest.raises(ValueError, match=f"{name}: .*{message}"):
            model.run(inputs | {name: value})
    with pytest.raises(qlstm.InvalidArgument, match="'other'"):
        model.run(inputs | {"other": x})
    with pytest.raises(TypeError, match="by name"):
        model.run([x])
    with pytest.raises(FileNotFoundError, match="données"):
        qlstm.load(folder / "absent.onnx", DEVICE)
    with pytest.raises(OSError):
        qlstm.load(Path(f"{DENOISER}.onnx").read_bytes()[:999], DEVICE)
    with pytest.raises(NotImplementedError, match="operator"):
        qlstm.load(EXPORTS / "reported/flatten_other_steps.tflite", DEVICE, steps=3)
    with pytest.raises(qlstm.Error, match="abacus"):
        qlstm.load(f"{DENOISER}.onnx", "abacus")

    model, inputs, _ = case(TAGGER)
    name, tokens = next(iter(inputs.items()))
    with pytest.raises(ValueError, match="fit int64"):
        model.run(inputs | {name: np.full(tokens.shape, 2**63, "u8")})


def test_other_threads_go_on_during_a_call_and_may_share_a_model():
    model, inputs, expected = case(DENOISER)
    results, started, most = [], threading.Event(), 20_000

    def call_until_all_have_started():
        while not started.is_set() and len(results) < most:
            results.append(model.run(inputs))
        results.append(model.run(inputs))

    threads = [threading.Thread(target=call_until_all_have_started) for _ in range(4)]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # So that only a call can let another thread run.
    try:
        for thread in threads:
            thread.start()
        assert len(results) < most
    finally:
        started.set()
        sys.setswitchinterval(interval)
    for thread in threads:
        thread.join()
    assert len(results) >= len(threads)
    for result in results:
        assert_close(result, expected)


def test_internal_state_is_carried_saved_and_reset():
    stem = "tests/models/keras_stacked"
    model = qlstm.load(f"{stem}.tflite", DEVICE, steps=20)
    x, y = np.load(f"{stem}.input.npy"), np.load(f"{stem}.output.npy")

    def run(model, first):
        (output,) = model.run({model.inputs[0]["name"]: x[:, first : first + 20]}).values()
        return (output == y[:, first : first + 20]).all()

    other = model.session()
    assert run(model, 0) and run(other, 0)
    saved = model.save_state()
    assert run(model, 20)
    model.restore_state(saved)
    other.reset()
    assert run(model, 20) and run(other, 0)


def test_devices_and_inspect():
    model, inputs, _ = case(DENOISER)
    assert model.device in qlstm.devices()
    summary = qlstm.inspect(f"{DENOISER}.onnx", qlstm.devices().index(model.device))
    assert [port["name"] for port in summary["inputs"]] == list(inputs)
    assert None in summary["inputs"][0]["shape"] and summary["inputs"][0]["dtype"] == "float32"
    assert "LSTM" in summary["recurrences"][0]["description"]
    assert summary["recurrences"][0]["schedule"]


def test_a_float16_copy_runs_with_low_latency_too(folder):
    _, inputs, expected = case(DENOISER)
    source = Path(f"{DENOISER}.onnx")
    report = qlstm.quantize(source, folder / "half.onnx", inputs, DEVICE, float16=True)
    assert report["bytes"] < 0.7 * source.stat().st_size
    assert min(report["signal_to_noise_db"].values()) > 55
    for name, values in (
        qlstm.load(folder / "half.onnx", "builtin", low_latency=True).run(inputs).items()
    ):
        assert 0 < abs(values - expected[name]).max() < 0.005


def test_quantize(folder):
    _, inputs, expected = case(DENOISER)
    source = Path(shutil.copy(f"{DENOISER}.onnx", folder))
    report = qlstm.quantize(source, folder / "int8.onnx")
    assert report["bytes"] == (folder / "int8.onnx").stat().st_size < source.stat().st_size / 2
    for name, values in qlstm.load(folder / "int8.onnx", DEVICE).run(inputs).items():
        assert 0 < abs(values - expected[name]).max() < 0.05
    ratios = qlstm.quantize(source, folder / "int8.onnx", inputs, DEVICE)["signal_to_noise_db"]
    assert ratios.keys() == expected.keys() and min(ratios.values()) > 30
    with pytest.raises(ValueError, match="another file"):
        qlstm.quantize(source, folder / "." / source.name)
    assert source.read_bytes() == Path(f"{DENOISER}.onnx").read_bytes()


def state_dict(name):
    data = Path(f"tests/torch/{name}.safetensors").read_bytes()
    end = 8 + int.from_bytes(data[:8], "little")
    types = {"F32": "f4", "F16": "f2", "I64": "i8"}
    return {
        key: np.frombuffer(
            data[end:][slice(*entry["data_offsets"])], types[entry["dtype"]]
        ).reshape(entry["shape"])
        for key, entry in json.loads(data[8:end]).items()
    }


@pytest.mark.parametrize("name", ["stacked", "bidirectional", "projected", "no_bias_f16", "cell"])
def test_a_cell_gives_pytorchs_results(name):
    x, y = np.load("tests/torch/input.npy"), np.load(f"tests/torch/{name}.output.npy")
    cell = qlstm.Cell(state_dict(name), DEVICE, batch_first=True)
    np.testing.assert_allclose(cell(x)[0], y, atol=1e-5)
    small = qlstm.Cell(state_dict(name), DEVICE, prefix="encoder.rnn", quantize=True)
    assert 0 < abs(small(x.swapaxes(0, 1))[0].swapaxes(0, 1) - y).max() < 0.02
    if name == "bidirectional":
        return
    _, state = cell(x[:, :5])
    np.testing.assert_allclose(cell(x[:, 5:], state)[0], y[:, 5:], atol=1e-5)
    np.testing.assert_allclose(cell(x, lengths=[5] * 6)[1][1], state[1], atol=1e-6)
    flat, expected = (x[:, 0], y[:, 0]) if name == "cell" else (x[0], y[0])
    np.testing.assert_allclose(cell(flat)[0], expected, atol=1e-5)
    streams = cell.streams(6)
    ids = [streams.open() for _ in x]
    streams.step(ids, {"input": x[:, :5]})
    np.testing.assert_allclose(
        streams.step(ids, {"input": x[:, 5:]})["output"], y[:, 5:], atol=1e-5
    )


def test_a_gru_cell_follows_pytorchs_formula():
    random = np.random.default_rng(1)
    w, r, b, c = (random.normal(size=size) for size in [(12, 3), (12, 4), 12, 12])
    x, h = random.normal(size=(2, 3)), random.normal(size=(2, 4))
    (xr, xz, xn), (hr, hz, hn) = np.split(x @ w.T + b, 3, 1), np.split(h @ r.T + c, 3, 1)
    reset, kept = 1 / (1 + np.exp(-xr - hr)), 1 / (1 + np.exp(-xz - hz))
    cell = qlstm.Cell({"weight_ih": w, "weight_hh": r, "bias_ih": b, "bias_hh": c}, DEVICE)
    for got in cell(x, h):
        np.testing.assert_allclose(got, kept * h + (1 - kept) * np.tanh(xn + reset * hn), atol=1e-5)


def test_a_cell_uses_pruned_weights_and_refuses_parametrized_ones():
    weights = state_dict("stacked")
    key = "encoder.rnn.bias_hh_l1"
    others = {name: value for name, value in weights.items() if name != key}
    mask = np.arange(len(weights[key]), dtype="f4") % 2
    x = np.load("tests/torch/input.npy")
    pruned = qlstm.Cell(others | {f"{key}_orig": weights[key], f"{key}_mask": mask}, DEVICE)
    plain = qlstm.Cell(others | {key: weights[key] * mask}, DEVICE)
    np.testing.assert_array_equal(pruned(x)[0], plain(x)[0])
    for name in (f"{key}_orig", "encoder.rnn.parametrizations.bias_hh_l1.original"):
        with pytest.raises(ValueError, match=name):
            qlstm.Cell(others | {name: weights[key]}, DEVICE)


def test_single_steps_of_a_keras_model_make_up_its_sequence():
    stem = EXPORTS / "keras/forecaster_float"
    ((name, x),) = np.load(f"{stem}.0.inputs.npz").items()
    expected = dict(np.load(f"{stem}.0.outputs.npz"))
    model = qlstm.load(f"{stem}.tflite", DEVICE, steps=1)
    pool = qlstm.load(f"{stem}.tflite", DEVICE).streams(1, continuous=True)
    stream = pool.open()
    for frame in np.split(x, x.shape[1], 1):
        last = model.run({name: frame}), pool.step([stream], {name: frame})
    for got in last:
        assert_close(got, expected)


def test_a_cell_names_what_is_wrong_with_its_weights():
    weights = state_dict("stacked")
    twice = weights | {key.replace("encoder", "decoder"): value for key, value in weights.items()}
    for given, message in [
        (twice, "prefix: .*encoder.rnn.*decoder.rnn"),
        ({"fc.weight": weights["fc.weight"]}, "weight_hh_l0"),
        ({k: v for k, v in weights.items() if "_l1" not in k}, "gap"),
        (weights | {"encoder.rnn.bias_ih_l1": np.zeros(3)}, "layer 1 .*input_bias"),
        (weights | {"encoder.rnn.weight_hh_l0": np.zeros((9, 9))}, "weight_hh: .*GRU"),
    ]:
        with pytest.raises(ValueError, match=message):
            qlstm.Cell(given, DEVICE)


@pytest.mark.parametrize("first", ["pass", "qlstm.devices()"])
def test_another_llvm_in_the_process_does_not_reach_the_driver(folder, first):
    """As TensorFlow's: visible to all, and without symbol versions."""
    qlstm.devices()
    real = re.search(r"/.*libLLVM.*", Path("/proc/self/maps").read_text())[0]
    listed = subprocess.check_output(["nm", "-D", "--defined-only", real], text=True)
    names = re.findall(r" T (\w+)", listed)
    traps = "".join(f".globl {name}\n{name}:\n" for name in names) + ".long -1\n"
    (folder / "other.s").write_text(traps)
    subprocess.run(["g++", "-shared", "other.s", "-o", "other.so"], cwd=folder, check=True)
    script = f"""if True:
        import ctypes, os, qlstm
        os.environ["XDG_CACHE_HOME"] = {str(folder)!r}  # So that it compiles.
        {first}
        ctypes.CDLL({str(folder / "other.so")!r}, ctypes.RTLD_GLOBAL)
        print(qlstm.load("tests/golden/op_add_int8.tflite", {DEVICE!r}).inputs[0]["dtype"])"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stdout) == (0, "int8\n"), done.stderr
