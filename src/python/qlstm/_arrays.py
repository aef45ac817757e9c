"""What the extension falls back on for a value that is not already the array that it needs."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import InvalidArgument

DLPACK_HOST = (1, 3)  # Ordinary and page-locked memory.


def plain_tensor(value: Any) -> Any:
    """A tensor without what DLPack would lose of it, or NumPy could not take."""
    if getattr(value, "requires_grad", False):
        value = value.detach()
    if hasattr(value, "resolve_neg"):  # PyTorch may keep a tensor's sign apart from its memory.
        value = value.resolve_neg()
    if "bfloat16" not in str(getattr(value, "dtype", "")):
        return value
    return value.float() if hasattr(value, "float") else np.asarray(value).astype(np.float32)


def as_array(name: str, value: Any) -> NDArray[Any]:
    """Shares the memory of anything that has DLPack."""
    try:
        value = plain_tensor(value)
        if isinstance(value, np.ndarray) or not hasattr(value, "__dlpack__"):
            return np.asarray(value)
        if value.__dlpack_device__()[0] in DLPACK_HOST:
            shared: NDArray[Any] = np.from_dlpack(value)
            return shared
    except (ValueError, TypeError, RuntimeError, BufferError) as error:
        raise InvalidArgument(
            f"{name}: expected an array, got {type(value).__name__}: {error}"
        ) from error
    raise InvalidArgument(f"{name}: expected a tensor on the CPU, got one on another device")


def converted(name: str, value: Any, dtype: np.dtype[Any]) -> NDArray[Any]:
    """Dense and of the type. Floats may be rounded, and no other value may change."""
    array = as_array(name, value)
    if array.dtype == dtype and array.flags.c_contiguous and array.flags.aligned:
        return array
    if dtype.kind == "f":
        # An array of integers is likely to be samples or codes that still need a scale.
        allowed = "fiu" if isinstance(value, int | float | list | tuple | range) else "f"
    else:
        allowed = "b" if dtype.kind == "b" else "iu"
    if array.dtype.kind not in allowed and array.size > 0:
        raise InvalidArgument(f"{name}: expected {dtype}, got {array.dtype}")
    result: NDArray[Any] = array.astype(dtype, order="C")
    if dtype.kind != "f" and (changed := array[result != array]).size > 0:
        raise InvalidArgument(f"{name}: expected values that fit {dtype}, got {changed[0]}")
    return result
