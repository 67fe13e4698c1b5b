"""Tries an installed or frozen copy as a player would: from another folder, with no Python on the path."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer

from coldtrail.runtime.version import VERSION
from coldtrail.words.catalogues import codes
from tools.bundle import ROOT, BundleError

_PATIENCE_SECONDS = 600
_LEAST_PICTURE_BYTES = 50_000  # A blank frame packs to far less.
_QUIET = {
    "COLDTRAIL_LAN": "0",
    "COLDTRAIL_RELAYS": " ",  # Windows hands no empty variable on.
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
}
_SAMPLES = ROOT / "tests" / "data"
_LIVED_IN = {
    "progress.json": "solo/progress-1.json",
    "records/fugitive.ctrail": "fugitive.ctrail",
    "records/jack.ctrail": "jack.ctrail",
    "records/match.ctrail": "match-2.ctrail",
    "saves/local.save": "local-2.save",
}
_HEADLESS = "--headless --json --bot easy"


class _Player:
    """Somebody with a folder of their own, and a home that holds games and progress."""

    def __init__(self, folder: Path, program: Path, tried: set[str]) -> None:
        self.folder, self._program, self._tried = folder, program, tried
        for name, sample in _LIVED_IN.items():
            (folder / "home" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(_SAMPLES / sample, folder / "home" / name)

    @contextmanager
    def running(self, line: str, language: str = "en") -> Iterator["subprocess.Popen[str]"]:
        kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "LD_"))}
        own = {"PATH": str(self.folder), "COLDTRAIL_HOME": str(self.folder / "home")}
        self._tried.add(line.split()[0])
        with subprocess.Popen(
            [self._program, *line.split()],
            cwd=self.folder,
            env=kept | _QUIET | own | {"COLDTRAIL_LANGUAGE": language},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        ) as process:
            patience = Timer(_PATIENCE_SECONDS, process.kill)
            patience.start()
            try:
                yield process
            finally:
                patience.cancel()
                process.kill()

    def run(self, line: str, language: str = "en") -> str:
        with self.running(line, language) as process:
            return self.outcome(process)

    def outcome(self, process: "subprocess.Popen[str]") -> str:
        printed, said = process.communicate()
        if process.returncode:
            raise BundleError(f"{process.args!r} exited with {process.returncode}:\n{said[-4000:]}")
        if (log := self.folder / "home" / "coldtrail.log").exists():
            raise BundleError(f"{process.args!r} logged a failure:\n{log.read_text(encoding='utf-8')}")
        return printed


def try_out(program: Path, windowed: Path | None = None) -> None:
    """`windowed` is the program that a double-click starts, if that is another. Raises `BundleError`."""
    tried: set[str] = set()
    with TemporaryDirectory(prefix="cold trail é ", ignore_cleanup_errors=True) as name:
        host, guest, watcher, tourist = (_Player(Path(name, each), program, tried) for each in "abcd")
        with ThreadPoolExecutor() as beside:
            tour = beside.submit(_tour, tourist)
            _terminal(host)
            _network(host, guest, watcher)
            _window(_Player(Path(name, "e"), windowed or program, tried))
            tour.result()
        commands = set(re.findall(r"(?m)^    ([a-z]+)  ", host.run("--help")))
    if untried := commands - tried:
        raise BundleError(f"Add these commands to {__file__}: {', '.join(sorted(untried))}")
    _expect(f"all {len(commands)} commands", bool(commands))


def _terminal(player: _Player) -> None:
    _expect("its version", VERSION in player.run("--version"))
    _expect("an old save", _verified(player.run(f"resume {_HEADLESS}")))
    for code in codes():
        _expect(f"the language {code}", bool(player.run("--help", code)))
        _expect("its catalogue", code == "en" or (player.folder / "home" / "cache" / f"{code}.mo").exists())
    for game in ("fugitive", "jack"):
        player.run(f"demo {game} {_HEADLESS} --seed 1 --record {game}.ctrail")
        _expect(f"a game of {game}", _verified(player.run(f"verify {game}.ctrail --json")))
    for name in ("game.html", "game.png"):
        player.run(f"export fugitive.ctrail --to {name}")
        _expect(name, (player.folder / name).stat().st_size > _LEAST_PICTURE_BYTES)
    _expect("a review", "error" not in json.loads(player.run("review fugitive.ctrail --json")))
    _expect("a case", _verified(player.run("daily --date 2025-01-01 --headless --bot easy --json")))
    _expect("the puzzles", json.loads(player.run("puzzles --json"))["puzzles"] > 0)
    arena = player.run("arena fugitive --hider easy --hunter baseline --games 2 --json")
    _expect("the arena", json.loads(arena)["games"] == 2)


def _network(host: _Player, guest: _Player, watcher: _Player) -> None:
    with host.running(f"host fugitive --port 0 --bind 127.0.0.1 --befriend {_HEADLESS}") as hosting:
        link = _heard(hosting, "coldtrail://").split()[-1]
        with watcher.running(f"watch {link} {_HEADLESS}") as watching:
            _heard(watching, "Waiting")
            results = (
                guest.run(f"join {link} --befriend {_HEADLESS}"),
                watcher.outcome(watching),
                host.outcome(hosting),
            )
    _expect("a network game with a spectator", all(map(_verified, results)))
    [friend] = json.loads(guest.run("friends --json"))["friends"]
    with guest.running(f"meet {friend['key']} {_HEADLESS}") as meeting:
        _expect("a friend, and no way to them", json.loads(meeting.communicate()[0])["error"] == "no_relay")


def _window(player: _Player) -> None:
    for number, line in enumerate(("", "play fugitive --role hunter", "replay home/records/jack.ctrail")):
        picture = player.folder / f"{number}.png"
        player.run(f"{line} --size 960x540 --screenshot {picture.name}")
        _expect(f"a screenshot of {line or 'the title'}", picture.stat().st_size > _LEAST_PICTURE_BYTES)


def _tour(player: _Player) -> None:
    """A bot is the one way to run code inside a frozen program, so a bot makes the tour."""
    shutil.copytree(ROOT / "tests", player.folder / "tests")
    printed = player.run("arena fugitive --games 1 --hider tests.tourist:bot --hunter random --json")
    visited = (player.folder / "visited.txt").read_text(encoding="utf-8").splitlines()
    _expect(f"{len(visited)} screens and bots", bool(visited) and json.loads(printed)["games"] == 1)


def _heard(process: "subprocess.Popen[str]", words: str) -> str:
    said = []
    for line in process.stderr or ():
        if words in line:
            return line
        said.append(line)
    raise BundleError(f"{process.args!r} ended early:\n{''.join(said)}")


def _verified(printed: str) -> bool:
    return bool(json.loads(printed)["verdict"] == "verified")


def _expect(what: str, held: bool) -> None:
    if not held:
        raise BundleError(f"The trial failed at {what}.")
    print(f"Tried {what}.", flush=True)
