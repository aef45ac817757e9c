"""Exported PyTorch and Keras models, against ONNX Runtime's and TFLite's results.

QLSTM_TEST_FLAGS has further options, such as a device or a path.
"""

import json
import os
import re
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
from command import call, fails, succeeds

EXPORTS = Path("tests/exports")
CASES = sorted(str(file.relative_to(EXPORTS))[:-11] for file in EXPORTS.glob("*/*.inputs.npz"))
FLAGS = os.environ.get("QLSTM_TEST_FLAGS", "").split()
DENOISER = "onnx/denoiser_lstm_traced.0"


def model_of(case):
    stem = EXPORTS / case.rpartition(".")[0]
    return next(file for kind in (".onnx", ".tflite") if (file := stem.with_suffix(kind)).exists())


def part_of(case, suffix):
    return EXPORTS / f"{case}.{suffix}"


def rms(values):
    return np.sqrt(np.mean(np.square(values, dtype="f8")))


def run(folder, model, inputs, *flags):
    succeeds("run", model, inputs, "-o", folder / "out.npz", *flags, *FLAGS)
    return dict(np.load(folder / "out.npz"))


@pytest.mark.parametrize("case", CASES)
def test_matches_its_runtime(folder, case):
    flags = file.read_text().split() if (file := part_of(case, "flags")).exists() else []
    arguments = model_of(case), part_of(case, "inputs.npz"), *flags
    if part_of(case, "refused").exists():
        message = fails("run", *arguments, "-o", folder / "out.npz", *FLAGS)
        assert "(operator" in message or re.fullmatch(r".*\n(Convert|Export) .*\n", message)
        assert not list(folder.iterdir())
        return
    results = run(folder, *arguments)
    for name, peer in np.load(part_of(case, "outputs.npz")).items():
        assert (results[name].dtype, results[name].shape) == (peer.dtype, peer.shape)
        if part_of(case, "float.npz").exists():
            truth = np.load(part_of(case, "float.npz"))[name]
            assert rms(results[name] - truth) <= 1.5 * rms(peer - truth) + 0.005 * rms(truth)
        elif (tolerance := part_of(case, "tolerance")).exists():
            assert rms(results[name] - peer) <= float(tolerance.read_text()) * rms(peer)
        else:
            np.testing.assert_allclose(results[name], peer, atol=1e-4 * max(1, abs(peer).max()))


@pytest.mark.parametrize(
    "model, found",
    [
        (
            "keras/forecaster_half.tflite",
            "float LSTM of 45 units, steps 45, batch 1, found in a loop",
        ),
        ("keras/gestures_int8.tflite", "dynamic-range GRU"),
        ("keras/sentiment_float.tflite", "bidirectional float LSTM"),
        ("keras/unrolled_float.tflite", "steps 5, batch 1, found in unrolled steps"),
        ("onnx/detector_cell_dynamo.onnx", "found in written-out arithmetic"),
        ("reported/masked_steps.tflite", "masked"),
        ("exporters/tf2onnx_export_keras3_gru.onnx", "float GRU of 12 units, steps 11"),
        ("exporters/tf2onnx_export_keras2_dropout_lstm.onnx", "found in a loop"),
        ("exporters/select_ops_lstm.tflite", "bidirectional float LSTM"),
        ("exporters/plain_rnn_traced.onnx", "bidirectional float RNN"),
        ("onnx_operators/loop_of_plain_cell.onnx", "float RNN"),
        ("onnx_operators/scan_of_masked_gru.onnx", "masked"),
    ],
)
def test_inspect_shows_the_recurrence_and_its_schedule(model, found):
    report = succeeds("inspect", EXPORTS / model, *FLAGS)
    assert found in report and "    schedule " in report


