#!/usr/bin/env python3
"""Write a C++ source that holds every kernel file under a folder: embed.py OUTPUT DEPFILE ROOT"""

import sys
from pathlib import Path


def literal(line: str) -> str:
    """One line of text as a C++ string literal."""
    escaped = line.replace("\\", "\\\\").replace('"', '\\"').replace("?", "\\?")
    return f'      "{escaped}\\n"'


def main() -> None:
    output, depfile, root = map(Path, sys.argv[1:])
    files = sorted(file for file in root.glob("*/*") if file.suffix in (".cl", ".h"))
    files = [file for file in files if file.parent.name != "builtin"]
    lines = [
        '#include "device/kernel_spec.hpp"',
        "std::string_view qlstm::detail::embedded_file(std::string_view name) {",
    ]
    for file in files:
        lines.append(f'  if (name == "{file.relative_to(root).as_posix()}") return')
        lines += map(literal, file.read_text(encoding="utf-8").splitlines())
        lines.append("      ;")
    lines += ['  return "#error no such kernel file\\n";', "}", ""]
    output.write_text("\n".join(lines), encoding="utf-8")
    # A folder's time changes when it gets a new file.
    sources = [root, *sorted({file.parent for file in files}), *files]
    names = " ".join(str(source).replace(" ", "\\ ") for source in sources)
    depfile.write_text(f"{output}: {names}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
