"""Quantize Silero VAD, and show where it and the float model find speech in recordings.

Needs NumPy, and pip to fetch the model. tools/demo runs it.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import wave
import zipfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

PACKAGE, MEMBER = "silero-vad==6.3", "silero_vad/data/silero_vad_16k_sequence.onnx"
RATE, HOP, CONTEXT = 16000, 512, 64
COLUMNS, BARS = 90, " ▁▂▃▄▅▆▇█"


def fetch(model: Path) -> bool:
    """Takes the model out of its makers' package, without installing that."""
    pip = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:"]
    patience = ["--retries=1", "--timeout=10"]
    done = subprocess.run(
        [*pip, *patience, "-d", model.parent, PACKAGE], capture_output=True, check=False
    )
    if done.returncode == 0:
        with zipfile.ZipFile(next(model.parent.glob("silero_vad-*.whl"))) as wheel:
            model.write_bytes(wheel.read(MEMBER))
    return done.returncode == 0


def read_with_pauses(files: list[Path]) -> NDArray[np.float32]:
    parts = [np.zeros(RATE)]
    for file in files:
        with wave.open(str(file)) as clip:
            if (clip.getframerate(), clip.getnchannels(), clip.getsampwidth()) != (RATE, 1, 2):
                sys.exit(f"{file}: expected one channel of 16 bits at {RATE} Hz")
            parts += [np.frombuffer(clip.readframes(-1), "<i2") / 32768, np.zeros(2 * RATE)]
    samples = np.concatenate(parts)
    noise = np.random.default_rng(0).normal(0, 0.003, samples.size)
    noisy: NDArray[np.float32] = (samples + noise).astype(np.float32)
    return noisy


def timeline(values: NDArray[np.float32]) -> str:
    """Of values from 0 to 1."""
    return "".join(BARS[round(8 * float(part.mean()))] for part in np.array_split(values, COLUMNS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("qlstm", help="the command")
    parser.add_argument("folder", type=Path, help="for the models and the arrays")
    parser.add_argument("recordings", type=Path, nargs="+", help="16 kHz .wav files")
    args = parser.parse_args()

    models = {kind: args.folder / f"silero_{kind}.onnx" for kind in ("float", "int8")}
    if not models["float"].exists() and not fetch(models["float"]):
        print(
            f"pip cannot fetch {PACKAGE}, so this part is left out. To see it, save the package's"
        )
        print(f"{MEMBER} as {models['float']}")
        return
    subprocess.run([args.qlstm, "quantize", models["float"], "-o", models["int8"]], check=True)

    samples = read_with_pauses(args.recordings)
    frames = np.lib.stride_tricks.sliding_window_view(samples, CONTEXT + HOP)[::HOP]
    inputs, outputs = args.folder / "speech.npz", args.folder / "probabilities.npz"
    zero = np.zeros((1, 1, 128), np.float32)
    np.savez(inputs, input=frames, h=zero, c=zero)
    loudness = frames.std(1)
    print(f"\n{'sound':6}{timeline(np.minimum(loudness / np.quantile(loudness, 0.9), 1))}")
    speech = []
    for kind, model in models.items():
        subprocess.run([args.qlstm, "run", model, inputs, "-o", outputs], check=True)
        probabilities = np.load(outputs)["speech_probs"]
        speech.append(probabilities > 0.5)
        print(f"{kind:6}{timeline(probabilities)}")
    print(f"{'':6}0 s{samples.size / RATE:{COLUMNS - 5}.0f} s")
    print(f"\nThe two agree on {np.mean(speech[0] == speech[1]):.1%} of {len(frames)} frames.")


if __name__ == "__main__":
    main()
