"""LSTM and GRU models from ONNX and TFLite, on the CPU or any OpenCL device."""

from ._batcher import Batcher, Stream
from ._cell import Cell
from ._errors import DeviceError, Error, FileError, InvalidArgument, Unsupported
from ._models import devices, inspect, load, quantize
from ._native import Model, Streams, Tick, version

__version__ = version
del version

__all__ = [
    "Batcher",
    "Cell",
    "DeviceError",
    "Error",
    "FileError",
    "InvalidArgument",
    "Model",
    "Stream",
    "Streams",
    "Tick",
    "Unsupported",
    "devices",
    "inspect",
    "load",
    "quantize",
]
