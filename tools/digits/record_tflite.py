"""Store what the TFLite interpreter makes of model.tflite and images.npy, for the demo."""

from pathlib import Path

import numpy as np
import tensorflow as tf


def main() -> None:
    folder = Path(__file__).parent
    outputs = []
    for image in np.load(folder / "images.npy"):
        interpreter = tf.lite.Interpreter(
            str(folder / "model.tflite"),
            experimental_op_resolver_type=tf.lite.experimental.OpResolverType.BUILTIN_REF,
        )
        interpreter.allocate_tensors()
        (details,) = interpreter.get_input_details()
        scale, zero_point = details["quantization"]
        codes = (
            np.floor(image[None] / np.float32(scale) + 0.5) + zero_point
        )  # No pixel is negative.
        interpreter.set_tensor(details["index"], np.clip(codes, -128, 127).astype(np.int8))
        interpreter.invoke()
        outputs.append(interpreter.get_tensor(interpreter.get_output_details()[0]["index"]))
    np.save(folder / "tflite_output.npy", np.stack(outputs))


if __name__ == "__main__":
    main()
