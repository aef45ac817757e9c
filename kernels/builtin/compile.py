#!/usr/bin/env python3
"""Compile the kernels of variants.py for the built-in device.

compile.py FAMILY list PATH...                         prints the names of the programs
compile.py FAMILY table OUTPUT PATH...                 writes the C++ table of their kernels
compile.py FAMILY object NAME OUTPUT DEPFILE CLANG...  compiles one

FAMILY is x86_64 or aarch64.
"""

import re
import subprocess
import sys
from pathlib import Path

sys.dont_write_bytecode = True
from variants import FAMILIES, Variant, variants  # noqa: E402

HERE = Path(__file__).resolve().parent
LANGUAGE = ["-x", "cl", "-cl-std=CL1.2", "-cl-no-stdinc", "-fsigned-char", "-w"]
# The kernels read one array as several types, as drivers let them.
CODE = ["-O2", "-fPIC", "-fvisibility=hidden", "-fno-math-errno", "-fno-strict-aliasing"]
KERNEL = re.compile(r"\bkernel __attribute__\(\(\w+\([^)]*\)\)\) void\s+(\w+)\(([^)]*)\)")
ENTRY = """
void {symbol}(const ulong* words, size_t first, size_t end, size_t across, size_t layers) {{
  const ThreadState before = enter_kernel();
  {arguments}
  {loop}
  leave_kernel(before);
}}
"""
GROUP_LOOP = """for (size_t group = first; group < end; ++group) {{
    const size_t x = group % across, y = group / across;
    {call}(WorkItem){{{{x, y}}, {{x, y}}, {{across, layers}}}});
  }}"""
ITEM_LOOP = """_Pragma("clang loop vectorize(assume_safety)")
  for (size_t item = first * GROUP; item < end * GROUP; ++item)
    {call}(WorkItem){{{{item, 0}}, {{item / GROUP, 0}}, {{across, 1}}}});"""


def symbol(variant: Variant, kernel: str) -> str:
    return f"qlstm_kernel_{variant.name}_{kernel}"


def expanded(file: str, seen: set[str]) -> str:
    """As KernelSpec::source: each file goes in where it is first included."""
    if file in seen:
        return ""
    seen.add(file)
    text = f'#line 1 "{file}"\n'
    for number, line in enumerate((HERE.parent / file).read_text("utf-8").splitlines(), start=2):
        included = re.match(r'#include "(.*)"', line)
        text += f'{expanded(included[1], seen)}#line {number} "{file}"' if included else line
        text += "\n"
    return text


def entry(variant: Variant, kernel: str, parameters: str) -> str:
    """The KernelEntry of src/device/builtin/table.hpp."""
    types = [re.sub(r"\w+\s*$", "", parameter).strip() for parameter in parameters.split(",")]
    arguments = (f"DECLARE_ARGUMENT({own}, a{i}, words[{i}]);" for i, own in enumerate(types))
    call = f"{kernel}({''.join(f'a{i}, ' for i in range(len(types)))}"
    loop = (GROUP_LOOP if variant.group == 1 else ITEM_LOOP).format(call=call)
    return ENTRY.format(symbol=symbol(variant, kernel), arguments=" ".join(arguments), loop=loop)


def compile_object(family: str, variant: Variant, output: str, clang: list[str]) -> set[str]:
    """Returns the kernel files that it has read."""
    isa = FAMILIES[family][variant.path]
    headers = [f"forms/{variant.form}.cl"]
    if "TILE_ROWS" in variant.macros:
        headers.append(f"isa/{isa.header}.cl")
    seen: set[str] = set()
    source = "".join(expanded(file, seen) for file in headers + variant.files)
    macros = variant.macros | {"GROUP": variant.group, "LANES": variant.lanes}
    command = [*clang, *LANGUAGE, *isa.flags.split(), "-include", str(HERE / "prelude.h")]
    command += [f"-D{name}={int(value)}" for name, value in macros.items()]

    # Macros make up the lists of parameters, so those are read from the preprocessed text.
    text = subprocess.check_output([*command, "-E", "-P", "-"], input=source, text=True)
    parameters = {name: re.sub(r"\s+", " ", own) for name, own in KERNEL.findall(text)}
    source = re.sub(r"\bGROUP_KERNEL (\w+\(.*?)\) \{", as_function, source, flags=re.DOTALL)
    source += "".join(entry(variant, kernel, parameters[kernel]) for kernel in variant.kernels)
    subprocess.run([*command, *CODE, "-c", "-", "-o", output], input=source, text=True, check=True)
    return seen


def write_depfile(depfile: str, output: str, seen: set[str]) -> None:
    inputs = [*HERE.glob("*.h"), *HERE.glob("*.py"), *(HERE.parent / file for file in seen)]
    names = " ".join(str(file).replace(" ", "\\ ") for file in sorted(inputs))
    Path(depfile).write_text(f"{output}: {names}\n", encoding="utf-8")


def as_function(kernel: re.Match[str]) -> str:
    return f"INLINE void {kernel[1]}, const WorkItem work_item) {{"


def table(chosen: list[Variant]) -> str:
    kernels = [(variant, kernel) for variant in chosen for kernel in variant.kernels]
    declarations = "".join(f"KernelEntry {symbol(*own)};\n" for own in kernels)
    rows = "".join(
        f'{{Path::{variant.path}, "{kernel}", "{variant.key}", {symbol(variant, kernel)}}},\n'
        for variant, kernel in kernels
    )
    return f"""#include <array>
#include "device/builtin/table.hpp"
namespace qlstm::detail::builtin {{
extern "C" {{
{declarations}}}
std::span<const CompiledKernel> compiled_kernels() {{
static constexpr std::array<CompiledKernel, {len(kernels)}> kernels{{{{
{rows}}}}};
return kernels;
}}
}}
"""


def main() -> None:
    match sys.argv[1:]:
        case [family, "list", *paths]:
            print(*(variant.name for variant in variants(family, paths)))
        case [family, "table", output, *paths]:
            Path(output).write_text(table(list(variants(family, paths))), encoding="utf-8")
        case [family, "object", name, output, depfile, *clang]:
            (variant,) = (
                own for own in variants(family, list(FAMILIES[family])) if own.name == name
            )
            write_depfile(depfile, output, compile_object(family, variant, output, clang))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
