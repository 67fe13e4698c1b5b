"""What surrounds the trail's cards: the route, its pins and labels, and the way out."""

from collections.abc import Collection, Sequence

from pygame import FRect

from game.core import Role
from game.fugitive.advice import boost, boost_range
from game.fugitive.cards import JOKER, Card, name
from game.fugitive.table import Place
from scenes.fugitive import cards
from scenes.fugitive.layout import ESCAPE_X, LABEL_Y, ROUTE_Y, TRAIL_Y, Slot
from scenes.fugitive.sight import Sight
from scenes.kit import decor, theme
from scenes.kit.canvas import Canvas, compose
from scenes.kit.sprite import art
from scenes.kit.theme import Colour, Font, faded

CHALK, WAX = "#BFD9DC", "#B92B27"
PIN, DOT_PITCH = 28, 12
PIN_FONT, LABEL_FONT, TIGHT_FONT = Font("bold", 16), Font("regular", 17), Font("regular", 13)
ROOM_FOR_WORDS, ROOM_FOR_A_WORD = 104, 56
BOOST_Y = TRAIL_Y - 108


def slot_box(x: float) -> FRect:
    return FRect(x - cards.WIDTH / 2, TRAIL_Y - cards.HEIGHT / 2, cards.WIDTH, cards.HEIGHT)


def draw_under(c: Canvas, sight: Sight, staged: Place | None, lit: Collection[int]) -> None:
    table, slots = sight.table, sight.slots
    first, last = slots[0].pin, slots[len(table.trail) - 1].pin
    with c.clipped((last, ROUTE_Y - 4, ESCAPE_X - last, 8)):
        c.line([(0, ROUTE_Y), (ESCAPE_X, ROUTE_Y)], faded(CHALK, 0.6), 3, dash=f"0.5 {DOT_PITCH}")
    c.rect((first, ROUTE_Y - 3.5, last - first, 7), theme.INK)
    c.rect((first, ROUTE_Y - 2, last - first, 4), theme.DANGER)
    if table.trail[-1].card != JOKER:
        _draw_way_out(c, bool(staged and staged.card == JOKER))
    for stop, slot in enumerate(slots[: len(table.trail)]):
        fill = theme.LAMP if stop in lit else WAX if table.trail[stop].card is None else theme.PAPER
        c.draw(compose((PIN, PIN), _paint_pin, stop, fill), (slot.pin, ROUTE_Y))
        font = LABEL_FONT if slot.room >= ROOM_FOR_WORDS else TIGHT_FONT
        c.rich(_label(sight, stop, slot), (slot.pin, LABEL_Y + 2), font, CHALK, "center")
    if sight.placing and not (staged and staged.card == JOKER):
        _draw_next(c, slots[-1], len(table.trail), staged)


def draw_boosts(c: Canvas, sight: Sight) -> None:
    view = sight.moment.view(Role.HIDER)
    for number, (stop, slot) in enumerate(zip(sight.table.trail, sight.slots, strict=False)):
        if not stop.sprints:
            continue
        least, most = boost_range(view, number)
        if slot.room >= ROOM_FOR_WORDS:
            _draw_boost(c, f"+{least}" if least == most else f"+{least} to {most}", slot.x)
        elif stop.card is None:
            words = f"+{least}" if least == most else f"{least}–{most}"
            decor.pill(c, words, (slot.pin, BOOST_Y - 24), theme.ICE, solid=True, font=Font("bold", 12))


def _draw_boost(c: Canvas, words: str, x: float) -> None:
    decor.pill(c, words, (x + cards.WIDTH / 2 + 6, BOOST_Y), theme.ICE, "midright", solid=True)


def _label(sight: Sight, stop: int, slot: Slot) -> str:
    card, known = sight.table.trail[stop].card, sight.places[stop]
    roomy = slot.room >= ROOM_FOR_WORDS
    if card is not None:
        word = "Escape" if card == JOKER else "Found" if stop else "Start"
        return word if slot.room >= ROOM_FOR_A_WORD else "✓"
    if known:
        return f"{'Never found' if sight.laid_bare else 'Hidden'}" if roomy else name(known.card)
    return _candidates(sight.notes.hideouts.get(stop, ()), roomy)


def _candidates(could_be: Sequence[Card], roomy: bool) -> str:
    if len(could_be) < 2:
        return name(could_be[0]) if could_be else "?"
    word = "or" if len(could_be) == 2 else "to"
    first, last = name(could_be[0]), name(could_be[-1])
    return f"{first} {word} {last}" if roomy else f"{first}\n{word} {last}"


def _paint_pin(c: Canvas, stop: int, fill: Colour) -> None:
    middle = (PIN / 2, PIN / 2)
    c.circle(middle, PIN / 2, fill, theme.INK, 2)
    c.text(str(stop), middle, PIN_FONT, theme.PAPER if fill == WAX else theme.INK, "center")


def _draw_outline(c: Canvas, x: float, colour: Colour) -> None:
    c.rect(slot_box(x), faded(theme.NIGHT, 0.3), cards.RADIUS, colour, 2, dash="7 7")
    c.circle((x, ROUTE_Y), 8, theme.NIGHT, colour[:7], 2)


def _draw_way_out(c: Canvas, staged: bool) -> None:
    _draw_outline(c, ESCAPE_X, theme.LAMP if staged else faded(CHALK, 0.45))
    if staged:
        c.draw(cards.face(JOKER, cards.WIDTH - 14), (ESCAPE_X, TRAIL_Y), alpha=0.8)
    else:
        c.draw(art("aeroplane", 88), (ESCAPE_X, TRAIL_Y - 8))
        c.text("Joker", (ESCAPE_X, TRAIL_Y + 58), theme.CAPS, CHALK, "center")
    c.text("Escape", (ESCAPE_X, LABEL_Y + 1), LABEL_FONT, CHALK, "center")


def _draw_next(c: Canvas, slot: Slot, stop: int, staged: Place | None) -> None:
    _draw_outline(c, slot.x, theme.LAMP if staged else faded(theme.ICE, 0.8))
    c.text(f"Hideout {stop}", (slot.x, LABEL_Y + 1), LABEL_FONT, CHALK, "center")
    if not staged:
        cards.footprints(c, 2, (slot.x, TRAIL_Y), 44, faded(theme.ICE, 0.35))
        return
    c.draw(cards.face(staged.card, cards.WIDTH - 14), (slot.x, TRAIL_Y), alpha=0.8)
    if staged.sprint:
        _draw_boost(c, f"+{boost(staged.sprint)}", slot.x)
