"""What the window costs at 1920x1080: start-up, frames, rest and memory.

    python -m tests.benchmarks.window [startup] [frames] [idle] [memory] [past]

It opens a real window. Each part runs in a process of its own, with an empty profile.
Exits with 1 if a target is missed.
"""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from statistics import median, quantiles

import pygame

from net.play import local
from scenes.kit.app import FRAME_SECONDS, SWITCH_SECONDS, App
from scenes.launch import BOT_PACE, open_table
from scenes.menus.billing import BILLINGS
from scenes.menus.past import PastGamesScene
from scenes.menus.title import TitleScene
from scenes.table.result import ResultScene
from tests.scenes import tour
from tests.scenes.driver import Driver

SIZE = (1920, 1080)
STARTS, WATCH_SECONDS, SETTLE_SECONDS, REST_SECONDS = 41, 40, 3, 3
GAMES, RESIZES, RECORDS = 20, 50, 1000
# Allocators keep a little of what is freed, so this much is not counted as growth.
SLACK_MIB = 8
MOST_MIB = 200

REPORT = "import time; report = lambda: print(time.time(), time.process_time())\n"
BARE = f"""{REPORT}import pygame
pygame.init()
window = pygame.Window("bare", {SIZE})
window.get_surface().fill("black")
window.flip()
report()
"""
TITLE = f"""{REPORT}import main
from scenes.kit.display import Display
show, frames = Display.show, []
def timed(display):
    show(display)
    report()
    frames.append(display)
    if len(frames) == 2:
        raise SystemExit
Display.show = timed
main.main(["--size", "{SIZE[0]}x{SIZE[1]}"])
"""


def line(name, figure, met=None):
    print(f"{name:<34}{figure}" + {True: "  ok", False: "  MISSED", None: ""}[met], flush=True)
    return met is not False


def launch(script):
    """Wall and CPU seconds from starting Python to each frame that it reports."""
    began = time.time()
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    return [(float(wall) - began, float(cpu)) for wall, cpu in map(str.split, output.splitlines())]


def startup():
    # As after an install, or any first run. The bare program's pygame is compiled too.
    for package in ("assets", "net", "scenes"):
        compileall.compile_dir(package, quiet=1)
    runs = [launch(BARE) + launch(TITLE) for _ in range(STARTS + 1)][1:]
    bare, menu, city = (
        [median(times) for times in zip(*frame, strict=True)] for frame in zip(*runs, strict=True)
    )
    for name, times, most in (
        ("bare window", bare, None),
        ("title, ready for input", menu, 2),
        ("title, city painted", city, None),
    ):
        wall, cpu = (ours / theirs for ours, theirs in zip(times, bare, strict=True))
        yield line(
            name, f"{1000 * times[0]:.0f} ms, {wall:.2f}x ({cpu:.2f}x by CPU time)", most and wall <= most
        )


def blit_seconds(app, gap):
    window, picture, costs = app.display.surface, app.display.surface.copy(), []
    for _ in range(120):
        time.sleep(gap)
        began = time.perf_counter()
        window.blit(picture)
        costs.append(time.perf_counter() - began)
    app.display.damaged = True
    return median(costs)


def watch(app, seconds, each_frame):
    """For each frame that changed the picture: its wall and CPU seconds, painted and then presented."""
    window, flips, costs = app.display.window, [], []

    class Timed:
        def __getattr__(self, name):
            return getattr(window, name)

        def flip(self):
            flips.append((time.perf_counter(), time.thread_time()))
            window.flip()

    app.display.window, end = Timed(), time.perf_counter() + seconds
    while (began := time.perf_counter()) < end:
        now, cpu = time.monotonic(), time.thread_time()
        busy = app.step()
        if flips:
            painted, painted_cpu = flips.pop()
            costs.append(
                (painted - began, painted_cpu - cpu, time.perf_counter() - began, time.thread_time() - cpu)
            )
        each_frame()
        app.pause(now, busy)
    app.display.window = window
    return costs


def frames():
    sys.setswitchinterval(SWITCH_SECONDS)
    app = App(SIZE)
    app.push(TitleScene(app))
    watch(app, 1, lambda: None)
    # Frames are judged against a blit that comes, as they do, once in 1/60 s to a cold processor cache.
    blit, hot = blit_seconds(app, FRAME_SECONDS), blit_seconds(app, 0)
    yield line("full-window blit", f"{1000 * blit:.2f} ms ({1000 * hot:.2f} ms in a tight loop)")

    def sweep_mouse():
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(int(time.time() * 500) % 1000, 600)))

    yield from judge("title, mouse moving", watch(app, 5, sweep_mouse), blit)
    for game in BILLINGS:
        open_table(app, local.demo(local.terms(game), "hard", seed=1, pace=BOT_PACE / 2))
        watch(app, 1, lambda: None)
        yield from judge(f"{game}, two hard bots", watch(app, WATCH_SECONDS, lambda: None), blit)
    app.close()


