"""The two players' corners of the table, and the piles between them."""

from collections.abc import Mapping

from pygame import FRect

from coldtrail.game.core import Role
from coldtrail.game.fugitive.cards import PILES, SIGNS, Card, sprint_value
from coldtrail.game.fugitive.rules import FUGITIVE
from coldtrail.game.fugitive.table import Table
from coldtrail.scenes.fugitive import cards
from coldtrail.scenes.fugitive.glide import HOVER_LIFT
from coldtrail.scenes.fugitive.layout import ONE_ROW, PILE_SPOTS, PILE_WIDTH
from coldtrail.scenes.fugitive.plan import Plan
from coldtrail.scenes.fugitive.spread import Spread, card_id
from coldtrail.scenes.fugitive.trail import CHALK
from coldtrail.scenes.fugitive.visible import VisibleCards
from coldtrail.scenes.fugitive.words import how_many
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.canvas import Canvas, compose
from coldtrail.scenes.kit.sprite import Sprite, art
from coldtrail.scenes.kit.text import text_width
from coldtrail.scenes.kit.theme import Colour, Font, faded
from coldtrail.scenes.kit.ui import Ui
from coldtrail.scenes.kit.widgets import key_cap
from coldtrail.words.games import wording
from coldtrail.words.language import tr

PORTRAITS = {Role.HIDER: "fugitive", Role.HUNTER: "agent"}
PILE_KEYS = dict(zip(PILES, "123", strict=True))
FAR_TOKEN, FAR_TEXT, NAME_WIDTH = (84, 136), 152, 240
NAME_FONTS = (Font("display", 29), Font("display", 20))
NEAR_TEXT, NEAR_Y, CROWDED_CAPTION_Y, CAPTION_WIDTH = 30, 524, 509, 460
TAG, TAG_FONT, HIDEOUT_TAG = (30, 22), Font("bold", 15), art("wax-seal", 28)
CARDS_A_LAYER, PILE_LIFT = 3, 7


def pile_id(pile: str) -> str:
    return f"pile:{pile}"


def pile_box(pile: str) -> FRect:
    box = FRect((0, 0), cards.size(PILE_WIDTH))
    box.center = PILE_SPOTS[pile]
    return box


def far_token(portrait: str, to_move: bool) -> Sprite:
    token = decor.token(portrait, 100)
    return token.haloed(faded(theme.LAMP, 0.7)) if to_move else token.shadowed()


def draw_players(
    c: Canvas, visible: VisibleCards, names: Mapping[Role, str], portraits: Mapping[Role, str] = PORTRAITS
) -> None:
    table, far = visible.table, visible.near.other
    to_move = table.turn is far and not table.over and not visible.laid_bare
    c.draw(far_token(portraits[far], to_move), FAR_TOKEN)
    font = NAME_FONTS[text_width(names[far], NAME_FONTS[0]) > NAME_WIDTH]
    c.text(names[far], (FAR_TEXT, 110), font, theme.PAPER, width=NAME_WIDTH)
    c.text(_standing(table, far), (FAR_TEXT, 141), theme.BODY, CHALK, width=NAME_WIDTH)
    c.rich(_draws(table, far), (FAR_TEXT, 166), theme.SMALL, CHALK)
    if visible.viewer is None:
        c.draw(decor.token(portraits[visible.near], 52).shadowed(), (NEAR_TEXT + 26, NEAR_Y + 14))
        c.text(names[visible.near], (NEAR_TEXT + 66, NEAR_Y + 2), NAME_FONTS[1], theme.PAPER, width=380)
        c.text(_standing(table, visible.near), (NEAR_TEXT + 66, NEAR_Y + 27), theme.BODY, CHALK)


def draw_hand_caption(c: Canvas, visible: VisibleCards, plan: Plan) -> None:
    x, y = float(NEAR_TEXT), CROWDED_CAPTION_Y
    if len(visible.hand(visible.near)) <= ONE_ROW:
        c.text(tr("Your hand"), (x, NEAR_Y), theme.CAPS, CHALK)
        y = NEAR_Y + 26
    if not visible.placing:
        c.text(_use_of_hand(visible), (x, y), theme.BODY, faded(CHALK, 0.85), width=CAPTION_WIDTH)
        return
    if plan.place:
        key = [(HIDEOUT_TAG, tr("Hideout")), (_sprint_tag(2), tr("Steps added by a sprint card"))]
    else:
        key = [(_reach_tag(0), tr("In reach")), (_reach_tag(2), tr("Sprint steps needed"))]
    for tag, words in key:
        left = c.draw(tag, (x, y), "midleft").right + 7
        x = (
            c.text(words, (left, y), theme.BODY, CHALK, width=round(NEAR_TEXT + CAPTION_WIDTH - left)).right
            + 18
        )


