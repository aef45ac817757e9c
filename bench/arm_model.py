#!/usr/bin/env python3
"""Print how near the built-in device's inner loops on Arm come to the peak, as llvm-mca models it.

The loops are cut from the kernels as the build compiles them. The peak is that of the same product
instructions with nothing else in the loop. Nothing is run: this is a model, and it has no caches.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "kernels/builtin"))
from compile import compile_object  # noqa: E402
from variants import AARCH64, with_products  # noqa: E402

CORES = ["cortex-a55", "neoverse-n1", "neoverse-v1"]
ROUNDS = 200
# A path, a form, and its product instructions.
PRODUCTS = [
    ("cpu_generic", "float", "fmla"),
    ("cpu_generic", "integer", "smull|sadalp"),
    ("cpu_neon_dot", "integer", "sdot"),
    ("cpu_neon_i8mm", "integer", "smmla"),
]
# A file, and the function that has the loop.
LOOPS = {
    "cells": ("cpu/cooperative.cl", "multiply_blocks"),
    "GEMM": ("gemm/gemm.cl", "multiply_strip"),
    "windows": ("tasks.cl", "sum_tile"),
}


def assembly(path: str, form: str, file: str) -> str:
    forms = [form] if form == "float" else [form, "dynamic_range"]
    variants = (variant for own in forms for variant in with_products("aarch64", path, own))
    variant = next(own for own in variants if own.files[-1].endswith(file))
    with tempfile.TemporaryDirectory() as folder:
        clang = ["clang-19", "--target=aarch64-linux-gnu", "-S"]
        compile_object("aarch64", variant, f"{folder}/kernel.s", clang)
        return Path(folder, "kernel.s").read_text("utf-8")


def inner_loops(text: str, function: str) -> Iterator[list[str]]:
    (body,) = re.findall(rf"^{function}:.*?^\.Lfunc_end", text, re.DOTALL | re.MULTILINE)
    lines = [line.split("//")[0].strip() for line in body.splitlines()]
    for block in re.split(r"\n(?=\.LBB)", "\n".join(filter(None, lines))):
        label, *code = block.splitlines()
        ends = [i for i, line in enumerate(code) if line.endswith(label.rstrip(":"))]
        if ends:
            yield [label, *code[: ends[0] + 1]]


def cycles(loop: list[str], core: str) -> float:
    command = ["llvm-mca-19", "-mtriple=aarch64", f"-mcpu={core}", f"-iterations={ROUNDS}"]
    report = subprocess.check_output(command, input="\n".join(loop) + "\n", text=True)
    return int(re.findall(r"Total Cycles: +(\d+)", report)[0]) / ROUNDS


def peak_cycles(products: list[str], core: str) -> float:
    """Each instruction gets the next register for its result, and reads two that never change."""
    free = []
    for i, line in enumerate(products * 7):
        result, operands = line.split(",", 1)
        free.append(
            re.sub(r"v\d+", f"v{i % 28 + 2}", result) + "," + re.sub(r"v\d+", "v0", operands)
        )
    return cycles(free, core) / 7


def row(path: str, form: str, instructions: str, kind: str, shows: bool) -> str:
    def products(loop: list[str]) -> list[str]:
        return [line for line in loop if re.match(instructions, line)]

    def size(loop: list[str]) -> int:
        """That of the tallest tile is the longest."""
        return len(products(loop))

    file, function = LOOPS[kind]
    loop = max(inner_loops(assembly(path, form, file), function), key=size)
    if not products(loop):
        return ""
    shares = [
        f"{peak_cycles(products(loop), core) / cycles(loop, core):.0%}"
        if "i8mm" not in AARCH64[path].flags or core == "neoverse-v1"
        else ""
        for core in CORES
    ]
    name = " and ".join(f"`{own}`" for own in instructions.split("|"))
    return f"| {name} | {kind} | {' | '.join(shares)} |\n" + shows * ("\n".join(loop) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loops", action="store_true", help="print each loop too")
    shows = parser.parse_args().loops
    print(f"| Products | Loop | {' | '.join(CORES)} |\n|---|---|{'--:|' * len(CORES)}")
    with ThreadPoolExecutor() as pool:
        jobs = [pool.submit(row, *own, kind, shows) for own in PRODUCTS for kind in LOOPS]
    print("".join(job.result() for job in jobs), end="")


if __name__ == "__main__":
    main()
