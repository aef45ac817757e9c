"""Write golden vectors made by the TFLite (LiteRT) interpreter.

Needs Python 3.10+, NumPy, and either ai-edge-litert or tensorflow.
"""

from __future__ import annotations

import argparse
import json
import platform
import zlib
from pathlib import Path
from typing import Any

import catalog
import numpy as np
import tflite_io
from linear_cases import ConvSpec, conv_case, dense_case
from lstm_cases import BasicSpec, basic_case, lstm_case
from lstm_float import LstmSpec
from operator_cases import OperatorSpec, operator_case
from tflite_io import OTHER_RESOLVER, TRUTH_RESOLVER, Array, Case

ATTEMPTS = 50


def build(spec: catalog.Spec, rng: np.random.Generator) -> Case:
    """Draw the model and inputs of a case."""
    if isinstance(spec, OperatorSpec):
        return operator_case(spec, rng)
    if isinstance(spec, LstmSpec):
        return lstm_case(spec, rng)
    if isinstance(spec, BasicSpec):
        return basic_case(spec, rng)
    if isinstance(spec, ConvSpec):
        return conv_case(spec, rng)
    return dense_case(spec, rng)


def output_statistics(output: Array) -> dict[str, float]:
    """How much of its range an output uses."""
    _, counts = np.unique(output, return_counts=True)
    return {
        "min": output.min().item(),
        "max": output.max().item(),
        "distinct": len(counts),
        "share_at_ends": round(float(counts[0] + counts[-1]) / output.size, 3),
    }


def is_informative(case: Case, output: Array) -> bool:
    """Whether an output is varied, wide, and not pinned to its extremes."""
    stats = output_statistics(output)
    if case.options.get("any_spread"):
        return bool(np.isfinite(output).all() and stats["distinct"] >= 8)
    span = 0.5 if output.dtype == np.float32 else 128
    ends = 0.6 if case.options.get("saturating") else 0.35
    return bool(
        np.isfinite(output).all()
        and stats["max"] - stats["min"] >= span
        and stats["distinct"] >= min(64, output.size // 3)
        and stats["share_at_ends"] <= ends
    )


def draw_case(spec: catalog.Spec, seed: int) -> tuple[Case, bytes, dict[str, Array]]:
    """Redraw a case until its output is informative."""
    for attempt in range(ATTEMPTS):
        rng = np.random.default_rng([seed, zlib.crc32(spec.name.encode()), attempt])
        case = build(spec, rng)
        flatbuffer = tflite_io.serialize(case.model)
        results = tflite_io.run(case, flatbuffer, TRUTH_RESOLVER)
        if is_informative(case, results["output"]):
            return case, flatbuffer, results
    raise RuntimeError(f"{spec.name}: no informative output in {ATTEMPTS} draws")


def compare(truth: dict[str, Array], other: dict[str, Array]) -> dict[str, Any]:
    """Manifest fields that say how far the two op resolvers agree."""
    gaps = np.concatenate([np.abs(truth[key].astype(float) - other[key]).ravel() for key in truth])
    fields: dict[str, Any] = {"resolvers_agree": not gaps.any()}
    if gaps.any():
        fields["resolver_difference"] = {
            "values": int(np.count_nonzero(gaps)),
            "of": gaps.size,
            "largest": float(gaps.max()),
        }
    return fields


def write_case(spec: catalog.Spec, seed: int, out: Path) -> dict[str, Any]:
    """Write the files of one case and return its manifest entry."""
    case, flatbuffer, results = draw_case(spec, seed)
    arrays = {
        name if name == "input" else f"initial_{name}": value for name, value in case.feeds.items()
    } | results
    if case.intended is not None:
        padded = tflite_io.serialize(case.intended.model)
        for key, value in tflite_io.run(case.intended, padded, TRUTH_RESOLVER).items():
            arrays[f"intended_{key}"] = value[..., : results[key].shape[-1]]

    (out / f"{case.name}.tflite").write_bytes(flatbuffer)
    for suffix, value in arrays.items():
        np.save(out / f"{case.name}.{suffix}.npy", np.ascontiguousarray(value))
    return {
        "name": case.name,
        "op": case.model.op,
        "options": case.options,
        "quirks": case.quirks,
        "shapes": {suffix: value.shape for suffix, value in arrays.items()},
        "output_statistics": output_statistics(results["output"]),
        **compare(results, tflite_io.run(case, flatbuffer, OTHER_RESOLVER)),
    }


def main() -> None:
    """Generate one set of cases and its manifest."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[2] / "tests" / "golden")
    parser.add_argument(
        "--set",
        choices=("standard", "varied"),
        default="standard",
        help="standard: fixed shapes; varied: shapes also drawn from the seed",
    )
    args = parser.parse_args()

    specs = catalog.standard() if args.set == "standard" else catalog.varied(args.seed)
    args.out.mkdir(parents=True, exist_ok=True)
    cases = [write_case(spec, args.seed, args.out) for spec in specs]
    manifest = {
        "set": args.set,
        "seed": args.seed,
        "interpreter": tflite_io.interpreter_version(),
        "architecture": platform.machine(),
        "numpy": np.__version__,
        "op_resolver": TRUTH_RESOLVER,
        "compared_with": OTHER_RESOLVER,
        "cases": cases,
    }
    (args.out / "index.json").write_text(json.dumps(manifest, indent=1) + "\n")
    differing = [case["name"] for case in cases if not case["resolvers_agree"]]
    print(f"{len(cases)} cases; the op resolvers differ on {len(differing)}")
    for name in differing:
        print(f"  {name}")


if __name__ == "__main__":
    main()
