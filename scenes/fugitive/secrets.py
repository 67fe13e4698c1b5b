"""For the result screen: the whole trail and both hands, as far as they are known."""

from game.core import Moment, Role
from game.fugitive.cards import JOKER, START, name
from game.fugitive.rules import FUGITIVE
from game.fugitive.table import Event, Table
from scenes.fugitive import cards
from scenes.fugitive.sight import Sight
from scenes.fugitive.words import counted
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.theme import Font
from scenes.table.stage import SECRETS_SIZE

CARD, PITCH, CARD_Y = 72, 88, 80
SPRINT_CARD, SPRINT_Y, SPRINT_INDENT, SPRINT_PITCH, SPRINT_SPAN = 50, 35, 9, 16, 32
LABEL_Y, HANDS_Y, HANDS_PITCH = 146, 178, 25
ROOM_FOR_WORDS = 76
LABEL_FONT = Font("medium", 14)


def draw_secrets(c: Canvas, moment: Moment[Table, Event]) -> None:
    sight = Sight(moment, None, deductions=False)
    stops = len(sight.table.trail)
    pitch = min(PITCH, (SECRETS_SIZE[0] - CARD - SPRINT_INDENT) / max(1, stops - 1))
    for stop in range(stops):
        x = CARD / 2 + stop * pitch
        _draw_stop(c, sight, stop, x)
        card = sight.table.trail[stop].card
        sign, words = {None: ("✗", "Not found"), START: ("", "Start"), JOKER: ("", "Escape")}.get(
            card, ("✓", "Found")
        )
        label = f"{sign} {words}".strip() if pitch >= ROOM_FOR_WORDS else sign
        colour = theme.LAMP if card is None else theme.MUTED
        c.text(label, (x - max(0, CARD - pitch) / 2, LABEL_Y), LABEL_FONT, colour, "center")
    for row, role in enumerate(Role):
        held = sight.hand(role)
        listing = "  ".join(name(card) for card in held if card is not None) or counted(len(held), "card")
        c.rich(
            f"{FUGITIVE.subject(role)} held  {listing}", (0, HANDS_Y + row * HANDS_PITCH), colour=theme.MUTED
        )


def _draw_stop(c: Canvas, sight: Sight, stop: int, x: float) -> None:
    sprint, place = sight.sprint(stop), sight.places[stop]
    pitch = min(SPRINT_PITCH, SPRINT_SPAN / max(1, len(sprint) - 1))
    left = x - max(SPRINT_INDENT, pitch * (len(sprint) - 1) / 2)
    for i, card in enumerate(sprint):
        tucked = cards.back(SPRINT_CARD) if card is None else cards.face(card, SPRINT_CARD)
        c.draw(tucked.shadowed(2, 1), (left + i * pitch, SPRINT_Y))
    picture = cards.face(place.card, CARD) if place else cards.back(CARD, sealed=True)
    c.draw(picture.shadowed(4, 2), (x, CARD_Y))
