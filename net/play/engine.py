"""The one background thread where games, saves and sockets run, so that the window never waits."""

import asyncio
import gc
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import Any

WAIT_SECONDS = 3.0

# The loop holds its tasks only weakly.
_running: set[asyncio.Task[None]] = set()


@cache
def loop() -> asyncio.AbstractEventLoop:
    # A full collection on this thread would hold up the window while it went through every module loaded.
    gc.freeze()
    engine = asyncio.new_event_loop()
    Thread(target=engine.run_forever, name="engine", daemon=True).start()
    return engine


def soon(work: Callable[[], object]) -> None:
    """From any thread."""
    loop().call_soon_threadsafe(work)


def wait_for(work: Coroutine[Any, Any, None]) -> None:
    """From any other thread. Work that takes too long goes on without being waited for."""
    with suppress(TimeoutError):
        asyncio.run_coroutine_threadsafe(work, loop()).result(WAIT_SECONDS)


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """From the engine's thread."""
    task = loop().create_task(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task
