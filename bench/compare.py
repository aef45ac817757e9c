#!/usr/bin/env python3
"""Run the benchmark suite and whichever peers this machine has; print the ratio table."""

from __future__ import annotations

import argparse
import importlib.util
import json
import os
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import peers

Row = dict[str, Any]

GPU_SUITE = "^(lstm|dynamic|float|gru|both_.*|edge|length|gemm|stream|conv)/"
CPU_SUITE = "^(lstm|dynamic|float|gru)/"
CPU_SHAPES = (
    "small_b1 small_b64 medium_b1 medium_b64 rnnt_b1 rnnt_b16 vad_tick_b256 decoder_step_b16"
    " diarize_b32 ocr_b16 tts_b1 deepbench_1024"
)
# Families of our own benchmarks, each with the one whose time it is held against.
OWN_RATIOS = {"dynamic": "lstm", "gru": "dynamic"} | {
    f"both_{cell}": cell for cell in ("lstm", "dynamic", "float")
}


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


def turns(build: Path, device: str, only: str | None) -> list[str]:
    """Patterns, after each of which the peers run. A CPU's speed drifts, so it has one a shape."""
    if run_suite(build, device, "^lstm/small_b1/")["context"]["kind"] == "gpu":
        return [only or GPU_SUITE]
    listed = subprocess.check_output(
        [
            build / "bench/qlstm-bench",
            "--benchmark_list_tests",
            f"--benchmark_filter={only or CPU_SUITE}",
        ],
        env=os.environ | {"QLSTM_BENCH_DEVICE": device},
        text=True,
    )
    shapes = defaultdict(list)
    for line in listed.split():
        name = line.split("/iterations:")[0]
        if (shape := name.split("/")[1]) in CPU_SHAPES.split() or only:
            shapes[shape].append(name)
    return [f"^({'|'.join(names)})/" for names in shapes.values()] or [only or CPU_SUITE]


def available_peers(kind: str, build: Path) -> dict[str, dict[str, peers.Peer]]:
    """The peers of each family of benchmarks."""
    lstm: dict[str, peers.Peer] = {}
    families = dict.fromkeys(("lstm", "edge", "dynamic", "float"), lstm)
    if kind == "gpu":
        if (program := build / "bench/cudnn-rnn").exists():
            lstm["cuDNN fp16"] = peers.cudnn_rnn(program)
        if installed("torch") and importlib.import_module("torch").cuda.is_available():
            families["gemm"] = {"cuBLASLt int8": peers.cublas_gemm}
            families["conv"] = {
                "cuDNN fp16": partial(peers.cudnn_convolution, "float16"),
                "cuDNN fp32": partial(peers.cudnn_convolution, "float32"),
            }
        return families
    if installed("onnxruntime") and installed("onnx"):
        lstm["ONNX Runtime int8"] = partial(peers.onnxruntime_lstm, True)
        lstm["ONNX Runtime float"] = partial(peers.onnxruntime_lstm, False)
    if installed("ai_edge_litert", "tensorflow"):
        lstm["TFLite int8"] = peers.tflite_lstm
    if (onednn := build / "bench/onednn-lstm").exists():
        lstm["oneDNN int8"] = lambda shape: float(
            subprocess.check_output([str(onednn), *(str(shape[key]) for key in peers.LSTM_SIZES)])
        )
    return families


def compare(report: dict[str, Any], build: Path, wanted: str) -> list[Row]:
    families = available_peers(report["context"]["kind"], build)
    rows = []
    measured: dict[tuple[str, str], float | None] = {}

    def time_of(label: str, peer: peers.Peer, name: str, counters: peers.Shape) -> float | None:
        """The cells of one shape share their peers' times."""
        key = (label, name.partition("/")[2] if "units" in counters else name)
        if key not in measured:
            measured[key] = peer(counters)
        return measured[key]

    for entry in report["benchmarks"]:
        if entry.get("aggregate_name") != "median":
            continue
        name = entry["name"].split("/iterations:")[0]
        counters = {k: int(v) for k, v in entry.items() if isinstance(v, int | float)}
        others = families.get(name.split("/")[0], {})
        times = {
            label: us
            for label, peer in others.items()
            if re.search(wanted, label) and (us := time_of(label, peer, name, counters))
        }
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


def print_means(rows: list[Row]) -> None:
    times = {row["name"]: row["us"] for row in rows}
    ratios = defaultdict(list)
    for row in rows:
        family, _, shape = row["name"].partition("/")
        for label, us in row["peers"].items() if family in ("lstm", "dynamic", "float") else ():
            ratios[family, label].append(us / row["us"])
        if (other := f"{OWN_RATIOS.get(family)}/{shape}") in times:
            ratios[family, f"our {OWN_RATIOS[family]}/"].append(times[other] / row["us"])
    print()
    for (family, label), found in ratios.items():
        mean, lost = statistics.geometric_mean(found), sum(ratio < 1 for ratio in found)
        print(f"{family}/ against {label}: geometric mean {mean:.2f}; {lost} of {len(found)} lost")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[1] / "build")
    parser.add_argument("--device", default="", help="gpu, cpu or an index")
    parser.add_argument("--only", help="regular expression for benchmark names")
    parser.add_argument("--peers", default="", help="regular expression for the peers' names")
    parser.add_argument("--json", type=Path, help="also write the figures here, for chart.py")
    args = parser.parse_args()

    rows = []
    for pattern in turns(args.build, args.device, args.only):
        report = run_suite(args.build, args.device, pattern)
        rows += compare(report, args.build, args.peers)
    print_table(report["context"], rows)
    print_means(rows)
    if args.json:
        result = {"device": report["context"]["device"], "rows": rows}
        args.json.write_text(json.dumps(result, indent=1) + "\n")


if __name__ == "__main__":
    main()
