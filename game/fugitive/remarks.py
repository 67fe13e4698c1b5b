"""What a hint, the coach or a warning can say of a move in Fugitive. Reviews store these."""

from enum import StrEnum, auto

from coldtrail.game.core import Fact, Secrets
from coldtrail.game.fugitive.cards import Card
from coldtrail.game.fugitive.deduction import Status
from coldtrail.game.fugitive.table import Draw, Guess, Place

Cards = tuple[Card, ...]


class Idea(StrEnum):
    JOKER_WINS = auto()
    JOKER_PASSED_UP = auto()
    JOKER_WORTH_THE_RISK = auto()
    JOKER_TOO_SOON = auto()
    FREE_GUESS = auto()
    NO_NEW_DOUBT = auto()
    WEAKER_HAND = auto()
    KEEPS_LAST_CHANCE = auto()
    NO_TRAIL_FITS = auto()

    # The rest are about `cards`, and some also about `others`.
    OUT_OF_REACH = auto()
    """The next card in hand, from the `others`: where the Fugitive stands."""
    SAVES_CARDS = auto()
    KEEPS_MOVING = auto()
    PASSES_FOR = auto()
    BLUFF = auto()
    OBVIOUS = auto()
    EASIER_TO_GUESS = auto()
    SPENT_STONES = auto()
    """The hideout, and the sprint cards that could have been later ones."""
    CERTAIN_FIRST = auto()
    SAFEST_FIRST = auto()
    ONE_MISS_LOSES = auto()
    ALREADY_RULED_OUT = auto()
    NOT_TOGETHER = auto()
    RISKED_THE_CERTAIN = auto()
    OFF_THE_LIKELIEST = auto()
    COULD_NOT_END = auto()
    FORFEITS_LAST_CHANCE = auto()
    LESS_LIKELY = auto()
    TELLS_LESS = auto()


class Point(Fact, frozen=True):
    idea: Idea
    cards: Cards = ()
    others: Cards = ()


class Use(StrEnum):
    SPRINTS = auto()
    """`cards` is where the Fugitive stands, past the whole pile."""
    IN_REACH = auto()
    STEPPING_STONE = auto()
    """`cards` are the two ends of the gap."""
    CROSSES_OFF = auto()
    DENIES = auto()


class Pile(Fact, frozen=True):
    """What a pile is good for."""

    pile: str
    use: Use
    cards: Cards = ()


class BetterPile(Fact, frozen=True):
    played: str
    best: str


class TrailKnown(Fact, frozen=True):
    """The Joker was played when the Agent knew most of the trail."""

    known: int
    hideouts: int
    probably_caught: bool


class FurtherFromJoker(Fact, frozen=True):
    steps: int


class Odds(StrEnum):
    SURE = auto()
    LIKELY = auto()
    EVEN = auto()
    LONG = auto()


class Prospect(Fact, frozen=True):
    """Of a guess."""

    cards: Cards
    odds: Odds
    wins: bool


class RuledOut(Fact, frozen=True):
    card: Card
    status: Status


class Reply(Fact, frozen=True):
    """The Agent's turn that would punish a mistake."""

    actions: tuple[Draw | Guess, ...]


class Getaway(Fact, frozen=True):
    """A Fugitive who fits the Agent's clues, and the turn with which that one would punish a mistake."""

    fugitive: Secrets
    draw: Draw | None
    place: Place | None


Remark = Point | Pile | BetterPile | TrailKnown | FurtherFromJoker | Prospect | RuledOut
Remarks = tuple[Remark, ...]
