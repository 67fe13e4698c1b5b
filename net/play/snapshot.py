"""All that the window or the terminal may know of a game at one instant. It never changes once made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from game.core import AnyMoment, AnyRules, Over, Role
from net.fair.seals import Seal
from net.fair.verdict import Report
from net.store.records import Record
from net.store.saves import Mode


class Link(StrEnum):
    UP = "up"
    LOST = "lost"
    """The connection broke, and is being mended."""
    LEFT = "left"
    """The other side said goodbye. They may yet resume."""


@dataclass(frozen=True, slots=True)
class Remark:
    """A line of chat. The name and text are a stranger's: cleaned, and never markup."""

    name: str
    text: str
    mine: bool = False
    spectator: bool = False


@dataclass(frozen=True, slots=True)
class Company:
    """Who else is there. A local game keeps the defaults."""

    link: Link = Link.UP
    fingerprint: str = ""
    watchers: tuple[str, ...] = ()
    chat: tuple[Remark, ...] = ()
    rematch_sent: bool = False
    rematch_offered: bool = False
    gone: bool = False
    """One side has left for good, so there is no use in waiting."""
    undelivered: bool = False
    """The game is over, and the other player has yet to confirm its last entry."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    rules: AnyRules
    mode: Mode
    names: Mapping[Role, str]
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
    checks: tuple[str, ...] = ()
    head: bytes = b""
    record: Record | None = None
    record_path: Path | None = None
    notes: Mapping[Role, bytes] = field(default_factory=dict)
    company: Company = field(default_factory=Company)
    resigning: bool = False
    """This side's resignation is signed, and waits to be logged."""
    warning: str = ""
    """Trouble that the player should know of, such as a full disk."""

    @property
    def waiting_for_peer(self) -> bool:
        return self.company.link is not Link.UP and not self.company.gone and not self.report
