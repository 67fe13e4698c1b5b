"""What is wrong with one of the player's files, and what becomes of it."""

import json
from pathlib import Path
from typing import assert_never

from coldtrail.net.text import printable
from coldtrail.runtime.files import DamagedFileError, Flaw, InUseError, Unwritten
from coldtrail.storage.json_file import BadValue, BadValues, Problem, SetAside
from coldtrail.words.language import all_of, mark, tr, tr_count
from coldtrail.words.system import system_says, with_reason

MOST_NAMED, LONGEST_VALUE = 3, 40

_CAUSES = {
    Flaw.UNREADABLE: mark("It cannot be read ({reason})."),
    Flaw.TOO_LARGE: mark("It is larger than the limit of {kib} KiB."),
    Flaw.EMPTY: mark("It is empty."),
    Flaw.OTHER_KIND: mark("It is not the kind of file that its name says."),
    Flaw.DAMAGED: mark("It is cut short or damaged."),
    Flaw.NOT_JSON: mark("It has a mistake at line {line}, column {column}, or just before."),
    Flaw.NOT_UNICODE: mark("It is not saved as UTF-8."),
    Flaw.NOT_AN_OBJECT: mark("It is not a JSON object."),
    Flaw.NO_SUCH_VERSION: mark('Its "version" should be {known}.'),
    Flaw.NEWER_FORMAT: mark(
        "It was made by a newer version: it has format {found}, and this program reads {known}. "
        "Update Cold Trail."
    ),
    Flaw.NEWER_GAME: mark("It was made by a newer version: {why} Update Cold Trail."),
    Flaw.BROKEN_LOG: mark("It cannot be checked: {why}"),
    Flaw.UNKNOWN_GAME: mark("It holds a game that this version lacks."),
    Flaw.UNKNOWN_BOT: mark("It is a game against a bot that this version does not have."),
    Flaw.NEEDS_BOT: mark(
        "It is a game against a bot of your own, which a save never names. "
        "Carry it on with: coldtrail resume --bot MODULE:FUNCTION"
    ),
    Flaw.NO_ADDRESS: mark("It does not say where the other player is."),
}


def cause(error: DamagedFileError) -> str:
    if error.flaw is Flaw.OTHER_KIND and error.facts["kind"] == "record":
        return tr("It is not a Cold Trail record.")
    if broken := error.facts.get("broken"):
        from coldtrail.words.audit import flaw  # The title comes up without the protocol.

        return tr(_CAUSES[error.flaw], why=flaw(broken))
    return tr(_CAUSES[error.flaw], **with_reason(error.facts))


def file_trouble(problem: Problem | InUseError | OSError) -> str:
    """It names the file."""
    match problem:
        case DamagedFileError():
            return tr("{path}: {cause}", path=printable(problem.path), cause=cause(problem))
        case BadValues(path, values):
            return tr("In {path}, {values}. The rest stands.", path=printable(path), values=_bad(values))
        case SetAside(copy):
            return tr("The file as it stood is kept as {path}.", path=printable(copy))
        case Unwritten(path, None):
            return tr("{path} cannot be written: another program has locked it.", path=printable(path))
        case Unwritten(path, reason):
            return tr(
                "{path} cannot be written ({reason}).",
                path=printable(path),
                reason=printable(system_says(reason)),
            )
        case InUseError():
            return tr("That game is already open in another window.")
        case OSError():
            return tr(
                "{path}: {cause}.", path=printable(problem.filename), cause=system_says(problem.strerror)
            )
    assert_never(problem)


def no_file(path: Path) -> str:
    return tr("There is no file at {path}.", path=printable(path))


def save_passed_over(error: DamagedFileError) -> str:
    return tr("{trouble} The file is kept.", trouble=file_trouble(error))


def settings_trouble(problem: Problem) -> str:
    trouble = file_trouble(problem)
    if isinstance(problem, DamagedFileError):
        return tr(
            "{trouble} The file is left as it is. Until it is mended, the standard settings stand in, "
            "with the local network and the relays off.",
            trouble=trouble,
        )
    if isinstance(problem, Unwritten):
        return tr("{trouble} Your settings will be saved if that changes before you quit.", trouble=trouble)
    return trouble


def progress_trouble(problem: Problem) -> str:
    trouble = file_trouble(problem)
    if isinstance(problem, DamagedFileError):
        return tr(
            "{trouble} The file is left as it is, and no progress is saved until it is mended or moved away.",
            trouble=trouble,
        )
    if isinstance(problem, Unwritten):
        return tr("{trouble} Your progress will be saved if that changes before you quit.", trouble=trouble)
    return trouble


def key_trouble(problem: DamagedFileError | Unwritten) -> str:
    trouble = file_trouble(problem)
    if isinstance(problem, Unwritten):
        return tr("Your fingerprint is a temporary one. {trouble}", trouble=trouble)
    return tr(
        "Your fingerprint is a temporary one. {trouble} It is left as it is; move it away to get a new one.",
        trouble=trouble,
    )


def _bad(values: tuple[BadValue, ...]) -> str:
    named = [
        tr(
            '"{key}" cannot be {value}',
            key=printable("/".join(bad.keys)),
            value=json.dumps(bad.value)[:LONGEST_VALUE],
        )
        for bad in values[:MOST_NAMED]
    ]
    if more := len(values) - len(named):
        named.append(tr_count("{count} more value is wrong", "{count} more values are wrong", more))
    return all_of(named)
