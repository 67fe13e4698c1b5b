"""All that the window or the terminal may know of a game at one instant. It never changes once made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from coldtrail.game.core import AnyMoment, AnyRules, Over, Role
from coldtrail.net.fair.bodies import Terms
from coldtrail.net.fair.clock import Dials
from coldtrail.net.fair.match import Match
from coldtrail.net.fair.seals import Seal
from coldtrail.net.fair.verdict import Check, Report
from coldtrail.runtime.errors import Trouble
from coldtrail.sessions.online_status import OnlineStatus
from coldtrail.sessions.problems import Problem
from coldtrail.storage.records import Record
from coldtrail.storage.saves import Mode


@dataclass(frozen=True, slots=True)
class Snapshot:
    rules: AnyRules
    mode: Mode
    names: Mapping[Role, str]
    """Namesakes are told apart."""
    moments: tuple[AnyMoment, ...]
    """The game so far. They hold only the secrets of `mine`."""
    mine: frozenset[Role] = frozenset()
    """The roles played by people at this screen."""
    turn: Role | None = None
    """The one of `mine` that must choose now."""
    over: Over | None = None
    """Set when play stops, a little before `report`."""
    report: Report | None = None
    number: int = 0
    """Counts the games of a session: a rematch has the next number."""
    score: Mapping[Role, int] = field(default_factory=dict)
    seals: tuple[Seal, ...] = ()
    checks: tuple[Check, ...] = ()
    head: bytes = b""
    record: Record | None = None
    record_path: Path | None = None
    notes: Mapping[Role, bytes] = field(default_factory=dict)
    online: OnlineStatus = field(default_factory=OnlineStatus)
    resigning: bool = False
    """This side's resignation is signed, and waits to be logged."""
    warning: Problem | None = None
    """Trouble that the player should know of, such as a full disk."""
    terms: Terms | None = None
    seats: Mapping[Role, int] = field(default_factory=dict)
    """Each role's seat, which is its place in a pair such as `match.score`."""
    match: Match | None = None
    """The match that this game is part of."""
    clock: Dials | None = None
    """Both players' time, if there is a clock. Read it with `time.monotonic()`."""
    may_claim: bool = False
    claim_at: float | None = None
    """When, by `time.monotonic()`, a claim will be allowed if nothing changes."""
    may_end: bool = False
    """The next entry is the other computer's, so ending the game is not running from it."""
    proved: bool = False
    """The win stands already, though the loser has yet to open."""
    saved: bool = True
    """Leaving now would lose nothing."""
    tag: str = ""
    """Whatever the starter of a local game asked to have kept with it."""
    bots: Mapping[Role, str] = field(default_factory=dict)
    """The level of the bot in each role that one plays here."""
    failure: Trouble | None = None
    """Why play has stopped, when the fault is this program's own."""

    @property
    def begun(self) -> bool:
        """A network table is only a lobby until its first game."""
        return bool(self.moments)

    @property
    def watching(self) -> bool:
        """At a network table with no seat in this game, as a spectator or as a host who sits out."""
        return self.mode.networked and not (self.mine or self.bots)
