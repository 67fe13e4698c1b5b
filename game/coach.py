"""The one door to each game's coach, which judges a decision by what the mover knew and nothing more."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import pairwise
from random import Random
from typing import Any, Generic

from coldtrail.game.calibration import Rating
from coldtrail.game.core import (
    ActionT,
    AnyMoment,
    AnyRules,
    Choose,
    EventT,
    Fact,
    Moment,
    Move,
    Role,
    Secrets,
    TableT,
    View,
)

LEAST_LOSS = 0.03
"""The coach finds no fault with a move that gives up less."""


@dataclass(frozen=True, slots=True)
class Judgement(Generic[ActionT]):
    chance: float
    """The mover's chance of winning after the best move, from 0 to 1."""
    loss: float
    """How much of `chance` the move played gave up."""
    best: ActionT
    comment: tuple[Fact, ...]
    reply: Fact | None = None
    """How the other player could punish the move."""


class Coach(ABC, Generic[TableT, ActionT, EventT]):
    """Each game's `coach` module has one, named `COACH`."""

    comment_type: Any
    reply_type: Any
    """To read a stored comment and a stored reply by."""

    @abstractmethod
    def rate(self, view: View[TableT], played: ActionT, rng: Random) -> tuple[ActionT, Rating]:
        """The best move, and the figures that `judge` starts from."""

    @abstractmethod
    def judge(self, view: View[TableT], played: ActionT, rng: Random) -> Judgement[ActionT]: ...

    @abstractmethod
    def play_out(
        self, moment: Moment[TableT, EventT], played: ActionT, reply: Any
    ) -> list[Moment[TableT, EventT]]:
        """A moment with both seats' secrets, and what follows if a move meets the reply that punishes it.

        The hunter's mistakes are punished by an imagined hider, whose secrets take the real ones' place.
        """

    @abstractmethod
    def action(self, move: Move[EventT]) -> ActionT:
        """The action that a chosen move carried out: `Rules.move_for`, backwards."""

    @abstractmethod
    def imagine(self, moment: Moment[TableT, EventT], role: Role, rng: Random) -> Secrets:
        """The other seat's secrets dealt afresh, to fit all that `role` knows. It may read both seats'."""


@dataclass(frozen=True, slots=True)
class Decision:
    at: int
    """The number of the moment that the mover looked at. The next one holds the move."""
    role: Role
    move: Move[Any]


def coach(game: str) -> Coach[Any, Any, Any]:
    found: Coach[Any, Any, Any] = import_module(f"coldtrail.game.{game}.coach").COACH
    return found


def decisions(rules: AnyRules, moments: Sequence[AnyMoment]) -> Iterator[Decision]:
    """Every choice made in a game whose moments hold both seats' secrets."""
    for at, (before, after) in enumerate(pairwise(moments)):
        if isinstance(due := rules.due(before.table), Choose):
            seal = rules.seals(before.table, after.event)
            secret = after.secrets[due.role].sealed[seal] if seal else None
            yield Decision(at, due.role, Move(after.event, secret))


def judge(game: str, view: View[Any], move: Move[Any], seed: int) -> Judgement[Any]:
    return coach(game).judge(view, coach(game).action(move), Random(seed))
