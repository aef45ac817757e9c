#!/usr/bin/env python3
"""Time what users wait for once: a new process's first answer, and a pool's first tick of a size.

The folder is that of models.py. Each process starts with empty caches and with NumPy imported.
Last come a pool's later ticks, at sizes that were and that were not its first.
"""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import qlstm

PROGRAM = """
import sys, time
import numpy as np
file, inputs, device = sys.argv[1], dict(np.load(sys.argv[2])), sys.argv[3] or None
start = time.perf_counter()
{}
print(time.perf_counter() - start)
"""
OURS = "import qlstm; qlstm.load(file, device).run(inputs)"
PEER = "import onnxruntime; onnxruntime.InferenceSession(file).run(None, inputs)"
CACHES = ["XDG_CACHE_HOME", "POCL_CACHE_DIR", "CUDA_CACHE_PATH"]
TICK_SIZES = [2, 8, 32, 128, 256, 1024]


def first_answer(statement: str, file: Path, device: str) -> float:
    """The seconds from the import to the result."""
    command = [sys.executable, "-c", PROGRAM.format(statement)]
    command += [str(file), str(file.with_suffix(".0.inputs.npz")), device]
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | dict.fromkeys(CACHES, empty)
        done = subprocess.run(command, env=environment, capture_output=True, check=False)
    return float(done.stdout or "nan")


def silero_pool(file: Path, device: str, capacity: int) -> Callable[[int], float]:
    """Gives the seconds of a tick of so many streams."""
    pool = qlstm.load(file, device or None).streams(capacity, {"state": "stateN"})
    streams = [pool.open() for _ in range(capacity)]

    def tick(size: int) -> float:
        some, inputs = streams[:size], {"input": np.zeros((size, 576), np.float32), "sr": 16000}
        start = time.perf_counter()
        pool.step(some, inputs)
        return time.perf_counter() - start

    return tick


def print_ticks(file: Path, device: str) -> None:
    tick = silero_pool(file, device, max(TICK_SIZES))
    delays = [tick(size) - tick(size) for size in range(1, 257)][1:]
    print(f"\nA first tick of 2 to 256 streams takes at most {1e3 * max(delays):.1f} ms more")
    print("\n| Streams | The pool's first size, us | A later size, us |\n|---|--:|--:|")
    for size in TICK_SIZES:
        first, later = (
            1e6 * statistics.median(own(size) for _ in range(300))
            for own in (silero_pool(file, device, size), tick)
        )
        print(f"| {size:,} | {first:,.0f} | {later:,.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--device", default="", help="by default, the library's choice")
    parser.add_argument("--only", default="*", help="pattern for the models' names")
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()

    print("| Model | qlstm, ms | ONNX Runtime on the CPU, ms |\n|---|--:|--:|")
    for file in sorted(args.folder.glob(f"{args.only}.onnx")):
        runs = [
            [first_answer(s, file, args.device) for s in (OURS, PEER)] for _ in range(args.runs)
        ]
        ours, peer = (1e3 * statistics.median(times) for times in zip(*runs, strict=True))
        print(f"| {file.stem} | {ours:,.0f} | {peer:,.0f} |", flush=True)
    for file in args.folder.glob("silero_6.onnx"):
        print_ticks(file, args.device)


if __name__ == "__main__":
    main()
