#!/usr/bin/env python3
"""Time models in ONNX Runtime with and without our provider, and beside `qlstm.load`.

The folder is that of models.py. All three have their default settings, and take turns.
"""

from __future__ import annotations

import argparse
import re
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import onnxruntime
import qlstm.ort
from models import cases, timed


def started(kind: Callable[[Path], Any], file: Path) -> tuple[Any, float]:
    """A session, and the milliseconds that it took."""
    start = time.perf_counter()
    return kind(file), 1e3 * (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="", help="regular expression for the models' names")
    args = parser.parse_args()
    onnxruntime.set_default_logger_severity(3)  # Some files declare wrong shapes.

    print(
        "| Model | Nodes claimed | ONNX Runtime, us | With qlstm | Ratio | `qlstm.load` |", end=""
    )
    print(" Making the session, ms | With qlstm |\n|---|--:|--:|--:|--:|--:|--:|--:|")
    ratios = []
    for name, file, inputs in cases(args.folder):
        if not re.search(args.only, name):
            continue
        plain, plain_start = started(onnxruntime.InferenceSession, file)
        ours, our_start = started(qlstm.ort.InferenceSession, file)
        calls = [partial(session.run, None, inputs) for session in (plain, ours)]
        calls.append(partial(qlstm.load(file, "cpu").run, inputs))
        rounds = [[timed(call, 3) for call in calls] for _ in range(5)]
        peer, own, direct = map(statistics.median, zip(*rounds, strict=True))
        providers = [node.provider for node in qlstm.ort.placement(ours)]
        ratios.append(peer / own)
        print(
            f"| {name} | {providers.count(qlstm.ort.get_ep_name())} of {len(providers)}"
            f" | {peer:,.0f} | {own:,.0f} | {ratios[-1]:.2f} | {direct:,.0f}"
            f" | {plain_start:.0f} | {our_start:.0f} |",
            flush=True,
        )
    print(f"Geometric mean {statistics.geometric_mean(ratios):.2f}, least {min(ratios):.2f}")


if __name__ == "__main__":
    main()
