"""The career's rivals short of master. Each has one habit that a player can notice and use."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from coldtrail.game.bots import Bot
from coldtrail.game.core import View
from coldtrail.game.fugitive.bots import hunter, opening, route
from coldtrail.game.fugitive.bots.chance import pick
from coldtrail.game.fugitive.bots.yardsticks import baseline_hunter, card_odds, random_action
from coldtrail.game.fugitive.cards import JOKER, STRIDE, Card
from coldtrail.game.fugitive.deduction.clues import agent_hand, gather
from coldtrail.game.fugitive.deduction.trails import Trails
from coldtrail.game.fugitive.table import Action, Draw, Guess, Pass, Phase, Place, Table, last_hideout

Taste = Callable[[Card, Place | Pass], float]
"""What a Fugitive who stands on a card adds to the master's log-odds for a move."""

DOZING = 0.4
"""How often the Night Porter names any card at all."""
SCOOP = 2
"""How many long shots the Cub Reporter names at once."""


def _remembering(view: View[Table], guesses: int) -> Trails:
    return Trails(gather(replace(view.table, attempts=view.table.attempts[-guesses:]), agent_hand(view)))


def night_porter(view: View[Table], rng: Random) -> Action:
    if view.table.phase is Phase.DRAW or rng.random() < DOZING:
        return random_action(view, rng)
    suspects = _remembering(view, 1).chances[view.table.hidden[0]]
    return Guess((rng.choice(list(suspects)),)) if suspects else random_action(view, rng)


def cub_reporter(view: View[Table], rng: Random) -> Action:
    if view.table.phase is Phase.DRAW:
        return random_action(view, rng)
    trails = _remembering(view, 1)
    if view.table.phase is Phase.LAST_CHANCE or not trails.total:
        return baseline_hunter(view, rng)
    hunch = trails.sample(rng)
    odds = card_odds(view.table, trails.chances)
    cards = sorted((hunch[stop] for stop in view.table.hidden), key=odds.__getitem__)
    return Guess(tuple(sorted(cards[:SCOOP])))


def customs_officer(view: View[Table], rng: Random) -> Action:
    if view.table.phase is Phase.DRAW and view.table.piles["S"]:
        return Draw("S")
    return hunter.counter(view, rng)


def _fugitive(taste: Taste, whim: float) -> Bot[Table, Action]:
    def bot(view: View[Table], rng: Random) -> Action:
        from coldtrail.game.fugitive.bots.learned.fugitive import Flight

        at, scores = last_hideout(view), Flight(view, rng).scores()
        for move in scores:
            if isinstance(move, Pass) or (isinstance(move, Place) and move.card != JOKER):
                scores[move] += taste(at, move)
        return pick(opening.varied(view.table, scores, rng), rng, whim)

    return bot


def _haste(at: Card, move: Place | Pass) -> float:
    if isinstance(move, Pass):
        return -1.0
    burnt = sum(card > move.card for card in move.sprint)
    return 0.4 * (move.card - at) - 2.0 * route.surplus(at, move) - 1.5 * burnt


def _bluffs(at: Card, move: Place | Pass) -> float:
    return 0.8 * (isinstance(move, Place) and move.card - at <= STRIDE and bool(move.sprint))


def _patience(at: Card, move: Place | Pass) -> float:
    return 0.0 if isinstance(move, Pass) else -0.4 * bool(move.sprint)


joyrider = _fugitive(_haste, 0.45)
card_sharp = _fugitive(_bluffs, 0.1)
countess = _fugitive(_patience, 0.23)
