"""Whole worlds that fit what a seat knows: not only a trail, but the cards that paid for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from coldtrail.game.core import Deal, Moment, Role, Secrets, View
from coldtrail.game.fugitive.cards import GUESSABLE, PILES, STRIDE, Card, sprint_value, suit
from coldtrail.game.fugitive.deduction.clues import agent_hand
from coldtrail.game.fugitive.deduction.trails import agent_trails
from coldtrail.game.fugitive.table import Event, Table, seal_name

Trail = tuple[Card, ...]
Moments = Sequence[Moment[Table, Event]]
_Sprints = list[tuple[Card, ...]]


def fitting_trails(view: View[Table]) -> Iterator[Trail]:
    """Every trail that the clues allow, whether or not a hand could have paid for it."""
    trails = agent_trails(view).likeliest()
    return (trail for trail, _ in trails if _explains_the_misses(view.table, trail))


def _explains_the_misses(table: Table, trail: Trail) -> bool:
    found: set[Card] = set()
    for attempt in table.attempts:
        if attempt.hit:
            found.update(attempt.cards)
        elif found.isdisjoint(attempt.cards) and set(trail[: attempt.laid]).issuperset(attempt.cards):
            return False
    return True


def fugitive_behind(view: View[Table], trail: Trail, rng: Random) -> Secrets | None:
    """A Fugitive who laid this trail, dealt from the cards that the Agent has not seen, if there is one."""
    table = view.table
    spare = sorted(set(GUESSABLE) - table.face_up - agent_hand(view) - set(trail))
    rng.shuffle(spare)
    sprints = _Payments(table, trail).search(spare) if _explains_the_misses(table, trail) else None
    if sprints is None:
        return None
    sealed = {seal_name(stop): (trail[stop], *sorted(sprints[stop])) for stop in range(1, len(trail))}
    in_order_of_use = dict.fromkeys([*(card for seal in sealed.values() for card in seal), *spare])
    return Secrets(_drawn(list(in_order_of_use), table.fugitive_draws), sealed)


def agent_behind(view: View[Table], rng: Random, holding: Sequence[Card] = ()) -> Secrets:
    """An Agent dealt from the cards that the Fugitive has not drawn: these first, and those it named last."""
    named = {card for attempt in view.table.attempts for card in attempt.cards}
    cards = [card for card in GUESSABLE if card not in view.secrets.drawn]
    cards.sort(key=lambda card: (card not in holding, card in named, rng.random()))
    return Secrets(_drawn(cards, view.table.agent_draws))


def _drawn(cards: Sequence[Card], draws: Sequence[int]) -> tuple[Card, ...]:
    by_pile = ([card for card in cards if card in pile] for pile in PILES.values())
    return tuple(card for pile, count in zip(by_pile, draws, strict=True) for card in pile[:count])


def recast(moments: Moments, role: Role, secrets: Secrets) -> list[Moment[Table, Event]]:
    """The same public game, had this seat held these secrets all along."""
    piles = {pile: iter([card for card in secrets.drawn if suit(card) == pile]) for pile in PILES}
    drawn: tuple[Card, ...] = ()
    retold = []
    for moment in moments:
        if isinstance(moment.event, Deal) and moment.event.role is role:
            drawn = (*drawn, next(piles[moment.event.pile]))
        known = Secrets(drawn, {name: secrets.sealed[name] for name in moment.secrets[role].sealed})
        retold.append(Moment(moment.event, moment.table, {**moment.secrets, role: known}))
    return retold


class _Payments:
    """An exhaustive search for face-down sprint cards that pay for each run, and were drawn in time."""

    def __init__(self, table: Table, trail: Trail) -> None:
        self._stops = table.trail
        self._needed = [0, *(card - last - STRIDE for last, card in pairwise(trail))]
        self._dead_ends: set[tuple[object, ...]] = set()
        shown: Counter[str] = Counter()
        self._room: list[dict[str, int]] = []
        for stop, card in zip(table.trail, trail, strict=True):
            shown.update(map(suit, (card, *stop.sprint)))
            self._room.append(
                {pile: drawn - shown[pile] for pile, drawn in zip(PILES, stop.draws, strict=True)}
            )

    def search(self, spare: Sequence[Card], stop: int = 0, used: tuple[Card, ...] = ()) -> _Sprints | None:
        if stop == len(self._stops):
            return []
        state = (stop, *sorted(map(_kind, used)))
        if state in self._dead_ends:
            return None
        known = self._stops[stop].sprint
        unused = [card for card in spare if card not in used]
        for paid in self._ways(
            stop, unused, used, self._stops[stop].sprints - len(known), self._needed[stop]
        ):
            if (rest := self.search(spare, stop + 1, used + paid)) is not None:
                return [known or paid, *rest]
        self._dead_ends.add(state)
        return None

    def _ways(
        self, stop: int, spare: list[Card], used: tuple[Card, ...], count: int, needed: int
    ) -> Iterator[tuple[Card, ...]]:
        """Each mix of kinds once."""
        suits = Counter(map(suit, used))
        if any(suits[pile] > room for later in self._room[stop:] for pile, room in later.items()):
            return
        if not self._stops[stop].sprint and needed > 2 * count:
            return
        if not count:
            yield ()
        while count and len(spare) >= count:
            card, *rest = spare
            for more in self._ways(stop, rest, (*used, card), count - 1, needed - sprint_value(card)):
                yield (card, *more)
            spare = [other for other in rest if _kind(other) != _kind(card)]


def _kind(card: Card) -> tuple[str, int]:
    """Sprint cards of one pile and value can stand in for each other."""
    return suit(card), sprint_value(card)
