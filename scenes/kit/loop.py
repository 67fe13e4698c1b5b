"""Steps the app until it ends, and outlives what failures it can."""

import sys
from functools import partial
from pathlib import Path

from coldtrail.runtime import errors
from coldtrail.scenes.kit import disk_cache
from coldtrail.scenes.kit.app import LONGEST_FRAME, App
from coldtrail.scenes.kit.screenshot import save_screenshot

DEVICES_DELAY = 0.5
# A thread checking the protocol would otherwise keep the interpreter for 5 ms at each blit.
# Windows waits in whole milliseconds, and would spin through anything shorter.
SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0002


def run(app: App, screenshot: Path | None = None) -> None:
    """Loop until the player quits; or save the first settled frame.

    Raises `errors.StoppedError` for a failure that the window cannot show or outlive.
    """
    sys.setswitchinterval(SWITCH_SECONDS)
    app.remembers_place &= not screenshot
    app.after(DEVICES_DELAY, None if screenshot else app.open_devices)
    tell = app.on_trouble if app.on_trouble and not screenshot else _stop
    failed_before = False
    try:
        with errors.listening(lambda what: app.call_soon(partial(tell, what))), disk_cache.in_use():
            while app.running:
                try:
                    _photograph(app, screenshot) if screenshot else app.pause(app.clock(), app.step())
                    disk_cache.write_new()
                except Exception as error:
                    _survive(app, error, failed_before)
                    failed_before = True
    finally:
        app.close()


def _photograph(app: App, path: Path) -> None:
    """Nobody is watching, so only the last frame is drawn, and time goes as fast as it may."""
    while app.running and not app.settled:
        app.now -= LONGEST_FRAME
        if not app.step(draw=False):
            app.pause(app.now, busy=False)
    if app.running:
        save_screenshot(app.still(), path)
    app.quit(anyway=True)


def _survive(app: App, error: Exception, failed_before: bool) -> None:
    """The first scene may be what failed."""
    what = errors.report(error)
    hopeless = failed_before and all(scene.overlay for scene in app.scenes[1:])
    if hopeless or isinstance(error, errors.StoppedError) or not app.on_trouble:
        raise errors.StoppedError(what) from error
    app.start_again()


def _stop(what: errors.Trouble) -> None:
    raise errors.StoppedError(what)
