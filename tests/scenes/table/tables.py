"""Sits a driver down at a real table, and plays there by clicks."""

from random import Random

from coldtrail.game.core import Role
from coldtrail.game.fugitive.bots import BOTS as FUGITIVE_BOTS
from coldtrail.game.jack.bots import BOTS as JACK_BOTS
from coldtrail.scenes.menus.title import TitleScene
from coldtrail.scenes.solo.award import AwardScene
from coldtrail.scenes.table.curtain import Curtain
from coldtrail.scenes.table.result import ResultScene
from coldtrail.sessions import local
from tests.scenes.fugitive import player as fugitive_player
from tests.scenes.jack import player as jack_player

BOTS = {"fugitive": FUGITIVE_BOTS["easy"], "jack": JACK_BOTS["easy"]}
PERFORM = {"fugitive": fugitive_player.perform, "jack": jack_player.perform}
KEYS_OF_PLAY = {*"1234ABCDHJLMPSTYZ", "Enter", "Space"}
"""A result has none of them, or a press that came too late for the game would act on it."""
KEYS_OF_BOTH = {"", "Esc", "F1", "F2"}


def sit(driver, session):
    driver.app.push(TitleScene(driver.app))
    driver.app.go.table(session)
    return driver.scene


def against_bot(driver, game, role=Role.HUNTER, seed=1):
    table = sit(driver, local.against_bot(local.terms(game, role.value), "Host", "easy", seed))
    driver.until(lambda: table.acting)
    return table


def move(driver, table):
    assert _keys(table) <= KEYS_OF_PLAY | KEYS_OF_BOTH
    game = table.state.rules.name
    view = table.state.moments[-1].view(table.acting)
    PERFORM[game](driver, BOTS[game](view, Random(table.last)))


def lift_curtain(driver):
    driver.until(lambda: isinstance(driver.scene, Curtain) and driver.has("ready"))
    driver.click("ready")


def take_medals(driver):
    while isinstance(driver.scene, AwardScene):
        driver.press("Esc")


def await_result(driver):
    driver.until(lambda: isinstance(driver.scene, ResultScene | AwardScene) and driver.scene.settled)
    take_medals(driver)
    driver.step()
    assert not _keys(driver.scene) & KEYS_OF_PLAY


def resign(driver):
    driver.press("Esc")
    driver.click("resign")
    driver.until(lambda: driver.has("answer:Resign"))
    driver.click("answer:Resign")
    await_result(driver)


def _keys(scene):
    return {widget.key for widget in scene.widgets()}


def logged(table):
    return [row.content.text for row in table.log.rows if not isinstance(row.content, int)]
