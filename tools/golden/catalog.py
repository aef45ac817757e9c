"""The list of cases, and a way to vary their shapes and options by seed."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from linear_cases import ConvSpec, DenseSpec
from lstm_cases import BasicSpec
from lstm_float import LstmSpec
from operator_cases import OperatorSpec, operator_specs

Spec = LstmSpec | BasicSpec | ConvSpec | DenseSpec | OperatorSpec


def _lstm(
    name: str,
    shape: tuple[int | None, int, int, int],
    flags: str = "",
    **fields: Any,
) -> LstmSpec:
    """`shape` is (steps, batch, inputs, units); `flags` names fields to switch on."""
    fields |= dict.fromkeys(flags.split(), True)
    return replace(LstmSpec(name, *shape), **fields)


def _feature_grid(prefix: str, steps: int | None, **fields: Any) -> Iterator[LstmSpec]:
    """All 16 combinations of CIFG, peephole, projection and layer norm."""
    labels = ("cifg", "peep", "proj", "norm")
    for i, chosen in enumerate(itertools.product((False, True), repeat=4)):
        cifg, peephole, projected, layer_norm = chosen
        units = (20, 32, 17, 24, 33)[i % 5]
        # The integer peephole is only sound when outputs == units (arithmetic.md).
        square = peephole and not fields.get("float32")
        yield LstmSpec(
            "_".join([prefix, *(itertools.compress(labels, chosen) if i else ["plain"])]),
            steps,
            batch=1 + i % 5 if steps else 3 + i % 3,
            inputs=(10, 16, 7)[i % 3],
            units=units,
            projection=(units if square else units // 2 + 1) if projected else None,
            cifg=cifg,
            peephole=peephole,
            layer_norm=layer_norm,
            projection_bias=projected and cifg == layer_norm,
            time_major=not steps or i.bit_count() % 2 == 0,
            initial_state=not steps or i % 3 == 2,
            **fields,
        )


def _sequence_cases() -> Iterator[LstmSpec]:
    yield from _feature_grid("seq", 16)
    shape = (16, 3, 12, 28)
    every = "peephole layer_norm projection_bias cell_clip projection_clip"
    yield _lstm("seq_symmetric", shape, "symmetric")
    yield _lstm("seq_symmetric_all", shape, f"symmetric {every}", projection=28)
    yield _lstm("seq_20_inputs", shape, input_count=20, time_major=False)
    yield _lstm("seq_dyadic", (32, 3, 12, 28), "dyadic")
    yield _lstm("seq_cell_clip", shape, "cell_clip")
    yield _lstm("seq_cell_clip_cifg", shape, "cell_clip cifg peephole initial_state")
    yield _lstm("seq_proj_clip", shape, "projection_clip", projection=19)
    yield _lstm("seq_proj_wider", shape, "projection_bias", projection=41)
    yield _lstm("seq_all", shape, f"initial_state {every}", projection=28)
    yield _lstm("seq_all_batch_major", shape, every, projection=28, time_major=False)
    yield _lstm(
        "seq_short_peephole",
        shape,
        "peephole short_peephole projection_bias",
        projection=13,
        time_major=False,
    )
    for log2 in range(-15, -8):
        yield _lstm(
            f"seq_cell_scale_{-log2}",
            (12, 4, 9, 40),
            "initial_state peephole" if log2 % 2 else "initial_state",
            cell_log2=log2,
            forget_bias=2.0,
        )
    sizes = ((1, 1, 1), (1, 3, 17), (3, 1, 3), (17, 33, 1), (33, 17, 100))
    for i, (inputs, units, outputs) in enumerate((*sizes, (100, 130, 33))):
        name = f"seq_size_{inputs}_{units}"
        size = (40 if units < 17 else 9, 5 - i % 5, inputs, units)
        yield _lstm(name, size, "peephole", time_major=i % 2 == 0)
        if units > 1:
            flags = "layer_norm projection_bias"
            yield _lstm(f"{name}_{outputs}_norm", size, flags, projection=outputs)
    yield _lstm("seq_size_130_100_norm", (8, 2, 130, 100), "layer_norm")
    yield _lstm("seq_one_step", (1, 5, 12, 48), "initial_state")
    yield _lstm("seq_long", (200, 2, 24, 64), forget_bias=3.0)
    yield _lstm("seq_long_all", (200, 3, 20, 48), every, projection=48)
    yield _lstm("seq_long_cifg", (200, 4, 8, 33), "cifg layer_norm", time_major=False)
    yield _lstm("seq_norm_1024", (8, 2, 16, 1024), "layer_norm", projection=32)
    yield _lstm(
        "seq_norm_1500_offset",
        (8, 2, 8, 1500),
        "layer_norm cifg projection_bias",
        projection=24,
        shared_row=6.0,
    )
    yield _lstm("seq_norm_100_offset", (12, 3, 8, 100), "layer_norm", shared_row=12.0)
    yield _lstm("seq_norm_coarse", shape, "layer_norm", norm_limit=60)
    # Gate sums of a few codes: the variance is often 0, 1 or 2.
    yield _lstm("seq_norm_flat", shape, "layer_norm", gate_limit=4, norm_limit=2000)
    yield _lstm("seq_norm_flat_fine", shape, "layer_norm", gate_limit=4)
    hot = "saturating initial_state"
    yield _lstm("seq_saturating", (24, 3, 12, 36), hot, cell_log2=-13)
    yield _lstm("seq_saturating_peep", (24, 3, 12, 36), f"{hot} peephole cifg")
    yield _lstm(
        "seq_saturating_all",
        (24, 3, 12, 36),
        f"{hot} peephole layer_norm projection_bias",
        projection=36,
        cell_log2=-14,
    )


def _step_cases() -> Iterator[LstmSpec]:
    yield from _feature_grid("step", None)
    clips = "initial_state projection_bias cell_clip projection_clip"
    yield _lstm("step_clips", (None, 5, 33, 100), f"{clips} layer_norm", projection=40)
    yield _lstm("step_from_reset", (None, 4, 17, 33))
    yield _lstm("step_saturating", (None, 5, 17, 65), "initial_state saturating")
    # The 15 fractional bits of this cell state show one-code errors in the gates.
    fine = (None, 640, 16, 64)
    yield _lstm("step_fine_cell", fine, "initial_state", cell_log2=-15)
    normed = "initial_state layer_norm"
    yield _lstm("step_fine_cell_norm", fine, normed, cell_log2=-15)


def _quirk_cases() -> Iterator[LstmSpec]:
    """Cases whose results rest on a quirk described in arithmetic.md."""
    span: dict[str, Any] = {"projection": 12, "quirks": ("peephole_span",)}
    shape = (10, 3, 9, 28)
    yield _lstm("quirk_span_time_major", shape, "peephole projection_bias", **span)
    yield _lstm("quirk_span_batch_major", shape, "peephole", time_major=False, **span)
    yield _lstm("quirk_span_norm", shape, "peephole layer_norm cifg", **span)
    yield _lstm("quirk_span_step", (None, 5, 9, 28), "peephole initial_state", **span)
    yield _lstm(
        "quirk_peephole_ties",
        (10, 4, 9, 43),
        "peephole initial_state",
        peephole_limit=20,
        cell_log2=-13,
        quirks=("peephole_ties",),
    )
    yield _lstm("quirk_hidden_mismatch", shape, "hidden_mismatch", quirks=("hidden_mismatch",))


def _float_cases() -> Iterator[LstmSpec]:
    yield from _feature_grid("float", 8, float32=True)
    clips = "float32 cell_clip projection_clip projection_bias"
    yield _lstm("float_clips", (10, 3, 12, 28), clips, projection=19)
    for activation in ("RELU", "RELU6", "RELU_N1_TO_1"):
        name = f"float_activation_{activation.lower()}"
        yield _lstm(name, (4, 2, 6, 12), "float32", activation=activation)
    yield _lstm("float_step", (None, 3, 6, 12), "float32 initial_state peephole")
    yield _lstm("float_20_inputs", (10, 2, 3, 17), "float32", input_count=20)
    yield _lstm("float_long", (200, 1, 12, 20), "float32 cifg", time_major=False)


def _other_cases() -> Iterator[Spec]:
    yield BasicSpec("basic_small", 8, 3, 17)
    yield BasicSpec("basic_one_batch", 1, 32, 128)
    yield BasicSpec("basic_odd", 12, 100, 33)
    yield BasicSpec("basic_wide", 32, 17, 130)
    yield BasicSpec("basic_saturating", 16, 20, 48, saturating=True)
    yield BasicSpec("basic_coarse", 16, 12, 41, coarse=True)
    yield BasicSpec("basic_coarse_saturating", 16, 7, 24, saturating=True, coarse=True)
    geometry: dict[str, tuple[Any, ...]] = {
        "3x3_same": ((1, 12, 12, 8), (3, 3), (1, 1), (1, 1), "SAME", "NONE"),
        "3x3_valid": ((2, 9, 11, 3), (3, 3), (1, 1), (1, 1), "VALID", "RELU"),
        "1x1": ((1, 10, 10, 33), (1, 1), (1, 1), (1, 1), "VALID", "RELU6"),
        "stride_same": ((1, 16, 15, 5), (3, 3), (2, 2), (1, 1), "SAME", "RELU6"),
        "stride_valid": ((3, 17, 14, 4), (5, 3), (3, 2), (1, 1), "VALID", "NONE"),
        "even_kernel": ((1, 25, 10, 1), (10, 4), (2, 2), (1, 1), "SAME", "RELU"),
        "dilated_same": ((1, 13, 12, 6), (3, 2), (1, 1), (2, 3), "SAME", "NONE"),
        "dilated_valid": ((2, 15, 16, 7), (3, 3), (2, 1), (3, 2), "VALID", "RELU"),
        "1d": ((2, 1, 50, 17), (1, 5), (1, 1), (1, 2), "SAME", "RELU_N1_TO_1"),
    }
    for i, (label, (shape, *rest)) in enumerate(geometry.items()):
        yield ConvSpec(f"conv_{label}", shape, (16, 7, 17)[i % 3], *rest)
        multiplier = 8 if shape[3] == 1 else (1, 2, 1, 3)[i % 4]
        depthwise = ConvSpec(f"depthwise_{label}", shape, multiplier, *rest)
        yield replace(depthwise, depthwise=True)
    yield DenseSpec("dense_plain", 5, 64, 100)
    yield DenseSpec("dense_one_batch", 1, 130, 257, "RELU")
    yield DenseSpec("dense_no_bias", 4, 33, 65, bias=False)
    yield DenseSpec("dense_relu6", 16, 17, 33, "RELU6")
    yield DenseSpec("dense_deep", 3, 1025, 40, "RELU_N1_TO_1")
    yield DenseSpec("dense_per_channel", 8, 100, 130, per_channel=True)
    yield DenseSpec("dense_short_shift", 16, 12, 48, limit=12)
    yield DenseSpec("dense_left_shift", 16, 6, 48, limit=4)


def standard() -> list[Spec]:
    """The cases with their fixed shapes."""
    groups = (
        _sequence_cases,
        _step_cases,
        _quirk_cases,
        _float_cases,
        _other_cases,
        operator_specs,
    )
    return [spec for group in groups for spec in group()]


def _vary(spec: Spec, rng: np.random.Generator) -> Spec:
    def grow(size: int) -> int:
        """A size up to 30% (small ones: up to 4) larger; 1 stays 1."""
        return size if size == 1 else size + int(rng.integers(1, int(5 + 0.3 * size)))

    if isinstance(spec, OperatorSpec):
        return spec
    if isinstance(spec, ConvSpec):
        batch, height, width, depth = spec.shape
        shape = (batch, grow(height), grow(width), grow(depth))
        filters = spec.filters if spec.depthwise else grow(spec.filters)
        return replace(spec, shape=shape, filters=filters)
    if isinstance(spec, DenseSpec):
        return replace(spec, inputs=grow(spec.inputs), outputs=grow(spec.outputs))
    if isinstance(spec, BasicSpec):
        return replace(spec, inputs=grow(spec.inputs), units=grow(spec.units))

    units = 2048 if spec.units == 1024 else grow(spec.units)
    projection = spec.projection and grow(spec.projection)
    if spec.projection == spec.units:
        projection = units
    changes: dict[str, Any] = {}
    if spec.steps:
        changes |= {"steps": grow(spec.steps), "batch": int(rng.integers(1, 6))}
        if not spec.quirks and not spec.short_peephole:
            changes["time_major"] = bool(rng.integers(2))
    if spec.cell_log2 == LstmSpec.cell_log2:
        changes["cell_log2"] = int(rng.integers(-13, -8))
    return replace(spec, inputs=grow(spec.inputs), units=units, projection=projection, **changes)


def varied(seed: int) -> list[Spec]:
    """The same features with other shapes, layouts and cell scales."""
    rng = np.random.default_rng(seed)
    return [replace(_vary(spec, rng), name=f"varied_{spec.name}") for spec in standard()]
