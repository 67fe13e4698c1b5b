"""The `review` command."""

import json
import os
import unicodedata
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from queue import SimpleQueue

from tqdm import tqdm

from coldtrail.cli.outcome import EXIT_CODES, MISUSE, fail
from coldtrail.game.catalog import GAMES
from coldtrail.game.core import Role
from coldtrail.net.fair.verdict import Report, Verdict
from coldtrail.runtime.errors import FAILED
from coldtrail.sessions.solo.analysis import Analysis, Headway
from coldtrail.sessions.solo.findings import Finding, findings, turning_points
from coldtrail.storage.records import RECORD, verify
from coldtrail.storage.reviews import Review
from coldtrail.words.audit import summary
from coldtrail.words.files import no_file
from coldtrail.words.games import wording
from coldtrail.words.language import in_english, percent, tr
from coldtrail.words.players import player_name
from coldtrail.words.reviews import commentary, mark_name
from coldtrail.words.solo import coach_stopped


def run(path: Path, as_json: bool) -> int:
    if not os.path.isfile(path):  # noqa: PTH113 - Path raises on odd names
        return fail(MISUSE, "no_file", lambda: no_file(path), as_json)
    report = verify(path)
    if report.newer:
        return fail(MISUSE, "newer_version", lambda: summary(report), as_json)
    if report.verdict is not Verdict.VERIFIED:
        return fail(EXIT_CODES[report.verdict], "not_verified", partial(_not_verified, report), as_json)
    headway = _wait_for(Analysis(RECORD.load(path), report))
    if headway.failure:
        return fail(FAILED, "coach_failed", partial(coach_stopped, headway.failure), as_json)
    assert headway.review
    print(_in_json(headway.review, report) if as_json else "\n".join(_in_words(headway.review, report)))
    return 0


def _not_verified(report: Report) -> str:
    return tr("Only a verified game can be reviewed. {why}", why=summary(report))


def _wait_for(analysis: Analysis) -> Headway:
    news: SimpleQueue[None] = SimpleQueue()
    analysis.on_change = lambda: news.put(None)
    with tqdm(unit="", leave=False, disable=None) as bar:
        while not ((headway := analysis.state).review or headway.failure):
            bar.total = headway.total
            bar.update(headway.done - bar.n)
            news.get()
    return headway


def _in_order(review: Review, report: Report) -> list[Finding]:
    found = (finding for role in Role for finding in findings(review, report, role))
    return sorted(found, key=lambda finding: finding.note.at)


def _in_json(review: Review, report: Report) -> str:
    with in_english():
        told = {finding: commentary(report, finding) for finding in _in_order(review, report)}
    moves = [
        {
            "entry": finding.note.entry,
            "role": finding.note.role,
            "chance": round(finding.note.chance, 4),
            "loss": round(finding.note.loss, 4),
            "played": played,
            "best": best,
            "mark": finding.mark,
            "comment": comment,
        }
        for finding, (played, best, comment) in told.items()
    ]
    winner = report.over.winner if report.over else None
    return json.dumps({"verdict": report.verdict, "game": report.game, "winner": winner, "moves": moves})


def _padded(text: str, columns: int) -> str:
    """A terminal gives a Chinese character two columns."""
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return text.ljust(columns - wide)


def _in_words(review: Review, report: Report) -> Iterator[str]:
    assert report.game
    rules = GAMES[report.game]

    def round_of(finding: Finding) -> int:
        return rules.round(report.moments[finding.note.at].table)

    yield tr("Round  Mover      Chance  Loss  Move")
    for finding in _in_order(review, report):
        note = finding.note
        move = tr("{text} ({tag})", text=commentary(report, finding).played, tag=mark_name(finding.mark))
        yield (
            f"{round_of(finding):5}  {_padded(wording(rules.name).role(note.role), 9)}"
            f"  {percent(note.chance):>6} {percent(note.loss):>5}  {move}"
        )
    for role in Role:
        yield ""
        yield tr(
            "{name}, as {role}:", name=player_name(report.names[role]), role=wording(rules.name).mention(role)
        )
        points = turning_points(findings(review, report, role))
        for finding in points:
            played, best, comment = commentary(report, finding)
            holes = {"round": round_of(finding), "mark": mark_name(finding.mark), "played": played}
            yield "  " + tr("Round {round}, {mark}: {played}.", **holes)
            if not finding.note.was_best:
                yield "    " + tr("Best: {best}.", best=best)
            yield f"    {comment}"
        if not points:
            yield "  " + tr("No mistakes.")
