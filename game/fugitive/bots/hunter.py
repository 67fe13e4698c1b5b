"""The Agent at the normal and hard levels."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from math import fsum, log2
from random import Random

from coldtrail.game.core import Role, View
from coldtrail.game.fugitive.bots.belief import agent_belief
from coldtrail.game.fugitive.bots.chance import pick
from coldtrail.game.fugitive.bots.yardsticks import baseline_hunter, card_odds
from coldtrail.game.fugitive.cards import JOKER, PILES, STRIDE, Card
from coldtrail.game.fugitive.deduction.clues import agent_hand
from coldtrail.game.fugitive.deduction.trails import Trails, agent_trails
from coldtrail.game.fugitive.table import Action, Draw, Guess, Phase, Table

Cards = frozenset[Card]

SPADES = frozenset(PILES["S"])
CERTAIN = 1 - 1e-9
MEAN_SPRINT = 1.5
DANGER_STEPS = 8
"""Over this many steps, the Joker goes from out of the Fugitive's reach to surely in it."""

ONE_AT_A_TIME = 0.35
"""How often the normal Agent names only its likeliest card, while more than one trail fits."""
LAPSES = 0.6
"""How often the hard Agent takes every trail to be as likely. With none it is nearly as good as master."""

TRAILS = 120
"""How many of the likeliest trails a guess is judged against."""
GUESS_DEPTH = 3
GUESS_WIDTH = 4
WHOLE_TRAILS = 3

# What a guess is worth: each weight multiplies a chance or an expected amount.
CAPTURE = 97
BIT_LEARNT = 12
HIT = 21
SHARE_TURNED_UP = -15
SPRINT_CARD_SHOWN = 3.6
NEXT_GUESS = 78
LAST_CHANCE = 114
FIRST_SPADE = -11
FIRST_SPADE_IN_DANGER = -60

# What a draw is worth.
SUSPECT_CLEARED = 54
CARD_AHEAD = 22
PILE_EMPTIED = 29
PILE_FAVOURED = 4


def normal(view: View[Table], rng: Random) -> Action:
    solved = agent_trails(view).total == 1
    return (counter if solved or rng.random() >= ONE_AT_A_TIME else baseline_hunter)(view, rng)


def counter(view: View[Table], rng: Random) -> Action:
    """Takes every trail to be as likely, and names the certain cards with the best uncertain one."""
    if view.table.phase is not Phase.GUESS:
        return baseline_hunter(view, rng)
    odds = card_odds(view.table, agent_trails(view).chances)
    certain = [card for card in odds if odds[card] > CERTAIN]
    doubtful = sorted((card for card in odds if card not in certain), key=lambda c: (odds[c], rng.random()))
    return Guess(tuple(sorted(certain + doubtful[-1:])))


def hard(view: View[Table], rng: Random) -> Action:
    belief = agent_trails(view) if rng.random() < LAPSES else agent_belief(view)
    if not belief.total:
        return baseline_hunter(view, rng)
    if view.table.phase is Phase.DRAW:
        return _draw(view, belief, rng)
    if view.table.phase is Phase.LAST_CHANCE:
        return _last_chance(view.table, belief)
    return Case(view.table, belief).guess(rng)


def pile_worths(view: View[Table], belief: Trails) -> tuple[dict[str, float], dict[str, float]]:
    """What a draw from each pile is worth for the suspects that it clears, and for the cards it denies."""
    table = view.table
    odds = defaultdict(float, card_odds(table, belief.chances))
    seen = table.face_up | agent_hand(view)
    clears, denies = {}, {}
    for (pile, left), taken in zip(table.piles.items(), table.fugitive_draws, strict=True):
        if left:
            unseen = [card for card in PILES[pile] if card not in seen]
            size = max(1.0, fsum(1 - odds[card] for card in unseen))
            ahead = fsum(chance for card in unseen for at, chance in belief.chances[-1].items() if at < card)
            worth = CARD_AHEAD + PILE_EMPTIED / left + PILE_FAVOURED * taken / (taken + left)
            clears[pile] = SUSPECT_CLEARED * fsum(odds[card] * (1 - odds[card]) for card in unseen) / size
            denies[pile] = worth * ahead / size
    return clears, denies


