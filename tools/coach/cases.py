"""Decisions from bot games, each with the master's rating and with how strong players would go on."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
from tqdm import tqdm

from coldtrail.game import coach
from coldtrail.game.calibration import Rating
from coldtrail.sessions.solo.findings import fault
from tools.coach.benches import Bench

LEAST_SHARE = 0.5
"""Of what a mark says, it must really cost this much."""
ALIKE = 0.2
"""How far the roll-outs from one position agree by sharing its hidden cards: they count for less."""

Stated = Callable[[Rating], tuple[float, float]]
"""The chance after the best move, and what the move played gave up."""


class Case(NamedTuple):
    seed: int
    at: int
    rating: Rating
    tries: int = 0
    """How many roll-outs followed each move."""
    won: float = 0.0
    """The mover's share of wins after the move played."""
    cost: float | None = None
    """The share of wins after the best move, with the same luck, less `won`."""

    @property
    def weight(self) -> float:
        return self.tries / (1 + ALIKE * (self.tries - 1))


def fifth(chance: float) -> int:
    return min(4, int(5 * chance))


class Purse:
    """Shares roll-outs equally among each seat's fifths and marks, so that a rare one is measured too.

    It goes by what the coach says, and never sees a result.
    """

    def __init__(self, bench: Bench, stated: Stated) -> None:
        self._bench, self._stated = bench, stated
        self._rated = 0
        self._spent: Counter[tuple[str, object]] = Counter()

    def spend(self, rating: Rating) -> tuple[int, int]:
        """How many roll-outs a decision gets for its chance, and how many for its cost."""
        self._rated += 1
        chance, loss = self._stated(rating)
        mark = fault(loss)
        for_chance = self._take((rating.seat, fifth(chance - loss)))
        return for_chance, self._take((rating.seat, mark)) if mark else 0

    def _take(self, row: tuple[str, object]) -> int:
        tries = min(self._bench.most_tries, int(self._rated * self._bench.allowance) - self._spent[row])
        self._spent[row] += tries
        return tries


def cases(bench: Bench, seeds: range, stated: Stated, file: Path) -> list[Case]:
    """Each game is kept as a line of the file, so that a stopped run goes on."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch()
    kept = dict(msgspec.json.Decoder(tuple[int, list[Case]]).decode_lines(file.read_bytes()))
    purse = Purse(bench, stated)
    for seed in tqdm(seeds, unit="game", mininterval=5):
        if seed in kept:
            for case in kept[seed]:
                purse.spend(case.rating)
            continue
        kept[seed] = list(_cases_of(bench, seed, purse))
        with file.open("ab") as lines:
            lines.write(msgspec.json.encode((seed, kept[seed])) + b"\n")
    return [case for seed in seeds for case in kept[seed] if case.tries]


def _cases_of(bench: Bench, seed: int, purse: Purse) -> Iterator[Case]:
    judge, rng, moments = coach.coach(bench.rules.name), Random(seed), bench.game(seed)
    first = rng.randrange(bench.every)
    for place, each in enumerate(coach.decisions(bench.rules, moments)):
        if place % bench.every != first and not bench.is_rare(moments[each.at]):
            continue
        past, played = moments[: each.at + 1], judge.action(each.move)
        best, rating = judge.rate(past[-1].view(each.role), played, Random(each.at))
        if rating.played == (1, 1, 1):
            continue  # A sure win, taken, would only flatter the coach.
        for_chance, for_cost = purse.spend(rating)
        tries, luck = max(for_chance, for_cost), rng.getrandbits(32)
        won = bench.roll_out(past, each.role, played, luck, tries) if tries else 0.0
        cost = bench.roll_out(past, each.role, best, luck, tries) - won if for_cost else None
        yield Case(seed, each.at, rating, tries, won, cost)