@pytest.mark.parametrize("name", ["with_state_float", "with_state_int8"])
def test_a_keras_loop_takes_other_steps(folder, name):
    case = f"keras/{name}.0"
    inputs = dict(np.load(part_of(case, "inputs.npz")))
    whole = run(folder, model_of(case), part_of(case, "inputs.npz"))
    np.savez(folder / "in", **{k: v[:, :2] if v.ndim == 3 else v for k, v in inputs.items()})
    head = run(folder, model_of(case), folder / "in.npz", "--steps", 2)
    (sequence,) = (key for key, values in whole.items() if values.ndim == 3)
    np.testing.assert_allclose(head[sequence], whole[sequence][:, :2], atol=1e-5)


@pytest.mark.parametrize(
    "case",
    [
        "onnx/tagger_traced.1",
        "onnx/denoiser_gru_dynamo.0",
        "onnx/detector_cell_traced.0",
        "reported/external_weights.0",
        "reported/batch_first_layout.0",
        "keras/sentiment_float.0",
        "keras/forecaster_half.0",
        "reported/slice_to_stored_size.0",
        "exporters/tf2onnx_export_keras3_gru.0",
        "onnx_operators/loop_of_plain_cell.0",
    ],
)
def test_dynamic_range_copies_stay_close(folder, case):
    copy = folder / f"copy{model_of(case).suffix}"
    assert "  int8  " in succeeds("quantize", model_of(case), "-o", copy)
    results = run(folder, copy, part_of(case, "inputs.npz"))
    for name, truth in np.load(part_of(case, "outputs.npz")).items():
        assert 0 < rms(results[name] - truth) < 0.03 * rms(truth)


@pytest.mark.parametrize(
    "case",
    [
        "onnx/tagger_traced.1",
        "onnx/denoiser_gru_dynamo.0",
        "onnx/detector_cell_traced.0",
        "reported/external_weights.0",
        "reported/batch_first_layout.0",
        "exporters/tf2onnx_export_keras3_gru.0",
    ],
)
def test_float16_copies_stay_closer(folder, case):
    copy = folder / "copy.onnx"
    assert "  float16  " in succeeds("quantize", model_of(case), "--float16", "-o", copy)
    results = run(folder, copy, part_of(case, "inputs.npz"))
    for name, truth in np.load(part_of(case, "outputs.npz")).items():
        assert results[name].dtype == truth.dtype
        assert 0 < rms(results[name] - truth) < 0.003 * rms(truth)


def test_only_onnx_gets_float16(folder):
    model = model_of("keras/sentiment_float.0")
    assert "ONNX" in fails("quantize", model, "--float16", "-o", folder / "copy.tflite")
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    "case", ["onnx/tagger_traced.1", "onnx/denoiser_gru_dynamo.0", "keras/sentiment_float.0"]
)
@pytest.mark.parametrize("tasks", ["compiled_tasks", "interpreted_chain"])
def test_wavefronts_and_chains_match_its_runtime(folder, case, tasks):
    flags = ["--route=wavefront", f"--route={tasks}", *([] if FLAGS else ["--path=portable"])]
    assert ": wavefront" in succeeds("inspect", model_of(case), *flags, *FLAGS)
    results = run(folder, model_of(case), part_of(case, "inputs.npz"), *flags)
    for name, peer in np.load(part_of(case, "outputs.npz")).items():
        np.testing.assert_allclose(results[name], peer, atol=1e-4 * max(1, abs(peer).max()))


@pytest.mark.parametrize(
    "case",
    [
        "onnx/denoiser_gru_dynamo.0",
        "onnx/denoiser_lstm_traced.0",
        "exporters/tf2onnx_export_keras3_gru.0",
        "exporters/plain_rnn_traced.0",
    ],
)
def test_our_quantized_cells_run_as_dynamic_range_cells(folder, case):
    succeeds("quantize", model_of(case), "-o", folder / "copy.onnx")
    report = succeeds("inspect", folder / "copy.onnx", *FLAGS)
    assert "dynamic-range " in report and not re.search("float (LSTM|GRU|RNN)", report)


