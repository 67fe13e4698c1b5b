"""The coach's reviews, kept so that each coach judges a game once. A lost one is simply made again."""

from contextlib import suppress
from pathlib import Path

from coldtrail.game.calibration import calibration
from coldtrail.game.core import Role, Value
from coldtrail.net.fair.audit import replay
from coldtrail.net.fair.log import HELLOS
from coldtrail.net.wire import Packed, digest
from coldtrail.runtime.files import DamagedFileError, home
from coldtrail.runtime.version import VERSION
from coldtrail.storage.formats import Format
from coldtrail.storage.records import Record


class Note(Packed, frozen=True):
    """The coach on one decision."""

    at: int
    """The number of the moment that the mover looked at."""
    entry: int
    role: Role
    chance: float
    loss: float
    best_event: bytes
    best_secret: Value | None
    was_best: bool
    facts: bytes
    """The comment, as msgpack of the coach's `comment_type`."""
    reply: bytes
    """Likewise of its `reply_type`, or of nil."""


class Review(Packed, frozen=True):
    notes: tuple[Note, ...]


REVIEW = Format("review", 2, Review)


def path_for(record: Record) -> Path:
    """The name holds the release and this game's fit, for another of either may judge otherwise."""
    game = replay(record.entries[:HELLOS]).rules.name
    fit = digest("coach", calibration(game)).hex()[:8]
    return _folder() / f"{_name(record)}-{VERSION}-{fit}.review"


def kept(record: Record) -> Review | None:
    try:
        return REVIEW.load(path_for(record))
    except DamagedFileError:
        return None


def keep(record: Record, review: Review) -> None:
    with suppress(OSError, DamagedFileError):
        REVIEW.store(path_for(record), review)


def delete(record: Record) -> None:
    """Those of every release. Raises `OSError`."""
    for path in _folder().glob(f"{_name(record)}*.review"):
        path.unlink(missing_ok=True)


def _folder() -> Path:
    return home() / "reviews"


def _name(record: Record) -> str:
    return digest("review", *record.entries).hex()[:32]
