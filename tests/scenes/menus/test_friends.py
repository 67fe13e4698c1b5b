"""Friends in the window: the list, Play again and the banner."""

from dataclasses import replace
from functools import partial

import pytest

from coldtrail.scenes.kit.dialog import Dialog
from coldtrail.scenes.lobby.join import JoinScene
from coldtrail.scenes.menus import meeting
from coldtrail.scenes.menus.ringing import RingBanner
from coldtrail.scenes.shared import befriend
from coldtrail.scenes.table.scene import TableScene
from coldtrail.sessions.friendship import Bond
from coldtrail.sessions.online.meeting import usual_plan
from coldtrail.storage import friends
from tests.net.hosting.conftest import relay
from tests.net.hosting.pals import two_pals
from tests.net.hosting.test_code import CODE, LINK
from tests.scenes import tour
from tests.sessions.online.conftest import club, hurry
from tests.sessions.online.players import until, wind_up

__all__ = ["club", "hurry", "relay"]


@pytest.fixture
def bo(club, relay, monkeypatch):
    """The friend of whoever is at the window."""
    monkeypatch.setenv("COLDTRAIL_RELAYS", relay)
    monkeypatch.setattr(meeting, "usual_plan", lambda *args: replace(usual_plan(*args), bind=tour.LOOPBACK))
    with two_pals(monkeypatch) as (_, bo):
        yield bo


def showing(player, kind):
    player.until(lambda: isinstance(player.scene, kind))
    player.settle()


def test_two_clicks_lead_from_the_title_to_a_game_with_a_friend(player, bo):
    bo.meet()
    player.click("friend")
    player.settle()
    player.click(*player.ids("play:"))
    showing(player, TableScene)
    assert "Bo" in player.scene.session.state.names.values()


def test_a_ring_brings_up_a_banner_once_the_setting_is_on(player, bo):
    tour.SCREENS["friend"](player.app)
    player.settle()
    assert not player.ids("rings:")
    refused = bo.meet()
    player.click("ringing")
    for answer in ("decline", "accept"):
        showing(player, RingBanner)
        player.until(lambda: player.scene.listening)
        player.step()
        player.click(answer)
        if answer == "decline":
            until(lambda: refused.state.failure)
            player.until(lambda: not isinstance(player.scene, RingBanner))
            bo.meet()
    showing(player, TableScene)


def test_an_offer_is_accepted_on_the_result_screen(player, bo, club):
    friends.remove(bo.key), bo.does(friends.remove, bo.friend.key)
    room = club.open()
    host, guest = club.seat(room, bo.does(club.ask, room, "Bo"))
    player.app.go.table(host)
    wind_up(host, guest)
    bo.does(guest.online.befriend_everyone)
    player.until(lambda: player.has("befriend") and host.state.online.friendship.bond is Bond.OFFER_HEARD)
    player.settle()
    assert not friends.load().friends
    player.click("befriend")
    until(lambda: guest.state.online.friendship.bond is Bond.FRIENDS)
    assert [side().friends[0].name for side in (friends.load, partial(bo.does, friends.load))] == [
        "Bo",
        "Host",
    ]


@pytest.mark.parametrize("hosting", [True, False])
def test_the_offer_of_one_who_has_left_cannot_be_accepted(player, bo, club, hosting):
    """They would never hear the yes, and only one list would have a friend on it."""
    friends.remove(bo.key), bo.does(friends.remove, bo.friend.key)
    room = club.open() if hosting else bo.does(club.open)
    host, guest = club.seat(room, bo.does(club.ask, room, "Bo") if hosting else club.ask(room, "Ada"))
    mine, theirs = (host, guest) if hosting else (guest, host)
    player.app.go.table(mine)
    wind_up(host, guest)
    bo.does(theirs.online.befriend_everyone)
    player.until(lambda: player.has("befriend") and mine.state.online.friendship.bond is Bond.OFFER_HEARD)
    assert player.widget("befriend").enabled
    bo.does(theirs.close)
    player.until(lambda: not player.widget("befriend").enabled)
    assert not list(befriend.answer(mine, mine.state.online.friendship.key))


def test_a_sixth_friend_may_not_ring_and_removing_asks_first(player):
    player.app.change_settings(ringing=True)
    tour.SCREENS["friends"](player.app)
    for turn_of_page in ("more", "more"):
        player.settle()
        for id in player.ids("rings:"):
            player.click(id)
            player.settle()
        player.click(turn_of_page)
    assert [friend.rings for friend in friends.load().friends] == [True] * 5 + [False]
    player.settle()
    player.click(player.ids("remove:")[0])
    showing(player, Dialog)
    assert len(friends.load().friends) == 6
    player.click("answer:Remove")
    assert len(friends.load().friends) == 5


def test_codes_are_no_longer_offered_as_recent_hosts(player):
    player.app.change_settings(recent_hosts=(CODE, "192.168.1.20:18880", LINK))
    player.open(JoinScene(player.app))
    assert [player.widget(id).label for id in player.ids("recent:")] == ["192.168.1.20:18880"]
