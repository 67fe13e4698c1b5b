"""For the result screen: the whole trail and both hands, as far as they are known."""

from game.core import Moment, Role
from game.fugitive.cards import JOKER, name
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
SPRINT_CARD, SPRINT_Y, SPRINT_PITCH, SPRINT_SPAN = 50, 35, 16, 30
LABEL_Y, HANDS_Y, HANDS_PITCH = 146, 178, 25
ROOM_FOR_WORDS = 76
LABEL_FONT = Font("medium", 14)


def draw_secrets(c: Canvas, moment: Moment[Table, Event]) -> None:
    sight = Sight(moment, None, deductions=False)
    trail = sight.table.trail
    pitch = min(PITCH, (SECRETS_SIZE[0] - CARD - 8) / max(1, len(trail) - 1))
    for number, (stop, place) in enumerate(zip(trail, sight.places, strict=True)):
        x = CARD / 2 + number * pitch
        for i in range(stop.sprints):
            tucked = (
                cards.face(place.sprint[i], SPRINT_CARD)
                if place and place.sprint
                else cards.back(SPRINT_CARD)
            )
            step = min(SPRINT_PITCH, SPRINT_SPAN / max(1, stop.sprints - 1))
            c.draw(tucked.shadowed(2, 1), (x - 11 + i * step, SPRINT_Y))
        picture = cards.face(place.card, CARD) if place else cards.back(CARD, sealed=True)
        c.draw(picture.shadowed(4, 2), (x, CARD_Y))
        if stop.card is None:
            sign, words, colour = "✗", "✗ Not found", theme.LAMP
        else:
            sign, colour = "✓" if 0 < stop.card < JOKER else "", theme.MUTED
            words = "✓ Found" if sign else "Escape" if number else "Start"
        middle = x - max(0, CARD - pitch) / 2
        c.text(words if pitch >= ROOM_FOR_WORDS else sign, (middle, LABEL_Y), LABEL_FONT, colour, "center")
    for row, role in enumerate(Role):
        held = sight.hand(role)
        known = [name(card) for card in held if card is not None]
        listing = "  ".join(known) or counted(len(held), "card")
        c.rich(
            f"{FUGITIVE.subject(role)} held  {listing}",
            (0, HANDS_Y + row * HANDS_PITCH),
            theme.BODY,
            theme.MUTED,
        )
