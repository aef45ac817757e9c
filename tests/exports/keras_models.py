"""Write small recurrent Keras 3 models as the converter saves them, with TFLite's results.

Usage: keras_models.py FOLDER SEED. Needs tensorflow 2.19. The seed sets sizes and weights.
Keras 3 never gives a fused LSTM: the recurrence is a WHILE loop, or written out step by step.
"""

import random
import sys
from collections.abc import Callable
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf
from keras import layers

Arrays = dict[str, np.ndarray]
Build = Callable[[], keras.Model]


def size() -> int:
    return random.randrange(33, 48)  # The converter quantizes only weights of 1,024 values or more.


def chain(shape: tuple[int, ...], *stack: layers.Layer, dtype: str = "float32") -> keras.Model:
    x = y = keras.Input(shape, batch_size=1, name="x", dtype=dtype)
    for layer in stack:
        y = layer(y)
    return keras.Model(x, y)


def forecaster() -> keras.Model:
    stack = layers.LSTM(size(), return_sequences=True), layers.LSTM(size()), layers.Dense(3)
    return chain((size(), 6), *stack)


def sentiment() -> keras.Model:
    stack = (
        layers.Embedding(50, 24),
        layers.Bidirectional(layers.LSTM(size())),
        layers.Dense(1, "sigmoid"),
    )
    return chain((size(),), *stack, dtype="int32")


def gestures() -> keras.Model:
    front = layers.Conv1D(16, 3, activation="relu"), layers.MaxPooling1D()
    return chain((size(), 9), *front, layers.GRU(size()), layers.Dense(5, "softmax"))


def autoencoder() -> keras.Model:
    decoder = layers.RepeatVector(8), layers.LSTM(size(), return_sequences=True), layers.Dense(4)
    return chain((8, 4), layers.LSTM(size()), *decoder)


def unrolled() -> keras.Model:
    return chain((5, 12), layers.LSTM(size(), unroll=True), layers.Dense(2))


def with_state() -> keras.Model:
    units = size()
    x = keras.Input((4, 10), batch_size=1, name="x")
    state = [keras.Input((units,), batch_size=1, name=name) for name in ("h", "c")]
    y, *new = layers.LSTM(units, return_sequences=True, return_state=True)(x, initial_state=state)
    return keras.Model([x, *state], [layers.Dense(10, "sigmoid")(y), *new])


def convert(model: keras.Model, kind: str) -> bytes:
    converter = tf.lite.TFLiteConverter.from_keras_model(model)
    if kind != "float":
        converter.optimizations = [tf.lite.Optimize.DEFAULT]
    if kind == "half":
        converter.target_spec.supported_types = [tf.float16]
    return converter.convert()


def interpreter(content: bytes) -> tf.lite.Interpreter:
    # The reference kernels lack the per-channel dynamic-range FULLY_CONNECTED.
    builtin = tf.lite.experimental.OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    return tf.lite.Interpreter(model_content=content, experimental_op_resolver_type=builtin)


def draw(content: bytes) -> Arrays:
    def one(detail: dict[str, np.ndarray]) -> np.ndarray:
        if detail["dtype"] == np.int32:
            return np.random.randint(50, size=detail["shape"], dtype=np.int32)
        return np.tanh(np.random.randn(*detail["shape"])).astype("f")

    return {
        k: one(d)
        for k, d in interpreter(content).get_signature_runner().get_input_details().items()
    }


def write(folder: Path, build: Build, kinds: list[str]) -> None:
    """Case 0 is one row. Case 1 is three rows at once, which must equal each row alone."""
    model = build()
    for weight in model.trainable_weights:
        weight.assign_add(np.random.normal(0, 0.1, weight.shape))
    real = convert(model, "float")
    for kind in kinds:
        content = real if kind == "float" else convert(model, kind)
        stem = folder / f"{build.__name__}_{kind}"
        Path(f"{stem}.tflite").write_bytes(content)
        for k, count in enumerate((1, 3)):
            rows = [draw(content) for _ in range(count)]
            files = {
                "inputs": rows,
                "outputs": [interpreter(content).get_signature_runner()(**r) for r in rows],
            }
            if kind == "int8":
                files["float"] = [interpreter(real).get_signature_runner()(**r) for r in rows]
            for name, parts in files.items():
                np.savez(
                    f"{stem}.{k}.{name}.npz",
                    **{key: np.concatenate([p[key] for p in parts]) for key in parts[0]},
                )
        Path(f"{stem}.1.flags").write_text("--batch 3\n")


def main(more: tuple[Build, ...] = ()) -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    keras.utils.set_random_seed(int(sys.argv[2]))
    write(folder, forecaster, ["float", "int8", "half"])
    for build in (sentiment, gestures, with_state, *more):
        write(folder, build, ["float", "int8"])
    for build in (autoencoder, unrolled):
        write(folder, build, ["float"])


if __name__ == "__main__":
    main()
