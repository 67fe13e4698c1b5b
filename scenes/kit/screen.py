"""The window's canvas. It lists what a frame draws, and repaints only where that differs from the last."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import zip_longest
from math import inf
from operator import itemgetter
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from coldtrail.scenes.kit import margins, theme
from coldtrail.scenes.kit.canvas import Args, Canvas, Paint, stamp
from coldtrail.scenes.kit.sprite import blank, pixels
from coldtrail.words import language

Edges = tuple[int, int, int, int]
Stroke = tuple[Surface, Edges, int, int, Edges | None]  # A picture, its box, alpha, blend and clip.
MOST_PATCHES, MOST_IN_STEP = 60, 24
NEAR, PATCH_PIXELS = 32, 8000  # Starting on a patch costs as much as painting this many pixels.
MOST_FRAMES_BEHIND = 2
# About two cards a frame. When a whole hand is in the air, nobody sees that the rest have rough edges.
SMOOTH_TURNS = 50_000


@dataclass(slots=True)
class Group:
    """What one function drew, the groups within that, and for how many frames it has been out of date."""

    circumstances: object
    strokes: list[Stroke]
    inner: dict[object, "Group"]
    behind: int = 0


class Lit(NamedTuple):
    """The other strokes in a light's patch, and the finished patch for each strength of the light."""

    around: list[Stroke | None]
    pictures: dict[Stroke, Surface]


class Screen(Canvas):
    def __init__(self, window_size: tuple[int, int]) -> None:
        scale = min(window_size[0] / theme.WIDTH, window_size[1] / theme.HEIGHT)
        super().__init__(blank((1, 1)), scale)
        self.window_size = window_size
        self.area = Rect((0, 0), pixels((theme.WIDTH, theme.HEIGHT), scale))
        self.area.center = Rect((0, 0), window_size).center
        self._x, self._y = self.area.x / scale, self.area.y / scale
        self.whole = FRect(-self._x, -self._y, window_size[0] / scale, window_size[1] / scale)
        self._spanning = inf if self.area.size == window_size else self.area.w - 1
        self._strokes: list[Stroke] = []
        self._shown: list[Stroke] = []
        self._rehearsed: list[Stroke] = []
        self._groups: dict[object, Group] = {}
        self._groups_shown: dict[object, Group] = {}
        self._lit: dict[Edges, Lit] = {}
        self.late: Callable[[], bool] = lambda: False
        """Whether the frame being drawn has used up its time."""
        self._putting_off: list[Paint] = []
        self.put_off: list[Paint] = []
        """What the last frame left for the next."""
        self.coming: list[Paint] = []
        """What this frame has asked to have painted `ahead`."""

    def put(self, surface: Surface, left: int, top: int, alpha: int = 255, blend: int = 0) -> None:
        width, height = surface.size
        self._strokes.append((surface, (left, top, width, height), alpha, blend, self._clip))
        if width >= self._spanning:
            box, window = Rect(left, top, width, height), Rect((0, 0), self.window_size)
            for wing, room in margins.wings(surface, box, self.area, window):
                self._strokes.append((wing, (room.x, room.y, room.w, room.h), alpha, blend, self._clip))

    def repeat(self, paint: Callable[[Canvas, *Args], object], *args: *Args) -> None:
        self._group(paint, args, patience=0)

    def unhurried(self, paint: Callable[[Canvas, *Args], object], *args: *Args) -> None:
        self._group(paint, args, patience=MOST_FRAMES_BEHIND)

    def ahead(self, paint: Paint) -> None:
        self.coming.append(paint)

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        """Each picture drawn inside is that much fainter."""
        start = len(self._strokes)
        yield
        self._strokes[start:] = [
            (surface, box, round(alpha * opacity), blend, clip)
            for surface, box, alpha, blend, clip in self._strokes[start:]
        ]

    def show(self, window: Surface, whole: bool) -> bool:
        """Bring the window up to date with what was drawn since last time. False if nothing differs."""
        before, self._shown, self._strokes = self._shown, self._strokes, []
        self._groups_shown, self._groups, self._rehearsed = self._groups, {}, []
        self.put_off, self._putting_off = self._putting_off, []
        self._smooth_turns = SMOOTH_TURNS
        everything = Rect((0, 0), self.window_size)
        patches = [everything] if whole else _differences(before, self._shown, everything)
        if patches:
            self._paint(window, patches)
        return bool(patches)

    def discard(self) -> None:
        """Take back what has been drawn since the last frame was shown. It is about to be drawn again."""
        self._rehearsed = self._strokes
        self._strokes, self._groups_shown, self._groups = [], self._groups, {}

    def surfaces(self) -> set[Surface]:
        """What the last frame was made of, and this one so far."""
        return {stroke[0] for stroke in (*self._shown, *self._rehearsed, *self._strokes)}

    def snapshot(self) -> Surface:
        """The last frame shown."""
        picture = Surface(self.window_size)
        self._paint(picture, [picture.get_rect()])
        return picture

    def _group(self, paint: Callable[..., object], args: tuple[object, ...], patience: int) -> None:
        circumstances = (args, self._x, self._y, self._clip, language.current())
        group = self._groups_shown.get(paint)
        if group and group.circumstances == circumstances:
            group.behind = 0
            self._strokes += group.strokes
        elif group and group.behind < patience and self.late():
            group.behind += 1
            self._strokes += group.strokes
            self._putting_off.append(lambda c: paint(c, *args))
        else:
            group = self._record(paint, args, circumstances, group.inner if group else {})
        self._groups[paint] = group

    def _record(
        self, paint: Callable[..., object], args: tuple[object, ...], key: object, inner: dict[object, Group]
    ) -> Group:
        outer, start, waiting = (self._groups_shown, self._groups), len(self._strokes), len(self._putting_off)
        self._groups_shown, self._groups = inner, {}
        paint(self, *args)
        complete = len(self._putting_off) == waiting
        group = Group(key if complete else None, self._strokes[start:], self._groups)
        self._groups_shown, self._groups = outer
        return group

    def _paint(self, target: Surface, patches: list[Rect]) -> None:
        strokes = self._shown
        boxes = list(map(itemgetter(1), strokes))
        for patch in patches:
            touching = [strokes[i] for i in patch.collidelistall(boxes)]
            if glow := next((stroke for stroke in touching if stroke[3] and patch == Rect(stroke[1])), None):
                self._paint_lit(target, patch, touching, glow)
            else:
                _paint_patch(target, patch, touching)
        target.set_clip(None)

    def _paint_lit(self, target: Surface, patch: Rect, touching: list[Stroke], glow: Stroke) -> None:
        """A flickering light has few strengths, so its patch is kept finished at each, until more changes."""
        around = [None if stroke is glow else stroke for stroke in touching]
        lit = self._lit.get(glow[1])
        if lit is None or lit.around != around:
            lit = self._lit[glow[1]] = Lit(around, {})
        if picture := lit.pictures.get(glow):
            target.set_clip(None)
            target.blit(picture, patch)
        else:
            _paint_patch(target, patch, touching)
            lit.pictures[glow] = target.subsurface(patch).copy()