@pytest.mark.parametrize("form", ["qdq_int8", "qdq_uint8", "qdq_optimized", "qoperator_uint8"])
def test_statically_quantized_layers_run_on_int8_kernels(form):
    report = succeeds("inspect", EXPORTS / f"onnx_operators/speech_{form}.onnx", *FLAGS)
    assert len(re.findall(r"(Conv|MatMul|Gemm): (?!interpreter|window_task)", report)) == 7


def test_quantizing_spares_its_sources_and_keeps_to_their_format(folder):
    for file in EXPORTS.glob("reported/external_weights.*"):
        shutil.copy(file, folder)
    before = {file: file.read_bytes() for file in folder.iterdir()}
    model = folder / "external_weights.onnx"
    (data,) = (file for file in before if file != model and file.suffix != ".npz")
    for output in (model, data, folder / "copy.tflite"):
        assert output.name in fails("quantize", model, "-o", output)
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


def test_continuous_frames_make_up_the_sequence(folder):
    case = "keras/forecaster_float.0"
    (x,) = np.load(part_of(case, "inputs.npz")).values()
    (expected,) = np.load(part_of(case, "outputs.npz")).values()
    np.save(folder / "x", x.swapaxes(0, 1)[:, :, None])
    frames = model_of(case), folder / "x.npy", "--stream", "--steps=1"
    for flags, is_stream in [((), True), (("--continuous",), True), (("--no-continuous",), False)]:
        (got,) = run(folder, *frames, *flags).values()
        assert np.allclose(got[-1], expected, atol=1e-4) == is_stream


def test_calibration_keeps_the_worst_layers_in_float(folder):
    case = "reported/computed_initial_state.0"
    start = ["quantize", model_of(case), "-o", folder / "copy.tflite", *FLAGS]
    inputs = dict(np.load(part_of(case, "inputs.npz")))
    # Rounding tiny features beside a huge one loses them.
    for values in inputs.values():
        values[..., 0] *= 300
    np.savez(folder / "in", **inputs)
    report = succeeds(*start, "--calibration", folder / "in.npz")
    truth = run(folder, model_of(case), folder / "in.npz")
    assert "float32" in report and "float32" not in succeeds(*start[:3], folder / "all.tflite")
    for name, got in run(folder, folder / "copy.tflite", folder / "in.npz").items():
        assert rms(got - truth[name]) < 0.032 * rms(truth[name]) and f" dB  {name}" in report


@pytest.mark.parametrize("name", ["forecaster_float", "unrolled_float"])
def test_keras_loops_have_a_full_integer_form(folder, name):
    case = f"keras/{name}.0"
    (x,) = np.load(part_of(case, "inputs.npz")).values()
    samples = np.random.default_rng(0).normal(x.mean(), x.std(), (64, *x.shape[1:]))
    np.save(folder / "x", np.concatenate([x, samples]))
    copy = folder / "copy.tflite"
    succeeds("quantize", model_of(case), "--calibration", folder / "x.npy", "-o", copy, *FLAGS)
    assert "integer LSTM" in succeeds("inspect", copy)
    np.save(folder / "x", x)
    (got,) = run(folder, copy, folder / "x.npy").values()
    (truth,) = np.load(part_of(case, "outputs.npz")).values()
    assert rms(got - truth) < 0.1 * rms(truth)

    # Like its source, it has a signature and no state.
    (name,) = np.load(part_of(case, "inputs.npz"))
    np.savez(folder / "twice", **{name: np.stack([x, x])})
    twice = run(folder, copy, folder / "twice.npz", "--stream", "--signature=serving_default")
    assert list(twice) == list(np.load(part_of(case, "outputs.npz")))
    np.testing.assert_array_equal(*twice.values(), [got, got])


