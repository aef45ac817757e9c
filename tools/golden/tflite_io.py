"""Build one-operator TFLite models and run them in the interpreter."""

from __future__ import annotations

import importlib
import importlib.util
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
import numpy.typing as npt

Array: TypeAlias = npt.NDArray[Any]

TRUTH_RESOLVER = "BUILTIN_REF"
OTHER_RESOLVER = "BUILTIN_WITHOUT_DEFAULT_DELEGATES"

# TensorFlow's comes first, because LiteRT rounds some operators otherwise.
_USE_LITERT = importlib.util.find_spec("tensorflow") is None
_DISTRIBUTION = "ai_edge_litert" if _USE_LITERT else "tensorflow"
_PACKAGE = "ai_edge_litert" if _USE_LITERT else "tensorflow.lite.python"
_flatbuffers = importlib.import_module("flatbuffers")
_runtime = importlib.import_module(f"{_PACKAGE}.interpreter")
schema = importlib.import_module(f"{_PACKAGE}.schema_py_generated")


def interpreter_version() -> str:
    """Name and version of the package that supplies the interpreter."""
    return f"{_DISTRIBUTION} {importlib.import_module(_DISTRIBUTION).__version__}"


@dataclass(frozen=True, eq=False)
class Tensor:
    """A model tensor: a constant if it has `data`, quantized if it has `scale`."""

    name: str
    shape: tuple[int, ...]
    dtype: str
    scale: float | Array | None = None
    zero_point: int = 0
    data: Array | None = None
    variable: bool = False
    channel_axis: int = 0


@dataclass
class Model:
    """A single operator. `None` among the inputs is an omitted optional tensor."""

    op: str
    version: int
    options_table: str
    options: dict[str, Any]
    inputs: list[Tensor | None]
    outputs: list[Tensor]
    intermediates: list[Tensor] = field(default_factory=list)


@dataclass
class Case:
    """A model, the values to feed it (by tensor name) and its manifest fields."""

    name: str
    model: Model
    feeds: dict[str, Array]
    options: dict[str, Any]
    # File suffix -> name of the tensor to read after the run.
    results: dict[str, str] = field(default_factory=lambda: {"output": "output"})
    quirks: tuple[str, ...] = ()
    # An equivalent case that steers around a quirk; its results are kept as well.
    intended: Case | None = None


def constant(name: str, data: Array, scale: float | Array | None = None, **extra: Any) -> Tensor:
    """A constant tensor that takes its shape and type from `data`."""
    return Tensor(name, data.shape, data.dtype.name, scale, data=data, **extra)


def quantize(real: Array, scale: float | Array, dtype: str, zero: int = 0) -> Array:
    """Round real values to the nearest code of `dtype`, saturating."""
    limits = np.iinfo(dtype)
    codes: Array = np.clip(np.rint(real / scale) + zero, limits.min, limits.max)
    return codes.astype(dtype)


def int8_range(low: float, high: float) -> tuple[float, int]:
    """Scale and zero point that spread [low, high], widened to hold 0, over int8."""
    low, high = min(low, 0.0), max(high, 0.0)
    scale = float(np.float32(max(high - low, 1e-6) / 255))
    return scale, int(np.clip(round(-128 - low / scale), -128, 127))


class _AlignedBuffer(schema.BufferT):  # type: ignore[name-defined,misc]
    """A buffer whose bytes start on a 16-byte boundary, as the schema asks."""

    def __init__(self, data: Array) -> None:
        super().__init__()
        self.data = np.frombuffer(data.tobytes(), np.uint8)

    def Pack(self, builder: Any) -> Any:
        builder.Prep(16, len(self.data))
        return super().Pack(builder)


def _tensor_table(tensor: Tensor, buffers: list[Any]) -> Any:
    table = schema.TensorT()
    table.name = tensor.name
    table.shape = list(tensor.shape)
    table.type = getattr(schema.TensorType, tensor.dtype.upper())
    table.isVariable = tensor.variable
    if tensor.data is not None:
        table.buffer = len(buffers)
        buffers.append(_AlignedBuffer(tensor.data))
    if tensor.scale is not None:
        scales = np.atleast_1d(tensor.scale).tolist()
        table.quantization = schema.QuantizationParametersT()
        table.quantization.scale = scales
        table.quantization.zeroPoint = [tensor.zero_point] * len(scales)
        table.quantization.quantizedDimension = tensor.channel_axis
    return table


def serialize(model: Model) -> bytes:
    """The .tflite flatbuffer of a model."""
    inputs = [t for t in model.inputs if t is not None]
    tensors = inputs + model.outputs + model.intermediates
    buffers = [schema.BufferT()]

    operator = schema.OperatorT()
    operator.inputs = [-1 if t is None else tensors.index(t) for t in model.inputs]
    operator.outputs = [tensors.index(t) for t in model.outputs]
    operator.intermediates = [tensors.index(t) for t in model.intermediates]
    if model.options_table:
        operator.builtinOptionsType = getattr(schema.BuiltinOptions, model.options_table)
        operator.builtinOptions = getattr(schema, f"{model.options_table}T")()
    for key, value in model.options.items():
        if not hasattr(operator.builtinOptions, key):
            raise KeyError(f"{model.options_table} has no field {key}")
        setattr(operator.builtinOptions, key, value)

    graph = schema.SubGraphT()
    graph.name = "main"
    graph.tensors = [_tensor_table(t, buffers) for t in tensors]
    graph.inputs = [tensors.index(t) for t in inputs if t.data is None and not t.variable]
    graph.outputs = operator.outputs
    graph.operators = [operator]

    code = schema.OperatorCodeT()
    code.builtinCode = getattr(schema.BuiltinOperator, model.op)
    code.deprecatedBuiltinCode = code.builtinCode
    code.version = model.version

    root = schema.ModelT()
    root.version = 3
    root.operatorCodes = [code]
    root.subgraphs = [graph]
    root.buffers = buffers
    builder = _flatbuffers.Builder(1024)
    builder.Finish(root.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())


def interpreter_for(flatbuffer: bytes, resolver: str) -> Any:
    """A fresh interpreter, ready to be invoked."""
    interpreter = _runtime.Interpreter(
        model_content=flatbuffer,
        num_threads=1,
        experimental_op_resolver_type=getattr(_runtime.OpResolverType, resolver),
    )
    interpreter.allocate_tensors()
    return interpreter


def run(case: Case, flatbuffer: bytes, resolver: str) -> dict[str, Array]:
    """Invoke a fresh interpreter once and return the case's results."""
    interpreter = interpreter_for(flatbuffer, resolver)
    index = {d["name"]: d["index"] for d in interpreter.get_tensor_details()}
    for tensor in case.model.inputs:
        if tensor is not None and tensor.variable:
            start = interpreter.get_tensor(index[tensor.name])
            if np.any(start != tensor.zero_point):
                raise RuntimeError(f"{tensor.name} does not start at its zero point")
    for name, value in case.feeds.items():
        interpreter.set_tensor(index[name], value)
    interpreter.invoke()
    return {key: interpreter.get_tensor(index[n]) for key, n in case.results.items()}
