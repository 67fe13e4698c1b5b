"""Trouble at a table, in words that blame nobody who has not earned it."""

from coldtrail.net.fair.log import BrokenEntryError
from coldtrail.net.invite.failures import HostError, JoinError, Obstacle
from coldtrail.net.peer.effects import Disconnect, Why
from coldtrail.sessions.problems import Unfiled, Unsaved
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.storage.saves import Mode
from coldtrail.words.audit import flaw
from coldtrail.words.language import in_turn, mark, tr
from coldtrail.words.network import host_failure, join_failure
from coldtrail.words.system import system_says

_DISCONNECTS = {
    Why.THEY_LEFT: mark("{name} has left the table."),
    Why.THEY_WALKED_OUT: mark("{name} ended the game without resigning."),
    Why.THEY_HID: mark("{name} left without opening their secrets."),
    Why.I_GAVE_UP: mark("{name} had left, and you stopped waiting."),
    Why.MY_OLD_SAVE: mark(
        "This save is older than the game, and cannot catch up with it. "
        "If you have a later copy, continue that one."
    ),
    Why.THEIR_OLD_SAVE: mark(
        "{name} came back with a save that is older than the game. It can go on only from their latest one."
    ),
    Why.I_GARBLED: mark("{name} could not use what this copy sent, and ended the connection."),
    Why.I_DISPUTE: mark(
        "{name} has claimed the game. Your own timing does not agree, so it does not count here."
    ),
    Why.THEY_DISPUTE: mark("{name} has timed the game otherwise, and disputes your claim."),
}


def warning(state: Snapshot) -> str:
    match state.warning:
        case Unsaved() as problem if state.report:
            return why_unsaved(problem)
        case Unsaved(holds_moves=held) as problem:
            outcome = tr("Your moves wait until it can be.") if held else tr("You can play on.")
            return in_turn([why_unsaved(problem), outcome])
        case Unfiled(error):
            return tr(
                "The record cannot be kept in Past games: {reason}.", reason=system_says(error.strerror)
            )
        case Disconnect():
            return why_dead(state)
        case JoinError() as error:
            return join_failure(error)
        case HostError(obstacle=Obstacle.PORT_IN_USE) as error:
            return tr("Port {port} is in use. The game goes on as soon as it is free.", **error.facts)
        case HostError() as error:
            return host_failure(error)
    return ""


def why_unsaved(problem: Unsaved) -> str:
    if problem.error:
        return tr("The game cannot be saved: {reason}.", reason=system_says(problem.error.strerror))
    return tr("The game cannot be saved: another window has taken it over.")


def why_dead(state: Snapshot) -> str:
    """Why the other side will not be back. Nothing, if this side ended it."""
    hosting = state.mode is Mode.HOST
    match state.online.dead:
        case Disconnect(cause=JoinError() as error):
            return join_failure(error)
        case Disconnect(cause=BrokenEntryError() as error):
            return tr("The connection was ended: {flaw}", flaw=flaw(error))
        case Disconnect(Why.THEY_LEFT | Why.TABLE_CLOSED) if state.online.closed:
            return tr("The host has closed the table.")
        case Disconnect(why, opponent=name) if why in _DISCONNECTS:
            return tr(_DISCONNECTS[why], name=name or (tr("The guest") if hosting else tr("The host")))
    return ""


def why_stale(state: Snapshot) -> str:
    """Why waiting is probably no use."""
    return join_failure(stale) if (stale := state.online.stale) else ""


def why_closed(state: Snapshot) -> str:
    return why_dead(state) or why_stale(state)
