"""The process where bots think. It is handed a view and a seed, so it never holds a secret it may not use."""

import multiprocessing
import signal
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")
_Job = tuple[Future[Any], Callable[..., Any], tuple[object, ...]]


def think(function: Callable[..., T], *arguments: object) -> Future[T]:
    thought: Future[T] = Future()
    _jobs().put((thought, function, arguments))
    return thought


@cache
def _jobs() -> SimpleQueue[_Job]:
    jobs: SimpleQueue[_Job] = SimpleQueue()
    Thread(target=_supervise, args=(jobs,), name="thinker", daemon=True).start()
    return jobs


def _supervise(jobs: SimpleQueue[_Job]) -> None:
    # An executor would finish its thought before the program could exit. A daemon is simply ended.
    context = multiprocessing.get_context("spawn")
    while True:
        thought, function, arguments = jobs.get()
        ours, theirs = context.Pipe()
        context.Process(target=_serve, args=(theirs,), daemon=True).start()
        theirs.close()
        try:
            while True:
                ours.send((function, arguments))
                thought.set_result(ours.recv())
                thought, function, arguments = jobs.get()
        except (EOFError, OSError) as error:
            thought.set_exception(error)


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            function, arguments = pipe.recv()
            pipe.send(function(*arguments))
