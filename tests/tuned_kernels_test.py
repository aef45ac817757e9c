"""Tuned kernels without their devices: clang compiles them, and ptxas assembles NVIDIA's.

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
subprocess.run([Path(os.environ["QLSTM_BUILD"]) / "tests/tuned-kernels", FOLDER.name], check=True)
EVERY_CARD, HOPPER = (
    {file.stem: file for file in sorted(Path(FOLDER.name).glob(f"{kind}/*.cl"))}
    for kind in ("nvidia", "hopper")
)
SOURCES = EVERY_CARD | HOPPER
CARDS = ["sm_80", "sm_86", "sm_89", "sm_120"]
CLANG = shlex.split(
    "clang-15 -cl-std=CL1.2 -O2 -S --target=nvptx64-nvidia-nvcl -march=sm_80"
    " -Xclang -target-feature -Xclang +ptx70"
    " -Xclang -mlink-builtin-bitcode -Xclang /usr/lib/clc/nvptx64--nvidiacl.bc"
)


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stderr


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
@pytest.mark.parametrize("name", EVERY_CARD)
def test_assembles_within_48_kib(name):
    ptx = ptx_of(name)

    def assemble(card):
        run("ptxas", f"-arch={card}", "-O1", ptx, "-o", cubin := ptx.with_suffix(f".{card}"))
        return cubin.stat().st_size

    with ThreadPoolExecutor(2) as pool:
        assert all(pool.map(assemble, CARDS))


@pytest.mark.skipif(not shutil.which("ptxas"), reason="needs ptxas, from the CUDA toolkit")
@pytest.mark.parametrize("name", HOPPER)
def test_assembles_for_hopper_with_products_that_overlap(name):
    text = re.sub(r"\.version \S+", ".version 8.0", ptx_of(name).read_text().replace("//@", ""))
    ptx = HOPPER[name].with_suffix(".uncovered")
    ptx.write_text(text.replace(".target sm_80", ".target sm_90a"))
    assert "serialized" not in run("ptxas", "-arch=sm_90a", ptx, "-o", ptx.with_suffix(".cubin"))


@pytest.mark.parametrize(
    ("path", "bits"), [("cpu_amx", 512), ("cpu_vnni", 512), ("cpu_avx_vnni", 256)]
)
@pytest.mark.parametrize("name", ["probe", "gemm", "rows", "cooperative"])
def test_vnni_stays_in_functions_that_pocl_leaves_apart(name, path, bits):
    # From version 4 it inlines those with wider vectors than the processor's, and then aborts.
    source = Path(FOLDER.name) / path / f"{name}.cl"
    flags = ["-cl-std=CL1.2", "-O1", "-S", "-emit-llvm", "-w", "--target=x86_64", "-march=haswell"]
    run("clang-15", *flags, source, "-o", code := source.with_suffix(".ll"))
    text = code.read_text()
    attributes = dict(re.findall(r"^attributes (#\d+) = (.*)", text, re.MULTILINE))
    functions = re.findall(r"^define [^\n]* (#\d+)[^\n]*\n(.*?)^}", text, re.MULTILINE | re.DOTALL)
    holders = [(attributes[number], body) for number, body in functions if "dpbusd" in body]
    assert holders
    kernel = text[text.index(" spir_kernel ") :]
    assert re.search(r"call [^@]*@(?!llvm)(\w+)", kernel)[1] == "ask_for_features"
    for own, body in holders:
        assert "noinline" in own
        assert int(re.search(r'"min-legal-vector-width"="(\d+)"', own)[1]) <= bits
        assert not re.search(r"get_\w+_id|barrier", body)


def x86_assembly(path, name):
    source = Path(FOLDER.name) / path / f"{name}.cl"
    flags = ["-cl-std=CL1.2", "-O1", "-S", "-w", "--target=x86_64", "-march=skylake-avx512"]
    run("clang-15", *flags, source, "-o", code := source.with_suffix(".s"))
    return code.read_text()


@pytest.mark.parametrize(
    ("name", "instruction"),
    [("gemm", "vpmaddubsw"), ("cooperative", "vpmaddubsw"), ("integer_cooperative", "vpmulhrsw")],
)
def test_avx512_compiles_to_whole_registers(name, instruction):
    assert re.search(instruction + ".*zmm", x86_assembly("cpu_avx512", name))


@pytest.mark.parametrize("name", ["probe", "gemm", "rows", "cooperative"])
def test_amx_shapes_its_tiles_and_multiplies_on_them(name):
    code = x86_assembly("cpu_amx", name)
    assert "ldtilecfg" in code
    assert "tdpbusd" in code
