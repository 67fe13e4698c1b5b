"""A window at a network table. The others are real sessions on loopback."""

from dataclasses import replace

import pytest

from coldtrail.game.core import Role
from coldtrail.net.fair import clock
from coldtrail.net.peer.effects import Link
from coldtrail.scenes.kit.dialog import Dialog
from coldtrail.scenes.lobby.lobby import LobbyScene
from coldtrail.scenes.menus.title import TitleScene
from coldtrail.scenes.replay.scene import ReplayScene
from coldtrail.scenes.shared.invite import InviteScene
from coldtrail.scenes.table import chat, online, outcome
from coldtrail.scenes.table.result import ResultScene
from coldtrail.sessions import local
from coldtrail.sessions.online.resume import resume
from coldtrail.storage.saves import saved_games
from tests.scenes.table.tables import await_result, logged, move, sit
from tests.sessions.online.players import agree, until


@pytest.fixture
def host(driver, club):
    """Opens a table in the window. It has its `guest`, and `watch(name)` brings a spectator."""

    def open_table(**plan):
        hosted = club.open(**plan)
        session, guest = club.seat(hosted, club.ask(hosted, "**Guest**"))
        table = sit(driver, session)
        table.guest, table.watch = guest, lambda name: club.watch(hosted, name)
        driver.until(lambda: table.caught_up and (table.acting or guest.state.turn))
        return table

    return open_table


@pytest.fixture
def table(host):
    return host()


@pytest.fixture
def ended(driver, table):
    table.guest.resign(Role.HUNTER)
    await_result(driver)
    return table


def answer(driver, label):
    driver.until(lambda: driver.has(f"answer:{label}"))
    driver.look()
    driver.click(f"answer:{label}")


def toasts(driver):
    return [toast.markup for toast in driver.app.toasts.showing]


def test_chat_goes_both_ways_as_plain_text(driver, table):
    driver.press("T")
    driver.type("  hello ")
    driver.press("Enter")
    driver.until(lambda: table.guest.state.online.chat)
    table.guest.online.say("**7♣**\x00\x1b[31m\u200b")
    driver.until(lambda: len(logged(table)) == 2)
    driver.look()
    assert logged(table) == ["hello", "**7♣**[31m"]


def test_the_players_see_who_is_watching(driver, table):
    assert not driver.has("watchers")
    table.watch("Onlooker")
    driver.until(lambda: driver.has("watchers"))
    driver.hover("watchers")
    driver.look()
    assert table.state.online.watchers == ("Onlooker",)


@pytest.mark.parametrize(("role", "stay"), [("hunter", "Wait"), ("hider", "Play on")])
def test_the_one_left_behind_can_stay_save_or_end_the_game(driver, host, role, stay):
    table = host(role=role)
    table.guest.close()
    driver.until(lambda: isinstance(driver.scene, Dialog) and driver.has("answer:End the game"))
    assert table.state.online.link is Link.LEFT
    assert driver.ids("answer:") == [f"answer:{stay}", "answer:Save for later", "answer:End the game"]
    driver.click("answer:End the game")
    driver.until(lambda: driver.has("answer:End it"))
    assert not table.session.state.report
    driver.click("answer:End it")
    await_result(driver)
    driver.look()
    assert table.state.report.verdict == "unfinished"


def test_a_resignation_is_told_as_one_and_a_rematch_needs_both(driver, table):
    table.guest.online.say("Again?")
    table.guest.resign(Role.HUNTER)
    await_result(driver)
    assert table.prompt().text == r"\*\*Guest\*\* resigned."
    assert driver.ids()[:5] == ["leave", "replay", "share", "lobby", "rematch"] and driver.has("table")
    driver.click("rematch")
    driver.until(lambda: table.guest.state.online.rematch_offered)
    assert table.state.number == 0
    table.guest.rematch()
    driver.until(lambda: driver.scene is table and table.viewer is Role.HUNTER)
    assert logged(table) == ["Again?"]


def test_a_result_waits_for_someone_who_is_typing(driver, table):
    driver.press("T")
    driver.type("well played, ")
    table.guest.resign(Role.HUNTER)
    driver.until(lambda: table.verdict and not table.timeline.busy)
    driver.wait(3)
    for letter in "NR":
        driver.press(letter)
        driver.type(letter.lower())
    assert driver.widget("chat").text == "well played, nr"
    assert not table.session.state.online.rematch_sent
    driver.press("Enter", "Esc")
    await_result(driver)


def test_a_rematch_can_be_withdrawn_and_declined(driver, ended):
    driver.click("rematch")
    driver.until(lambda: ended.guest.state.online.rematch_offered and driver.has("withdraw"))
    driver.click("withdraw")
    driver.until(lambda: not ended.guest.state.online.rematch_offered)
    ended.guest.rematch()
    driver.until(lambda: driver.has("decline"))
    driver.look()
    driver.press("W")
    driver.until(lambda: ended.guest.state.online.rematch_declined)
    assert ended.state.number == 0


def test_a_rematch_closes_an_open_replay_and_says_so(driver, ended):
    driver.press("N", "R")
    assert isinstance(driver.scene, ReplayScene)
    ended.guest.rematch()
    driver.until(lambda: driver.scene is ended)
    assert toasts(driver)[-1] == "**A new game** has begun. You are the Agent."


def test_the_table_shows_its_route_and_its_menu_has_the_invite(driver, table):
    assert online.status(table.state) == "Direct"
    relayed = replace(table.state.online, route="relayed", watchers=("Bo", "Cy"))
    assert online.status(replace(table.state, online=relayed)) == "Relayed · 2 watching"
    driver.press("Esc")
    driver.click("invite")
    driver.look()
    assert isinstance(driver.scene, InviteScene)


