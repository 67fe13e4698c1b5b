"""The ways onto a table. The menus import this only when it is needed, so the title comes up quickly."""

from collections import deque
from pathlib import Path

from net.play import local
from net.play.review import review
from net.play.session import Session
from net.store.files import DamagedFileError
from scenes.kit.app import App
from scenes.kit.dialog import Dialog
from scenes.kit.text import escape
from scenes.table.lesson import LessonScene
from scenes.table.replay import ReplayScene
from scenes.table.scene import TableScene

BOT_PACE = 0.7

latest: deque[Session] = deque(maxlen=1)
"""The last table opened, for `--record` and `--json` to report on."""


def open_table(app: App, session: Session) -> None:
    """Leaving the table leads back to the first scene."""
    latest.append(session)
    app.home(TableScene(app, session))


def open_replay(app: App, path: Path) -> None:
    try:
        app.push(ReplayScene(app, review(path)))
    except DamagedFileError as error:
        app.push(Dialog(app, "That record cannot be opened", escape(str(error))))


def open_lesson(app: App, game: str) -> None:
    def play() -> None:
        open_table(app, local.against_bot(local.terms(game), app.settings.name, "easy", pace=BOT_PACE))

    app.home(LessonScene(app, game, play))
