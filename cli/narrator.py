"""A game told line by line, as a spectator would see it."""

from collections.abc import Iterator
from itertools import pairwise

from coldtrail.game.core import Role
from coldtrail.net.peer.effects import Link
from coldtrail.sessions.online_status import OnlineStatus
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.storage.saves import Mode
from coldtrail.words.friends import friendship_news
from coldtrail.words.games import Line, wording
from coldtrail.words.language import all_of, mark, tr, with_commas
from coldtrail.words.lobby import worded
from coldtrail.words.players import player_name
from coldtrail.words.problems import warning, why_dead, why_stale

_TAGS = {"hit": mark("hit"), "miss": mark("miss")}
_LINK_NEWS = {
    Link.UP: mark("Connected."),
    Link.LOST: mark("No connection to {name}."),
    Link.LEFT: mark("{name} left the table."),
}


def news(before: Snapshot | None, now: Snapshot) -> Iterator[str]:
    """What has happened since `before`, or since the start."""
    if now.begun:
        same_game = before if before and before.begun and before.number == now.number else None
        yield from () if same_game else _terms(now)
        yield from _story(len(same_game.moments) if same_game else 1, now)
    elif before is None and now.mode is not Mode.HOST:
        yield tr("Waiting for the game to begin…")
    yield from _online(before.online if before else OnlineStatus(), now)
    said = (warning(before), why_dead(before), why_stale(before)) if before else ()
    troubles = (warning(now), why_dead(now) if now.begun and not now.report else "", why_stale(now))
    yield from (line for line in dict.fromkeys(troubles) if line and line not in said)


def _terms(now: Snapshot) -> Iterator[str]:
    game = wording(now.rules.name).title()
    if now.mode.networked:
        yield tr("{game}. Fingerprint {fingerprint}.", game=game, fingerprint=now.online.fingerprint)
    else:
        yield tr("{game}.", game=game)
    if now.match:
        yield tr("Game {number} of {games}.", number=now.match.number, games=now.match.games)
    if now.terms and now.terms.clock:
        yield tr("The clock is {clock}.", clock=now.terms.clock)


def _story(told: int, now: Snapshot) -> Iterator[str]:
    # Roles may be tossed for, and are only certain once something has happened.
    if told == 1 and len(now.moments) > 1:
        words = wording(now.rules.name)
        yield tr(
            "{first} is {first_role}, and {second} is {second_role}.",
            first=player_name(now.names[Role.HIDER]),
            first_role=words.mention(Role.HIDER),
            second=player_name(now.names[Role.HUNTER]),
            second_role=words.mention(Role.HUNTER),
        )
    for earlier, moment in pairwise(now.moments[told - 1 :]):
        for line in wording(now.rules.name).tell(earlier.table, moment.known_to()):
            yield _plain(now, line)


def _plain(now: Snapshot, line: Line) -> str:
    text = line.text.replace("**", "")
    if line.role:
        text = tr("{role}: {text}", role=wording(now.rules.name).role(line.role), text=text)
    if line.tag:
        text = tr("{text} ({tag})", text=text, tag=tr(_TAGS[line.tag]))
    return tr("Round {round}  {text}", round=line.round, text=text)


def _online(before: OnlineStatus, now: Snapshot) -> Iterator[str]:
    online = now.online
    if online.link is not before.link and now.begun and not now.report and (lobby := online.lobby):
        yield tr(_LINK_NEWS[online.link], name=all_of([person.name for person in lobby.awaited]))
    if online.watchers != before.watchers:
        watching = tr("Watching: {names}", names=with_commas(online.watchers))
        yield watching if online.watchers else tr("Nobody is watching.")
    for friendship in online.friendships:
        if friendship not in before.friendships and (news := friendship_news(friendship)):
            yield news
    heard = set(map(id, before.chat))
    for line in (worded(line) for line in online.chat if id(line) not in heard):
        yield f"<{tr('{name} (watching)', name=line.name) if line.spectator else line.name}> {line.text}"
