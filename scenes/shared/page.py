"""What the screens behind the title share: the dimmed city, a heading and a way back."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from pygame import FRect

from coldtrail.net.text import NAME_LIMIT
from coldtrail.runtime.files import DamagedFileError
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.dialog import Dialog
from coldtrail.scenes.kit.field import TextField
from coldtrail.scenes.kit.scene import Scene
from coldtrail.scenes.kit.sprite import art
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.kit.theme import Point
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Button
from coldtrail.scenes.shared import backdrop
from coldtrail.storage.settings import Settings
from coldtrail.words.dates import date_and_time
from coldtrail.words.files import cause
from coldtrail.words.language import tr, tr_count

BACK = (32, 46, 156, 48)
TOP, BOTTOM = 150, 850
PADDING = 40
CONTROL_HEIGHT = 50
NAMED_FILES = 5
EARLIEST, LATEST = 10**5, 2**34  # Times that every system can turn into a date.


class Page(Scene):
    heading: str
    """Marked, not yet translated."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.ui.is_form = True

    def controls(self) -> Iterator[Widget]:
        yield from ()

    def widgets(self) -> Iterator[Widget]:
        yield from self.controls()
        yield Button("back", BACK, tr("Back"), self.close, key="Esc", icon="left")

    def draw(self, c: Canvas) -> None:
        backdrop.draw_dimmed(c)
        c.text(tr(self.heading), (theme.WIDTH / 2, 66), theme.TITLE, theme.PAPER, "center")
        decor.flourish(c, (theme.WIDTH / 2, 110), 190)


def caption(c: Canvas, words: str, box: FRect) -> None:
    """Name the control in `box`."""
    decor.caption(c, words, (box.x, box.y - 20), box.right)


def name_field(app: App, box: FRect) -> TextField:
    """The player's name, kept in the settings as it is typed."""

    def keep(name: str) -> None:
        app.change_settings(name=name)

    default = Settings().name
    name = "" if app.settings.name == default else app.settings.name
    return TextField(
        "name", box, name, placeholder=tr(default), limit=NAME_LIMIT, on_change=keep, font=theme.PROMPT
    )


def password_field(box: FRect, hint: str, text: str = "") -> TextField:
    return TextField("password", box, text, placeholder=hint, password=True, font=theme.PROMPT)


def empty(c: Canvas, centre: Point, title: str, advice: str) -> None:
    """What a list shows when it has nothing in it."""
    x, y = centre
    for dx, dy in ((-16, -72), (16, -92)):
        c.draw(art("footprint", 26).filled(theme.EDGE), (x + dx, y + dy))
    c.text(title, (x, y - 10), theme.HEADING, theme.PAPER, "center")
    c.rich(advice, (x, y + 14), theme.BODY, theme.MUTED, "midtop", width=440)


def damaged_link(app: App, at: Point, damaged: Sequence[DamagedFileError]) -> Button:
    """Leads to the names of the files that a list had to leave out."""
    lines = [
        tr("**{file}**: {cause}", file=escape(error.path.name), cause=escape(cause(error)))
        for error in damaged[:NAMED_FILES]
    ]
    if len(damaged) > NAMED_FILES:
        lines.append(tr_count("And {count} more.", "And {count} more.", len(damaged) - NAMED_FILES))
    for folder in dict.fromkeys(error.path.parent for error in damaged):
        lines += ["", tr("Nothing has been changed in {folder}", folder=escape(str(folder)))]
    label = tr_count("{count} file cannot be read", "{count} files cannot be read", len(damaged))
    box = (at[0], at[1], 300, 38)
    return Button(
        "damaged", box, label, lambda: app.push(Dialog(app, label, "\n".join(lines))), "link", icon="warning"
    )


def when(timestamp: float) -> str:
    return date_and_time(datetime.fromtimestamp(min(max(timestamp, EARLIEST), LATEST)))


def versus(first: str, second: str) -> str:
    return tr("{first} v {second}", first=first, second=second)


def note(c: Canvas, markup: str, at: Point, width: float) -> None:
    """Small print under a control."""
    c.rich(markup, at, theme.BODY, theme.MUTED, "topleft", width=width)
