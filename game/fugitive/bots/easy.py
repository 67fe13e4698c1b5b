"""A beginner: in a hurry as the Fugitive, and going by hunches as the Agent."""

from random import Random

from game.core import View
from game.fugitive.bots.yardsticks import baseline_hider, baseline_hunter, card_odds
from game.fugitive.cards import JOKER
from game.fugitive.deduction.clues import agent_hand, gather
from game.fugitive.deduction.trails import Trails
from game.fugitive.rules import cheapest_sprint
from game.fugitive.table import Action, Guess, Phase, Place, Table, hand

WHIM = 0.3
"""How often the Fugitive takes the nearest hideout in place of the farthest."""
FOCUS = 0.5
"""The Agent picks a card with a weight of its chance to this power."""


def hider(view: View[Table], rng: Random) -> Action:
    action = baseline_hider(view, rng)
    if isinstance(action, Place) and action.card != JOKER and rng.random() < WHIM:
        return next(
            Place(card, sprint) for card in hand(view) if (sprint := cheapest_sprint(view, card)) is not None
        )
    return action


def hunter(view: View[Table], rng: Random) -> Action:
    if view.table.phase is Phase.DRAW:
        return baseline_hunter(view, rng)
    odds = card_odds(view.table, Trails(gather(view.table, agent_hand(view))).chances)
    weights = [chance**FOCUS for chance in odds.values()]
    return Guess(tuple(rng.choices(list(odds), weights if any(weights) else None)))
