"""A build for another system, under qemu or wine. tools/cross runs this."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import exports_test
import numpy as np
import pytest
from command import fails, succeeds

SYSTEM = os.environ["QLSTM_CROSS"]
BUILD = Path(f"build-{SYSTEM}").resolve()
QUICK = os.environ["QLSTM_CROSS_MODE"] == "quick"
# The paths that each emulated processor has.
PROCESSORS = {
    "cortex-a53": ["cpu_generic"],
    "neoverse-n1": ["cpu_neon_dot", "cpu_generic"],
    "max": ["cpu_neon_i8mm", "cpu_neon_dot", "cpu_generic"],
}
GOLDEN = sorted(file.stem for file in Path("tests/golden").glob("*.tflite"))
MODELS = sorted(file.stem for file in Path("tests/models").glob("*.tflite"))
EXPORTS = exports_test.CASES
NAME = "模型 ω Жук 🎤"

only_on_arm = pytest.mark.skipif(SYSTEM != "aarch64", reason="needs aarch64")
only_on_windows = pytest.mark.skipif(SYSTEM != "windows", reason="needs Windows")


def builtin_paths(**environment):
    return re.findall(r"cpu_\w+", succeeds("devices", **environment).splitlines()[-1])


def variants():
    """Each is the processor to emulate, and the command's options."""
    if SYSTEM == "aarch64":
        return {name: (name, []) for name in reversed(PROCESSORS)}
    own = {path: ("", ["--device", "builtin", "--path", path]) for path in builtin_paths()}
    return own | {"pocl": ("", ["--device", "0"])}


VARIANTS = variants()


def cases(names, few):
    """The best variant gets all, and the others a third. A driver compiles too slowly for that."""
    chosen = {name: names[i % 3 :: 3] if i else names for i, name in enumerate(VARIANTS)}
    for variant in VARIANTS:
        for name in few[:1] if variant == "pocl" else few if QUICK else chosen[variant]:
            yield variant, name


@pytest.fixture
def options(variant, monkeypatch):
    monkeypatch.setenv("QEMU_CPU", VARIANTS[variant][0])
    return VARIANTS[variant][1]


def run(*command):
    done = subprocess.run(command, capture_output=True, check=False, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.decode()


@only_on_arm
@pytest.mark.parametrize("processor", PROCESSORS)
def test_the_features_choose_the_paths(processor):
    assert builtin_paths(QEMU_CPU=processor) == PROCESSORS[processor]


@only_on_arm
def test_a_path_that_the_processor_lacks_is_refused():
    assert "cpu_generic" in fails("selftest", "--path", "cpu_neon_dot", QEMU_CPU="cortex-a53")


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "pocl"])
def test_every_schedule_and_tile(options):
    assert "checks match" in succeeds("selftest", *options)


@pytest.mark.parametrize(
    "variant, case",
    cases(GOLDEN, ["seq_all", "seq_size_100_130", "conv_3x3_same", "op_quantize_float32"]),
)
def test_golden(options, case, folder):
    stem = f"tests/golden/{case}"
    right = f"{stem}.intended_" if Path(f"{stem}.intended_output.npy").exists() else f"{stem}."
    expected = {"-o": f"{right}output.npy"}
    for state in "output_state", "cell_state":
        flag = "--" + state.replace("_", "-")
        if Path(initial := f"{stem}.initial_{state}.npy").exists():
            options = [*options, f"{flag}-in", initial]
        if Path(last := f"{right}{state}.npy").exists():
            expected[f"{flag}-out"] = last
    written = [word for flag in expected for word in (flag, folder / f"{flag}.npy")]
    succeeds("run", f"{stem}.tflite", f"{stem}.input.npy", *written, *options)
    for flag, file in expected.items():
        got, wanted = np.load(folder / f"{flag}.npy"), np.load(file)
        assert (got.dtype, got.shape) == (wanted.dtype, wanted.shape)
        np.testing.assert_allclose(got, wanted, 0, 1e-4 if got.dtype.kind == "f" else 0)


@pytest.mark.parametrize("variant, case", cases(MODELS, ["keras_crnn"]))
def test_models(options, case, folder):
    stem = f"tests/models/{case}"
    files = f"{stem}.tflite", f"{stem}.input.npy", "--expect", f"{stem}.output.npy"
    assert "match" in succeeds("run", *files, "-o", folder / "out.npy", *options)


# exports_test.py runs them all on the best variant.
SOME_EXPORTS = [case for case in EXPORTS if re.search(r"^(onnx|keras)/.*\.0$", case)]


