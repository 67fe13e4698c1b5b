"""A beginner: in a hurry as the Fugitive, and going by hunches as the Agent."""

from dataclasses import replace
from random import Random

from game.core import View
from game.fugitive.bots.yardsticks import baseline_hider, card_odds, random_action
from game.fugitive.cards import JOKER
from game.fugitive.deduction.clues import agent_hand, gather
from game.fugitive.deduction.trails import Trails
from game.fugitive.rules import cheapest_sprint
from game.fugitive.table import Action, Guess, Phase, Place, Table, hand

WHIM = 0.3
"""How often the Fugitive takes the nearest hideout in place of the farthest."""
MEMORY = 2
"""How many of its own guesses the Agent remembers."""


def hider(view: View[Table], rng: Random) -> Action:
    action = baseline_hider(view, rng)
    if isinstance(action, Place) and action.card != JOKER and rng.random() < WHIM:
        return next(
            Place(card, sprint) for card in hand(view) if (sprint := cheapest_sprint(view, card)) is not None
        )
    return action


def hunter(view: View[Table], rng: Random) -> Action:
    """Names any one card that seems possible, however unlikely, and forgets its older misses."""
    if view.table.phase is Phase.DRAW:
        return random_action(view, rng)
    table = replace(view.table, attempts=view.table.attempts[-MEMORY:])
    odds = card_odds(table, Trails(gather(table, agent_hand(view))).chances)
    return Guess((rng.choice(list(odds)),))
