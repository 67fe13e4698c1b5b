"""The system's fonts for Chinese, Japanese and Korean, which our two typefaces lack."""

from contextlib import suppress
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

import pygame
from pygame import Color, Surface, freetype

from coldtrail.runtime.files import cache_folder, write_private
from coldtrail.scenes.kit.theme import Colour

# What Linux, Windows and macOS have for each language, by pygame's names, best first.
_PAN_ASIAN = "wenquanyimicrohei wenquanyizenhei arialunicodems droidsansfallback"
FAMILIES = {
    "zh": f"notosanscjksc sourcehansanssc microsoftyahei simsun pingfangsc hiraginosansgb {_PAN_ASIAN}",
    "ja": "notosanscjkjp sourcehansansjp yugothic meiryo msgothic hiraginosans ipagothic takaogothic",
    "ko": f"notosanscjkkr sourcehansanskr malgungothic gulim applesdgothicneo nanumgothic {_PAN_ASIAN}",
}
# The first and last letter of each range, which a regular expression is slow to compile.
HANGUL = ("\u1100\u11ff", "\u3130\u318f", "\uac00\ud7ff")
KANA = ("\u3040\u30ff", "\u31f0\u31ff", "\uff66\uff9f")
HAN = ("\u2e80\u9fff", "\uf900\ufaff", "\uff00\uffef", "\U00020000\U0003ffff")
SCRIPTS = {"ko": HANGUL, "ja": KANA, "zh": HAN}
MEASURING_PIXELS = 25


class _Letter(NamedTuple):
    language: str  # Of the font that has it.
    width: float  # Of the font's size.


def needed_for(text: str) -> bool:
    return not text.isascii() and any(map(_script, text))


def lacks(char: str) -> bool:
    return needed_for(char) and not _letter(char, _script(char))


def span(run: str, pixels: int) -> int:
    return sum(round(letter.width * pixels) for _, letter in _letters(run))


def draw(line: Surface, baseline: int, run: str, pixels: int, bold: bool, colour: Colour) -> None:
    x, opaque = 0, Color(colour)[:3]  # As `pygame.Font` draws the rest of the line.
    for char, letter in _letters(run):
        if font := installed(letter.language, bold):
            font.render_to(line, (x, baseline), char, opaque, size=pixels)
        x += round(letter.width * pixels)


@lru_cache(maxsize=4096)
def _script(char: str) -> str:
    within = (name for name, ranges in SCRIPTS.items() if any(each[0] <= char <= each[1] for each in ranges))
    return next(within, "")


def _letters(run: str) -> list[tuple[str, _Letter]]:
    """Chinese letters take their Japanese shapes beside kana."""
    japanese = "ja" in map(_script, run)
    return [(char, letter) for char in run if (letter := _letter(char, "ja" if japanese else _script(char)))]


@lru_cache(maxsize=4096)
def _letter(char: str, best: str) -> _Letter | None:
    for language in (best, *FAMILIES):
        font = installed(language, False)
        if font and (metrics := font.get_metrics(char, size=MEASURING_PIXELS)[0]):
            return _Letter(language, metrics[4] / MEASURING_PIXELS)
    return None


@cache
def installed(language: str, bold: bool) -> freetype.Font | None:
    """What was found is noted in the cache, since a search lists every font of the system."""
    freetype.init()
    note = cache_folder() / f"{language}-{'bold' if bold else 'regular'}.font"
    with suppress(OSError, ValueError):
        face, file = note.read_text("utf-8").split(" ", 1)
        return _open(file, int(face))
    for family in FAMILIES[language].split():
        if path := pygame.font.match_font(family, bold):
            found = _face_of(family, path)
            with suppress(OSError, ValueError):
                write_private(note, f"{found} {path}".encode())
            return _open(path, found)
    return None


def _face_of(family: str, path: str) -> int:
    """A file may hold several, and Noto's first draws Chinese the Japanese way."""
    with suppress(OSError):  # Past the last.
        return next(face for face in count() if _open(path, face).name.replace(" ", "").lower() == family)
    return 0


def _open(path: str, face: int) -> freetype.Font:
    font = freetype.Font(path, font_index=face)
    font.origin, font.use_bitmap_strikes = True, False
    return font
