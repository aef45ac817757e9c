from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import NDArray

# NumPy arrays, CPU tensors with DLPack, or numbers.
Inputs: TypeAlias = Mapping[str, Any]
Outputs: TypeAlias = dict[str, NDArray[Any]]
# A selector, the threads or 0, a path or "", and the cache folder.
ContextRequest: TypeAlias = tuple[str, int, str, bytes | None]

version: str

@type_check_only
class Device(TypedDict):
    name: str
    kind: str  # "gpu", "cpu" or "other"
    platform: str
    driver: str
    compute_units: int
    memory_bytes: int
    paths: list[str]
    builtin: bool  # The CPU, without a driver.

@type_check_only
class Operand(TypedDict):
    name: str
    dtype: np.dtype[Any]
    shape: tuple[int | None, ...]  # None for a free axis.
    scale: float  # 0 unless it is quantized.
    zero_point: int

@type_check_only
class Port(Operand):
    optional: bool  # A state that the model carries if it is not given.

@type_check_only
class StreamPort(Port):
    stream_axis: int | None  # None for an input that all streams of a tick share.
    time_axis: int | None

@type_check_only
class Operator(TypedDict):
    index: int
    name: str
    weight_bytes: int
    refusal: str  # Empty if it can run.
    checked: bool  # False if that depends on the sizes that a refused operator gives.

@type_check_only
class StepLayer(TypedDict):
    index: int
    name: str
    route: str
    variant: str  # The route's GEMM tile or schedule, if it has one.
    other_routes: list[str]

@type_check_only
class Step(TypedDict):
    layers: list[StepLayer]
    kernels: list[str]

@type_check_only
class Recurrence(TypedDict):
    index: int
    description: str
    schedule: str

@type_check_only
class Summary(TypedDict):
    inputs: list[Operand]
    outputs: list[Operand]  # For the least inputs that the model takes.
    operators: list[Operator]
    steps: list[Step]  # Empty without a device.
    recurrences: list[Recurrence]
    signatures: list[str]

@type_check_only
class Layer(TypedDict):
    name: str
    weights: int
    quantized: bool

@type_check_only
class QuantizationReport(TypedDict):
    bytes: int
    layers: list[Layer]
    signal_to_noise_db: dict[str, float]

@final
class Tick:
    """A tick that the device may still be working on."""

    def ready(self) -> bool:
        """Whether `wait` would return at once."""
    def wait(self) -> Outputs: ...
    def split(self) -> list[Outputs]:
        """The same as the outputs of each stream alone, with just the steps that it got."""

@final
class Streams:
    """Slots for streams, with their state on the device. A refused call changes no stream."""

    @property
    def inputs(self) -> list[StreamPort]:
        """Those of a tick of one stream."""
    @property
    def capacity(self) -> int: ...
    @property
    def delay(self) -> int:
        """The steps of zero ahead of a stream's first result, if the model looks ahead."""
    @property
    def delays(self) -> dict[str, int]:
        """The same for each output, in its own steps. Those of one rate have one delay."""
    def prepare(self, inputs: Inputs) -> None:
        """Plan for every number of streams, with chunks like this one stream's."""
    def flush(self, stream: int, inputs: Inputs | None = None) -> Outputs:
        """End a stream, and reset it. Returns the steps that it is still owed.

        `inputs` are those that have no time axis.
        """
    def __len__(self) -> int:
        """The streams that are open."""
    def open(self) -> int: ...
    def close(self, stream: int) -> None: ...
    def reset(self, stream: int) -> None: ...
    def save(self, stream: int) -> Outputs: ...
    def restore(self, stream: int, state: Inputs) -> None: ...
    def step(self, streams: Iterable[int], inputs: Inputs, lengths: Any = None) -> Outputs:
        """Advance the streams: a row each, in that order, and with `lengths` that many steps."""
    def submit(self, streams: Iterable[int], inputs: Inputs, lengths: Any = None) -> Tick:
        """As `step`, without waiting. The arrays may be changed once it returns."""

@final
class Model:
    """A loaded model. One with internal state carries that from each run to the next.

    A pickle holds its file, its options and that state.
    """

    @property
    def inputs(self) -> list[Port]: ...
    @property
    def outputs(self) -> list[Port]: ...
    @property
    def device(self) -> Device: ...
    def run(self, inputs: Inputs) -> Outputs: ...
    def reset(self) -> None: ...
    def save_state(self) -> list[tuple[NDArray[Any], NDArray[Any]]]: ...
    def restore_state(self, state: Sequence[tuple[Any, Any]]) -> None: ...
    def session(self) -> Model:
        """The same weights with a state of their own."""
    def streams(
        self, capacity: int, state: dict[str, str] | None = None, *, continuous: bool | None = None
    ) -> Streams:
        """`state` maps each input that is a state to the output that is its next value.

        With `continuous`, recurrences and windows along time go on from tick to tick. By default
        it is as the model was loaded.
        """

@final
class Context:
    def __init__(self, request: ContextRequest, /) -> None: ...
    @property
    def builtin(self) -> bool: ...

@final
class Options:
    def __init__(
        self,
        batch: int,
        steps: int,
        signature: str,
        continuous: bool | None,
        routes: list[str],
        low_latency: bool = False,
    ) -> None: ...

def devices() -> list[Device]: ...
def load(context: Context, source: bytes, is_path: bool, options: Options, /) -> Model: ...
def load_stack(
    context: Context, gru: bool, layers: list[Outputs], batch_first: bool, quantize: bool, /
) -> Model: ...
def inspect(context: Context | None, path: bytes, options: Options, /) -> Summary: ...
def quantize(
    model: bytes,
    output: bytes,
    context: Context | None,
    calibration: list[Inputs],
    float16: bool,
    /,
) -> QuantizationReport: ...
