"""The title's large buttons, which show a face and say where they lead."""

from functools import partial

from coldtrail.scenes.kit import decor, gamepad
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas, compose
from coldtrail.scenes.kit.go import Lead
from coldtrail.scenes.kit.keys import on_the_cap
from coldtrail.scenes.kit.theme import Box, Colour, Font, Size
from coldtrail.scenes.kit.ui import Ui
from coldtrail.scenes.kit.widgets import LOOKS, Button, Style, key_cap
from coldtrail.scenes.shared.game_info import GAME_INFO
from coldtrail.words.language import tr

LESSON = "learn"
"""The only lead that can be in the first picture: the others wait for the player's files."""
FACE, WORDS_LEFT, KEY_ROOM, INSET = 52, 76, 58, 12
TITLE_FONT, DETAIL_FONT = Font("bold", 23), Font("medium", 17)


def lesson_lead(app: App, game: str) -> Lead:
    info = GAME_INFO[game]
    face = info.parts["hunter"].portrait
    return Lead(LESSON, tr("Learn to play"), info.title, face, partial(app.go.lesson, game))


class LeadButton(Button):
    def __init__(self, lead: Lead, box: Box, style: Style, key: str, enabled: bool = True) -> None:
        super().__init__(lead.id, box, "", lead.action, style, key=key, hint=False, enabled=enabled)
        self.lead = lead

    def draw(self, c: Canvas, ui: Ui) -> None:
        super().draw(c, ui)
        if not self.enabled:
            return
        box, lead = self.box.move(0, 3 * ui.pressed(self.id) - 2 * ui.hover(self.id)), self.lead
        cap = gamepad.CAPS.get(self.key, "") if ui.gamepad else on_the_cap(self.key)
        ink = LOOKS[self.style][-1]
        label = compose(box.size, _paint_label, box.size, lead.face, lead.title, lead.detail, cap, ink)
        c.draw(label.shelved(f"{LESSON}-{lead.face}") if self.id == LESSON else label, box.center)


def _paint_label(c: Canvas, size: Size, face: str, title: str, detail: str, cap: str, ink: Colour) -> None:
    width, middle = size[0], size[1] / 2
    room = width - WORDS_LEFT - INSET
    c.draw(decor.token(face, FACE), (INSET + FACE / 2, middle + 1))
    c.text(title, (WORDS_LEFT, middle - 12), TITLE_FONT, ink, width=room - KEY_ROOM)
    c.text(detail, (WORDS_LEFT, middle + 14), DETAIL_FONT, ink, width=room)
    if cap:
        key_cap(c, cap, (width - INSET - KEY_ROOM / 2 + 6, middle - 12), ink)
