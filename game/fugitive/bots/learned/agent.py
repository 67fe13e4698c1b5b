"""The master Agent. A network rates what each answer to each guess would leave it knowing."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from math import ceil, exp, fsum, log
from typing import Any

import numpy as np

from coldtrail.game.core import Role, View
from coldtrail.game.fugitive.bots import hunter
from coldtrail.game.fugitive.bots.hunter import DANGER_STEPS, MEAN_SPRINT, Cards, Case
from coldtrail.game.fugitive.bots.learned import habits, reasons
from coldtrail.game.fugitive.bots.learned.fugitive import LATE
from coldtrail.game.fugitive.bots.learned.network import Array, trained
from coldtrail.game.fugitive.cards import GUESSABLE, JOKER, PILES, STRIDE, Card
from coldtrail.game.fugitive.deduction.clues import agent_hand
from coldtrail.game.fugitive.remarks import BetterPile, Remarks
from coldtrail.game.fugitive.table import Action, Draw, Guess, Phase, Table

WHIM = 0.01
RISK_A_POINT = 0.01
"""A point of a pile's worth is taken to remove this share of the risk that is left."""

_LADDER = np.arange(habits.LADDER)


class Hunt:
    """One decision of the Agent's. There is nothing to rate if the Fugitive has lied."""

    whim = WHIM

    def __init__(self, view: View[Table], effort: float = 1.0) -> None:
        self._view, self._table, self._effort = view, view.table, effort
        self._belief = habits.learnt_belief(view)

    def chances(self, *others: Action) -> dict[Action, float]:
        """The chance of a catch after each option, and after these other legal actions."""
        if not self._belief.total:
            return {}
        if self._table.phase is Phase.DRAW:
            risk = 1 - max(self._guess_chances(self._case.guesses()))
            return {draw: 1 - min(1, risk * exp(-score)) for draw, score in self.scores().items()}
        named = [frozenset(guess.cards) for guess in others if isinstance(guess, Guess)]
        if self._table.phase is Phase.LAST_CHANCE:
            guesses = [frozenset({self._safest}), *named]
            chances = [self._sweep_chance(cards) for cards in guesses]
        else:
            guesses = [*self._case.guesses(), *named]
            chances = self._guess_chances(guesses)
        return {Guess(tuple(sorted(cards))): chance for cards, chance in zip(guesses, chances, strict=True)}

    def scores(self) -> dict[Action, float]:
        """A score that is 1 higher leaves e times less risk."""
        if self._table.phase is not Phase.DRAW or not self._belief.total:
            return {guess: -log(1 + 1e-5 - chance) for guess, chance in self.chances().items()}
        clears, denies = hunter.pile_worths(self._view, self._belief)
        worths = {pile: clears[pile] + denies[pile] for pile in clears}
        return {Draw(pile): RISK_A_POINT * (worth - max(worths.values())) for pile, worth in worths.items()}

    def reason(self, action: Action) -> Remarks:
        if isinstance(action, Draw):
            return (reasons.for_agents_draw(self._view, action.pile, self._case.odds),)
        assert isinstance(action, Guess)
        return reasons.for_guess(self._view, action.cards, self._case.odds, self._hit(action), self._safest)

    def fault(self, played: Action, best: Action) -> Remarks:
        if isinstance(played, Draw) and isinstance(best, Draw):
            return (BetterPile(played.pile, best.pile), *self.reason(best))
        assert isinstance(played, Guess)
        assert isinstance(best, Guess)
        hits = self._hit(played), self._hit(best)
        return reasons.against_guess(self._view, played.cards, best.cards, self._case.odds, *hits)

    def sketches(self, guesses: Sequence[Cards], hit: bool) -> tuple[Array, Array]:
        """For each guess, the chance of this answer, and what the network is told of it."""
        table, theories = self._table, self._case.theories
        named = np.zeros((len(guesses), len(_LADDER)))
        for row, cards in zip(named, guesses, strict=True):
            row[list(cards)] = 1
        hideouts = np.array([sorted(theory.cards) for theory in theories])
        newest = np.array([theory.newest for theory in theories])
        found = named[:, hideouts]
        left = (found.sum(axis=2) == named.sum(axis=1)[:, None]) == hit
        shares = left * np.array([theory.chance for theory in theories])
        total = shares.sum(axis=1)
        shares /= np.maximum(total, 1e-300)[:, None]
        sprints = np.array([table.trail[stop].sprints for stop in table.hidden])
        shown = hit * (shares * (found @ sprints)).sum(axis=1)
        hidden = len(sprints) - hit * named.sum(axis=1)
        spade = table.spade_found | hit & named[:, PILES["S"]].any(axis=1)
        at = shares @ newest
        spare = STRIDE + MEAN_SPRINT * table.hand_size(Role.HIDER) - (JOKER - at)
        danger = np.clip(0.5 + spare / DANGER_STEPS, 0, 1)
        columns: list[Any] = [
            *(table.head_start, *_doubts(shares), self._case.covered),
            *self._whereabouts(shares @ (newest[:, None] == _LADDER)),
            *(shown / 3, (sprints.sum() - shown) / 4),
            (table.trail[-1].card is not None) + hit * (shares * named[:, newest]).sum(axis=1),
            *(hidden / 3, hidden == 1, spade, spare / 12 + 1, danger, danger * spade, *_chase(table)),
        ]
        return total, np.column_stack(np.broadcast_arrays(*columns))

    @cached_property
    def _case(self) -> Case:
        return Case(self._table, self._belief, ceil(hunter.TRAILS * self._effort))

    @property
    def _safest(self) -> Card:
        return max(self._case.theories[0].cards, key=self._case.odds.__getitem__)

    def _guess_chances(self, guesses: Sequence[Cards]) -> list[float]:
        network = trained()[1]
        (miss, missed), (hit, found) = self.sketches(guesses, False), self.sketches(guesses, True)
        whole = np.array([len(cards) for cards in guesses]) == len(self._table.hidden)
        chances = miss * network.chances(missed) + hit * np.where(whole, 1, network.chances(found))
        return [min(1.0, chance) for chance in chances.tolist()]

    def _sweep_chance(self, cards: Cards) -> float:
        """In the last chance, only the likeliest trail through a card can be followed to the end."""
        trails = islice(self._belief.likeliest(), hunter.TRAILS)
        fitting = (share for trail, share in trails if cards <= {trail[stop] for stop in self._table.hidden})
        return min(1.0, next(fitting, 0.0))

    def _hit(self, guess: Guess) -> float:
        return fsum(theory.chance for theory in self._case.theories if theory.cards.issuperset(guess.cards))

    def _whereabouts(self, newest: Array) -> list[Array]:
        """From the chance that the Fugitive stands on each card: how sure that is, and what lies ahead."""
        held = agent_hand(self._view)
        unseen = set(GUESSABLE) - held - self._table.face_up

        def ahead(cards: Cards | set[Card], steps: int) -> Array:
            beyond = np.array(sorted(cards)) - _LADDER[:, None]
            counts: Array = newest @ ((beyond > 0) & (beyond <= steps)).sum(axis=1)
            return counts

        at = newest @ _LADDER
        spread = np.sqrt(np.maximum(0, newest @ _LADDER**2 - at**2) + 0.01)
        place = [2 * (newest**2).sum(axis=1), at / 15 - 1.3, spread / 2]
        return [*place, ahead(held, 2 * STRIDE) / 2, ahead(held, JOKER) / 4, ahead(unseen, STRIDE) / 2]


def _doubts(shares: Array) -> list[Array]:
    """The three likeliest theories that are left, their entropy, and how many there are."""
    places = (shares > 0).cumsum(axis=1)
    entropy = -(shares * np.log(shares + 1e-300)).sum(axis=1)
    top = [2 * (shares * (places == place)).sum(axis=1) for place in (1, 2, 3)]
    return [*top, entropy / 2, np.log(np.maximum(1, places[:, -1])) / 2]


def _chase(table: Table) -> list[float]:
    bluffing, _ = habits.style(table)
    sketch = [table.hand_size(Role.HIDER) / 4 - 1, min(table.round, LATE) / 6 - 1]
    sketch += [table.trail[-1].round < table.round, bluffing >= habits.HAS_BLUFFED, bluffing == habits.HONEST]
    for drawn, left in zip(table.fugitive_draws, table.piles.values(), strict=True):
        sketch += [drawn / 5, left / 5]
    return sketch
