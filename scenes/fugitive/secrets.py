"""For the result screen: the whole trail and both hands, as far as they are known."""

from coldtrail.game.core import Moment, Role
from coldtrail.game.fugitive.cards import JOKER, START, Card
from coldtrail.game.fugitive.table import Event, Table
from coldtrail.scenes.fugitive import cards
from coldtrail.scenes.fugitive.visible import VisibleCards
from coldtrail.scenes.fugitive.words import how_many
from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.text import rich_size
from coldtrail.scenes.kit.theme import Font
from coldtrail.scenes.table.board_view import SECRETS_SIZE
from coldtrail.words.fugitive.names import name
from coldtrail.words.language import mark, tr, tr_as

MIDDLE = SECRETS_SIZE[0] / 2
CARD, PITCH, CARD_Y = 72, 140, 92
SPRINT_CARD, SPRINT_Y, SPRINT_INDENT, SPRINT_PITCH = 56, 39, 6, 18
LABEL_Y, HANDS_Y, HANDS_PITCH = 154, 180, 24
ROOM_FOR_WORDS = 90
HELD = {Role.HIDER: mark("The Fugitive held {cards}"), Role.HUNTER: mark("The Agent held {cards}")}
LABEL_FONT, SPRINT_FONT = Font("medium", 14), Font("medium", 13)


def draw_secrets(c: Canvas, moment: Moment[Table, Event]) -> None:
    visible = VisibleCards(moment, None, deductions=False)
    stops = len(visible.table.trail)
    pitch = min(PITCH, (SECRETS_SIZE[0] - CARD - SPRINT_INDENT) / max(1, stops - 1))
    left, length = MIDDLE - pitch * (stops - 1) / 2, pitch * (stops - 1)
    c.rect((left, CARD_Y - 2, length, 4), theme.DANGER)
    for stop in range(stops):
        x, place = left + stop * pitch, visible.places[stop]
        _draw_sprint(c, visible.sprint(stop), x, pitch)
        picture = cards.face(place.card, CARD) if place else cards.back(CARD, sealed=True)
        c.draw(picture.shadowed(4, 2), (x, CARD_Y))
        card = visible.table.trail[stop].card
        label = _label(card, pitch >= ROOM_FOR_WORDS)
        colour = theme.LAMP if card is None else theme.MUTED
        c.text(label, (x - max(0, CARD - pitch) / 2, LABEL_Y), LABEL_FONT, colour, "center", width=pitch)
    for row, role in enumerate(Role):
        held = visible.hand(role)
        known = (tr("Joker") if card == JOKER else name(card) for card in held if card is not None)
        listing = "  ".join(known) or how_many(len(held))
        at = (MIDDLE, HANDS_Y + row * HANDS_PITCH)
        c.rich(
            tr(HELD[role], cards=listing),
            at,
            colour=theme.MUTED,
            anchor="center",
            width=SECRETS_SIZE[0],
            height=HANDS_PITCH,
        )


def _label(card: Card | None, roomy: bool) -> str:
    if card is None:
        return tr("✗ Not found") if roomy else "✗"
    if card in (START, JOKER):
        return (
            ""
            if not roomy
            else tr_as("the first stop", "Start")
            if card == START
            else tr_as("the last stop", "Escape")
        )
    return tr("✓ Found") if roomy else "✓"


def _draw_sprint(c: Canvas, sprint: tuple[Card | None, ...], x: float, room: float) -> None:
    """As cards if there is room to read them all, else by name, else by number."""
    span = SPRINT_PITCH * (len(sprint) - 1)
    if len(sprint) < 2 or span + SPRINT_CARD < room:
        left = x - max(SPRINT_INDENT, span / 2)
        for i, card in enumerate(sprint):
            tucked = cards.back(SPRINT_CARD) if card is None else cards.face(card, SPRINT_CARD)
            c.draw(tucked.shadowed(2, 1), (left + i * SPRINT_PITCH, SPRINT_Y))
        return
    top, width = CARD_Y - cards.size(CARD)[1] / 2, room - SPRINT_INDENT
    words = " ".join(name(card) for card in sprint if card is not None)
    if not words or rich_size(words, SPRINT_FONT, width)[1] > top + SPRINT_INDENT:
        words = how_many(len(sprint))
    c.rich(words, (x, top - 2), SPRINT_FONT, theme.MUTED, "midbottom", width=width)
