"""Choosing the terms of a game: against the computer, or for two at one screen."""

from collections.abc import Iterator

from pygame import FRect

from coldtrail.game.bots import LEVELS
from coldtrail.net.text import NAME_LIMIT, clean
from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.field import TextField
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Choice
from coldtrail.scenes.shared import page
from coldtrail.scenes.shared.page import CONTROL_HEIGHT, caption
from coldtrail.scenes.shared.setup import LEFT, OPTIONS_TOP, ROOM, Setup, column
from coldtrail.sessions import local
from coldtrail.storage.settings import Settings
from coldtrail.words.language import mark, tr

LEVEL_NAMES = {"easy": mark("Easy"), "normal": mark("Normal"), "hard": mark("Hard"), "master": mark("Master")}
LEVEL_NOTES = {
    "easy": mark("Plays sensibly, but overlooks things. A good first opponent."),
    "normal": mark("Follows every clue, and will punish a careless move."),
    "hard": mark("Thinks ahead and bluffs. Like every level, it sees only what you would in its seat."),
    "master": mark("The strongest there is. It takes a moment longer over each move."),
}


class BotSetup(Setup):
    heading = mark("Play the computer")
    LEVEL_BOX = FRect(LEFT, OPTIONS_TOP, ROOM, CONTROL_HEIGHT)

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self.level: str = app.settings.level

    def options(self) -> Iterator[Widget]:
        levels = {level: tr(LEVEL_NAMES[level]) for level in LEVELS}
        yield Choice("level", self.LEVEL_BOX, levels, self.level, self._set_level)

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        caption(c, tr("The computer's skill"), self.LEVEL_BOX)
        page.note(c, tr(LEVEL_NOTES[self.level]), (LEFT, self.LEVEL_BOX.bottom + 14), ROOM)

    def start(self) -> None:
        session = local.against_bot(self.terms, self.app.settings.name, self.level, pace=self.app.go.bot_pace)
        self.app.go.table(session)

    def _set_level(self, level: str) -> None:
        self.level = level
        self.app.change_settings(level=level)


class HotseatSetup(Setup):
    heading = mark("Two at one screen")
    role_caption = mark("The first player's role")

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self.names = [
            TextField(
                f"name:{n}",
                column(n - 1, 2),
                placeholder=tr("Player {number}", number=n),
                limit=NAME_LIMIT,
                font=theme.PROMPT,
            )
            for n in (1, 2)
        ]
        if app.settings.name != Settings().name:
            self.names[0].set(app.settings.name)

    def options(self) -> Iterator[Widget]:
        yield from self.names

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        for field, words in zip(self.names, (tr("First player"), tr("Second player")), strict=True):
            caption(c, words, field.box)
        advice = tr(
            "Secrets stay covered until their owner asks for them. Look away while your friend looks."
        )
        page.note(c, advice, (LEFT, self.names[0].box.bottom + 14), ROOM)

    def start(self) -> None:
        first, second = (clean(field.text, NAME_LIMIT) or field.placeholder for field in self.names)
        self.app.go.table(local.hotseat(self.terms, (first, second)))
