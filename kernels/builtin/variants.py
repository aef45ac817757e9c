"""The closed table of the built-in device's programs.

Each matches a KernelSpec of the host, and tests/builtin_table_test.cpp proves that the planner asks
for no other.
"""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

Strip = tuple[int, int]  # TILE_ROWS and STRIP_TILES


@dataclass(frozen=True)
class InstructionSet:
    """A row of src/device/target.cpp, and how to compile for it."""

    header: str
    flags: str
    base: str  # The path that has its kernels without int8 products.
    strip: Strip
    matrix_strip: Strip | None = None
    float_gemm_strip: Strip = (6, 1)
    float_loop_strip: Strip | None = None


AVX2 = "-march=x86-64-v3"
AVX512 = "-march=x86-64-v4 -mtune=icelake-server -mprefer-vector-width=512"
VNNI = f"{AVX512} -mavx512vnni"
X86_64 = {
    "cpu_generic": InstructionSet("sse2", "-march=x86-64", "cpu_generic", (4, 1)),
    "cpu_avx2": InstructionSet("avx2", AVX2, "cpu_avx2", (1, 4), float_loop_strip=(2, 2)),
    "cpu_avx_vnni": InstructionSet("avx_vnni", f"{AVX2} -mavxvnni", "cpu_avx2", (2, 2)),
    "cpu_avx512": InstructionSet("avx512", AVX512, "cpu_avx512", (4, 4), float_gemm_strip=(6, 4)),
    "cpu_vnni": InstructionSet("avx512_vnni", VNNI, "cpu_avx512", (4, 4)),
    "cpu_amx": InstructionSet(
        "amx", f"{VNNI} -mamx-tile -mamx-int8", "cpu_avx512", (4, 4), matrix_strip=(16, 4)
    ),
}
# Only an in-order core minds the order of instructions.
NEON = "-mtune=cortex-a55 -mno-outline-atomics -march=armv8-a"
DOT = f"{NEON} -march=armv8.2-a+dotprod"
AARCH64 = {
    "cpu_generic": InstructionSet("neon", NEON, "cpu_generic", (4, 1)),
    "cpu_neon_dot": InstructionSet("neon_dot", DOT, "cpu_generic", (6, 1)),
    "cpu_neon_i8mm": InstructionSet(
        "neon_i8mm", f"{DOT}+i8mm", "cpu_generic", (4, 1), matrix_strip=(8, 4)
    ),
}
FAMILIES = {"x86_64": X86_64, "aarch64": AARCH64}
FLAT_GROUP = 64


@dataclass(frozen=True)
class Variant:
    path: str
    files: list[str]
    kernels: list[str]
    macros: dict[str, int] = field(default_factory=dict)
    form: str = "integer"
    group: int = 1
    lanes: int = 16

    @property
    def key(self) -> str:
        """As KernelSpec::program_key."""
        macros = sorted((self.macros | {"GROUP": self.group}).items())
        words = [f"{name}={int(value)}" for name, value in macros]
        return " ".join([f"forms/{self.form}.cl", *self.files, *words])

    @property
    def name(self) -> str:
        return f"{self.path}_{self.kernels[0]}_{zlib.crc32(self.key.encode()):08x}"


def tile(strip: Strip) -> dict[str, int]:
    return {"TILE_ROWS": strip[0], "STRIP_TILES": strip[1]}


def cell(gates: int, **flags: int) -> dict[str, int]:
    names = "PEEPHOLE LAYER_NORM PROJECTION RESUMES ANY_CURVE ROW_PARAMS ONE_DIRECTION"
    return dict.fromkeys(names.split(), 0) | {"GATES": gates} | flags


def cells(form: str, simple: bool) -> Iterator[tuple[str, dict[str, int]]]:
    """As CellShape::plug_into_cpu. A simple cell has no layer norm and no second product."""
    either = [0] if simple else [0, 1]
    if form == "integer":
        for gates, peephole, norm in product([3, 4], [0, 1], either):
            yield "integer_lstm", cell(gates, PEEPHOLE=peephole, LAYER_NORM=norm)
        return
    if simple:
        yield "real_lstm", cell(4)
        yield "real_gru", cell(3)
    dynamic = form == "dynamic_range"
    general = {"ANY_CURVE": 1, "ROW_PARAMS": dynamic}
    projects = dynamic and not simple
    for gates, norm in product([3, 4], either):
        yield "real_lstm", cell(gates, PEEPHOLE=1, LAYER_NORM=norm, PROJECTION=projects, **general)
    for resumes in either:
        yield "real_gru", cell(3, RESUMES=resumes, PROJECTION=projects and resumes, **general)


