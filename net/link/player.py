"""One seat of a network game: keeping its log and the peer's the same, whatever happens between them."""

from collections.abc import Hashable

from net.fair.bodies import Play
from net.fair.log import HELLOS, BrokenEntryError
from net.fair.seat import Seat
from net.fair.verdict import Verdict
from net.link import limits
from net.link.channel import Channel
from net.link.frames import Chat, Frame, Head, Post, Rematch, Resignation
from net.link.hellos import game_tag
from net.link.limits import Allowance
from net.link.linked import LinkedSession
from net.play.sitting import Sitting
from net.play.snapshot import Remark
from net.text import CHAT_LIMIT, clean
from net.wire import unpack


class PlayerSession(LinkedSession):
    def __init__(self, sitting: Sitting, pace: float) -> None:
        self._peer_has = HELLOS
        self._next_to_send: int | None = None
        """Unknown on each new connection, until the peer says how much it has."""
        self._told: set[Hashable] = set()
        self._peer_talk = Allowance(limits.CHAT_HEARD)
        self._ended_before = sitting.match.owed is None
        # A save may lack entries that this seat once signed, and signing others in their place is cheating.
        sitting.held = sitting.has_save
        super().__init__(sitting, sitting.match.name(sitting.seats[0].number), pace)

    @property
    def _seat(self) -> Seat:
        return self._sitting.seats[0]

    @property
    def _game(self) -> bytes:
        return game_tag(self._sitting.match)

    def rematch(self) -> None:
        self._then_advance(lambda: self._update(rematch_sent=self._sitting.report is not None))

    async def _close(self) -> None:
        # A finished game is continued once for the peer's sake, and then no longer offered.
        if self._ended_before and not self._closed:
            self._update(gone=True)
            self._keep()
        await super()._close()

    def _attach(self, channel: Channel) -> None:
        channel.trust()
        self._told, self._next_to_send = set(), None
        super()._attach(channel)

    def _play_next(self, seat: Seat, score: tuple[int, int]) -> None:
        # Only a peer who has the whole of the last game starts the next.
        self._peer_has = len(self._sitting.match.log.entries)
        self._keep()
        self._peer_has, self._next_to_send, self._ended_before = HELLOS, None, False
        self._update(rematch_sent=False, rematch_offered=False)
        self._sit(self._sitting.followed_by(seat, score))

    async def _hear(self, channel: Channel, frame: Frame) -> None:
        match frame:
            case Head(game, count) if game == self._game:
                self._peer_has = count
                if self._next_to_send is None:
                    # Repeating the last entry in common shows the peer at once if the two logs differ.
                    self._next_to_send = max(HELLOS, min(count, len(self._sitting.match.log.entries)) - 1)
            case Post(entry) if not self._sitting.report:
                self._take(entry)
            case Resignation(note) if not self._sitting.match.over:
                self._seat.hold(note)
            case Rematch(game) if game == self._game:
                self._update(rematch_offered=True)
            case Chat(_, text, False) if self._peer_talk.spend():
                name = self._sitting.match.name(1 - self._seat.number)
                self._remark(Remark(name, clean(text, CHAT_LIMIT)))
                self._spoken(Chat(name, clean(text, CHAT_LIMIT), spectator=False))
        if self._next_to_send is not None:
            self._sitting.held = self._peer_has > len(self._sitting.match.log.entries)

    def _take(self, raw: bytes) -> None:
        match = self._sitting.match
        entry = match.log.authenticate(raw)
        forgotten = entry.seat == self._seat.number and entry.seq == len(match.log.entries)
        if forgotten and entry.kind == "play" and unpack(entry.body, Play).seal:
            raise BrokenEntryError("this save is older than the game, and lacks one of your secrets")
        match.receive(raw)
        if match.twin:
            raise BrokenEntryError(f"there are two different entries numbered {entry.seq}")
        self._peer_has = max(self._peer_has, entry.seq + 1)

    def _send(self) -> None:
        if not self._channel:
            return
        sitting, note = self._sitting, self._seat.resignation
        entries, ended = sitting.match.log.entries, sitting.report is not None
        self._tell(Head(self._game, len(entries)), once_for=(self._game, ended))
        if self._next_to_send is None:
            return
        unsent = entries[self._next_to_send :]
        self._channel.send(*(Post(entry.raw) for entry in unsent if self._is_news(entry.seq, entry.seat)))
        self._next_to_send = len(entries)
        if note and note.seat == self._seat.number and not sitting.match.over:
            self._tell(Resignation(note))
        if self._company.rematch_sent:
            self._tell(Rematch(self._game))

    def _is_news(self, seq: int, author: int) -> bool:
        return author == self._seat.number or seq >= self._peer_has

    def _tell(self, frame: Frame, once_for: Hashable = None) -> None:
        """Send a frame once on each connection."""
        if self._channel and (once_for or frame) not in self._told:
            self._told.add(once_for or frame)
            self._channel.send(frame)

    def _needs_save(self) -> bool:
        report = self._sitting.report
        verified = report is not None and report.verdict is Verdict.VERIFIED
        return verified and not self._company.gone and self._peer_has < len(self._sitting.match.log.entries)
