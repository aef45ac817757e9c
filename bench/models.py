#!/usr/bin/env python3
"""Time whole models host to host from Python, beside the best that other runtimes make of them.

The folder holds each NAME.onnx with typical inputs in NAME.0.inputs.npz. On a CPU the peers are
ONNX Runtime and OpenVINO, and on a GPU ONNX Runtime's CUDA provider.
"""

from __future__ import annotations

import argparse
import logging
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import onnxruntime
import peers
import qlstm
from numpy.typing import NDArray
from onnxruntime.quantization import quantize_dynamic

Array: TypeAlias = NDArray[Any]
Arrays: TypeAlias = dict[str, Array]
Call: TypeAlias = Callable[[], Array]  # Gives the model's first output.

LEAST_DECIBELS = 30
# Models that also run as large batches: the rows, and the batch axis of each input that has one.
BATCHES = {
    "pyannote": (32, {"input_values": 0}),
    "silero_6": (256, {"input": 0, "state": 1}),
}
# Models whose batches run as a pool's ticks under --ticks, with their pairs of states.
STATES = {"silero_6": {"state": "stateN"}}


class Form(NamedTuple):
    """One way to run a model."""

    label: str
    is_float: bool
    start: Callable[[], Call]


def is_close(got: Array, truth: Array) -> bool:
    noise, signal = (np.square(v, dtype="f8").sum() for v in (got.ravel() - truth.ravel(), truth))
    return bool(noise <= signal / 10 ** (LEAST_DECIBELS / 10))


def our_call(file: Path, inputs: Arrays, device: str, state: dict[str, str] | None = None) -> Call:
    model = qlstm.load(file, device)
    first = model.outputs[0]["name"]
    if not state:
        return lambda: model.run(inputs)[first]
    rest = {name: values for name, values in inputs.items() if name not in state}
    pool = model.streams(len(next(iter(rest.values()))), state)
    streams = [pool.open() for _ in range(pool.capacity)]
    return lambda: pool.step(streams, rest)[first]


def onnxruntime_call(file: Path, inputs: Arrays, threads: int, provider: str = "CPU") -> Call:
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(file, settings, [f"{provider}ExecutionProvider"])
    return lambda: session.run(None, inputs)[0]


def openvino_call(file: Path, inputs: Arrays, threads: int, precision: str) -> Call:
    import openvino  # Only the CPU's contest needs it.

    core = openvino.Core()
    model = core.read_model(file)
    model.reshape({name: list(values.shape) for name, values in inputs.items()})
    settings = {
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_NUM_THREADS": threads,
        "INFERENCE_PRECISION_HINT": precision,
    }
    request = core.compile_model(model, "CPU", settings).create_infer_request()
    return lambda: request.infer(inputs, share_inputs=True, share_outputs=True)[0]


def our_forms(file: Path, start: Callable[[Path], Call], tmp: Path, device: str) -> Iterator[Form]:
    def narrowed(float16: bool) -> Call:
        qlstm.quantize(file, tmp / "ours.onnx", float16=float16)
        return start(tmp / "ours.onnx")

    yield Form("float", True, partial(start, file))
    yield Form("int8", False, partial(narrowed, False))
    if device == "gpu":
        yield Form("float16", False, partial(narrowed, True))


def cpu_peers(file: Path, inputs: Arrays, tmp: Path) -> Iterator[Form]:
    def quantized(layers: list[str] | None, threads: int) -> Call:
        """Without a list of layers, the convolutions are int8 too."""
        if not (copy := tmp / f"int8_{bool(layers)}.onnx").exists():
            options = {"EnableSubgraph": True}
            quantize_dynamic(file, copy, layers, per_channel=bool(layers), extra_options=options)
        return onnxruntime_call(copy, inputs, threads)

    for threads in peers.thread_counts():
        yield Form("ONNX Runtime", True, partial(onnxruntime_call, file, inputs, threads))
        for layers in (["LSTM", "MatMul"], None):
            yield Form("ONNX Runtime int8", False, partial(quantized, layers, threads))
        yield Form("OpenVINO", True, partial(openvino_call, file, inputs, threads, "f32"))
        yield Form("OpenVINO bf16", False, partial(openvino_call, file, inputs, threads, "bf16"))


def gpu_peers(file: Path, inputs: Arrays) -> Iterator[Form]:
    if "CUDAExecutionProvider" in onnxruntime.get_available_providers():
        yield Form("ONNX Runtime CUDA", True, partial(onnxruntime_call, file, inputs, 1, "CUDA"))


