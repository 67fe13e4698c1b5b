"""Records of games: the log and nothing else, so that anyone can check one."""

from pathlib import Path

from net.fair.audit import audit_log, corrupt, replay
from net.fair.log import BrokenEntryError
from net.fair.match import Match
from net.fair.verdict import Report
from net.store.files import DamagedFileError
from net.store.formats import Format
from net.wire import Packed

SUFFIX = ".ctrail"


class Record(Packed, frozen=True):
    entries: tuple[bytes, ...]
    twin: bytes | None
    """A second entry for one place in the log, if somebody signed one."""

    @classmethod
    def of(cls, match: Match) -> "Record":
        return cls(tuple(entry.raw for entry in match.log.entries), match.twin.raw if match.twin else None)

    def to_match(self, source: Path) -> Match:
        """Raises `DamagedFileError`, naming the file that it came from."""
        try:
            return replay(self.entries, self.twin)
        except BrokenEntryError as error:
            raise DamagedFileError(source, f"{error}.") from error


RECORD = Format("record", 1, Record, checksum=False)


def verify(path: Path) -> Report:
    try:
        record = RECORD.load(path)
    except DamagedFileError as error:
        return corrupt(error.cause)
    return audit_log(record.entries, record.twin)
