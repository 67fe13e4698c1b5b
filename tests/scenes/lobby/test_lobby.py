"""The lobby between games, with one real screen and the rest of the table played through their sessions."""

from types import SimpleNamespace

import pytest

from coldtrail.net.fair.bodies import GUEST, HOST, TimeControl
from coldtrail.net.invite.address import parse
from coldtrail.net.peer.effects import Link
from coldtrail.scenes.kit import clipboard
from coldtrail.scenes.kit.text import text_width
from coldtrail.scenes.lobby.lobby import LobbyScene
from coldtrail.scenes.menus.title import TitleScene
from coldtrail.scenes.shared import invite
from coldtrail.scenes.shared.acquaintance import Acquaintances
from coldtrail.scenes.table.scene import TableScene
from coldtrail.sessions import local
from coldtrail.sessions.friendship import Bond
from coldtrail.sessions.online.saved_table import is_put_by
from coldtrail.storage import history
from coldtrail.storage.saves import SAVE
from tests.scenes.driver import Driver
from tests.sessions.online.players import agree, said, until, wind_up


def lobby(session):
    return session.state.online.lobby


@pytest.fixture
def table(club, monkeypatch, tmp_path):
    """Three people with a key each, after one game that the host resigned."""
    hosted = club.open()
    monkeypatch.setenv("COLDTRAIL_HOME", str(tmp_path / "guest"))
    host, guest = club.seat(hosted)
    monkeypatch.setenv("COLDTRAIL_HOME", str(tmp_path / "watcher"))
    watcher = club.watch(hosted)
    wind_up(host, guest, watcher)
    for each in (host, guest, watcher):
        until(lambda each=each: lobby(each) and lobby(each).open and lobby(each).watchers)
    return SimpleNamespace(host=host, guest=guest, watcher=watcher, invite=hosted.state.online.invite)


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        driver.app.change_settings(name="Ada")
        driver.open(TitleScene(driver.app))
        yield driver


def enter(player, session):
    player.app.go.table(session)
    player.settle()
    screen = (
        player.scene if isinstance(player.scene, LobbyScene) else player.open(LobbyScene(player.app, session))
    )
    player.look()
    return screen


def click_when_offered(player, id):
    player.until(lambda: player.has(id))
    player.look()
    player.click(id)


def pick(player, name):
    people = player.scene.people
    player.click(people.list.row_box([person.name for person in people.rows].index(name)).center)
    player.settle()


def on_show(screen):
    return [row.content.text for row in screen.talk.rows]


def test_the_host_changes_the_terms_and_the_game_begins_when_the_guest_agrees(player, table):
    screen, clock = enter(player, table.host), TimeControl.parse("5+5")
    for term, value in (("game", "jack"), ("board", "2016"), ("clock", clock)):
        player.choose(term, value)
        player.until(lambda term=term, value=value: getattr(screen.lobby.terms, term) == value)
    click_when_offered(player, "ready")
    player.until(lambda: lobby(table.guest).ready[HOST] and screen.status == "Waiting for **Guest**…")
    agree(table.guest)
    player.until(lambda: isinstance(player.scene, TableScene) and table.watcher.state.number)
    terms = table.watcher.state.terms
    assert (terms.game, terms.board, terms.clock) == ("jack", "2016", clock)


def test_a_match_is_proposed_on_the_even_head_start_and_the_guest_is_shown_it(player, table):
    screen = enter(player, table.host)
    player.choose("pairs", 1)
    player.until(lambda: screen.lobby.terms.head_start == 1)
    player.choose("head-start", 2)
    player.until(lambda: lobby(table.guest).terms.head_start == 2)
    assert "head_start" in lobby(table.guest).changes


def test_the_guest_sees_what_changed_and_a_press_meant_for_the_old_terms_does_not_agree(player, table):
    screen = enter(player, table.guest)
    assert not player.has("game")
    table.host.online.propose(local.terms("jack", pairs=1))
    until(lambda: "game" in lobby(table.guest).changes)
    player.step()
    player.hurried = True
    player.press("Enter")
    assert "Do you agree?" in screen.status and not player.has("ready")
    player.hurried = False
    click_when_offered(player, "ready")
    player.until(lambda: lobby(table.host).ready[GUEST])
    click_when_offered(player, "unready")
    player.until(lambda: not lobby(table.host).ready[GUEST])


def test_a_spectator_queues_takes_the_seat_and_steps_down_again(player, table):
    screen = enter(player, table.watcher)
    player.click("queue")
    player.until(lambda: lobby(table.guest).queue)
    table.guest.online.step_down()
    player.until(lambda: screen.lobby.seats[GUEST] and screen.lobby.seats[GUEST].me)
    assert [person.name for person in screen.people.rows] == ["Host", "Watcher", "Guest"]
    click_when_offered(player, "step-down")
    player.until(lambda: not screen.lobby.full and player.has("queue"))


def test_the_host_gives_the_seat_to_the_queue_and_removes_somebody(player, table):
    screen = enter(player, table.host)
    table.watcher.online.queue(True)
    player.until(lambda: screen.lobby.queue)
    pick(player, "Watcher")
    player.click("answer:Give the seat")
    player.until(lambda: screen.lobby.seats[GUEST].name == "Watcher")
    pick(player, "Guest")
    player.click("answer:Remove")
    click_when_offered(player, "answer:Remove")
    player.until(lambda: table.guest.state.online.gone and not screen.lobby.watchers)


