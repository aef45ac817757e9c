"""Other libraries on the benchmark shapes, timed as harness.cpp times ours.

Data stays on the device, about 20 ms of calls are queued back to back, and the figure is the
median wall time per call of 15 such bursts, in microseconds.
"""

from __future__ import annotations

import importlib
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Call = Callable[[], object]
Shape = dict[str, int]


def microseconds(call: Call, wait: Call = lambda: None, bursts: int = 15) -> float:
    """Median wall time per call."""

    def burst(count: int) -> float:
        start = time.perf_counter()
        for _ in range(count):
            call()
        wait()
        return (time.perf_counter() - start) / count

    burst(1)
    count = min(max(int(0.02 / burst(3)), 1), 200)
    return 1e6 * statistics.median(burst(count) for _ in range(bursts))


def replayed(torch: Any, call: Call) -> float:
    """Time a call as a CUDA graph, which takes PyTorch's own overhead out."""
    with torch.no_grad():
        for _ in range(3):
            call()
        torch.cuda.synchronize()
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            call()
    return microseconds(graph.replay, torch.cuda.synchronize)


def cudnn_lstm(shape: Shape) -> float:
    """fp16, without layer norm."""
    torch = importlib.import_module("torch")
    lstm = torch.nn.LSTM(shape["inputs"], shape["units"], proj_size=shape["projection"])
    lstm = lstm.cuda().half().eval()
    x = torch.randn(shape["steps"], shape["batch"], shape["inputs"]).cuda().half()
    return replayed(torch, lambda: lstm(x))


def cublas_gemm(shape: Shape) -> float:
    """int8 to int32, with the operand layout that cuBLASLt is fastest on."""
    torch = importlib.import_module("torch")
    a, b = (
        torch.randint(-128, 128, (shape[side], shape["depth"]), dtype=torch.int8).cuda()
        for side in ("rows", "columns")
    )
    return replayed(torch, lambda: torch._int_mm(a, b.t()))


def cudnn_convolution(shape: Shape) -> float:
    """fp32 without TF32, in the faster of the two layouts, with algorithm search on."""
    torch = importlib.import_module("torch")
    torch.backends.cudnn.allow_tf32 = False
    torch.backends.cudnn.benchmark = True
    window = shape["window"]

    def in_layout(layout: Any) -> float:
        x = torch.randn(shape["batch"], shape["channels"], shape["size"], shape["size"])
        w = torch.randn(shape["filters"], shape["channels"], window, window)
        x, w = (t.cuda().contiguous(memory_format=layout) for t in (x, w))
        options = {"stride": shape["stride"], "padding": window // 2}
        return replayed(torch, lambda: torch.conv2d(x, w, **options))

    return min(map(in_layout, (torch.contiguous_format, torch.channels_last)))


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