@pytest.mark.parametrize(
    "variant, case", cases(SOME_EXPORTS, ["onnx/line_reader_traced.0", "keras/gestures_int8.0"])
)
def test_exports(options, case, folder, monkeypatch):
    monkeypatch.setattr(exports_test, "FLAGS", options)
    exports_test.test_matches_its_runtime(folder, case)


def test_names_in_any_script_and_whole_replacement(tmp_path):
    (folder := tmp_path / NAME).mkdir()
    model, given, result = (folder / f"{NAME}.{end}" for end in ("tflite", "in.npy", "npy"))
    shutil.copy("tests/models/keras_crnn.tflite", model)
    shutil.copy("tests/models/keras_crnn.input.npy", given)
    result.write_text("old")
    assert NAME in fails("run", model, folder / "missing.npy", "-o", result)
    assert "no input" in fails("run", model, given, "-o", given)
    assert result.read_text() == "old"
    succeeds("run", model, given, "-o", result, "--dump", tmp_path / "层")
    np.testing.assert_array_equal(np.load(result), np.load("tests/models/keras_crnn.output.npy"))
    assert sorted(folder.iterdir()) == sorted([model, given, result])
    assert list((tmp_path / "层").glob("*.npy"))


@only_on_windows
def test_another_spelling_of_an_input_is_no_output(tmp_path):
    given = shutil.copy("tests/models/keras_crnn.input.npy", tmp_path / "input.npy")
    model = "tests/models/keras_crnn.tflite"
    assert "no input" in fails("run", model, given, "-o", tmp_path / "INPUT.NPY")


@only_on_windows
def test_the_cache_is_in_local_app_data(tmp_path):
    # Wine sets the variable itself, so a script of its own has to change it.
    (cache := tmp_path / NAME).mkdir()
    command = f"Z:{BUILD}/tools/qlstm.exe".replace("/", "\\")
    script = tmp_path / "tune.bat"
    script.write_text(
        f'set LOCALAPPDATA=%~1\r\n"{command}" tune tests/models/keras_crnn.tflite\r\n'
    )
    run(BUILD / "run", "cmd", "/c", script, f"Z:{cache}")
    assert list(cache.glob("qlstm/*"))


@only_on_windows
def test_a_program_for_msvc(tmp_path):
    """clang has MSVC's ABI and its linker's, but none of its libraries."""
    source, program = "tests/consumer/without_libc.c", BUILD / "tools/from-msvc.exe"
    flags = ["--driver-mode=cl", "/nologo", "/W4", "/WX", "/GS-", "/Zl", "/Iinclude"]
    run("clang-19", *flags, "/c", f"/Fo{tmp_path}/main.obj", source)
    files = tmp_path / "main.obj", BUILD / "tools/qlstm-model.lib"
    run("lld-link", "/entry:start", "/subsystem:console", f"/out:{program}", *files)
    run(BUILD / "run", program)


@pytest.mark.skipif(QUICK or not (BUILD / "run-python").exists(), reason="needs the whole build")
def test_python(tmp_path):
    script = """if True:
        import os, pickle, shutil, sys
        from concurrent.futures import ThreadPoolExecutor
        folder, stem, *sys.path[:0] = sys.argv[1:]
        import numpy as np, qlstm
        os.mkdir(folder := f"{folder}/\\u6a21\\u578b \\U0001f3a4")
        source = shutil.copy(stem[:-2] + ".onnx", folder)
        inputs, expected = (dict(np.load(f"{stem}.{end}.npz")) for end in ("inputs", "outputs"))
        qlstm.quantize(source, folder + "/int8.onnx")
        models = [qlstm.load(source), qlstm.load(folder + "/int8.onnx")]
        models.append(pickle.loads(pickle.dumps(models[0])))
        with ThreadPoolExecutor() as pool:
            for got, limit in zip(pool.map(lambda own: own.run(inputs), models), [1e-4, 0.1, 1e-4]):
                for name in expected:
                    np.testing.assert_allclose(got[name], expected[name], atol=limit)
        try:
            models[0].run({})
        except qlstm.InvalidArgument:
            print("done")"""
    (tmp_path / "check.py").write_text(script)
    stem = exports_test.EXPORTS / exports_test.DENOISER
    places = os.environ.get("QLSTM_TEST_PACKAGE", BUILD / "src/python"), BUILD / "deps/site"
    assert "done" in run(BUILD / "run-python", tmp_path / "check.py", tmp_path, stem, *places)
