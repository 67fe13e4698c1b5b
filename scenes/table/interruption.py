"""What keeps a network game from going on, and how that is told. Bodies are rich text."""

import time
from enum import Enum, auto
from math import ceil

from coldtrail.net.peer.effects import Link, Why
from coldtrail.scenes.kit.text import escape
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.words.language import in_turn, tr
from coldtrail.words.players import player_name
from coldtrail.words.problems import why_closed


class Interruption(Enum):
    CLOSED = auto()
    ADJOURNED = auto()
    LOST = auto()
    LEFT = auto()


def of(state: Snapshot) -> Interruption | None:
    online = state.online
    if state.report:
        return None
    if is_dead(state):
        return Interruption.CLOSED
    if online.adjourned:
        return Interruption.ADJOURNED
    return {Link.LOST: Interruption.LOST, Link.LEFT: Interruption.LEFT}.get(online.link)


def is_dead(state: Snapshot) -> bool:
    return bool(state.online.dead or state.online.stale)


def is_disputed(state: Snapshot) -> bool:
    """The opponent has claimed the game, and this side's own timing does not bear them out."""
    return bool(state.mine and state.online.dead and state.online.dead.why is Why.I_DISPUTE)


def opponent(state: Snapshot) -> str:
    """The other end of the connection, as rich text to start a sentence with."""
    if not state.mine:
        awaited = state.online.lobby.awaited if state.online.lobby else []
        return f"**{escape(player_name(awaited[0].name))}**" if awaited else tr("The host")
    return f"**{escape(_opponents_name(state))}**"


def heading(state: Snapshot) -> str:
    match of(state):
        case Interruption.CLOSED if is_disputed(state):
            return tr("{name} has claimed the game", name=_opponents_name(state))
        case Interruption.CLOSED if not (state.online.closed or state.online.stale):
            return tr("The game cannot go on")
        case Interruption.CLOSED:
            return tr("The table is closed")
        case Interruption.ADJOURNED:
            return _adjourned_heading(state)
        case Interruption.LEFT:
            return tr("A player has left")
    return tr("Connection lost")


def news(state: Snapshot) -> str:
    # Somebody who only waits can never claim the game.
    against_host = state.online.lobby is None or state.online.lobby.host_plays
    advice = (
        tr("**Make your move** all the same: only then can you claim the game.")
        if state.turn and against_host and not is_disputed(state)
        else ""
    )
    return in_turn([_what_happened(state), advice])


def claim_news(state: Snapshot) -> str:
    if state.may_claim:
        return tr("You may **claim** the game.")
    if state.claim_at is None:
        return ""
    minutes, seconds = divmod(max(0, ceil(state.claim_at - time.monotonic())), 60)
    return tr("You may claim the game in **{time}**.", time=f"{minutes}:{seconds:02}")


def unopened(state: Snapshot) -> str:
    if state.proved:
        return tr("The audit waits for the other side's secrets. **The win is proved** even so.")
    return tr("The game is over, but the audit waits for the other side's secrets.")


def _opponents_name(state: Snapshot) -> str:
    return player_name(state.names[next(iter(state.mine)).other])


def _adjourned_heading(state: Snapshot) -> str:
    online = state.online
    if state.mine and (online.ready or online.link is not Link.UP):
        return tr("Waiting for {name}", name=_opponents_name(state))
    return tr("{name} is ready", name=_opponents_name(state)) if online.peer_ready else tr("Adjourned")


def _adjourned_news(state: Snapshot) -> str:
    if state.online.ready:
        return tr("You are ready. Play goes on as soon as {name} is.", name=opponent(state))
    if state.online.peer_ready:
        return tr("Play goes on as soon as you are ready too.")
    if state.mine and state.online.link is Link.UP:
        return tr("{name} is at the table. Play goes on when you are both ready.", name=opponent(state))
    return tr("The game is adjourned. It goes on when both players are here and ready.")


def _what_happened(state: Snapshot) -> str:
    online = state.online
    if cause := why_closed(state):
        return escape(cause)
    if online.gone:
        return tr("The game was ended before its finish, and cannot go on.")
    if online.adjourned:
        return _adjourned_news(state)
    if state.over:
        return unopened(state)
    if online.lobby and online.lobby.host_away and not online.lobby.host_plays:
        host = f"**{escape(player_name(online.lobby.host.name))}**"
        return tr("{name} cannot be reached. Play goes on by itself when they are back.", name=host)
    if online.link is Link.LOST:
        return tr(
            "{name} cannot be reached. Play goes on by itself when they are back.", name=opponent(state)
        )
    return tr("{name} left without resigning. Play goes on if they come back.", name=opponent(state))
