"""The career's opponents: master's judgement, bent by a taste and blunted by carelessness."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import cast

import numpy as np

from coldtrail.game.bots import Bot
from coldtrail.game.core import View
from coldtrail.game.jack.bots.learned import atlas, player
from coldtrail.game.jack.bots.learned.atlas import Array
from coldtrail.game.jack.bots.learned.batch import AT, CORDONS, COVERS, MEMBER, SUSPECTS, WHO, Batch, heads
from coldtrail.game.jack.bots.learned.weighing import weigh
from coldtrail.game.jack.bots.yardsticks import sure_win
from coldtrail.game.jack.table import ROUNDS, Table, Turn

_FAR = 7


@dataclass(frozen=True, slots=True)
class Style:
    taste: Callable[[Batch, int], Array]
    """What each turn gains in this player's eyes, given who Jack is if the player knows."""
    notices: int | None = None
    """How many turns it chooses among, if not all."""
    effort: float = 0.0
    """The share of master's work that it does. With none, it only glances at each turn."""
    heed: float = 1.0
    """How much its chance of winning counts, beside its taste."""
    infers: bool = False
    """As the Detective, it weighs each suspect by Jack's turns."""
    patience: int = ROUNDS
    """The round from which it accuses on a guess."""
    hunch: float | None = None
    """The chance above which it then does, if it does not ask what waiting is worth."""

    def __call__(self, view: View[Table], rng: Random) -> Turn:
        if win := sure_win(view):
            return win
        weighing = weigh(view, rng, int(player.BUDGET * self.effort), self.infers)
        merits = weighing.merits()
        liking = merits * self.heed + self.taste(weighing.after, weighing.me or 0)
        noticed = rng.sample(range(len(liking)), min(self.notices or len(liking), len(liking)))
        place = max(noticed, key=lambda each: liking[each])
        guess = weighing.guess(rng) if view.table.round >= self.patience else None
        if guess and guess[1] > (merits.max() if self.hunch is None else self.hunch):
            return guess[0]
        return weighing.turn(place)


def _closeness(turns: Batch) -> Array:
    """How near each suspect is to leaving, from 0 to 1."""
    steps = atlas.EXIT_STEPS[turns.rows[COVERS], turns.rows[CORDONS], WHO, turns.rows[AT]]
    return cast(Array, (1 - np.minimum(steps, _FAR) / _FAR) * MEMBER[turns.rows[SUSPECTS]].T)


def _light(turns: Batch, me: int) -> Array:
    return 0.1 * heads(turns.seen())


def _nothing(turns: Batch, me: int) -> Array:
    return np.zeros(len(turns))


def _own_exit(turns: Batch, me: int) -> Array:
    return cast(Array, 0.4 * _closeness(turns)[me])


def _shut_exits(turns: Batch, me: int) -> Array:
    return cast(Array, -0.15 * _closeness(turns).sum(axis=0))


def _decoys(turns: Batch, me: int) -> Array:
    closeness = _closeness(turns)
    return cast(Array, 0.06 * (closeness.max(axis=0) - closeness[me]))


def _halves(turns: Batch, me: int) -> Array:
    suspects = turns.rows[SUSPECTS]
    seen = turns.seen() & suspects
    return cast(Array, 0.04 * np.minimum(heads(seen), heads(suspects ^ seen)))


STYLES: dict[str, Bot[Table, Turn]] = {
    "lamplighter": Style(_light, notices=4, heed=0.0),
    "constable": Style(_nothing, notices=1, patience=7, hunch=0.4),
    "mudlark": Style(_own_exit),
    "gatekeeper": Style(_shut_exits, notices=5),
    "actress": Style(_decoys, effort=0.01, heed=0.4),
    "inspector": Style(_halves),
    "phantom": player.play,
    # Only his haste makes him beatable: if he waits until round 7, even master mostly loses.
    "commissioner": Style(_nothing, infers=True, patience=1, hunch=0.45),
}