def judge(name, costs, blit):
    painted, painted_cpu, shown, shown_cpu = zip(*costs, strict=True)
    middle, middle_cpu = median(painted), median(painted_cpu)
    worst, worst_cpu = (quantiles(times, n=100)[-1] for times in (shown, shown_cpu))
    yield line(name, f"{len(costs)} frames")
    figure = f"{1000 * middle:.2f} ms, {middle / blit:.1f}x ({middle_cpu / blit:.1f}x by CPU time)"
    yield line("  median", figure, middle <= 4 * blit)
    figure = f"{1000 * worst:.1f} ms ({1000 * worst_cpu:.1f} ms of CPU time)"
    yield line("  99th percentile", figure, worst <= FRAME_SECONDS)


def rest_share(app):
    """The share of a core that the real loop uses, with all its threads, once the scene is still."""
    marks = []

    def observe():
        calm = time.monotonic()
        while time.monotonic() < calm + SETTLE_SECONDS:
            time.sleep(0.1)
            calm = time.monotonic() if any(scene.timeline.busy for scene in app.scenes) else calm
        began = time.process_time()
        time.sleep(REST_SECONDS)
        marks.append((time.process_time() - began) / REST_SECONDS)

    app.in_background(observe, lambda _: app.quit())
    app.run()
    return marks[0]


def idle():
    for name, visit in tour.SCREENS.items():
        app = App(SIZE)
        app.push(TitleScene(app))
        visit(app)
        app.play("click")
        share = rest_share(app)
        yield line(f"at rest: {name}", f"{share:.1%} of a core", share < 0.03)


def mebibytes():
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024


def growth(name, sizes):
    """The first half fills the caches, and the last quarter must stay level with it."""
    quarter = len(sizes) // 4
    early, late = max(sizes[: 2 * quarter]), max(sizes[-quarter:])
    figure = f"peak {max(sizes):.0f} MiB; {early:.0f} MiB in the first half, {late:.0f} at the end"
    return line(name, figure, max(sizes) < MOST_MIB and late - early < SLACK_MIB)


def memory():
    with Driver(SIZE) as player:
        player.open(TitleScene(player.app))
        sizes = []
        for seed, game in zip(range(GAMES), cycle(BILLINGS)):
            open_table(player.app, local.demo(local.terms(game), "easy", seed))
            player.until(lambda: isinstance(player.scene, ResultScene), timeout=600)
            player.settle()
            sizes.append(mebibytes())
            player.app.home()
            player.settle()
        yield growth(f"{GAMES} games", sizes)
        peak = max(sizes)
        tour.SCREENS["jack, hunter"](player.app)
        sizes = []
        for step in range(RESIZES):
            player.resize((SIZE[0] - step % 5 * 160, SIZE[1] - step % 5 * 90))
            player.until(lambda: player.app.display.fits and player.app.settled)
            sizes.append(mebibytes())
        yield growth(f"{RESIZES} resizes", sizes)
        peak = max(peak, *sizes)
    bots = bot_mebibytes()
    yield line("the bots' processes", f"{bots:.0f} MiB")
    yield line("all together", f"{peak + bots:.0f} MiB", peak + bots < MOST_MIB)


def bot_mebibytes():
    """Taken beside the real program: a child of this one would import the whole benchmark again."""
    words = ["main.py", "demo", "jack", "--headless", "--bot", "hard", "--seed", "1"]
    sizes = []
    with subprocess.Popen([sys.executable, *words], stderr=subprocess.DEVNULL) as game:
        while game.poll() is None:
            rows = map(bytes.split, subprocess.check_output(["ps", "-A", "-o", "ppid=,rss="]).splitlines())
            sizes.append(sum(int(size) for parent, size in rows if int(parent) == game.pid) / 1024)
            time.sleep(0.5)
    return max(sizes)


def past():
    record = tour.finished_game("jack")
    for number in range(RECORDS - 1):
        for file in record.parent.glob(f"{record.stem}.*"):
            shutil.copy(file, file.with_stem(f"copy-{number}"))
    with Driver(SIZE) as player:
        player.open(TitleScene(player.app))
        began = time.perf_counter()
        scene = player.open(PastGamesScene(player.app))
        yield line(f"listing {len(scene.games)} past games", f"{1000 * (time.perf_counter() - began):.0f} ms")


PARTS = {part.__name__: part for part in (startup, frames, idle, memory, past)}


def run_alone(name):
    with tempfile.TemporaryDirectory() as profile:
        os.environ.update(COLDTRAIL_HOME=profile, COLDTRAIL_LAN="0", PYGAME_HIDE_SUPPORT_PROMPT="1")
        return subprocess.call([sys.executable, "-m", __spec__.name, "--here", name])


if __name__ == "__main__":
    if sys.argv[1:2] == ["--here"]:
        sys.exit(False in list(PARTS[sys.argv[2]]()))
    sys.exit(max(run_alone(name) for name in sys.argv[1:] or PARTS))
