"""Past games, with the player's wins and losses in each role. Opening one replays it."""

from collections import Counter
from collections.abc import Iterator

from pygame import FRect

from game.core import Role
from net.fair.verdict import Verdict
from net.store import history
from net.store.files import DamagedFileError
from net.store.history import PastGame, Summary
from scenes import launch
from scenes.kit import decor, theme
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.icons import icon
from scenes.kit.scroll import ScrollList
from scenes.kit.theme import Font
from scenes.kit.ui import Widget
from scenes.menus import page
from scenes.menus.billing import BILLINGS
from scenes.menus.page import Page

TALLY = FRect(100, page.TOP, 340, page.BOTTOM - page.TOP)
PANEL = FRect(460, page.TOP, 1040, TALLY.h)
LIST = FRect(PANEL.x + 18, PANEL.y + 54, PANEL.w - 36, PANEL.h - 124)
ROW_HEIGHT, NAME_ROOM = 48, 168
COLUMNS = {"Date": 14, "Game": 178, "Hider": 284, "Hunter": 500, "Winner": 716, "Fair play": 862}
VERDICTS = {
    Verdict.VERIFIED: ("✓ Verified", theme.GOOD),
    Verdict.CHEATED: ("✗ Cheated", theme.ALERT),
    Verdict.UNFINISHED: ("Unfinished", theme.MUTED),
    Verdict.CORRUPT: ("✗ Corrupt", theme.ALERT),
}


class PastGamesScene(Page):
    heading = "Past games"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games: list[PastGame] = []
        self.damaged: list[DamagedFileError] = []
        self.tally: Counter[tuple[str, Role, bool]] = Counter()
        self._reading = True
        self._list = ScrollList("games", LIST, self._draw_row, on_pick=self._open)
        app.in_background(history.past_games, self._show)

    @property
    def settled(self) -> bool:
        return not self._reading

    def controls(self) -> Iterator[Widget]:
        if self.games:
            yield self._list
        if self.damaged:
            yield page.damaged_link(self.app, (PANEL.right - 330, PANEL.bottom - 54), self.damaged)

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        self._draw_tally(c)
        decor.panel(c, PANEL)
        if self.games:
            for heading, x in COLUMNS.items():
                c.text(heading, (LIST.x + x, PANEL.y + 29), theme.CAPS, theme.MUTED)
            decor.rule(c, LIST.x, LIST.right, PANEL.y + 46)
        elif not self._reading:
            page.empty(
                c, PANEL.center, "No games yet", "Finish one, and you can replay it here move by move."
            )
        advice = "Open a game to replay it, or drop a friend's record on this window."
        c.text(advice, (LIST.x + 14, PANEL.bottom - 36), theme.ITALIC, theme.MUTED)

    def _show(self, found: tuple[list[PastGame], list[DamagedFileError]]) -> None:
        games, self.damaged = found
        self.games = [game for game in games if game.summary.game in BILLINGS]
        self.tally, self._reading = history.tally(self.games), False
        self._list.fill([ROW_HEIGHT] * len(self.games))
        if self.games:
            self.ui.focused, self.ui.keyboard = self._list.id, True

    def _open(self, row: int) -> None:
        launch.open_replay(self.app, self.games[row].path)

    def _draw_tally(self, c: Canvas) -> None:
        decor.panel(c, TALLY, "Your record")
        y = TALLY.y + 82
        for game, billing in BILLINGS.items():
            decor.caption(c, billing.title, (TALLY.x + 20, y), TALLY.right - 20, theme.BRASS)
            for place, role in enumerate(Role):
                self._draw_role(c, game, role, y + 80 + place * 116)
            y += 304

    def _draw_role(self, c: Canvas, game: str, role: Role, y: float) -> None:
        part, x = BILLINGS[game].parts[role], TALLY.x + 118
        won, lost = self.tally[game, role, True], self.tally[game, role, False]
        c.draw(decor.token(part.portrait, 78), (TALLY.x + 60, y))
        c.text(part.name, (x, y - 25), Font("display", 22), theme.PAPER)
        c.rich(
            f"**{won}** won  ·  **{lost}** lost" if won + lost else "Not played yet",
            (x, y + 3),
            colour=theme.MUTED,
        )
        bar = FRect(x, y + 23, TALLY.right - 24 - x, 8)
        c.rect(bar, theme.NIGHT, 4, theme.EDGE)
        c.rect((*bar.topleft, round(bar.w * won / max(1, won + lost)), bar.h), theme.LAMP, 4)

    def _draw_row(self, c: Canvas, row: int, box: FRect) -> None:
        summary = self.games[row].summary
        billing = BILLINGS[summary.game]
        at = {heading: (box.x + x, box.centery) for heading, x in COLUMNS.items()}
        c.text(page.when(summary.ended), at["Date"], colour=theme.MUTED)
        c.text(billing.title, at["Game"], Font("display", 19), theme.PAPER)
        for role, name in zip(Role, (summary.hider, summary.hunter), strict=True):
            x, y = at[role.title()]
            c.draw(
                decor.token(billing.parts[role].portrait, 28, cleared=summary.winner is role.other),
                (x + 14, y),
            )
            c.text(name, (x + 36, y), theme.STRONG if role is summary.winner else theme.BODY, width=NAME_ROOM)
        _draw_winner(c, summary, at["Winner"])
        words, colour = VERDICTS[summary.verdict]
        decor.pill(c, words, at["Fair play"], colour, "midleft")
        decor.rule(c, box.x + 8, box.right - 8, box.bottom - 1, theme.faded(theme.EDGE, 0.4))


def _draw_winner(c: Canvas, summary: Summary, at: tuple[float, float]) -> None:
    if summary.winner is None:
        c.text("Nobody", at, colour=theme.MUTED)
    elif summary.winner is summary.played:
        words = c.text("You", at, theme.STRONG, theme.LAMP)
        c.draw(icon("star", 14, theme.LAMP), (words.right + 14, at[1]))
    else:
        c.text(BILLINGS[summary.game].parts[summary.winner].name, at)
