"""Keeps the pictures that start-up waits for on disk, from one run to the next.

A file is raw pixels, and then a line with their size and opacity. Its name has a checksum of what it was
made from. One that is missing or cut short is painted again, so the folder may be deleted at any time.
"""

import mmap
import os
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

import pygame
from pygame import Surface

from coldtrail.runtime.files import cache_folder, write_private
from coldtrail.runtime.version import VERSION
from coldtrail.words.language import locale

FORMAT = 2
ROOT = Path(__file__).parents[2]
SOURCES = ("assets/svg", "scenes/kit", "scenes/shared", "scenes/menus")

_edition = ""
_unwritten: list[tuple[Path, str, Surface]] = []


@contextmanager
def in_use() -> Iterator[None]:
    global _edition
    _edition = f"{FORMAT} {VERSION} {pygame.__version__} {_last_edit()}"
    try:
        yield
    finally:
        write_new()
        _edition = ""


def fetch(name: str, recipe: str, paint: Callable[[], Surface]) -> Surface:
    """The picture kept under this name if it was made by this recipe, and else a new one in its place."""
    if not _edition:
        return paint()
    checksum = zlib.crc32(f"{_edition} {locale()} {recipe!a}".encode())
    path = cache_folder() / f"{name}.{checksum:08x}.pixels"
    with suppress(OSError, ValueError, pygame.error):
        return _read(path)
    picture = paint()
    _unwritten.append((path, name, picture))
    return picture


def write_new() -> None:
    """Call it once the frame that waited for them is on screen."""
    while _unwritten:
        path, name, picture = _unwritten.pop()
        see_through = bool(picture.get_flags() & pygame.SRCALPHA)
        pixels = pygame.image.tobytes(picture, _order(see_through))
        facts = f"\n{picture.width} {picture.height} {see_through:d}".encode()
        threading.Thread(target=_write, args=(path, name, pixels + facts)).start()


def _read(path: Path) -> Surface:
    """Mapped, since filling a screen's worth of fresh memory takes longer than drawing the whole title."""
    with path.open("rb") as file:
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    end = data.rfind(b"\n")
    width, height, see_through = map(int, data[end:].split())
    return pygame.image.frombuffer(memoryview(data)[:end], (width, height), _order(see_through))


def _order(see_through: int) -> Literal["BGRA", "RGBX"]:
    return "BGRA" if see_through else "RGBX"


def _write(path: Path, name: str, data: bytes) -> None:
    with suppress(OSError):
        write_private(path, data)
        for older in {*path.parent.glob(f"{name}.*pixels")} - {path}:
            older.unlink()  # Windows refuses while it is mapped, and a later run will see to it.


def _last_edit() -> int:
    """In a checkout, the art and the code change while the version does not."""
    folders = [ROOT / source for source in SOURCES if (ROOT / source).is_dir()]
    files = (entry for folder in folders for entry in os.scandir(folder) if entry.is_file())
    return max((file.stat().st_mtime_ns for file in files), default=0)
