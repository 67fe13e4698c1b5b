"""The `arena` command: many games between two bots, on every core."""

import json
import math
import secrets
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from tqdm import tqdm

from coldtrail.cli.outcome import head_start_field
from coldtrail.game.arena import BotGame
from coldtrail.game.bots import BotError, Mishap
from coldtrail.game.core import Over, Role
from coldtrail.runtime.workers import Workers
from coldtrail.words.games import wording
from coldtrail.words.language import decimal, percent, tr, tr_count, with_commas

_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Pairing:
    game: str
    hider: str
    hunter: str
    board: str | None = None
    head_start: int = 0

    def level(self, role: Role) -> str:
        return self.hider if role is Role.HIDER else self.hunter


@dataclass(slots=True)
class Tally:
    endings: Counter[Over] = field(default_factory=Counter)
    thinking: dict[Role, list[float]] = field(default_factory=lambda: {role: [] for role in Role})
    """The CPU seconds of each decision."""

    @property
    def games(self) -> int:
        return self.endings.total()

    def wins(self, role: Role) -> int:
        return sum(count for over, count in self.endings.items() if over.winner is role)

    def longest_thought(self, role: Role) -> float:
        return max(self.thinking[role], default=0.0)

    def mean_thought(self, role: Role) -> float:
        return sum(self.thinking[role]) / max(1, len(self.thinking[role]))


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which stays sound near 0% and 100%."""
    square = _Z_95**2
    centre = (wins + square / 2) / (games + square)
    spread = _Z_95 * math.sqrt(wins * (games - wins) / games + square / 4) / (games + square)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def timed_game(pairing: Pairing, seed: int) -> Tally:
    return timed(
        BotGame(pairing.game, pairing.board, pairing.hider, pairing.hunter, seed, pairing.head_start)
    )


def timed(bot_game: BotGame) -> Tally:
    tally = Tally()
    started = time.process_time()
    for role in bot_game.decisions():
        tally.thinking[role].append(time.process_time() - started)
        started = time.process_time()
    tally.endings[bot_game.finish()] += 1
    return tally


def total(tallies: Iterable[Tally]) -> Tally:
    whole = Tally()
    for tally in tallies:
        whole.endings += tally.endings
        for role in Role:
            whole.thinking[role] += tally.thinking[role]
    return whole


def _summary(pairing: Pairing, seed: int, tally: Tally) -> dict[str, object]:
    summary: dict[str, object] = {"game": pairing.game, "games": tally.games, "seed": seed}
    summary["head_start"] = head_start_field(pairing.game, pairing.head_start)
    for role in Role:
        summary[role] = pairing.level(role)
        summary[f"{role}_wins"] = tally.wins(role)
        summary[f"{role}_interval"] = [round(end, 4) for end in interval(tally.wins(role), tally.games)]
    summary["max_think_s"] = round(max(map(tally.longest_thought, Role)), 4)
    return summary


def _report(pairing: Pairing, seed: int, tally: Tally) -> Iterator[str]:
    words = wording(pairing.game)
    yield tr_count(
        "{game}: {count} game from seed {seed}",
        "{game}: {count} games from seed {seed}",
        tally.games,
        game=words.title(),
        seed=seed,
    )
    if pairing.head_start:
        yield tr("Head start: {number}", number=pairing.head_start)
    for role in Role:
        yield tr("{text} ({tag})", text=words.role(role), tag=pairing.level(role))
        yield from (f"  {line}" for line in _showing(role, tally))


def _showing(role: Role, tally: Tally) -> Iterator[str]:
    wins = tally.wins(role)
    share, low, high = (percent(each, 1) for each in (wins / tally.games, *interval(wins, tally.games)))
    yield tr("won {wins}: {share} (95% interval {low} to {high})", wins=wins, share=share, low=low, high=high)
    # An ending is shown by its id, which is what a bot's author sees in JSON and the API.
    endings = [
        f"{over.ending.replace('_', ' ')} {count}"
        for over, count in tally.endings.most_common()
        if over.winner is role
    ]
    if endings:
        yield tr("endings: {endings}", endings=with_commas(endings))
    mean, most = decimal(tally.mean_thought(role), 3), decimal(tally.longest_thought(role), 3)
    yield tr("CPU a decision: mean {mean} s, most {most} s", mean=mean, most=most)


def run(pairing: Pairing, games: int, seed: int | None, as_json: bool) -> int:
    """Play the games of seeds `seed`, `seed + 1` and so on, print how they went, and return the exit code."""
    if games < 1:
        raise ValueError(f"The arena plays at least 1 game, not {games}.")
    first = secrets.randbelow(10**9) if seed is None else seed
    with Workers() as workers:
        played = workers.map(partial(timed_game, pairing), range(first, first + games))
        try:
            tally = total(tqdm(played, total=games, unit=tr("game"), leave=False))
        except (EOFError, ConnectionError) as error:
            raise BotError(pairing.hider, Mishap.PROCESS_ENDED, pairing.hunter) from error
    if as_json:
        print(json.dumps(_summary(pairing, first, tally)))
    else:
        print(*_report(pairing, first, tally), sep="\n")
    return 0
