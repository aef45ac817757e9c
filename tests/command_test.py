"""The qlstm command, as its users call it. QLSTM names the program."""

import json
import os
import pty
import re
import resource
import shutil
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
from command import QLSTM, call, fails, succeeds

STACKED = "tests/models/keras_stacked"
FLOAT_IO = "tests/models/keras_last_step_float_io"
DIGITS = Path("tools/digits")


def run(folder, stem, array, *options, version=None):
    with open(folder / "in.npy", "wb") as file:
        np.lib.format.write_array(file, array, version)
    succeeds("run", f"{stem}.tflite", folder / "in.npy", "-o", folder / "out.npy", *options)
    return np.load(folder / "out.npy")


def assert_same(got, path):
    np.testing.assert_array_equal(got, np.load(path), strict=True)


@pytest.mark.parametrize(
    "change, version",
    [
        (np.asfortranarray, None),
        (lambda x: x.astype(">f4"), (2, 0)),
        (lambda x: x.astype("f8"), (3, 0)),
        (lambda x: np.asfortranarray(x[0].astype(">f8")), (1, 0)),
    ],
)
def test_arrays_as_numpy_saves_them(folder, change, version):
    x = change(np.load(f"{FLOAT_IO}.input.npy"))
    assert_same(run(folder, FLOAT_IO, x, version=version), f"{FLOAT_IO}.output.npy")


def test_each_stream_and_until_lstm(folder):
    cases = np.load(f"{STACKED}.cases_input.npy")
    assert_same(run(folder, STACKED, cases, "--each"), f"{STACKED}.cases_output.npy")
    frames = cases[0, 0, :, None]
    streamed = run(folder, STACKED, frames, "--stream", "--steps", 1)
    assert_same(streamed.reshape(1, 40, 3), f"{STACKED}.output.npy")
    assert_same(run(folder, STACKED, cases[0], "--until-lstm", 1), f"{STACKED}.lstm1_output.npy")


@pytest.mark.parametrize("name", ["step_cifg_peep_proj_norm", "basic_odd"])
def test_states_in_and_out(folder, name):
    stem = f"tests/golden/{name}"
    options = []
    for state in ("output_state", "cell_state"):
        flag = "--" + state.replace("_", "-")
        shutil.copy(f"{stem}.initial_{state}.npy", folder / state)
        options += [f"{flag}-in", folder / state, f"{flag}-out", folder / state]
    assert_same(run(folder, stem, np.load(f"{stem}.input.npy"), *options), f"{stem}.output.npy")
    for state in ("output_state", "cell_state"):
        assert_same(np.load(folder / state), f"{stem}.{state}.npy")


def test_float_data_for_an_int8_input(folder):
    codes = np.load(f"{STACKED}.input.npy")
    words = succeeds("inspect", f"{STACKED}.tflite").splitlines()[0].split()
    real = (codes - float(words[-1])) * float(words[-4])
    assert_same(run(folder, STACKED, real, "--quantize-input"), f"{STACKED}.output.npy")
    message = fails("run", f"{STACKED}.tflite", folder / "in.npy", "-o", folder / "other.npy")
    assert "expected int8, got float32" in message and "--quantize-input" in message


def test_dump_writes_every_operator(folder):
    run(folder, STACKED, np.load(f"{STACKED}.input.npy"), "--dump", folder / "dump")
    files = sorted((folder / "dump").iterdir())
    assert len(files) == 3 and files[2].name == "002_FULLY_CONNECTED.npy"
    assert_same(np.load(files[0]), f"{STACKED}.lstm0_output.npy")


def test_a_failure_leaves_files_as_they_were(folder):
    (output := folder / "out.npy").write_text("precious")
    stem = "tests/golden/seq_plain"
    start = ["run", f"{stem}.tflite", f"{stem}.input.npy", "-o", output]
    assert "cannot write" in fails(*start, "--cell-state-out", folder / "absent" / "c.npy")
    assert "cell state" in fails(*start, "--cell-state-in", f"{stem}.output_state.npy")
    assert "no other result" in fails(*start, "--cell-state-out", output)
    assert "'99'" in fails(*start, "--device", 99)
    assert "portable" in fails(*start, "--path", "fastest")
    assert "below 1" in fails(*start, "--until-lstm", 1)
    many = [f"{STACKED}.tflite", f"{STACKED}.cases_input.npy"]
    assert "--stream or --each" in fails("run", *many, "-o", output)
    assert "no input" in fails("run", f"{stem}.tflite", output, "-o", output)
    assert output.read_text() == "precious" and list(folder.iterdir()) == [output]


