"""The case notes: the whole ladder on a spiral pad."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from coldtrail.game.core import Role
from coldtrail.game.fugitive.cards import JOKER, RANKS, SIGNS, START, Card, rank, suit
from coldtrail.game.fugitive.deduction import Status
from coldtrail.scenes.fugitive import cards, cells, marks
from coldtrail.scenes.fugitive.cells import Cell, Own
from coldtrail.scenes.fugitive.visible import VisibleCards
from coldtrail.scenes.kit import shapes, theme
from coldtrail.scenes.kit.canvas import Canvas, compose
from coldtrail.scenes.kit.sprite import Sprite, svg
from coldtrail.scenes.kit.text import text_width
from coldtrail.scenes.kit.theme import Font
from coldtrail.words.language import mark, tr

BOX = FRect(504, 516, 756, 292)
FIRST_CELL, PITCH = (582, 574), (49, 53)
TEXT_LEFT, TITLE_Y, REMARK_Y, REMARK_WIDTH, LEGEND_Y = 526, 553, 584, 430, 781
LEGEND_SIZE, SIGN_ROOM, LEGEND_GAP = (BOX.w - 30, 24), 23, 8
SPIRALS = 26
RING = "#0E8FB0"
LEGEND_FONT, REMARK_FONT = Font("medium", 14), Font("italic", 15)
RIPPLE = 0.6
"""The share of a change over which the cells start to follow it, in ladder order."""
LEGEND = {
    Status.POSSIBLE: mark("Possible"),
    Status.FOUND: mark("Found"),
    Status.SPRINT: mark("Sprint"),
    Status.IN_HAND: mark("In hand"),
    Status.MISSED: mark("Missed"),
    Status.RULED_OUT: mark("Ruled out"),
    Status.NOT_REACHED: mark("Not reached"),
}
DEDUCED = (Status.RULED_OUT, Status.NOT_REACHED)
OWN_LEGEND: dict[Own, str] = {"hideout": mark("Your hideout"), "held": mark("You hold")}


def note_id(card: Card) -> str:
    return f"note:{card}"


def _cell_box(card: Card) -> FRect:
    column, row = (
        (len(RANKS), 3) if card == JOKER else (RANKS.index(rank(card)), list(SIGNS).index(suit(card)))
    )
    box = FRect((0, 0), cells.SIZE)
    box.center = (FIRST_CELL[0] + column * PITCH[0], FIRST_CELL[1] + row * PITCH[1])
    return box


CELL_BOXES = tuple(_cell_box(card) for card in range(START, JOKER + 1))


class Page(NamedTuple):
    old: tuple[Cell, ...]
    new: tuple[Cell, ...]
    changing: tuple[Card, ...]


@lru_cache(maxsize=2)
def page(before: VisibleCards, after: VisibleCards, stored_marks: bytes, named: tuple[Card, ...]) -> Page:
    old, new = (fill_in(each, stored_marks, each.table.asked or named) for each in (before, after))
    return Page(old, new, tuple(card for card, cell in enumerate(new) if cell != old[card]))


@lru_cache(maxsize=4)
def fill_in(visible: VisibleCards, stored_marks: bytes, picked: tuple[Card, ...]) -> tuple[Cell, ...]:
    pencilled = marks.read(stored_marks)
    tried = {card for attempt in visible.table.attempts if not attempt.hit for card in attempt.cards}
    own: dict[Card | None, Own] = {}
    if visible.near is Role.HIDER:
        own = dict.fromkeys(visible.hand(Role.HIDER), "held")
        own |= {place.card: "hideout" for stop in visible.table.hidden if (place := visible.places[stop])}
    unsettled = (Status.POSSIBLE, *DEDUCED)
    return tuple(
        Cell(
            card,
            note.status,
            note.stops,
            card in tried and note.status in unsettled,
            own.get(card, ""),
            pencilled[card],
            card in picked,
        )
        for card, note in sorted(visible.notes.cards.items())
    )


def paint_paper(c: Canvas) -> None:
    c.draw(shapes.box(BOX.size, "#BFAE84", 10).shadowed(10, 6), (BOX.centerx, BOX.centery + 5))
    c.rect(BOX, ("#F7EED6", "#E9DBB6"), 10)
    wire = "M11 20C2 18 2 2 10 2"
    ring = svg(
        (16, 26),
        f'<circle cx="11" cy="20" r="4" fill="{theme.INK}"/>'
        f'<path d="{wire}" {shapes.paint(None, theme.INK, 5)}/>'
        f'<path d="{wire}" {shapes.paint(None, theme.BRASS, 2.6)}/>',
    )
    for i in range(SPIRALS):
        c.draw(ring, (BOX.x + 27 + i * (BOX.w - 56) / (SPIRALS - 1), BOX.y + 4))
    for pile in SIGNS:
        first = next(box for card, box in enumerate(CELL_BOXES) if suit(card) == pile)
        c.draw(cards.pip(pile, 25), (first.x - 23, first.centery))


def draw_heading(c: Canvas, visible: VisibleCards, remark: str, foreseen: bool = False) -> None:
    fugitive = visible.near is Role.HIDER
    if foreseen:
        title = tr("What the Agent would see")
    else:
        title = tr("What the Agent can tell") if fugitive else tr("Case notes")
    c.text(title, (TEXT_LEFT, TITLE_Y), theme.HEADING, theme.INK, width=REMARK_WIDTH)
    c.rich(remark, (TEXT_LEFT, REMARK_Y + 2), REMARK_FONT, theme.SEPIA, width=REMARK_WIDTH, height=32)
    legend = compose(LEGEND_SIZE, _paint_legend, _legend(fugitive, visible.deductions))
    c.draw(legend, (TEXT_LEFT, LEGEND_Y), "midleft")


def draw_cells(c: Canvas, page: Page, progress: float) -> None:
    """The cells that change fade from old to new."""
    changing = page.changing if progress < 1 else ()
    c.repeat(_draw_still, page.new, changing)
    for place, card in enumerate(changing):
        share = (progress - RIPPLE * place / len(changing)) / (1 - RIPPLE)
        if share < 1:
            c.draw(cells.sprite(page.old[card]), CELL_BOXES[card].center, alpha=2 - 2 * share)
        if share > 0:
            c.draw(cells.sprite(page.new[card]), CELL_BOXES[card].center, alpha=2 * share)


def draw_rings(c: Canvas, ringed: Iterable[Card]) -> None:
    for card in ringed:
        c.rect(CELL_BOXES[card].inflate(4, 4), None, cells.RADIUS + 2, RING, 3)


def _draw_still(c: Canvas, page: tuple[Cell, ...], changing: tuple[Card, ...]) -> None:
    for cell in page:
        if cell.card not in changing:
            c.draw(cells.sprite(cell), CELL_BOXES[cell.card].center)


def _legend(fugitive: bool, deductions: bool) -> tuple[tuple[Sprite, str], ...]:
    left_out = (*((Status.IN_HAND, Status.NOT_REACHED) if fugitive else ()), *(() if deductions else DEDUCED))
    return (
        *((cells.swatch(status), tr(words)) for status, words in LEGEND.items() if status not in left_out),
        (cells.tried_sign(), tr("Tried")),
        *((cells.own_sign(own), tr(words)) for own, words in OWN_LEGEND.items() if fugitive),
    )


def _paint_legend(c: Canvas, entries: tuple[tuple[Sprite, str], ...]) -> None:
    """Words too long for the line all shrink alike."""
    (w, h), x = LEGEND_SIZE, 0.0
    natural = sum(text_width(words, LEGEND_FONT) for _, words in entries)
    share = min(1, (w - len(entries) * (SIGN_ROOM + LEGEND_GAP)) / natural)
    font = LEGEND_FONT._replace(size=LEGEND_FONT.size * share)
    for sign, words in entries:
        c.draw(sign, (x + SIGN_ROOM / 2 - 2, h / 2))
        x = c.text(words, (x + SIGN_ROOM, h / 2), font, theme.SEPIA).right + LEGEND_GAP
