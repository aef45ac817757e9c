#!/usr/bin/env python3
"""Draw the cells of `compare.py` or the stacks of `stacks.py` as speed-ups. Needs Matplotlib."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

import matplotlib.pyplot as plt


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figures", type=Path, help="written by their --json")
    parser.add_argument("chart", type=Path, help="an .svg or .png file")
    parser.add_argument("--peer", default="cuDNN fp16")
    args = parser.parse_args()

    figures = json.loads(args.figures.read_text())
    ratios = {
        row["name"].partition("/")[2]: row["peers"][args.peer] / row["us"]
        for row in figures["rows"]
        if row["name"].startswith(("lstm/", "stack/")) and args.peer in row["peers"]
    }
    if not ratios:
        parser.error(f"{args.figures} has no times of '{args.peer}'")

    plt.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "qlstm", "text.parse_math": False}
    figure, axes = plt.subplots(figsize=(7, 1 + 0.28 * len(ratios)), layout="constrained")
    colours = ["tab:blue" if ratio >= 1 else "tab:red" for ratio in ratios.values()]
    bars = axes.barh(list(ratios), list(ratios.values()), color=colours)
    axes.bar_label(bars, fmt="%.2f", padding=3)
    axes.axvline(1, color="black", linestyle="--", linewidth=1)
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_xlabel(f"Times as fast as {args.peer} at its best, on {figures['device']}")
    figure.savefig(args.chart, metadata={"Date": None})


if __name__ == "__main__":
    main()
