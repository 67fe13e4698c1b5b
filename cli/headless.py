"""Games without a window: a bot in each own seat, and the story on stderr. Each returns an exit code."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TypeVar

from coldtrail.cli.autoplay import Autoplay
from coldtrail.cli.narrator import news
from coldtrail.cli.outcome import EXIT_CODES, MISUSE, NOT_CONNECTED, conclude, fail, in_words, tell
from coldtrail.net.fair.bodies import Terms
from coldtrail.net.fair.verdict import Verdict
from coldtrail.net.invite.failures import Cause, HostError, JoinError
from coldtrail.net.messages import Purpose
from coldtrail.runtime import errors, loop
from coldtrail.runtime.observed import Observed
from coldtrail.sessions import local
from coldtrail.sessions.game_session import GameSession
from coldtrail.sessions.online.hosting import TablePlan, open_table
from coldtrail.sessions.online.joining import Attempt, AttemptState
from coldtrail.sessions.online.meeting import Meeting
from coldtrail.sessions.online.resume import resume_latest
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.storage.friends import Friend
from coldtrail.storage.saves import BotNeededError, Mode
from coldtrail.words import friends as friend_words
from coldtrail.words.files import file_trouble, key_trouble, save_passed_over
from coldtrail.words.joining import how_far
from coldtrail.words.language import in_turn, tr
from coldtrail.words.network import address_label, host_failure, invitation_news, join_failure
from coldtrail.words.problems import why_unsaved

T = TypeVar("T")

PATIENCE_SECONDS = 90.0
"""How long a missing peer is waited for."""
# Short enough to notice Ctrl-C, which does not break into a wait on every system.
_GLANCE_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class Options:
    name: str
    bot: str
    pace: float = 0.0
    record: Path | None = None
    as_json: bool = False
    relays: tuple[str, ...] | None = None
    befriend: bool = False


def demo(terms: Terms, seed: int | None, name: str | None, options: Options) -> int:
    return _see_through(local.demo(terms, options.bot, seed, options.pace, name), options)


def host(plan: TablePlan, options: Options) -> int:
    try:
        session = open_table(replace(plan, eager=True))
    except HostError as error:
        return fail(NOT_CONNECTED, "cannot_host", partial(host_failure, error), options.as_json)
    return _see_through(session, options)


def join(address: str, password: str, watch: bool, options: Options) -> int:
    purpose: Purpose = "watch" if watch else "join"
    name, bot, pace = options.name, options.bot, options.pace
    attempt = Attempt(address, name, password, purpose, bot, pace, options.relays, eager=not watch)
    said = {"", how_far(AttemptState())}
    with _states(attempt) as states:
        while not ((state := next(states)).failure or state.session):
            _tell_once((key_trouble(state.key_problem) if state.key_problem else "", how_far(state)), said)
    if state.session:
        return _see_through(state.session, options, to_play=not watch)
    assert isinstance(state.failure, JoinError)
    return fail(NOT_CONNECTED, state.failure.cause, partial(join_failure, state.failure), options.as_json)


def meet(friend: Friend, plan: TablePlan, chosen: bool, options: Options) -> int:
    meeting, said = Meeting(friend, plan, chosen), {""}
    with _states(meeting) as states:
        while not ((state := next(states)).failure or state.session):
            _tell_once((friend_words.how_far(friend.name, state), friend_words.obstacle(state)), said)
    if state.session:
        return _see_through(state.session, options, to_play=True)
    cause = state.failure.cause if isinstance(state.failure, JoinError) else "cannot_host"
    return fail(NOT_CONNECTED, cause, lambda: friend_words.why_not_met(state), options.as_json)


def resume(options: Options) -> int:
    try:
        session, damaged = resume_latest(options.pace, options.bot, options.bot, options.relays)
    except BotNeededError as refusal:
        return fail(MISUSE, "bot_needed", partial(file_trouble, refusal), options.as_json)
    for error in damaged:
        tell(save_passed_over(error))
    if session:
        return _see_through(session, options)
    code, cause = (EXIT_CODES[Verdict.CORRUPT], "damaged_save") if damaged else (MISUSE, "no_save")
    return fail(code, cause, lambda: tr("There is no unfinished game to carry on."), options.as_json)


def _invite(state: Snapshot) -> Iterator[str]:
    """A host's ways in: all of them before the first game, and afterwards only the code."""
    online, invitation = state.online, state.online.invitation
    if invitation and not state.begun:
        if online.key_problem:
            yield key_trouble(online.key_problem)
        yield tr("Waiting for a guest on port {port}.", port=online.port)
        yield from (f"  {address.text}  {address_label(address)}" for address in invitation.addresses)
        yield tr("Invite link: {link}", link=invitation.link)
        if not invitation.code:
            yield tr(
                "For a friend beyond your network, forward TCP port {port} on your router, or share a VPN.",
                port=online.port,
            )
        yield from invitation_news(invitation)
    if invitation and online.code:
        yield f"Invite code: {online.code}"  # Programs look for this line, in every language.


