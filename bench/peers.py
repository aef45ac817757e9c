"""Other libraries on the benchmark shapes, timed as harness.cpp times ours.

Data stays on the device, about 20 ms of calls are queued back to back, and the figure is the
median wall time per call of 15 such bursts, in microseconds.
"""

from __future__ import annotations

import importlib
import logging
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Call = Callable[[], object]
Shape = dict[str, int]
Peer = Callable[[Shape], float | None]  # None for a shape that it cannot run.

LSTM_SIZES = ("steps", "batch", "inputs", "units", "projection")


def microseconds(call: Call, wait: Call = lambda: None, bursts: int = 15) -> float:
    """Median wall time per call."""

    def burst(count: int) -> float:
        start = time.perf_counter()
        for _ in range(count):
            call()
        wait()
        return (time.perf_counter() - start) / count

    if burst(1) > 1:  # Seconds of work are steady enough.
        return 1e6 * burst(1)
    count = min(max(int(0.02 / burst(3)), 1), 200)
    return 1e6 * statistics.median(burst(count) for _ in range(bursts))


def replayed(torch: Any, call: Call, together: int = 20) -> float:
    """Time calls as a CUDA graph, which takes PyTorch's own overhead out."""
    with torch.no_grad():
        for _ in range(3):
            call()
        torch.cuda.synchronize()
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            for _ in range(together):
                call()
    return microseconds(graph.replay, torch.cuda.synchronize) / together


def cudnn_rnn(program: Path) -> Peer:
    """fp16 without layer norm, at the best setting that cudnn_rnn.cpp finds."""
    # Without a system-wide cuDNN, the libraries are those that came with PyTorch.
    folders = [str(folder) for site in sys.path for folder in Path(site).glob("nvidia/*/lib")]
    search = os.pathsep.join([*folders, *filter(None, [os.environ.get("LD_LIBRARY_PATH")])])
    server = subprocess.Popen(
        [program],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"LD_LIBRARY_PATH": search},
    )

    def ask(shape: Shape) -> float:
        assert server.stdin and server.stdout
        stack = shape.get("gates", 4), shape.get("layers", 1), shape.get("directions", 1)
        print(*(shape[key] for key in LSTM_SIZES), *stack, file=server.stdin, flush=True)
        return float(server.stdout.readline().split()[0])

    return ask


def cublas_gemm(shape: Shape) -> float:
    """int8 to int32, with the operand layout that cuBLASLt is fastest on."""
    torch = importlib.import_module("torch")
    a, b = (
        torch.randint(-128, 128, (shape[side], shape["depth"]), dtype=torch.int8).cuda()
        for side in ("rows", "columns")
    )
    return replayed(torch, lambda: torch._int_mm(a, b.t()))


def cudnn_convolution(precision: str, shape: Shape) -> float:
    """In the faster of the two layouts, with algorithm search on. float32 is without TF32."""
    torch = importlib.import_module("torch")
    torch.backends.cudnn.allow_tf32 = False
    torch.backends.cudnn.benchmark = True
    window = shape["window"]

    def in_layout(layout: Any) -> float:
        x = torch.randn(shape["batch"], shape["channels"], shape["size"], shape["size"])
        w = torch.randn(shape["filters"], shape["channels"], window, window)
        x, w = (t.to("cuda", getattr(torch, precision), memory_format=layout) for t in (x, w))
        options = {"stride": shape["stride"], "padding": window // 2}
        return replayed(torch, lambda: torch.conv2d(x, w, **options))

    return min(map(in_layout, (torch.contiguous_format, torch.channels_last)))


def thread_counts() -> set[int]:
    cores = len(os.sched_getaffinity(0))
    return {1, min(4, cores), max(cores // 2, 1), cores}


def onnxruntime_lstm(quantized: bool, shape: Shape) -> float | None:
    """Float or dynamic-range, with the best number of threads. The operator has no projection."""
    if shape["projection"]:
        return None
    np, onnx, runtime = map(importlib.import_module, ("numpy", "onnx", "onnxruntime"))
    steps, batch, inputs, units = (shape[key] for key in LSTM_SIZES[:4])
    random = np.random.default_rng(1)
    x = random.standard_normal((steps, batch, inputs), "f")
    weights = [
        onnx.numpy_helper.from_array(random.standard_normal((1, *size), "f") / units**0.5, name)
        for name, size in [
            ("w", (4 * units, inputs)),
            ("r", (4 * units, units)),
            ("b", [8 * units]),
        ]
    ]
    node = onnx.helper.make_node("LSTM", ["x", "w", "r", "b"], ["y"], "lstm", hidden_size=units)
    ends = (
        [onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, size)]
        for name, size in [("x", x.shape), ("y", (steps, 1, batch, units))]
    )
    model = onnx.helper.make_model_gen_version(
        onnx.helper.make_graph([node], "lstm", *ends, weights),
        opset_imports=[onnx.helper.make_opsetid("", 17)],
    )

    def with_threads(path: Path, threads: int) -> float:
        options = runtime.SessionOptions()
        options.intra_op_num_threads = threads
        session = runtime.InferenceSession(path, options, ["CPUExecutionProvider"])
        return microseconds(lambda: session.run(None, {"x": x}), bursts=5)

    with tempfile.TemporaryDirectory() as folder:
        onnx.save(model, path := Path(folder) / "float.onnx")
        if quantized:
            logging.disable(logging.WARNING)
            quantization = importlib.import_module("onnxruntime.quantization")
            quantization.quantize_dynamic(path, path := Path(folder) / "int8.onnx")
        return min(with_threads(path, threads) for threads in thread_counts())


def tflite_lstm(shape: Shape) -> float:
    """The same function as ours. The operator has no threads."""
    sys.path.insert(0, str(Path(__file__).parents[1] / "tools" / "golden"))
    spec = importlib.import_module("lstm_float").LstmSpec(
        "bench",
        *(shape[key] for key in ("steps", "batch", "inputs", "units")),
        projection=shape["projection"] or None,
        layer_norm=bool(shape["layer_norm"]),
    )
    random = importlib.import_module("numpy").random.default_rng(1)
    case = importlib.import_module("lstm_cases").lstm_case(spec, random)
    io = importlib.import_module("tflite_io")
    interpreter = io.interpreter_for(io.serialize(case.model), io.OTHER_RESOLVER)
    interpreter.set_tensor(interpreter.get_input_details()[0]["index"], case.feeds["input"])
    return microseconds(interpreter.invoke, bursts=5)
