"""What comes after a game: a rematch, the next game of a match, or the lobby."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from coldtrail.net.peer.effects import Link
from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.widgets import Button, Style
from coldtrail.scenes.table.board_view import Offer
from coldtrail.scenes.table.interruption import opponent
from coldtrail.sessions.game_session import played
from coldtrail.sessions.lobby import Lobby
from coldtrail.sessions.session import Session
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.storage.saves import Mode
from coldtrail.storage.settings import Settings
from coldtrail.words.games import wording
from coldtrail.words.language import in_turn, tr

ANSWER_SIZE, ANSWER_GAP = (150, 34), 8


def mid_match(state: Snapshot) -> bool:
    return bool(state.match and not state.match.over)


def between_games(state: Snapshot) -> bool:
    return bool(state.online.lobby and state.online.lobby.open)


def play_again(app: App, session: Session, seen: Lobby | None = None) -> None:
    """Under the name in Settings, if the player has chosen one."""
    if session.state.mode is not Mode.HOTSEAT and app.settings.name != Settings().name:
        played(session).rename(app.settings.name)
    played(session).rematch(seen.terms if seen and seen.open else None)


def rematch_news(state: Snapshot) -> str:
    online = state.online
    if _newly_seated(state):
        return tr("You play next. Your opponent and the terms are in the lobby.")
    if online.link is not Link.UP or not _same_pair(state):
        return ""
    if _terms_changed(state):
        return tr("The next game is on other terms. They are in the lobby.")
    name = opponent(state)
    if online.rematch_offered:
        return _what_is_offered(state, name)
    if online.rematch_sent:
        return tr("{name} has yet to answer.", name=name)
    return tr("{name} does not want to play again just now.", name=name) if online.rematch_declined else ""


def _what_is_offered(state: Snapshot, name: str) -> str:
    if mid_match(state):
        return tr("{name} is ready for the next game.", name=name)
    if state.match and state.match.extensible:
        return tr("{name} offers one more pair.", name=name)
    return tr("{name} offers a rematch, with roles swapped.", name=name)


def new_game_news(state: Snapshot) -> str:
    if match := state.match:
        begun = tr("**Game {number} of {games}** has begun.", number=match.number, games=match.games)
    else:
        begun = tr("**A new game** has begun.")
    if len(state.mine) != 1:
        return begun
    [role] = state.mine
    return in_turn([begun, tr("You are {role}.", role=wording(state.rules.name).mention(role))])


def _same_pair(state: Snapshot) -> bool:
    """Whether this side played, and has somebody to play again."""
    lobby = state.online.lobby
    seated = not lobby or (lobby.full and lobby.my_seat is not None and lobby.same_pair)
    return seated and not state.watching


def _newly_seated(state: Snapshot) -> bool:
    lobby = state.online.lobby
    return bool(lobby and lobby.open and lobby.full and lobby.my_seat is not None and not lobby.same_pair)


def _terms_changed(state: Snapshot) -> bool:
    return bool(state.online.lobby and state.online.lobby.changes)


class NextGame:
    """The buttons and the line of news that every screen at the end of a game shares."""

    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session

    def offers(self, state: Snapshot, style: Style = "gold") -> Iterator[Offer]:
        online = state.online
        by_lobby = not _same_pair(state) or _terms_changed(state)
        yield from self.to_lobby(state, style if by_lobby else "plain")
        if not by_lobby:
            possible = online.link is Link.UP and not online.rematch_sent
            again = partial(play_again, self._app, self._session, online.lobby)
            yield Offer("rematch", _label(state), again, "N", style, enabled=possible)

    def to_lobby(self, state: Snapshot, style: Style) -> Iterator[Offer]:
        if between_games(state):
            yield Offer("lobby", tr("Lobby"), partial(self._app.go.lobby, self._session), "O", style)

    def answers(self, state: Snapshot, row: FRect) -> Iterator[Button]:
        """At the right of the news: the way out of an offer."""
        if _offer_stands(state):
            id, label = (
                ("withdraw", tr("Withdraw")) if state.online.rematch_sent else ("decline", tr("Decline"))
            )
            box = FRect((0, 0), ANSWER_SIZE).move_to(midright=row.midright)
            yield Button(id, box, label, played(self._session).decline_rematch, "link", key="W")

    def draw_news(self, c: Canvas, state: Snapshot, row: FRect) -> None:
        gone = (
            ""
            if state.online.link is Link.UP or _newly_seated(state)
            else tr("{name} is no longer at the table.", name=opponent(state))
        )
        right = row.right - (ANSWER_SIZE[0] + ANSWER_GAP) * _offer_stands(state)
        c.rich(gone or rematch_news(state), (right, row.centery), colour=theme.LAMP, anchor="midright")


def _offer_stands(state: Snapshot) -> bool:
    online = state.online
    playing = online.link is Link.UP and _same_pair(state) and not _terms_changed(state)
    return playing and (online.rematch_sent or online.rematch_offered)


def _label(state: Snapshot) -> str:
    if state.online.rematch_sent:
        return tr("Waiting…")
    if mid_match(state):
        return tr("Next game")
    if state.online.rematch_offered:
        return tr("Accept")
    if state.match:
        return tr("One more pair") if state.match.extensible else tr("New match")
    return tr("Rematch")
