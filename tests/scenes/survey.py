"""Finds the words on a screen that a player could not read whole."""

from itertools import combinations
from typing import NamedTuple

from pygame import FRect

from coldtrail.scenes.kit import canvas, decor, shapes, sprite, text, theme
from coldtrail.scenes.kit.canvas import ANCHORS, Canvas
from coldtrail.scenes.kit.scroll import ScrollList
from coldtrail.scenes.kit.sprite import Sprite

SLACK = 2  # Layout units; a letter's box is a little larger than its ink.
HEADROOM = 0.3  # Of the font's size: blank above and below a line.


class Words(NamedTuple):
    text: str
    ink: FRect
    order: int


class Survey(Canvas):
    """A canvas that paints nothing, and notes where the words and boxes go, inside composed sprites too."""

    def __init__(self, scale, lists=()):
        super().__init__(sprite.blank((1, 1)), scale)
        self.words, self.boxes, self.faults = [], [], set()
        self._lists, self._edge = lists, FRect(theme.SCREEN)

    @classmethod
    def of(cls, scene, scale):
        survey = cls(scale, [each.box for each in scene.ui.widgets.values() if isinstance(each, ScrollList)])
        for draw in (scene.draw, scene.ui.draw, scene.draw_over):
            draw(survey)
        survey.find_collisions()
        return survey

    def put(self, *stroke): ...

    def draw(self, picture, at, anchor="center", *, alpha=1, angle=0, zoom=1, squeeze=1, blend=0):
        render, args, _ = picture
        while args and isinstance(args[0], Sprite) and render is not sprite._blurred:
            render, args, _ = picture = args[0]  # Tinted, shadowed or turned: the same words.
        box = FRect((0, 0), self._size(picture))
        box.topleft = (at[0] - ANCHORS[anchor][0] * box.w, at[1] - ANCHORS[anchor][1] * box.h)
        placed = box.move(self._x, self._y)
        if alpha <= 0 or zoom <= 0:
            return box
        if render is canvas._composed:
            posed = angle or zoom != 1 or squeeze != 1
            self._look_apart(box.size, *args[1:4]) if posed else self._look_inside(placed, *args[1:4])
        elif render is canvas._spread:
            self._look_inside(placed, *args[1:3], 0)
        elif render is shapes._box:
            self.boxes.append((placed.clip(self._window), bool(args[1])))
        elif render is decor._panel:
            self.boxes.append((placed.clip(self._window), False))
        elif render in (text._plain, text._rich) and args[0].strip():
            self._note(render, args, placed, (at[0] + self._x, at[1] + self._y))
        return box

    def find_collisions(self):
        """Single signs and numbers may lie under one another, as on a fan of cards."""
        phrases = [each for each in self.words if sum(map(str.isalpha, each.text)) > 2]
        for under, over in combinations(phrases, 2):
            hidden = any(
                solid and box.contains(over.ink) for box, solid in self.boxes[under.order : over.order]
            )
            if under.text != over.text and under.ink.colliderect(over.ink) and not hidden:
                self.faults.add(("runs into other words", under.text, over.text))
        for words in phrases:
            for box, solid in self.boxes[words.order :]:
                if (
                    solid
                    and box.h >= words.ink.h
                    and box.colliderect(words.ink)
                    and not box.contains(words.ink)
                ):
                    self.faults.add(("runs under a box", words.text))

    @property
    def _window(self):
        return FRect([side / self.scale for side in self._clip]) if self._clip else self._edge

    def _size(self, picture):
        render, args, margin = picture
        if render in (canvas._composed, shapes._box, decor._panel, sprite._svg):
            return args[0]
        if render is canvas._spread:
            return args[0][2:]
        if render is sprite._blurred:
            return (0, 0)
        return [side / self.scale - 2 * margin for side in picture.surface(self.scale).size]

    def _look_inside(self, box, paint, args, margin):
        before, self._edge = self._edge, box.inflate(2 * margin, 2 * margin)
        with self.shifted(box.x - self._x, box.y - self._y):
            paint(self, *args)
        self._edge = before

    def _look_apart(self, size, paint, args, margin):
        inside = Survey(self.scale)
        inside._look_inside(FRect((0, 0), size), paint, args, margin)
        self.faults |= inside.faults
        self.words += [each._replace(ink=FRect()) for each in inside.words]

    def _note(self, render, args, box, anchor):
        words, font, _, width = args[:4]
        if render is text._plain and width is not None:
            font = text.font_for_line(words, font, width)
            if text.text_width(words, font) > width:
                self.faults.add(("is cut short", words))
        ink = box.inflate(-2 * SLACK, -2 * HEADROOM * font.size)
        clip = self._window
        if any(each.inflate(2 * SLACK, 2 * SLACK).contains(clip) for each in self._lists):
            ink = ink.clip(ink.x, clip.y, ink.w, clip.h)  # The rest is a scroll away.
        around = (box for box, _ in reversed(self.boxes) if box.collidepoint(anchor) and box.h >= font.size)
        if ink and not (clip.contains(ink) and self._edge.contains(ink)):
            self.faults.add(("is clipped", words))
        elif ink and not next(around, self._edge).contains(ink):
            self.faults.add(("overflows its box", words))
        self.words.append(Words(words, ink, len(self.boxes)))
