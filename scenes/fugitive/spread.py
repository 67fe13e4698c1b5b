"""Every card on the table as a piece, from the bottom of the heap to the top."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from coldtrail.game.core import Role
from coldtrail.game.fugitive.cards import JOKER, Card
from coldtrail.scenes.fugitive import cards, layout
from coldtrail.scenes.fugitive.layout import Pose
from coldtrail.scenes.fugitive.plan import Plan
from coldtrail.scenes.fugitive.visible import VisibleCards
from coldtrail.scenes.kit.sprite import Sprite
from coldtrail.scenes.kit.theme import Point
from coldtrail.scenes.kit.ui import Action
from coldtrail.scenes.table.board_view import Fanned
from coldtrail.words import language

HIDEOUT_RISE, SPRINT_RISE = 24, 14
STRIP, STRIP_HEIGHT = 0.3, 0.55
SHADE = "#B2BCCE"


class Piece(NamedTuple):
    pose: Pose
    card: Card | None = None
    face_up: bool = False
    sealed: bool = False
    dimmed: bool = False

    def picture(self, width: float) -> Sprite:
        if width == cards.TAB[0]:
            return cards.tab(self.card, self.face_up)
        if self.face_up and self.card is not None:
            return cards.face(self.card, width)
        return cards.back(width, self.card, self.sealed)

    @property
    def bare(self) -> Sprite:
        """As it lies, with no shadow to dull a halo."""
        return _lying(self, False, language.current())

    @property
    def at_rest(self) -> Sprite:
        return _lying(self, True, language.current())

    def point(self, across: float, down: float) -> Vector2:
        """A spot on the card, in shares of its width and height from its top left corner."""
        w, h = cards.size(self.pose.width)
        return Vector2((across - 0.5) * w, (down - 0.5) * h).rotate(-self.pose.angle) + self.pose.at


Spread = dict[str, Piece]


@lru_cache(maxsize=128)
def _lying(piece: Piece, shadowed: bool, _language: object) -> Sprite:
    _, angle, width = piece.pose
    sprite = piece.picture(width).rotated(angle)
    sprite = sprite.shadowed(round(width / 20), round(width / 30)) if shadowed else sprite
    return sprite.tinted(SHADE) if piece.dimmed else sprite


class HeldCard(Fanned):
    """All of it can be clicked, but its box is the strip that the next card leaves in view."""

    def __init__(self, id: str, piece: Piece, on_click: Action, covered: bool) -> None:
        share = STRIP if covered else 1
        w, h = cards.size(piece.pose.width)
        box = FRect(0, 0, share * w, h * (STRIP_HEIGHT if covered else 1))
        box.center = piece.point(share / 2, box.h / h / 2)
        super().__init__(id, box, on_click, ring=False)
        self._pose = piece.pose

    def contains(self, point: Point) -> bool:
        w, h = cards.size(self._pose.width)
        x, y = (Vector2(point) - self._pose.at).rotate(self._pose.angle)
        return abs(x) <= w / 2 and abs(y) <= h / 2


def card_id(card: Card) -> str:
    return f"card:{card}"


def stop_id(stop: int) -> str:
    return f"stop:{stop}"


def spread(visible: VisibleCards, plan: Plan) -> Spread:
    pieces = _hand(visible, visible.near.other, Plan())
    for stop in range(len(visible.table.trail)):
        pieces |= _stop(visible, stop)
    return pieces | _hand(visible, visible.near, plan)


def _stop(visible: VisibleCards, number: int) -> Spread:
    stop, known, slot = visible.table.trail[number], visible.places[number], visible.slots[number]
    bare = visible.laid_bare and known is not None
    sprint = visible.sprint(number)
    pieces = {
        f"sprint:{number}:{i}": Piece(pose, card, bool(stop.sprint) or bare)
        for i, (card, pose) in enumerate(zip(sprint, layout.sprint_poses(len(sprint), slot), strict=True))
    }
    face_up = stop.card is not None or bare
    hideout = Piece(layout.stop_pose(number, slot), known.card if known else None, face_up, not face_up)
    return pieces | {stop_id(number): hideout}


def _hand(visible: VisibleCards, role: Role, plan: Plan) -> Spread:
    held = visible.hand(role)
    poses = layout.near_hand(len(held)) if role is visible.near else layout.far_hand(len(held))
    choosing = visible.placing and role is visible.near
    pieces = {}
    for i, (card, pose) in enumerate(zip(held, poses, strict=True)):
        if card is None:
            pieces[f"{role}:{i}"] = Piece(pose)
            continue
        if card in plan.played:
            rise = HIDEOUT_RISE if card == plan.played[0] else SPRINT_RISE
            pose = pose._replace(at=(pose.at[0], pose.at[1] - rise * pose.width // cards.WIDTH))
        useless = card == JOKER and card not in plan.played if plan.place else card not in visible.runs
        pieces[card_id(card)] = Piece(pose, card, face_up=True, dimmed=choosing and useless)
    return pieces
