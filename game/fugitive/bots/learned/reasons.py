"""Why a move is good, and why another falls short of it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import fsum
from typing import NamedTuple

from coldtrail.game.core import View
from coldtrail.game.fugitive.advice import sure_miss
from coldtrail.game.fugitive.bots import route
from coldtrail.game.fugitive.bots.hunter import CERTAIN, SPADES
from coldtrail.game.fugitive.cards import JOKER, PILES, STRIDE, Card, sprint_value
from coldtrail.game.fugitive.deduction import case_notes
from coldtrail.game.fugitive.remarks import (
    Cards,
    FurtherFromJoker,
    Idea,
    Odds,
    Pile,
    Point,
    Prospect,
    Remark,
    Remarks,
    RuledOut,
    TrailKnown,
    Use,
)
from coldtrail.game.fugitive.table import Pass, Phase, Place, Table, hand, last_hideout

Chances = Mapping[Card, float]

LISTED = 3
NOTICEABLE = 0.05
"""The least gap between two chances that is worth a remark."""
LIKELY, EVEN = 0.6, 0.4


class Reading(NamedTuple):
    """What the Agent would make of a move."""

    share: float
    """The chance given to the true trail."""
    suspects: Sequence[Card]
    """For the newest hideout, the likeliest first."""


def for_fugitives_draw(view: View[Table], pile: str) -> Pile:
    at, cards = last_hideout(view), hand(view)
    ahead = [card for card in PILES[pile] if card > at and card not in view.secrets.drawn]
    if not ahead:
        return Pile(pile, Use.SPRINTS, (at,))
    if near := tuple(card for card in ahead if card <= at + STRIDE):
        return Pile(pile, Use.IN_REACH, near)
    gaps = pairwise([at, *(card for card in cards if card > at)])
    return Pile(pile, Use.STEPPING_STONE, max(gaps, key=lambda gap: sum(gap[0] < c < gap[1] for c in ahead)))


def for_move(view: View[Table], move: Place | Pass, reading: Reading) -> Point:
    at, cards = last_hideout(view), hand(view)
    if isinstance(move, Pass):
        nearest = next(card for card in cards if card > at)
        if nearest - at > STRIDE + route.fuel([card for card in cards if card != nearest]):
            return Point(Idea.OUT_OF_REACH, (nearest,), (at,))
        return Point(Idea.SAVES_CARDS, (at,))
    if move.card == JOKER:
        return Point(Idea.JOKER_WINS if view.table.spade_found else Idea.JOKER_WORTH_THE_RISK)
    if not (decoys := tuple(card for card in reading.suspects if card != move.card)[:2]):
        return Point(Idea.KEEPS_MOVING, (move.card,))
    spare = any(sprint_value(card) <= route.surplus(at, move) for card in move.sprint)
    return Point(Idea.BLUFF if spare else Idea.PASSES_FOR, (move.card,), decoys)


def against_move(
    view: View[Table], played: Place | Pass, best: Place | Pass, reading: Reading, best_reading: Reading
) -> Remarks:
    if isinstance(best, Place) and best.card == JOKER and view.table.spade_found:
        return (Point(Idea.JOKER_PASSED_UP),)
    exposed = reading.share > best_reading.share + NOTICEABLE
    if isinstance(played, Pass):
        flaw: Remark = Point(Idea.NO_NEW_DOUBT if exposed else Idea.FREE_GUESS)
    elif played.card == JOKER:
        flaw = _against_joker(view.table, reading.share)
    elif exposed:
        obvious = played.card in reading.suspects[:1]
        flaw = Point(Idea.OBVIOUS if obvious else Idea.EASIER_TO_GUESS, (played.card,))
    else:
        flaw = _waste(view, played, best)
    merit = for_move(view, best, best_reading)
    # Two ways to pay for one hideout differ in the flaw alone.
    same_card = isinstance(played, Place) and isinstance(best, Place) and played.card == best.card
    return (flaw,) if same_card and merit.idea is not Idea.BLUFF else (flaw, merit)


def _against_joker(table: Table, share: float) -> Remark:
    hideouts = len(table.trail) - 1
    known = hideouts - sum(len(cards) > 1 for cards in case_notes(View(table)).hideouts.values())
    if known and 2 * known >= hideouts:
        return TrailKnown(known, hideouts, share > LIKELY)
    return Point(Idea.JOKER_TOO_SOON)


def _waste(view: View[Table], played: Place, best: Place | Pass) -> Remark:
    kept = route.after(hand(view), best) if isinstance(best, Place) else hand(view)
    if stones := tuple(card for card in played.sprint if card > played.card and card in kept):
        return Point(Idea.SPENT_STONES, (played.card,), stones)
    if (steps := _shortfall(view, played) - _shortfall(view, best)) > 0:
        return FurtherFromJoker(steps)
    return Point(Idea.WEAKER_HAND)


def _shortfall(view: View[Table], place: Place | Pass) -> int:
    if isinstance(place, Pass):
        return route.shortfall(last_hideout(view), hand(view))
    return route.shortfall(place.card, route.after(hand(view), place))


def for_agents_draw(view: View[Table], pile: str, odds: Chances) -> Pile:
    doubtful = [card for card in PILES[pile] if NOTICEABLE < odds.get(card, 0) < 1 - NOTICEABLE]
    if suspects := sorted(doubtful, key=lambda card: abs(odds[card] - 0.5))[:LISTED]:
        return Pile(pile, Use.CROSSES_OFF, tuple(suspects))
    return Pile(pile, Use.DENIES)


def for_guess(view: View[Table], cards: Cards, odds: Chances, hit: float, safest: Card) -> Remarks:
    """`safest` is the surest card of the likeliest trail."""
    table, prospect = view.table, _prospect(view.table, cards, hit)
    if not hit and (miss := _bound_to_miss(view, cards)):
        return (miss,)
    if prospect.wins:
        return (prospect,)
    if table.phase is Phase.LAST_CHANCE:
        gamble = Idea.SAFEST_FIRST if cards == (safest,) else Idea.ONE_MISS_LOSES
        return (Point(Idea.CERTAIN_FIRST if prospect.odds is Odds.SURE else gamble, cards),)
    spade_likely = fsum(odds.get(card, 0) for card in SPADES) > 0.5
    if spade_likely and not table.spade_found and SPADES.isdisjoint(cards):
        return prospect, Point(Idea.KEEPS_LAST_CHANCE)
    return (prospect,)


def _bound_to_miss(view: View[Table], cards: Cards) -> Point | None:
    miss = sure_miss(view, cards)
    return Point(Idea.ALREADY_RULED_OUT, (miss.card,)) if isinstance(miss, RuledOut) else miss


def _prospect(table: Table, cards: Cards, hit: float) -> Prospect:
    bands = ((CERTAIN, Odds.SURE), (LIKELY, Odds.LIKELY), (EVEN, Odds.EVEN))
    odds = next((odds for least, odds in bands if hit > least), Odds.LONG)
    return Prospect(cards, odds, len(cards) == len(table.hidden))


def against_guess(
    view: View[Table], played: Cards, best: Cards, odds: Chances, hit: float, best_hit: float
) -> Remarks:
    table, prospect = view.table, _prospect(view.table, best, best_hit)
    if miss := _bound_to_miss(view, played):
        return miss, prospect
    if best == tuple(card for card in played if odds.get(card, 0) > CERTAIN):
        return (Point(Idea.RISKED_THE_CERTAIN, tuple(card for card in played if card not in best), best),)
    if table.phase is Phase.LAST_CHANCE:
        return (Point(Idea.OFF_THE_LIKELIEST, played, best),)
    if prospect.wins and len(played) < len(best):
        return Point(Idea.COULD_NOT_END, played), prospect
    spades = tuple(sorted(SPADES.intersection(played)))
    if spades and not table.spade_found and SPADES.isdisjoint(best) and len(played) < len(table.hidden):
        return Point(Idea.FORFEITS_LAST_CHANCE, spades), prospect
    if hit < best_hit - NOTICEABLE or (prospect.wins and hit < best_hit):
        return (Point(Idea.LESS_LIKELY, *_contrasted(played, best)),)
    return (Point(Idea.TELLS_LESS, *_contrasted(played, best)),)


def _contrasted(played: Cards, best: Cards) -> tuple[Cards, Cards]:
    """Two long guesses are told by where they differ."""
    shared = set(played) & set(best)
    if len(shared) < LISTED or len(shared) in (len(played), len(best)):
        return played, best
    return tuple(sorted(set(played) - shared)), tuple(sorted(set(best) - shared))
