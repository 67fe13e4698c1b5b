"""A run of games played by the protocol. `advance` is a move's whole way from the click to the wire."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from time import monotonic

from coldtrail.game.core import Role
from coldtrail.net.fair.bodies import Terms
from coldtrail.net.fair.clock import TICK_SECONDS
from coldtrail.net.fair.game import Game
from coldtrail.runtime import loop
from coldtrail.sessions import both_seats
from coldtrail.sessions.bot_player import BotPlayer
from coldtrail.sessions.connection import Online
from coldtrail.sessions.problems import Unsaved
from coldtrail.sessions.save_file import SaveFile, now
from coldtrail.sessions.session import Session
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.sessions.snapshots import snapshot
from coldtrail.storage.saves import Mode

RETRY_SECONDS = 2.0


class GameSession(Session):
    """With `stand_in`, a bot of that level plays for each person. The save does not say so."""

    def __init__(self, file: SaveFile, pace: float = 0.0, stand_in: str | None = None) -> None:
        self.file = file
        self.online: Online | None = None
        """A connection puts itself here before the first `advance`."""
        self.next_name: str | None = None
        """What this side is called in the games that follow, if that has changed."""
        self.leaving = self.closed = False
        self._stand_in = stand_in
        if file.game:
            file.game.stand_in = stand_in
        self._number = 0
        self._clock_held = False
        self._bot = BotPlayer(pace, self._advance_with)
        self._alarm: asyncio.TimerHandle | None = None
        super().__init__(snapshot(file))

    @property
    def game(self) -> Game:
        """For what cannot be asked before a network table's first."""
        assert self.file.game
        return self.file.game

    # From any thread.

    def keep_notes(self, role: Role, notes: bytes) -> None:
        self.then_advance(lambda: self.file.notes.update({role: notes}))

    def resign(self, role: Role) -> None:
        self.then_advance(lambda: self.game.resign(role))

    def claim(self) -> None:
        """End the game as claimed, if `state.may_claim`."""

        def claim() -> None:
            self.game.proceed(now())
            self.game.make_claim()

        self.then_advance(claim)

    def abandon(self) -> None:
        """End the game as unfinished, and keep its record. It also ends a match, even between games."""
        self.then_advance(lambda: (self.online or self.game).abandon())

    def rematch(self, seen: Terms | None = None) -> None:
        """Offer or accept another game, with roles swapped: the next of the match, if there is one.

        A yes is only to the terms that were `seen` or, with none, to those that follow if nothing is changed.
        """
        self.then_advance(lambda: self.online.agree(seen) if self.online else self._play_again())

    def decline_rematch(self) -> None:
        """Turn down the other player's offer, or withdraw this side's."""
        self.then_advance(lambda: online(self).decline())

    def rename(self, name: str) -> None:
        self.then_advance(lambda: setattr(self, "next_name", name))

    def hold_clock(self, held: bool) -> None:
        """Say whether the screen is keeping its player from moving, as an animation does."""
        self._clock_held = held
        if self.state.clock:
            self.then_advance(self._hold_clock)

    def save(self) -> Future[Unsaved | None]:
        """Try once more to save. Any answer says why leaving now would lose the game."""

        async def save() -> Unsaved | None:
            self.advance()
            return None if self.file.saved else self.file.unsaved

        return loop.start(save())

    def close(self) -> None:
        """Leave the table. An unfinished game stays saved."""
        loop.wait_for(self.leave())

    def close_soon(self) -> None:
        """`close`, without waiting for the goodbyes."""
        loop.before_exit(self.leave())

    def then_advance(self, change: Callable[[], object] = lambda: None) -> None:
        def run() -> None:
            if not self.closed:
                change()
                self.advance()

        loop.soon(run)

    def _play(self, state: Snapshot, action: object) -> None:
        loop.soon(lambda: self._advance_with(state.head, action))

    # On the loop's thread.

    def advance(self) -> None:
        """Do all that can be done now. Call it after any change."""
        if self.closed:
            return
        self._proceed()
        # Sending an entry that the save lacks could, after a crash, make this seat sign another in its place.
        may_send = self._save() or not self.file.has_save
        if game := self.file.game:
            game.clock.unsent = not may_send
        if self.online:
            self.online.send(with_log=may_send)
        self.publish()
        self._set_alarm(self._next_alarm())
        self._ask_bot()

    def publish(self) -> None:
        state = replace(snapshot(self.file), number=self._number, failure=self._bot.failure)
        if online := self.online:
            state = replace(state, online=online.status(), warning=state.warning or online.trouble)
        self._show(state)

    def turn_to(self, game: Game, mode: Mode) -> None:
        """Move on to the next game."""
        last = self.file.game
        if last and last.seats and not last.report:
            self.file.discard()  # The other player never had this side's hello.
        elif last and self.online:
            last.conclude()
            if not last.report:
                last.abandon()
            self._save()
            self.publish()
        self._bot.stop()
        self.file = self.file.followed_by(game, mode)
        game.stand_in = self._stand_in
        self._number += last is not None
        self._hold_clock()

    async def leave(self) -> None:
        if self.closed:
            return
        self.leaving = True
        self._save()
        self.closed = True
        self._bot.stop()
        self._set_alarm(None)
        self.file.put_away()
        if self.online:
            await self.online.hang_up()

    def _advance_with(self, head: bytes, action: object | None) -> None:
        """Play an action, if the log still ends at `head`."""
        if self.closed:
            return
        self._proceed()
        # A second click, or a move overtaken by a resignation or the clock, was meant for a table now gone.
        if action is not None and (seat := self.game.chooser) and seat.public.log.head == head:
            seat.play(action)
        self.advance()

    def _proceed(self) -> None:
        if self.online:
            self.online.proceed()
        else:
            self.game.proceed(now())

    def _save(self) -> bool:
        if self.online:
            self.file.saved_table = self.online.saved_table()
        return self.file.keep(even_if_ended=bool(self.online and self.online.needs_save))

    def _ask_bot(self) -> None:
        if (game := self.file.game) and (seat := game.chooser) and (level := game.bot_for(seat)):
            self._bot.start(seat, level, game.clock.left(seat.number))

    def _play_again(self) -> None:
        if self.game.report:
            renamed = self.next_name if self.file.mode is Mode.BOT else None
            self.turn_to(both_seats.game_after(self.game, renamed), self.file.mode)

    def _hold_clock(self) -> None:
        self.game.clock.tick(now())
        self.game.clock.screen_busy = self._clock_held

    def _next_alarm(self) -> float | None:
        retry = monotonic() + RETRY_SECONDS if self.file.problem else None
        clock = self.file.game.clock.alarm if self.file.game else None
        return min(filter(None, (retry, self.file.stale_at, clock)), default=None)

    def _set_alarm(self, when: float | None) -> None:
        """Until then the clock ticks, so that it can tell time that was watched from time asleep."""
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if not self.closed and (when or self.file.timed):
            wait = min(TICK_SECONDS, when - monotonic()) if when else TICK_SECONDS
            self._alarm = loop.loop().call_later(wait, self._tick, when)

    def _tick(self, alarm: float | None) -> None:
        gap = self.file.game and self.file.game.clock.tick(now())
        if not (gap or (alarm and monotonic() >= alarm)):
            self._set_alarm(alarm)
        elif not gap and self._only_the_save_is_due() and self._save() and not self.file.problem:
            self._set_alarm(self._next_alarm())
        else:
            self.advance()

    def _only_the_save_is_due(self) -> bool:
        """Then nothing on screen changes, and the window need not be woken."""
        if self.online or self.file.problem:
            return False
        alarm = self.game.clock.alarm
        return alarm is not None and alarm > monotonic() + TICK_SECONDS


def played(session: Session) -> GameSession:
    """For a screen that opens only over a real game, never over a lesson or a puzzle."""
    assert isinstance(session, GameSession)
    return session


def online(session: Session) -> Online:
    """For a screen that opens only at a network table."""
    connection = played(session).online
    assert connection
    return connection