def test_archives_as_users_save_them(folder):
    inputs = dict(np.load(part_of(DENOISER, "inputs.npz")))
    np.savez_compressed(folder / "in", **{k: np.asfortranarray(v, "f8") for k, v in inputs.items()})
    with zipfile.ZipFile(folder / "in.npz", "a") as archive:
        archive.writestr("__MACOSX/._x.npy", b"resource fork")
    run(folder, model_of(DENOISER), folder / "in.npz", "--expect", part_of(DENOISER, "outputs.npz"))
    succeeds("run", model_of(DENOISER), folder / "in.npz", "-o", folder / "UPPER.NPZ", *FLAGS)
    assert zipfile.is_zipfile(folder / "UPPER.NPZ")
    report = json.loads(
        succeeds("bench", model_of(DENOISER), folder / "in.npz", "--runs", 2, "--json", *FLAGS)
    )
    assert sum(kernel["launches"] for kernel in report["kernels"]) <= 8
    assert any(layer["name"].startswith("LSTM (operator") for layer in report["layers"])
    assert all(layer["us"] > 0 and "tasks" not in layer["name"] for layer in report["layers"])


def test_every_wrong_input_is_named(folder):
    inputs = dict(np.load(part_of(DENOISER, "inputs.npz")))
    missing, misshapen = list(inputs)[:2]
    np.savez(
        folder / "in",
        **{k: v for k, v in inputs.items() if k != missing}
        | {misshapen: np.zeros(7, "f4"), "stray": 1},
    )
    start = ["run", model_of(DENOISER), folder / "in.npz", "-o", folder / "out.npz"]
    message = fails(*start)
    assert f"'{missing}'" in message and f"({misshapen})" in message and "'stray'" in message
    (folder / "in.npz").write_bytes((folder / "in.npz").read_bytes()[:-30])
    assert "cut short" in fails(*start)


def test_the_first_signature_runs_with_a_note(folder):
    case = "reported/two_signatures.0"
    start = ["run", model_of(case), part_of(case, "inputs.npz"), "-o", folder / "out.npz"]
    assert "--signature" in call(*start).stderr
    assert "'absent'" in fails(*start, "--signature", "absent")


def test_state_pairs_carry_the_state_from_invocation_to_invocation(folder):
    inputs, expected = (np.load(part_of(DENOISER, name)) for name in ("inputs.npz", "outputs.npz"))
    (y, *last), frames = expected, inputs["x"].swapaxes(0, 1)[:, :, None]
    pairs = [f"--state={given}={result}" for given, result in zip("hc", last, strict=True)]
    np.savez(folder / "frames.npz", x=frames, h=inputs["h"], c=inputs["c"])
    results = run(folder, model_of(DENOISER), folder / "frames.npz", "--stream", *pairs)
    results[y] = results[y][:, :, 0].swapaxes(0, 1)
    for name, values in expected.items():
        np.testing.assert_allclose(results[name], values, atol=1e-4)

    np.savez(folder / "zeros.npz", x=inputs["x"], h=0 * inputs["h"], c=0 * inputs["c"])
    from_zero = run(folder, model_of(DENOISER), folder / "zeros.npz")[y]
    np.save(folder / "x.npy", frames)
    call_with = "run", model_of(DENOISER), folder / "x.npy", "-o", folder / "y.npy", *FLAGS
    succeeds(*call_with, "--stream", *pairs)
    np.testing.assert_allclose(
        np.load(folder / "y.npy")[:, :, 0].swapaxes(0, 1), from_zero, atol=1e-4
    )
    assert "--stream" in fails(*call_with, *pairs)
    assert "IN=OUT" in fails(*call_with, "--stream", "--state=h")
    assert "'g'" in fails(*call_with, "--stream", pairs[1], "--state=h=g")


def test_bench_times_ticks():
    pairs = [
        f"--state={a}={b}"
        for a, b in zip("hc", np.load(part_of(DENOISER, "outputs.npz")).files[1:], strict=True)
    ]
    report = json.loads(
        succeeds("bench", model_of(DENOISER), "--streams=5", "--runs=9", "--json", *pairs, *FLAGS)
    )
    assert (report["streams"], report["runs"]) == (5, 9) and 0 < report["p50_us"] <= report[
        "p99_us"
    ]
