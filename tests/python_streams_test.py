"""Every exported model as streams, against each stream run alone.

QLSTM_TEST_MODELS names other folders of cases, separated by colons.
"""

import os
from pathlib import Path

import numpy as np
import pytest
import qlstm

DEVICE = os.environ.get("QLSTM_TEST_DEVICE")
OWN = ":".join(f"tests/exports/{name}" for name in ("keras", "onnx", "reported"))
MODELS = sorted(
    str(file)
    for folder in os.environ.get("QLSTM_TEST_MODELS", OWN).split(":")
    for file in Path(folder).iterdir()
    if file.suffix in (".onnx", ".tflite") and file.with_suffix(".0.inputs.npz").exists()
)


def find_pairs(model, inputs):
    """Each input after the first with the last free output of its shape."""
    outputs = model.session().run(inputs)
    main = model.inputs[0]["name"]
    pairs = {}
    for name, value in reversed(inputs.items()):
        for result in reversed(outputs):
            alike = (value.shape, value.dtype) == (outputs[result].shape, outputs[result].dtype)
            if name != main and alike and result not in pairs.values():
                pairs.setdefault(name, result)
    return pairs


class Alone:
    """One stream, through `run`."""

    def __init__(self, file, pool, pairs):
        self.file, self.pairs = file, pairs
        self.state = pool.save(stream := pool.open())
        pool.close(stream)
        self.carried = None

    def run(self, inputs, sizes):
        model = qlstm.load(self.file, DEVICE, continuous=False, **sizes)
        if self.carried:
            model.restore_state(self.carried)
        outputs = model.run(inputs | {name: self.state[name] for name in self.pairs})
        self.carried = model.save_state()
        self.state = {name: outputs[result] for name, result in self.pairs.items()}
        return {name: value for name, value in outputs.items() if name not in self.pairs.values()}


def row_of(whole, row, count, alone):
    """The part of a tick's output that is one stream's, in the shape that it has alone."""
    shapes = np.array(whole.shape), np.array((1,) * (whole.ndim - alone.ndim) + alone.shape)
    (axis, *_) = np.flatnonzero((shapes[0] % count == 0) & (shapes[0] == count * shapes[1]))
    part = np.split(whole, count, axis)[row]
    corner = tuple(slice(size) for size in shapes[1])
    beyond = part.copy()
    beyond[corner] = 0
    assert part.dtype.kind != "f" or not beyond.any()
    return part[corner].reshape(alone.shape)


@pytest.mark.parametrize("file", MODELS, ids=lambda file: Path(file).name)
def test_streams_equal_each_alone(file):
    model = qlstm.load(file, DEVICE)
    case = dict(np.load(Path(file).with_suffix(".0.inputs.npz")))
    fixed = {port["name"]: port["shape"] for port in model.inputs}
    for name, shape in fixed.items():
        if name in case:
            case[name] = np.resize(
                case[name], [a or b for a, b in zip(shape, case[name].shape, strict=True)]
            )
    pairs = find_pairs(model, case)
    pool = model.streams(11, pairs, continuous=False)
    ports = {port["name"]: port for port in pool.inputs}
    timed = {
        name: port["time_axis"] for name, port in ports.items() if port["time_axis"] is not None
    }
    stacked = any(len(port["shape"]) > len(fixed[name]) for name, port in ports.items())
    one_row = stacked or all(
        port["stream_axis"] is None or fixed[name][port["stream_axis"]] == 1
        for name, port in ports.items()
    )
    sizes = {} if one_row else {"batch": 1}
    streams = [(pool.open(), Alone(file, pool, pairs)) for _ in range(9)]
    random = np.random.default_rng(1)

    def draw(name):
        port, value = ports[name], case[name]
        if port["stream_axis"] is None:
            return value
        value = value[None] if stacked else value
        value = value.take(range(port["shape"][port["stream_axis"]]), port["stream_axis"])
        return np.roll(value, random.integers(value.size))

    for chosen, ragged in ([8, 2, 5], False), (range(9), False), ([2, 0, 8], True):
        rows = [{name: draw(name) for name in ports} for _ in chosen[:3]] * (len(chosen) // 3)
        inputs = {
            name: case[name]
            if port["stream_axis"] is None
            else np.concatenate([row[name] for row in rows], port["stream_axis"])
            for name, port in ports.items()
        }
        steps = next((inputs[name].shape[axis] for name, axis in timed.items()), 1)
        lengths = [steps - 1, steps, (steps + 1) // 2] if ragged and steps > 1 else None
        if ragged and (lengths is None or "lengths" in ports):
            return
        ids = [streams[i][0] for i in chosen]
        outputs = pool.step(ids, inputs, lengths)
        for place, index in enumerate(chosen):
            if index not in (0, 2, 8):
                continue
            row, own = dict(rows[place]), dict(sizes)
            for name, axis in timed.items() if lengths else ():
                row[name] = row[name].take(range(lengths[place]), axis)
                own |= {"steps": lengths[place]} if fixed[name][axis - stacked] else {}
            row = {
                name: value[0] if value.ndim > len(fixed[name]) else value
                for name, value in row.items()
            }
            expected = streams[index][1].run(row, own)
            assert list(outputs) == list(expected)
            for name, alone in expected.items():
                got = row_of(outputs[name], place, len(ids), alone)
                np.testing.assert_allclose(got, alone, atol=1e-4 * max(1, abs(alone).max()))
