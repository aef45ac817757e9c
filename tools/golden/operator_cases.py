"""Cases for the small operators, and for float, grouped and transposed convolution.

Each is a function of a `Draw` and most come in int8 and in float32. Shapes are drawn from the seed.
A second operand is a constant, so that every case has a single input.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from tflite_io import Array, Case, Model, Tensor, constant, int8_range, quantize, schema

Shape = tuple[int, ...]
Range = tuple[float | None, int]


class Draw:
    """Random operands of one type."""

    def __init__(self, rng: np.random.Generator, dtype: str) -> None:
        self.rng = rng
        self.dtype = dtype
        self.feed: Array = np.zeros(0)

    def sizes(self, *least: int) -> Shape:
        return tuple(size + int(self.rng.integers(0, 4)) for size in least)

    def span(self, reach: float) -> Range:
        """A quantization for about [-reach, reach]."""
        if self.dtype == "float32":
            return None, 0
        low, high = reach * self.rng.uniform(0.7, 1.3, 2)
        scale, zero = int8_range(-low, high)
        return scale, {"int8": zero, "uint8": zero + 128, "int16": 0}[self.dtype]

    def values(self, shape: Shape, reach: float) -> Array:
        if self.dtype == "float32":
            return self.rng.uniform(-reach, reach, shape).astype(np.float32)
        limits = np.iinfo(self.dtype)
        return self.rng.integers(limits.min, limits.max + 1, shape).astype(self.dtype)

    def input(self, shape: Shape, reach: float = 3.0) -> Tensor:
        self.feed = self.values(shape, reach)
        return Tensor("input", shape, self.dtype, *self.span(reach))

    def operand(self, name: str, shape: Shape, span: Range) -> Tensor:
        return constant(name, self.values(shape, 2.0), span[0], zero_point=span[1])

    def output(self, span: Range) -> Tensor:
        """The interpreter infers the shape."""
        return Tensor("output", (1,), self.dtype, *span)

    def layer(self, x: Tensor, shape: Shape, axis: int = 0) -> list[Tensor]:
        """Per-channel weights and a bias that give outputs of about unit size."""
        channels = shape[axis]
        gain = 0.6 / np.sqrt(np.prod(shape) / channels)
        if x.scale is None:
            bias = self.values((channels,), 0.5)
            return [constant("weights", self.values(shape, gain)), constant("bias", bias)]
        scales = (gain / 127 * self.rng.uniform(0.6, 1.3, channels)).astype(np.float32)
        weights = self.rng.integers(-127, 128, shape).astype(np.int8)
        bias = quantize(self.rng.normal(0, 0.3, channels), scales * x.scale, "int32")
        return [
            constant("weights", weights, scales, channel_axis=axis),
            constant("bias", bias, scales * np.float32(x.scale)),
        ]


def _span_of(tensor: Tensor) -> Range:
    return (None if tensor.scale is None else float(tensor.scale)), tensor.zero_point


def _integers(name: str, values: Any, dtype: str = "int32") -> Tensor:
    return constant(name, np.array(values, dtype))


def _fused(name: str) -> dict[str, Any]:
    return {"fusedActivationFunction": getattr(schema.ActivationFunctionType, name)}


def _window(padding: str, stride: tuple[int, int], activation: str) -> dict[str, Any]:
    rule = getattr(schema.Padding, padding)
    return _fused(activation) | {"padding": rule, "strideH": stride[0], "strideW": stride[1]}


def _convolution(d: Draw, groups: int, window: int, **options: Any) -> Model:
    channels, filters = d.sizes(3, 4)
    x = d.input((2, *d.sizes(8, 9), groups * channels))
    operands = d.layer(x, (groups * filters, window, window, channels))
    return Model("CONV_2D", 3, "Conv2DOptions", options, [x, *operands], [d.output(d.span(2))])


def _depthwise(d: Draw, **options: Any) -> Model:
    x = d.input((2, *d.sizes(8, 9, 5)))
    inputs = [x, *d.layer(x, (1, 3, 2, 2 * x.shape[3]), 3)]
    options |= {"depthMultiplier": 2, "dilationWFactor": 2}
    table = "DepthwiseConv2DOptions"
    return Model("DEPTHWISE_CONV_2D", 3, table, options, [*inputs], [d.output(d.span(2))])


def _transposed(d: Draw, window: tuple[int, int], bias: bool = True, **options: Any) -> Model:
    x = d.input((2, *d.sizes(4, 5, 6)))
    (filters,) = d.sizes(5)
    weights, biases = d.layer(x, (filters, *window, x.shape[3]))
    valid = options["padding"] == schema.Padding.VALID
    strides = options["strideH"], options["strideW"]
    extent = [
        size * stride + (max(taps - stride, 0) if valid else 1 - stride)
        for size, stride, taps in zip(x.shape[1:3], strides, window, strict=True)
    ]
    inputs = [_integers("shape", [2, *extent, filters]), weights, x, *([biases] if bias else [])]
    output = d.output(d.span(1.2))
    return Model("TRANSPOSE_CONV", 1, "TransposeConvOptions", options, [*inputs], [output])


def _dense(d: Draw) -> Model:
    x = d.input(d.sizes(2, 5, 30))
    operands = d.layer(x, (*d.sizes(9), x.shape[2]))
    options = _fused("RELU") | {"keepNumDims": True}
    table = "FullyConnectedOptions"
    return Model("FULLY_CONNECTED", 5, table, options, [x, *operands], [d.output(d.span(2))])


def _unary(d: Draw, op: str, fixed: Range | None = None) -> Model:
    x = d.input(d.sizes(30, 40), 7.0)
    span = fixed if fixed and x.scale else d.span(7.0)
    return Model(op, 1, "", {}, [x], [d.output(span)])


def _quantize(d: Draw, dtype: str) -> Model:
    x = d.input(d.sizes(30, 40))
    scale, zero = int8_range(-2.5, d.rng.uniform(2, 3))
    if x.scale is None:  # Values on, and next to, the halves between two codes.
        halves = (np.arange(-130, 130, dtype=np.float32) + np.float32(0.5)) * np.float32(scale)
        near = [np.nextafter(halves, np.float32(side)) for side in (-np.inf, np.inf)]
        d.feed.flat[:780] = np.concatenate([halves, *near])
    output = Tensor("output", (1,), dtype, scale, zero + (128 if dtype == "uint8" else 0))
    return Model("QUANTIZE", 1, "", {}, [x], [output])


def _dequantize(d: Draw) -> Model:
    output = Tensor("output", (1,), "float32")
    return Model("DEQUANTIZE", 2, "", {}, [d.input(d.sizes(30, 40))], [output])


def _softmax(d: Draw, width: int, reach: float, beta: float) -> Model:
    x = d.input((3, 40, *d.sizes(width)), reach)
    output = d.output((2.0**-8, -128) if x.scale else (None, 0))
    return Model("SOFTMAX", 1, "SoftmaxOptions", {"beta": beta}, [x], [output])


def _pool(d: Draw, op: str, **options: Any) -> Model:
    x = d.input((2, *d.sizes(9, 10, 5)))
    options |= {"filterHeight": 3, "filterWidth": 2}
    return Model(op, 1, "Pool2DOptions", options, [x], [d.output(_span_of(x))])


def _binary(d: Draw, op: str, kept: tuple[int, ...], activation: str) -> Model:
    """`kept` says which axes of the second operand do not broadcast."""
    x = d.input((*d.sizes(3), 1 if len(kept) == 2 else 4, *d.sizes(9, 11)))
    shape = tuple(max(size, 4) if axis in kept else 1 for axis, size in enumerate(x.shape))
    shape = (x.shape[0] if 0 in kept else 1, *shape[1:])[min(kept, default=4) :]
    inputs = [x, d.operand("second", shape, d.span(2.0))]
    table = op.capitalize() + "Options"
    return Model(op, 1, table, _fused(activation), [*inputs], [d.output(d.span(4.0))])


def _mean(d: Draw, rank: int, axes: list[int], keep: bool, rescale: bool) -> Model:
    x = d.input(d.sizes(4, 5, 6, 40)[-rank:])
    output = d.output(d.span(1.5) if rescale else _span_of(x))
    inputs = [x, _integers("axes", axes)]
    return Model("MEAN", 1, "ReducerOptions", {"keepDims": keep}, [*inputs], [output])


def _move(d: Draw, op: str, *arguments: Any, table: str = "", **options: Any) -> Model:
    x = d.input((2, 1, *d.sizes(6, 7)))
    extra = [_integers(f"argument{i}", value) for i, value in enumerate(arguments)]
    if op == "PADV2":
        extra.append(d.operand("value", (1,), _span_of(x)))
    return Model(op, 1, table, options, [x, *extra], [d.output(_span_of(x))])


def _concatenation(d: Draw, axis: int) -> Model:
    x = d.input(d.sizes(3, 4, 5))
    others = []
    for size in (1, 6):
        shape = list(x.shape)
        shape[axis] = size
        others.append(d.operand(f"part{size}", tuple(shape), _span_of(x)))
    inputs = [others[0], x, others[1]]
    table = "ConcatenationOptions"
    return Model("CONCATENATION", 1, table, {"axis": axis}, [*inputs], [d.output(_span_of(x))])


def _slice(d: Draw, entries: list[tuple[int, int, int]], **masks: int) -> Model:
    columns = zip(*entries, strict=True)
    return _move(d, "STRIDED_SLICE", *columns, table="StridedSliceOptions", **masks)


Builder = Callable[[Draw], Model]


def _builders() -> dict[str, Builder]:
    same = _window("SAME", (2, 1), "RELU6")
    valid = _window("VALID", (1, 2), "NONE")
    plain = _window("SAME", (1, 1), "NONE")
    paddings = [[0, 1], [2, 0], [1, 3], [0, 0]]
    return {
        "conv_same": partial(_convolution, groups=1, window=3, **same),
        "conv_fused_tanh": partial(
            _convolution, groups=1, window=3, **_window("SAME", (1, 1), "TANH")
        ),
        "conv_pointwise": partial(_convolution, groups=1, window=1, **plain),
        "conv_grouped": partial(_convolution, groups=3, window=2, dilationHFactor=2, **valid),
        "conv_transposed_same": partial(_transposed, window=(3, 4), **same),
        "conv_transposed_valid": partial(_transposed, window=(2, 3), bias=False, **valid),
        "conv_transposed_sparse": partial(
            _transposed, window=(2, 1), **_window("VALID", (3, 2), "NONE")
        ),
        "depthwise_dilated": partial(_depthwise, **same),
        "dense_keep_rank": _dense,
        "op_logistic": partial(_unary, op="LOGISTIC", fixed=(2.0**-8, -128)),
        "op_tanh": partial(_unary, op="TANH", fixed=(2.0**-7, 0)),
        "op_relu": partial(_unary, op="RELU"),
        "op_relu6": partial(_unary, op="RELU6"),
        "op_relu_n1_to_1": partial(_unary, op="RELU_N1_TO_1"),
        "op_quantize": partial(_quantize, dtype="int8"),
        "op_quantize_unsigned": partial(_quantize, dtype="uint8"),
        "op_dequantize": _dequantize,
        "op_softmax": partial(_softmax, width=5, reach=3.0, beta=1.0),
        "op_softmax_steep": partial(_softmax, width=9, reach=40.0, beta=0.7),
        "op_softmax_wide": partial(_softmax, width=100, reach=6.0, beta=1.5),
        "op_max_pool_same": partial(_pool, op="MAX_POOL_2D", **same),
        "op_max_pool_valid": partial(_pool, op="MAX_POOL_2D", **valid),
        "op_average_pool_same": partial(_pool, op="AVERAGE_POOL_2D", **same),
        "op_average_pool_valid": partial(_pool, op="AVERAGE_POOL_2D", **valid),
        "op_add": partial(_binary, op="ADD", kept=(0, 1, 2, 3), activation="NONE"),
        "op_add_broadcast": partial(_binary, op="ADD", kept=(1, 3), activation="RELU"),
        "op_mul": partial(_binary, op="MUL", kept=(0, 1, 2, 3), activation="NONE"),
        "op_mul_broadcast": partial(_binary, op="MUL", kept=(1, 2), activation="RELU6"),
        "op_mul_scalar": partial(_binary, op="MUL", kept=(), activation="NONE"),
        "op_mean_time": partial(_mean, rank=3, axes=[1], keep=False, rescale=True),
        "op_mean_same_scale": partial(_mean, rank=3, axes=[-2], keep=False, rescale=False),
        "op_mean_image": partial(_mean, rank=4, axes=[1, 2], keep=True, rescale=True),
        "op_mean_image_same_scale": partial(_mean, rank=4, axes=[2, 1], keep=True, rescale=False),
        "op_mean_last": partial(_mean, rank=4, axes=[3], keep=False, rescale=True),
        "op_reshape": lambda d: _move(d, "RESHAPE", [-1, 2]),
        "op_squeeze": lambda d: _move(d, "SQUEEZE", table="SqueezeOptions", squeezeDims=[-3]),
        "op_expand_dims": lambda d: _move(d, "EXPAND_DIMS", [-2]),
        "op_transpose": lambda d: _move(d, "TRANSPOSE", [3, 0, 2, 1]),
        "op_pad": lambda d: _move(d, "PAD", paddings),
        "op_pad_value": lambda d: _move(d, "PADV2", paddings),
        "op_reverse": lambda d: _move(d, "REVERSE_V2", [2]),
        "op_slice": partial(_slice, entries=[(0, 2, 1), (0, 1, 1), (1, -1, 2), (-2, 0, -3)]),
        "op_slice_masks": partial(
            _slice,
            entries=[(1, 0, -1), (0, 0, 1), (-1, 0, 1), (2, 99, 1)],
            beginMask=2,
            endMask=3,
            shrinkAxisMask=4,
        ),
        "op_slice_ellipsis": partial(
            _slice, entries=[(0, 0, 1), (0, 0, 1), (1, 5, 1)], newAxisMask=1, ellipsisMask=2
        ),
        "op_concatenation": partial(_concatenation, axis=1),
        "op_concatenation_last": partial(_concatenation, axis=-1),
    }


@dataclass(frozen=True)
class OperatorSpec:
    name: str
    builder: Builder
    dtype: str


OTHER_TYPES = {
    "op_dequantize": ("int8",),
    "conv_fused_tanh": ("float32",),
    "op_pad_value": ("int8", "float32", "uint8", "int16"),
}


def operator_specs() -> Iterator[OperatorSpec]:
    for name, builder in _builders().items():
        for dtype in OTHER_TYPES.get(name, ("int8", "float32")):
            yield OperatorSpec(f"{name}_{dtype}", builder, dtype)


def operator_case(spec: OperatorSpec, rng: np.random.Generator) -> Case:
    draw = Draw(rng, spec.dtype)
    model = spec.builder(draw)
    # Clamps and softmax rightly leave many values at the ends of their range.
    options = {"kernel": spec.dtype, "any_spread": True}
    return Case(spec.name, model, {"input": draw.feed}, options)
