"""Quantize the LSTM of Silero VAD and compare it with float on synthesized speech.

The convolutional encoder and the one-output head stay in float, in NumPy. Needs espeak-ng,
safetensors, and silero_vad_16k.safetensors from the silero-vad package.
"""

from __future__ import annotations

import argparse
import subprocess
import tempfile
import wave
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import numpy.typing as npt
from safetensors.numpy import load_file

Array: TypeAlias = npt.NDArray[Any]
RATE, HOP, CONTEXT, FRAMES = 16000, 512, 64, 300
WORDS = (
    "please open the window before rain reaches our little garden and tell seven "
    "quiet people that yesterday every machine counted bright yellow numbers slowly"
)


def utterance(rng: np.random.Generator, folder: Path) -> Array:
    text = " ".join(rng.choice(WORDS.split(), rng.integers(2, 8)))
    voice = f"en+{rng.choice(['m1', 'm3', 'm7', 'f1', 'f3', 'f4'])}"
    options = ["-v", voice, "-s", str(rng.integers(120, 200)), "-w", str(folder / "speech.wav")]
    subprocess.run(["espeak-ng", *options, text], check=True)
    with wave.open(str(folder / "speech.wav")) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768
        length = len(samples) * RATE // file.getframerate()
    return np.asarray(np.fft.irfft(np.fft.rfft(samples), length) * rng.uniform(0.05, 0.7))


def recording(rng: np.random.Generator, folder: Path) -> Array:
    """Speech and pauses, with noise of some level."""
    length = CONTEXT + FRAMES * HOP
    audio: Array = np.zeros(0)
    while len(audio) < length:
        pause = np.zeros(int(rng.uniform(0.3, 2.5) * RATE))
        audio = np.concatenate([audio, pause, utterance(rng, folder)])
    return np.asarray(audio[:length] + rng.normal(0, 10 ** rng.uniform(-3.7, -1.8), length))


def convolve(x: Array, weights: Array, stride: int) -> Array:
    windows = np.lib.stride_tricks.sliding_window_view(x, weights.shape[2], 2)[:, :, ::stride]
    return np.asarray(np.einsum("nctk,ock->not", windows, weights, optimize=True))


def encode(audio: Array, weights: dict[str, Array]) -> Array:
    """The LSTM's input, [FRAMES, 128]."""
    frames = np.lib.stride_tricks.sliding_window_view(audio, CONTEXT + HOP)[::HOP]
    padded = np.pad(frames, ((0, 0), (0, 64)), "reflect")[:, None]
    x = np.hypot(*np.split(convolve(padded, weights["stft_conv.weight"], 128), 2, 1))
    for layer, stride in enumerate((1, 2, 2, 1), 1):
        x = convolve(np.pad(x, ((0, 0), (0, 0), (1, 1))), weights[f"conv{layer}.weight"], stride)
        x = np.maximum(x + weights[f"conv{layer}.bias"][:, None], 0)
    return np.asarray(x[:, :, 0], np.float32)


def is_speech(states: Array, weights: dict[str, Array]) -> Array:
    logits = np.maximum(states, 0) @ weights["final_conv.weight"].ravel()
    return np.asarray(logits + weights["final_conv.bias"] > 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the qlstm program")
    parser.add_argument("weights", help="silero_vad_16k.safetensors")
    args = parser.parse_args()
    weights = load_file(args.weights)
    rng = np.random.default_rng(0)

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name in ("calibration", "unseen"):
            features = [encode(recording(rng, folder), weights) for _ in range(30)]
            np.save(folder / f"{name}.npy", np.stack(features))
        models = ["-o", f"{folder}/int8.tflite", "--float-output", f"{folder}/float.tflite"]
        calibration = ["--calibration", f"{folder}/calibration.npy"]
        subprocess.run([args.command, "quantize", args.weights, *calibration, *models], check=True)
        for kind in ("float", "int8"):
            files = [
                f"{folder}/{kind}.tflite",
                f"{folder}/unseen.npy",
                "-o",
                f"{folder}/{kind}.npy",
            ]
            subprocess.run([args.command, "run", *files, "--each"], check=True)
        truth, got = np.load(folder / "float.npy"), np.load(folder / "int8.npy")

    ratio = 10 * np.log10(np.sum(truth**2) / np.sum((truth - got) ** 2))
    speech = is_speech(truth, weights)
    agreement = np.mean(speech == is_speech(got, weights))
    print(f"\n{speech.size} unseen frames, {speech.mean():.0%} of them speech by the float model")
    print(f"LSTM output: {ratio:.1f} dB; the speech decision agrees on {agreement:.2%}")


if __name__ == "__main__":
    main()
