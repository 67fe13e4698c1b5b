"""A verified game, judged a decision at a time away from the window's thread."""

import asyncio
import os
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from coldtrail.game import coach
from coldtrail.game.catalog import GAMES
from coldtrail.game.core import AnyMoment, AnyRules, Fact, Move, View
from coldtrail.net.fair.audit import replay
from coldtrail.net.fair.verdict import Report
from coldtrail.net.wire import pack, unpack
from coldtrail.runtime import errors, loop
from coldtrail.runtime.observed import Observed
from coldtrail.runtime.workers import Workers
from coldtrail.storage import reviews
from coldtrail.storage.records import Record
from coldtrail.storage.reviews import Note, Review

MOST_PROCESSES = 4


@dataclass(frozen=True, slots=True)
class Headway:
    done: int = 0
    total: int = 0
    review: Review | None = None
    failure: Exception | None = None


class Analysis(Observed[Headway]):
    def __init__(self, record: Record, report: Report) -> None:
        super().__init__(Headway(review=_kept(record, report)))
        self._record, self._report = record, report
        self._work = None if self.state.review else loop.start(self._run())

    def cancel(self) -> None:
        if self._work:
            self._work.cancel()

    async def _run(self) -> None:
        try:
            with Workers(min(MOST_PROCESSES, os.cpu_count() or 1)) as workers:
                review = Review(tuple([note async for note in self._notes(workers)]))
        except Exception as error:
            errors.log(error)
            self._show(Headway(failure=error))
        else:
            reviews.keep(self._record, review)
            self._show(replace(self.state, review=review))

    async def _notes(self, workers: Workers) -> AsyncIterator[Note]:
        public, moments = replay(self._record.entries), self._report.moments
        entries = [step.entry.seq for step in public.steps if step.event is not None]
        thoughts = [
            workers.think(_judge, public.rules.name, moments[each.at].view(each.role), each, entries[each.at])
            for each in coach.decisions(public.rules, moments)
        ]
        for done, thought in enumerate(thoughts):
            self._show(Headway(done, len(thoughts)))
            yield await asyncio.wrap_future(thought)


def _kept(record: Record, report: Report) -> Review | None:
    """A review that this coach cannot read is made again."""
    assert report.game
    review = reviews.kept(record)
    try:
        for note in review.notes if review else ():
            comment(GAMES[report.game], note)
            _reply(GAMES[report.game], note)
    except msgspec.DecodeError:
        return None
    return review


def comment(rules: AnyRules, note: Note) -> tuple[Fact, ...]:
    facts: tuple[Fact, ...] = msgspec.msgpack.decode(note.facts, type=coach.coach(rules.name).comment_type)
    return facts


def played_out(rules: AnyRules, moments: Sequence[AnyMoment], note: Note) -> list[AnyMoment]:
    """A note's moment and what would follow, had its move been punished. Empty if the coach saw no way."""
    if (reply := _reply(rules, note)) is None:
        return []
    return coach.coach(rules.name).play_out(moments[note.at], played_action(rules, moments, note), reply)


def _reply(rules: AnyRules, note: Note) -> Fact | None:
    reply: Fact | None = msgspec.msgpack.decode(note.reply, type=coach.coach(rules.name).reply_type | None)
    return reply


def played_action(rules: AnyRules, moments: Sequence[AnyMoment], note: Note) -> Any:
    (decision,) = coach.decisions(rules, moments[note.at : note.at + 2])
    return coach.coach(rules.name).action(decision.move)


def best_action(rules: AnyRules, note: Note) -> Any:
    return coach.coach(rules.name).action(Move(unpack(note.best_event, rules.event_type), note.best_secret))


def _judge(game: str, view: View[Any], decision: coach.Decision, entry: int) -> Note:
    """It is handed the mover's view alone, so hindsight cannot colour the judgement."""
    judged = coach.judge(game, view, decision.move, decision.at)
    best = GAMES[game].move_for(view, judged.best)
    return Note(
        decision.at,
        entry,
        decision.role,
        judged.chance,
        judged.loss,
        pack(best.event),
        best.secret,
        best == decision.move,
        msgspec.msgpack.encode(judged.comment),
        msgspec.msgpack.encode(judged.reply),
    )
