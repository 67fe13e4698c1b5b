"""A game told line by line, as a spectator would see it."""

from collections.abc import Iterator
from itertools import pairwise

from game.core import Line, Role
from net.play.snapshot import Company, Link, Snapshot
from net.store.saves import Mode

_LINK_NEWS = {
    Link.UP: "Connected.",
    Link.LOST: "No connection to {peer}.",
    Link.LEFT: "{Peer} left the table.",
}


def news(before: Snapshot | None, now: Snapshot) -> Iterator[str]:
    """What has happened since `before`, or since the start."""
    if before is None:
        yield f"{now.rules.title}. " + (f"Fingerprint {now.company.fingerprint}." * now.mode.networked)
    yield from _story(len(before.moments) if before else 1, now)
    yield from _company(before.company if before else Company(), now)
    if now.warning and now.warning != (before and before.warning):
        yield now.warning


def _story(told: int, now: Snapshot) -> Iterator[str]:
    # Roles may be tossed for, and are only certain once something has happened.
    if told == 1 and len(now.moments) > 1:
        yield ", and ".join(f"{now.names[role]} is {now.rules.subjects[role]}" for role in Role) + "."
    for earlier, moment in pairwise(now.moments[told - 1 :]):
        for line in now.rules.tell(earlier.table, moment.known_to()):
            yield _plain(now, line)


def _plain(now: Snapshot, line: Line) -> str:
    who = f"{now.rules.roles[line.role]}: " if line.role else ""
    tag = f" ({line.tag})" if line.tag else ""
    return f"Round {line.round}  {who}{line.text.replace('**', '')}{tag}"


def _company(before: Company, now: Snapshot) -> Iterator[str]:
    company = now.company
    if company.link is not before.link and not now.report:
        peer = "the guest" if now.mode is Mode.HOST else "the host"
        yield _LINK_NEWS[company.link].format(peer=peer, Peer=peer.capitalize())
    if company.watchers != before.watchers:
        yield f"Watching: {', '.join(company.watchers) or 'nobody'}"
    heard = set(map(id, before.chat))
    for remark in company.chat:
        if id(remark) not in heard:
            yield f"<{remark.name}{' (watching)' * remark.spectator}> {remark.text}"
