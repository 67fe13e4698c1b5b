"""Every card on the table as a piece, from the bottom of the heap to the top."""

from dataclasses import dataclass
from functools import cached_property

from pygame import FRect, Vector2

from game.core import Role
from game.fugitive.cards import JOKER, Card
from scenes.fugitive import cards, layout
from scenes.fugitive.layout import Pose
from scenes.fugitive.plan import Plan
from scenes.fugitive.sight import Sight
from scenes.kit.sprite import Sprite

HIDEOUT_RISE, SPRINT_RISE = 26, 16
SHADE = "#9AA6B2"


@dataclass(frozen=True)
class Piece:
    pose: Pose
    card: Card | None = None
    face_up: bool = False
    sealed: bool = False
    dimmed: bool = False

    def picture(self, width: float) -> Sprite:
        if self.face_up and self.card is not None:
            return cards.face(self.card, width)
        return cards.back(width, self.card, self.sealed)

    @cached_property
    def bare(self) -> Sprite:
        """As it lies, with no shadow to dull a halo."""
        sprite = self.picture(self.pose.width).rotated(self.pose.angle)
        return sprite.tinted(SHADE) if self.dimmed else sprite

    @cached_property
    def at_rest(self) -> Sprite:
        return self.bare.shadowed(round(self.pose.width / 20), round(self.pose.width / 30))

    @cached_property
    def outline(self) -> list[Vector2]:
        return [self.point(across, down) for across, down in ((0, 0), (1, 0), (1, 1), (0, 1))]

    @property
    def box(self) -> FRect:
        xs, ys = [corner.x for corner in self.outline], [corner.y for corner in self.outline]
        return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def point(self, across: float, down: float) -> Vector2:
        """A spot on the card, in shares of its width and height from its top left corner."""
        w, h = cards.size(self.pose.width)
        return Vector2((across - 0.5) * w, (down - 0.5) * h).rotate(-self.pose.angle) + self.pose.at


Spread = dict[str, Piece]


def card_id(card: Card) -> str:
    return f"card:{card}"


def stop_id(stop: int) -> str:
    return f"stop:{stop}"


def spread(sight: Sight, plan: Plan) -> Spread:
    pieces = _hand(sight, sight.near.other, Plan())
    for stop in range(len(sight.table.trail)):
        pieces |= _stop(sight, stop)
    return pieces | _hand(sight, sight.near, plan)


def _stop(sight: Sight, number: int) -> Spread:
    stop, known, slot = sight.table.trail[number], sight.places[number], sight.slots[number]
    bare = sight.laid_bare and known is not None
    sprint: tuple[Card | None, ...] = known.sprint if known and known.sprint else (None,) * stop.sprints
    pieces = {
        f"sprint:{number}:{i}": Piece(pose, card, bool(stop.sprint) or bare)
        for i, (card, pose) in enumerate(zip(sprint, layout.sprint_poses(len(sprint), slot), strict=True))
    }
    face_up = stop.card is not None or bare
    hideout = Piece(layout.stop_pose(number, slot), known.card if known else None, face_up, not face_up)
    return pieces | {stop_id(number): hideout}


def _hand(sight: Sight, role: Role, plan: Plan) -> Spread:
    held = sight.hand(role)
    poses = layout.near_hand(len(held)) if role is sight.near else layout.far_hand(len(held))
    choosing = sight.placing and role is sight.near
    pieces = {}
    for i, (card, pose) in enumerate(zip(held, poses, strict=True)):
        if card is None:
            pieces[f"{role}:{i}"] = Piece(pose)
            continue
        if card in plan.played:
            rise = HIDEOUT_RISE if card == plan.played[0] else SPRINT_RISE
            pose = pose._replace(at=(pose.at[0], pose.at[1] - rise))
        useless = card == JOKER and card not in plan.played if plan.place else card not in sight.runs
        pieces[card_id(card)] = Piece(pose, card, face_up=True, dimmed=choosing and useless)
    return pieces
