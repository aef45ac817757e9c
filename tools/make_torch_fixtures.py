"""Write small PyTorch LSTMs with PyTorch's own results into a folder (tests/torch).

Needs PyTorch and safetensors. Every model takes input.npy, [6, 12, 5].
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file


def run_cell(cell: torch.nn.Module, x: torch.Tensor) -> torch.Tensor:
    state = None
    outputs = []
    for frame in x.unbind(1):
        state = cell(frame, state)
        outputs.append(state[0])
    return torch.stack(outputs, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)

    torch.manual_seed(0)
    torch.set_grad_enabled(False)
    x = torch.randn(6, 12, 5)
    np.save(out / "input.npy", x.numpy())
    lstm = torch.nn.LSTM
    models = {
        "stacked": (lstm(5, 9, 3, batch_first=True), torch.float32),
        "bidirectional": (lstm(5, 7, 2, batch_first=True, bidirectional=True), torch.float32),
        "projected": (lstm(5, 10, 2, batch_first=True, proj_size=4), torch.float32),
        "projected_bidirectional_bf16": (
            lstm(5, 10, 2, batch_first=True, proj_size=3, bidirectional=True),
            torch.bfloat16,
        ),
        "no_bias_f16": (lstm(5, 8, bias=False, batch_first=True), torch.float16),
        "cell": (torch.nn.LSTMCell(5, 6), torch.float32),
    }
    for name, (rnn, dtype) in models.items():
        rnn.to(dtype).float()  # The results belong to the weights as they are stored.
        y = run_cell(rnn, x) if name == "cell" else rnn(x)[0]
        head = torch.nn.Linear(y.shape[2], 3).to(dtype).float()
        whole = torch.nn.ModuleDict({"encoder": torch.nn.ModuleDict({"rnn": rnn}), "fc": head})
        tensors = {key: value.to(dtype) for key, value in whole.state_dict().items()}
        save_file(tensors | {"steps_seen": torch.tensor(7)}, out / f"{name}.safetensors")
        np.save(out / f"{name}.output.npy", y.contiguous().numpy())
        np.save(out / f"{name}.head_output.npy", head(y).contiguous().numpy())


if __name__ == "__main__":
    main()
