"""Write the benchmark shapes of docs/performance.md as models with inputs and outputs."""

import argparse
from pathlib import Path

import numpy as np
from generate import draw_case
from lstm_float import LstmSpec

STEPS = 100
SHAPES = [
    LstmSpec("small_b1", STEPS, 1, 40, 128),
    LstmSpec("small_b64", STEPS, 64, 128, 128),
    LstmSpec("medium_b1", STEPS, 1, 512, 512),
    LstmSpec("medium_b64", STEPS, 64, 512, 512),
    LstmSpec("rnnt_b1", STEPS, 1, 640, 2048, projection=640, layer_norm=True),
    LstmSpec("rnnt_b16", STEPS, 16, 640, 2048, projection=640, layer_norm=True),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for spec in SHAPES:
        case, flatbuffer, results = draw_case(spec, args.seed)
        (args.out / f"{spec.name}.tflite").write_bytes(flatbuffer)
        np.save(args.out / f"{spec.name}.input.npy", case.feeds["input"])
        np.save(args.out / f"{spec.name}.output.npy", results["output"])


if __name__ == "__main__":
    main()
