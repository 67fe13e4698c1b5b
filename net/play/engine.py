"""The one background thread where games, saves and sockets run, so that the window never waits."""

import asyncio
from functools import cache
from threading import Thread


@cache
def loop() -> asyncio.AbstractEventLoop:
    engine = asyncio.new_event_loop()
    Thread(target=engine.run_forever, name="engine", daemon=True).start()
    return engine
