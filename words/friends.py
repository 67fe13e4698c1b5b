"""Friends: the list, an offer, and the wait for one."""

from coldtrail.net.invite.failures import Detail, JoinError
from coldtrail.sessions.friendship import Bond, Friendship
from coldtrail.sessions.online.meeting import MeetingState
from coldtrail.storage.friends import Friends, ListProblem
from coldtrail.words.files import file_trouble
from coldtrail.words.language import all_of, mark, tr
from coldtrail.words.network import host_failure, join_failure, why_not_joined
from coldtrail.words.players import player_name

_BONDS = {
    Bond.OFFER_HEARD: mark("{name} offers to be friends."),
    Bond.FRIENDS: mark("You and {name} are friends, and need no code to play again."),
}


def friendship_news(friendship: Friendship) -> str:
    if friendship.problem:
        return list_trouble(friendship.problem)
    return tr(_BONDS[friendship.bond], name=player_name(friendship.name)) if friendship.bond in _BONDS else ""


def list_trouble(problem: ListProblem) -> str:
    return tr("{trouble} Your list of friends is left as it is.", trouble=file_trouble(problem))


def score(wins: int, losses: int) -> str:
    return tr("Won {wins}, lost {losses}", wins=wins, losses=losses)


def not_one_friend(typed: str, found: Friends) -> str:
    if not found:
        return tr("You have no friend called {name}. `coldtrail friends` lists them.", name=repr(typed))
    return tr(
        "Several friends are called {name}: {keys}. Give the fingerprint of the one that you mean.",
        name=found[0].name,
        keys=all_of([friend.fingerprint for friend in found]),
    )


def how_far(name: str, state: MeetingState) -> str:
    if state.met:
        return tr("{name} is here. Taking your seats…", name=name)
    return tr("Ringing {name}…", name=name) if state.ringing else tr("Waiting for {name}…", name=name)


def obstacle(state: MeetingState) -> str:
    if state.obstacle and state.obstacle.detail is Detail.NO_RELAY_SET:
        return tr("No relay is set, so you can meet only on this network.")
    return why_not_joined(state.obstacle) if state.obstacle else ""


def why_not_met(state: MeetingState) -> str:
    assert state.failure
    return (
        join_failure(state.failure) if isinstance(state.failure, JoinError) else host_failure(state.failure)
    )
