from dataclasses import replace
from pathlib import Path

import pytest

from coldtrail.game.core import Role
from coldtrail.net.fair.verdict import Verdict
from coldtrail.scenes.export.share import ShareScene
from coldtrail.scenes.replay.scene import ReplayScene
from coldtrail.storage import history
from coldtrail.storage.records import RECORD, Record, verify
from coldtrail.storage.summaries import Result

DATA = Path(__file__).parents[2] / "data"


def file(game, opponent, key, won, **changes):
    record, report = RECORD.load(DATA / f"{game}.ctrail"), verify(DATA / f"{game}.ctrail")
    played = report.over.winner if won else report.over.winner.other
    report = replace(report, names={played: "Me", played.other: opponent}, keys=(key, key), **changes)
    record = Record(record.entries[: -len(history.past_games()[0]) or None], None)  # No two are alike.
    history.keep(record, report, played, f"{opponent}-{key}-{won}", networked=True)


@pytest.fixture
def past(player):
    file("jack", "Ada", "aaaa", won=True)
    file("fugitive", "Ada", "aaaa", won=False)
    file("jack", "Ada", "bbbb", won=False)
    file("jack", "Bo", "cccc", won=True, over=None, verdict=Verdict.UNFINISHED, claimed_by=Role.HUNTER)
    player.click("past")
    player.settle()
    player.look()
    return player.scene


def listed(past):
    return sorted((game.summary.game, game.summary.key) for game in past.games)


def test_games_are_filtered_by_game_result_and_opponent(player, past):
    player.choose("result", (Result.CLAIMED, Result.CLAIMED_AGAINST))
    assert listed(past) == [("jack", "cccc")] and not player.has("review")
    player.choose("result", (Result.LOST,))
    assert listed(past) == [("fugitive", "aaaa"), ("jack", "bbbb")]
    player.choose("game", "jack")
    assert listed(past) == [("jack", "bbbb")]
    player.choose("game", "")
    player.choose("result", tuple(Result))
    row = 1 + [opponent.key for opponent in history.opponents(past.games)].index("aaaa")
    player.click(player.widget("opponents").row_box(row).center)
    assert listed(past) == [("fugitive", "aaaa"), ("jack", "aaaa")]


def test_a_click_selects_a_game_and_a_second_replays_it(player, past):
    player.click(player.widget("games").row_box(2).center)
    assert player.scene is past
    player.click(player.widget("games").row_box(2).center)
    assert isinstance(player.scene, ReplayScene) and player.scene.state.record_path == past.games[2].path


def test_a_game_is_shared_and_then_deleted_by_keyboard_after_asking(player, past):
    player.press("Down", "E")
    path = past.games[1].path
    assert isinstance(player.scene, ShareScene)
    player.press("Esc")
    player.press("Delete")
    assert path.exists()
    player.until(lambda: player.has("answer:Delete"))
    player.tab_to("answer:Delete")
    player.press("Space")
    assert not path.exists() and len(past.games) == len(history.past_games()[0]) == 3


def test_the_latest_games_are_shown_first_and_then_the_rest(player, past, monkeypatch):
    monkeypatch.setattr("coldtrail.scenes.menus.past.FIRST_READ", 2)
    player.press("Esc")
    player.click("past")
    player.settle()
    assert listed(player.scene) == listed(past)
