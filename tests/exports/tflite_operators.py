"""Usage: tflite_operators.py FOLDER SEED. TFLite's operators, many to a model, with its results.

Needs TensorFlow.
"""

import sys
from pathlib import Path

import numpy as np
import tensorflow as tf
from keras_models import interpreter


def arithmetic(x, y, n):
    positive = tf.abs(x) + 0.5
    unary = [tf.negative, tf.sign, tf.floor, tf.math.ceil, tf.round, tf.exp, tf.sin, tf.cos]
    unary += [tf.square, tf.nn.elu, tf.nn.leaky_relu, tf.nn.gelu, tf.nn.log_softmax]
    binary = [tf.subtract, tf.maximum, tf.minimum, tf.math.squared_difference]
    return [
        *(function(3 * x) for function in unary),
        *(function(positive) for function in (tf.sqrt, tf.math.rsqrt, tf.math.log)),
        *(function(x, y) for function in binary),
        *(function(y, positive) for function in (tf.divide, tf.math.floordiv, tf.math.floormod)),
        *(function(n - 3, n + 1) for function in (*binary[:3], tf.math.floordiv, tf.math.floormod)),
        tf.abs(n - 3),
        tf.pow(positive, y),
        tf.add_n([x, positive, x * y]),
        tf.nn.gelu(x, approximate=True),
        x * tf.nn.relu6(x + 3) * (1 / 6),
        tf.minimum(tf.maximum(x, 0.0), 1.0),
        tf.nn.relu(x) + tf.constant(np.random.randn(1, 5), "float32") * -tf.nn.relu(-x),
        tf.math.l2_normalize(x, -1),
        tf.cast(x * 5, tf.int32),
        tf.cast(n, tf.float32),
    ]


def logic(x, y, n):
    tests = [tf.less, tf.less_equal, tf.greater, tf.greater_equal, tf.equal, tf.not_equal]
    high, low = x > y, x < 0.3
    folds = [tf.reduce_sum, tf.reduce_prod, tf.reduce_max, tf.reduce_min]
    return [
        *(test(tf.round(x), tf.round(y)) for test in tests),
        *(test(n, 2) for test in tests),
        high & low,
        high | low,
        ~tf.reduce_any(high, 1),
        tf.reduce_all(low, [0, 1], keepdims=True),
        tf.where(high, x, y),
        tf.where(low, x, 2 * x),
        *(fold(x, axes) for fold in folds for axes in ([-1], [0, 2])),
        *(fold(n, 0) for fold in folds),
        tf.argmax(x, 1),
        tf.argmin(x, -1, tf.int32),
    ]


def movement(x, y, n):
    return [
        *tf.split(x, 2, 1),
        *tf.split(x, [2, -1], 2),
        *tf.unstack(x, axis=0),
        tf.stack([x, -x], 2),
        tf.slice(x, [1, 1, 0], [2, -1, 3]),
        tf.tile(y, [2, 3]),
        tf.broadcast_to(y, [2, 3, 5]),
        *(tf.pad(x, [[1, 0], [2, 2], [0, 3]], mode) for mode in ("REFLECT", "SYMMETRIC")),
        tf.gather(x, n, axis=2),
        tf.gather_nd(x, n % 3),
        tf.matmul(x, x, transpose_a=True),
        tf.matmul(x, tf.transpose(y)),
        tf.raw_ops.Fill(dims=[2, 3], value=y[0, 0]),
    ]


def layers(x, y, n):
    """Large enough for the converter to give each int8 weights."""

    def weights(*shape):
        return tf.constant(np.random.randn(*shape) / np.prod(shape[:-1]) ** 0.5, "float32")

    image = tf.tile(tf.reshape(x, [1, 3, 4, 5]), [2, 2, 2, 8]) * weights(1, 40)
    return [
        tf.nn.relu(tf.nn.conv2d(image, weights(3, 2, 40, 9), [1, 2], "SAME") + weights(9)),
        tf.nn.conv2d(image, weights(1, 1, 40, 33), 1, "VALID"),
        tf.nn.depthwise_conv2d(image, weights(4, 4, 40, 2) * 6, [1, 1, 1, 1], "SAME"),
        tf.matmul(tf.reshape(image, [-1, 80]), weights(80, 17)) + weights(17),
        tf.gather(weights(5, 300), n),
    ]


def main():
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    np.random.seed(int(sys.argv[2]))
    inputs = {
        "x": np.random.randn(3, 4, 5).astype("f"),
        "y": np.random.randn(1, 5).astype("f"),
        "n": np.random.randint(5, size=(3, 2), dtype="i4"),
    }
    specs = [tf.TensorSpec(value.shape, value.dtype, name) for name, value in inputs.items()]
    for build in arithmetic, logic, movement, layers:
        module = tf.Module()
        module.call = tf.function(build)
        function = module.call.get_concrete_function(*specs)
        stem = folder / build.__name__
        np.savez(f"{stem}.0.inputs.npz", **inputs)
        for part in ["float", "outputs"] if build is layers else ["outputs"]:
            converter = tf.lite.TFLiteConverter.from_concrete_functions([function], module)
            if build is layers and part == "outputs":
                converter.optimizations = [tf.lite.Optimize.DEFAULT]
            content = converter.convert()
            results = interpreter(content).get_signature_runner()(**inputs)
            np.savez_compressed(f"{stem}.0.{part}.npz", **results)
        Path(f"{stem}.tflite").write_bytes(content)


if __name__ == "__main__":
    main()
