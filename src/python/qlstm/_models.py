"""Devices, and models in files."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import InvalidArgument, MissingFile

if TYPE_CHECKING:
    from ._native import ContextRequest, Device, Inputs, QuantizationReport, Summary

    Path = str | os.PathLike[str]


# Models on one OpenCL device share its queue and its compiled kernels.
opened: dict[ContextRequest, _native.Context] = {}
if hasattr(os, "fork"):
    os.register_at_fork(after_in_child=opened.clear)


def request(
    device: str | int | None,
    threads: int | None = None,
    path: str | None = None,
    cache_directory: Path | None = None,
) -> ContextRequest:
    if threads is not None and not 1 <= threads < 2**31:
        raise InvalidArgument(f"threads: expected a number of at least 1, got {threads}")
    cache = None if cache_directory is None else os.fsencode(cache_directory)
    return "" if device is None else str(device), threads or 0, path or "", cache


def context_for(wanted: ContextRequest) -> _native.Context:
    context = opened.get(wanted) or _native.Context(wanted)
    return context if context.builtin else opened.setdefault(wanted, context)


def unpickle(
    file: bytes, wanted: ContextRequest, given: tuple[Any, ...], state: list[tuple[Any, Any]]
) -> _native.Model:
    model = _native.load(context_for(wanted), file, False, _native.Options(*given))
    if state:
        model.restore_state(state)
    return model


def existing(path: Path) -> bytes:
    if not os.path.exists(path):
        raise MissingFile(f"cannot open {os.fspath(path)!r}: there is no such file")
    return os.fsencode(path)


def options(
    batch: int | None,
    steps: int | None,
    signature: str | None,
    continuous: bool | None,
    routes: Iterable[str],
    low_latency: bool = False,
) -> _native.Options:
    for name, size in ("batch", batch), ("steps", steps):
        if size is not None and size < 1:
            raise InvalidArgument(f"{name}: expected a size of at least 1, got {size}")
    return _native.Options(
        batch or 0,
        steps or 0,
        signature or "",
        continuous,
        [routes] if isinstance(routes, str) else list(routes),
        low_latency,
    )


def devices() -> list[Device]:
    """Every OpenCL device, then the built-in one. A place in this list may be given as `device`."""
    return _native.devices()


def load(
    model: Path | bytes,
    device: str | int | None = None,
    *,
    batch: int | None = None,
    steps: int | None = None,
    signature: str | None = None,
    continuous: bool | None = None,
    low_latency: bool = False,
    routes: Iterable[str] = (),
    threads: int | None = None,
    path: str | None = None,
    cache_directory: Path | None = None,
) -> _native.Model:
    """Load an ONNX or .tflite file, or its bytes, on "cpu", "gpu" or by default the best device.

    `batch` and `steps` replace sizes that the file fixes. `signature` picks among a .tflite
    file's; by default its first. With `continuous`, calls are the chunks of one stream, and every
    recurrence carries its state; `steps=1` on a file saved for more implies that. `low_latency`
    keeps a stack of cells and its dense head on an NVIDIA GPU between single steps. `routes` forces
    some of the routes, tiles or schedules that `inspect` names.

    `threads` caps those of the built-in CPU device. `path` forces one of a device's "paths".
    `cache_directory` holds compiled OpenCL kernels and what `qlstm tune` found; "" for none.
    """
    source = model if isinstance(model, bytes) else existing(model)
    is_path = not isinstance(model, bytes)
    context = context_for(request(device, threads, path, cache_directory))
    return _native.load(
        context, source, is_path, options(batch, steps, signature, continuous, routes, low_latency)
    )


def inspect(
    model: Path,
    device: str | int | None = None,
    *,
    batch: int | None = None,
    steps: int | None = None,
    signature: str | None = None,
    continuous: bool | None = None,
    routes: Iterable[str] = (),
    threads: int | None = None,
    path: str | None = None,
    cache_directory: Path | None = None,
) -> Summary:
    """Describe a model, supported or not. With a device, also list the steps that it runs there."""
    wanted = request(device, threads, path, cache_directory)
    context = None if device is None else context_for(wanted)
    return _native.inspect(
        context, existing(model), options(batch, steps, signature, continuous, routes)
    )


def quantize(
    model: Path,
    output: Path,
    calibration: Inputs | Iterable[Inputs] | None = None,
    device: str | int | None = None,
    *,
    float16: bool = False,
) -> QuantizationReport:
    """Write a float model again with int8 weights, in the same format, or an ONNX one in `float16`.

    `calibration` is the inputs of a typical call, or of several. With it the report has each
    output's error, and the layers that hurt most stay in float.
    """
    source = existing(model)
    if "\0" in os.fspath(output) or (os.path.exists(output) and os.path.samefile(model, output)):
        raise InvalidArgument(
            f"output: expected another file than the model, got {os.fspath(output)!r}"
        )
    if calibration is None:
        return _native.quantize(source, os.fsencode(output), None, [], float16)
    calls: list[Any] = [calibration] if isinstance(calibration, Mapping) else list(calibration)
    return _native.quantize(
        source, os.fsencode(output), context_for(request(device)), calls, float16
    )
