"""Running programs as a user would."""

import os
import shlex
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
LIBRARIES = ["qlstm", "qlstm-conv", "qlstm-tflite", "qlstm-model"]


def run(*command, cwd=None, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Installation:
    """The libraries and the command, staged under `root`."""

    def __init__(self, root):
        self.root = root
        self.prefix = root / "usr/local"
        self.lib = next(self.prefix.rglob("libqlstm.so")).parent
        self.command = self.prefix / "bin/qlstm"

    def compile(self, packages, *arguments, compiler="g++", standard="c++20"):
        wanted = ["--cflags"] if "-fsyntax-only" in arguments else ["--cflags", "--libs"]
        places = {
            "PKG_CONFIG_PATH": str(self.lib / "pkgconfig"),
            "PKG_CONFIG_SYSROOT_DIR": str(self.root),
        }
        flags = shlex.split(run("pkg-config", *wanted, *packages, **places))
        run(compiler, f"-std={standard}", "-Wall", "-Werror", *arguments, *flags)

    def run(self, program):
        return run(program, cwd=program.parent, LD_LIBRARY_PATH=str(self.lib))
