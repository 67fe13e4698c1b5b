"""The window's chief costs at 1920x1080, for several languages and checkouts in turn, as one table.

    python -m tests.benchmarks.window_compare [--against FOLDER] [--languages en de zh]

It opens real windows. Exits with 1 if this checkout misses a target.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.window_report import HERE, QUIET, SIZE

PROBE = Path(__file__).with_name("window_probe.py")
GAMES = {"fugitive": "Fugitive", "jack": "Mr. Jack"}
WARM_UP_SECONDS, OPENING_SECONDS, SETTLE_SECONDS, REST_SECONDS = 3, 1, 10, 10
BARE = f"""import time, pygame
pygame.init()
window = pygame.Window("bare", {SIZE})
window.get_surface().fill("black")
window.flip()
"""


def python(*words, folder=HERE, stderr=None, **environment):
    output = subprocess.check_output(
        [sys.executable, *words], cwd=folder, stderr=stderr, env=os.environ | QUIET | environment
    )
    return json.loads(output)


def start_cost(start):
    """Wall and CPU seconds from starting Python to the first picture."""
    began = time.time()
    wall, cpu = start()
    return wall - began, cpu


def bare_start():
    return start_cost(lambda: python("-c", f"{BARE}print([time.time(), time.process_time()])"))


@dataclass
class Column:
    name: str
    folder: Path
    language: str
    home: Path
    starts: list = field(default_factory=list)
    games: dict = field(default_factory=dict)
    share: float = 0

    def probe(self, settle, seconds, *words):
        words = (PROBE, str(settle), str(seconds), *words, "--size", "{}x{}".format(*SIZE))
        return python(*words, folder=self.folder, COLDTRAIL_HOME=self.home, COLDTRAIL_LANGUAGE=self.language)

    def shown(self):
        return self.probe(0, 0)["shown"]

    def watch(self, game, seconds):
        words = ("demo", game, "--bot", "hard", "--seed", "1", "--pace", "0.35")
        self.games[game] = self.probe(OPENING_SECONDS, seconds, *words)

    def warm_up(self):
        """Has a game's modules compiled, and leaves the profile empty."""
        for game in GAMES:
            replace(self, home=self.home.with_suffix(".spare"), games={}).watch(game, WARM_UP_SECONDS)

    def rest(self):
        (self.home / "settings.json").write_text('{"volume": 0}')
        words = ("play", "fugitive", "--role", "hider", "--bot", "easy", "--seed", "1", "--clock", "3+2")
        self.share = self.probe(SETTLE_SECONDS, REST_SECONDS, *words)["share"]

    def figures(self, bare, blit, clock):
        """Each row's name, figure, form and target. `clock` is 0 for wall time, 1 for CPU time."""
        title = median(start[clock] for start in self.starts[1:]) / median(start[clock] for start in bare[1:])
        yield "Complete title picture, against a bare window", title, "{:.2f}x", 1.6
        for game, watched in self.games.items():
            middle = median(frame[clock] for frame in watched["frames"])
            shown = [1000 * frame[2 + clock] for frame in watched["frames"]]
            yield f"{GAMES[game]}: median frame, against one blit", middle / blit, "{:.1f}x", 3.5
            yield f"{GAMES[game]}: 99th percentile frame", quantiles(shown, n=100)[-1], "{:.1f} ms", 8
            longest = max(1000 * (frame[2 + clock] + frame[4]) for frame in watched["frames"])
            yield f"{GAMES[game]}: longest frame", longest, "{:.0f} ms", 33
        yield "At rest with a clock ticking, of a core", self.share, "{:.2%}", 0.005
        memory = max(sum(watched["mebibytes"]) for watched in self.games.values())
        yield "Peak memory in play, all processes", memory, "{:.0f} MiB", 150


def at_once(work, columns):
    with ThreadPoolExecutor(len(columns)) as pool:
        list(pool.map(work, columns))


def measure(columns, starts, seconds):
    """Returns the bare window's starts. The first of each kind only fills the caches."""
    at_once(Column.warm_up, columns)
    bare = []
    for _ in range(starts + 1):
        bare.append(bare_start())
        for column in columns:
            column.starts.append(start_cost(column.shown))
    for game in GAMES:
        for column in columns:
            column.watch(game, seconds)
    at_once(Column.rest, columns)
    return bare


def report(columns, bare, clock):
    """True if this checkout meets every target."""
    blit, met = median(watched["blit"] for column in columns for watched in column.games.values()), True
    print("| |", *(f"{column.name} |" for column in columns), "Target |")
    print("|---" * (len(columns) + 2) + "|")
    for row in zip(*(column.figures(bare, blit, clock) for column in columns), strict=True):
        name, _, form, most = row[0]
        figures = [figure for _, figure, _, _ in row]
        missed = any(each > most for each, of in zip(figures, columns, strict=True) if of.folder == HERE)
        print(f"| {name} |", *(f"{form.format(each)} |" for each in (*figures, most)), "MISSED" * missed)
        met &= not missed
    opening = median(start[clock] for start in bare[1:])
    print(f"\nA bare window takes {1000 * opening:.0f} ms, and a blit {1000 * blit:.2f} ms.")
    return met


def replay_figures(column, record, seconds, clock):
    watched = column.probe(OPENING_SECONDS, seconds, "replay", record)
    shown = [1000 * frame[2 + clock] for frame in watched["frames"]]
    return {
        "median frame": (1000 * median(frame[clock] for frame in watched["frames"]), "{:.2f} ms"),
        "99th percentile frame": (quantiles(shown, n=100)[-1], "{:.1f} ms"),
        "share of a core": (watched["share"], "{:.1%}"),
    }


def report_same_moves(other, ours, seconds, clock):
    """Two releases deal other games from one seed, so both replay the other's. True if ours is no dearer."""
    print(f"\n| Replaying one record | {other.name} | {ours.name} |\n|---|---|---|")
    met = True
    for game, title in GAMES.items():
        record = other.home / f"{game}.record"
        words = ("demo", game, "--headless", "--json", "--bot", "easy", "--seed", "1", "--record", record)
        python("main.py", *words, folder=other.folder, stderr=subprocess.DEVNULL, COLDTRAIL_HOME=other.home)
        theirs, own = (replay_figures(column, record, seconds, clock) for column in (other, ours))
        for name, (figure, form) in own.items():
            worse = figure > (before := theirs[name][0])
            print(f"| {title}: {name} | {form.format(before)} | {form.format(figure)} |", "MISSED" * worse)
            met &= not worse
    return met


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", type=Path, help="another checkout, which is measured in English")
    parser.add_argument("--languages", nargs="+", default=["en"])
    parser.add_argument("--starts", type=int, default=15)
    parser.add_argument("--seconds", type=float, default=16, help="of each game")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, for a busy machine")
    args = parser.parse_args()
    sides = [(args.against.name, args.against, "en")] if args.against else []
    sides += [(language, HERE, language) for language in args.languages]
    with tempfile.TemporaryDirectory() as homes:
        columns = [Column(*side, Path(homes, str(place))) for place, side in enumerate(sides)]
        met = report(columns, measure(columns, args.starts, args.seconds), int(args.cpu))
        if args.against:
            met &= report_same_moves(*columns[:2], args.seconds, int(args.cpu))
        return not met


if __name__ == "__main__":
    sys.exit(main())
