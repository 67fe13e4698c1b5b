"""The longest frame as a screen opens. Only `app` and the title are imported before the clock runs."""

import sys
import time

import pygame

from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.loop import SWITCH_SECONDS
from coldtrail.scenes.routes import Router
from coldtrail.scenes.shared.game_info import GAME_INFO
from tests.benchmarks.window_report import SIZE, line

PATIENCE_SECONDS, LONGEST_MS = 300, 33


def title():
    sys.setswitchinterval(SWITCH_SECONDS)
    app = App(SIZE)
    app.go = Router(app)
    app.go.title()
    watch(app, for_seconds(1))
    app.open_devices()
    watch(app, for_seconds(2))
    return app


def for_seconds(seconds):
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() > end


def watch(app, done):
    """The wall and CPU seconds of each step of the loop."""
    costs, too_long = [], for_seconds(PATIENCE_SECONDS)
    while not done():
        assert not too_long(), f"Still on {app.top}"
        began, cpu = time.perf_counter(), time.thread_time()
        busy = app.step()
        costs.append((time.perf_counter() - began, time.thread_time() - cpu))
        app.pause(began, busy)
    return costs


def press(key):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=0))


def passage(app, name, act, scene):
    """The longest step of the loop, from an action until that scene has come up and stands still."""
    began = time.perf_counter()
    app.call_soon(act)
    costs = watch(app, lambda: scene in (kind.__name__ for kind in type(app.top).__mro__) and app.settled)
    wall, cpu = (1000 * max(times) for times in zip(*costs, strict=True))
    figure = f"{wall:.1f} ms ({cpu:.1f} ms of CPU time); still after {time.perf_counter() - began:.1f} s"
    met = line(f"longest frame: {name}", figure, wall <= LONGEST_MS)
    watch(app, for_seconds(0.5))
    return met


def openings():
    app = title()
    yield passage(app, "the set-up screen", lambda: app.top.ui.widgets["computer"].activate(), "BotSetup")
    yield passage(app, "the first table", lambda: press(pygame.K_RETURN), "TableScene")
    from coldtrail.sessions import local

    for game in GAME_INFO:
        session = local.demo(local.terms(game), "easy", seed=1)
        watch(app, lambda session=session: session.state.report)
        steps = (
            (
                "table, ending and result",
                lambda session=session: app.go.table(session),
                "ResultScene",
            ),
            ("replay", lambda session=session: app.go.replay(session.state), "ReplayScene"),
            ("back to the title", app.home, "TitleScene"),
        )
        for name, act, scene in steps:
            yield passage(app, f"{game}, {name}", act, scene)
    app.close()
