"""The system's reasons for an `OSError`, which Python gives in English whatever the language."""

from collections.abc import Mapping

from coldtrail.words.language import mark, tr

_COMMON = (
    mark("No space left on device"),
    mark("Disk quota exceeded"),
    mark("File too large"),
    mark("Permission denied"),
    mark("Operation not permitted"),
    mark("Read-only file system"),
    mark("No such file or directory"),
    mark("Is a directory"),
    mark("Not a directory"),
    mark("File name too long"),
    mark("Input/output error"),
)


def system_says(strerror: object) -> str:
    """A rare reason is left as it is. So is a file's name after the colon."""
    reason, _, file = str(strerror).partition(": ")
    if reason not in _COMMON:
        return str(strerror)
    return tr("{reason}: {file}", reason=tr(reason), file=file) if file else tr(reason)


def with_reason(facts: Mapping[str, object]) -> dict[str, object]:
    return {name: system_says(fact) if name == "reason" else fact for name, fact in facts.items()}
