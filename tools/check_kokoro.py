#!/usr/bin/env python3
"""Run Kokoro, which qlstm cannot run alone, in ONNX Runtime with and without our provider.

The model takes the phase of bins that are nearly empty, so any change of rounding moves its audio.
Our spectrum may therefore be half as far again from ONNX Runtime's as that is from itself without
optimizations. Without a file it takes the model from Hugging Face, through huggingface_hub.
"""

from __future__ import annotations

import argparse
import sys
import time
from collections import Counter
from functools import partial

import numpy as np
import onnxruntime
import qlstm.ort


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?")
    file = parser.parse_args().file
    if file is None:
        from huggingface_hub import hf_hub_download

        file = hf_hub_download("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx")

    random = np.random.default_rng(0)
    inputs = {
        "input_ids": np.array([[0, *random.integers(43, 69, 40), 0]], np.int64),
        "style": random.normal(0, 0.15, (1, 256)).astype(np.float32),
        "speed": np.ones(1, np.float32),
    }
    plain = onnxruntime.SessionOptions()
    plain.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    kinds = {
        "ONNX Runtime": onnxruntime.InferenceSession,
        "the same, not optimized": partial(onnxruntime.InferenceSession, sess_options=plain),
        "with qlstm": partial(qlstm.ort.InferenceSession, strict=True),
    }
    spectra, distances = [], []
    for label, kind in kinds.items():
        times = [time.perf_counter()]
        session = kind(file)
        for _ in range(3):
            times.append(time.perf_counter())
            audio = session.run(None, inputs)[0].ravel()
        seconds = np.diff([*times, time.perf_counter()]).round(2)
        frames = audio[: len(audio) // 600 * 600].reshape(-1, 600) * np.hanning(600)
        spectra.append(np.abs(np.fft.rfft(frames)))
        distances.append(np.linalg.norm(spectra[-1] - spectra[0]) / np.linalg.norm(spectra[0]))
        print(f"{label}: session {seconds[0]} s, calls {seconds[1:]} s, off by {distances[-1]:.2f}")

    nodes = qlstm.ort.placement(session)
    cells = Counter(node.provider for node in nodes if node.op_type.endswith("LSTM"))
    print(f"nodes {dict(Counter(node.provider for node in nodes))}, LSTMs {dict(cells)}")
    return (
        0 if list(cells) == [qlstm.ort.get_ep_name()] and distances[2] <= 1.5 * distances[1] else 1
    )


if __name__ == "__main__":
    sys.exit(main())
