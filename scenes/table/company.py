"""Who else is at a network table: spectators, and an opponent who has dropped out."""

from collections.abc import Iterator

from pygame import FRect

from net.play.session import Session
from net.play.snapshot import Link, Snapshot
from net.store.saves import Mode
from scenes.kit import decor, theme
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Answer, Dialog
from scenes.kit.text import escape
from scenes.kit.ui import Action, Ui, Widget
from scenes.kit.widgets import Hotspot
from scenes.table.stage import Offer, Prompt

STATUS = FRect(1196, 14, 136, 28)
LIST_WIDTH, LIST_PITCH, MOST_LISTED = 260, 26, 12
HEADINGS = {Link.LOST: "Connection lost", Link.LEFT: "A player has left"}


def opponent(state: Snapshot) -> str:
    """The other end of the connection, as rich text to start a sentence with."""
    if state.mode is Mode.WATCH or not state.mine:
        return "The host" if state.mode is not Mode.HOST else "Your guest"
    return f"**{escape(state.names[next(iter(state.mine)).other])}**"


def _news(state: Snapshot) -> str:
    if state.company.gone:
        return f"{opponent(state)} ended the game without resigning. It cannot go on."
    if state.company.link is Link.LOST:
        return f"{opponent(state)} cannot be reached. Play goes on by itself when they are back."
    return f"{opponent(state)} left without resigning. Play goes on if they come back."


class CompanyBar:
    def __init__(self, app: App, session: Session, leave: Action) -> None:
        self._app, self._session, self._leave = app, session, leave
        self._link = Link.UP
        self._watchers: tuple[str, ...] = ()
        self._dialog: Dialog | None = None

    def update(self, state: Snapshot) -> None:
        link = Link.UP if state.report else state.company.link
        if link is not self._link:
            self._link = link
            if self._dialog:
                self._dialog.close()
            if link is not Link.UP:
                self._offer_choices()
            elif not state.report:
                self._app.toast("Connected again.", theme.GOOD)
        if len(watchers := state.company.watchers) == len(self._watchers) + 1:
            self._app.toast(f"**{escape(watchers[-1])}** is watching.", theme.ICE)
        self._watchers = watchers

    def prompt(self, state: Snapshot, portrait: str) -> Prompt | None:
        if self._link is not Link.UP:
            options = Offer("link-options", "Options", self._offer_choices)
            return Prompt(HEADINGS[self._link], _news(state), portrait, offers=(options,))
        if state.resigning:
            return Prompt("Resigning", f"{opponent(state)} has yet to take note.", portrait)
        return None

    def widgets(self, state: Snapshot) -> Iterator[Widget]:
        if self._link is not Link.UP:
            yield Hotspot("link", STATUS, self._offer_choices)
        elif state.company.watchers:
            yield Hotspot("watchers", STATUS)

    def draw(self, c: Canvas, state: Snapshot, ui: Ui) -> None:
        watchers = state.company.watchers
        if self._link is not Link.UP:
            decor.pill(c, HEADINGS[self._link], STATUS.midright, theme.ALERT, "midright")
        elif watchers:
            decor.pill(c, f"{len(watchers)} watching", STATUS.midright, theme.ICE, "midright")
        if watchers and ui.pointed == "watchers":
            _list_names(c, watchers)

    def _offer_choices(self) -> None:
        state = self._session.state
        answers = [Answer("Wait" if state.waiting_for_peer else "See the table", None, "gold", "Esc")]
        body = _news(state)
        if state.mode is Mode.WATCH:
            answers.append(Answer("Leave", self._leave))
        else:
            body += "\n**End the game** closes it for good, as unfinished."
            answers += [
                Answer("Save for later", self._leave),
                Answer("End the game", self._session.abandon, "danger"),
            ]
        self._dialog = Dialog(self._app, HEADINGS[self._link], body, *answers, guarded=True)
        self._app.push(self._dialog)


def _list_names(c: Canvas, watchers: tuple[str, ...]) -> None:
    more = len(watchers) - MOST_LISTED
    names = [*watchers[:MOST_LISTED], *([f"and {more} more"] if more > 0 else [])]
    box = FRect(STATUS.right - LIST_WIDTH, STATUS.bottom + 10, LIST_WIDTH, LIST_PITCH * len(names) + 24)
    decor.panel(c, box)
    for place, name in enumerate(names):
        c.text(name, (box.x + 20, box.y + 25 + LIST_PITCH * place), width=box.w - 40)
