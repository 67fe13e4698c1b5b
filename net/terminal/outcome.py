"""How a command that played or checked a game ends: its JSON, its record and its exit code."""

import json
import sys
from pathlib import Path

from game.catalog import GAMES
from net.fair.audit import audit_log
from net.fair.verdict import Report, Verdict
from net.play.snapshot import Snapshot
from net.store.records import RECORD

EXIT_CODES = {Verdict.VERIFIED: 0, Verdict.CHEATED: 1, Verdict.UNFINISHED: 3, Verdict.CORRUPT: 4}
MISUSE = 2
NOT_CONNECTED = 5


def tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def in_words(report: Report) -> str:
    lines = []
    if report.game and report.over:
        rules, winner = GAMES[report.game], report.over.winner
        why = rules.explain(report.moments[-1].table, report.over)
        lines.append(f"{report.names[winner]} wins as {rules.subjects[winner]}. {why}")
    lines.append(f"{report.verdict}: {report.summary}")
    if report.head:
        lines.append(f"{report.entries} entries, head {report.head.hex()}")
    return "\n".join(lines)


def in_json(report: Report) -> str:
    fields: dict[str, object] = {
        "verdict": report.verdict,
        "game": report.game,
        "winner": report.over.winner if report.over else None,
        "entries": report.entries,
        "head": report.head.hex() if report.head else None,
    }
    if fault := report.fault:
        fields["fault"] = {
            "seat": fault.seat,
            "role": fault.role,
            "entry": fault.entry,
            "rule": fault.rule,
            "message": fault.message,
        }
    return json.dumps(fields)


def conclude(state: Snapshot, record: Path | None, as_json: bool) -> int:
    """Report a game as it stands, finished or not, and return the exit code."""
    assert state.record
    report = state.report or audit_log(state.record.entries, state.record.twin)
    tell(in_words(report))
    if as_json:
        print(in_json(report), flush=True)
    if record:
        try:
            record.parent.mkdir(parents=True, exist_ok=True)
            record.write_bytes(RECORD.encode(state.record))
        except OSError as error:
            copy = f" There is a copy at {state.record_path}." if state.record_path else ""
            tell(f"The record cannot be written to {record} ({error.strerror}).{copy}")
            return MISUSE
    return EXIT_CODES[report.verdict]


def fail(code: int, error: str, message: str, as_json: bool) -> int:
    """End a command that never reached a game."""
    tell(message)
    if as_json:
        nothing = {"verdict": None, "game": None, "winner": None, "entries": 0, "head": None}
        print(json.dumps({**nothing, "error": error, "message": message}))
    return code