def test_no_opencl_platform(folder):
    nothing = {"OCL_ICD_VENDORS": str(folder), "OCL_ICD_FILENAMES": ""}
    assert re.match(r"0: builtin .* \(default\)", succeeds("devices", **nothing))
    files = [f"{STACKED}.tflite", f"{STACKED}.input.npy", "-o", folder / "y.npy"]
    files += ["--expect", f"{STACKED}.output.npy"]
    assert "on builtin" in succeeds("run", *files, "--threads", 3, **nothing)
    assert "'gpu'" in fails("run", *files, "--device", "gpu", **nothing)


def test_selftest_passes_and_shows_progress_on_a_terminal():
    reader, terminal = pty.openpty()
    done = subprocess.run(
        [QLSTM, "selftest", "--path", "portable"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        text=True,
        check=False,
    )
    assert done.returncode == 0 and "portable: 33 of 33" in done.stdout
    os.set_blocking(reader, False)
    assert b"of 33 checks" in os.read(reader, 4096)


def test_bench_reports_json():
    report = json.loads(succeeds("bench", f"{STACKED}.tflite", "--runs", 5, "--json"))
    assert report["runs"] == 5 and 0 < report["p50_us"] <= report["p99_us"]
    names = [kernel["name"] for kernel in report["kernels"]]
    assert sum(name.startswith("recurrent_") for name in names) >= 2 and "gemm" in names
    assert set(report["first_call_ms"]) == {"cold", "warm"} and report["path"]


def test_tune_keeps_winners_that_later_runs_use(folder):
    model = "tests/models/keras_last_step_float_io"
    usual = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    cache = {"XDG_CACHE_HOME": str(folder), "POCL_CACHE_DIR": str(usual / "pocl/kcache")}
    report = succeeds("tune", f"{model}.tflite", **cache)
    winners = sorted((folder / "qlstm").glob("*.tuned"))
    assert "integer LSTM of" in report and " us  rows" in report
    assert sorted(re.findall(r" us  (.*)  <- kept", report)) == sorted(
        f.read_text() for f in winners
    )

    files = [f"{model}.tflite", f"{model}.input.npy", "-o", folder / "y.npy"]
    for text, is_followed in [("rows", True), ("\0no such variant", False)]:
        for file in winners:
            file.write_text(text)
        succeeds("run", *files, "--expect", f"{model}.output.npy", **cache)
        if is_followed:
            timed = json.loads(succeeds("bench", files[0], "--runs", 1, "--json", **cache))
            assert timed["schedules"][0].endswith("rows")
            assert ": schedule rows" in succeeds("inspect", files[0], **cache)

    (folder / "a file").touch()
    cache["XDG_CACHE_HOME"] = str(folder / "a file")
    assert "cannot write the cache folder" in fails("tune", files[0], **cache)


def test_quantize_a_trained_model_by_both_routes(folder):
    common = ["--calibration", DIGITS / "calibration.npy"]
    head = ["--head", "head", "--last-step", "--float-output", folder / "float.tflite"]
    report = succeeds(
        "quantize", DIGITS / "weights.safetensors", *common, *head, "-o", folder / "a.tflite"
    )
    assert "LSTM" in report and " dB" in report
    succeeds(
        "quantize",
        folder / "float.tflite",
        *common,
        "--int8-io",
        "--batch",
        500,
        "-o",
        folder / "b.tflite",
    )
    images, labels = np.load(DIGITS / "images.npy"), np.load(DIGITS / "labels.npy")
    for scores in (
        run(folder, folder / "a", images, "--each"),
        run(folder, folder / "b", images, "--quantize-input"),
    ):
        assert np.mean(scores.argmax(-1).ravel() == labels) > 0.98
    assert "float32" in fails("quantize", folder / "b.tflite", *common, "-o", folder / "c.tflite")


def test_quantize_warns_of_poor_accuracy_and_lists_unused_tensors(folder):
    x = np.load("tests/torch/input.npy")
    np.save(folder / "x.npy", x * [1, 1, 1, 1, 3000])
    weights = bytearray(Path("tests/torch/cell.safetensors").read_bytes())
    length = int.from_bytes(weights[:8], "little")
    begin, end = json.loads(weights[8 : 8 + length])["encoder.rnn.weight_ih"]["data_offsets"]
    np.frombuffer(weights, "f4", (end - begin) // 4, 8 + length + begin)[4::5] /= 3000
    (folder / "w").write_bytes(weights)
    done = call("quantize", folder / "w", "--calibration", folder / "x.npy", "-o", folder / "m")
    assert done.returncode == 0 and "accuracy is poor" in done.stderr
    assert "not used: fc.bias, fc.weight, steps_seen" in done.stdout


def test_float16_and_a_pipe(folder):
    x = np.load(f"{FLOAT_IO}.input.npy").astype("f2")
    expected = run(folder, FLOAT_IO, x.astype("f4"))
    np.save(folder / "half.npy", x)
    command = [QLSTM, "run", f"{FLOAT_IO}.tflite", "/dev/stdin", "-o", folder / "piped.npy"]
    subprocess.run(command, input=(folder / "half.npy").read_bytes(), check=True)
    assert_same(expected, folder / "piped.npy")


def test_values_that_are_not_finite_get_a_warning(folder):
    x = np.load(f"{FLOAT_IO}.input.npy")
    x[0, 2, 1] = np.nan
    np.save(folder / "x.npy", x)
    done = call("run", f"{FLOAT_IO}.tflite", folder / "x.npy", "-o", folder / "y.npy")
    assert done.returncode == 0 and "warning" in done.stderr and "NaN at [0, 2, 1]" in done.stderr


def test_a_lost_standard_output_fails():
    with open("/dev/full", "w") as full:
        command = [QLSTM, "inspect", f"{STACKED}.tflite"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert done.returncode == 1 and "standard output" in done.stderr


def test_no_result_replaces_a_source(folder):
    stem = "tests/golden/seq_plain"
    state = shutil.copy(f"{stem}.output_state.npy", folder / "000_UNIDIRECTIONAL_SEQUENCE_LSTM.npy")
    start = ["run", f"{stem}.tflite", f"{stem}.input.npy"]
    other = ["-o", folder / "y.npy"]
    for options in (
        ["-o", state, "--expect", state],
        ["-o", state, "--output-state-in", state],
        [*other, "--output-state-in", state, "--cell-state-out", state],
        [*other, "--output-state-in", state, "--dump", folder],
    ):
        assert "no input" in fails(*start, *options)
    assert_same(np.load(state), f"{stem}.output_state.npy")
    assert list(folder.iterdir()) == [state]


def test_an_unwritable_result_is_found_before_the_work(folder):
    absent = folder / "absent" / "y"
    for start in (["run", "no model", "no input"], ["quantize", "no model"]):
        assert "cannot write" in fails(*start, "-o", absent)


def test_an_interrupt_leaves_no_temporary_file(folder):
    # A limit on the size of files ends the command in the middle of writing.
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))

    command = [QLSTM, "quantize", "tests/exports/onnx/tagger_traced.onnx", "-o", folder / "m.onnx"]
    assert subprocess.run(command, preexec_fn=limit, check=False).returncode == -signal.SIGXFSZ
    assert not list(folder.iterdir())


def test_names_cannot_control_the_terminal(folder):
    model = Path(f"{STACKED}.tflite").read_bytes()
    (folder / "m").write_bytes(model.replace(b"serving", "\x9b\u202e\x1b[".encode()))
    report = succeeds("inspect", folder / "m")
    assert "\\u009b\\u202e\\x1b[" in report.lower() and report.isascii()


def test_an_oversized_header_is_told_the_limit(folder):
    (folder / "x").write_bytes(
        b"\x93NUMPY\x02\x00" + (1 << 21).to_bytes(4, "little") + b" " * (1 << 21)
    )
    assert "at most" in fails("run", f"{STACKED}.tflite", folder / "x", "-o", folder / "y")


def test_an_unwritable_driver_cache_is_named(folder):
    (folder / "file").touch()
    start = [
        "run",
        f"{STACKED}.tflite",
        f"{STACKED}.input.npy",
        "-o",
        folder / "y",
        "--device",
        "cpu",
    ]
    unwritable = {"POCL_CACHE_DIR": str(folder / "file/cache")}
    succeeds(*start, **unwritable)
    message = fails(*start, "--path", "portable", **unwritable)
    assert "POCL_CACHE_DIR" in message and "file/cache" in message


def test_a_state_that_the_model_computes_cannot_be_set(folder):
    stem = "tests/exports/reported/computed_initial_state"
    np.save(folder / "h.npy", np.zeros((1, 5), "f4"))
    start = ["run", f"{stem}.tflite", f"{stem}.0.inputs.npz", "-o", folder / "y.npz"]
    assert "the model computes" in fails(*start, "--output-state-in", folder / "h.npy")


@pytest.mark.parametrize("value", [0, 3])
def test_constant_calibration_data_gets_a_warning(folder, value):
    np.save(folder / "x.npy", np.full_like(np.load("tests/torch/input.npy"), value))
    start = ["quantize", "tests/torch/cell.safetensors", "--calibration", folder / "x.npy"]
    assert "calibration" in call(*start, "-o", folder / "m").stderr
