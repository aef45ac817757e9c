#!/usr/bin/env python3
"""Run the benchmark suite and whichever peers this machine has; print the ratio table."""

from __future__ import annotations

import argparse
import importlib.util
import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import peers

Peer = Callable[[peers.Shape], float]
Row = dict[str, Any]

GPU_SUITE = "^(lstm|edge|length|gemm|stream|conv)/"
CPU_SUITE = "^lstm/"


def installed(*modules: str) -> bool:
    return any(importlib.util.find_spec(module) for module in modules)


def run_suite(build: Path, device: str, pattern: str) -> dict[str, Any]:
    """Google Benchmark's report."""
    done = subprocess.run(
        [build / "bench/qlstm-bench", f"--benchmark_filter={pattern}", "--benchmark_format=json"],
        env=os.environ | {"QLSTM_BENCH_DEVICE": device},
        stdout=subprocess.PIPE,
        check=False,
    )
    if not done.stdout:
        sys.exit(f"no benchmark ran for '{pattern}'")
    report: dict[str, Any] = json.loads(done.stdout)
    for entry in report["benchmarks"]:
        if entry.get("error_occurred"):
            sys.exit(f"{entry['name']}: {entry['error_message']}")
    return report


def available_peers(kind: str, build: Path) -> dict[str, dict[str, Peer]]:
    """The peers of each family of benchmarks."""
    if kind == "gpu":
        if not installed("torch") or not importlib.import_module("torch").cuda.is_available():
            return {}
        lstm: dict[str, Peer] = {"cuDNN fp16": peers.cudnn_lstm}
        return {
            "lstm": lstm,
            "edge": lstm,
            "gemm": {"cuBLASLt int8": peers.cublas_gemm},
            "conv": {"cuDNN fp32": peers.cudnn_convolution},
        }
    found: dict[str, Peer] = {}
    if installed("ai_edge_litert", "tensorflow"):
        found["TFLite int8"] = peers.tflite_lstm
    if (program := build / "bench/onednn-lstm").exists():
        keys = ("steps", "batch", "inputs", "units", "projection")
        found["oneDNN int8"] = lambda shape: float(
            subprocess.check_output([str(program), *(str(shape[key]) for key in keys)])
        )
    return {"lstm": found}


def compare(report: dict[str, Any], build: Path) -> list[Row]:
    families = available_peers(report["context"]["kind"], build)
    rows = []
    for entry in report["benchmarks"]:
        if entry.get("aggregate_name") != "median":
            continue
        name = entry["name"].split("/iterations:")[0]
        counters = {k: int(v) for k, v in entry.items() if isinstance(v, int | float)}
        others = families.get(name.split("/")[0], {})
        times = {label: peer(counters) for label, peer in others.items()}
        rows.append({"name": name, "us": entry["real_time"], "peers": times, "counters": counters})
    copies = [row for row in rows if row["name"] == "stream/copy"]
    for row in rows:
        if copies and row["name"].startswith("stream/") and row not in copies:
            share = row["counters"]["bytes"] / copies[0]["counters"]["bytes"]
            row["peers"]["copy of as many bytes"] = copies[0]["us"] * share
    return rows


def remark(row: Row) -> str:
    counters = row["counters"]
    if "bytes" in counters:
        return f"{counters['bytes'] / row['us'] / 1e3:,.0f} GB/s"
    if "workspace_bytes" in counters:
        per_step = row["us"] / counters["steps"]
        return f"{per_step:.2f} us a step, workspace {counters['workspace_bytes'] / 2**20:.1f} MiB"
    return f"{counters['operations'] / row['us'] / 1e6:,.1f} TOP/s"


def print_table(context: dict[str, Any], rows: list[Row]) -> None:
    print(f"{context['device']}, {context['path']} path\n")
    print("| Benchmark | qlstm, us | Peer | Peer, us | Ratio | |\n|---|--:|---|--:|--:|---|")
    for row in rows:
        cells = [f"{k} | {us:,.1f} | {us / row['us']:.2f}" for k, us in row["peers"].items()]
        for peer in cells or [" | | "]:
            print(f"| {row['name']} | {row['us']:,.1f} | {peer} | {remark(row)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[1] / "build")
    parser.add_argument("--device", default="", help="gpu, cpu or an index")
    parser.add_argument("--only", help="regular expression for benchmark names")
    parser.add_argument("--json", type=Path, help="also write the figures here, for chart.py")
    args = parser.parse_args()

    pattern = args.only
    if pattern is None:
        kind = run_suite(args.build, args.device, "^lstm/small_b1/")["context"]["kind"]
        pattern = GPU_SUITE if kind == "gpu" else CPU_SUITE
    report = run_suite(args.build, args.device, pattern)
    rows = compare(report, args.build)
    print_table(report["context"], rows)
    if args.json:
        result = {"device": report["context"]["device"], "rows": rows}
        args.json.write_text(json.dumps(result, indent=1) + "\n")


if __name__ == "__main__":
    main()
