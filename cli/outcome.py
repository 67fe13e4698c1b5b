"""How a command that played or checked a game ends: its JSON, its record and its exit code."""

import json
import sys
from collections.abc import Callable
from operator import itemgetter
from pathlib import Path

from coldtrail.game.catalog import GAMES
from coldtrail.game.core import Role
from coldtrail.net.fair.audit import audit_log
from coldtrail.net.fair.bodies import GUEST, HOST
from coldtrail.net.fair.match import Match
from coldtrail.net.fair.verdict import Fault, Report, Verdict
from coldtrail.net.text import printable_lines
from coldtrail.runtime.files import write_as_asked
from coldtrail.sessions.namesakes import names_in
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.sessions.solo.case import Case
from coldtrail.storage.records import RECORD, Record
from coldtrail.words.audit import accusation, summary
from coldtrail.words.games import wording
from coldtrail.words.language import in_english, mark, tr, tr_count
from coldtrail.words.players import player_name
from coldtrail.words.system import system_says

EXIT_CODES = {Verdict.VERIFIED: 0, Verdict.CHEATED: 1, Verdict.UNFINISHED: 3, Verdict.CORRUPT: 4}
MISUSE = 2
NOT_CONNECTED = 5
_SEATS = ("host", "guest")
_VERDICTS = {
    Verdict.VERIFIED: mark("verified: {why}"),
    Verdict.CHEATED: mark("cheated: {why}"),
    Verdict.UNFINISHED: mark("unfinished: {why}"),
    Verdict.CORRUPT: mark("corrupt: {why}"),
}
_SIGNERS = (mark("host: {name}, with the key {key}"), mark("guest: {name}, with the key {key}"))


def tell(text: str) -> None:
    print(printable_lines(text), file=sys.stderr, flush=True)


def in_words(report: Report) -> str:
    lines = []
    if report.game and report.over:
        rules, winner = GAMES[report.game], report.over.winner
        why = wording(rules.name).explain(report.moments[-1].table, report.over)
        role = wording(rules.name).mention(winner)
        name = player_name(names_in(report)[winner])
        lines.append(tr("{name} wins as {role}. {why}", name=name, role=role, why=why))
    lines.append(summary(report) if report.newer else tr(_VERDICTS[report.verdict], why=summary(report)))
    if report.match:
        lines.append(_match_in_words(report, report.match))
    for side, seat in sorted(report.seats.items(), key=itemgetter(1)):
        lines.append(tr(_SIGNERS[seat], name=player_name(report.names[side]), key=report.keys[seat]))
    if report.head:
        lines.append(
            tr_count(
                "{count} entry, head {head}",
                "{count} entries, head {head}",
                report.entries,
                head=report.head.hex(),
            )
        )
    return "\n".join(lines)


def _match_in_words(report: Report, match: Match) -> str:
    host, guest = names = [
        player_name(names_in(report)[role]) for role in sorted(Role, key=report.seats.__getitem__)
    ]
    score = tr(
        "{host} against {guest}: {score}.",
        host=host,
        guest=guest,
        score=f"{match.score[HOST]}-{match.score[GUEST]}",
    )
    if match.winner is not None:
        return tr("{score} {name} wins the match.", score=score, name=names[match.winner])
    if not match.over:
        return tr(
            "{score} That was game {number} of {games}.", score=score, number=match.number, games=match.games
        )
    if match.drawn:
        return tr("{score} The match is drawn.", score=score)
    return tr("{score} The match stops with no winner.", score=score)


def head_start_field(game: str, head_start: int) -> int | None:
    """Null for a game that has no head starts."""
    return head_start if len(GAMES[game].head_starts) > 1 else None


def _fields(report: Report) -> dict[str, object]:
    match, terms = report.match, report.terms
    return {
        "verdict": report.verdict,
        "game": report.game,
        "head_start": head_start_field(terms.game, terms.head_start) if terms else None,
        "winner": report.over.winner if report.over else None,
        "entries": report.entries,
        "head": report.head.hex() if report.head else None,
        "ending": report.ending,
        "claimed_by": report.claimed_by,
        "keys": report.keys or None,
        "score": match.score if match else None,
        "match_winner": _SEATS[match.winner] if match and match.winner is not None else None,
    }


def _english(fault: Fault) -> str:
    with in_english():
        return accusation(fault)


def case_fields(case: Case) -> dict[str, object]:
    return {"date": case.day.isoformat(), "role": case.role}


def in_json(report: Report, more: dict[str, object] | None = None) -> str:
    fields = _fields(report) | (more or {})
    if fault := report.fault:
        fields["fault"] = {
            "seat": fault.seat,
            "role": fault.role,
            "entry": fault.entry,
            "rule": fault.rule,
            "message": _english(fault),
        }
    return json.dumps(fields)


def conclude(
    state: Snapshot, record: Path | None, as_json: bool, more: dict[str, object] | None = None
) -> int:
    """Report a game as it stands, finished or not, and return the exit code."""
    assert state.record
    report = state.report or audit_log(state.record.entries, state.record.twin, state.record.claim)
    tell(in_words(report))
    if as_json:
        print(in_json(report, more), flush=True)
    if record and not write_record(record, state.record):
        if state.record_path:
            tell(tr("There is a copy at {path}.", path=state.record_path))
        return MISUSE
    return EXIT_CODES[report.verdict]


def write_record(path: Path, record: Record) -> bool:
    try:
        write_as_asked(path, RECORD.encode(record))
    except OSError as error:
        tell(
            tr(
                "The record cannot be written to {path} ({reason}).",
                path=path,
                reason=system_says(error.strerror),
            )
        )
        return False
    return True


def fail(code: int, error: str, why: Callable[[], str], as_json: bool) -> int:
    """End a command that never reached a game. `why` is asked again, in English, for the JSON."""
    tell(why())
    if as_json:
        with in_english():
            message = why()
        nothing = _fields(Report(Verdict.CORRUPT)) | {"verdict": None}
        print(json.dumps({**nothing, "error": error, "message": message}))
    return code
