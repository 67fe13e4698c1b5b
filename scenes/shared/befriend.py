"""The buttons by which a player offers friendship after a game, or accepts it."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.dialog import Answer
from coldtrail.scenes.kit.theme import Point
from coldtrail.scenes.kit.widgets import Button
from coldtrail.sessions.friendship import Bond, Friendship
from coldtrail.sessions.game_session import online
from coldtrail.sessions.session import Session
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.words.language import mark, tr

SIZE, GAP = (240, 34), 12
_LABELS = {
    Bond.STRANGERS: mark("Offer to be friends"),
    Bond.OFFER_SENT: mark("Friendship offered"),
    Bond.OFFER_HEARD: mark("Accept friendship"),
    Bond.FRIENDS: mark("You are friends"),
}
_UP_TO_ME = Bond.STRANGERS, Bond.OFFER_HEARD


def answer(session: Session, key: str) -> Iterator[Answer]:
    """For a dialog about whoever has this fingerprint."""
    state = session.state
    for each in state.online.friendships:
        if each.key == key and _may_say_yes(state, each):
            yield Answer(tr(_LABELS[each.bond]), partial(online(session).befriend, key))


def button(session: Session, state: Snapshot, midright: Point) -> Iterator[Button]:
    if (bond := state.online.friendship.bond) in _LABELS:
        yield Button(
            "befriend",
            FRect((0, 0), SIZE).move_to(midright=midright),
            tr(_LABELS[bond]),
            partial(online(session).befriend, state.online.friendship.key),
            "gold" if bond is Bond.OFFER_HEARD else "plain",
            icon="tick" if bond is Bond.FRIENDS else "",
            enabled=_may_say_yes(state, state.online.friendship),
            font=theme.STRONG,
        )


def room(state: Snapshot) -> float:
    """The width to keep clear for the button."""
    return SIZE[0] + GAP if state.online.friendship.bond in _LABELS else 0


def _may_say_yes(state: Snapshot, friendship: Friendship) -> bool:
    """A yes that is never heard would put a friend on one list only."""
    lobby = state.online.lobby
    return friendship.bond in _UP_TO_ME and lobby is not None and lobby.reaches(friendship.key)
