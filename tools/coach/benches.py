"""The bots whose results the coach's chances stand for."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean
from typing import Any, Protocol

import numpy as np

from coldtrail.game import bots
from coldtrail.game.catalog import GAMES
from coldtrail.game.core import AnyMoment, AnyRules, Choose, Over, Role
from coldtrail.game.fugitive.rules import FUGITIVE
from coldtrail.game.fugitive.table import HEAD_STARTS, Draw, Phase
from coldtrail.game.referee import Referee
from tools.fugitive import train
from tools.fugitive.gym import Level
from tools.fugitive.gym.notation import replayed, script


class Bench(Protocol):
    rules: AnyRules
    every: int
    """One decision in so many is rated."""
    allowance: float
    """The roll-outs that each fifth and each mark earns, whenever a decision is rated."""
    most_tries: int
    """From one position. They share its hidden cards, so more would add little."""

    def is_rare(self, moment: AnyMoment) -> bool:
        """Whether the decision here is always rated, since few games have one like it."""

    def game(self, seed: int) -> Sequence[AnyMoment]:
        """A whole game between players of any strength, for its positions and its mistakes."""

    def roll_out(self, past: Sequence[AnyMoment], role: Role, action: Any, luck: int, tries: int) -> float:
        """The share of games between strong players that the mover goes on to win."""


Player = tuple[str, float]
"""A level, and the share of its work that it does."""


class Arena:
    """The game's own bots, on each board and at each head start in turn."""

    every, allowance, most_tries = 2, 0.1, 4

    def __init__(self, game: str, strong: Player, *weaker: Player) -> None:
        self.rules, self._strong, self._field = GAMES[game], strong, (strong, *weaker)

    def is_rare(self, moment: AnyMoment) -> bool:
        return False

    def game(self, seed: int) -> Sequence[AnyMoment]:
        boards, starts, rng = self.rules.boards, self.rules.head_starts, Random(seed)
        referee = Referee(self.rules, rng, boards[seed % len(boards)], head_start=starts[seed % len(starts)])
        self._winner(referee, {role: rng.choice(self._field) for role in Role}, rng)
        return referee.moments

    def roll_out(self, past: Sequence[AnyMoment], role: Role, action: Any, luck: int, tries: int) -> float:
        def wins(seed: int) -> bool:
            # The dealer has a generator of its own, so that two moves meet the same cards.
            referee = Referee.resume(self.rules, Random(seed), past[-1:])
            referee.play(role, action)
            return self._winner(referee, dict.fromkeys(Role, self._strong), Random(f"bots {seed}")) is role

        return fmean(wins(luck + each) for each in range(tries))

    def _winner(self, referee: Referee[Any, Any, Any], players: Mapping[Role, Player], rng: Random) -> Role:
        while isinstance(due := referee.due, Choose):
            view, (level, effort) = referee.view(due.role), players[due.role]
            referee.play(due.role, bots.choose(self.rules.name, level, view, rng.getrandbits(64), effort))
        return due.winner


class FugitiveGym:
    """The C copy of `hard`."""

    rules: AnyRules = FUGITIVE
    every, allowance, most_tries = 30, 0.11, 16
    _FIELD = (Level.EASY, Level.NORMAL, Level.HARD)

    def __init__(self) -> None:
        pupils = train.Pupils(np.random.default_rng(0))
        pupils.load(train.SHIPPED)
        self._gym = pupils.gym()

    def is_rare(self, moment: AnyMoment) -> bool:
        return moment.table.phase is Phase.LAST_CHANCE

    def game(self, seed: int) -> Sequence[AnyMoment]:
        # Not `Random(seed)`, which picks the decisions to rate: each would come from one level only.
        fugitive, agent = Random(f"levels {seed}").choices(self._FIELD, k=2)
        head_start = HEAD_STARTS[seed % len(HEAD_STARTS)]
        return replayed(self._gym.transcribe(fugitive, agent, head_start, seed), head_start)

    def roll_out(self, past: Sequence[AnyMoment], role: Role, action: Any, luck: int, tries: int) -> float:
        rng = Random(luck)
        # A draw is dealt afresh for each roll-out.
        deals = tries if isinstance(action, Draw) else 1
        return fmean(self._wins(past, role, action, tries // deals, rng) for _ in range(deals))

    def _wins(self, past: Sequence[AnyMoment], role: Role, action: Any, games: int, rng: Random) -> float:
        referee = Referee.resume(FUGITIVE, rng, past)
        referee.play(role, action)
        if isinstance(due := referee.due, Over):
            return float(due.winner is role)
        escapes = self._gym.roll_out(
            Level.HARD, script(referee.moments), due.role, games, rng.getrandbits(64)
        )
        return (escapes if role is Role.HIDER else games - escapes) / games


def bench(game: str) -> Bench:
    if game == FUGITIVE.name:
        return FugitiveGym()
    return Arena(game, ("master", 0.01), ("normal", 1), ("easy", 1))
