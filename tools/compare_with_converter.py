"""Check `qlstm quantize` against TensorFlow's converter, and its files against the interpreter.

For Keras LSTMs with random weights, prints the signal-to-noise ratio of both int8 models on data
outside the calibration set. Fails if qlstm's is below 25 dB or more than 1 dB behind, or if the
stock interpreter's output differs from `qlstm run`. Needs tensorflow, tf_keras and safetensors.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import numpy.typing as npt
import tensorflow as tf
import tf_keras as keras
from safetensors.numpy import save_file

Array: TypeAlias = npt.NDArray[Any]
STEPS, FEATURES = 40, 16


def decibels(truth: Array, got: Array) -> float:
    return float(10 * np.log10(np.sum(truth**2) / np.sum((truth - got) ** 2)))


def interpret(model: bytes, samples: Array) -> Array:
    resolver = tf.lite.experimental.OpResolverType.BUILTIN_REF
    outputs = []
    for sample in samples:
        runner = tf.lite.Interpreter(model_content=model, experimental_op_resolver_type=resolver)
        runner.allocate_tensors()
        runner.set_tensor(runner.get_input_details()[0]["index"], sample[None])
        runner.invoke()
        outputs.append(runner.get_tensor(runner.get_output_details()[0]["index"]))
    return np.stack(outputs)


def convert(model: Any, calibration: Array | None) -> bytes:
    converter = tf.lite.TFLiteConverter.from_keras_model(model)
    if calibration is not None:
        converter.optimizations = [tf.lite.Optimize.DEFAULT]
        converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS_INT8]
        converter.representative_dataset = lambda: ([sample[None]] for sample in calibration)
    return bytes(converter.convert())


def save_weights(model: Any, folder: Path) -> list[str]:
    """The arguments of `qlstm quantize` for the model's weights."""
    tensors = {}
    arguments = [str(folder / "weights.safetensors")]
    for layer in model.layers:
        recurrent = isinstance(layer, keras.layers.LSTM)
        names = ["kernel", "recurrent_kernel", "bias"] if recurrent else ["kernel", "bias"]
        for name, value in zip(names, layer.get_weights(), strict=True):
            tensors[f"{layer.name}.{name}"] = value
        arguments += ["--lstm" if recurrent else "--head", layer.name]
    save_file(tensors, arguments[0])
    return arguments


def compare(command: str, name: str, layers: list[Any], heavy_tails: bool, folder: Path) -> bool:
    model = keras.Sequential([keras.Input((STEPS, FEATURES), batch_size=1), *layers])
    rng = np.random.default_rng(0)
    shape = (150, STEPS, FEATURES)
    data = (rng.lognormal(-1, 1, shape) if heavy_tails else rng.normal(size=shape)).astype("f4")
    calibration, unseen = data[:100], data[100:]
    np.save(folder / "calibration.npy", calibration)
    np.save(folder / "unseen.npy", unseen)
    (folder / "float.tflite").write_bytes(convert(model, None))
    truth = model.predict(unseen, batch_size=1, verbose=0)[:, None]
    theirs = decibels(truth, interpret(convert(model, calibration), unseen))

    passed = True
    ours, result = folder / "ours.tflite", folder / "result.npy"
    routes = {"safetensors": save_weights(model, folder), "tflite": [str(folder / "float.tflite")]}
    for route, source in routes.items():
        for arguments in (
            ["quantize", *source, "--calibration", f"{folder}/calibration.npy", "-o", str(ours)],
            ["run", str(ours), f"{folder}/unseen.npy", "--each", "-o", str(result)],
        ):
            subprocess.run([command, *arguments], check=True, stdout=subprocess.DEVNULL)
        got = np.load(result)
        same = np.array_equal(got, interpret(ours.read_bytes(), unseen))
        score = decibels(truth, got)
        print(f"| {name} | {route} | {score:.1f} | {theirs:.1f} | {'yes' if same else 'NO'} |")
        passed &= same and score >= theirs - 1 and (heavy_tails or score >= 25)
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the qlstm program")
    command = parser.parse_args().command
    keras.utils.set_random_seed(0)

    def lstm(units: int) -> Any:
        return keras.layers.LSTM(units, return_sequences=True)

    print("| Model | From | qlstm, dB | Converter, dB | Interpreter agrees |")
    with tempfile.TemporaryDirectory() as scratch:
        results = [
            compare(command, name, layers, "log-normal" in name, Path(scratch))
            for name, layers in {
                "LSTM 64": [lstm(64)],
                "LSTM 64, LSTM 64": [lstm(64), lstm(64)],
                "LSTM 128, LSTM 48, Dense 10": [lstm(128), lstm(48), keras.layers.Dense(10)],
                "LSTM 64, LSTM 64, log-normal input": [lstm(64), lstm(64)],
            }.items()
        ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
