"""qlstm as an execution provider of ONNX Runtime, from 1.24 on, which is yours to install."""

from __future__ import annotations

import functools
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ._errors import InvalidArgument, Unsupported

try:
    import onnxruntime
except ImportError:
    onnxruntime = None

__all__ = [
    "InferenceSession",
    "enable",
    "get_ep_name",
    "get_ep_names",
    "get_library_path",
    "placement",
]

_CPU = "CPUExecutionProvider"
_RECORD = "session.record_ep_graph_assignment_info"
_registering = threading.Lock()


def get_ep_name() -> str:
    return "QlstmExecutionProvider"


def get_ep_names() -> list[str]:
    return [get_ep_name()]


def get_library_path() -> str:
    """For ONNX Runtime's `register_execution_provider_library`."""
    path = Path(__file__).with_name(f"libqlstm-ort.{'dll' if sys.platform == 'win32' else 'so'}")
    if not path.exists():
        raise Unsupported(
            "qlstm was built without the provider, which needs the option ort_headers"
        )
    return str(path)


def _version() -> tuple[int, ...]:
    if onnxruntime is None:
        raise Unsupported("qlstm.ort needs ONNX Runtime: pip install 'onnxruntime>=1.24'")
    version = tuple(map(int, onnxruntime.__version__.split(".")[:2]))
    if version < (1, 24):
        raise Unsupported(f"qlstm needs ONNX Runtime 1.24 or later, got {onnxruntime.__version__}")
    return version


def _devices() -> list[Any]:
    """Registers the library, unless the application has."""
    _version()
    with _registering:
        if all(device.ep_name != get_ep_name() for device in onnxruntime.get_ep_devices()):
            onnxruntime.register_execution_provider_library(get_ep_name(), get_library_path())
    return [device for device in onnxruntime.get_ep_devices() if device.ep_name == get_ep_name()]


def _checked(options: dict[str, Any]) -> dict[str, str]:
    """ONNX Runtime's Python would only print what the provider refuses, and go on without it."""
    from ._models import context_for, request

    if options.get("device") is not None or options.get("threads") is not None:
        context_for(request(options.get("device") or "cpu", options.get("threads")))
    return {
        name: str(int(value) if isinstance(value, bool) else value)
        for name, value in options.items()
        if value is not None
    }


def _start(
    session: Any,
    options: dict[str, str],
    /,
    path_or_bytes: Any,
    sess_options: Any = None,
    providers: Sequence[Any] | None = None,
    provider_options: Sequence[dict[Any, Any]] | None = None,
    **more: Any,
) -> None:
    devices, settings = _devices(), sess_options or onnxruntime.SessionOptions()
    # A model with compiled nodes cannot be saved, and a list would replace the options' providers.
    if settings.optimized_model_filepath or (not providers and settings.has_providers()):
        return _plain_start(session, path_or_bytes, settings, providers, provider_options, **more)

    given = (
        list(zip(providers, provider_options, strict=True))
        if providers and provider_options
        else providers or []
    )
    listed = dict((entry, {}) if isinstance(entry, str) else entry for entry in given)
    threads = {"threads": str(settings.intra_op_num_threads)}
    own, of_cpu = threads | listed.pop(get_ep_name(), {}) | options, listed.pop(_CPU, {})
    if not _records(settings):
        settings.add_session_config_entry(_RECORD, "1")
    if _version() >= (1, 32):
        chosen = [*listed.items(), (get_ep_name(), own), (_CPU, of_cpu)]
        return _plain_start(session, path_or_bytes, settings, chosen, **more)
    if not settings.has_providers():
        for name, values in listed.items():
            settings.add_provider(name, values)
        settings.add_provider_for_devices(devices, own)
    return _plain_start(session, path_or_bytes, settings, **more)


def _records(settings: Any) -> bool:
    try:
        return bool(settings.get_session_config_entry(_RECORD))
    except RuntimeError:
        return False


_Base: Any = onnxruntime.InferenceSession if onnxruntime else object
_plain_start: Callable[..., None] = _Base.__init__


class InferenceSession(_Base):  # type: ignore[misc]
    """ONNX Runtime's session, with its arguments. qlstm runs the regions around recurrences.

    `device` is as for `qlstm.load`, but by default the CPU. `threads` are by default the options'
    `intra_op_num_threads`. With `quantize`, the regions get int8 weights as from `qlstm.quantize`.
    With `strict`, a call that qlstm refuses is an error, where otherwise ONNX Runtime runs it.
    """

    def __init__(
        self,
        *arguments: Any,
        device: str | int | None = None,
        threads: int | None = None,
        quantize: bool | None = None,
        strict: bool | None = None,
        **more: Any,
    ) -> None:
        options = {"device": device, "threads": threads, "quantize": quantize, "strict": strict}
        _start(self, _checked(options), *arguments, **more)


def enable(
    *, device: str | int | None = None, threads: int | None = None, quantize: bool | None = None
) -> None:
    """Make every `onnxruntime.InferenceSession` that this process creates from now on use qlstm."""
    options = _checked({"device": device, "threads": threads, "quantize": quantize})
    _devices()

    @functools.wraps(_plain_start)
    def start(session: Any, *arguments: Any, **more: Any) -> None:
        _start(session, options, *arguments, **more)

    onnxruntime.InferenceSession.__init__ = start


class Placed(NamedTuple):
    name: str
    op_type: str
    provider: str


def placement(session: Any) -> list[Placed]:
    """Who runs each node, as ONNX Runtime has them after its basic optimizations."""
    if not _records(session.get_session_options()):
        raise InvalidArgument("session: expected one that qlstm.ort has made, got another")
    return [
        Placed(node.name, node.op_type, part.ep_name)
        for part in session.get_provider_graph_assignment_info()
        for node in part.get_nodes()
    ]
