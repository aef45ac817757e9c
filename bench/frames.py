#!/usr/bin/env python3
"""Time one step of small stacks, host to host, with the low-latency mode and without.

The state stays on the device. The figures are those of `qlstm bench`.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

import qlstm
import stacks

SIZES = [(2, 96), (3, 160), (4, 736)]  # Layers and units.
RUNS = 20_000


def percentiles(command: Path, file: Path, *flags: str) -> str:
    arguments = ["bench", str(file), "--continuous", "--json", f"--runs={RUNS}", *flags]
    report = json.loads(subprocess.check_output([str(command), *arguments]))
    return f"{report['p50_us']:.1f} | {report['p99_us']:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[1] / "build")
    parser.add_argument("--device", default="gpu", help="gpu or an index")
    parser.add_argument("--float32", action="store_true", help="in place of float16")
    args = parser.parse_args()

    print("| Stack | p50, us | p99, us | Low latency: p50, us | p99, us |\n|---|--:|--:|--:|--:|")
    for layers, units in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "float32.onnx"
            stacks.write(stacks.Stack(4, 1, 1, units, units, layers), file, head=1)
            if not args.float32:
                qlstm.quantize(file, file := Path(folder) / "float16.onnx", float16=True)
            times = [
                percentiles(args.build / "tools/qlstm", file, f"--device={args.device}", *mode)
                for mode in ([], ["--low-latency"])
            ]
        print(f"| {layers} x {units} |", " | ".join(times), "|", flush=True)


if __name__ == "__main__":
    main()
