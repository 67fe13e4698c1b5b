"""The master Fugitive. A network rates every move, and every card that a draw could bring."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from math import ceil, fsum
from random import Random

import numpy as np

from coldtrail.game.core import Role, View
from coldtrail.game.fugitive.bots import route
from coldtrail.game.fugitive.bots.belief import pile_ahead
from coldtrail.game.fugitive.bots.learned import reasons
from coldtrail.game.fugitive.bots.learned.cover import Cover, Look
from coldtrail.game.fugitive.bots.learned.network import Array, log_odds, trained
from coldtrail.game.fugitive.bots.outlook import guessing, road
from coldtrail.game.fugitive.cards import JOKER, PILES, STARTING_HAND, Card, suit
from coldtrail.game.fugitive.remarks import BetterPile, Remarks
from coldtrail.game.fugitive.table import Action, Draw, Pass, Phase, Place, Placed, Table, hand

HANDS = 256
"""How many hands the Fugitive imagines for the Agent."""
MOVES_A_CARD = 12
"""A turn rates exactly this many moves for each card in hand, so that being stuck takes as long."""
WHIM = 0.01
OPENING_WHIM = 0.06
WINDOW = 12
"""The network is told of this many cards ahead, one by one."""
LATE = 24
"""Rounds after this one are all alike."""

_ROAD_AHEAD = 15 + 3 + 3 * WINDOW + len(PILES["S"]) + JOKER


class Flight:
    """One decision of the Fugitive's."""

    def __init__(self, view: View[Table], rng: Random, effort: float = 1.0) -> None:
        self._view, self._table, self._hand = view, view.table, hand(view)
        self.whim = OPENING_WHIM if view.table.round == 1 else WHIM
        self._cover = Cover(view, rng, ceil(HANDS * effort))
        self._at, self._piles = self._cover.trail[-1], view.table.piles
        self._chase = _chase(view.table, self._cover.trail)
        seen, own = view.table.face_up, {*view.secrets.drawn, *STARTING_HAND}
        cards = range(JOKER + WINDOW)
        self._own = [card < JOKER and card in own and card not in seen for card in cards]
        self._free = [self._cover.free.get(card, 0.0) for card in cards]
        # Worked out for every look that a move could have, whether or not this hand has such a move.
        self._looks = {look: Look(self._cover, look) for look in _looks(view.table)}

    def options(self) -> list[Action]:
        if self._table.phase is Phase.DRAW:
            return [Draw(pile) for pile, left in self._piles.items() if left]
        reachable = list(route.places(self._at, self._hand, self._cover.odds))
        if reachable and self._escapes(reachable[0]):
            return [reachable[0]]
        moves = route.open_moves(self._table, self._hand, reachable)
        thriftiest = sorted(moves, key=lambda move: route.surplus(self._at, move))
        return [*thriftiest[: self._workload()]]

    def chances(self, *others: Action) -> dict[Action, float]:
        """The chance of escape after each option, and after these other legal actions."""
        actions = [*self.options(), *others]
        if self._table.phase is Phase.DRAW:
            return {
                draw: self._draw_chance(draw.pile)
                for draw in dict.fromkeys(actions)
                if isinstance(draw, Draw)
            }
        moves = [move for move in actions if isinstance(move, Place | Pass)]
        rated = list(_padded(moves, self._workload() + len(others)))
        chances = trained()[0].chances(np.array([self.sketch(move) for move in rated])).tolist()
        return {
            move: 1.0 if self._escapes(move) else chance for move, chance in zip(moves, chances, strict=False)
        }

    def scores(self) -> dict[Action, float]:
        return {action: log_odds(chance) for action, chance in self.chances().items()}

    def reason(self, action: Action) -> Remarks:
        if isinstance(action, Draw):
            return (reasons.for_fugitives_draw(self._view, action.pile),)
        assert isinstance(action, Place | Pass)
        return (reasons.for_move(self._view, action, self._reading(action)),)

    def fault(self, played: Action, best: Action) -> Remarks:
        if isinstance(played, Draw) and isinstance(best, Draw):
            return (BetterPile(played.pile, best.pile), *self.reason(best))
        assert isinstance(played, Place | Pass)
        assert isinstance(best, Place | Pass)
        return reasons.against_move(self._view, played, best, self._reading(played), self._reading(best))

    def sketch(self, move: Place | Pass) -> list[float]:
        """What the network is told of a move."""
        if isinstance(move, Pass):
            place, kind = self._road(self._at, self._hand), [0, 1, 0, 0.0, 0]
        elif move.card == JOKER:
            place, kind = [0.0] * _ROAD_AHEAD, [1, 0, self._table.must_place, len(move.sprint) / 3, 0]
        else:
            decoys = fsum(self._cover.odds.get(card, 0) for card in move.sprint if not self._table.must_place)
            place = self._road(move.card, route.after(self._hand, move))
            kind = [0, 0, self._table.must_place, len(move.sprint) / 3, decoys]
        return [*self._chase, *self._look(move).sketch(_card(move)), *place, *kind, *[0] * (len(PILES) + 1)]

    def draw_sketches(self, cards: Sequence[Card]) -> Array:
        """What it is told of drawing each of these cards, with the move still to make."""
        hiding, sketches = self._looks[Pass()].sketch(None), []
        for card in cards:
            piles = [suit(card) == pile for pile in (*PILES, pile_ahead(self._at))]
            place = self._road(self._at, sorted([*self._hand, card]))
            sketches.append([*self._chase, *hiding, *place, *[0] * 5, *piles])
        return np.array(sketches)

    def _workload(self) -> int:
        return MOVES_A_CARD * len(self._hand)

    def _escapes(self, move: Place | Pass) -> bool:
        return _card(move) == JOKER and self._table.spade_found

    def _draw_chance(self, pile: str) -> float:
        cards = [card for card in PILES[pile] if card in self._cover.free]
        chances = trained()[0].chances(self.draw_sketches(cards))
        return float(np.average(chances, weights=[self._free[card] for card in cards]))

    def _look(self, move: Place | Pass) -> Look:
        look = move if isinstance(move, Pass) else Placed(len(move.sprint), move.card == JOKER)
        if look not in self._looks:
            self._looks[look] = Look(self._cover, look)
        return self._looks[look]

    def _reading(self, move: Place | Pass) -> reasons.Reading:
        look = self._look(move)
        return reasons.Reading(look.share(_card(move)), look.suspects())

    def _road(self, at: Card, cards: Sequence[Card]) -> list[float]:
        pile, held = pile_ahead(at), set(cards)
        sketch = [*road(at, cards).values(), sum(card < at for card in cards) / 3]
        sketch += [self._table.agent_draws[list(PILES).index(pile)] / 5, self._piles[pile] / 5]
        for card in range(at + 1, at + WINDOW + 1):
            sketch += (1, 0, 0) if card in held else (0, self._own[card], self._free[card])
        sketch += [card > at and card in held for card in PILES["S"]]
        return [*sketch, *[0] * at, 1, *[0] * (JOKER - at - 1)]


def _padded(moves: Sequence[Place | Pass], count: int) -> Iterator[Place | Pass]:
    return islice(cycle(moves), count)


def _card(move: Place | Pass) -> Card | None:
    return move.card if isinstance(move, Place) else None


def _looks(table: Table) -> list[Placed | Pass]:
    if table.phase is Phase.DRAW:
        return [Pass()]
    others = table.hand_size(Role.HIDER) - 1
    return [Pass(), Placed(others, joker=True), *map(Placed, range(min(others, route.MAX_SPRINTS + 1)))]


def _chase(table: Table, trail: Sequence[Card]) -> list[float]:
    hidden = table.hidden
    sketch = [table.head_start, min(table.round, LATE) / 6 - 1, table.round == 1]
    sketch += [table.spade_found, *guessing(table).values()]
    sketch += [len(hidden) / 3, len(hidden) == 1, sum(trail[stop] in PILES["S"] for stop in hidden) / 2]
    sketch += [sum(table.trail[stop].sprints for stop in hidden) / 4, table.trail[-1].card is None]
    for own, agent, left in zip(table.fugitive_draws, table.agent_draws, table.piles.values(), strict=True):
        sketch += [own / 5, agent / 5, not left]
    return sketch
