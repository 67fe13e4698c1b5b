"""One try at taking a seat or watching."""

import asyncio
from dataclasses import dataclass, replace
from pathlib import Path

from net.fair.bodies import HOST
from net.fair.log import BrokenEntryError, Log, fingerprint
from net.link.address import parse
from net.link.calling import CallingSession
from net.link.failures import Cause, JoinError
from net.link.frames import MAX_GAMES
from net.link.guest import GuestSession, wait_for_seat
from net.link.handshake import Call, Caller, call, tidy_password
from net.link.rendezvous import Rendezvous
from net.link.spectator import SpectatorSession, wait_for_game
from net.play import engine
from net.play.observed import Observed
from net.play.sitting import Sitting
from net.store.files import DamagedFileError
from net.store.profile import load_profile
from net.store.saves import Mode, SaveInUseError, saved_games
from net.text import clean_name
from net.wire import pack


@dataclass(frozen=True, slots=True)
class AttemptState:
    status: str = "Connecting…"
    fingerprint: str = ""
    warning: str = ""
    failure: JoinError | None = None
    session: CallingSession | None = None


class Attempt(Observed[AttemptState]):
    """Starts at once, and ends with a session or a failure. Call its methods from any thread."""

    def __init__(
        self,
        typed: str,
        name: str,
        password: str = "",
        watch: bool = False,
        bot: str | None = None,
        pace: float = 0.0,
    ) -> None:
        super().__init__(AttemptState())
        self._watch, self._bot, self._pace = watch, bot, pace
        self._work = asyncio.run_coroutine_threadsafe(
            self._try(typed, clean_name(name), tidy_password(password)), engine.loop()
        )

    def cancel(self) -> None:
        """Stop trying. Once there is a session the connection is that session's, and this does nothing."""
        if not self.state.session:
            self._work.cancel()
            engine.soon(lambda: self.state.session and engine.spawn(self.state.session.leave()))

    async def _try(self, typed: str, name: str, password: str) -> None:
        try:
            address, profile = parse(typed), load_profile()
            self._show(AttemptState(f"Connecting to {address.endpoint}…", warning=profile.problem))
            caller = Caller(profile.key, name, address, password)
            first = await call(caller)
            with first.channel.closed_on_error():
                session = await (self._spectate(first) if self._watch else self._sit_down(first))
        except JoinError as error:
            self._show(replace(self.state, status=error.message, failure=error))
        else:
            session.follow(caller, first.channel)
            self._show(replace(self.state, status="Connected.", session=session))

    async def _spectate(self, first: Call) -> CallingSession:
        await first.knock("watch")
        self._wait(first, "Waiting for the game to begin…")
        return SpectatorSession(await wait_for_game(first), first.caller.name)

    async def _sit_down(self, first: Call) -> CallingSession:
        saves = _saves_with(first.host_key)
        if game := await first.knock("join", tuple(saves)):
            try:
                sitting = Sitting.restore(saves[game])
            except (DamagedFileError, SaveInUseError) as error:
                raise JoinError(Cause.TAKEN) from error
        else:
            self._wait(first, "Waiting for the host to accept you…")
            seat = await wait_for_seat(first)
            sitting = Sitting(Mode.GUEST, seat.match, [seat])
        caller = first.caller
        sitting.link = pack(Rendezvous(caller.address.host, caller.address.port, caller.password))
        sitting.stand_in(self._bot)
        return GuestSession(sitting, self._pace)

    def _wait(self, first: Call, status: str) -> None:
        self._show(replace(self.state, status=status, fingerprint=fingerprint(first.host_key)))


def _saves_with(host_key: bytes) -> dict[bytes, Path]:
    """This player's unfinished games with a host, so that joining again is as good as continuing."""
    found: dict[bytes, Path] = {}
    for saved in saved_games()[0]:
        if saved.save.mode is Mode.GUEST and saved.save.record.entries and len(found) < MAX_GAMES:
            log = Log()
            try:
                log.append(log.authenticate(saved.save.record.entries[HOST]))
            except BrokenEntryError:
                continue
            if log.hellos[HOST].key == host_key:
                found[log.head] = saved.path
    return found
