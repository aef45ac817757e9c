"""Exported models as continuous streams, and the batcher."""

import asyncio
import os

import numpy as np
import pytest
import qlstm

DEVICE = os.environ.get("QLSTM_TEST_DEVICE")
# Tokens through an embedding and a convolution without padding, which has a delay of one step.
READER = "tests/exports/standards/quantized_embedding_then_conv.onnx"


@pytest.mark.parametrize(
    "stem",
    ["exports/keras/gestures_float", "exports/keras/gestures_int8", "models/keras_conv1d_lstm"],
)
def test_chunks_through_convolutions_and_a_cell_give_the_sequence_s_result(stem):
    model = qlstm.load(f"tests/{stem}.tflite", DEVICE)
    pool = model.streams(1, continuous=True)
    (port,) = pool.inputs
    if stem.startswith("models"):
        x, expected = (np.load(f"tests/{stem}.{part}.npy") for part in ("input", "output"))
    else:
        (x,), (expected,) = (
            np.load(f"tests/{stem}.0.{p}.npz").values() for p in ("inputs", "outputs")
        )
    stream = pool.open()
    for chunk in np.split(x, [1, 2, 5, 6, 13], 1):
        pool.step([stream], {port["name"]: chunk})
    (got,) = pool.flush(stream).values()
    np.testing.assert_allclose(got, expected, atol=0.02 if "int8" in stem else 1e-4)


class Counting:
    """A pool that notes the sizes of its ticks."""

    def __init__(self, pool):
        self.pool, self.ticks = pool, []

    def __getattr__(self, name):
        return getattr(self.pool, name)

    def submit(self, streams, inputs):
        self.ticks.append(len(streams))
        return self.pool.submit(streams, inputs)


@pytest.fixture(scope="module")
def reader():
    return qlstm.load(READER, DEVICE)


@pytest.fixture
def pool(reader):
    return Counting(reader.streams(8, continuous=True))


def tokens(seed, steps=12):
    return np.random.default_rng(seed).integers(0, 5, (1, steps))


async def read(batcher, text, size):
    with batcher.open() as stream:
        chunks = np.split(text, text.shape[1] // size, 1)
        results = [await stream.step({"tokens": chunk}) for chunk in chunks]
        return np.concatenate([result["y"] for result in (*results, await stream.flush())], 2)


def test_connections_share_ticks_and_get_their_own_results(reader, pool):
    async def serve():
        batcher = qlstm.Batcher(pool, max_delay=60)
        return await asyncio.gather(*(read(batcher, tokens(i), 2 + i % 2) for i in range(6)))

    pool.prepare({"tokens": tokens(0, 2)})
    for i, got in enumerate(asyncio.run(serve())):
        np.testing.assert_allclose(
            got[..., pool.delay :], reader.run({"tokens": tokens(i)})["y"], atol=1e-5
        )
    assert set(pool.ticks) == {3}


def test_an_error_or_a_cancellation_touches_no_other_stream(reader, pool):
    async def serve():
        batcher = qlstm.Batcher(pool, max_delay=0.01)
        wrong = [np.int64([[1, 10**6]]), np.zeros((2, 2), "i8"), np.zeros((1, 2), "f4")]
        tasks = [
            asyncio.create_task(read(batcher, text, 2)) for text in (tokens(0), tokens(1), *wrong)
        ]
        await asyncio.sleep(0)
        tasks[1].cancel()
        return await asyncio.gather(*tasks, return_exceptions=True)

    got, cancelled, *errors = asyncio.run(serve())
    np.testing.assert_allclose(got[..., 1:], reader.run({"tokens": tokens(0)})["y"], atol=1e-5)
    assert isinstance(cancelled, asyncio.CancelledError) and len(pool.pool) == 0
    assert [type(error) for error in errors] == [qlstm.InvalidArgument] * 3


def test_a_full_queue_pushes_back_and_a_stream_keeps_its_order(reader, pool):
    async def serve():
        batcher = qlstm.Batcher(pool, max_delay=0.001, max_frames=2)
        streams = [batcher.open() for _ in range(4)]
        steps = [s.step({"tokens": chunk}) for s in streams for chunk in np.split(tokens(0), 6, 1)]
        return await asyncio.gather(*steps)

    got = np.concatenate([result["y"] for result in asyncio.run(serve())[-6:]], 2)
    np.testing.assert_allclose(got[..., 1:], reader.run({"tokens": tokens(0)})["y"], atol=1e-5)
    assert max(pool.ticks) <= 2 and sum(pool.ticks) == 24
