"""What the table tells a player about a move before it is made."""

from dataclasses import dataclass

from game.core import IllegalMove, View
from game.fugitive.cards import GUESSABLE, STRIDE, Card, reach
from game.fugitive.public import BEST_SPRINT
from game.fugitive.rules import FUGITIVE, cheapest_sprint, sprint_needed
from game.fugitive.table import Action, Place, Table, hand, last_hideout, placed_at, sprint_cards


@dataclass(frozen=True, slots=True)
class Run:
    """The way from the last hideout to a card in hand."""

    steps: int
    needed: int
    """The steps that sprint cards must add."""
    payment: tuple[Card, ...]


def runs(view: View[Table]) -> dict[Card, Run]:
    """The cards in the Fugitive's hand that could be the next hideout."""
    payments = {card: cheapest_sprint(view, card) for card in hand(view)}
    return {
        card: Run(card - last_hideout(view), sprint_needed(view, card), payment)
        for card, payment in payments.items()
        if payment is not None
    }


def objection(view: View[Table], action: Action) -> str:
    """Why the rules would refuse an action; empty if they would not."""
    try:
        FUGITIVE.decide(view, action)
    except IllegalMove as refusal:
        return str(refusal)
    return ""


def why_out_of_reach(view: View[Table], card: Card) -> str:
    return objection(view, Place(card, sprint_cards(view, card)))


def boost(sprint: tuple[Card, ...]) -> int:
    return reach(sprint) - STRIDE


def boost_range(view: View[Table], stop: int) -> tuple[int, int]:
    """The fewest and the most steps that a stop's sprint cards can add, as far as the viewer knows."""
    count, known = view.table.trail[stop].sprints, placed_at(view, stop)
    if known and len(known.sprint) == count and all(card in GUESSABLE for card in known.sprint):
        return boost(known.sprint), boost(known.sprint)
    return count, BEST_SPRINT * count