def _use_of_hand(visible: VisibleCards) -> str:
    if visible.near is Role.HIDER:
        return tr("Footprints show what a card adds to a sprint.")
    if visible.hand(visible.near):
        return tr("The Fugitive cannot be on these.")
    return tr("Cards you draw are clues.")


def draw_tags(c: Canvas, ui: Ui, visible: VisibleCards, plan: Plan, pieces: Spread) -> None:
    """On the Fugitive's cards: what it takes to reach each, or its part in the staged run."""
    tags: dict[Card, Sprite] = {card: _reach_tag(run.needed) for card, run in visible.runs.items()}
    if plan.place:
        tags = {card: _sprint_tag(sprint_value(card)) for card in plan.place.sprint}
        tags[plan.place.card] = HIDEOUT_TAG
    for card, tag in tags.items():
        if card_id(card) == ui.carried:
            continue
        x, y = pieces[card_id(card)].point(0.17, 0)
        c.draw(tag, (x, y - 8 - HOVER_LIFT * ui.hover(card_id(card))))


def draw_piles(c: Canvas, ui: Ui, table: Table, open_to_draw: bool, staged: str) -> None:
    lifts = [max(ui.hover(pile_id(pile)), pile == staged) for pile in table.piles]
    c.repeat(_draw_piles, table.piles, lifts, open_to_draw, staged)


def _draw_piles(
    c: Canvas, piles: Mapping[str, int], lifts: list[float], open_to_draw: bool, staged: str
) -> None:
    c.text(
        tr("Draw piles"), (pile_box("C").x - 20, PILE_SPOTS["C"][1]), theme.CAPS, CHALK, "midright", width=120
    )
    for (pile, left), lift in zip(piles.items(), lifts, strict=True):
        box = pile_box(pile)
        at = (box.centerx, box.centery - PILE_LIFT * lift)
        if open_to_draw and left:
            c.draw(cards.halo(PILE_WIDTH, 0, theme.LAMP if pile == staged else theme.ICE), at)
            key_cap(c, PILE_KEYS[pile], (box.left - 21, box.top + 12), CHALK)
        c.draw(compose(box.size, _paint_pile, pile, left, margin=18), at)


def _paint_pile(c: Canvas, pile: str, left: int) -> None:
    box = FRect((0, 0), cards.size(PILE_WIDTH))
    if not left:
        c.rect(box, faded(theme.NIGHT, 0.3), 6, faded(CHALK, 0.25), 1.5)
        c.draw(cards.pip(pile, 30).filled(faded(CHALK, 0.3)), box.center)
        return
    for layer in range((left + 1) // CARDS_A_LAYER, 0, -1):
        c.draw(cards.back(PILE_WIDTH).shadowed(2, 1, 0.4), box.move(layer, 1.5 * layer).center)
    c.draw(cards.pile_top(pile, PILE_WIDTH), box.center)
    c.circle((box.right - 2, box.bottom - 8), 16, theme.INK, theme.BRASS, 1.5)
    c.text(str(left), (box.right - 2, box.bottom - 8), theme.STRONG, theme.PAPER, "center")


def _standing(table: Table, role: Role) -> str:
    return f"{wording(FUGITIVE.name).subject(role)}  ·  {how_many(table.hand_size(role))}"


def _draws(table: Table, role: Role) -> str:
    draws = table.fugitive_draws if role is Role.HIDER else table.agent_draws
    taken = [f"{SIGNS[pile]}×{count}" for pile, count in zip(PILES, draws, strict=True) if count]
    return tr("Has drawn {cards}", cards="  ".join(taken)) if taken else tr("Has drawn nothing")


def _reach_tag(needed: int) -> Sprite:
    return compose(TAG, _paint_tag, *((theme.LAMP, f"+{needed}") if needed else (theme.GOOD, "✓")))


def _sprint_tag(steps: int) -> Sprite:
    return compose(TAG, _paint_tag, theme.ICE, f"+{steps}")


def _paint_tag(c: Canvas, colour: Colour, words: str) -> None:
    w, h = TAG
    c.rect((0, 0, w, h), colour, h / 2 - 3, theme.INK, 1.5)
    c.text(words, (w / 2, h / 2), TAG_FONT, theme.INK, "center")
