"""The Share dialog: a game as a web page, a picture or its record, and where the file went."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect, Surface

from coldtrail.net.text import printable
from coldtrail.scenes.export import card
from coldtrail.scenes.export.exhibit import Exhibit
from coldtrail.scenes.export.making import Making
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.dialog import TITLE_FONT
from coldtrail.scenes.kit.failure import open_folder
from coldtrail.scenes.kit.frames import OVERLAY_FADE
from coldtrail.scenes.kit.scene import Scene
from coldtrail.scenes.kit.sprite import Sprite
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import GOLD, Button
from coldtrail.scenes.table.view import TableView
from coldtrail.storage import exports
from coldtrail.storage.exports import Kind
from coldtrail.words.language import mark, tr
from coldtrail.words.system import system_says

BOX = FRect(200, 130, 1200, 640)
PREVIEW = FRect(BOX.x + 40, BOX.y + 116, 700, 394)
FIRST_CHOICE, CHOICE_PITCH = FRect(PREVIEW.right + 40, PREVIEW.y, 380, 54), 138
CLOSE = FRect(BOX.right - 190, BOX.bottom - 90, 150, 50)
FOLDER = CLOSE.move_to(w=216).move_to(right=CLOSE.x - 14)
NEWS = FRect(PREVIEW.x, PREVIEW.bottom + 22, PREVIEW.w, 84)
BAR = FRect(NEWS.x, NEWS.centery + 10, NEWS.w, 14)
CHOICES = {
    Kind.PAGE: (
        mark("Web page"),
        mark("The whole game, move by move. It opens in any browser, offline."),
        "W",
    ),
    Kind.CARD: (mark("Picture"), mark("This card, ready for a chat."), "P"),
    Kind.RECORD: (mark("Signed record"), mark("For anyone with Cold Trail to replay and check."), "R"),
}


class ShareScene(Scene):
    overlay = True

    def __init__(self, app: App, exhibit: Exhibit) -> None:
        super().__init__(app)
        self._exhibit = exhibit
        self._card: _Card | None = None
        self._fade_left = OVERLAY_FADE
        self._making: Making | None = None
        self._saved: Path | None = None
        self._news = "", theme.TEXT

    @property
    def settled(self) -> bool:
        return bool(self._card) and not self._making

    def update(self, seconds: float) -> None:
        if not self._card:
            self._await_card(seconds)
        if self._making:
            if (data := self._making.advance()) is not None:
                self._save(self._making.kind, data)
            self.app.wake()

    def widgets(self) -> Iterator[Widget]:
        for place, (kind, (label, _, key)) in enumerate(CHOICES.items()):
            yield Button(
                kind.name.lower(),
                FIRST_CHOICE.move(0, place * CHOICE_PITCH),
                tr(label),
                partial(self._make, kind),
                "gold" if kind is self._suggested else "plain",
                key="Enter" if kind is self._suggested else key,
                enabled=not self._making,
            )
        if self._saved:
            yield Button("folder", FOLDER, tr("Open the folder"), self._open_folder, key="O")
        yield Button("close", CLOSE, tr("Cancel") if self._making else tr("Close"), self.close, key="Esc")

    def draw(self, c: Canvas) -> None:
        decor.panel(c, BOX, edge=theme.faded(theme.BRASS, 0.8))
        c.text(tr("Share this game"), (BOX.centerx, BOX.y + 50), TITLE_FONT, theme.PAPER, "center")
        decor.flourish(c, (BOX.centerx, BOX.y + 84), 120)
        if self._card:
            c.draw(Sprite(_preview, self._card), PREVIEW.center)
        else:
            c.rect(PREVIEW, theme.NIGHT, 8, theme.EDGE, 1.5)
            c.text(
                tr("Drawing the game"), PREVIEW.center, theme.LABEL, theme.MUTED, "center", width=PREVIEW.w
            )
        for place, (_, about, _) in enumerate(CHOICES.values()):
            box = FIRST_CHOICE.move(0, place * CHOICE_PITCH)
            at = (box.centerx, box.bottom + 14)
            c.rich(tr(about), at, theme.BODY, theme.MUTED, "midtop", width=box.w, height=50)
        if self._making:
            c.text(tr("Drawing the game"), (NEWS.x, BAR.y - 22), theme.LABEL, theme.MUTED, width=NEWS.w)
            c.rect(BAR, theme.NIGHT, BAR.h / 2, theme.EDGE, 1.5)
            with c.clipped((*BAR.topleft, BAR.w * self._making.share, BAR.h)):
                c.rect(BAR, GOLD, BAR.h / 2)
        elif self._news[0]:
            c.rich(self._news[0], NEWS.midleft, theme.BODY, self._news[1], width=NEWS.w, height=NEWS.h)

    @property
    def _suggested(self) -> Kind:
        """Only the record proves that somebody cheated."""
        return Kind.RECORD if self._exhibit.report.fault else Kind.PAGE

    def _await_card(self, seconds: float) -> None:
        """It is slow to draw, so the dialog fades in without it."""
        self._fade_left -= seconds
        if self._fade_left <= 0:
            self.app.after_drawing(self._show_card)
        self.app.wake()

    def _show_card(self) -> None:
        self._card = self._card or _Card(self._exhibit, TableView(self.app, self._exhibit.state))

    def _make(self, kind: Kind) -> None:
        self._making, self._saved = Making(self.app, self._exhibit, kind), None

    def _save(self, kind: Kind, data: bytes) -> None:
        self._making = None
        try:
            self._saved = exports.export(self._exhibit.file_name(kind), data)
        except OSError as error:
            self._news = (
                escape(tr("The file cannot be saved: {cause}.", cause=system_says(error.strerror))),
                theme.ALERT,
            )
            return
        path = printable(str(self._saved))
        words = [tr("Saved as {path}.", path=escape(path))]
        if self.app.copy(path):
            words.append(tr("The path is on the clipboard."))
        self._news = "\n".join(words), theme.GOOD

    def _open_folder(self) -> None:
        open_folder(self.app, exports.folder())


class _Card:
    """Known to the cache of pictures by its identity."""

    def __init__(self, exhibit: Exhibit, table: TableView) -> None:
        self.paint = partial(card.paint, exhibit, table)


def _preview(scale: float, shown: _Card) -> Surface:
    return shown.paint(scale * PREVIEW.w / card.SIZE[0])
