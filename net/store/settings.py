"""The player's settings, kept as JSON that a person may edit."""

import json
import os
from itertools import count
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from net.store.files import DamagedFileError, home, read_limited, write_private
from net.text import clean, clean_name

SIZE_LIMIT = 64 * 1024
RECENT_LIMIT = 5
HOST_LIMIT = 400


class Settings(msgspec.Struct, frozen=True):
    version: Literal[1] = 1
    name: str = "Player"
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    speed: Annotated[float, Meta(ge=0.25, le=4)] = 1.0
    reduced_motion: bool = False
    fullscreen: bool = False
    deductions: bool = True
    lan: bool = True
    recent_hosts: tuple[str, ...] = ()

    @property
    def uses_lan(self) -> bool:
        """Whether tables may be announced and looked for."""
        return self.lan and not lan_is_forbidden()

    def hosts_with(self, host: str) -> tuple[str, ...]:
        return (host, *(old for old in self.recent_hosts if old != host))[:RECENT_LIMIT]


def lan_is_forbidden() -> bool:
    return os.environ.get("COLDTRAIL_LAN", "").strip() == "0"


class SettingsFile:
    """Never raises: what goes wrong is told in `problem`, and the game goes on with what it has."""

    def __init__(self) -> None:
        self.path = home() / "settings.json"
        self.settings = Settings()
        self.problem = ""
        self._damaged = False
        try:
            if os.path.lexists(self.path):
                self.settings = _tidied(self._read())
        except DamagedFileError as error:
            self._damaged = True
            self.problem = f"Using the standard settings. {error}"

    def change(self, **changes: Any) -> Settings:
        self.settings = _tidied(msgspec.structs.replace(self.settings, **changes))
        self.problem = ""
        try:
            if self._damaged:
                self._set_aside()
            write_private(self.path, msgspec.json.format(msgspec.json.encode(self.settings)) + b"\n")
        except OSError as error:
            self.problem = (
                f"Your settings last until you quit: {self.path} cannot be written ({error.strerror})."
            )
        return self.settings

    def _read(self) -> Settings:
        try:
            return msgspec.convert(json.loads(read_limited(self.path, SIZE_LIMIT)), Settings, strict=False)
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            raise DamagedFileError(self.path, f"it is damaged, and will be kept ({error}).") from error

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"settings.damaged-{number}.json") for number in count(1))
        kept = self.path.rename(next(name for name in names if not name.exists()))
        self._damaged = False
        self.problem = f"The damaged settings are kept as {kept}."


def _tidied(settings: Settings) -> Settings:
    hosts = tuple(filter(None, (clean(host, HOST_LIMIT) for host in settings.recent_hosts[:RECENT_LIMIT])))
    return msgspec.structs.replace(settings, name=clean_name(settings.name), recent_hosts=hosts)
