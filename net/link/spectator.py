"""A spectator, who takes the log from the host and checks it alone."""

from net.fair.log import BrokenEntryError
from net.fair.match import Match
from net.link import hellos
from net.link.calling import CallingSession
from net.link.channel import Channel, ChannelClosedError
from net.link.failures import Cause, JoinError
from net.link.frames import Frame, Post, Show
from net.link.handshake import Call
from net.play.sitting import Sitting
from net.store.saves import Mode


async def wait_for_game(call: Call) -> Sitting:
    """Wait until the host has a game to show, and catch up with it. Raises `JoinError`."""
    show = await call.hear()
    try:
        if isinstance(show, Show):
            return await _catch_up(call.channel, show, call.host_key)
    except BrokenEntryError as error:
        raise JoinError(Cause.BAD_GAME, why=error) from error
    except ChannelClosedError as error:
        raise JoinError(Cause.CLOSED) from error
    raise JoinError(Cause.CLOSED)


async def _catch_up(channel: Channel, show: Show, host_key: bytes) -> Sitting:
    match = Match()
    for _ in range(show.count):
        if not isinstance(post := await channel.receive(), Post):
            break
        if match.log.entries:
            match.receive(post.entry)
        else:
            hellos.take(match, post.entry, host_key)
    if not match.begun:
        raise BrokenEntryError("it does not start with both players' hellos")
    return Sitting(Mode.WATCH, match, [], score=show.score)


class SpectatorSession(CallingSession):
    async def _come_back(self, call: Call) -> None:
        await call.knock("watch")
        shown = await wait_for_game(call)
        try:
            self._turn_to(shown)
        except BrokenEntryError as error:
            raise JoinError(Cause.BAD_GAME, why=error) from error

    async def _hear(self, channel: Channel, frame: Frame) -> None:
        match frame:
            case Show():
                self._turn_to(await _catch_up(channel, frame, self._host_key))
            case Post(entry) if not self._sitting.report:
                self._sitting.match.receive(entry)
            case _:
                self._hear_of_company(frame)

    def _turn_to(self, shown: Sitting) -> None:
        match = self._sitting.match
        if shown.match.game_id == match.game_id:
            if not self._sitting.report:
                for entry in filter(None, (*shown.match.log.entries, shown.match.twin)):
                    match.receive(entry.raw)
            return
        if shown.match.rules is not match.rules:
            raise BrokenEntryError("the host has moved on to a different game")
        self._sitting.abandon()
        self._advance()
        self._sit(shown)
