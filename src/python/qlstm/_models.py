"""Devices, and models in files."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import InvalidArgument, MissingFile

if TYPE_CHECKING:
    from ._native import Device, Inputs, QuantizationReport, Summary

    Path = str | os.PathLike[str]


@functools.cache
def context_for(device: str | int | None) -> _native.Context:
    """Models on one device share its queue and its compiled kernels."""
    return _native.Context("" if device is None else str(device))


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
    )


def devices() -> list[Device]:
    """Every OpenCL device. A place in this list may be given as `device`."""
    return _native.devices()


def load(
    model: Path | bytes,
    device: str | int | None = None,
    *,
    batch: int | None = None,
    steps: int | None = None,
    signature: str | None = None,
    continuous: bool | None = None,
    routes: Iterable[str] = (),
) -> _native.Model:
    """Load an ONNX or .tflite file, or its bytes, on "cpu", "gpu" or by default the best device.

    `batch` and `steps` replace sizes that the file fixes. `signature` picks among a .tflite
    file's; by default its first. With `continuous`, calls are the chunks of one stream, and every
    recurrence carries its state; `steps=1` on a file saved for more implies that. `routes` forces
    some of the routes, tiles or schedules that `inspect` names.
    """
    source = model if isinstance(model, bytes) else existing(model)
    is_path = not isinstance(model, bytes)
    return _native.load(
        context_for(device), source, is_path, options(batch, steps, signature, continuous, routes)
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
) -> Summary:
    """Describe a model, supported or not. With a device, also list the steps that it runs there."""
    context = None if device is None else context_for(device)
    return _native.inspect(
        context, existing(model), options(batch, steps, signature, continuous, routes)
    )


def quantize(
    model: Path,
    output: Path,
    calibration: Inputs | Iterable[Inputs] | None = None,
    device: str | int | None = None,
) -> QuantizationReport:
    """Write a float model again with int8 weights, in the same format.

    `calibration` is the inputs of a typical call, or of several. With it the report has each
    output's error, and the layers that hurt most stay in float.
    """
    source = existing(model)
    if "\0" in os.fspath(output) or (os.path.exists(output) and os.path.samefile(model, output)):
        raise InvalidArgument(
            f"output: expected another file than the model, got {os.fspath(output)!r}"
        )
    if calibration is None:
        return _native.quantize(source, os.fsencode(output), None, [])
    calls: list[Any] = [calibration] if isinstance(calibration, Mapping) else list(calibration)
    return _native.quantize(source, os.fsencode(output), context_for(device), calls)
