"""Clocks and matches at a local table."""

import asyncio

import pytest

from coldtrail.game.core import Role
from coldtrail.net.fair.bodies import TimeControl
from coldtrail.runtime import loop
from coldtrail.scenes.kit import sound
from coldtrail.scenes.table import match_end, outcome
from coldtrail.scenes.table.clocks import Reading
from coldtrail.scenes.table.fair_play import FairPlayPanel
from coldtrail.scenes.table.match_end import MatchScene
from coldtrail.scenes.table.pause import PauseMenu
from coldtrail.scenes.table.result import ResultScene
from coldtrail.scenes.table.scene import TableScene
from coldtrail.sessions import local
from coldtrail.sessions.problems import Unsaved
from tests.scenes.table.tables import against_bot, await_result, resign, sit


def timed(driver, clock):
    terms = local.terms("jack", "hunter", clock=TimeControl.parse(clock))
    table = sit(driver, local.against_bot(terms, "Ada", "easy", seed=1))
    driver.until(lambda: table.acting)
    return table


def test_only_the_choosers_clock_runs_and_not_while_paused(driver):
    table = timed(driver, "5+3")
    driver.until(lambda: table.clocks.readings[Role.HUNTER].seconds == 299)
    driver.look()
    assert table.clocks.readings == {Role.HIDER: (300, False, False), Role.HUNTER: (299, True, False)}
    assert str(Reading(299, True, False)) == "4:59"
    driver.press("Esc")
    driver.until(lambda: table.state.clock.running is None)
    driver.press("Esc")
    driver.until(lambda: table.state.clock.running is Role.HUNTER)


@pytest.mark.parametrize("box", ["rules", "settings", "leave", "resign", "quit"])
def test_the_clock_waits_in_every_box_that_the_menu_opens_and_while_quitting(box, driver, monkeypatch):
    table = timed(driver, "5+3")
    monkeypatch.setattr(table.session, "save", lambda: loop.start(asyncio.sleep(0, Unsaved(None))))
    monkeypatch.setattr(table.session, "hold_clock", (holds := [False]).append)
    if box == "quit":
        driver.close_window()
    else:
        driver.press("Esc")
        assert set(driver.ids()) == {"back", "look-back", "rules", "settings", "leave", "resign"}
        driver.click(box)
    driver.until(lambda: not isinstance(driver.scene, PauseMenu | TableScene))
    driver.step()
    assert holds[-1]
    while driver.scene is not table:
        driver.press("Esc")
    assert not holds[-1]


def test_a_clock_warns_when_low_and_running_out_loses(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(sound, "play", heard.append)
    table = timed(driver, "0.04+0")
    await_result(driver)
    driver.look()
    assert heard.count("low-clock") == 1
    assert "tick" in heard
    assert (outcome.headline(table.state), outcome.reason(table.state)) == (
        "You lose",
        "You ran out of time.",
    )


def test_a_match_ends_on_its_own_screen(driver):
    table = sit(driver, local.against_bot(local.terms("jack", "hunter", pairs=1), "Ada", "easy", seed=1))
    driver.until(lambda: table.acting)
    resign(driver)
    driver.look()
    assert driver.widget("rematch").label == "Next game"
    driver.app.change_settings(name="Grace")
    driver.press("N")
    driver.until(lambda: driver.scene is table and table.acting)
    driver.look()
    assert table.state.names[Role.HIDER] == "Grace"
    resign(driver)
    assert not driver.has("rematch")
    driver.click("match")
    driver.settle()
    driver.look()
    state = table.state
    assert isinstance(driver.scene, MatchScene)
    assert match_end.match_headline(state, state.match) == "You lose the match"
    assert match_end.how_decided(state, state.match) == "**Easy bot** won 2 of the 2 games."
    driver.press("N")
    driver.until(lambda: driver.scene is table)
    assert (table.state.match.number, table.state.match.score) == (1, (0, 0))


def test_a_level_match_is_drawn_and_offers_one_more_pair(driver):
    session = local.hotseat(local.terms("jack", "hider", pairs=1), ("Ada", "Grace"), seed=1)
    table = sit(driver, session)
    for number in (1, 2):
        driver.until(lambda number=number: session.state.match.number == number and session.state.turn)
        session.resign(Role.HIDER)
        await_result(driver)
        driver.press("N")
        driver.until(lambda: not isinstance(driver.scene, ResultScene))
    driver.settle()
    driver.look()
    assert isinstance(driver.scene, MatchScene) and table.state.match.drawn
    driver.click("rematch")
    driver.until(lambda: table.state.match.number == 3)
    assert (table.state.match.games, table.state.match.score) == (4, (1, 1))


def test_the_audit_is_one_key_from_the_result(driver):
    against_bot(driver, "jack")
    resign(driver)
    driver.press("F2")
    driver.look()
    assert isinstance(driver.scene, FairPlayPanel)


@pytest.mark.parametrize("game", ["fugitive", "jack"])
def test_the_rules_end_with_the_page_on_matches(driver, game):
    against_bot(driver, game)
    driver.press("F1", "Left")
    driver.look()
    assert driver.widget("pages").options[driver.scene.page] == "Matches"
