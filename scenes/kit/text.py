"""Words as sprites: `plain` for whatever a player typed, `rich` for our own sentences.

Rich text knows `**bold**` and cards such as `7♣`, which take their suit's colour. Both kinds draw suit
signs, ✓, ✗ and → inline. Put a player's words into rich text through `escape`.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import Surface, transform

from coldtrail.scenes.kit import fonts, system_fonts, theme
from coldtrail.scenes.kit.icons import icon
from coldtrail.scenes.kit.sprite import Sprite, art, blank
from coldtrail.scenes.kit.theme import Colour, Font, Size

Align = Literal["left", "center", "right"]
ALIGNMENTS: dict[float, Align] = {0: "left", 0.5: "center", 1: "right"}
INDENTS = {align: share for share, align in ALIGNMENTS.items()}
ICONS = {"✓": "tick", "✗": "cross", "→": "arrow"}
SIGNS = "".join([*theme.SUIT_ART, *ICONS])
SIGN_WIDTH = 0.82  # Of the font's size, as is the next.
LEADING = 1.3
SMALLEST_SHARE = 0.7  # Words that outgrow their room shrink this far, but stay legible:
SMALLEST_SIZE, SMALLEST_CAPITALS = 12, 11
LONGEST_LINE = 400  # Characters; no screen has room for more.

_RANK = "(?:10|[2-9A-Z])"
_MARKUP = re.compile(rf"(\\.|\*\*|(?<![0-9A-Za-z]){_RANK}[♦♣♥♠]|[♦♣♥♠](?:{_RANK}(?![0-9A-Za-zÀ-ž]))?)")
_NEVER_FIRST = " ，。、；：！？）》〉」』】”’…—·%,.;:!?)"
_NEVER_LAST = "（《〈「『【“‘("
_PIECE = re.compile(r"[!-\u052f]+ *|. *")
_SIGN = re.compile(f"([{SIGNS}])")


class Run(NamedTuple):
    """Letters in one style, or a single sign."""

    text: str
    font: Font
    colour: Colour

    @property
    def width(self) -> float:
        return SIGN_WIDTH * self.font.size if self.text in SIGNS else fonts.advance(self.text, self.font)


Line = tuple[Run, ...]


def plain(text: str, font: Font, colour: Colour, width: float | None = None) -> Sprite:
    """One line, never read as markup. It shrinks to fit `width`, and past that is cut with an ellipsis."""
    return Sprite(_plain, text[:LONGEST_LINE], font, colour, width)


def rich(
    markup: str,
    font: Font,
    colour: Colour,
    width: float | None = None,
    align: Align = "left",
    height: float | None = None,
) -> Sprite:
    """Wrapped to `width` and shrunk to `height`. Cards on paper, which a dark `colour` means, are darker."""
    return Sprite(
        _rich, markup, font_for_block(markup, font, width, height) if height else font, colour, width, align
    )


def escape(text: str) -> str:
    return re.sub(r"[\\*♦♣♥♠]", r"\\\g<0>", fonts.printable(text))


@lru_cache(maxsize=1024)
def text_width(text: str, font: Font) -> float:
    return sum(run.width for run in _runs(text[:LONGEST_LINE], font, theme.TEXT))


@lru_cache(maxsize=1024)
def rich_size(markup: str, font: Font, width: float | None = None) -> Size:
    lines = _wrap(markup, font, theme.TEXT, width)
    return max(sum(run.width for run in line) for line in lines), len(lines) * LEADING * font.size


@lru_cache(maxsize=1024)
def font_for_line(text: str, font: Font, width: float) -> Font:
    """The largest in which the text fits, or else the smallest that is legible."""
    sizes = _shrinking(font)
    return next((each for each in sizes if text_width(text, each) <= width), sizes[-1])


@lru_cache(maxsize=1024)
def font_for_block(markup: str, font: Font, width: float | None, height: float) -> Font:
    sizes = _shrinking(font)
    return next((each for each in sizes if rich_size(markup, each, width)[1] <= height), sizes[-1])


def _shrinking(font: Font) -> list[Font]:
    """Spaced capitals close up as they shrink."""
    least = max(SMALLEST_SHARE * font.size, SMALLEST_CAPITALS if font.spacing else SMALLEST_SIZE)
    steps = range(1, int(font.size - least) + 1)
    return [font, *(Font(font.face, font.size - step, font.spacing / (1 + 2 * step)) for step in steps)]


def _runs(text: str, font: Font, colour: Colour) -> list[Run]:
    text = fonts.printable(text.upper() if font.spacing else text)
    font = fonts.able(font, _SIGN.sub("", text))
    return [Run(part, font, colour) for part in _SIGN.split(text) if part]


def styled(markup: str, font: Font, colour: Colour) -> Iterator[Run]:
    on_paper = theme.is_dark(colour)
    suits = theme.SUIT_ON_PAPER if on_paper else theme.SUIT_ON_NIGHT
    heavy = font if font.face == "display" else font._replace(face="bold")
    emphasis = theme.PAPER if colour in (theme.TEXT, theme.MUTED) else colour
    bold = False
    for i, part in enumerate(_MARKUP.split(markup)):
        style = (heavy, emphasis) if bold else (font, colour)
        if i % 2 == 0:
            yield from _runs(part, *style)
        elif part == "**":
            bold = not bold
        elif part[0] == "\\":
            yield from _runs(part[1], *style)
        else:
            yield from _runs(part, heavy, suits[part[0] if part[0] in suits else part[-1]])


def _words(runs: Iterator[Run], width: float) -> Iterator[list[Run]]:
    """Groups of runs that stay together. A word too long for any line comes letter by letter."""
    words: list[list[Run]] = [[]]
    for run in runs:
        for piece in _PIECE.findall(run.text):
            if words[-1] and _may_break(words[-1][-1].text[-1], piece[0]):
                words.append([])
            words[-1].append(run._replace(text=piece))
    for word in filter(None, words):
        if sum(run.width for run in word) <= width:
            yield word
        else:
            yield from ([run._replace(text=letter)] for run in word for letter in run.text)


def _may_break(before: str, after: str) -> bool:
    """After a space; and beside any Chinese letter, but for a stop or a bracket that belongs to it."""
    if before == " ":
        return True
    return system_fonts.needed_for(before + after) and not (after in _NEVER_FIRST or before in _NEVER_LAST)


def _joined(runs: list[Run]) -> Line:
    """Neighbours in one style as one run, which keeps their kerning, and no space at the end."""
    line: list[Run] = []
    for run in runs:
        if line and line[-1][1:] == run[1:] and run.text not in SIGNS and line[-1].text not in SIGNS:
            run = run._replace(text=line.pop().text + run.text)
        line.append(run)
    if line:
        line[-1] = line[-1]._replace(text=line[-1].text.rstrip(" "))
    return tuple(run for run in line if run.text)


def _wrap(markup: str, font: Font, colour: Colour, width: float | None) -> list[Line]:
    room = width or theme.WIDTH
    lines = []
    for paragraph in markup.split("\n"):
        line: list[Run] = []
        used = 0.0
        for word in _words(styled(paragraph, font, colour), room):
            needed = sum(run.width for run in word)
            if line and used + needed > room:
                lines.append(_joined(line))
                line, used = [], 0
            line += word
            used += needed
        lines.append(_joined(line))
    return lines


def _sign(run: Run, scale: float) -> Surface:
    size = run.font.size
    if run.text in ICONS:
        picture = icon(ICONS[run.text], 0.9 * size, run.colour).surface(scale)
    else:
        picture = art(theme.SUIT_ART[run.text], 0.74 * size).filled(run.colour).surface(scale)
    face = fonts.sized(run.font, scale)
    surface = blank((round(run.width * scale), face.get_height()))
    surface.blit(
        picture, picture.get_rect(center=(surface.width / 2, face.get_ascent() - 0.36 * size * scale))
    )
    return surface


def _line(runs: Line | list[Run], font: Font, scale: float) -> Surface:
    parts = [_sign(run, scale) if run.text in SIGNS else fonts.render(*run, scale) for run in runs]
    face = fonts.sized(font, scale)
    surface = blank((max(1, sum(part.width for part in parts)), face.get_height()))
    x = 0
    for run, part in zip(runs, parts, strict=True):
        surface.blit(part, (x, face.get_ascent() - fonts.sized(run.font, scale).get_ascent()))
        x += part.width
    return surface


def _plain(scale: float, text: str, font: Font, colour: Colour, width: float | None) -> Surface:
    font = font if width is None else font_for_line(text, font, width)
    if width is not None and text_width(text, font) > width:
        kept = 0
        while kept < len(text) and text_width(text[: kept + 1] + "…", font) <= width:
            kept += 1
        text = text[:kept].rstrip() + "…"
    return _squeezed(_line(_runs(text, font, colour), font, scale), width, scale)


def _squeezed(line: Surface, width: float | None, scale: float) -> Surface:
    """Hinting can make a line a few pixels wider than it measured; it must still fit."""
    if width is None or line.width <= width * scale + 1:
        return line
    return transform.smoothscale(line, (max(1, round(width * scale)), line.height))


def _rich(
    scale: float, markup: str, font: Font, colour: Colour, width: float | None, align: Align
) -> Surface:
    lines = [_squeezed(_line(runs, font, scale), width, scale) for runs in _wrap(markup, font, colour, width)]
    pitch = LEADING * font.size * scale
    surface = blank((max(line.width for line in lines), max(lines[0].height, round(len(lines) * pitch))))
    for i, line in enumerate(lines):
        top = max(0, round((i + 0.5) * pitch - line.height / 2))
        surface.blit(line, (round((surface.width - line.width) * INDENTS[align]), top))
    return surface
