#!/usr/bin/env python3
"""Time stacked recurrent layers from their ONNX files on a GPU, beside cuDNN on the same GPU.

The data stays on the device. With --write, it only writes the files, as a folder for models.py.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

import models
import numpy as np
import onnx
import peers
import qlstm


class Stack(NamedTuple):
    gates: int  # 4 for an LSTM, 3 for a GRU.
    steps: int
    batch: int
    inputs: int
    units: int
    layers: int
    directions: int = 1


STACKS = {
    "amp_lstm40": Stack(4, 4096, 1, 1, 40, 1),
    "forecast_3x100": Stack(4, 50, 1, 50, 100, 3),
    "market_6x500": Stack(4, 50, 1, 100, 500, 6),
    "speaker_3x256": Stack(4, 160, 10, 40, 256, 3),
    "codec_2x512": Stack(4, 750, 1, 512, 512, 2),
    "unmix_3x256_bi": Stack(4, 1000, 1, 512, 256, 3, 2),
    "tagger_2x200_bi": Stack(4, 40, 32, 300, 200, 2, 2),
    "dualpath_128_bi": Stack(4, 100, 320, 64, 128, 1, 2),
    "asr_5x800_bi": Stack(4, 200, 8, 800, 800, 5, 2),
    "policy_tick_b1024": Stack(4, 1, 1024, 256, 256, 1),
    "predictor_2x640": Stack(4, 1, 32, 640, 640, 2),
    "denoise_gru_frame": Stack(3, 1, 1, 400, 400, 2),
    "denoise_gru_3x256": Stack(3, 100, 1, 256, 256, 3),
    "pitch_gru_bi": Stack(3, 500, 1, 384, 256, 1, 2),
    "events_gru_2x128_bi": Stack(3, 156, 24, 128, 128, 2, 2),
    "rank_gru_b512": Stack(3, 50, 512, 36, 36, 1),
}


def write(stack: Stack, file: Path, head: int = 0) -> models.Arrays:
    """As PyTorch exports such layers, with random weights. Returns the inputs written beside it.

    With a `head`, a dense layer of so many outputs follows.
    """
    random = np.random.default_rng(1)
    graph = onnx.GraphProto(name=file.stem)

    def constant(values: models.Array) -> str:
        graph.initializer.append(onnx.numpy_helper.from_array(values, f"c{len(graph.initializer)}"))
        return str(graph.initializer[-1].name)

    def weights(*shape: int) -> str:
        reach = 2 / stack.units**0.5
        return constant(random.uniform(-reach, reach, (stack.directions, *shape)).astype("f"))

    def node(kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"v{len(graph.node)}"
        graph.node.append(onnx.helper.make_node(kind, inputs, [name], name, **attributes))
        return name

    last, width, rows = "x", stack.inputs, stack.gates * stack.units
    for _ in range(stack.layers):
        last = node(
            "LSTM" if stack.gates == 4 else "GRU",
            *(last, weights(rows, width), weights(rows, stack.units), weights(2 * rows)),
            hidden_size=stack.units,
            direction="bidirectional" if stack.directions == 2 else "forward",
            linear_before_reset=1 if stack.gates == 3 else None,
        )
        last = node("Transpose", last, perm=[0, 2, 1, 3])
        last = node("Reshape", last, constant(np.array([0, 0, -1])))
        width = stack.directions * stack.units
    if head:
        last = node("MatMul", last, constant(random.uniform(-0.1, 0.1, (width, head)).astype("f")))
        width = head
    for ends, name, size in [(graph.input, "x", stack.inputs), (graph.output, last, width)]:
        shape = stack.steps, stack.batch, size
        ends.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape))
    opsets = [onnx.helper.make_opsetid("", 17)]
    onnx.save(onnx.helper.make_model_gen_version(graph, opset_imports=opsets), file)
    inputs = {"x": random.standard_normal((stack.steps, stack.batch, stack.inputs), "f")}
    np.savez(file.with_suffix(".0.inputs.npz"), x=inputs["x"])
    return inputs


def our_times(stack: Stack, program: Path, device: str, folder: Path) -> list[float]:
    """Of the float32 file, of its float16 copy, and of the fastest of those and the int8 copy."""
    inputs = write(stack, file := folder / "float32.onnx")
    qlstm.quantize(file, half := folder / "float16.onnx", float16=True)
    qlstm.quantize(file, copy := folder / "int8.onnx")
    np.save(folder / "x.npy", inputs["x"])
    truth = models.onnxruntime_call(file, inputs, 0)()
    times = [
        float(subprocess.check_output([program, device, own, folder / "x.npy"]))
        if models.is_close(models.our_call(own, inputs, device)(), truth)
        else float("inf")
        for own in (file, half, copy)
    ]
    return [*times[:2], min(times)]


def device_name(device: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        write(Stack(4, 1, 1, 1, 1, 1), file := Path(folder) / "least.onnx")
        return qlstm.load(file, device).device["name"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[1] / "build")
    parser.add_argument("--device", default="gpu", help="gpu or an index")
    parser.add_argument("--only", default="", help="regular expression for the stacks' names")
    parser.add_argument("--write", type=Path, metavar="FOLDER")
    parser.add_argument("--json", type=Path, help="for chart.py")
    args = parser.parse_args()
    chosen = {name: stack for name, stack in STACKS.items() if re.search(args.only, name)}
    if args.write:
        args.write.mkdir(parents=True, exist_ok=True)
        for name, stack in chosen.items():
            write(stack, args.write / f"{name}.onnx")
        return

    cudnn = peers.cudnn_rnn(args.build / "bench/cudnn-rnn")
    table = models.Table(("Float32", "Float16", "Fastest"))
    rows = []
    for name, stack in chosen.items():
        with tempfile.TemporaryDirectory() as folder:
            ours = our_times(stack, args.build / "bench/queued-model", args.device, Path(folder))
        peer = cudnn(stack._asdict() | {"projection": 0})
        table.add(name, [(own, "cuDNN fp16", peer) for own in ours])
        rows.append({"name": f"stack/{name}", "us": ours[-1], "peers": {"cuDNN fp16": peer}})
    table.finish()
    if args.json:
        args.json.write_text(json.dumps({"device": device_name(args.device), "rows": rows}))


if __name__ == "__main__":
    main()
