"""Where a player's files live, and the one way in which they are written: whole, or not at all."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs

_REPLACE_TRIES, _REPLACE_PAUSE = 10, 0.02
_PRIVATE, _ORDINARY = 0o600, 0o666
_PRIVATE_FOLDER, _ORDINARY_FOLDER = 0o700, 0o777
_DRAFT_BYTES = 8
_DRAFTS = "[0-9a-f]" * 2 * _DRAFT_BYTES + ".tmp"
_DRAFT_SECONDS = 30
"""A draft older than this was left by a program that was killed."""


class Flaw(Enum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    EMPTY = auto()
    OTHER_KIND = auto()
    DAMAGED = auto()
    NOT_JSON = auto()
    NOT_UNICODE = auto()
    NOT_AN_OBJECT = auto()
    NO_SUCH_VERSION = auto()
    NEWER_FORMAT = auto()
    NEWER_GAME = auto()
    BROKEN_LOG = auto()
    UNKNOWN_GAME = auto()
    UNKNOWN_BOT = auto()
    NEEDS_BOT = auto()
    NO_ADDRESS = auto()


class DamagedFileError(Exception):
    """A stored file cannot be used."""

    def __init__(self, path: Path, flaw: Flaw, **facts: Any) -> None:
        super().__init__(path, flaw)
        self.path, self.flaw, self.facts = path, flaw, facts


class NewerFileError(DamagedFileError):
    """Only a later version can read it."""


class InUseError(Exception):
    """Another program holds the file."""


class Unwritten(NamedTuple):
    path: Path
    reason: str | None
    """The system's own words, or `None` if another program holds the lock."""


def cache_folder() -> Path:
    """For what can be made again, and so may be deleted at any time."""
    moved = moved_home()
    return moved / "cache" if moved else platformdirs.user_cache_path("coldtrail", appauthor=False)


def moved_home() -> Path | None:
    moved = os.environ.get("COLDTRAIL_HOME", "").strip()
    return typed_path(moved) if moved else None


def typed_path(text: str) -> Path:
    """As a shell reads it: a `~` that names nobody's home is part of the name."""
    path = Path(text)
    with suppress(RuntimeError, OSError):
        if Path(*path.parts[:1]).expanduser().is_dir():
            return path.expanduser()
    return path


def home() -> Path:
    return moved_home() or platformdirs.user_data_path("coldtrail", appauthor=False)


def write_private(path: Path, data: bytes) -> None:
    """Replace a file whole or not at all, readable by its owner alone. Raises `OSError`."""
    make_folder(path.parent)
    _write_whole(path, data, _PRIVATE)


def write_as_asked(path: Path, data: bytes) -> None:
    """To a place that the player named, which may be a pipe or a device. Raises `OSError`."""
    make_folder(path.parent, _ORDINARY_FOLDER)
    if not path.exists():
        _write_whole(path, data, _ORDINARY)
    elif path.is_file() and os.access(path, os.W_OK):
        _write_whole(path, data, stat.S_IMODE(path.stat().st_mode))
    else:
        path.write_bytes(data)


def _write_whole(path: Path, data: bytes, mode: int) -> None:
    path = Path(os.path.realpath(path))  # A link stays a link.
    _sweep(path.parent)
    # On Windows, `mkstemp` tries name after name for hours in a folder that denies writing.
    draft = path.with_name(f"{os.urandom(_DRAFT_BYTES).hex()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(path.parent)


def _sweep(folder: Path) -> None:
    with suppress(OSError):
        for draft in folder.glob(_DRAFTS):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()


def _sync(handle: int) -> None:
    """On macOS `fsync` leaves the data in the drive's cache. Some volumes there refuse anything better."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


@contextmanager
def locked(path: Path, seconds: float) -> Iterator[None]:
    """Shut other programs out of a file, waiting so long for them. Raises `OSError`."""
    from filelock import FileLock  # Slow to import, and the title screen only reads.

    make_folder(path.parent)
    with FileLock(path.with_suffix(".lock"), timeout=seconds):
        yield


def set_aside(path: Path) -> Path:
    """Keep a copy of a damaged file beside it, once. Raises `OSError`."""
    return write_new(path.with_name(f"{path.name}.damaged"), path.read_bytes())


def write_new(path: Path, data: bytes) -> Path:
    """Write under the first of `names_like` that holds nothing else. Raises `OSError`."""
    free = next(name for name in names_like(path) if not os.path.lexists(name) or _holds(name, data))
    write_private(free, data)
    return free


def names_like(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def _holds(path: Path, data: bytes) -> bool:
    with suppress(DamagedFileError):
        return read_limited(path, len(data)) == data
    return False


def make_folder(folder: Path, mode: int = _PRIVATE_FOLDER) -> None:
    """Raises `OSError`, whose `strerror` names the file if one stands in the way."""
    try:
        folder.mkdir(mode=mode, parents=True, exist_ok=True)
    except OSError as error:
        if file := next(filter(os.path.isfile, (folder, *folder.parents)), None):
            raise NotADirectoryError(errno.ENOTDIR, f"{os.strerror(errno.ENOTDIR)}: {file}") from error
        raise


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while a file is open elsewhere, as in a virus scanner or a second window."""
    for _ in range(_REPLACE_TRIES):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_REPLACE_PAUSE)
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    """Or a power cut could bring back a save older than what the peer was sent. Windows refuses."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


def read_limited(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise DamagedFileError(path, Flaw.UNREADABLE, reason=error.strerror) from error
    if len(data) > limit:
        raise DamagedFileError(path, Flaw.TOO_LARGE, kib=limit // 1024)
    return data
