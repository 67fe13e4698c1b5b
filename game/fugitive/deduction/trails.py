"""Every trail that fits the clues, counted by a forward and a backward pass without listing them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from math import fsum
from random import Random

from coldtrail.game.core import View
from coldtrail.game.fugitive.cards import JOKER, START, Card, suit
from coldtrail.game.fugitive.deduction.clues import Clues, Leg, Miss, agent_hand, gather
from coldtrail.game.fugitive.table import Table

State = tuple[Card, int, int]
"""A stop's card, the hideouts so far in its suit, and a bit for each miss that the trail still matches."""

Weigh = Callable[[int, Card, Card, int], float]
"""How likely a run is, from its stop, the card before, its card, and the hideouts so far in that suit."""

Runs = dict[State, list[tuple[State, float]]]

MAX_STATES = 300
"""With more states than this at one stop, the vaguer misses are forgotten. That only admits more trails."""

_SUITS = [suit(card) for card in range(JOKER + 1)]


def _evenly(stop: int, last: Card, card: Card, in_suit: int) -> float:
    return 1.0


class Trails:
    """A run that weighs nothing is ruled out. If no trail is left, `total` is 0 and `chances` are empty."""

    def __init__(self, clues: Clues, weigh: Weigh = _evenly) -> None:
        misses = clues.misses
        while (runs := _all_runs(clues.legs, misses, weigh)) is None:
            misses = misses[: len(misses) // 2]
        self._runs = runs
        self._start: State = (START, 0, (1 << len(misses)) - 1)
        self._ahead = self._backward(fsum)
        self.total = self._ahead[0][self._start]
        """The weight of all the trails: their number, unless they are weighed."""

    @cached_property
    def chances(self) -> list[dict[Card, float]]:
        """For each stop, the share of the trails that has each card there."""
        chances = [{START: 1.0}]
        behind = {self._start: 1.0}
        for runs, ahead in zip(self._runs, self._ahead[1:], strict=True):
            arriving: dict[State, float] = defaultdict(float)
            for state, weight in behind.items():
                for onward, run in runs[state]:
                    if ahead[onward]:
                        arriving[onward] += weight * run
            through: dict[Card, float] = defaultdict(float)
            for state, weight in arriving.items():
                through[state[0]] += weight * ahead[state]
            chances.append({card: through[card] / self.total for card in sorted(through)})
            behind = arriving
        return chances

    def share(self, cards: Sequence[Card]) -> float:
        """The share of one trail, given from the start: 0 if the clues rule it out."""
        state, weight = self._start, 1.0
        for runs, card in zip(self._runs, cards[1:], strict=True):
            if not (way := next((way for way in runs[state] if way[0][0] == card), None)):
                return 0.0
            state, weight = way[0], weight * way[1]
        return weight / self.total

    def sample(self, rng: Random) -> tuple[Card, ...]:
        """One trail, each as likely as its share."""
        states = [self._start]
        for runs, ahead in zip(self._runs, self._ahead[1:], strict=True):
            ways = runs[states[-1]]
            states.append(rng.choices(ways, [run * ahead[onward] for onward, run in ways])[0][0])
        return tuple(state[0] for state in states)

    def likeliest(self) -> Iterator[tuple[tuple[Card, ...], float]]:
        """Each trail with its share, the likeliest first."""
        best = self._backward(lambda weights: max(weights, default=0.0))
        queue: list[tuple[float, tuple[Card, ...], State, float]] = []
        if self.total:
            queue.append((0.0, (START,), self._start, 1 / self.total))
        while queue:
            _, cards, state, share = heappop(queue)
            if len(cards) > len(self._runs):
                yield cards, share
                continue
            for onward, run in self._runs[len(cards) - 1][state]:
                if promise := share * run * best[len(cards)][onward]:
                    heappush(queue, (-promise, (*cards, onward[0]), onward, share * run))

    def _backward(self, combine: Callable[[list[float]], float]) -> list[dict[State, float]]:
        """For each stop and state, the combined weight of the ways to finish the trail."""
        layers: list[dict[State, float]] = [defaultdict(lambda: 1.0)]
        for runs in reversed(self._runs):
            ahead = layers[-1]
            layers.append(
                {state: combine([run * ahead[to] for to, run in ways]) for state, ways in runs.items()}
            )
        return layers[::-1]


def _all_runs(legs: Sequence[Leg], misses: Sequence[Miss], weigh: Weigh) -> list[Runs] | None:
    """For each stop but the last, where each of its states can lead. `None`: too many states."""
    naming = [0] * (JOKER + 1)
    ending = [0] * (JOKER + 1)
    for bit, miss in enumerate(misses):
        ending[max(miss.cards)] |= 1 << bit
        for card in miss.cards:
            naming[card] |= 1 << bit
    states: dict[State, None] = {(START, 0, (1 << len(misses)) - 1): None}
    layers = []
    for stop, leg in enumerate(legs[1:], start=1):
        in_force = sum(1 << bit for bit, miss in enumerate(misses) if stop < miss.laid)
        runs: Runs = {}
        for state in states:
            last, so_far, matched = state
            matched &= in_force
            ways = runs[state] = []
            for card in range(last + 1, min(last + leg.steps, JOKER) + 1):
                if card in leg.cards and not matched & ending[card]:
                    in_suit = so_far + 1 if _SUITS[card] == _SUITS[last] else 1
                    supplied = in_suit <= leg.room.get(_SUITS[card], in_suit)
                    if supplied and (weight := weigh(stop, last, card, in_suit)):
                        ways.append(((card, in_suit, matched), weight))
                # Running past a card of a failed guess explains that miss.
                matched &= ~naming[card]
        states = {onward: None for ways in runs.values() for onward, _ in ways}
        if misses and len(states) > MAX_STATES:
            return None
        layers.append(runs)
    return layers


def agent_trails(view: View[Table]) -> Trails:
    """Those that fit all that the Agent knows, each as likely as the next."""
    return Trails(gather(view.table, agent_hand(view)))
