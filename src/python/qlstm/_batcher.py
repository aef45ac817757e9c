"""Ticks that form by themselves, from the frames that many connections await."""

from __future__ import annotations

import sys
import time
from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ._arrays import converted
from ._errors import DeviceError, Error, InvalidArgument

if TYPE_CHECKING:
    import asyncio

    from numpy.typing import NDArray
    from typing_extensions import Self

    from ._native import Inputs, Outputs, Streams


# Such as a sample rate, which comes with every frame.
converted_number = lru_cache(64)(converted)


class Frame(NamedTuple):
    stream: int
    inputs: dict[str, NDArray[Any]]
    kind: Hashable  # Frames of one kind can share a tick. None is a flush.
    deadline: float
    result: asyncio.Future[Outputs]


class Batcher:
    """Serves a pool to the tasks of one event loop.

    A tick starts when a frame has waited `max_delay` seconds, or when every open stream has one.
    Ticks that take longer than a thread may wait for the GIL run on another thread, while the next
    one forms. Beyond `max_frames` that are queued or running, by default the pool's capacity,
    `step` waits for room.
    """

    def __init__(
        self, streams: Streams, max_delay: float = 0.002, max_frames: int | None = None
    ) -> None:
        import asyncio  # It takes longer to import than most models take to load.

        if not 0 <= max_delay < float("inf"):
            raise InvalidArgument(f"max_delay: expected seconds from 0 on, got {max_delay}")
        if max_frames is not None and max_frames < 1:
            raise InvalidArgument(f"max_frames: expected at least 1, got {max_frames}")
        self._asyncio = asyncio
        self._streams, self._max_delay = streams, max_delay
        self._ports = {port["name"]: port for port in streams.inputs}
        self._max_frames = max_frames or streams.capacity
        self._room = asyncio.Semaphore(self._max_frames)
        self._open = 0
        self._seconds = float("inf")  # Those of the last tick.
        self._queue: list[Frame] = []
        self._is_full = asyncio.Event()
        self._driver: asyncio.Task[None] | None = None

    def open(self) -> Stream:
        """A new stream, which `with` closes."""
        stream = Stream(self, self._streams.open())
        self._open += 1
        return stream

    def _close(self, stream: int) -> None:
        self._streams.close(stream)
        self._open -= 1
        self._note_fullness()

    def _note_fullness(self) -> None:
        if len(self._queue) >= min(self._open, self._max_frames):
            self._is_full.set()

    def _checked(self, inputs: Inputs) -> tuple[dict[str, NDArray[Any]], Hashable]:
        arrays, kind = {}, []
        for name, value in inputs.items():
            if (port := self._ports.get(name)) is None:
                raise InvalidArgument(f"input: expected one of {list(self._ports)}, got {name!r}")
            if type(value) is np.ndarray and value.dtype == port["dtype"]:
                array = arrays[name] = value
            else:
                convert = converted_number if type(value) is int else converted
                array = arrays[name] = convert(name, value, port["dtype"])
            axis, shape = port["stream_axis"], port["shape"]
            if axis is not None and (array.ndim != len(shape) or array.shape[axis] != shape[axis]):
                raise InvalidArgument(f"{name}: expected one stream's {shape}, got {array.shape}")
            kind.append((name, array.shape, array.tobytes() if axis is None else None))
        return arrays, tuple(kind)

    async def _result_of(self, stream: int, inputs: Inputs, is_flush: bool) -> Outputs:
        arrays, kind = self._checked(inputs)
        await self._room.acquire()
        loop = self._asyncio.get_running_loop()
        deadline, result = loop.time() + self._max_delay, loop.create_future()
        self._queue.append(Frame(stream, arrays, None if is_flush else kind, deadline, result))
        self._note_fullness()
        if self._driver is None or self._driver.done():
            self._driver = loop.create_task(self._drive())
        outputs: Outputs = await result
        return outputs

    async def _drive(self) -> None:
        loop = self._asyncio.get_running_loop()
        while self._queue:
            timer = loop.call_at(self._queue[0].deadline, self._is_full.set)
            await self._is_full.wait()
            timer.cancel()
            frames = self._take_frames()
            try:
                if self._seconds < sys.getswitchinterval():
                    results = self._run(frames)
                else:
                    results = await self._asyncio.to_thread(self._run, frames)
            except Exception as error:  # noqa: BLE001 - those who wait raise it
                results = [(frame, error) for frame in frames]
            for frame, result in results:
                self._room.release()
                if frame.result.done():
                    continue
                if isinstance(result, Exception):
                    frame.result.set_exception(result)
                else:
                    frame.result.set_result(result)
            await self._asyncio.sleep(0)

    def _take_frames(self) -> list[Frame]:
        """The first of each stream."""
        first: dict[int, Frame] = {}
        queued, self._queue = self._queue, []
        for frame in queued:
            if frame.result.cancelled():
                self._room.release()
            elif first.setdefault(frame.stream, frame) is not frame:
                self._queue.append(frame)
        self._is_full.clear()
        self._note_fullness()
        return list(first.values())

    def _run(self, frames: list[Frame]) -> list[tuple[Frame, Outputs | Exception]]:
        start, kinds = time.perf_counter(), defaultdict(list)
        for frame in frames:
            kinds[frame.kind].append(frame)
        ticks = [[flush] for flush in kinds.pop(None, [])] + list(kinds.values())
        pairs = [pair for tick in ticks for pair in zip(tick, self._tick(tick), strict=True)]
        self._seconds = time.perf_counter() - start
        return pairs

    def _tick(self, frames: list[Frame]) -> list[Outputs | Exception]:
        first = frames[0]
        try:
            if first.kind is None:
                return [self._streams.flush(first.stream, first.inputs)]
            inputs = dict(first.inputs)
            for name in inputs:
                if (axis := self._ports[name]["stream_axis"]) is not None:
                    inputs[name] = np.concatenate([frame.inputs[name] for frame in frames], axis)
            return [*self._streams.submit([frame.stream for frame in frames], inputs).split()]
        except Error as error:
            if len(frames) == 1 or isinstance(error, DeviceError):
                return [error] * len(frames)
        # A refused tick has changed no stream, so halves find the one that is to blame.
        return self._tick(frames[: len(frames) // 2]) + self._tick(frames[len(frames) // 2 :])


class Stream:
    """One stream of a batcher. `id` is its number in the pool."""

    def __init__(self, batcher: Batcher, id: int) -> None:
        self._batcher, self.id = batcher, id

    async def step(self, inputs: Inputs) -> Outputs:
        """As a tick of this stream alone. If it is cancelled, the frame may still count."""
        return await self._batcher._result_of(self.id, inputs, False)

    async def flush(self, inputs: Inputs | None = None) -> Outputs:
        """As the pool's, behind this stream's earlier frames."""
        return await self._batcher._result_of(self.id, inputs or {}, True)

    def close(self) -> None:
        with suppress(InvalidArgument):  # It is closed already.
            self._batcher._close(self.id)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