def test_everyone_chats_and_a_muted_person_is_not_shown(player, table):
    screen = enter(player, table.guest)
    player.press("T")
    player.type("**again?**")
    player.press("Enter")
    table.watcher.online.say("boo")
    player.until(lambda: ("Guest", "**again?**") in said(table.watcher) and "boo" in on_show(screen))
    pick(player, "Watcher")
    assert not player.has("answer:Remove")
    player.click("answer:Mute")
    player.until(lambda: "boo" not in on_show(screen))
    assert "**again?**" in on_show(screen) and not lobby(table.host).ready[GUEST]


def test_a_spectator_sees_the_standings_and_can_pass_on_the_invite(player, table):
    screen = enter(player, table.watcher)
    standings = [(row.name, row.wins, row.losses) for row in screen.standings.rows]
    assert standings == [("Guest", 1, 0), ("Host", 0, 1)]
    player.click("invite")
    click_when_offered(player, "copy-invitation")
    assert parse(clipboard.get()) == parse(table.invite)


def test_a_known_name_with_a_new_key_is_warned_of(player, table):
    guest, known = lobby(table.host).seats[GUEST], Acquaintances(player.app)
    until(lambda: history.head_to_head(guest.key) == (0, 1))
    for key in (guest.key, "another key"):
        known.meet("Guest", key)
    player.until(lambda: known.of("Guest", "another key").new_key and known.of("Guest", guest.key).text)
    assert known.of("Guest", guest.key) == ("You have met before: you won 0 and lost 1.", False)


def test_the_widest_code_is_shown_whole(player):
    widest = "-".join(["WWWW"] * 6)
    assert text_width(widest, invite._fitting(widest, 700)) <= 700


def test_the_hosts_table_outlives_a_guest_who_leaves(player, table):
    screen = enter(player, table.host)
    table.guest.close()
    player.until(lambda: not screen.lobby.full)
    assert player.has("game") and not player.has("ready")
    table.watcher.online.queue(True)
    player.until(lambda: player.has("ready"))


def test_a_spectator_is_told_that_the_table_has_closed_and_leaves_with_one_click(player, table):
    screen = enter(player, table.watcher)
    table.host.close()
    player.until(lambda: screen.closed and not player.has("queue"))
    player.look()
    player.click("leave")
    assert isinstance(player.scene, TitleScene)


def test_a_spectator_who_is_seated_after_a_match_has_a_button_to_press(player, club):
    hosted = club.open(pairs=1)
    host, guest = club.seat(hosted)
    watcher = club.watch(hosted)
    host.online.set_rotation("winner_stays")
    watcher.online.queue()
    player.app.go.table(watcher)
    for number in range(2):
        until(lambda number=number: guest.state.number == number and guest.state.mine and lobby(host).queue)
        guest.resign(*guest.state.mine)
        until(lambda: lobby(host).open and lobby(guest).open)
        host.rematch(), guest.rematch()
    click_when_offered(player, "lobby")
    click_when_offered(player, "ready")
    until(lambda: lobby(host).ready[GUEST])
    assert [(row.name, row.matches_won) for row in player.scene.standings.rows] == [("Host", 1), ("Guest", 0)]


def test_the_host_sits_out_and_watches_the_other_two_play(player, table):
    enter(player, table.host)
    table.watcher.online.queue()
    player.click("step-down")
    player.until(lambda: lobby(table.watcher).my_seat == HOST and table.guest.state.online.link is Link.UP)
    until(lambda: lobby(table.guest).full and not lobby(table.guest).same_pair)
    table.guest.rematch(), table.watcher.rematch()
    player.until(lambda: isinstance(player.scene, TableScene) and player.scene.state.number)
    assert player.scene.state.watching and set(player.scene.state.names.values()) == {"Guest", "Watcher"}


@pytest.mark.parametrize("kept", [True, False])
def test_a_host_who_leaves_the_result_is_asked_whether_to_keep_the_table(player, table, kept):
    player.app.go.table(table.host)
    click_when_offered(player, "leave")
    assert not table.guest.state.online.closed
    click_when_offered(player, "answer:Keep the table" if kept else "answer:Close it for good")
    player.until(lambda: table.guest.state.online.closed)
    path = table.host.file.slot.path
    assert is_put_by(SAVE.load(path)) if kept else not path.exists()


def test_closing_the_window_twice_asks_about_the_table_once(player, table):
    player.app.go.table(table.host)
    player.until(lambda: player.has("leave"))
    player.close_window()
    player.close_window()
    player.press("Esc")
    assert player.app.running and player.has("leave")


def test_an_earlier_opponent_is_offered_friendship_by_name(player, table):
    enter(player, table.guest)
    table.guest.online.step_down()
    player.until(lambda: lobby(table.guest).my_seat is None)
    player.look()
    pick(player, "Watcher")
    assert not player.has("answer:Offer to be friends")
    player.click("answer:Close")
    player.settle()
    pick(player, "Host")
    player.click("answer:Offer to be friends")
    until(lambda: table.host.state.online.friendship.bond is Bond.OFFER_HEARD)