def _tell_once(lines: Iterable[str], said: set[str]) -> None:
    for line in lines:
        if line not in said:
            said.add(line)
            tell(line)


@contextmanager
def _states(source: Observed[T]) -> Iterator[Iterator[T]]:
    """Each state in turn, and the latest again when there is no news. Raises `trouble.StoppedError`."""
    states: SimpleQueue[T] = SimpleQueue()
    troubles: list[errors.Trouble] = []

    def subscribe() -> None:
        source.on_change = lambda: states.put(source.state)
        source.on_change()

    def in_turn() -> Iterator[T]:
        state = states.get()
        while not troubles:
            yield state
            with suppress(Empty):
                state = states.get(timeout=_GLANCE_SECONDS)
        raise errors.StoppedError(troubles[0])

    with errors.listening(troubles.append):
        loop.soon(subscribe)
        yield in_turn()


def _see_through(session: GameSession, options: Options, to_play: bool = False) -> int:
    if options.befriend and session.online:
        session.online.befriend_everyone()
    try:
        state = _narrate(session, Autoplay(session, PATIENCE_SECONDS, to_play))
    finally:
        _leave(session)
    # Whoever comes between games is shown the last one, which is not theirs to report.
    if not state.begun or (to_play and state.mode is Mode.WATCH):
        cause = state.online.dead and state.online.dead.cause
        error = cause if isinstance(cause, JoinError) else JoinError(Cause.CLOSED)
        return fail(NOT_CONNECTED, error.cause, partial(join_failure, error), options.as_json)
    return conclude(state, options.record, options.as_json)


def _narrate(session: GameSession, autoplay: Autoplay) -> Snapshot:
    """Tell each game, until there is no more to play or the peer is given up on."""
    before: Snapshot | None = None
    said: set[str] = set()
    _tell_once(_invite(session.state), said)
    with _states(session) as states:
        for state in states:
            if before and before.report and state.number != before.number:
                tell(in_words(before.report))
            _tell_once(_invite(state), said)
            for line in news(before, state):
                tell(line)
            if state.failure:
                raise errors.StoppedError(state.failure)
            before = state
            if not autoplay.carries_on(state, time.monotonic()):
                break
    return state


def _leave(session: GameSession) -> None:
    unsaved = None
    with suppress(TimeoutError):
        unsaved = session.save().result(loop.WAIT_SECONDS)
    session.close()
    state = session.state
    mid_match = state.match is not None and not state.match.over and not state.online.gone
    if state.mode in (Mode.WATCH, Mode.DEMO) or not state.begun or (state.report and not mid_match):
        return
    if unsaved or not state.saved:
        lost = tr("What was played since the last save is lost.")
        tell(in_turn([why_unsaved(unsaved), lost]) if unsaved else lost)
    elif state.online.gone:
        tell(tr("The game cannot go on. Its save is kept until you let it go, from Continue in the window."))
    else:
        tell(tr("The game is saved. Carry it on with `coldtrail resume`."))
