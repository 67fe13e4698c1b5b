"""Loads the two typefaces, and draws and measures one run of any characters in them."""

import re
from functools import lru_cache
from importlib import import_module
from itertools import groupby
from pathlib import Path

import pygame
from pygame import Surface

from coldtrail.scenes.kit import system_fonts
from coldtrail.scenes.kit.sprite import blank
from coldtrail.scenes.kit.theme import Colour, Font

# Naming the pinned files spares the start-up a scan of every installed package.
FILES = {
    "display": ("fontpkg_abril_fatface", "AbrilFatface-Regular.ttf"),
    "regular": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-Regular.ttf"),
    "medium": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-Medium.ttf"),
    "bold": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-Bold.ttf"),
    "italic": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-Italic.ttf"),
}
MEASURING_PIXELS = 100
SYSTEM_SIZE = 0.92  # Their letters fill the square, and would tower over ours.
SMALL_SYSTEM_SIZE, SMALL_SYSTEM_GAIN = 16, 1.15  # But in small print their strokes would run together.
NO_BREAK = "\xa0"
DISPLAY_SPACE = 0.1  # Of the size. Abril's own space lets small words run together.


def path_of(face: str) -> Path:
    package, name = FILES[face]
    return Path(import_module(package).__path__[0], "files", name)


def printable(text: str) -> str:
    """Without the characters that draw nothing or that the renderer refuses."""
    if text.isprintable():
        return text
    spaced = re.sub(r"[^\S\xa0]", " ", text.replace("\u202f", NO_BREAK))
    return "".join(char for char in spaced if char.isprintable() or char == NO_BREAK)


def can_draw(text: str) -> bool:
    """False if it needs a font that the system lacks."""
    return not any(map(system_fonts.lacks, text))


def able(font: Font, text: str) -> Font:
    """The font itself, or Fira where Abril would leave a letter blank."""
    if font.face != "display" or text.isascii():
        return font
    ours = "".join(piece for piece in _pieces(text) if not system_fonts.needed_for(piece))
    glyphs = _load("display", MEASURING_PIXELS).metrics(ours.replace(" ", ""))
    return font if all(glyph and glyph[1] for glyph in glyphs) else font._replace(face="bold")


def sized(font: Font, scale: float) -> pygame.Font:
    # Rounding mostly down keeps text within the room that was measured for it.
    return _load(font.face, max(1, int(font.size * scale + 0.3)))


def span(text: str, font: Font, scale: float) -> int:
    """The width in pixels of a run that is not spaced out."""
    return sum(_span(piece, font, scale) for piece in _pieces(text))


@lru_cache(maxsize=4096)
def advance(text: str, font: Font) -> float:
    """The width of a run in layout units, whatever the scale."""
    text = text.replace(NO_BREAK, " ")
    natural = sum(_measured(piece, font) for piece in _pieces(text))
    extra = DISPLAY_SPACE * font.size * text.count(" ") if font.face == "display" else 0
    return natural + extra + font.spacing * len(text)


def render(text: str, font: Font, colour: Colour, scale: float) -> Surface:
    face, text = sized(font, scale), "".join(_pieces(text))
    if not span(text, font, scale):
        return blank((0, face.get_height()))
    if font.spacing:
        letters = [render(letter, font._replace(spacing=0), colour, scale) for letter in text]
        return _row(letters, round(font.spacing * scale))
    if font.face == "display" and " " in text:
        words = [render(word, font, colour, scale) for word in text.split(" ")]
        return _row(words, round(advance(" ", font) * scale))
    if len(pieces := _pieces(text)) > 1:
        return _row([render(piece, font, colour, scale) for piece in pieces], 0)
    if not system_fonts.needed_for(text):
        return _on_baseline(face, text, colour)
    line, bold = blank((_span(text, font, scale), face.get_height())), font.face in ("bold", "display")
    system_fonts.draw(line, face.get_ascent(), text, _system_pixels(font, scale), bold, colour)
    return line


def _on_baseline(face: pygame.Font, text: str, colour: Colour) -> Surface:
    """A capital whose accent is hinted above the line's top would sink below its neighbours."""
    line = face.render(text, True, colour)
    if line.height <= face.get_height():
        return line
    rise = max([0, *(glyph[3] - face.get_ascent() for glyph in face.metrics(text) if glyph)])
    return line.subsurface(0, rise, line.width, line.height - rise)


def _pieces(text: str) -> list[str]:
    """Runs that one font draws. A letter that no font has is a question mark, and not a box.

    In small print, kerning would hide the stops of an address and turn "Flucht" into "Rucht".
    """
    runs = [text.replace(NO_BREAK, " ")]
    if system_fonts.needed_for(text):
        letters = ("?" if system_fonts.lacks(char) else char for char in runs[0])
        runs = ["".join(run) for _, run in groupby(letters, system_fonts.needed_for)]
    return [piece for run in runs for piece in re.split("([.:]|F(?=l))", run) if piece]


def _span(piece: str, font: Font, scale: float) -> int:
    if system_fonts.needed_for(piece):
        return system_fonts.span(piece, _system_pixels(font, scale))
    return sized(font, scale).size(piece)[0]


def _measured(piece: str, font: Font) -> float:
    if system_fonts.needed_for(piece):
        return len(piece) * _system_size(font)  # Each letter is a square, or less.
    return _load(font.face, MEASURING_PIXELS).size(piece)[0] * font.size / MEASURING_PIXELS


def _system_size(font: Font) -> float:
    return max(SYSTEM_SIZE * font.size, min(SMALL_SYSTEM_GAIN * font.size, SMALL_SYSTEM_SIZE))


def _system_pixels(font: Font, scale: float) -> int:
    return max(1, int(_system_size(font) * scale + 0.45))


def _row(parts: list[Surface], gap: int) -> Surface:
    surface = blank((sum(part.width + gap for part in parts) - gap, max(part.height for part in parts)))
    x = 0
    for part in parts:
        surface.blit(part, (x, 0))
        x += part.width + gap
    return surface


@lru_cache(maxsize=24)  # Each holds about 200 kB.
def _load(face: str, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(str(path_of(face)), pixels)
