"""Write small recurrent PyTorch models with both ONNX exporters, and ONNX Runtime's results.

Usage: torch_models.py FOLDER SEED. Needs torch, onnxscript and onnxruntime.
The seed sets sizes and weights.
"""

import random
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from torch import Tensor, nn

Inputs = Callable[[int, int], dict[str, Tensor]]
Case = tuple[nn.Module, Inputs, list[str], dict[str, dict[int, str]]]
SEQUENCE = {0: "batch", 1: "time"}


def size() -> int:
    return random.randrange(9, 40)


class Net(nn.Module):
    def __init__(self, function: Callable[..., object], **layers: nn.Module) -> None:
        super().__init__()
        self.function, self.layers = function, nn.ModuleDict(layers)

    def forward(self, *inputs: Tensor) -> object:
        return self.function(self.layers, *inputs)


def forecaster() -> Case:
    i, h = size(), size()
    net = Net(
        lambda m, x: m.head(m.lstm(x)[0][:, -1]),
        lstm=nn.LSTM(i, h, 2, batch_first=True),
        head=nn.Linear(h, 3),
    )
    return net, lambda b, t: {"x": torch.randn(b, t, i)}, ["y"], {"x": SEQUENCE}


def tagger() -> Case:
    i, h = size(), size()
    net = Net(
        lambda m, x: m.head(m.lstm(m.embed(x))[0]).log_softmax(-1),
        embed=nn.Embedding(50, i),
        lstm=nn.LSTM(i, h, batch_first=True, bidirectional=True),
        head=nn.Linear(2 * h, 7),
    )
    return net, lambda b, t: {"tokens": torch.randint(50, (b, t))}, ["tags"], {"tokens": SEQUENCE}


def line_reader() -> Case:
    c, h = random.randrange(4, 9), size()
    front = nn.Sequential(
        *(nn.Conv2d(1, c, 3, padding=1), nn.BatchNorm2d(c), nn.ReLU(), nn.MaxPool2d(2)),
        *(nn.Conv2d(c, c, 3, padding=1), nn.LeakyReLU(0.1), nn.MaxPool2d((2, 1))),
    )
    net = Net(
        lambda m, x: m.head(m.lstm(m.front(x).flatten(1, 2).permute(2, 0, 1))[0]).softmax(-1),
        front=front,
        lstm=nn.LSTM(4 * c, h, 2, bidirectional=True),
        head=nn.Linear(2 * h, 11),
    )
    free = {"image": {0: "batch", 3: "width"}}
    return net, lambda b, t: {"image": torch.randn(b, 1, 16, 2 * t)}, ["letters"], free


def detector_cell() -> Case:
    i, h = size(), size()

    def step(m: nn.ModuleDict, x: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        new = m.cell(m.front(x).relu().mean(-1), (state[0], state[1]))
        return m.head(new[0]).sigmoid(), torch.stack(new)

    def inputs(b: int, _: int) -> dict[str, Tensor]:
        return {"frame": torch.randn(b, i, 6), "state": torch.randn(2, b, h).tanh() / 2}

    net = Net(step, front=nn.Conv1d(i, h, 3), cell=nn.LSTMCell(h, h), head=nn.Linear(h, 1))
    return net, inputs, ["score", "new_state"], {"frame": {0: "batch"}, "state": {1: "batch"}}


def denoiser(cell: type[nn.LSTM] | type[nn.GRU]) -> Case:
    i, h = size(), size()
    states = ["h", "c"] if cell is nn.LSTM else ["h"]

    def chunk(m: nn.ModuleDict, x: Tensor, *state: Tensor) -> tuple[Tensor, ...]:
        y, new = m.rnn(m.norm(x), state if cell is nn.LSTM else state[0])
        return x * m.head(y).sigmoid(), *(new if cell is nn.LSTM else [new])

    def inputs(b: int, t: int) -> dict[str, Tensor]:
        return {"x": torch.randn(b, t, i)} | {s: torch.randn(2, b, h).tanh() / 2 for s in states}

    net = Net(
        chunk, norm=nn.LayerNorm(i), rnn=cell(i, h, 2, batch_first=True), head=nn.Linear(h, i)
    )
    free = {"x": SEQUENCE} | {s: {1: "batch"} for s in states}
    return net, inputs, ["y", *(f"new_{s}" for s in states)], free


def write(folder: Path, name: str, case: Case) -> None:
    net, inputs, outputs, free = case
    example = inputs(2, 5)
    # The default exporter gets fixed sizes, as it does from most of its users.
    for exporter, sizes in [("traced", [(1, 9), (3, 4)]), ("dynamo", [(2, 5)])]:
        path = folder / f"{name}_{exporter}.onnx"
        options = {"dynamic_axes": free} if exporter == "traced" else {"external_data": False}
        torch.onnx.export(
            net.eval(),
            tuple(example.values()),
            path,
            input_names=list(example),
            output_names=outputs,
            dynamo=exporter == "dynamo",
            **options,
        )
        strip_sources(path)
        session = onnxruntime.InferenceSession(path)
        for k, (batch, steps) in enumerate(sizes):
            given = {key: value.numpy() for key, value in inputs(batch, steps).items()}
            np.savez(path.with_suffix(f".{k}.inputs.npz"), **given)
            results = dict(zip(outputs, session.run(outputs, given), strict=True))
            np.savez(path.with_suffix(f".{k}.outputs.npz"), **results)


def strip_sources(path: Path) -> None:
    """The exporter records stack traces, with the paths of the machine that ran it."""
    model = onnx.load(path)
    for node in model.graph.node:
        node.ClearField("metadata_props")
        node.ClearField("doc_string")
    onnx.save(model, path)


def main() -> None:
    folder, seed = Path(sys.argv[1]), int(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    random.seed(seed)
    torch.manual_seed(seed)
    for make in (forecaster, tagger, line_reader, detector_cell):
        write(folder, make.__name__, make())
    write(folder, "denoiser_lstm", denoiser(nn.LSTM))
    write(folder, "denoiser_gru", denoiser(nn.GRU))


if __name__ == "__main__":
    main()
