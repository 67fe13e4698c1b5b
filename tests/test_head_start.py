"""The head start, from the signed terms to the command line and the API."""

import json

import pytest
from msgspec.structs import replace

from coldtrail import api
from coldtrail.cli import main
from coldtrail.cli.outcome import in_json
from coldtrail.cli.parser import parse
from coldtrail.cli.plans import terms_given
from coldtrail.game.core import Role
from coldtrail.net.fair.audit import audit_log
from coldtrail.net.fair.log import NewerError
from coldtrail.net.fair.verdict import Verdict
from coldtrail.net.peer.agreement import changes, playable
from coldtrail.sessions import local
from tests.net.fair.duel import Duel
from tests.net.fair.mischief import refereed


@pytest.mark.parametrize("head_start", [1, 2])
def test_a_signed_game_with_a_head_start_is_verified_and_is_the_one_a_referee_would_run(head_start):
    duel = Duel("fugitive", options=(("head_start", bytes([head_start])),))
    duel.finish()
    report = audit_log(duel.record.entries)
    assert (report.verdict, list(report.moments)) == (Verdict.VERIFIED, refereed(duel))
    assert json.loads(in_json(report))["head_start"] == report.moments[0].table.head_start == head_start


def test_the_classic_game_signs_no_option():
    assert local.terms("fugitive", head_start=1).with_head_start(0).options == ()


@pytest.mark.parametrize(
    ("game", "values"),
    [
        ("jack", [b"\1"]),
        *(("fugitive", each) for each in ([b"\0"], [b"\3"], [b""], [b"\1\0"], [b"\1", b"\1"])),
    ],
)
def test_any_other_head_start_in_the_terms_starts_no_game(game, values):
    options = tuple(("head_start", value) for value in values)
    with pytest.raises(NewerError):
        Duel(game, options=options)
    assert not playable(replace(local.terms(game), options=options))


def test_a_guest_is_shown_a_changed_head_start():
    assert changes(local.terms("fugitive"), local.terms("fugitive", head_start=2)) == ("head_start",)


@pytest.mark.parametrize("command", ["play", "demo", "host"])
def test_the_flag_sets_the_terms_and_the_default_is_the_classic_game(command):
    assert terms_given(parse([command, "fugitive", "--head-start", "2"])).head_start == 2
    assert terms_given(parse([command, "fugitive", "--pairs", "1"])).head_start == 0


@pytest.mark.parametrize(
    ("game", "value"),
    [("fugitive", "3"), ("fugitive", "-1"), ("fugitive", "one"), ("jack", "1"), ("jack", "0")],
)
def test_another_value_or_game_is_misuse(game, value, capsys):
    with pytest.raises(SystemExit) as ended:
        parse(["demo", game, "--head-start", value])
    assert ended.value.code == 2
    assert "head" in capsys.readouterr().err.splitlines()[-1]


def test_the_arena_and_the_api_play_the_same_games(capsys):
    def escapes(head_start):
        games = (
            api.play("fugitive", "baseline", "baseline", seed, head_start=head_start) for seed in range(10)
        )
        return sum(played.over.winner is Role.HIDER for played in games)

    words = "arena fugitive --hider baseline --hunter baseline --games 10 --seed 0 --head-start 2 --json"
    assert main.main(words.split()) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["head_start"] == 2
    assert result["hider_wins"] == escapes(2) > escapes(0)


@pytest.mark.parametrize(("game", "head_start"), [("fugitive", 3), ("fugitive", "1"), ("jack", 1)])
def test_the_api_refuses_another_head_start(game, head_start):
    with pytest.raises(ValueError, match="no head start"):
        api.play(game, "easy", "easy", head_start=head_start)
