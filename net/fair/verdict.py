"""What an audit can conclude."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from game.core import AnyMoment, Over, Role


class Verdict(StrEnum):
    VERIFIED = "verified"
    CHEATED = "cheated"
    UNFINISHED = "unfinished"
    CORRUPT = "corrupt"


class Breach(Exception):
    """A broken rule of the protocol. The message completes a sentence that starts with who broke it."""

    def __init__(self, rule: str, deed: str) -> None:
        super().__init__(deed)
        self.rule = rule


@dataclass(frozen=True, slots=True)
class Fault:
    seat: int
    role: Role
    entry: int
    rule: str
    message: str


@dataclass(frozen=True, slots=True)
class Report:
    verdict: Verdict
    summary: str
    """The verdict as a sentence for players."""
    game: str | None = None
    names: Mapping[Role, str] = field(default_factory=dict)
    over: Over | None = None
    """Set only when the result stands: the game is verified, or somebody cheated."""
    entries: int = 0
    head: bytes | None = None
    fault: Fault | None = None
    owing: Role | None = None
    """In an unfinished game, whose entry is missing."""
    cleared: frozenset[Role] = frozenset()
    """Who has opened their secrets and is shown to have played fair."""
    checks: tuple[str, ...] = ()
    """What was checked and held, in plain words."""
    moments: tuple[AnyMoment, ...] = ()
    """The whole game. Secrets are in it only when it is verified."""