def timed(call: Call, bursts: int) -> float:
    time.sleep(0.05)  # Another runtime's threads may still be spinning.
    return peers.microseconds(call, bursts=bursts)


def fastest(forms: Iterator[Form], truth: Array) -> list[tuple[str, Call] | None]:
    """The fastest float form and the fastest of all, among those that are close to the truth."""
    best: list[tuple[float, str, Call] | None] = [None, None]
    for form in forms:
        try:
            if not is_close((call := form.start())(), truth):
                continue
        except Exception as error:  # noqa: BLE001 - each runtime has its own kinds of refusal
            print(f"{form.label} fails: {' '.join(str(error).split())[-100:]}", file=sys.stderr)
            continue
        entry = timed(call, 3), form.label, call
        for place in (0, 1) if form.is_float else (1,):
            best[place] = min(best[place] or entry, entry, key=lambda own: own[0])
    return [entry and entry[1:] for entry in best]


class Table:
    """Prints rows as they come. Each has a contest for each title."""

    def __init__(self, titles: tuple[str, ...] = ("Float", "Fastest")) -> None:
        self.ratios: dict[str, list[float]] = {title: [] for title in titles}
        heads = "".join(f" {title}: qlstm, us | Peer | Peer, us | Ratio |" for title in titles)
        print(f"| Model |{heads}\n|---|{'--:|---|--:|--:|' * len(titles)}")

    def add(self, name: str, contests: list[tuple[float | None, str, float | None]]) -> None:
        cells = [name]
        for ratios, (own, label, peer) in zip(self.ratios.values(), contests, strict=True):
            cells += [f"{own:,.0f}" if own else "refused", label, f"{peer:,.0f}" if peer else ""]
            cells.append(f"{peer / own:.2f}" if own and peer else "")
            ratios += [peer / own] if own and peer else []
        print("|", " | ".join(cells), "|", flush=True)

    def finish(self) -> None:
        for title, ratios in self.ratios.items():
            if ratios:
                mean, lost = statistics.geometric_mean(ratios), sum(r < 1 for r in ratios)
                print(f"{title}: geometric mean {mean:.2f}; {lost} of {len(ratios)} lost")


def cases(folder: Path) -> Iterator[tuple[str, Path, Arrays]]:
    for file in sorted(folder.glob("*.onnx")):
        inputs = dict(np.load(file.with_suffix(".0.inputs.npz")))
        yield file.stem, file, inputs
        if file.stem in BATCHES:
            rows, axes = BATCHES[file.stem]
            large = {name: inputs[name].repeat(rows, axis) for name, axis in axes.items()}
            yield f"{file.stem}_b{rows}", file, inputs | large


def contest(
    ours: tuple[str, Call] | None, theirs: tuple[str, Call] | None
) -> tuple[float | None, str, float | None]:
    """The two sides take turns, since a machine's speed drifts."""
    rounds = [[timed(side[1], 5) if side else 0 for side in (ours, theirs)] for _ in range(3)]
    own, peer = map(statistics.median, zip(*rounds, strict=True))
    return own or None, theirs[0] if theirs else "", peer or None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--device", choices=["cpu", "gpu"], default="cpu")
    parser.add_argument("--only", default="", help="regular expression for the models' names")
    parser.add_argument("--ticks", action="store_true", help="keep our state in a pool")
    args = parser.parse_args()
    logging.disable(logging.WARNING)
    onnxruntime.set_default_logger_severity(4)
    if args.device == "cpu":
        import openvino

        print(f"ONNX Runtime {onnxruntime.__version__}, OpenVINO {openvino.__version__}\n")

    table = Table()
    for name, file, given in cases(args.folder):
        state = STATES.get(file.stem, {}) if args.ticks else {}
        if not re.search(args.only, name) or (args.ticks and not state):
            continue
        inputs = given | {port: 0 * given[port] for port in state}  # As a new stream's.
        start = partial(our_call, inputs=inputs, device=args.device, state=state)
        truth = onnxruntime_call(file, inputs, 0)()
        with tempfile.TemporaryDirectory() as folder:
            tmp = Path(folder)
            ours = fastest(our_forms(file, start, tmp, args.device), truth)
            others = (
                cpu_peers(file, inputs, tmp) if args.device == "cpu" else gpu_peers(file, inputs)
            )
            theirs = fastest(others, truth)
        table.add(name, [contest(*sides) for sides in zip(ours, theirs, strict=True)])
    table.finish()


if __name__ == "__main__":
    main()
