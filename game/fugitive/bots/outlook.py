"""The Fugitive's chance of getting away after a move, as judged by a small neural network.

It sees how exposed the trail is to the Agent's own inference, and what the hand can still do.
"""

from collections.abc import Sequence
from itertools import islice
from math import log, prod
from operator import mul

from game.core import Role
from game.fugitive.bots import route, weights
from game.fugitive.bots.belief import feared_belief, pile_ahead
from game.fugitive.bots.yardsticks import card_odds
from game.fugitive.cards import JOKER, PILES, STRIDE, Card
from game.fugitive.table import Table

Sketch = dict[str, float]
"""A position as named numbers, scaled to lie near 0 to 1. One that is left out is 0."""

RUNWAY = 4
TELLING_GUESSES = 4
"""An Agent who has made this many guesses, all of one card, is taken to go on that way."""

_FIRST_HEART, _FIRST_SPADE = PILES["H"][0], PILES["S"][0]


class Exposure:
    """What the Agent would make of a table. One serves every move that looks the same from across it."""

    def __init__(self, table: Table, drawn: frozenset[Card]) -> None:
        self._table = table
        self._belief = feared_belief(table, drawn)
        self._odds = card_odds(table, self._belief.chances)
        self._favourite = max((share for _, share in islice(self._belief.likeliest(), 1)), default=0.0)

    def share(self, trail: Sequence[Card]) -> float:
        """The Agent's chance of naming this whole trail."""
        return self._belief.share(trail)

    def sketch(self, trail: Sequence[Card], hand: Sequence[Card]) -> Sketch:
        share = self.share(trail)
        sketch: Sketch = {
            "always": 1,
            "share": 2 * share,
            "log_share": 1 + log(share) / 2,
            "against_favourite": share / self._favourite,
            "favourite": share > 0.999 * self._favourite,
            "spade_found": self._table.spade_found,
        }
        if trail[-1] == JOKER:
            return sketch | {"joker": 1}
        return sketch | self._cover(trail) | _road(trail[-1], hand) | _chase(self._table, trail[-1])

    def _cover(self, trail: Sequence[Card]) -> Sketch:
        newest = self._belief.chances[-1]
        hidden = [trail[stop] for stop in self._table.hidden]
        return {
            "newest": 2 * newest[trail[-1]],
            "newest_pinned": 2 * sum(chance * chance for chance in newest.values()),
            "few_hidden": 2 / len(hidden) - 1,
            "best_hidden": 2 * min(self._odds[card] for card in hidden),
            "below_spades": prod(self._odds[card] for card in hidden if card < _FIRST_SPADE),
        }


def _road(at: Card, hand: Sequence[Card]) -> Sketch:
    ahead = [card for card in hand if card > at]
    fuel = route.fuel(hand)
    leap = JOKER - at - STRIDE - fuel
    sprint = ahead[0] - at - STRIDE
    return {
        "position": at / 15 - 1.3,
        "on_spades": at >= _FIRST_SPADE,
        "leap": leap / 12 - 1.3,
        "joker_next": leap <= 1,
        "shortfall": route.shortfall(at, hand) / 8 - 1.3,
        "fuel": fuel / 5 - 1,
        "fuel_behind": (fuel - route.fuel(ahead)) / 4,
        "cards": len(hand) / 4 - 1,
        "next_is_free": sprint <= 0,
        "next_sprint": min(6, max(0, sprint)) / 3,
        "runway": route.runway(at, hand, RUNWAY) / 2,
        "in_a_stride": sum(card <= at + STRIDE for card in ahead) / 2,
        "in_three_strides": sum(STRIDE < card - at <= 3 * STRIDE for card in ahead) / 2,
        "hearts": sum(_FIRST_HEART <= card < _FIRST_SPADE for card in ahead) / 2,
        "spades": sum(_FIRST_SPADE <= card < JOKER for card in ahead) / 2,
    }


def _chase(table: Table, at: Card) -> Sketch:
    pile = list(PILES).index(pile_ahead(at))
    guesses = [len(attempt.cards) for attempt in table.attempts]
    return {
        "round": table.round / 6 - 1,
        "moves_again": table.round == 1 and table.turn is Role.HIDER,
        "agent_drew_here": table.agent_draws[pile] / 5,
        "drew_here": table.fugitive_draws[pile] / 5,
        "agent_drew_spades": table.agent_draws[-1] / 5,
        "drew_spades": table.fugitive_draws[-1] / 4,
        "agent_plods": len(guesses) >= TELLING_GUESSES and max(guesses) == 1,
    }


def activities(sketch: Sketch) -> list[float]:
    """What each of the network's hidden units makes of a sketch."""
    units = zip(*(weights.INPUTS[name] for name in sketch), strict=True)
    return [max(0.0, sum(map(mul, unit, sketch.values()))) for unit in units]


def log_odds(sketch: Sketch) -> float:
    return weights.BIAS + float(sum(map(mul, weights.OUTPUTS, activities(sketch))))