def test_muting_somebody_takes_their_words_off_the_table(driver, table):
    table.guest.online.say("Tick tock")
    driver.until(lambda: logged(table) == ["Tick tock"])
    driver.click("people")
    driver.click(driver.scene.people.list.row_box(1).center)
    answer(driver, "Mute")
    driver.until(lambda: logged(table) == [])


def test_a_spectator_is_told_when_the_players_will_read_their_chat(driver, club):
    hosted = club.open(clock="5+3")
    session, _ = club.seat(hosted)
    table = sit(driver, club.watch(hosted))
    driver.until(lambda: table.clocks.readings)
    driver.look()
    assert driver.widget("chat").placeholder == chat.HELD_BACK
    session.resign(Role.HIDER)
    driver.until(lambda: table.state.report)
    assert table.ui.widgets["chat"].placeholder == chat.OPEN


def test_a_dead_table_says_so_and_can_be_let_go(driver, club):
    session, guest = club.seat(club.open(role="hunter"))
    table = sit(driver, guest)
    driver.until(lambda: table.acting)
    move(driver, table)
    until(lambda: len(session.state.moments) == len(guest.state.moments))
    session.abandon()
    driver.until(lambda: table.state.online.dead)
    driver.until(lambda: driver.has("answer:Let it go"))
    assert (driver.scene.title, online.status(table.state)) == ("The table is closed", "Closed")
    assert "without resigning" in driver.scene.body
    answer(driver, "Let it go")
    answer(driver, "End it")
    await_result(driver)
    assert not driver.has("rematch")


def test_a_game_that_is_sat_on_can_be_ended_but_not_one_that_waits_for_oneself(driver, host):
    table = host(role="hunter")
    driver.press("Esc")
    driver.click("end")
    answer(driver, "End it")
    driver.until(lambda: table.state.report)
    assert table.state.report.verdict == "unfinished"
    host()
    driver.press("Esc")
    assert driver.has("resign") and not driver.has("end")


def test_an_absent_players_game_is_claimed_and_shown_as_not_verified(driver, host, monkeypatch):
    monkeypatch.setattr(clock, "ABSENCE_SECONDS", 1)
    table = host(role="hunter")
    table.guest.close()
    answer(driver, "Wait")
    driver.until(lambda: driver.has("claim"))
    driver.look()
    driver.press("C")
    answer(driver, "Claim")
    await_result(driver)
    driver.look()
    assert outcome.headline(table.state) == "You claim the game"
    assert outcome.reason(table.state).startswith("**Claimed, not verified.**")


def test_a_player_who_is_left_on_their_own_turn_is_told_to_move_and_not_to_wait(driver, host):
    table = host(clock="5+3")
    table.guest.close()
    driver.until(lambda: driver.has("answer:Play on"))
    assert "Make your move" in driver.scene.body
    driver.look()
    answer(driver, "Play on")
    driver.until(lambda: table.acting)
    driver.look()


def test_an_adjourned_game_stands_still_until_both_are_back_and_ready(driver, host):
    table = host(clock="5+3")
    table.guest.online.adjourn()
    driver.until(lambda: driver.has("play-on"))
    driver.look()
    assert table.acting
    driver.click("play-on")
    driver.until(lambda: not table.guest.state.online.adjourn_sent)
    driver.press("Esc")
    driver.click("leave")
    assert "may claim" in driver.scene.body
    answer(driver, "Ask to adjourn")
    driver.until(lambda: table.guest.state.online.adjourn_offered)
    table.guest.online.adjourn()
    driver.until(lambda: table.state.online.adjourned)
    assert not any(reading.running for reading in table.clocks.readings.values())
    answer(driver, "Save and leave")
    driver.until(lambda: isinstance(driver.scene, TitleScene))
    driver.until(lambda: saved_games()[0])
    driver.app.go.table(resume(saved_games()[0][0].path))
    driver.until(lambda: driver.has("confirm") and driver.scene.state.online.link is Link.UP)
    again = driver.scene
    driver.click("confirm")
    driver.until(lambda: table.guest.state.online.peer_ready and again.state.online.ready)
    assert (driver.scene, again.acting, again.state.clock.running) == (again, None, None)
    table.guest.online.play_on()
    driver.until(lambda: again.acting and again.state.clock.running)


def test_the_lobby_is_a_click_from_the_result_and_another_game_gets_its_own_table(driver, ended):
    driver.click("lobby")
    assert isinstance(driver.scene, LobbyScene)
    ended.session.online.propose(local.terms("jack", "hunter", pairs=1))
    driver.press("Esc")
    driver.until(lambda: not driver.has("rematch") and ended.guest.state.online.lobby.changes)
    assert isinstance(driver.scene, ResultScene)
    driver.press("O")
    assert isinstance(driver.scene, LobbyScene)
    ended.session.rematch()
    agree(ended.guest)
    driver.until(lambda: driver.scene is ended and ended.acting)
    driver.look()
    assert (ended.board_view.log_title, ended.viewer) == ("Casebook", Role.HUNTER)


def test_somebody_who_arrives_between_games_is_shown_the_lobby(driver, club):
    hosted = club.open()
    session, guest = club.seat(hosted)
    until(lambda: session.state.turn)
    guest.resign(Role.HUNTER)
    until(lambda: session.state.online.lobby.open)
    sit(driver, club.watch(hosted))
    driver.until(lambda: isinstance(driver.scene, LobbyScene))
    driver.wait(2)
    assert isinstance(driver.scene, LobbyScene)
