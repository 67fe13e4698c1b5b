"""The three levels. Each weighs turns for every identity; only the final pick knows which one is Jack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, product
from math import inf
from operator import itemgetter
from random import Random
from typing import NamedTuple, TypeVar

from game.core import View
from game.jack.bots.choices import Choice, choices
from game.jack.bots.layout import MEMBERS
from game.jack.bots.node import Node
from game.jack.bots.outlook import Odds
from game.jack.bots.plans import accusation
from game.jack.bots.search import Search, glance, in_reach
from game.jack.bots.yardsticks import sure_win
from game.jack.table import ROUNDS, Table, Turn, jack

T = TypeVar("T")

_SELF_INTEREST = 0.6
"""How much of Jack's pick serves his real character. The rest serves all suspects alike, as cover."""
_CARRY = 0.1
"""The share of a turn's earlier odds kept after a deeper look. It settles ties in favour of traps."""
_MARGIN = 0.04
"""How far behind the Detective's best turn, for each suspect, another is still weighed exactly."""
_EASY_CARDS = 2
_EASY_TURNS = 2
_EASY_WHIM = 0.15


class Stage(NamedTuple):
    """One pass over the best turns so far."""

    turns: int
    width: int
    onward: int = 0


class Weighed(NamedTuple):
    choice: Choice
    odds: Odds


@dataclass(frozen=True, slots=True)
class Level:
    whistles: int
    """How many of Goodley's whistles to try."""
    stages: Mapping[int, tuple[Stage, ...]]
    """The passes to make, by the number of cards face up."""
    budget: int
    """The work after which no further turn is searched."""
    whim: float
    """The most that chance adds to a turn's odds before the pick."""

    def __call__(self, view: View[Table], rng: Random) -> Turn:
        if win := sure_win(view):
            return win
        node, me = Node.of(view), jack(view)
        best = max(
            self.weigh(node, rng),
            key=lambda turn: _appeal(node, turn.odds, me) + rng.random() * self.whim,
        )
        return _gamble(node, best.odds, rng) or best.choice.plan.turn(best.choice.end)

    def weigh(self, node: Node, rng: Random) -> list[Weighed]:
        search = Search(rng)
        cards = [search.ranked(node, who, self.whistles, every_end=True) for who in MEMBERS[node.cards]]
        turns = [Weighed(*entry) for entry in _dealt_in_turn(cards)]
        for number, stage in enumerate(self.stages.get(len(cards), ())):
            if stage.onward and not node.coming:
                break
            finalists = _favourites(node, turns) if number else turns
            deeper = self._deepen(node, finalists[: stage.turns], stage, search)
            if len(deeper) < min(2, len(turns)):
                break
            turns = deeper
        return turns

    def _deepen(self, node: Node, turns: list[Weighed], stage: Stage, search: Search) -> list[Weighed]:
        deeper, ceiling = [], inf
        for choice, earlier in turns:
            if search.work >= self.budget:
                break
            odds = search.after(choice, stage.width, stage.onward, ceiling=ceiling)
            if node.hunter_picks:
                ceiling = min(ceiling, sum(odds) + _MARGIN * node.suspects.bit_count())
            deeper.append(Weighed(choice, [a + (b - a) * _CARRY for a, b in zip(odds, earlier, strict=True)]))
        return deeper


def _dealt_in_turn(piles: list[list[T]]) -> list[T]:
    """The first of every pile, then the second of every pile, and so on."""
    return [item for _, item in sorted(chain.from_iterable(map(enumerate, piles)), key=itemgetter(0))]


def _appeal(node: Node, odds: Odds, me: int | None) -> float:
    mean = sum(odds) / node.suspects.bit_count()
    return -mean if me is None else mean + (odds[me] - mean) * _SELF_INTEREST


def _favourites(node: Node, turns: list[Weighed]) -> list[Weighed]:
    """Best first. Every suspect has an equal say in Jack's order, so that his work betrays nothing."""
    voters = [None] if node.hunter_picks else MEMBERS[node.suspects]
    orders = [sorted(range(len(turns)), key=lambda n: -_appeal(node, turns[n].odds, me)) for me in voters]
    return [turns[n] for n in dict.fromkeys(_dealt_in_turn(orders))]


def _gamble(node: Node, odds: Odds, rng: Random) -> Turn | None:
    """An accusation, if a guess among the suspects beats playing on."""
    if not node.hunter_picks or sum(odds) <= node.suspects.bit_count() - 1:
        return None
    targets = MEMBERS[in_reach(node)]
    pairs = product(rng.sample(targets, len(targets)), MEMBERS[node.cards])
    return next(filter(None, (accusation(node.layout, who, whom) for whom, who in pairs)), None)


def easy(view: View[Table], rng: Random) -> Turn:
    """Glances at a few turns of two cards, and never asks what the other player will do next."""
    if win := sure_win(view):
        return win
    node, me = Node.of(view), jack(view)
    noticed = []
    for who in _some(MEMBERS[node.cards], _EASY_CARDS, rng):
        noticed += _some(list(choices(node, who, _EASY_TURNS, rng)), _EASY_TURNS, rng)
    best = max(noticed, key=lambda turn: _appeal(node, glance(turn), me) + rng.random() * _EASY_WHIM)
    last_chance = node.round == ROUNDS and _gamble(node, glance(best), rng)
    return last_chance or best.plan.turn(best.end)


def _some(items: Sequence[T], most: int, rng: Random) -> list[T]:
    return rng.sample(items, min(most, len(items)))


NORMAL = Level(
    whistles=20,
    stages={4: (Stage(12, 1),), 3: (Stage(15, 1),), 2: (Stage(16, 1),)},
    budget=4_000,
    whim=0.03,
)
HARD = Level(
    whistles=200,
    stages={
        4: (Stage(48, 1), Stage(14, 2), Stage(6, 4)),
        3: (Stage(75, 2), Stage(20, 5), Stage(8, 8)),
        2: (Stage(120, 2), Stage(24, 8), Stage(6, 2, 1)),
        1: (Stage(60, 1), Stage(16, 1, 1), Stage(5, 1, 3)),
    },
    budget=40_000,
    whim=0.005,
)
