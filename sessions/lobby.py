"""A network table apart from its games: who is there, what is played next, and the standings."""

from dataclasses import dataclass

from coldtrail.net.fair.bodies import Terms
from coldtrail.net.messages import Rotation


@dataclass(frozen=True, slots=True)
class Person:
    number: int
    """Tells apart everyone at the table, for two windows on one computer share a key."""
    name: str
    key: str
    """Their fingerprint, as `ChatLine.key` and `OnlineStatus.muted` have it."""
    me: bool = False
    signs_as: str = ""
    """Their name as they gave it. `name` tells namesakes apart."""


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    key: str
    wins: int = 0
    """Proved ones only."""
    claimed: int = 0
    """Games that they claimed, which nobody can verify."""
    losses: int = 0
    claimed_against: int = 0
    matches_won: int = 0
    matches_lost: int = 0


@dataclass(frozen=True, slots=True)
class Lobby:
    open: bool
    """The table is between games. Only then can terms and seats change."""
    host: Person
    seats: tuple[Person | None, Person | None]
    """The terms' `host_role` is the first seat's, which is the host's whenever they play."""
    watchers: tuple[Person, ...]
    """Everyone else, but for the host."""
    queue: tuple[Person, ...]
    """Those who have asked to play, the next one first."""
    terms: Terms
    """Those of the next game."""
    changes: tuple[str, ...] = ()
    """What differs from a plain rematch: "game", "board", "head_start", "role", "clock" or "pairs"."""
    mid_match: bool = False
    """The next game belongs to a match, so its terms are settled."""
    ready: tuple[bool, bool] = (False, False)
    away: tuple[bool, bool] = (False, False)
    standings: tuple[Standing, ...] = ()
    """Best first."""
    rotation: Rotation = "by_hand"
    same_pair: bool = False
    """This side has a seat, and so has its opponent of the last game."""
    host_away: bool = False

    @property
    def my_seat(self) -> int | None:
        return next((seat for seat, person in enumerate(self.seats) if person and person.me), None)

    @property
    def awaited(self) -> list[Person]:
        """Whom this side waits for, when it has to wait."""
        away = [person for person, away in zip(self.seats, self.away, strict=True) if person and away]
        others = [person for person in self.seats if person and not person.me]
        return [self.host] if self.host_away else away or others

    def reaches(self, key: str) -> bool:
        """Whether whoever has this fingerprint would hear from this side now."""
        seated = (person for person, away in zip(self.seats, self.away, strict=True) if person and not away)
        return not self.host_away and any(each.key == key for each in (self.host, *seated, *self.watchers))

    @property
    def full(self) -> bool:
        return None not in self.seats

    @property
    def host_plays(self) -> bool:
        return self.host in self.seats
