"""Each folder of src includes only those below it, as docs/architecture.md draws them."""

import re
from pathlib import Path

import pytest

SOURCES = Path(__file__).resolve().parents[1] / "src"
LAYERS = ["system", "base", "device", "gemm", "ops", "recurrent", "conv", "reference", "samples"]
LAYERS += ["graph", "passes", "formats", "exec", "calibration", "api", "python", "provider"]
RANKS = {name: rank for rank, name in enumerate(LAYERS)}
# Each of these outside libraries is known to one part.
CONFINED = {
    "flatbuffers": "formats/tflite",
    "schema_generated": "formats/tflite",
    "protozero": "formats/onnx",
    "clblast": "conv",
    "pybind11": "python",
    "onnxruntime": "provider",
    "nlohmann": "formats/safetensors",
}


def includes_of(folder):
    for file in (SOURCES / folder).rglob("*.?pp"):
        for name in re.findall(r'^#include [<"](.*)[>"]', file.read_text(), re.MULTILINE):
            yield str(file.relative_to(SOURCES)), name


def test_every_folder_has_a_layer():
    folders = {file.relative_to(SOURCES).parts[0] for file in SOURCES.rglob("*.cpp")}
    assert folders == set(RANKS)


@pytest.mark.parametrize("layer", RANKS)
def test_includes_point_downward(layer):
    for file, name in includes_of(layer):
        if (SOURCES / name).exists():
            assert RANKS[name.split("/")[0]] <= RANKS[layer], f"{file} includes {name}"
        for library, owner in CONFINED.items():
            assert not name.startswith(library) or file.startswith(owner), f"{file} includes {name}"


def test_only_the_api_knows_a_file_format():
    for layer in RANKS.keys() - {"api", "formats", "provider"}:
        assert [pair for pair in includes_of(layer) if pair[1].startswith("formats/")] == []
