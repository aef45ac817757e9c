"""Train the demo's model and write its weights and data into a folder (this one).

An LSTM reads the eight rows of a handwritten digit, and a linear layer names it after the last.
Needs PyTorch, scikit-learn and safetensors.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from sklearn.datasets import load_digits

TEST_DIGITS = 500


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)

    torch.manual_seed(0)
    torch.set_num_threads(1)
    digits = load_digits()
    order = torch.randperm(len(digits.target))
    images = torch.tensor(digits.images / 16, dtype=torch.float32)[order]
    labels = torch.tensor(digits.target)[order]

    model = torch.nn.ModuleDict(
        {"lstm": torch.nn.LSTM(8, 48, batch_first=True), "head": torch.nn.Linear(48, 10)}
    )

    def scores(x: torch.Tensor) -> torch.Tensor:
        return model["head"](model["lstm"](x)[0][:, -1])

    optimizer = torch.optim.AdamW(model.parameters(), lr=0.01, weight_decay=0.05)
    for _ in range(40):
        for batch in (TEST_DIGITS + torch.randperm(len(labels) - TEST_DIGITS)).split(64):
            optimizer.zero_grad()
            torch.nn.functional.cross_entropy(scores(images[batch]), labels[batch]).backward()
            optimizer.step()

    right = scores(images[:TEST_DIGITS]).argmax(1) == labels[:TEST_DIGITS]
    print(f"accuracy on {TEST_DIGITS} held-out digits: {right.float().mean():.1%}")
    save_file(model.state_dict(), out / "weights.safetensors")
    np.save(out / "calibration.npy", images[-200:].numpy())
    np.save(out / "images.npy", images[:TEST_DIGITS].numpy())
    np.save(out / "labels.npy", labels[:TEST_DIGITS].numpy().astype(np.uint8))


if __name__ == "__main__":
    main()
