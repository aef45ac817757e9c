"""Loops, and the types and limits that came with them."""

import os
from pathlib import Path

import numpy as np
import pytest
import qlstm

DEVICE = os.environ.get("QLSTM_TEST_DEVICE")
MODELS = Path("tests/exports/onnx_operators")


def load(name, **options):
    return qlstm.load(MODELS / f"{name}.onnx", DEVICE, **options)


def case(name):
    return (dict(np.load(MODELS / f"{name}.{part}.npz")) for part in ("inputs", "outputs"))


def test_a_computed_index_out_of_range_is_an_error_and_the_model_goes_on():
    model = load("walk_through_table")
    for index in (5, -6, 2**40):
        with pytest.raises(qlstm.InvalidArgument, match=f"indices of Loop.*-5 to 4, got {index}"):
            model.run({"table": np.int64([2, 0, index, 0, 0])})
    assert model.run({"table": np.int64([4, 0, 1, 0, 2])})["trips"] == 4


@pytest.mark.skipif(DEVICE not in (None, "builtin"), reason="a driver waits for each trip")
def test_a_loop_that_never_ends_is_stopped():
    with pytest.raises(qlstm.InvalidArgument, match="Loop.*1048576"):
        load("walk_through_table").run({"table": np.int64([1, 2, 1, 0, 0])})


def test_a_decoder_stops_at_other_places_from_call_to_call():
    model = load("decoder")
    for k in (3, 1, 0, 2, 3):
        inputs, expected = case(f"decoder.{k}")
        np.testing.assert_array_equal(model.run(inputs)["tokens"], expected["tokens"])


def test_a_loop_makes_more_trips_than_could_be_unrolled():
    inputs, expected = case("loop_of_no_cell.0")
    y = load("loop_of_no_cell").run({"x": np.tile(inputs["x"], (200, 1))})["y"]
    assert len(y) == 8000
    np.testing.assert_allclose(y[:40], expected["y"], atol=1e-4)


def test_float16_is_converted_as_numpy_does():
    halves = np.arange(2**16, dtype="u2").view("f2")
    with np.errstate(all="ignore"):
        ties = (halves.astype("f4") + np.nextafter(halves, np.float16(np.inf))) / 2
        nearby = [np.nextafter(ties, np.float32(to)) for to in (-np.inf, np.inf)]
        for x in (ties, *nearby, halves.astype("f4") * np.float32(1.0003)):
            got = load("halves").run({"x": x, "h": halves})
            np.testing.assert_array_equal(got["narrow"], x.astype("f2"), strict=True)
            np.testing.assert_array_equal(got["rounded"], x.astype("f2").astype("f4"))
    np.testing.assert_array_equal(got["wide"], halves.astype("f4"))
