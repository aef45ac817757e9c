"""The Python package beside threads, signals and the interpreter's exit."""

import subprocess
import sys

START = """
import os, signal, threading, time
import numpy as np, qlstm
stem = "tests/exports/onnx/denoiser_lstm_traced"
model = qlstm.load(f"{stem}.onnx", os.environ.get("QLSTM_TEST_DEVICE"))
inputs = dict(np.load(f"{stem}.0.inputs.npz"))
expected = model.run(inputs)
"""


def interpreter(program):
    done = subprocess.run(
        [sys.executable, "-c", START + program],
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_interpreter_exits_while_a_daemon_thread_is_in_a_call():
    program = """
running = threading.Event()
def serve():
    while model.run(inputs):
        running.set()
threading.Thread(target=serve, daemon=True).start()
print(running.wait())
"""
    assert [interpreter(program) for _ in range(3)] == ["True\n"] * 3


def test_a_model_works_on_after_ctrl_c():
    program = """
long = inputs | {"x": np.tile(inputs["x"], (1, 20000, 1))}
threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    while True:
        model.run(long)
except KeyboardInterrupt:
    print(all(np.array_equal(expected[name], got) for name, got in model.run(inputs).items()))
"""
    assert interpreter(program) == "True\n"
