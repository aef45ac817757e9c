#!/usr/bin/env python3
"""Time whole models, host to host, beside ONNX Runtime on the CPU. Needs qlstm's Python package.

The folder holds the makers' files, under the names that docs/performance.md gives.
"""

from __future__ import annotations

import argparse
import logging
import re
import statistics
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import peers
import qlstm
from onnxruntime.quantization import quantize_dynamic


@dataclass
class Case:
    file: str
    shapes: dict[str, tuple[int, ...]]
    quantized: bool = True  # By each side's own tool.
    state: dict[str, str] = field(default_factory=dict)  # Makes our call a tick of a pool.


def silero(streams: int) -> Case:
    shapes = {"input": (streams, 576), "state": (2, streams, 128), "sr": ()}
    return Case("silero_6.onnx", shapes, streams > 1, {"state": "stateN"} if streams > 1 else {})


CASES = {
    "pyannote_10s": Case("pyannote.onnx", {"input_values": (1, 1, 160000)}),
    "pyannote_32x10s": Case("pyannote.onnx", {"input_values": (32, 1, 160000)}),
    "ddddocr_line": Case("ddddocr.onnx", {"input1": (1, 1, 64, 180)}),
    "silero_20s": Case(
        "silero_6_sequence.onnx", {"input": (624, 576), "h": (1, 1, 128), "c": (1, 1, 128)}
    ),
    "silero_tick_256": silero(256),
    "silero_tick_4096": silero(4096),
    "silero_frame": silero(1),
    "dtln_frame": Case("dtln_1.onnx", {"input_2": (1, 1, 257), "input_3": (1, 2, 128, 2)}, False),
}


def our_call(case: Case, file: Path, inputs: dict[str, Any], device: str, tmp: Path) -> peers.Call:
    if case.quantized:
        qlstm.quantize(file, file := tmp / "ours.onnx")
    model = qlstm.load(file, device)
    if not case.state:
        return lambda: model.run(inputs)
    rest = {name: value for name, value in inputs.items() if name not in case.state}
    pool = model.streams(len(next(iter(rest.values()))), case.state)
    streams = [pool.open() for _ in range(pool.capacity)]
    return lambda: pool.step(streams, rest)


def best_peer_call(case: Case, file: Path, inputs: dict[str, Any], tmp: Path) -> peers.Call:
    """Over its thread counts, and with or without its integer convolutions."""
    files = [tmp / "layers.onnx", tmp / "all.onnx"] if case.quantized else [file]
    if case.quantized:
        layers, options = ["LSTM", "MatMul"], {"EnableSubgraph": True}
        quantize_dynamic(file, files[0], layers, per_channel=True, extra_options=options)
        quantize_dynamic(file, files[1], extra_options=options)

    def call_of(path: Path, threads: int) -> peers.Call:
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = threads
        session = onnxruntime.InferenceSession(path, settings, ["CPUExecutionProvider"])
        return lambda: session.run(None, inputs)

    choices = [(path, threads) for path in files for threads in peers.thread_counts()]
    return call_of(*min(choices, key=lambda choice: peers.microseconds(call_of(*choice), bursts=3)))


def after_a_pause(call: peers.Call) -> float:
    time.sleep(0.1)  # The other side's threads may still be spinning.
    return peers.microseconds(call, bursts=5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--device", default="", help="ours: gpu, cpu or an index")
    parser.add_argument("--only", default="", help="regular expression for the cases' names")
    args = parser.parse_args()
    logging.disable(logging.WARNING)
    onnxruntime.set_default_logger_severity(3)

    print("| Model | qlstm, us | ONNX Runtime, us | Ratio |\n|---|--:|--:|--:|")
    for name, case in CASES.items():
        if not re.search(args.only, name):
            continue
        random = np.random.default_rng(1)
        inputs = {
            port: 0.1 * random.standard_normal(shape, "f") if shape else np.array(16000)
            for port, shape in case.shapes.items()
        }
        with tempfile.TemporaryDirectory() as folder:
            file, tmp = args.folder / case.file, Path(folder)
            ours = our_call(case, file, inputs, args.device, tmp)
            ours()
            theirs = best_peer_call(case, file, inputs, tmp)
        rounds = [(after_a_pause(ours), after_a_pause(theirs)) for _ in range(3)]
        own, peer = map(statistics.median, zip(*rounds, strict=True))
        print(f"| {name} | {own:,.0f} | {peer:,.0f} | {peer / own:.2f} |", flush=True)


if __name__ == "__main__":
    main()
