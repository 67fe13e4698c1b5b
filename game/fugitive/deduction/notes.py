"""The case notes: what is known of each card, and what each hideout could be."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from coldtrail.game.core import View
from coldtrail.game.fugitive.cards import JOKER, START, Card
from coldtrail.game.fugitive.deduction.clues import agent_hand
from coldtrail.game.fugitive.deduction.trails import agent_trails
from coldtrail.game.fugitive.table import Table


class Status(StrEnum):
    POSSIBLE = "possible"
    FOUND = "found"
    SPRINT = "sprint"
    IN_HAND = "in_hand"
    MISSED = "missed"
    RULED_OUT = "ruled_out"
    NOT_REACHED = "not_reached"


@dataclass(frozen=True, slots=True)
class Note:
    status: Status
    stops: tuple[int, ...] = ()
    """The face-down hideouts that a possible card could be."""


@dataclass(frozen=True, slots=True)
class CaseNotes:
    cards: Mapping[Card, Note]
    """Every card from the start to the Joker."""
    hideouts: Mapping[int, tuple[Card, ...]]
    """What each face-down stop could be, in ladder order. Empty only if the Fugitive has lied."""
    trails: int
    """How many trails fit the clues."""


def case_notes(view: View[Table]) -> CaseNotes:
    """The Agent's view adds its hand to the public clues. Any other gets the public clues alone."""
    trails = agent_trails(view)
    hideouts = {stop: tuple(trails.chances[stop]) for stop in view.table.hidden}
    farthest = max(trails.chances[-1], default=JOKER)
    cards = {}
    for card, plain in plain_notes(view).items():
        # A card that was missed may have been laid since.
        if stops := tuple(stop for stop, could_be in hideouts.items() if card in could_be):
            cards[card] = Note(Status.POSSIBLE, stops)
        elif plain.status is Status.POSSIBLE:
            cards[card] = Note(Status.NOT_REACHED if card > farthest else Status.RULED_OUT)
        else:
            cards[card] = plain
    return CaseNotes(cards, hideouts, round(trails.total))


def plain_notes(view: View[Table]) -> dict[Card, Note]:
    """The notes with deductions turned off: a card that was neither seen nor missed is possible."""
    table = view.table
    missed = (attempt.cards[0] for attempt in table.attempts if len(attempt.cards) == 1)
    statuses = {
        **dict.fromkeys(range(START, JOKER), Status.POSSIBLE),
        JOKER: Status.NOT_REACHED,
        **dict.fromkeys(missed, Status.MISSED),
        **dict.fromkeys(agent_hand(view), Status.IN_HAND),
        **dict.fromkeys(table.face_up, Status.SPRINT),
        **{stop.card: Status.FOUND for stop in table.trail if stop.card is not None},
    }
    return {card: Note(status) for card, status in statuses.items()}
