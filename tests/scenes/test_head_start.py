"""Choosing Fugitive's head start, and being told of it."""

from itertools import product
from random import Random

import pytest

from coldtrail.game.balance import Balance
from coldtrail.game.bots import LEVELS
from coldtrail.game.core import Over, Role
from coldtrail.game.fugitive import balance
from coldtrail.game.fugitive.bots import BOTS
from coldtrail.game.fugitive.career import CAREER
from coldtrail.game.fugitive.rules import FUGITIVE
from coldtrail.game.fugitive.table import HEAD_STARTS, Stop, Table
from coldtrail.scenes.menus.setup import BotSetup, HotseatSetup
from coldtrail.scenes.menus.title import TitleScene
from coldtrail.scenes.solo.table import challenge
from coldtrail.storage import history, settings
from tests.scenes.driver import Driver
from tests.scenes.table import tables


def test_the_choice_is_remembered_and_reaches_the_table_but_not_mr_jack():
    with Driver(draw=False) as driver:
        assert driver.open(BotSetup(driver.app, "fugitive")).terms.head_start == 0
        driver.choose("head-start", 2)
        driver.choose("game", "jack")
        assert driver.scene.terms.options == () and not driver.has("head-start")
    with Driver(draw=False) as driver:
        driver.app.push(TitleScene(driver.app))
        setup = driver.open(HotseatSetup(driver.app, "fugitive"))
        driver.click("start")
        driver.until(lambda: driver.scene is not setup)
        assert driver.app.go.last_table.state.terms.head_start == 2


def test_a_match_starts_on_the_even_one_until_another_is_picked(driver):
    setup = driver.open(BotSetup(driver.app, "fugitive"))
    driver.choose("pairs", 1)
    assert setup.terms.head_start == FUGITIVE.even_head_start
    driver.choose("head-start", 0)
    driver.choose("pairs", 2)
    assert setup.terms.head_start == 0


@pytest.mark.parametrize(
    ("role", "pairs", "level", "fairest", "words"),
    [
        ("hunter", 0, "master", 0, ("An even game", "Favours the bot", "Favours the bot")),
        ("hider", 0, "master", 2, ("Favours the bot",) * 3),
        ("hunter", 0, "normal", 1, ("Favours you", "An even game", "Favours the bot")),
        ("hider", 0, "normal", 1, ("Favours the bot", "An even game", "Favours you")),
        ("random", 0, "master", 1, ("Favours the Agent", "Even for both roles", "Favours the Fugitive")),
        ("hunter", 1, "master", 1, ("Favours the Agent", "Even for both roles", "Favours the Fugitive")),
        ("hunter", 0, None, 1, ("Favours the Agent", "An even game", "Favours the Fugitive")),
    ],
)
def test_whom_a_head_start_favours_depends_on_the_opponent(
    driver, monkeypatch, role, pairs, level, fairest, words
):
    escapes = {("normal", each): (15, 50, 75) for each in Role}
    escapes |= {("master", Role.HIDER): (55, 90, 95), ("master", Role.HUNTER): (0, 15, 25)}
    monkeypatch.setattr(balance, "ESCAPES", escapes)
    setup = driver.open((BotSetup if level else HotseatSetup)(driver.app, "fugitive"))
    driver.click(f"role:{role}")
    driver.choose("pairs", pairs)
    if level:
        driver.choose("level", level)
    assert (setup.prospects.fairest, tuple(map(setup.prospects.says, HEAD_STARTS))) == (fairest, words)


def test_the_balance_is_known_for_every_level_and_agrees_with_the_rules():
    assert set(balance.ESCAPES) == set(product(LEVELS, Role))
    assert {len(row) for row in balance.ESCAPES.values()} == {len(HEAD_STARTS)}
    assert Balance("fugitive").fairest == FUGITIVE.even_head_start


def test_the_settings_know_the_games_head_starts():
    assert settings.HEAD_STARTS == HEAD_STARTS


def test_a_rival_is_met_at_their_own_head_start(driver):
    driver.app.push(TitleScene(driver.app))
    challenge(driver.app, "fugitive", "director")
    assert driver.scene.state.terms.head_start == CAREER.rivals["director"].head_start > 0


@pytest.mark.parametrize(
    ("last", "head_start", "easy"),
    [(29, 0, True), (29, 1, True), (29, 2, False), (30, 0, False), (None, 0, False)],
)
def test_a_catch_is_easy_short_of_the_spades_while_there_is_a_longer_head_start(last, head_start, easy):
    table = Table(trail=(Stop(0), Stop(last)), over=Over(Role.HUNTER, "caught"), head_start=head_start)
    assert FUGITIVE.needs_longer_start(table) is easy


def test_an_easy_catch_offers_the_same_roles_with_a_longer_head_start(driver):
    table = tables.against_bot(driver, "fugitive")
    session = table.session
    while not (state := session.state).over:
        session.submit(BOTS["hard"](state.moments[-1].view(Role.HUNTER), Random(0)))
        driver.until(
            lambda state=state: session.state.over or (table.acting and table.state.moments != state.moments)
        )
    tables.await_result(driver)
    driver.click("longer")
    driver.until(lambda: driver.scene.acting)
    state = driver.scene.state
    assert (state.terms.head_start, state.bots) == (1, {Role.HIDER: "easy"})
    assert "Head start" in tables.logged(driver.scene)[0]
    tables.resign(driver)
    assert sorted(game.summary.head_start for game in history.past_games()[0]) == [0, 1]
