"""Where a player's files live, and how they are written."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs


class DamagedFileError(Exception):
    """A stored file cannot be used. The message names the file and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause


def moved_home() -> Path | None:
    moved = os.environ.get("COLDTRAIL_HOME", "").strip()
    return Path(moved).expanduser() if moved else None


def home() -> Path:
    return moved_home() or platformdirs.user_data_path("coldtrail", appauthor=False)


def write_private(path: Path, data: bytes) -> None:
    """Replace a file whole or not at all, readable by its owner alone."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """Or a power cut could bring back a save older than what the peer was sent. Windows refuses."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def read_limited(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise DamagedFileError(path, f"it cannot be read ({error.strerror}).") from error
    if len(data) > limit:
        raise DamagedFileError(path, f"it is larger than the limit of {limit // 1024} KiB.")
    return data
