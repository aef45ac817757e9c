#!/usr/bin/env python3
"""Find how many real-time streams of Silero VAD a device holds within a 99th-percentile latency.

Each stream has a frame every 32 ms, and the streams' phases are spread evenly. A frame's latency
runs from the moment that it is due until its result is there. The streams are made in this process,
on the same cores.
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import time
from collections.abc import Callable

import numpy as np
import qlstm

FRAME_SECONDS = 0.032
FRAME = np.random.default_rng(0).normal(0, 0.1, (1, 576)).astype(np.float32)


def through_pool(pool: qlstm.Streams, count: int, frames: int) -> list[float]:
    """One loop, whose every tick takes all the frames that are due."""
    streams = [pool.open() for _ in range(count)] * 2
    audio = np.repeat(FRAME, count, 0)
    spacing, done, start = FRAME_SECONDS / count, 0, time.perf_counter()
    latencies = []
    while done < count * frames:
        due = min(int((time.perf_counter() - start) / spacing) + 1 - done, count)
        if due > 0:
            pool.step(streams[done % count :][:due], {"input": audio[:due], "sr": 16000})
            latencies.append(time.perf_counter() - start - spacing * np.arange(done, done + due))
            done += due
    for stream in streams[:count]:
        pool.close(stream)
    return [*np.concatenate(latencies)]


def through_batcher(pool: qlstm.Streams, count: int, frames: int) -> list[float]:
    """A task for each stream, which awaits its own frames."""
    latencies = []

    async def connection(batcher: qlstm.Batcher, first: float) -> None:
        with batcher.open() as stream:
            for frame in range(frames):
                due = first + frame * FRAME_SECONDS
                await asyncio.sleep(due - time.perf_counter())
                await stream.step({"input": FRAME, "sr": 16000})
                latencies.append(time.perf_counter() - due)

    async def serve() -> None:
        batcher, start = qlstm.Batcher(pool, max_delay=0.001), time.perf_counter() + 0.2
        await asyncio.gather(
            *(connection(batcher, start + FRAME_SECONDS * i / count) for i in range(count))
        )

    asyncio.run(serve())
    return latencies


def most_streams(holds: Callable[[int], bool], capacity: int) -> int:
    """Within 5%."""
    low, high = 0, capacity
    while high > 1.05 * low + 1:
        middle = min(max(2 * low, 128), (low + high) // 2)
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="silero_vad.onnx")
    parser.add_argument("--device", help="by default, the library's choice")
    parser.add_argument("--capacity", type=int, default=1 << 15)
    parser.add_argument("--p99", type=float, default=0.01, help="in seconds")
    parser.add_argument("--frames", type=int, default=60, help="for each stream and trial")
    args = parser.parse_args()

    model = qlstm.load(args.model, args.device)
    pool = model.streams(args.capacity, {"state": "stateN"})
    pool.prepare({"input": FRAME, "sr": 16000})
    gc.freeze()
    for serve in through_pool, through_batcher:

        def holds(count: int, serve: Callable[..., list[float]] = serve) -> bool:
            return bool(np.percentile(serve(pool, count, args.frames), 99) <= args.p99)

        count = most_streams(holds, args.capacity)
        print(f"{model.device['name']}, {serve.__name__.replace('_', ' ')}: {count} streams")


if __name__ == "__main__":
    main()
