"""What the window costs while nobody touches it, and how long a long list takes to open."""

import time

from coldtrail.scenes.kit import loop
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.menus.past import PastGamesScene
from coldtrail.scenes.menus.title import TitleScene
from coldtrail.scenes.routes import Router
from coldtrail.storage import history
from coldtrail.storage.summaries import Summaries
from tests.benchmarks.window_report import SIZE, line
from tests.scenes import tour
from tests.scenes.driver import Driver

SETTLE_SECONDS, REST_SECONDS = 3, 3
MOST_AT_REST = 0.005
RECORDS = 1000


def rest_share(visit, volume):
    """The share of a core that the real loop uses, with all its threads, once the scene is still."""
    app, marks = App(SIZE), []
    app.change_settings(volume=volume)
    app.go = Router(app)
    app.go.title()
    visit(app)
    # Start-up work, which must not run on into the rest when several screens share the cores.
    app.warm_up()
    app.step()

    def observe():
        calm = time.monotonic()
        while time.monotonic() < calm + SETTLE_SECONDS:
            time.sleep(0.1)
            calm = time.monotonic() if any(scene.timeline.busy for scene in app.scenes) else calm
        began = time.process_time()
        time.sleep(REST_SECONDS)
        marks.append((time.process_time() - began) / REST_SECONDS)

    app.in_background(observe, lambda _: app.quit())
    loop.run(app)
    return marks[0]


def idle(share="0", shares="1"):
    """Every screen, or one of several shares of them."""
    for name, visit in list(tour.SCREENS.items())[int(share) :: int(shares)]:
        used = rest_share(visit, volume=0)
        yield line(f"at rest: {name}", f"{used:.2%} of a core", used <= MOST_AT_REST)
    if share == "0":
        yield line("at rest, with music", f"{rest_share(tour.SCREENS['title'], volume=1):.2%} of a core")


def past():
    record = tour.finished_game("jack")
    summary, summaries = history.summary_of(record), Summaries(record.parent)
    for number in range(RECORDS - 1):
        data = record.read_bytes() + number.to_bytes(2)  # Exact copies would be listed as one game.
        record.with_stem(f"copy-{number}").write_bytes(data)
        summaries.keep(data, summary)
    with Driver(SIZE) as player:
        player.open(TitleScene(player.app))
        began = time.perf_counter()
        scene = player.open(PastGamesScene(player.app))
        yield line(f"listing {len(scene.games)} past games", f"{1000 * (time.perf_counter() - began):.0f} ms")
