"""The fixed opponents that the levels are measured against. Changing them voids every figure."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from coldtrail.game.core import View
from coldtrail.game.fugitive.cards import GUESSABLE, PILES, STRIDE, Card
from coldtrail.game.fugitive.deduction.trails import agent_trails
from coldtrail.game.fugitive.rules import FUGITIVE, cheapest_sprint
from coldtrail.game.fugitive.table import Action, Draw, Guess, Pass, Phase, Place, Table, hand, last_hideout
from coldtrail.game.sums import total


def random_action(view: View[Table], rng: Random) -> Action:
    return rng.choice(FUGITIVE.actions(view))


def baseline_hider(view: View[Table], rng: Random) -> Action:
    """Runs to the farthest card that the cards below it can pay for."""
    if view.table.phase is Phase.DRAW:
        return draw_towards(view.table, last_hideout(view) + STRIDE)
    for card in reversed(hand(view)):
        sprint = cheapest_sprint(view, card)
        if sprint is not None and all(other < card for other in sprint):
            return Place(card, sprint)
    return Pass()


def baseline_hunter(view: View[Table], rng: Random) -> Action:
    """Names the one card that is in the most trails."""
    chances = agent_trails(view).chances
    if view.table.phase is Phase.DRAW:
        piles = {cards[0]: total(chances[-1].get(card, 0) for card in cards) for cards in PILES.values()}
        return draw_towards(view.table, max(piles, key=piles.__getitem__))
    odds = card_odds(view.table, chances)
    best = max(odds.values())
    return Guess((rng.choice([card for card in odds if odds[card] == best]),))


def card_odds(table: Table, chances: Sequence[Mapping[Card, float]]) -> dict[Card, float]:
    """Each card's chance of being a face-down hideout. If the Fugitive has lied, any card is as good."""
    odds: Counter[Card] = Counter()
    for stop in table.hidden:
        odds.update(chances[stop])
    return dict(odds) or dict.fromkeys(GUESSABLE, 0.0)


def draw_towards(table: Table, card: Card) -> Draw:
    """From the card's own pile, or else the next one up that is not empty, or else the last."""
    stocked = [pile for pile, left in table.piles.items() if left]
    return Draw(next((pile for pile in stocked if card <= PILES[pile][-1]), stocked[-1]))
