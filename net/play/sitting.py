"""One game as this machine holds it: the match, the seats played here, and their save and record."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from game.bots import LEVELS
from game.core import CONCEDED, Role
from net.fair.audit import audit, checks
from net.fair.bodies import GUEST, HOST
from net.fair.insider import moments
from net.fair.match import Match
from net.fair.seat import Seat
from net.fair.verdict import Report, Verdict
from net.play.snapshot import Snapshot
from net.store import history
from net.store.files import DamagedFileError
from net.store.records import Record
from net.store.saves import Mode, Save, SavedSeat, Slot


class Sitting:
    def __init__(
        self,
        mode: Mode,
        match: Match,
        seats: Sequence[Seat],
        bots: Mapping[int, str] | None = None,
        score: tuple[int, int] = (0, 0),
        slot: Slot | None = None,
    ) -> None:
        self.mode = mode
        self.match = match
        self.seats = seats
        self.bots = dict(bots or {})
        """The level of the bot in each seat that has one."""
        self.notes: dict[Role, bytes] = {}
        self.link = b""
        self.report: Report | None = None
        self.record_path: Path | None = None
        self.slot = slot or Slot()
        self.score_before = score
        self.held = False
        """Nothing may be signed, for the peer may have entries that this log lacks."""
        self._saved: Save | None = None
        self._stand_ins: dict[int, str] = {}

    @classmethod
    def restore(cls, path: Path) -> "Sitting":
        """Take over a save. Raises `DamagedFileError` or `SaveInUseError`."""
        slot = Slot(path)
        save = slot.load()
        try:
            match = save.record.to_match(path)
        except DamagedFileError:
            slot.release()
            raise
        seats = [_restore_seat(match, saved) for saved in save.seats]
        bots = {saved.number: saved.bot for saved in save.seats if saved.bot and saved.bot in LEVELS}
        sitting = cls(save.mode, match, seats, bots, save.score, slot)
        sitting.notes, sitting.link, sitting._saved = dict(save.notes), save.link, save
        return sitting

    def stand_in(self, level: str | None) -> None:
        """Let a bot play for each person. The save does not say so: they can take the game back."""
        if level:
            self._stand_ins = {seat.number: level for seat in self.people}
            self.bots |= self._stand_ins

    def followed_by(self, seat: Seat, score: tuple[int, int]) -> "Sitting":
        """The next game with the same peer."""
        sitting = Sitting(self.mode, seat.match, [seat], score=score)
        sitting.link = self.link
        sitting.stand_in(self._stand_ins.get(seat.number))
        return sitting

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.number not in self.bots]

    @property
    def chooser(self) -> Seat | None:
        free = () if self.report or self.held else self.seats
        return next((seat for seat in free if seat.must_choose), None)

    @property
    def score(self) -> tuple[int, int]:
        """Games won by the host and the guest, this one included."""
        winner = self.match.seat_of(self.report.over.winner) if self.report and self.report.over else None
        return self.score_before[HOST] + (winner == HOST), self.score_before[GUEST] + (winner == GUEST)

    @property
    def has_save(self) -> bool:
        return self._saved is not None

    def proceed(self) -> None:
        """Post every entry that needs no choice, and audit the game once there is no more to learn."""
        if self.report:
            return
        while not self.held and any(seat.proceed() for seat in self.seats):
            pass
        # An early opening may prove a bad draw by itself, and the cheat may never answer it.
        if self.match.owed is None or (self.match.over and self.match.over.ending == CONCEDED):
            report = audit(self.match)
            self.report = None if report.verdict is Verdict.UNFINISHED else report

    def abandon(self) -> None:
        """Stop for good, signing nothing."""
        self.report = self.report or audit(self.match)

    def keep(self) -> None:
        """Save whatever is new, and file the record of an ended game. Raises `OSError`."""
        if self.seats and self.mode is not Mode.DEMO and not self.record_path:
            save = self._save()
            if save != self._saved:
                self.slot.write(save)
                self._saved = save
        if self.report and not self.record_path:
            self.record_path = history.keep(
                Record.of(self.match), self.report, self._played(), self.slot.path.stem
            )

    def forget(self) -> None:
        """Delete the save of a game whose record is filed. Raises `OSError`."""
        if self.record_path and self._saved:
            self.slot.delete()
            self._saved = None

    def discard(self) -> None:
        """Drop a game that never got under way."""
        with suppress(OSError):
            self.slot.delete()

    def snapshot(self) -> Snapshot:
        match, chooser = self.match, self.chooser
        people = self.people if match.hider is not None else []
        for seat in people:
            seat.catch_up()
        return Snapshot(
            match.rules,
            self.mode,
            names={role: match.name(match.seat_of(role)) for role in Role},
            moments=moments(match, people),
            mine=frozenset(seat.role for seat in people),
            turn=chooser.role if chooser and chooser in people else None,
            over=self.report.over if self.report else match.over,
            report=self.report,
            score={role: self.score[match.seat_of(role)] for role in Role},
            seals=tuple(match.seals.values()),
            checks=self.report.checks if self.report else checks(match),
            head=match.log.head,
            record=Record.of(match),
            record_path=self.record_path,
            notes=dict(self.notes),
            resigning=not match.over and any(seat.resignation for seat in people),
        )

    def _played(self) -> Role | None:
        return self.people[0].role if len(self.people) == 1 else None

    def _save(self) -> Save:
        match = self.match
        bots = {number: level for number, level in self.bots.items() if number not in self._stand_ins}
        return Save(
            self.mode,
            match.rules.name,
            (match.name(HOST), match.name(GUEST)),
            match.rules.round(match.table),
            self.score_before,
            Record.of(match),
            tuple(_save_seat(seat, bots.get(seat.number)) for seat in self.seats),
            tuple(self.notes.items()),
            self.link,
        )


def _save_seat(seat: Seat, bot: str | None) -> SavedSeat:
    values = tuple(seat.values.items())
    return SavedSeat(seat.number, seat.key.private_bytes_raw(), seat.seed, values, seat.resignation, bot)


def _restore_seat(match: Match, saved: SavedSeat) -> Seat:
    seat = Seat(
        match, saved.number, Ed25519PrivateKey.from_private_bytes(saved.key), saved.seed, dict(saved.values)
    )
    seat.resignation = saved.resignation
    return seat
