"""The Fugitive at the normal and hard levels."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from statistics import fmean

from coldtrail.game.core import Role, View
from coldtrail.game.fugitive import public
from coldtrail.game.fugitive.bots import opening, route
from coldtrail.game.fugitive.bots.belief import pile_ahead
from coldtrail.game.fugitive.bots.chance import pick
from coldtrail.game.fugitive.bots.exposure import AgentHands, Exposure
from coldtrail.game.fugitive.bots.outlook import Sketch, log_odds, sketch
from coldtrail.game.fugitive.cards import JOKER, PILES, STRIDE, Card
from coldtrail.game.fugitive.table import (
    Action,
    Draw,
    Pass,
    Phase,
    Place,
    Placed,
    Stop,
    Table,
    hand,
    last_hideout,
    own_trail,
)

HARD_WHIM = 0.02
NORMAL_WHIM = 0.3
MOVES_A_CARD = 8
"""A turn rates at least this many moves for each card in hand, so that being stuck takes as long."""

# What a hand would be worth with one more card.
STEP_GAINED = 14.7
SPRINT_SAVED = 7.5
HIDEOUT_AFFORDED = 2.2
IN_A_STRIDE = 22.8
IN_THREE_STRIDES = 7.1
FAR_AHEAD = -12.9

# What a pile is worth, beyond the mean of its cards.
PILE_AT_THE_START = {"C": 0, "H": 0, "S": -12}
PILE_AT_THE_JOKER = {"C": 0, "H": 6.6, "S": 41.4}
PILE_AHEAD = -7.3
PILE_UNTOUCHED = -5.6
CARD_ALREADY_HELD = -1.3


def normal(view: View[Table], rng: Random) -> Action:
    return hard(view, rng, NORMAL_WHIM)


def hard(view: View[Table], rng: Random, whim: float = HARD_WHIM) -> Action:
    if view.table.phase is Phase.DRAW:
        return _draw(view, rng)
    turn = Turn(view, rng)
    if turn.escape:
        return turn.escape
    moves = turn.moves()
    rated = islice(cycle(moves), max(len(moves), MOVES_A_CARD * view.table.hand_size(Role.HIDER)))
    scores = {move: log_odds(turn.sketch(move)) for move in rated}
    return pick(opening.varied(view.table, scores, rng), rng, whim)


class Turn:
    """The moves open to the Fugitive, and where each would leave the chase."""

    def __init__(self, view: View[Table], rng: Random) -> None:
        self._view = view
        self._hand = hand(view)
        self._trail = own_trail(view)
        self._places = list(route.places(self._trail[-1], self._hand))
        jokers = (place for place in self._places if place.card == JOKER and view.table.spade_found)
        self.escape = next(jokers, None)
        # Worked out for every look that a move could have, whether or not this hand has such a move.
        hands = AgentHands(view.table, frozenset(view.secrets.drawn), rng)
        self._exposures = {look: Exposure(table, hands) for look, table in _looks(view.table).items()}

    def moves(self) -> list[Place | Pass]:
        return route.open_moves(self._view.table, self._hand, self._places)

    def sketch(self, move: Place | Pass) -> Sketch:
        if isinstance(move, Pass):
            return sketch(self._exposures[move], self._trail, self._hand)
        return sketch(self._exposure(move), [*self._trail, move.card], route.after(self._hand, move))

    def _exposure(self, place: Place) -> Exposure:
        return self._exposures[Placed(len(place.sprint), place.card == JOKER)]


def _looks(table: Table) -> dict[Placed | Pass, Table]:
    """The table after each move that a hand of this size could make, as the Agent would see it."""
    others = table.hand_size(Role.HIDER) - 1
    hideouts = [Placed(sprints) for sprints in range(min(others, route.MAX_SPRINTS + 1))]
    looks: dict[Placed | Pass, Table] = {placed: public.apply(table, placed) for placed in hideouts}
    joker = Stop(JOKER, others, (), table.round, table.fugitive_draws)
    looks[Placed(others, joker=True)] = replace(table, trail=(*table.trail, joker))
    looks[Pass()] = replace(table, turn=Role.HUNTER)
    return looks


def _draw(view: View[Table], rng: Random) -> Draw:
    return Draw(pick({pile: _draw_worth(view, pile) for pile, left in view.table.piles.items() if left}, rng))


def _draw_worth(view: View[Table], pile: str) -> float:
    at, cards = last_hideout(view), hand(view)
    worth = fmean(_card_worth(at, cards, card) for card in PILES[pile] if card not in view.secrets.drawn)
    worth += CARD_ALREADY_HELD * sum(card > at and card in PILES[pile] for card in cards)
    worth += (PILE_AT_THE_START[pile] * (JOKER - at) + PILE_AT_THE_JOKER[pile] * at) / JOKER
    if pile == pile_ahead(at):
        worth += PILE_AHEAD
    if PILES[pile] >= PILES[pile_ahead(at)]:
        taken = view.table.fugitive_draws[list(PILES).index(pile)]
        worth += PILE_UNTOUCHED / (1 + taken)
    return worth


def _card_worth(at: Card, cards: Sequence[Card], card: Card) -> float:
    worth = _hand_worth(at, sorted([*cards, card]))
    if card <= at:
        return worth
    if card <= at + STRIDE:
        return worth + IN_A_STRIDE
    return worth + (IN_THREE_STRIDES if card <= at + 3 * STRIDE else FAR_AHEAD)


def _hand_worth(at: Card, cards: Sequence[Card]) -> float:
    to_find = STEP_GAINED * route.shortfall(at, cards) + SPRINT_SAVED * route.next_sprint(at, cards)
    return HIDEOUT_AFFORDED * route.runway(at, cards) - to_find
