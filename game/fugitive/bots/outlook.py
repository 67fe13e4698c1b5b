"""The Fugitive's chance of getting away after a move, as judged by a small neural network.

It sees how exposed the trail is to the Agent's own inference, and what the hand can still do.
"""

from collections.abc import Sequence
from functools import cache
from math import fsum
from operator import mul

import msgspec

from coldtrail import assets
from coldtrail.game.core import Role
from coldtrail.game.fugitive.bots import route
from coldtrail.game.fugitive.bots.belief import pile_ahead
from coldtrail.game.fugitive.bots.exposure import Exposure
from coldtrail.game.fugitive.cards import JOKER, PILES, STRIDE, Card
from coldtrail.game.fugitive.table import Table

Sketch = dict[str, float]
"""A position as named numbers, scaled to lie near 0 to 1. One that is left out is 0."""

INPUTS = (
    *("spade_found", "joker", "share", "log_share", "against_favourite", "favourite", "first"),
    *("first_or_second", "rank", "newest", "newest_pinned", "few_hidden", "best_hidden", "below_spades"),
    *("position", "on_spades", "leap", "joker_next", "shortfall", "fuel", "fuel_behind", "cards"),
    *("next_is_free", "next_sprint", "runway", "in_a_stride", "in_three_strides", "hearts", "spades"),
    *("round", "moves_again", "agent_drew_here", "drew_here", "agent_drew_spades", "drew_spades"),
    *("head_start", "agent_plods", "single_guesses", "named_several", "hit"),
)

TELLING_GUESSES = 4
"""An Agent who has made this many guesses, all of one card, is taken to go on that way."""

_FIRST_HEART, _FIRST_SPADE = PILES["H"][0], PILES["S"][0]


def sketch(exposure: Exposure, trail: Sequence[Card], hand: Sequence[Card]) -> Sketch:
    table, at = exposure.table, trail[-1]
    standing: Sketch = {"spade_found": table.spade_found, **exposure.standing(trail)}
    if at == JOKER:
        return standing | {"joker": 1}
    return standing | exposure.cover(trail) | road(at, hand) | _chase(table, at)


def road(at: Card, hand: Sequence[Card]) -> Sketch:
    ahead = [card for card in hand if card > at]
    fuel = route.fuel(hand)
    leap = JOKER - at - STRIDE - fuel
    sprint = route.next_sprint(at, hand)
    return {
        "position": at / 15 - 1.3,
        "on_spades": at >= _FIRST_SPADE,
        "leap": leap / 12 - 1.3,
        "joker_next": leap <= 1,
        "shortfall": route.shortfall(at, hand) / 8 - 1.3,
        "fuel": fuel / 5 - 1,
        "fuel_behind": (fuel - route.fuel(ahead)) / 4,
        "cards": len(hand) / 4 - 1,
        "next_is_free": not sprint,
        "next_sprint": sprint / 3,
        "runway": route.runway(at, hand) / 2,
        "in_a_stride": sum(card <= at + STRIDE for card in ahead) / 2,
        "in_three_strides": sum(STRIDE < card - at <= 3 * STRIDE for card in ahead) / 2,
        "hearts": sum(_FIRST_HEART <= card < _FIRST_SPADE for card in ahead) / 2,
        "spades": sum(_FIRST_SPADE <= card < JOKER for card in ahead) / 2,
    }


def _chase(table: Table, at: Card) -> Sketch:
    pile = list(PILES).index(pile_ahead(at))
    return {
        "round": table.round / 6 - 1,
        "moves_again": table.round == 1 and table.turn is Role.HIDER,
        "agent_drew_here": table.agent_draws[pile] / 5,
        "drew_here": table.fugitive_draws[pile] / 5,
        "agent_drew_spades": table.agent_draws[-1] / 5,
        "drew_spades": table.fugitive_draws[-1] / 4,
        "head_start": table.head_start,
        **guessing(table),
    }


def guessing(table: Table) -> Sketch:
    """What sort of Agent this is."""
    guesses = len(table.attempts)
    several = sum(len(attempt.cards) > 1 for attempt in table.attempts)
    return {
        "agent_plods": not several and guesses >= TELLING_GUESSES,
        "single_guesses": 0 if several else min(guesses, 6) / 3,
        "named_several": several / (guesses + 1),
        "hit": sum(attempt.hit for attempt in table.attempts) / (guesses + 1),
    }


def layers() -> list[list[list[float]]]:
    """From `tools.fugitive.train_hard`. Each layer has a row for each input, and then a row of biases."""
    return msgspec.json.decode(assets.read("fugitive/hard.json"), type=list[list[list[float]]])


@cache
def _units() -> list[list[tuple[float, ...]]]:
    return [list(zip(*layer, strict=True)) for layer in layers()]


def log_odds(position: Sketch) -> float:
    signals = [*(position.get(name, 0.0) for name in INPUTS), 1.0]
    for units in _units():
        sums = [fsum(map(mul, unit, signals)) for unit in units]
        signals = [*(max(0.0, each) for each in sums), 1.0]
    return sums[0]
