"""Which language to speak, and its catalogue: a `.po` file in assets/locale, compiled once into the cache."""

import os
import re
import zlib
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from coldtrail import assets
from coldtrail.runtime.files import cache_folder, write_private
from coldtrail.runtime.system_language import preferred_languages
from coldtrail.runtime.version import VERSION
from coldtrail.words import language

FOLDER = Path(assets.__file__).parent / "locale"
ENGLISH = "en"
_TRADITIONAL = {"hant", "tw", "hk", "mo"}


@cache
def codes() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po"))]


@cache
def own_name(code: str) -> str:
    from babel import Locale

    name: str = Locale.parse(code).languages.get(code) or Locale.parse(code).display_name or code
    return name[0].upper() + name[1:]


def english_name(code: str) -> str:
    from babel import Locale

    return Locale.parse(code).english_name or code


def overridden() -> str:
    return os.environ.get("COLDTRAIL_LANGUAGE", "").strip()


def wanted(setting: str) -> str:
    """The environment's language, else that of the settings, else the first of the system's that we speak."""
    named = overridden() or setting.strip()
    return next(filter(None, map(code_for, [named] if named else preferred_languages())), ENGLISH)


def speak(code: str) -> None:
    language.use(load(code))


@cache
def load(code: str) -> NullTranslations:
    """English, if somebody's edit has left the file unreadable."""
    if code == ENGLISH:
        return language.ENGLISH
    po, path = (FOLDER / f"{code}.po").read_bytes(), cache_folder() / f"{code}.mo"
    with suppress(OSError):
        kept = path.read_bytes()
        if kept == _sealed(kept[:-4], po):
            return GNUTranslations(BytesIO(kept))
    from coldtrail.words.proofs import compiled

    if (mo := compiled(code, po)) is None:
        return language.ENGLISH
    with suppress(OSError):
        write_private(path, _sealed(mo, po))
    return GNUTranslations(BytesIO(mo))


def _sealed(mo: bytes, po: bytes) -> bytes:
    """With a checksum that fails if the copy is damaged, or was made from anything else."""
    return mo + zlib.crc32(VERSION.encode() + po + mo).to_bytes(4)


def code_for(spelling: str) -> str | None:
    """Reads `fr_FR.UTF-8`, `FR`, `de_DE@euro` and `zh-Hans-CN` alike."""
    tongue, *rest = re.split("[-_]", re.split("[.@]", spelling.strip().lower())[0])
    if tongue == "zh" and "hans" not in rest:
        rest.append("hant" if _TRADITIONAL & {*rest} else "hans")
    known = {code.lower(): code for code in codes()}
    nearest_first = (*(f"{tongue}_{part}" for part in rest), tongue)
    return next((known[each] for each in nearest_first if each in known), None)
