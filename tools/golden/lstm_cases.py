"""LSTM cases: the full kernel (int8x8_16 and float32) and the legacy uint8 one."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from lstm_float import GATES, FloatLstm, LstmSpec, draw
from tflite_io import Array, Case, Model, Tensor, constant, int8_range, quantize, schema

# The operator's inputs, in order.
SLOTS = (
    "input",
    *(f"input_to_{gate}" for gate in GATES),
    *(f"recurrent_to_{gate}" for gate in GATES),
    *(f"cell_to_{gate}" for gate in GATES if gate != "cell"),
    *(f"{gate}_bias" for gate in GATES),
    "projection",
    "projection_bias",
    "output_state",
    "cell_state",
    *(f"{gate}_norm" for gate in GATES),
)
_RESULTS = {name: name for name in ("output", "output_state", "cell_state")}

Quantization = tuple[float | None, int]


def _calibrate(values: Array, spec: LstmSpec, skew: float = 1.0) -> tuple[float, int]:
    """An int8 range for `values`; `skew` stretches its upper end only."""
    low, high = float(values.min()), float(values.max())
    if spec.symmetric:
        return float(np.float32(max(-low, high) / 127)), 0
    shrink = 0.8 if spec.saturating else 1.0
    return int8_range(shrink * low, shrink * high * skew)


def _symmetric(name: str, real: Array, dtype: str, limit: int) -> Tensor:
    scale = float(np.float32(np.abs(real).max() / limit))
    return constant(name, quantize(real, scale, dtype), scale)


def _quantize_weights(
    lstm: FloatLstm, input_scale: float, hidden_scale: float
) -> dict[str, Tensor]:
    spec = lstm.spec
    tensors = {}
    for name, real in lstm.weights.items():
        if name.startswith("cell_to_"):
            tensors[name] = _symmetric(name, real, "int16", spec.peephole_limit)
        elif name.endswith("_norm"):
            tensors[name] = _symmetric(name, real, "int16", spec.norm_limit)
        elif real.ndim == 2:
            tensors[name] = _symmetric(name, real, "int8", 127)
    for name, real in lstm.weights.items():
        if not name.endswith("_bias"):
            continue
        owner = name.removesuffix("_bias")
        if owner == "projection":
            partner, factor = owner, hidden_scale
        elif spec.layer_norm:
            partner, factor = f"{owner}_norm", 2.0**-10
        else:
            partner, factor = f"input_to_{owner}", input_scale
        scale = float(np.asarray(tensors[partner].scale)) * factor
        tensors[name] = constant(name, quantize(real, scale, "int32"), scale)
    return tensors


def _intermediates(lstm: FloatLstm, hidden: tuple[float, int]) -> list[Tensor]:
    """The four gate sums (read only under layer norm) and the hidden vector."""
    spec = lstm.spec
    limit = spec.gate_limit * (2.5 if spec.saturating else 1.0)
    tensors = []
    for gate in GATES:
        name = f"{gate}_intermediate"
        if gate in spec.gates and (spec.layer_norm or spec.cifg):
            # Without layer norm this scale is a decoy: it must be ignored.
            scale = float(np.abs(lstm.trace[gate]).max() / limit)
            tensors.append(Tensor(name, (0,), "int16", scale))
        elif spec.layer_norm:
            tensors.append(Tensor(name, (0,), "int16", 2.0**-12))
        else:
            # A placeholder with no quantization, as in converted models.
            tensors.append(Tensor(name, (0,), "float32"))
    return [*tensors, Tensor("hidden_intermediate", (0,), "int8", *hidden)]


def _encode(real: Array, tensor: Tensor) -> Array:
    if tensor.scale is None:
        return real.astype(np.float32)
    return quantize(real, tensor.scale, tensor.dtype, tensor.zero_point)


def _describe(lstm: FloatLstm) -> dict[str, Any]:
    spec = lstm.spec
    options: dict[str, Any] = {"kernel": "float32" if spec.float32 else "int8x8_16"}
    for key in ("steps", "batch", "inputs", "units", "outputs", "time_major", "cifg"):
        options[key] = getattr(spec, key)
    options |= {
        "peephole": spec.peephole,
        "projection": spec.projection is not None,
        "projection_bias": "projection_bias" in lstm.weights,
        "layer_norm": spec.layer_norm,
        "cell_clip": lstm.cell_clip,
        "projection_clip": lstm.projection_clip,
        "activation": spec.activation,
        "input_count": spec.input_count,
        "saturating": spec.saturating,
    }
    if not spec.float32:
        options["cell_log2"] = spec.cell_log2
    if spec.steps is None:
        del options["steps"], options["time_major"]
    return options


def _operator(lstm: FloatLstm) -> tuple[str, int, str, dict[str, Any]]:
    spec = lstm.spec
    options = {
        "fusedActivationFunction": getattr(schema.ActivationFunctionType, spec.activation),
        "cellClip": lstm.cell_clip,
        "projClip": lstm.projection_clip,
    }
    if spec.steps is None:
        return "LSTM", 1, "LSTMOptions", options
    options["timeMajor"] = spec.time_major
    table = "UnidirectionalSequenceLSTMOptions"
    return "UNIDIRECTIONAL_SEQUENCE_LSTM", 1, table, options


def _widen(case: Case, units: int, outputs: int) -> Case:
    """The same LSTM with its projection padded to `units` rows of zero weights.

    The added outputs feed nothing back, so the first `outputs` columns of its results
    are what the original would give if every unit had its peephole.
    """

    def pad(values: Array, axis: int) -> Array:
        widths = [(0, 0)] * values.ndim
        widths[axis] = (0, units - outputs)
        return np.pad(values, widths)

    def widen(tensor: Tensor) -> Tensor:
        if tensor.name in ("output", "output_state"):
            return replace(tensor, shape=(*tensor.shape[:-1], units))
        if tensor.data is not None and tensor.name.startswith("recurrent"):
            return constant(tensor.name, pad(tensor.data, 1), tensor.scale)
        if tensor.data is not None and tensor.name.startswith("projection"):
            return constant(tensor.name, pad(tensor.data, 0), tensor.scale)
        return tensor

    model = replace(
        case.model,
        inputs=[None if t is None else widen(t) for t in case.model.inputs],
        outputs=[widen(t) for t in case.model.outputs],
    )
    feeds = {k: pad(v, 1) if k == "output_state" else v for k, v in case.feeds.items()}
    return replace(case, model=model, feeds=feeds)


def lstm_case(spec: LstmSpec, rng: np.random.Generator) -> Case:
    """A case for LSTM (full kernel) or UNIDIRECTIONAL_SEQUENCE_LSTM."""
    if spec.peephole and spec.outputs > spec.units and not spec.float32:
        raise ValueError(f"{spec.name}: the interpreter would overrun its buffers")
    lstm = draw(spec, rng)
    x = lstm.x if spec.time_major else lstm.x.swapaxes(0, 1)
    x = x[0] if spec.steps is None else x

    source: Quantization = (None, 0)
    state: Quantization = (None, 0)
    narrow, wide, cell_scale, intermediates = "float32", "float32", None, []
    if spec.float32:
        tensors = {k: constant(k, v.astype("float32")) for k, v in lstm.weights.items()}
    else:
        narrow, wide, cell_scale = "int8", "int16", 2.0**spec.cell_log2
        source = input_range = _calibrate(x, spec)
        state = hidden = _calibrate(lstm.trace["hidden"], spec, rng.uniform(1.0, 1.3))
        if spec.dyadic:
            state = hidden = (2.0**-8, hidden[1])
        if spec.projection or spec.hidden_mismatch:
            skew = 1.6 if spec.hidden_mismatch else rng.uniform(1.0, 1.2)
            state = _calibrate(lstm.trace["state"], spec, skew)
        tensors = _quantize_weights(lstm, input_range[0], hidden[0])
        intermediates = _intermediates(lstm, hidden)

    for tensor in (
        Tensor("input", x.shape, narrow, *source),
        Tensor("output_state", lstm.h0.shape, narrow, *state, variable=True),
        Tensor("cell_state", lstm.c0.shape, wide, cell_scale, variable=True),
    ):
        tensors[tensor.name] = tensor
    feeds = {"input": x}
    if spec.initial_state:
        feeds |= {"output_state": lstm.h0, "cell_state": lstm.c0}
    model = Model(
        *_operator(lstm),
        inputs=[tensors.get(name) for name in SLOTS[: spec.input_count]],
        outputs=[Tensor("output", (*x.shape[:-1], spec.outputs), narrow, *state)],
        intermediates=intermediates,
    )
    feeds = {name: _encode(real, tensors[name]) for name, real in feeds.items()}
    case = Case(spec.name, model, feeds, _describe(lstm), _RESULTS, spec.quirks)
    if "peephole_span" in spec.quirks:
        case.intended = _widen(case, spec.units, spec.outputs)
    return case


@dataclass(frozen=True)
class BasicSpec:
    """A case for the legacy five-input LSTM kernel."""

    name: str
    batch: int
    inputs: int
    units: int
    saturating: bool = False
    # A weight scale so large that no right shift, hence no tie rule, is involved.
    coarse: bool = False


def basic_case(spec: BasicSpec, rng: np.random.Generator) -> Case:
    """One step of the uint8/int16 "basic" kernel from random states."""
    batch, units, depth = spec.batch, spec.units, spec.inputs + spec.units
    spread = (14.0 if spec.saturating else 3.0) / np.sqrt(depth)
    real = rng.uniform(-1.0, 1.0, (4 * units, depth)) + rng.uniform(-0.3, 0.3)
    scale, zero = int8_range(spread * real.min(), spread * real.max())
    if spec.coarse:
        scale = float(np.float32(rng.uniform(0.016, 0.06)))
    weights = quantize(spread * real, scale, "uint8", zero + 128)
    bias = quantize(rng.normal(0.3, 0.7, 4 * units), scale / 128, "int32")
    cell = rng.normal(0.0, 12.0 if spec.saturating else 1.5, (batch, units))

    def activation(name: str, width: int) -> Tensor:
        return Tensor(name, (batch, width), "uint8", 2.0**-7, 128)

    model = Model(
        "LSTM",
        2,
        "LSTMOptions",
        {
            "fusedActivationFunction": schema.ActivationFunctionType.TANH,
            "kernelType": schema.LSTMKernelType.BASIC,
        },
        inputs=[
            activation("input", spec.inputs),
            activation("output_state", units),
            constant("weights", weights, scale, zero_point=zero + 128),
            constant("bias", bias, scale / 128),
            Tensor("cell_state", (batch, units), "int16", 2.0**-11),
        ],
        outputs=[
            activation("output", units),
            Tensor("new_cell_state", (batch, units), "int16", 2.0**-11),
            activation("concat_scratch", depth),
            Tensor("gate_scratch", (batch, 4 * units), "int16", 2.0**-12),
        ],
    )
    feeds = {
        "input": rng.integers(0, 256, (batch, spec.inputs), np.uint8),
        "output_state": rng.integers(0, 256, (batch, units), np.uint8),
        "cell_state": quantize(cell, 2.0**-11, "int16"),
    }
    options = {
        "kernel": "basic",
        "batch": batch,
        "inputs": spec.inputs,
        "units": units,
        "saturating": spec.saturating,
    }
    results = {
        "output": "output",
        "output_state": "output",
        "cell_state": "new_cell_state",
    }
    quirks = () if spec.coarse else ("legacy_ties",)
    return Case(spec.name, model, feeds, options, results, quirks)
