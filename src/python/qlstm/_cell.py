"""Recurrent layers straight from PyTorch's weights."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import as_array, converted
from ._errors import InvalidArgument
from ._models import context_for, request

Array: TypeAlias = NDArray[np.float32]

OPERANDS = {
    "weight_ih": "input_weights",
    "weight_hh": "recurrent_weights",
    "bias_ih": "input_bias",
    "bias_hh": "recurrent_bias",
    "weight_hr": "projection_weights",
}
KEY = re.compile(r"(weight_(ih|hh|hr)|bias_(ih|hh))(_l\d+(_reverse)?)?")
# Pruning, weight norm and other parametrizations keep a weight under such names.
LIKE_A_KEY = re.compile(r"(parametrizations\.)?(weight_(ih|hh|hr)|bias_(ih|hh)).*")
FIRST_KEY = re.compile(r"(.*?)(parametrizations\.)?weight_hh(_l0)?(_orig|_raw|_v|\.original\d*)?")


def find_prefix(keys: list[str], wanted: str | None) -> str:
    found = list(dict.fromkeys(match[1] for key in keys if (match := FIRST_KEY.fullmatch(key))))
    chosen = [stem for stem in found if wanted in (None, stem, stem.removesuffix("."))]
    if len(chosen) == 1:
        return str(chosen[0])
    if not found:
        raise InvalidArgument(f"state_dict: expected a weight_hh_l0 or weight_hh, got {keys[:8]}")
    names = [stem.removesuffix(".") for stem in found]
    raise InvalidArgument(f"prefix: expected one of {names}, got {wanted!r}")


def take_weights(state_dict: Mapping[str, Any], stem: str) -> dict[str, Array]:
    """The cell's tensors, with the masks of pruned ones applied."""
    weights = {
        key[len(stem) :]: converted(
            key, value.cpu().float() if hasattr(value, "cpu") else value, np.dtype("f")
        )
        for key, value in state_dict.items()
        if key.startswith(stem) and LIKE_A_KEY.fullmatch(key[len(stem) :])
    }
    for name in [key.removesuffix("_mask") for key in weights if key.endswith("_mask")]:
        whole = weights.get(f"{name}_orig")
        if (
            whole is not None
            and name not in weights
            and whole.shape == weights[f"{name}_mask"].shape
        ):
            weights[name] = weights.pop(f"{name}_orig") * weights.pop(f"{name}_mask")
    if others := [stem + key for key in weights if not KEY.fullmatch(key)]:
        raise InvalidArgument(
            f"state_dict: expected plain or pruned weights, got {others}; remove the "
            "parametrization first, as torch.nn.utils.parametrize.remove_parametrizations does"
        )
    return weights


def take_layers(weights: dict[str, Array]) -> list[dict[str, Array]]:
    """Each layer's operands, under the library's names."""
    layers = []
    for suffix in [""] if "weight_hh" in weights else (f"_l{n}" for n in itertools.count()):
        layer = {
            direction + ours: weights.pop(theirs + suffix + ending)
            for direction, ending in (("", ""), ("backward.", "_reverse"))
            for theirs, ours in OPERANDS.items()
            if theirs + suffix + ending in weights
        }
        if not layer:
            break
        layers.append(layer)
    if weights:
        raise InvalidArgument(f"state_dict: expected layers without a gap, got {list(weights)}")
    return layers


def count_gates(layer: dict[str, Array]) -> int:
    shape = layer["recurrent_weights"].shape
    if "projection_weights" in layer:
        return 4
    if len(shape) != 2 or shape[0] not in (3 * shape[1], 4 * shape[1]) or not shape[0]:
        raise InvalidArgument(
            f"weight_hh: expected an LSTM's 4 gates or a GRU's 3, got shape {list(shape)}"
        )
    return int(shape[0] // shape[1])


class Cell:
    """A torch.nn.LSTM, GRU, LSTMCell or GRUCell, from its `state_dict` of arrays or tensors.

    It may be stacked, bidirectional and projected. `prefix` picks one of a larger model's.
    `quantize` makes its weights int8. The other options are those of `load`.
    """

    def __init__(
        self,
        state_dict: Mapping[str, Any],
        device: str | int | None = None,
        *,
        prefix: str | None = None,
        batch_first: bool = False,
        quantize: bool = False,
        threads: int | None = None,
        path: str | None = None,
        cache_directory: str | os.PathLike[str] | None = None,
    ) -> None:
        weights = take_weights(state_dict, find_prefix(list(state_dict), prefix))
        self._one_step = "weight_hh" in weights
        self._batch_axis = int(not batch_first)
        layers = take_layers(weights)
        self._parts = "hc" if count_gates(layers[0]) == 4 else "h"
        # Copies, so that a pickle has these weights even if the caller's are trained further.
        self._layers = [{name: own.copy() for name, own in layer.items()} for layer in layers]
        self._request = request(device, threads, path, cache_directory)
        self._quantize = quantize
        self._model = self._load()

    def _load(self) -> _native.Model:
        gru, batch_first = self._parts == "h", self._batch_axis == 0
        context = context_for(self._request)
        return _native.load_stack(context, gru, self._layers, batch_first, self._quantize)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_model": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._model = self._load()

    def run(self, x: Any, state: Any = None, lengths: Any = None) -> tuple[Array, Any]:
        """Return `(output, state)` as PyTorch does. A state is `(h, c)`, or a GRU's `h`.

        From its entry of `lengths` on, a row keeps its state and outputs zeros. An `x` with two
        axes is one sequence, or for an LSTMCell or GRUCell, one step of a batch.
        """
        given = [] if state is None else [state] if self._parts == "h" else state
        if state is not None and (
            not isinstance(given, tuple | list) or len(given) != len(self._parts)
        ):
            raise InvalidArgument(f"state: expected (h, c), got {type(state).__name__}")
        inputs = {
            f"{part}0": as_array(f"{part}0", value)
            for part, value in zip(self._parts, given, strict=False)
        }
        x = as_array("input", x)
        flat = x.ndim == 2
        x_axis = 1 - self._batch_axis if self._one_step else self._batch_axis
        state_axis = 0 if self._one_step else 1
        if flat:
            x = np.expand_dims(x, x_axis)
            inputs = {name: np.expand_dims(value, state_axis) for name, value in inputs.items()}
        results = self._model.run(
            inputs | {"input": x} | ({} if lengths is None else {"lengths": lengths})
        )
        output, last = results["output"], [results[f"{part}_n"] for part in self._parts]
        if flat:
            output, last = output.squeeze(x_axis), [value.squeeze(state_axis) for value in last]
        return output, last[0] if self._parts == "h" else tuple(last)

    __call__ = run

    def streams(self, capacity: int) -> _native.Streams:
        """A pool whose ticks take "input" and give "output", each with all three axes."""
        return self._model.streams(capacity, {f"{part}0": f"{part}_n" for part in self._parts})
