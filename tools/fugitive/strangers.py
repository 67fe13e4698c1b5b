"""Opponents that no training has met, each with an idea of its own. The sampler is one more."""

from random import Random

from coldtrail.game.core import View
from coldtrail.game.fugitive.bots import route
from coldtrail.game.fugitive.bots.chance import pick
from coldtrail.game.fugitive.bots.yardsticks import baseline_hunter, draw_towards
from coldtrail.game.fugitive.cards import JOKER, STRIDE
from coldtrail.game.fugitive.deduction.trails import agent_trails
from coldtrail.game.fugitive.table import Action, Guess, Pass, Phase, Place, Table, hand, last_hideout


def dasher(view: View[Table], rng: Random) -> Action:
    """A Fugitive who spends the whole hand on getting as far as it can, at once."""
    at = last_hideout(view)
    if view.table.phase is Phase.DRAW:
        return draw_towards(view.table, at + STRIDE)
    places = list(route.places(at, hand(view)))
    return max(places, key=lambda place: (place.card, -len(place.sprint))) if places else Pass()


def drifter(view: View[Table], rng: Random) -> Action:
    """A Fugitive who never thinks of the Agent, and takes any move that keeps the plane in reach."""
    at, cards = last_hideout(view), hand(view)
    if view.table.phase is Phase.DRAW:
        return draw_towards(view.table, at + rng.randint(STRIDE, 4 * STRIDE))
    places = list(route.places(at, cards))
    if not places or places[0].card == JOKER:
        return places[0] if places else Pass()

    def worth(place: Place) -> float:
        left = route.after(cards, place)
        return -route.shortfall(place.card, left) - route.next_sprint(place.card, left) / 2

    return pick({place: worth(place) for place in places}, rng)


def gambler(view: View[Table], rng: Random) -> Action:
    """An Agent who names a whole trail every turn, and so turns nothing up until it wins."""
    trails = agent_trails(view)
    if view.table.phase is not Phase.GUESS or not trails.total:
        return baseline_hunter(view, rng)
    trail = trails.sample(rng)
    return Guess(tuple(trail[stop] for stop in view.table.hidden))
