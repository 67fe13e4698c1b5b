"""The player's settings, kept as JSON that a person may edit."""

import json
import os
from itertools import count
from typing import Any, NamedTuple

from net.store.files import DamagedFileError, home, read_limited, write_private
from net.text import clean, clean_name

SIZE_LIMIT = 64 * 1024
RECENT_LIMIT = 5
HOST_LIMIT = 400
VERSION = 1
RANGES = {"volume": (0, 1), "speed": (0.25, 4)}


class Settings(NamedTuple):
    name: str = "Player"
    volume: float = 0.7
    speed: float = 1.0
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
        self.settings = _tidied(self.settings._replace(**changes))
        self.problem = ""
        try:
            if self._damaged:
                self._set_aside()
            text = json.dumps({"version": VERSION, **self.settings._asdict()}, indent=2, ensure_ascii=False)
            write_private(self.path, f"{text}\n".encode())
        except OSError as error:
            self.problem = (
                f"Your settings last until you quit: {self.path} cannot be written ({error.strerror})."
            )
        return self.settings

    def _read(self) -> Settings:
        try:
            return _checked(json.loads(read_limited(self.path, SIZE_LIMIT)))
        except (ValueError, RecursionError) as error:
            raise DamagedFileError(self.path, f"it cannot be used ({error}), and will be kept.") from error

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"settings.damaged-{number}.json") for number in count(1))
        kept = self.path.rename(next(name for name in names if not name.exists()))
        self._damaged = False
        self.problem = f"The damaged settings are kept as {kept}."


def _checked(stored: object) -> Settings:
    """Checked by hand, because importing a validator would hold up the title screen."""
    if not isinstance(stored, dict):
        raise ValueError("it is not a JSON object")
    if stored.get("version", VERSION) != VERSION:
        raise ValueError(f"its version is not {VERSION}")
    known = {name: stored[name] for name in Settings._fields if name in stored}
    for name, value in known.items():
        if not _suits(name, value):
            raise ValueError(f'"{name}" cannot be {json.dumps(value)[:40]}')
    return Settings(**known)


def _suits(name: str, value: Any) -> bool:
    if name in RANGES:
        return type(value) in (int, float) and RANGES[name][0] <= value <= RANGES[name][1]
    if name == "recent_hosts":
        return isinstance(value, list) and all(isinstance(host, str) for host in value)
    return type(value) is type(getattr(Settings(), name))


def _tidied(settings: Settings) -> Settings:
    hosts = tuple(filter(None, (clean(host, HOST_LIMIT) for host in settings.recent_hosts[:RECENT_LIMIT])))
    return settings._replace(name=clean_name(settings.name), recent_hosts=hosts)
