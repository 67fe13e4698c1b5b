"""The player's settings as the window holds them: kept on disk, and put into effect."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from coldtrail.scenes.kit import fonts, sound
from coldtrail.scenes.kit.file_minder import FileMinder
from coldtrail.scenes.kit.placement import Placement
from coldtrail.storage.settings import SettingsFile
from coldtrail.words import catalogues
from coldtrail.words.files import settings_trouble
from coldtrail.words.language import in_english, locale, tr

NO_FONT = "This computer has no font for {language}. Install one, such as Noto Sans CJK, and start again."


def has_font() -> bool:
    """For the language that is spoken now."""
    return fonts.can_draw(tr("Settings"))


def legibly() -> AbstractContextManager[None]:
    """For drawing a picture, in English if the language has no font."""
    return nullcontext() if has_font() else in_english()


class Preferences:
    def __init__(self, files: FileMinder, warn: Callable[[str], object]) -> None:
        self._file, self._files, self._warn = SettingsFile(), files, warn
        self.settings = self._file.settings

    def apply(self) -> None:
        """Needs the window to be open."""
        sound.volume = self.settings.volume
        self._files.mind(self._file, settings_trouble)
        if not has_font():
            lacking = catalogues.english_name(locale())
            catalogues.speak(catalogues.ENGLISH)
            self._warn(NO_FONT.format(language=lacking))

    def change(self, **changes: Any) -> None:
        kept = self._file.change(**changes)
        # Only these: a name given on the command line stands, and is not stored.
        self.settings = self.settings._replace(**{name: getattr(kept, name) for name in changes})
        if "language" in changes:
            catalogues.speak(catalogues.wanted(self.settings.language))
        self.apply()

    def follow_network(self) -> None:
        """The player may have opted out in another window, or in an editor."""
        stored = self._file.read()
        self.settings = self.settings._replace(
            lan=stored.lan, relays=stored.relays, open_port=stored.open_port
        )
        self._files.mind(self._file, settings_trouble)

    def remember(self, now: Placement) -> None:
        if (now.place, now.maximised) != (self.settings.window, self.settings.maximised):
            self._file.change(window=now.place, maximised=now.maximised)
