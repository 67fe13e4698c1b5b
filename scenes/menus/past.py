"""Past games, with the saved ones first: continue, replay, share or delete one."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from coldtrail.game.core import Role
from coldtrail.runtime.files import DamagedFileError
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.dialog import Answer, Dialog
from coldtrail.scenes.kit.scroll import ScrollList
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Button, Choice
from coldtrail.scenes.menus import past_rows, saved
from coldtrail.scenes.menus.past_record import RecordPanels
from coldtrail.scenes.shared import page
from coldtrail.scenes.shared.game_info import game_titles
from coldtrail.scenes.shared.page import Page
from coldtrail.storage import history
from coldtrail.storage.history import PastGame
from coldtrail.storage.saves import SavedGame
from coldtrail.storage.summaries import Result, Summary
from coldtrail.words.language import mark, tr, tr_count
from coldtrail.words.players import player_name
from coldtrail.words.system import system_says

PANEL = FRect(436, page.TOP, 1104, page.BOTTOM - page.TOP)
LIST = FRect(PANEL.x + 18, PANEL.y + 126, PANEL.w - 36, 480)
GAME_FILTER = FRect(LIST.x + 6, PANEL.y + 22, 390, 44)
RESULT_FILTER = FRect(GAME_FILTER.right + 16, GAME_FILTER.y, 520, 44)
BUTTON_TOP, BUTTON_WIDTH, BUTTON_PITCH = PANEL.bottom - 76, 170, 182
ROW_HEIGHT = 48
FIRST_READ = 50
"""This many of the latest games are shown while the rest are read."""
RESULT_CHOICES: dict[tuple[Result, ...], str] = {
    tuple(Result): mark("Any result"),
    (Result.WON,): mark("Won"),
    (Result.LOST,): mark("Lost"),
    (Result.CLAIMED, Result.CLAIMED_AGAINST): mark("Claimed"),
    (Result.NONE,): mark("Other"),
}

_Found = tuple[list[PastGame], list[DamagedFileError]]


class PastGamesScene(Page):
    heading = mark("Past games")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games: list[PastGame | SavedGame] = []
        """Those that the filters let through."""
        self.damaged: list[DamagedFileError] = []
        self.tally: Counter[tuple[str, Role, bool]] = Counter()
        self._all: list[PastGame] = []
        self._saved: list[SavedGame] = []
        self._damaged_saves: list[DamagedFileError] = []
        self._game, self._results = "", tuple(Result)
        self._reading = True
        self._selected = 0
        self._record = RecordPanels(self._filter)
        self._list = ScrollList("games", LIST, self._draw_row, on_pick=self._pick)
        app.in_background(lambda: (saved.shelf(), history.past_games(FIRST_READ)), self._show_first)

    @property
    def settled(self) -> bool:
        return not self._reading

    def update(self, seconds: float) -> None:
        if self.ui.keyboard:
            self._selected = self._list.cursor

    def controls(self) -> Iterator[Widget]:
        if self._all or self._saved:
            games = {"": tr("Both games"), **game_titles()}
            results = {each: tr(name) for each, name in RESULT_CHOICES.items()}
            yield Choice("game", GAME_FILTER, games, self._game, self._choose_game)
            yield Choice("result", RESULT_FILTER, results, self._results, self._choose_results)
        if self.games:
            yield self._list
            yield from self._buttons(self.games[self._list.cursor])
        if self._record.opponents:
            yield self._record.list
        if self.damaged:
            yield page.damaged_link(self.app, (LIST.x, BUTTON_TOP + 6), self.damaged)

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        self._record.draw(c)
        decor.panel(c, PANEL)
        if self.games:
            past_rows.draw_headings(c, LIST.x, LIST.y - 25)
            decor.rule(c, LIST.x, LIST.right, LIST.y - 8)
            count = (
                tr("Reading…")
                if self._reading
                else tr_count("{count:,} game", "{count:,} games", len(self.games))
            )
            c.text(count, (LIST.right - 8, GAME_FILTER.centery), colour=theme.MUTED, anchor="midright")
        elif self._reading:
            c.text(tr("Reading the records…"), PANEL.center, theme.ITALIC, theme.MUTED, "center")
        elif self._all or self._saved:
            page.empty(
                c, PANEL.center, tr("No such games"), tr("Change a filter, or pick Everyone at the left.")
            )
        else:
            page.empty(
                c,
                PANEL.center,
                tr("No games yet"),
                tr("Finish one, and you can replay it here move by move."),
            )
        if not self.damaged:
            advice = tr("Drop a friend's record on this window to replay it.")
            c.text(
                advice,
                (LIST.x + 14, BUTTON_TOP + 25),
                theme.ITALIC,
                theme.MUTED,
                width=LIST.w - 3 * BUTTON_PITCH - 20,
            )

    def _buttons(self, game: PastGame | SavedGame) -> Iterator[Button]:
        box = FRect(LIST.right - 6 - BUTTON_WIDTH, BUTTON_TOP, BUTTON_WIDTH, page.CONTROL_HEIGHT)
        second, third = box.move(-BUTTON_PITCH, 0), box.move(-2 * BUTTON_PITCH, 0)
        opened = partial(self._open, game)
        if isinstance(game, SavedGame):
            discard = partial(saved.ask_to_discard, self.app, game, partial(self._forget, game))
            yield Button("discard", second, tr("Discard"), discard, key="Delete", hint=False)
            yield Button("continue", box, tr("Continue"), opened, "gold", key="Enter")
            return
        delete = partial(self._ask, game)
        yield Button(
            "delete", third, tr("Delete"), delete, key="Delete", hint=False, enabled=not self._reading
        )
        yield Button("share", second, tr("Share"), partial(self.app.go.share, game.path), key="E")
        yield Button("replay", box, tr("Replay"), opened, "gold", key="Enter")

    def _open(self, game: PastGame | SavedGame) -> None:
        if isinstance(game, SavedGame):
            self.app.go.saved_game(game.path)
        else:
            self.app.go.record(game.path, game.summary)

    def _forget(self, game: SavedGame) -> None:
        self._saved.remove(game)
        self._filter(self._list.cursor)

    def _show_first(self, found: tuple[tuple[list[SavedGame], list[DamagedFileError]], _Found]) -> None:
        (self._saved, self._damaged_saves), (games, damaged) = found
        self._show((games, damaged))
        if self.games:
            self.ui.focused, self.ui.keyboard = self._list.id, True
        if len(games) + len(damaged) >= FIRST_READ:
            self._reading = True
            self.app.in_background(history.past_games, self._show)

    def _show(self, found: _Found) -> None:
        games, damaged = found
        self.damaged, self._reading = [*self._damaged_saves, *damaged], False
        self._hold(games)

    def _hold(self, games: list[PastGame]) -> None:
        self._all, self.tally = games, history.tally(games)
        self._record.count(games)
        self._filter(self._list.cursor)

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._filter()

    def _choose_results(self, results: tuple[Result, ...]) -> None:
        self._results = results
        self._filter()

    def _filter(self, row: int = 0) -> None:
        unsettled = Result.NONE in self._results and self._record.chosen is None
        self.games = [game for game in self._saved if unsettled and self._game in ("", game.save.game)]
        self.games += [game for game in self._all if self._wanted(game.summary)]
        self._list.fill([ROW_HEIGHT] * len(self.games))
        self._list.reveal(row)
        self._selected = self._list.cursor

    def _wanted(self, summary: Summary) -> bool:
        whom = self._record.chosen
        matches = self._game in ("", summary.game) and summary.result in self._results
        return matches and (whom is None or whom == summary.identity)

    def _pick(self, row: int) -> None:
        """The first click selects a game, and another opens it."""
        if row == self._selected:
            self._open(self.games[row])
        self._selected = row

    def _ask(self, game: PastGame) -> None:
        summary = game.summary
        body = tr(
            "**{hider}** v **{hunter}**, {date}.\nIt leaves your record, and cannot be brought back.",
            hider=escape(player_name(summary.hider)),
            hunter=escape(player_name(summary.hunter)),
            date=page.when(summary.ended),
        )
        answers = (
            Answer(tr("Keep it"), key="Esc"),
            Answer(tr("Delete"), partial(self._delete, game), "danger"),
        )
        self.app.push(Dialog(self.app, tr("Delete this game?"), body, *answers, guarded=True))

    def _delete(self, game: PastGame) -> None:
        try:
            history.delete(game)
        except OSError as error:
            self.app.toast(
                escape(tr("The game cannot be deleted: {cause}.", cause=system_says(error.strerror))),
                theme.ALERT,
            )
        else:
            self._hold([other for other in self._all if other is not game])

    def _draw_row(self, c: Canvas, row: int, box: FRect) -> None:
        game = self.games[row]
        if row == self._list.cursor:
            c.rect(box, theme.faded(theme.LAMP, 0.1), 8, theme.LAMP, 1.5)
        if isinstance(game, SavedGame):
            past_rows.draw_saved(c, box, game)
        else:
            past_rows.draw_ended(c, box, game.summary)
        decor.rule(c, box.x + 8, box.right - 8, box.bottom - 1, theme.faded(theme.EDGE, 0.4))