def stage(form: str, output_bytes: int = 4, row_params: int = 0) -> dict[str, int]:
    """As OutputStage::plug_into."""
    integer = form == "integer"
    return {
        "OUTPUT_BYTES": output_bytes,
        "ROW_PARAMS": integer or row_params,
        "LOOKUP": output_bytes == 1,
        "ANY_ACTIVATION": not integer,
        "TWO_WAY": 1,
        "WHOLE_RANGE": 0,
    }


def with_products(family: str, path: str, form: str) -> Iterator[Variant]:
    own = FAMILIES[family][path]
    if form == "dynamic_range":
        macros = stage(form) | tile(FAMILIES[family][own.base].float_gemm_strip)
        yield Variant(path, ["cpu/code_tasks.cl"], ["tasks"], macros, form)
    if form == "float":
        gemm, team = own.float_gemm_strip, own.float_gemm_strip
        loop = own.float_loop_strip or own.strip
        stages = [stage(form)]
        yield Variant(path, ["cpu/tasks.cl"], ["tasks"], stage(form) | tile(gemm), form)
    else:
        gemm, team = own.matrix_strip or own.strip, own.strip
        loop = gemm
        stages = [stage(form, 4, row_params) for row_params in (0, 1)]
    if form == "integer":
        stages = [stage(form, size) for size in (1, 2, 4)]
        yield Variant(path, ["cpu/probe.cl"], ["probe"], tile(own.strip))
    for macros in stages:
        yield Variant(path, ["gemm/gemm.cl"], ["gemm"], macros | tile(gemm), form)
        if form != "integer" or macros["OUTPUT_BYTES"] == 1:
            yield Variant(path, ["cpu/convolve.cl"], ["convolve"], macros | tile(gemm), form)
    for name, macros in cells(form, simple=False):
        files = [f"cells/{name}.cl", "recurrent/rows.cl"]
        yield Variant(path, files, ["recurrent_rows"], macros | tile(loop), form)
    for name, macros in cells(form, simple=True):
        gates = macros["GATES"]
        rows, tiles = (4, 1) if gates > team[1] and gates % team[1] else team
        files = [f"cells/{name}.cl", "cpu/cooperative.cl"]
        whole_gates = tile((rows, min(tiles, gates)))
        yield Variant(path, files, ["recurrent_cooperative"], macros | whole_gates, form)


def without_products(path: str) -> Iterator[Variant]:
    def flat(file: str, kernels: str, **macros: int) -> Variant:
        return Variant(path, [file], kernels.split(), macros, group=FLAT_GROUP, lanes=1)

    for flag in 0, 1:
        macros = {"SHARERS": 1, "ROW_PARAMS": flag}
        yield Variant(path, ["gemm/quantize_rows.cl"], ["quantize_rows"], macros)
        yield flat("conv/direct.cl", "convolve_directly", QUANTIZED=flag)
    for size in 1, 4:
        yield flat("conv/columns.cl", "gather_columns scatter_results", ELEMENT_BYTES=size)
    yield Variant(path, ["ops/gates.cl"], ["gate_arithmetic", "gate_activation"], group=FLAT_GROUP)
    yield Variant(path, ["ops/layer_norm.cl"], ["layer_norm"])
    yield flat("gemm/row_sums.cl", "row_sums")
    yield flat("ops/binary.cl", "binary")
    yield flat("ops/reduction.cl", "pool mean softmax")
    yield flat("ops/unary.cl", "look_up_codes look_up_floats quantize")
    yield flat("recurrent/legacy.cl", "legacy_lstm")


def variants(family: str, paths: list[str]) -> Iterator[Variant]:
    """Those of the paths that the family has, and of the paths that they build on."""
    chosen = set(paths) & set(FAMILIES[family])
    bases = {FAMILIES[family][path].base for path in chosen}
    for path in sorted(bases | chosen):
        yield from with_products(family, path, "integer")
        yield from with_products(family, path, "dynamic_range")
        if path in bases:
            yield from with_products(family, path, "float")
            yield from without_products(path)
