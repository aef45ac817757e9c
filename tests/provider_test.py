"""The execution provider, under the stock wheel of ONNX Runtime. Needs that and onnx.

QLSTM_TEST_MODELS names other folders of cases, separated by colons.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnx
import onnx.parser
import onnxruntime
import pytest
import qlstm.ort
from onnx import numpy_helper

OURS, THEIRS = qlstm.ort.get_ep_name(), "CPUExecutionProvider"
CELLS = ("LSTM", "GRU", "RNN", "DynamicQuantizeLSTM")
FOLDERS = os.environ.get("QLSTM_TEST_MODELS", "").split(":")
FOLDERS = [Path(own) for own in FOLDERS if own] or Path("tests/exports").iterdir()
MODELS = sorted(str(file) for folder in FOLDERS for file in folder.glob("*.onnx"))
STANDARD = Path(os.environ.get("QLSTM_TEST_ONNX", "/usr/share/libonnx-testdata/data/node"))
TAGGER = "tests/exports/onnx/tagger_traced.onnx"
TOKENS = dict(np.load("tests/exports/onnx/tagger_traced.1.inputs.npz"))
onnxruntime.set_default_logger_severity(4)


def settings(**entries):
    options = onnxruntime.SessionOptions()
    # At its default level, ONNX Runtime crashes while loading some float16 files.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    for key, value in entries.items():
        options.add_session_config_entry(f"ep.{OURS.lower()}.{key}", value)
    return options


def ours(model, options=None, **more):
    """Python would otherwise answer a failure by making the session again without us."""
    return qlstm.ort.InferenceSession(model, options or settings(), enable_fallback=0, **more)


def theirs(model):
    return onnxruntime.InferenceSession(model, settings(), [THEIRS])


def providers_of(session, *types):
    return {node.provider for node in qlstm.ort.placement(session) if node.op_type in types}


def assert_same(got, expected, tolerance=2e-4):
    for own, peer in zip(got, expected, strict=True):
        assert (np.shape(own), np.asarray(own).dtype) == (np.shape(peer), np.asarray(peer).dtype)
        if np.asarray(peer).dtype.kind != "f":
            np.testing.assert_array_equal(own, peer)
        else:
            peak = np.abs(peer).max(initial=1, where=np.isfinite(peer))
            np.testing.assert_allclose(own, peer, 0, tolerance * peak)


def model_of(text, **constants):
    model = onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["" : 19]> model {text}')
    random = np.random.default_rng(0)
    weights = {name: random.normal(0, 0.4, (1, 12, 4)).astype("f4") for name in "wr"}
    for name, value in (weights | constants).items():
        model.graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
    return model.SerializeToString()


def steps(*shape):
    return np.random.default_rng(1).normal(size=shape).astype("f4")


@pytest.mark.parametrize("claim_all", ["0", "1"])
@pytest.mark.parametrize("file", MODELS)
def test_exports_give_the_same_results_with_their_recurrences_on_qlstm(file, claim_all):
    types = {node.op_type for node in onnx.load(file).graph.node}
    is_rounded = "half" in file or any("Quant" in t or "Integer" in t or "QL" in t for t in types)
    calls = [
        dict(np.load(case)) for case in Path(file).parent.glob(f"{Path(file).stem}.*.inputs.npz")
    ]
    if not (calls := [inputs for inputs in calls if runs(file, inputs)]):
        pytest.skip("ONNX Runtime cannot run it")
    session = ours(file, settings(claim_all=claim_all), strict=True)
    assert providers_of(session, *CELLS) <= {OURS}
    for inputs in calls:
        expected = theirs(file).run(None, inputs)
        assert_same(session.run(None, inputs), expected, 0.03 if is_rounded else 5e-4)


def runs(file, inputs):
    """Whether ONNX Runtime alone takes it."""
    try:
        return bool(theirs(file).run(None, inputs))
    except Exception:  # noqa: BLE001 - its errors have no common base
        return False


def stored(folder, role):
    files = sorted(folder.glob(f"test_data_set_0/{role}_*.pb"), key=lambda f: (len(f.name), f))
    return [numpy_helper.to_array(onnx.load_tensor(file)) for file in files]


def test_the_standard_s_operator_tests_pass_where_they_do_without_us():
    claimed = 0
    for folder in sorted(STANDARD.iterdir()):
        file = folder / "model.onnx"
        try:
            plain = theirs(file)
            inputs = dict(
                zip([i.name for i in plain.get_inputs()], stored(folder, "input"), strict=True)
            )
            assert_same(plain.run(None, inputs), stored(folder, "output"), 1e-3)
        except Exception:  # noqa: BLE001, S112 - it fails without us, or has no tensors
            continue
        session = ours(file, settings(claim_all="1"))
        try:
            assert_same(session.run(None, inputs), stored(folder, "output"), 1e-3)
        except AssertionError as error:
            raise AssertionError(folder.name) from error
        claimed += any(node.provider == OURS for node in qlstm.ort.placement(session))
    assert claimed > 500


@pytest.mark.parametrize(
    "name, types",
    [
        ("onnx/detector_cell_dynamo", ["Tanh", "Conv"]),
        ("exporters/tf2onnx_export_keras3_gru", ["Loop"]),
        ("onnx_operators/scan_of_masked_gru", ["Scan"]),
    ],
)
def test_written_out_cells_and_loops_are_claimed(name, types):
    assert providers_of(ours(f"tests/exports/{name}.onnx"), *types) == {OURS}


def test_a_model_without_a_recurrence_is_left_alone():
    text = """(float[N,4] x) => (float[N,4] y) {
        gate = Sigmoid(x)  swish = Mul(x, gate)  sum = Add(swish, x)  y = Tanh(sum) }"""
    assert providers_of(ours(model_of(text)), "Sigmoid", "Mul", "Add", "Tanh") == {THEIRS}


def test_regions_go_round_what_qlstm_lacks():
    model = model_of(
        """(float[T,1,4] x) => (float[?,?,?] y, float[?,?,?] also) {
        angle = Atan(x)  first, also = GRU<hidden_size=4>(angle, w, r)  steps = Squeeze(first, one)
        found = NonZero(steps)  shape = Shape(found)  count = Cast<to=1>(shape)
        sum = ReduceSum(count)
        around = Asinh(steps)  mixed = Add(around, steps)  second = GRU<hidden_size=4>(mixed, w, r)
        peak = ReduceMax<keepdims=0>(second)  size = Mul(peak, ten)  range = Range(zero, size, ten)
        length = ReduceSum(range)  scaled = Mul(second, length)  shifted = Add(scaled, sum)
        y = Squeeze(shifted, one) }""",
        one=[1],
        ten=np.float32(10),
        zero=np.float32(-20),
    )
    session = ours(model, strict=True)
    assert providers_of(session, "GRU") == {OURS}
    assert providers_of(session, "Atan", "Asinh", "NonZero", "Range") == {THEIRS}
    for length in (5, 1, 300):
        inputs = {"x": steps(length, 1, 4)}
        assert_same(session.run(None, inputs), theirs(model).run(None, inputs))


def test_branches_are_claimed_with_what_they_read_from_outside():
    model = model_of(
        """(float[T,1,4] x, bool which) => (float[?,?,?,?] y) {
        all = GRU<hidden_size=4>(x, w, r)  steps = Squeeze(all, one)
        y = If(which) <
            then_branch = a () => (float[?,?,?,?] p) { p = GRU<hidden_size=4>(steps, r, w) },
            else_branch = b () => (float[?,?,?,?] p) {
                n = Neg(steps)  p = GRU<hidden_size=4>(n, w, r) }>
        }""",
        one=[1],
    )
    session = ours(model, strict=True)
    assert providers_of(session, "GRU") == {OURS}
    for which in (True, False):
        inputs = {"x": steps(3, 1, 4), "which": np.array(which)}
        assert_same(session.run(None, inputs), theirs(model).run(None, inputs))


def test_what_qlstm_refuses_at_run_time_is_run_by_onnx_runtime():
    text = """(float[T,1,4] x, int64[1] k, int64[1] at) => (float[?] best, float[?] y) {
        steps = GRU<hidden_size=4>(x, w, r)  all = Reshape(steps, flat)
        best, order = TopK(all, k)  y = Gather(all, at) }"""
    model = model_of(text, flat=[-1])
    session = ours(model)
    for length, k in (2, 1), (1100, 300), (1100, 300), (3, 2):
        inputs = {"x": steps(length, 1, 4), "k": np.int64([k]), "at": np.int64([-1])}
        assert_same(session.run(None, inputs), theirs(model).run(None, inputs))
    with pytest.raises(Exception, match="out of data bounds"):
        session.run(None, inputs | {"at": np.int64([99])})
    with pytest.raises(Exception, match="k: expected one value up to 256"):
        ours(model, strict=True).run(None, inputs | {"x": steps(1100, 1, 4), "k": np.int64([300])})


def test_inputs_may_change_their_rank():
    model = model_of(
        """(float[] x) => (float[?,?,?,?] y) {
        steps = Reshape(x, shape)  y = GRU<hidden_size=4>(steps, w, r) }""",
        shape=[-1, 1, 4],
    )
    session = ours(model, strict=True)
    for x in steps(8), steps(2, 3, 2), steps(1, 4):
        assert_same(session.run(None, {"x": x}), theirs(model).run(None, {"x": x}))


def test_threads_share_a_session():
    session, plain = ours(TAGGER, strict=True), theirs(TAGGER)
    calls = [{"tokens": np.roll(TOKENS["tokens"], i)[:, : 2 + i % 3]} for i in range(200)]
    with ThreadPoolExecutor(4) as threads:
        for call, got in zip(
            calls, threads.map(lambda call: session.run(None, call), calls), strict=True
        ):
            assert_same(got, plain.run(None, call))


def test_cells_are_quantized_only_on_request():
    (truth,) = theirs(TAGGER).run(None, TOKENS)
    plain, rounded = (ours(TAGGER, **own).run(None, TOKENS)[0] for own in ({}, {"quantize": True}))
    assert abs(plain - truth).max() < 1e-5 < abs(rounded - truth).max() < 0.05


def test_bad_options_are_named():
    with pytest.raises(qlstm.InvalidArgument, match="device.*'tpu'"):
        ours(TAGGER, device="tpu")
    with pytest.raises(Exception, match="'colour'"):
        ours(TAGGER, settings(colour="1"))


def test_one_set_of_options_serves_several_sessions_and_saving_still_works(tmp_path):
    options = settings()
    for _ in range(2):
        assert providers_of(ours(TAGGER, options, providers=[THEIRS], threads=1), *CELLS) == {OURS}
    options = settings()
    options.optimized_model_filepath = str(tmp_path / "saved.onnx")
    assert_same(
        ours(TAGGER, options).run(None, TOKENS),
        theirs(options.optimized_model_filepath).run(None, TOKENS),
    )


def test_one_call_reaches_the_sessions_of_an_application():
    program = f"""if True:
        from onnxruntime import InferenceSession, SessionOptions
        import qlstm.ort
        qlstm.ort.enable()
        options = SessionOptions()
        session = InferenceSession({TAGGER!r}, providers=[{THEIRS!r}], sess_options=options)
        print(*{{node.provider for node in qlstm.ort.placement(session)}})"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == [OURS]
