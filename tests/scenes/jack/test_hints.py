"""A hint at the table: the bar leads with the danger, and the longest reason can be read whole."""

from concurrent.futures import Future
from random import Random

import pytest

from coldtrail.game.bots import Hint
from coldtrail.game.core import Role
from coldtrail.game.jack.bots import BOTS
from coldtrail.game.jack.remarks import ArrestLooms, Deed, Does, EscapeLooms
from coldtrail.game.rivals import career
from coldtrail.scenes.jack.layout import LOG
from coldtrail.scenes.kit.scroll import SHORTEST_THUMB
from coldtrail.scenes.solo.rival import panel_height
from coldtrail.sessions import local
from coldtrail.words import catalogues, language
from tests.scenes.jack.tables import BERT, GOODLEY, GULL, HOLMES, LESTRADE, SMITH, STEALTHY, WATSON
from tests.scenes.survey import Survey
from tests.scenes.table.tables import against_bot, sit

BOTH_ROUNDS = (
    EscapeLooms((HOLMES, WATSON, SMITH), this_round=True),
    EscapeLooms((LESTRADE, STEALTHY, GOODLEY, GULL, BERT), this_round=False),
    Does(LESTRADE, Deed.STOPS_SOME, (LESTRADE, STEALTHY, GOODLEY), (HOLMES, WATSON, SMITH)),
)


def give_hint(driver, table, reason):
    answer = Future()
    answer.set_result(Hint(BOTS["easy"](table.state.moments[-1].view(table.acting), Random(0)), reason))
    table.session.hint = lambda: answer
    driver.press("H")
    driver.until(lambda: "notice" in driver.widgets)
    driver.settle()


def against_the_tallest_rival(driver):
    jacks = [key for key, rival in career("jack").rivals.items() if rival.role is Role.HIDER]
    rival = max(jacks, key=lambda key: panel_height(key, LOG.w))
    table = sit(driver, local.against_bot(local.terms("jack", "hunter"), "Ada", rival, seed=1))
    driver.until(lambda: table.acting)
    return table


@pytest.mark.parametrize(
    ("reason", "lead"),
    [
        (BOTH_ROUNDS, "**Holmes, Watson or Smith could escape this round.** "),
        ((ArrestLooms((BERT,)), Does(GULL, Deed.HOLDS_UP)), "**Bert could accuse you this round.** "),
        ((Does(GULL, Deed.HOLDS_UP),), ""),
    ],
)
def test_the_bar_says_what_is_urgent_before_the_move_while_the_hint_stands(driver, reason, lead):
    table = against_bot(driver, "jack")
    give_hint(driver, table, reason)
    assert table.prompt().text == lead + table.board_view.prompt().text
    driver.press("Z")
    assert table.prompt().text == table.board_view.prompt().text


@pytest.mark.parametrize("code", catalogues.codes())
def test_a_warning_of_both_rounds_fits_the_bar_and_the_casebook_under_a_rival(driver, code):
    language.use(catalogues.load(code))
    table = against_the_tallest_rival(driver)
    give_hint(driver, table, BOTH_ROUNDS)
    assert driver.widget("notice").box.top >= table.log.list.box.top
    assert not 0 < table.log.list.box.h <= SHORTEST_THUMB
    assert not Survey.of(table, driver.app.display.screen.scale).faults
