"""The ways from screen to screen, as `app.go`. Each is imported when opened, so the title starts quickly."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from coldtrail.runtime.files import DamagedFileError
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.go import Prospects
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.menus.title import TitleScene
from coldtrail.words.files import file_trouble
from coldtrail.words.language import tr

if TYPE_CHECKING:
    from datetime import date

    from coldtrail.scenes.menus.ringing import Doorbell
    from coldtrail.scenes.table.scene import TableScene
    from coldtrail.sessions.session import Session
    from coldtrail.sessions.snapshot import Snapshot
    from coldtrail.storage.summaries import Summary


class Router:
    """`kit.go.Routes` says what each way is for."""

    bot_pace = 0.7

    def __init__(self, app: App) -> None:
        self._app = app
        self.last_table: Session | None = None
        self._doorbell: Doorbell | None = None

    def title(self) -> None:
        self._app.warm_up = _import_what_follows
        self._app.push(TitleScene(self._app))
        self._app.after_drawing(self.listen_for_friends)

    def settings(self) -> None:
        from coldtrail.scenes.shared.settings import SettingsScene

        self._app.push(SettingsScene(self._app))

    def computer(self, game: str) -> None:
        from coldtrail.scenes.menus.setup import BotSetup

        self._app.push(BotSetup(self._app, game))

    def friend(self, game: str) -> None:
        from coldtrail.scenes.menus.friend import FriendScene

        self._app.push(FriendScene(self._app, game))

    def listen_for_friends(self) -> None:
        if self._app.settings.ringing and not self._doorbell:
            from coldtrail.scenes.menus.ringing import Doorbell

            self._doorbell = Doorbell(self._app)
        if self._doorbell:
            self._doorbell.refresh()

    def lesson(self, game: str) -> None:
        from coldtrail.scenes.solo import teaching

        teaching.teach(self._app, game, tr("Meet your first rival"), partial(self.career, game))

    def once_taught(self, game: str, then: Callable[[], object]) -> None:
        from coldtrail.scenes.solo import teaching

        teaching.once_taught(self._app, game, then)

    def career(self, game: str) -> None:
        from coldtrail.scenes.solo.career import CareerScene

        self._app.home(CareerScene(self._app, game))

    def puzzles(self, game: str) -> None:
        from coldtrail.scenes.solo.puzzles import PuzzlesScene

        self._app.push(PuzzlesScene(self._app, game))

    def today(self, day: "date | None" = None) -> None:
        from coldtrail.scenes.solo.cases import CasesScene

        self._app.push(CasesScene(self._app, day))

    def past_games(self) -> None:
        from coldtrail.scenes.menus.past import PastGamesScene

        self._app.push(PastGamesScene(self._app))

    def invitation(self, link: str) -> None:
        from coldtrail.scenes.lobby.join import open_invitation

        open_invitation(self._app, link)

    def table(self, session: "Session") -> None:
        from coldtrail.scenes.solo.case_table import CaseTable, LaterTryTable
        from coldtrail.scenes.solo.table import SoloTable
        from coldtrail.scenes.table.scene import TableScene
        from coldtrail.sessions.game_session import GameSession
        from coldtrail.sessions.solo.first_try import AGAIN, case_of
        from coldtrail.storage.saves import Mode

        if not session.state.begun:
            from coldtrail.scenes.lobby.lobby import FirstLobbyScene

            self._app.home(FirstLobbyScene(self._app, session))
            return
        self.last_table = session
        if isinstance(session, GameSession) and (case := case_of(session.state.tag)):
            self._app.home(CaseTable(self._app, session, case))
        elif isinstance(session, GameSession) and session.state.tag == AGAIN:
            self._app.home(LaterTryTable(self._app, session))
        elif isinstance(session, GameSession) and session.state.mode is Mode.BOT:
            self._app.home(SoloTable(self._app, session))
        else:
            self._app.home(TableScene(self._app, session))

    def saved_game(self, path: Path) -> None:
        from coldtrail.sessions.online.resume import resume
        from coldtrail.storage.saves import SaveInUseError

        try:
            self.table(resume(path, self.bot_pace))
        except (SaveInUseError, DamagedFileError) as error:
            self._tell(tr("That game cannot be continued"), escape(file_trouble(error)))

    def lobby(self, session: "Session") -> None:
        from coldtrail.scenes.lobby.lobby import LobbyScene

        self._app.push(LobbyScene(self._app, session))

    def replay(self, state: "Snapshot", moment: int = 0) -> None:
        from coldtrail.scenes.replay.scene import ReplayScene

        self._app.push(ReplayScene(self._app, state, moment))

    def look_back(self, table: "TableScene", moment: int) -> None:
        from coldtrail.scenes.replay.scene import ReplayScene

        self._app.push(ReplayScene(self._app, table.session.state, moment, table))

    def record(self, path: Path, summary: "Summary | None" = None) -> DamagedFileError | None:
        played = summary.played if summary else None
        mine = frozenset({played} if played else ())
        bots = {played.other: summary.bot} if summary and played and summary.bot else {}
        return self._open_record(path, lambda state: self.replay(replace(state, mine=mine, bots=bots)))

    def next_up(self) -> Prospects:
        from coldtrail.scenes.menus.next_up import NextUp

        return NextUp(self._app)

    def share(self, game: "Snapshot | Path") -> None:
        from coldtrail.scenes.export.exhibit import Exhibit
        from coldtrail.scenes.export.share import ShareScene

        if isinstance(game, Path):
            self._open_record(game, self.share)
        else:
            self._app.push(ShareScene(self._app, Exhibit.of_table(game)))

    def board_view(self, game: str) -> type[Any]:
        board_view: type[Any] = import_module(f"coldtrail.scenes.{game}.board_view").BOARD_VIEW
        return board_view

    def _open_record(self, path: Path, show: Callable[["Snapshot"], object]) -> DamagedFileError | None:
        from coldtrail.sessions.review import review

        try:
            state = review(path)
        except DamagedFileError as error:
            self._tell(tr("That record cannot be opened"), escape(file_trouble(error)))
            return error
        show(state)
        return None

    def _tell(self, title: str, body: str) -> None:
        from coldtrail.scenes.kit.dialog import Dialog

        self._app.push(Dialog(self._app, title, body))


def _import_what_follows() -> None:
    """On a thread, so that no click has to wait for it."""
    from coldtrail.scenes.fugitive import board_view as fugitive  # noqa: F401
    from coldtrail.scenes.jack import board_view as jack  # noqa: F401
    from coldtrail.scenes.menus import setup  # noqa: F401
    from coldtrail.scenes.replay import scene  # noqa: F401
    from coldtrail.scenes.solo import career, puzzles, teaching  # noqa: F401