def _draw(view: View[Table], belief: Trails, rng: Random) -> Draw:
    clears, denies = pile_worths(view, belief)
    return Draw(pick({pile: clears[pile] + denies[pile] for pile in clears}, rng))


def _last_chance(table: Table, belief: Trails) -> Guess:
    odds = card_odds(table, belief.chances)
    trail, _ = next(belief.likeliest())
    return Guess((max((trail[stop] for stop in table.hidden), key=odds.__getitem__),))


@dataclass(frozen=True, slots=True)
class _Theory:
    """One reading of the face-down hideouts."""

    cards: Cards
    chance: float
    newest: Card


def _chance(theories: Iterable[_Theory]) -> float:
    return fsum(theory.chance for theory in theories)


class Case:
    """The likeliest trails, and what each guess would do to them."""

    def __init__(self, table: Table, belief: Trails, trails: int = TRAILS) -> None:
        self._table = table
        self._hidden = table.hidden
        self.odds = card_odds(table, belief.chances)
        likeliest = list(islice(belief.likeliest(), trails))
        self.covered = fsum(share for _, share in likeliest)
        """The share of the belief that the theories hold between them."""
        self.theories = [
            _Theory(frozenset(trail[stop] for stop in self._hidden), share / self.covered, trail[-1])
            for trail, share in likeliest
        ]
        # The first Spade turned up forfeits the last chance.
        self._costly = frozenset() if table.spade_found else SPADES
        to_go = JOKER - fsum(card * chance for card, chance in belief.chances[-1].items())
        spare = STRIDE + MEAN_SPRINT * table.hand_size(Role.HIDER) - to_go
        self._danger = min(1.0, max(0.0, 0.5 + spare / DANGER_STEPS))

    def guess(self, rng: Random) -> Guess:
        cards = pick({cards: self.worth(cards) for cards in self.guesses()}, rng)
        return Guess(tuple(sorted(cards)))

    def _fitting(self, cards: Cards) -> list[_Theory]:
        return [theory for theory in self.theories if cards <= theory.cards]

    def guesses(self) -> list[Cards]:
        """Every single card, the safest guesses grown card by card, and the likeliest whole trails."""
        suspects = sorted({card for theory in self.theories for card in theory.cards})
        guesses: dict[Cards, float] = {}
        stems: list[Cards] = [frozenset()]
        for _ in range(GUESS_DEPTH):
            grown = {}
            for named in (stem | {card} for stem in stems for card in suspects if card not in stem):
                if fitting := self._fitting(named):
                    implied = frozenset.intersection(*(theory.cards for theory in fitting))
                    cards = implied if named & self._costly else implied - self._costly
                    if cards not in guesses:
                        grown[cards] = _chance(fitting)
            guesses.update(grown)
            stems = sorted(grown, key=grown.__getitem__, reverse=True)[:GUESS_WIDTH]
        return [*guesses, *(theory.cards for theory in self.theories[:WHOLE_TRAILS])]

    def worth(self, cards: Cards) -> float:
        hits = self._fitting(cards)
        misses = [theory for theory in self.theories if not cards <= theory.cards]
        hit = _chance(hits)
        worth = -BIT_LEARNT * fsum(chance * log2(chance) for chance in (hit, _chance(misses)) if chance)
        worth += self._prospects(misses, bool(self._costly))
        if len(cards) == len(self._hidden):
            return worth + CAPTURE * hit
        spade = bool(cards & self._costly)
        stops = zip(self._hidden, sorted(hits[0].cards), strict=True)
        sprints = sum(self._table.trail[stop].sprints for stop, card in stops if card in cards)
        gain = HIT + SPRINT_CARD_SHOWN * sprints + SHARE_TURNED_UP * len(cards) / len(self._hidden)
        if spade:
            gain += FIRST_SPADE + FIRST_SPADE_IN_DANGER * self._danger
        return worth + hit * gain + self._prospects(hits, bool(self._costly) and not spade)

    def _prospects(self, theories: list[_Theory], last_chance: bool) -> float:
        """The worth of being left with these theories, times the chance of it."""
        best = theories[0].chance if theories else 0.0
        return best * (NEXT_GUESS + LAST_CHANCE * self._danger * last_chance)
