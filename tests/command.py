"""Calling the qlstm command, which QLSTM names."""

import os
import subprocess

QLSTM = os.environ["QLSTM"]


def call(*arguments, **environment):
    return subprocess.run(
        [QLSTM, *map(str, arguments)],
        capture_output=True,
        text=True,
        env=os.environ | environment,
        check=False,
        timeout=300,
    )


def succeeds(*arguments, **environment):
    done = call(*arguments, **environment)
    assert done.returncode == 0, done.stderr
    return done.stdout


def fails(*arguments, **environment):
    done = call(*arguments, **environment)
    assert done.returncode > 0 and done.stdout == ""
    return done.stderr
