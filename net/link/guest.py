"""The guest's seat."""

from net.fair.bodies import HOST
from net.fair.log import HELLOS, BrokenEntryError
from net.fair.seat import Seat
from net.link import hellos
from net.link.calling import CallingSession
from net.link.channel import Channel
from net.link.failures import Cause, JoinError
from net.link.frames import Accept, Chat, Frame, Offer, Watchers
from net.link.handshake import Call
from net.link.player import PlayerSession


async def wait_for_seat(call: Call) -> Seat:
    """Wait until the host accepts this caller. Raises `JoinError`."""
    offer = await call.hear()
    if not isinstance(offer, Offer):
        raise JoinError(Cause.CLOSED)
    try:
        return hellos.accept(call.caller.key, call.caller.name, offer.hello, call.host_key)
    except BrokenEntryError as error:
        raise JoinError(Cause.BAD_GAME, why=error) from error


class GuestSession(PlayerSession, CallingSession):
    @property
    def _only_greeted(self) -> bool:
        """Whether the host may never have had this side's hello."""
        return len(self._sitting.match.log.entries) == HELLOS

    async def _come_back(self, call: Call) -> None:
        if await call.knock("join" if self._only_greeted else "return", (self._game,)):
            return
        if not self._only_greeted:
            raise JoinError(Cause.CLOSED)
        # The host has no such game, and nothing was dealt in it: a new one takes its place.
        seat = await wait_for_seat(call)
        if seat.match.rules is not self._sitting.match.rules:
            raise JoinError(Cause.BAD_GAME, why="it is not the game that you joined")
        unborn = self._sitting
        self._play_next(seat, (0, 0))
        unborn.discard()

    async def _hear(self, channel: Channel, frame: Frame) -> None:
        match frame:
            case Offer(hello) if self._company.rematch_sent and hello != self._host_hello:
                self._accept_rematch(hello)
            case Watchers() | Chat(spectator=True):
                self._hear_of_company(frame)
            case _:
                await super()._hear(channel, frame)

    @property
    def _host_hello(self) -> bytes:
        return self._sitting.match.log.entries[HOST].raw

    def _accept_rematch(self, hello: bytes) -> None:
        last = self._sitting
        seat = hellos.accept(self._seat.key, self._name, hello, self._host_key)
        if seat.match.terms != last.match.rematch_terms:
            raise BrokenEntryError("the rematch was not the same game with the roles swapped")
        self._play_next(seat, last.score)

    def _send(self) -> None:
        if self._only_greeted:
            self._tell(Accept(hellos.hello_of(self._seat)))
        super()._send()