def _paint_patch(target: Surface, patch: Rect, touching: list[Stroke]) -> None:
    ground = _ground(patch, touching)
    target.set_clip(patch)
    if ground is None:
        target.fill(theme.NIGHT)
    for surface, (left, top, _, _), alpha, blend, clip in touching[ground:]:
        if clip:
            target.set_clip(patch.clip(clip))
        stamp(target, surface, left, top, alpha, blend)
        if clip:
            target.set_clip(patch)


def _ground(patch: Rect, touching: list[Stroke]) -> int | None:
    """The last of `touching` that hides all before it."""
    for place in reversed(range(len(touching))):
        surface, box, alpha, blend, clip = touching[place]
        if alpha == 255 and not (blend or clip or surface.get_masks()[3]) and Rect(box).contains(patch):
            return place
    return None


def _changed(before: list[Stroke], after: list[Stroke]) -> set[Stroke]:
    """Without these, the two frames are the same strokes in the same order."""
    if len(before) == len(after) and len(changed := _out_of_step(before, after)) <= MOST_IN_STEP:
        return changed
    changed = set(before).symmetric_difference(after)
    kept, still = ([stroke for stroke in strokes if stroke not in changed] for strokes in (before, after))
    return changed | _out_of_step(kept, still)


def _out_of_step(before: list[Stroke], after: list[Stroke]) -> set[Stroke]:
    pairs = [pair for pair in zip_longest(before, after) if pair[0] is not pair[1] and pair[0] != pair[1]]
    return {stroke for pair in pairs for stroke in pair if stroke}


def _differences(before: list[Stroke], after: list[Stroke], everything: Rect) -> list[Rect]:
    if before == after:
        return []
    patches: list[Rect] = []
    for box, clip in {(stroke[1], stroke[4]) for stroke in _changed(before, after)}:
        if patch := everything.clip(box).clip(clip or everything):
            _add_patch(patches, patch)
    return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]


def _add_patch(patches: list[Rect], patch: Rect) -> None:
    """Neighbours are joined where one patch is no more work than two. Others may overlap."""
    for place in patch.inflate(NEAR, NEAR).collidelistall(patches):
        other = patches[place]
        both = patch.union(other)
        if both.w * both.h <= patch.w * patch.h + other.w * other.h + PATCH_PIXELS:
            del patches[place]
            return _add_patch(patches, both)
    return patches.append(patch)
