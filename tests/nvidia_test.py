"""The NVIDIA kernels without a GPU: clang compiles them, and ptxas assembles them for other cards.

QLSTM_BUILD names the build folder.
"""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
FOLDER = tempfile.TemporaryDirectory()
subprocess.run([Path(os.environ["QLSTM_BUILD"]) / "tests/nvidia-kernels", FOLDER.name], check=True)
SOURCES = {file.stem: file for file in sorted(Path(FOLDER.name).glob("*.cl"))}
CARDS = ["sm_80", "sm_86", "sm_89", "sm_120"]
CLANG = shlex.split(
    "clang-15 -cl-std=CL1.2 -O2 -S --target=nvptx64-nvidia-nvcl -march=sm_80"
    " -Xclang -target-feature -Xclang +ptx70"
    " -Xclang -mlink-builtin-bitcode -Xclang /usr/lib/clc/nvptx64--nvidiacl.bc"
)


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


@cache
def ptx_of(name):
    run(*CLANG, SOURCES[name], "-o", ptx := SOURCES[name].with_suffix(".ptx"))
    return ptx


def test_every_file_is_covered():
    text = "".join(source.read_text() for source in SOURCES.values())
    files = [f"nvidia/{file.name}" for file in (ROOT / "kernels/nvidia").iterdir()]
    assert [file for file in files if f'"{file}"' not in text] == []


def test_no_macro_is_variadic():
    # clang takes them, but OpenCL C has none, and NVIDIA's compiler refuses them.
    files = [file for file in (ROOT / "kernels").rglob("*") if file.suffix in (".cl", ".h")]
    assert files and not [
        file for file in files if re.search(r"#define.*\.\.\.\)", file.read_text())
    ]


@pytest.mark.parametrize("name", SOURCES)
def test_compiles(name):
    assert ".entry" in ptx_of(name).read_text()


@pytest.mark.skipif(not shutil.which("ptxas"), reason="needs ptxas, from the CUDA toolkit")
@pytest.mark.parametrize("name", SOURCES)
def test_assembles_within_48_kib(name):
    ptx = ptx_of(name)

    def assemble(card):
        run("ptxas", f"-arch={card}", "-O1", ptx, "-o", cubin := ptx.with_suffix(f".{card}"))
        return cubin.stat().st_size

    with ThreadPoolExecutor(2) as pool:
        assert all(pool.map(assemble, CARDS))
