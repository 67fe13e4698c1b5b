"""The audit: one pure function of the log, for both players, spectators and `verify`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core import CHEATED, IllegalMove, Move, Over, Role, View
from net.fair.bodies import Play, Share, Shuffle, Unlock
from net.fair.insider import Insider, moments
from net.fair.log import BrokenEntryError
from net.fair.match import Match, Step
from net.fair.verdict import Breach, Fault, Report, Verdict

_DEVIATIONS: dict[type, tuple[str, str]] = {
    Shuffle: ("false_shuffle", "did not shuffle as the opened seed dictates."),
    Unlock: ("false_unlock", "dealt something other than the top card."),
    Share: ("changed_share", "used a share of the toss that the opened seed does not give."),
}


def replay(entries: Iterable[bytes], twin: bytes | None = None) -> Match:
    """Rebuild a match from a stored log. Raises `BrokenEntryError` if the bytes do not hold together."""
    match = Match()
    for place, raw in enumerate(entries):
        match.receive(raw)
        if len(match.log.entries) != place + 1:
            raise BrokenEntryError(f"entry {place} is out of place")
    if not match.begun:
        raise BrokenEntryError("it does not hold both players' hellos")
    if twin is not None and not (match.receive(twin) and match.twin):
        raise BrokenEntryError("its proof of a fork proves none")
    return match


def audit_log(entries: Iterable[bytes], twin: bytes | None = None) -> Report:
    try:
        return audit(replay(entries, twin))
    except BrokenEntryError as error:
        return corrupt(f"{error}.")


def corrupt(cause: str) -> Report:
    return Report(Verdict.CORRUPT, f"This record cannot be checked: {cause}")


def audit(match: Match) -> Report:
    """Walk the log with whichever seeds are open, and name the first fault."""
    values = {name: seal.value for name, seal in match.seals.items() if seal.value}
    insiders = [Insider(match, seat, opening.seed, values) for seat, opening in match.opened.items()]
    faults = filter(None, (match.fault, _first_hidden_fault(match, insiders)))
    fault = min(faults, key=lambda fault: fault.entry, default=None)
    verified = fault is None and match.owed is None
    report = Report(
        Verdict.VERIFIED,
        "Both players opened their secrets, and every card, move and answer holds.",
        game=match.rules.name,
        names={role: match.name(match.seat_of(role)) for role in Role},
        over=match.over,
        entries=len(match.log.entries),
        head=match.log.head,
        checks=checks(match, verified),
        cleared=frozenset(() if fault else map(match.role_of, match.opened)),
        moments=moments(match, insiders if verified else ()),
    )
    if fault:
        over = Over(fault.role.other, CHEATED)
        return replace(report, verdict=Verdict.CHEATED, summary=fault.message, fault=fault, over=over)
    return _unfinished(match, report, match.role_of(match.owed.seat)) if match.owed else report


def _unfinished(match: Match, report: Report, owing: Role) -> Report:
    summary = f"The log stops where {match.rules.subjects[owing]} owes the next entry."
    summary += "".join(
        f" {match.rules.subject(role)} has opened, and played fair." for role in report.cleared
    )
    return replace(report, verdict=Verdict.UNFINISHED, summary=summary, over=None, owing=owing)


def _first_hidden_fault(match: Match, insiders: Sequence[Insider]) -> Fault | None:
    for step in match.steps:
        try:
            for insider in insiders:
                if insider.number == step.entry.seat:
                    _check_own(insider, step)
            for insider in insiders:
                insider.follow(step)
        except (Breach, IllegalMove) as error:
            return match.blame(step.entry.seat, step.entry.seq, step.before, error)
    return None


def _check_own(author: Insider, step: Step) -> None:
    """Refuse an entry that an honest seat with this seed would not have signed."""
    rules = author.match.rules
    if isinstance(step.body, Play):
        name = rules.seals(step.before, step.event)
        move = Move(step.event, author.values[name] if name else None)
        rules.check(View(step.before, author.match.role_of(author.number), author.secrets), move)
        if step.body != author.sealed_play(step.before, move):
            raise Breach("false_salt", "made a seal with a salt that the opened seed does not give.")
    elif type(step.body) in _DEVIATIONS and step.body != author.dictated(step.owed):
        raise Breach(*_DEVIATIONS[type(step.body)])


def checks(match: Match, verified: bool = False) -> tuple[str, ...]:
    """What is known to hold so far, for players to read."""
    kinds = Counter(type(step.body) for step in match.steps)
    broken = sum(seal.value is not None for seal in match.seals.values())
    found = {
        f"All {len(match.log.entries)} entries are signed, and chained in order": True,
        f"Seals opened, and unchanged since they were laid: {broken}": broken,
        f"Tosses made from both players' sealed shares: {kinds[Share] // 2}": kinds[Share] // 2,
        f"Moves that keep the public rules: {kinds[Play]}": kinds[Play] and not verified,
        "Both seeds are the ones promised at the start": verified,
        "Both shuffles were honest": verified and kinds[Shuffle] > 1,
        f"Cards dealt from the top of their pile: {kinds[Unlock]}": verified and kinds[Unlock],
        f"Moves and answers that agree with the secrets: {kinds[Play]}": verified and kinds[Play],
    }
    return tuple(text for text, holds in found.items() if holds)
