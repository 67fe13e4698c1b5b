"""Climbing the career's ladders: who is open to play, and what a game against a bot earns."""

from collections.abc import Sequence
from dataclasses import dataclass

from coldtrail.game.catalog import GAMES
from coldtrail.game.core import AnyMoment, Over, Role
from coldtrail.game.rivals import LADDERS, Bonus, Points, career
from coldtrail.net.wire import digest
from coldtrail.storage.career import Progress, Standing
from coldtrail.storage.records import Record

REMEMBERED_HINTS = 200
RUNG_POINTS, UNAIDED_POINTS = 250, 200
LEVEL_RUNGS = {"easy": 2, "normal": 4, "hard": 6, "master": 8}
"""The rung whose bonus a win over each plain level earns."""
RUNGS_FOR_A_CARD = 2
"""What each card of a head start beyond the even one takes off the hider's win: a level."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """A verified game between a person and a bot."""

    game: str
    token: str
    """What tells this game from every other, from its first move on."""
    bot: str
    role: Role
    won: bool
    moments: Sequence[AnyMoment]
    head_start: int = 0


@dataclass(frozen=True, slots=True)
class Earnings:
    points: tuple[Points, ...]
    best_before: int
    before: Standing | None
    """Against a rival: the standing before this game."""
    after: Standing | None

    @property
    def total(self) -> int:
        return sum(points.amount for points in self.points)


def token_of(record: Record) -> str:
    return digest("career game", record.entries[0]).hex()[:16]


def role_key(game: str, role: Role) -> str:
    return f"{game} {role}"


def is_taught(progress: Progress, game: str) -> bool:
    played = any(role_key(game, role) in progress.bests for role in Role)
    return played or game in progress.taught or any(progress.against(key).won for key in LADDERS[game])


def next_rival(progress: Progress, game: str) -> str | None:
    """The first who is unbeaten. Those after are still locked."""
    return next((key for key in LADDERS[game] if not progress.against(key).won), None)


def is_open(progress: Progress, game: str, rival: str) -> bool:
    return progress.against(rival).won or rival == next_rival(progress, game)


def stars(progress: Progress, game: str) -> int:
    return sum(progress.against(key).stars for key in LADDERS[game])


def note_hint(progress: Progress, token: str) -> None:
    if token not in progress.hinted:
        progress.hinted = [*progress.hinted, token][-REMEMBERED_HINTS:]


def credit(progress: Progress, outcome: Outcome) -> Earnings:
    """Add a game to the progress. Adding it twice changes nothing more."""
    unaided, key = outcome.token not in progress.hinted, role_key(outcome.game, outcome.role)
    points = tuple(_points(outcome, unaided))
    total, best = sum(each.amount for each in points), progress.bests.get(key, 0)
    progress.bests[key] = max(best, total)
    if outcome.won:
        progress.roles_won.add(key)
    rival = career(outcome.game).rivals.get(outcome.bot)
    if not rival or not is_open(progress, outcome.game, outcome.bot):
        return Earnings(points, best, None, None)
    before = progress.against(outcome.bot)
    progress.rivals[outcome.bot] = after = Standing(
        before.won or outcome.won,
        before.unaided or (outcome.won and unaided),
        before.feat or (outcome.won and rival.feat.done(outcome.moments)),
        max(before.best, total),
    )
    return Earnings(points, best, before, after)


def _points(outcome: Outcome, unaided: bool) -> list[Points]:
    # Or giving up before the hunter's first turn would count as hiding well.
    if not outcome.won and not isinstance(GAMES[outcome.game].due(outcome.moments[-1].table), Over):
        return []
    points = career(outcome.game).points(outcome.moments, outcome.role)
    bonuses = [
        Points(Bonus.WIN, 1, RUNG_POINTS * _rung(outcome)),
        Points(Bonus.NO_HINTS, 1, UNAIDED_POINTS * unaided),
    ]
    return [each for each in (*points, *(bonuses if outcome.won else ())) if each.amount > 0]


def _rung(outcome: Outcome) -> int:
    """A rival's head start is part of their rung. Against a level, the player chose it."""
    rivals = list(LADDERS[outcome.game])
    if outcome.bot in rivals:
        return rivals.index(outcome.bot) + 1
    spare = outcome.head_start - GAMES[outcome.game].even_head_start if outcome.role is Role.HIDER else 0
    return max(1, LEVEL_RUNGS.get(outcome.bot, 1) - RUNGS_FOR_A_CARD * max(0, spare))
